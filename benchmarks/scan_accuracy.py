"""Searches for generated models on which `opmatrix.scan` and a real runtime disagree: does each load and run?

Prints a table for each release, and then each kind of disagreement with its count and a small model that shows it.
"""

import argparse
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

from engines import RUNTIMES as ENGINES

import opmatrix
from opmatrix.runtimes.onnxruntime.web.backend import Web, for_javascript
from opmatrix.system.process import BackendError, CrashError, Worker
from opmatrix.trials.case import NotTriedError
from opmatrix.verify import connect

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from differential import DISAGREEMENTS, FAMILIES, MIX, compare, shrunk, specimens
from real_runtime import Runtime

COLUMNS = ("wrong yes", "wrong no", "unknown", "fed values", "not judged", "scan crashed")


class Provider:
    """One of ONNX Runtime's other targets, asked through its driver with default session options."""

    def __init__(self, name, python):
        self.backend = connect(opmatrix.load(), name, python=python)
        self._worker = Worker(self.backend.launch)

    def close(self):
        self._worker.close()

    def error_of(self, model, feeds):
        function, more = "attempt", {"provider": self.backend.launch.arguments.get("provider")}
        try:
            if isinstance(self.backend, Web):
                function, more = "run", {"optimise": True}
                feeds = feeds and {name: for_javascript(value) for name, value in feeds.items()}
            self._worker.ask(function, {"model": model, "inputs": feeds, **more}, 60)
        except (BackendError, CrashError, NotTriedError) as error:
            is_ours = "to numpy" in str(error) or "Numpy type" in str(error)  # Python cannot hold the result
            return None if is_ours else f"run: {error}"
        return None


class Engine(Provider):
    """OpenVINO or TensorRT-RTX, with its default options. Both refuse a model whose inputs are not tensors."""

    def error_of(self, model, feeds):
        attempt, options = ENGINES[self.backend.target.name]
        arrays = {name: value for name, value in (feeds or {}).items() if hasattr(value, "dtype")}
        try:
            attempt(model, arrays, lambda function, **given: self._worker.ask(function, given | options, 60))
        except (BackendError, CrashError) as error:
            return f"run: {error}"
        except NotTriedError:
            pass
        return None


def row(label, results):
    """A real failure is any but those that other inputs avoid, or that this machine causes. Unknown is not caught."""
    tally = Counter(result.outcome for result in results)
    failures = sum(bool(result.error) for result in results if result.outcome not in ("fed values", "not judged"))
    share = f"{tally['caught'] / failures:.1%}" if failures else ""
    cells = [label, f"{len(results):,}", f"{failures:,}", share, *(f"{tally[column]:,}" for column in COLUMNS)]
    return f"| {' | '.join(cells)} |"


def show_kinds(kinds, target, runtime, arguments):
    ordered = sorted(kinds.items(), key=lambda item: (DISAGREEMENTS.index(item[0][0]), -len(item[1])))
    for number, ((outcome, kind), found) in enumerate(ordered[: arguments.kinds]):
        specimen, result = min(found, key=lambda pair: pair[0].weight())
        if not arguments.whole and result.error != "hung":
            specimen = shrunk(specimen, result, target, runtime)
            result = compare(specimen, target, runtime)
        cause = " ".join((result.said or result.error or "").split())
        print(f"\n{number}. {outcome}, {len(found)} of: {kind}\n   {cause[-240:]}\n   {specimen}", flush=True)
        if arguments.save:
            arguments.save.mkdir(parents=True, exist_ok=True)
            (arguments.save / f"{target.release.name}-{number}{specimen.suffix}").write_bytes(specimen.content())


def search(python, arguments):
    mix = arguments.family or (["nodes"] if arguments.op else MIX)
    narrowed = {"names": arguments.op} if arguments.op else {}
    package, name = ("litert", "litert") if "tflite" in mix else ("onnxruntime", "ort-cpu")
    with ExitStack() as stack:
        runtime = cpu = stack.enter_context(Runtime(package, sys.executable if arguments.target else python))
        if arguments.target:
            kind = Engine if arguments.target.partition("@")[0] in ENGINES else Provider
            runtime = stack.enter_context(closing(kind(arguments.target, python)))
        target = runtime.backend.target if arguments.target else opmatrix.load().target(f"{name}@{runtime.version}")
        usual = opmatrix.load().same_build(name, target.release) or opmatrix.load().target(name)
        usual = usual if arguments.target else target
        by_family, kinds = defaultdict(list), defaultdict(list)
        for family, specimen in specimens(usual, arguments.seed, arguments.count, mix, **narrowed):
            if arguments.target and cpu.error_of(specimen.content(), specimen.feeds):
                continue
            by_family[family].append(result := compare(specimen, target, runtime))
            if result.outcome in DISAGREEMENTS:
                kinds[result.outcome, result.kind].append((specimen, result))
        print(f"\n| {target} | models | real failures | caught | {' | '.join(COLUMNS)} |")
        print("|---|" + "--:|" * (3 + len(COLUMNS)))
        for family, results in by_family.items():
            print(row(family, results))
        print(row("all", [result for results in by_family.values() for result in results]), flush=True)
        show_kinds(kinds, target, runtime, arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable], help="interpreters that have the runtime")
    parser.add_argument("--target", help="such as ort-webgpu or openvino, on the models that the CPU provider runs")
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--family", action="append", choices=FAMILIES, help="only these (default: all but qnn-tools and tflite)"
    )
    parser.add_argument("--op", action="append", help="only these operators, in the nodes or the tflite family")
    parser.add_argument("--kinds", type=int, help="show only so many, the worst first")
    parser.add_argument("--whole", action="store_true", help="do not shrink the models")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="write the models there")
    arguments = parser.parse_args()
    if "tflite" in (arguments.family or ()) and len(arguments.family) > 1:
        parser.error("the tflite family is for another runtime than the rest, so name it alone")
    if arguments.op and set(arguments.family or ()) - {"nodes", "tflite"}:
        parser.error("--op goes with the nodes or the tflite family")
    for python in arguments.pythons:
        search(python, arguments)


if __name__ == "__main__":
    main()
