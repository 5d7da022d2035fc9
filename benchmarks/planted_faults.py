"""Plant a fault in one node of a model at a time, and count how often `compare` names that node first.

    python benchmarks/planted_faults.py FOLDER [--count 100] [--seed S] [--together]

The model, the node, the kind of fault and its size are drawn evenly. A fault that changes no value is drawn again, and
so is a float16 one of under 1%, which is a few roundings. The faulty runtime is this file, as an `onnx.backend` module
around ONNX Runtime. With --together, a fault strikes only when the node has the maker of an input beside it, as a
wrong fusion would, and counts only if it moves the model's outputs by 0.1% (or by 2% in float16).
The exit status is 1 if a model without a fault is not passed, or fewer than 95% of the faults are named.
"""

import argparse
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime

PLAN = "OPMATRIX_PLANTED_FAULT"  # names a file that describes the fault
SIZES = 1e-3, 1e-2, 1e-1


def with_one(x, change):
    x = x.copy()
    x.flat[x.size // 2] = change(x.flat[x.size // 2])
    return x


def typical(x):
    plain = x[np.abs(x) < 1e4].astype(float)  # without a mask's values
    return np.sqrt(np.mean(plain**2)) if plain.any() else 1.0


FLOAT_FAULTS = {
    "scaled": lambda x, size: x * (1 + size),
    "shifted": lambda x, size: x + size * typical(x),
    "noisy": lambda x, size: x + size * typical(x) * np.random.default_rng(0).standard_normal(x.shape),
    "one element": lambda x, size: with_one(x, lambda value: value + size * typical(x)),
    "through float16": lambda x, size: x.clip(-6e4, 6e4).astype(np.float16),
    "a NaN": lambda x, size: with_one(x, lambda value: np.nan),
}
WHOLE_FAULTS = {
    "off by one": lambda x, size: ~x if x.dtype == bool else x + 1,
    "one element": lambda x, size: with_one(x, lambda value: not value if x.dtype == bool else value ^ 4),
}
LAYOUT_FAULTS = {
    "last column zero": lambda x, size: x * (np.arange(x.shape[-1]) < x.shape[-1] - 1) if x.ndim else x,
    "rolled": lambda x, size: np.roll(x, 1),
}


def faults_for(x):
    return (FLOAT_FAULTS if x.dtype.kind == "f" else WHOLE_FAULTS) | LAYOUT_FAULTS


@np.errstate(all="ignore")
def spoilt(x, kind, size):
    return np.asarray(faults_for(x)[kind](x, size)).astype(x.dtype)


def run_unoptimised(model, feeds, names=None):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"]).run(names, feeds)


def run_faulty(model, feeds, fault):
    """Run up to the faulty value, spoil it, and run again with it in place of the node's own."""
    made = {name: node for node in model.graph.node for name in node.output}
    name = fault.get("value")
    if name not in made or (fault["together"] and not made.keys() & made[name].input):
        return run_unoptimised(model, feeds)
    probe = onnx.ModelProto.FromString(model.SerializeToString())
    if name not in [value.name for value in probe.graph.output]:
        probe.graph.output.append(onnx.helper.make_empty_tensor_value_info(name))
    value = spoilt(run_unoptimised(probe, feeds, [name])[0], fault["kind"], fault["size"])
    made[name].output[list(made[name].output).index(name)] = f"{name} as it should be"
    type_ = onnx.helper.np_dtype_to_tensor_dtype(value.dtype)
    model.graph.input.append(onnx.helper.make_tensor_value_info(name, type_, value.shape))
    return run_unoptimised(model, feeds | {name: value})


def prepare(model):
    stored = {tensor.name for tensor in model.graph.initializer}
    names = [value.name for value in model.graph.input if value.name not in stored]
    fault = json.loads(Path(os.environ[PLAN]).read_text())
    return SimpleNamespace(run=lambda inputs: run_faulty(model, dict(zip(names, inputs, strict=True)), fault))


def moves_the_outputs(model, feeds, fault):
    right = run_unoptimised(model, feeds)
    try:
        wrong = run_faulty(onnx.ModelProto.FromString(model.SerializeToString()), feeds, fault)
    except Exception:  # ONNX Runtime's errors have no common base
        return False
    least = 2e-2 if any(tensor.data_type == onnx.TensorProto.FLOAT16 for tensor in model.graph.initializer) else 1e-3
    pairs = [pair for pair in zip(right, wrong, strict=True) if isinstance(pair[0], np.ndarray)]
    return any(a.shape != b.shape or not np.allclose(a, b, 0, least * np.abs(a).max()) for a, b in pairs)


def draw(path, feeds, random, together):
    """Return a fault and its node, or None if it would not count."""
    import opmatrix

    model = onnx.load(path)
    read = {name for node in model.graph.node for name in node.input} | {value.name for value in model.graph.output}
    node = model.graph.node[random.integers(len(model.graph.node))]
    if not (names := [name for name in node.output if name and name in read]):
        return None
    name = names[random.integers(len(names))]
    value = opmatrix.run(path, feeds, outputs=[name])[name]
    if not isinstance(value, np.ndarray) or value.dtype == object or not value.size:
        return None
    kind, size = str(random.choice(list(faults_for(value)))), float(random.choice(SIZES))
    is_sized = value.dtype.kind == "f" and kind in list(FLOAT_FAULTS)[:4]
    if np.array_equal(spoilt(value, kind, size), value) or (is_sized and value.dtype == np.float16 and size < 1e-2):
        return None
    fault = {"value": name, "kind": kind, "size": size, "together": together}
    label = f"{kind}, {size:g}" if is_sized else kind
    return None if together and not moves_the_outputs(model, feeds, fault) else (fault, label, node)


def main():
    import opmatrix
    from opmatrix.comparing.comparer import compare_on
    from opmatrix.comparing.judging import Bench
    from opmatrix.comparing.sides import Runtime
    from opmatrix.dialects.loading import load_model
    from opmatrix.reference.seeded import seeded_inputs
    from opmatrix.verify import Verifier, connect

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=lambda text: Path(text).resolve(), metavar="FOLDER")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--together", action="store_true")
    arguments = parser.parse_args()
    os.chdir(Path(__file__).parent)  # where the worker finds this module
    registry, random = opmatrix.load(), np.random.default_rng(arguments.seed)
    paths = [path for path in sorted(arguments.folder.glob("*.onnx")) if opmatrix.scan(path, "ort-cpu").runs]
    planted, named, alarms = Counter(), Counter(), 0
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as folder:
        plan = Path(folder, "fault.json")
        os.environ[PLAN] = str(plan)
        faulty, real = connect(registry, "ort-cpu", module=Path(__file__).stem), connect(registry, "ort-cpu")

        def first_fault(backend, worker, path, feeds):
            bench = Bench(registry.target("numpy"), Runtime(backend, worker.ask, scratch), 0.0)
            return compare_on(bench, load_model(path), feeds, None, str(path)).fault  # as `compare`, on one worker

        with Verifier(real, jobs=1) as worker:
            for path in paths:
                if found := first_fault(real, worker, path, seeded_inputs(path, seed=arguments.seed)):
                    alarms += 1
                    print(f"false alarm: {path.name}, {found.node.label()}")
        with Verifier(faulty, jobs=1) as worker:
            while planted.total() < arguments.count:
                path = paths[random.integers(len(paths))]
                feeds = seeded_inputs(path, seed=int(random.integers(1 << 30)))
                if drawn := draw(path, feeds, random, arguments.together):
                    fault, label, node = drawn
                    plan.write_text(json.dumps(fault))
                    found = first_fault(faulty, worker, path, feeds)
                    is_named = found is not None and fault["value"] in found.node.outputs
                    planted[label] += 1
                    named[label] += is_named
                    if not is_named:
                        said = found.node.label() if found else "nothing"
                        print(f"missed: {path.name}, {node.op_type} '{fault['value']}', {label}: it names {said}")
    print("\n| fault | planted | named |\n|---|--:|--:|")
    for label in sorted(planted):
        print(f"| {label} | {planted[label]} | {named[label]} |")
    print(f"| all | {planted.total()} | {named.total()} |\n\nFalse alarms: {alarms} of {len(paths)} models.")
    sys.exit(int(alarms > 0 or named.total() < 0.95 * planted.total()))


if __name__ == "__main__":
    main()
