"""Time single operators on the reference, on `onnx.reference` and on ONNX Runtime.

    python benchmarks/operators.py [FAMILY...] [--match TEXT] [--repeats N]

The cases are in benchmarks/families/. Each runs as a model of one node, with its weights as inputs. All three share one
process, and so one allocator, and take turns on one thread. A blank is an operator that the other cannot run.

"A view" marks where `onnx.reference` hands back the caller's own memory. opmatrix does the same between nodes, but
copies what a model returns, so that changing a result never changes an input. The exit status is 1 if any other case
is over 10% slower than `onnx.reference`, or if a module of ops/ has no case.
"""

import argparse
import runpy
import sys
import time
import warnings
from contextlib import suppress
from pathlib import Path

from contenders import CONTENDERS, onnx_reference_call  # isort: skip

import numpy as np
from onnx import helper, numpy_helper

from opmatrix.graph.values import arrays_in
from opmatrix.reference.implementations import implementations

FAMILIES = {path.stem: path for path in sorted(Path(__file__).with_name("families").glob("*.py"))}
NOISE = 1.1
BATCH_SECONDS, CASE_SECONDS = 0.003, 1


def declaration(name, value):
    if isinstance(value, list):
        return helper.make_tensor_sequence_value_info(name, helper.np_dtype_to_tensor_dtype(value[0].dtype), None)
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(value.dtype), value.shape)


def model_of(op, domain, opset, inputs, attributes, output_count):
    names = ["" if value is None else f"x{number}" for number, value in enumerate(inputs)]
    feeds = {name: value for name, value in zip(names, inputs, strict=True) if name}
    results = [f"y{number}" for number in range(output_count)]
    attributes = {k: numpy_helper.from_array(v) if isinstance(v, np.ndarray) else v for k, v in attributes.items()}
    graph = helper.make_graph(
        [helper.make_node(op, names, results, domain=domain, **attributes)],
        op,
        [declaration(*pair) for pair in feeds.items()],
        list(map(helper.make_empty_tensor_value_info, results)),
    )
    opsets = [helper.make_opsetid(*pair) for pair in ({"": 24} | {domain: opset}).items()]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), feeds


def seconds(call, count=1):
    start = time.process_time()
    for _ in range(count):
        call()
    return (time.process_time() - start) / count


def best_times(model, feeds, repeats):
    """Return each contender's seconds, or None if it cannot run the model."""
    ours, *others = CONTENDERS
    calls = {ours: ours(model, feeds)}
    best = {ours: seconds(calls[ours])}
    for contender in others:
        with suppress(Exception):  # they refuse with errors of every class
            call = contender(model, feeds)
            best[contender], calls[contender] = seconds(call), call
    for done in range(repeats):
        for contender, call in calls.items():
            if best[contender] * done < CASE_SECONDS:
                count = min(1 + int(BATCH_SECONDS / max(best[contender], 1e-6)), 1000)
                best[contender] = min(best[contender], seconds(call, count))
    return [best.get(contender) for contender in CONTENDERS]


def peer_returns_view(model, feeds):
    outputs = arrays_in(onnx_reference_call(model, feeds)())
    return any(np.may_share_memory(output, given) for output in outputs for given in arrays_in(feeds.values()))


def modules_without(operators):
    """Return the modules of ops/ in which none of these operators has a kernel."""
    modules = {op: {found.function.__module__ for found in kernels} for op, kernels in implementations().items()}
    lacking = set().union(*modules.values()).difference(*(modules[operator] for operator in operators))
    return sorted(module for module in lacking if module.startswith("opmatrix.ops."))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=f"any of {', '.join(FAMILIES)} (default: all)")
    parser.add_argument("--match", default="", metavar="TEXT", help="only the cases whose label has this")
    parser.add_argument("--repeats", type=int, default=15, help="turns of each, of which the fastest counts")
    arguments = parser.parse_args()
    if unknown := set(arguments.families) - FAMILIES.keys():
        parser.error(f"no such family: {', '.join(sorted(unknown))}")
    warnings.simplefilter("ignore")

    print("| family | case | opmatrix, ms | `onnx.reference`, ms | ONNX Runtime, ms | gain on `onnx.reference` |")
    print("|---|---|--:|--:|--:|--:|")
    problems, operators = [], set()
    for family in arguments.families or FAMILIES:
        for label, op, domain, *node in runpy.run_path(str(FAMILIES[family]))["cases"]():
            operators.add((domain or "ai.onnx", op))
            if arguments.match not in label:
                continue
            model, feeds = model_of(op, domain, *node)
            ours, peer, _ = times = best_times(model, feeds, arguments.repeats)
            is_slower = peer and ours > peer * NOISE
            is_view = is_slower and peer_returns_view(model, feeds)
            cells = ["" if taken is None else f"{taken * 1000:.3f}" for taken in times]
            gain = f"{peer / ours:.2f}" + " (a view)" * is_view if peer else ""
            print(f"| {family} | {label} | {' | '.join(cells)} | {gain} |", flush=True)
            if is_slower and not is_view:
                problems.append(f"{label} is slower than onnx.reference.")
    if not arguments.families:
        problems += [f"{module} has no case." for module in modules_without(operators)]
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
