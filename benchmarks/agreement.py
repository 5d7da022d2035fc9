"""Compare the reference with ONNX Runtime on whole models, with seeded inputs.

    python benchmarks/agreement.py MODEL_OR_FOLDER... [--seeds N]

An error is the largest difference in a tensor, over the tensor's largest magnitude. In a quantised model, a last-digit
difference can move a value to the next code, and later layers magnify that. So a quantised model that misses the
tolerance is compared node by node, each on ONNX Runtime's own inputs, where a code may be off by one.
The exit status is 1 if a model that ONNX Runtime runs differs or fails.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import helper

import opmatrix
from opmatrix.messages.errors import OpmatrixError

TOLERANCES = {"float64": 1e-6, "float32": 1e-4, "float16": 1e-2}
FREE_AXIS_LENGTHS = (2, 16)  # for the first axis and for the others
LEVELS = onnxruntime.GraphOptimizationLevel


def seeded_inputs(model, seed):
    """Return normal floats, small ids, and masks that pad the last sequence's end."""
    rng, constants, feeds = np.random.default_rng(seed), {tensor.name for tensor in model.graph.initializer}, {}
    for value in model.graph.input:
        if value.name in constants:
            continue
        tensor = value.type.tensor_type
        shape = [dim.dim_value or FREE_AXIS_LENGTHS[axis > 0] for axis, dim in enumerate(tensor.shape.dim)]
        dtype = helper.tensor_dtype_to_np_dtype(tensor.elem_type)
        if "mask" in value.name:
            array = np.ones(shape)
            array[-1, ..., -2:] = 0
        elif dtype.kind in "iub":
            array = rng.integers(0, 2 if "type" in value.name else 16, shape)
        else:
            array = rng.standard_normal(shape)
        feeds[value.name] = array.astype(dtype)
    return feeds


def run_onnxruntime(model, feeds):
    """Return the outputs by name, or None. The optimiser changes values, so it is on only if the model needs it."""
    for level in LEVELS.ORT_DISABLE_ALL, LEVELS.ORT_ENABLE_ALL:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level, options.intra_op_num_threads, options.log_severity_level = level, 1, 4
        options.add_session_config_entry("session.x64quantprecision", "1")  # or 8-bit products saturate on AVX2
        try:
            session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
            return dict(zip([value.name for value in model.graph.output], session.run(None, feeds), strict=True))
        except Exception:  # its errors have no common base
            continue
    return None


def as_array(value):
    """A classifier's probabilities are a list of maps."""
    return np.array([list(row.values()) for row in value], np.float32) if isinstance(value, list) else value


def error_of(ours, theirs):
    ours, theirs = as_array(ours), as_array(theirs)
    if (ours.dtype, ours.shape) != (theirs.dtype, theirs.shape):
        return np.inf
    if ours.dtype.kind != "f":
        return 0.0 if np.array_equal(ours, theirs) else np.inf
    differs = (ours != theirs) & ~(np.isnan(ours) & np.isnan(theirs))
    if not differs.any():
        return 0.0
    largest = np.abs(theirs[np.isfinite(theirs)]).max(initial=np.finfo(theirs.dtype).tiny)
    return float(np.nan_to_num(np.abs(ours[differs].astype(float) - theirs[differs]).max() / largest, nan=np.inf))


def is_close(ours, theirs):
    return error_of(ours, theirs) <= TOLERANCES.get(as_array(theirs).dtype.name, 0)


def is_within_one_code(ours, theirs):
    alike = (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape) and ours.dtype in (np.int8, np.uint8)
    return alike and np.abs(ours.astype(int) - theirs).max(initial=0) <= 1


def nodes_that_differ(model, feeds):
    """Run each node on the values that ONNX Runtime gave it, and return the operators of those that differ."""
    exposed = onnx.ModelProto.FromString(model.SerializeToString())
    del exposed.graph.output[:]
    names = [name for node in model.graph.node for name in node.output if name]
    exposed.graph.output.extend(map(helper.make_empty_tensor_value_info, names))
    values = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    values |= feeds | run_onnxruntime(exposed, feeds)
    differing = set()
    for node in model.graph.node:
        inputs = {name: values[name] for name in node.input if name}
        declared = [[helper.make_empty_tensor_value_info(n) for n in side if n] for side in (inputs, node.output)]
        alone = helper.make_model(helper.make_graph([node], "node", *declared), opset_imports=model.opset_import)
        for name, ours in opmatrix.run(alone, inputs).items():
            if not (is_close(ours, values[name]) or is_within_one_code(ours, values[name])):
                differing.add(node.op_type)
    return differing


def compare(path, seeds):
    """Return the verdict, the largest error of an output, and any detail."""
    model, verdict, error = onnx.load(path), "agrees", 0.0
    is_quantized = any("QuantizeLinear" in node.op_type for node in model.graph.node)
    for feeds in (seeded_inputs(model, seed) for seed in range(seeds)):
        if (theirs := run_onnxruntime(model, feeds)) is None:
            return "ONNX Runtime does not run it", None, ""
        try:
            ours = opmatrix.run(path, feeds)
        except OpmatrixError as failure:
            return "fails", None, str(failure)
        error = max(error, *(error_of(ours[name], theirs[name]) for name in theirs))
        if all(is_close(ours[name], theirs[name]) for name in theirs):
            continue
        if not is_quantized:
            verdict = "differs"
        elif operators := nodes_that_differ(model, feeds):
            return "differs", error, ", ".join(sorted(operators))
        else:
            verdict = "agrees node by node"
    return verdict, error, ""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="+", type=Path, metavar="MODEL_OR_FOLDER")
    parser.add_argument("--seeds", type=int, default=3, help="sets of inputs for each model")
    arguments = parser.parse_args()
    models = [found for path in arguments.paths for found in (sorted(path.glob("*.onnx")) if path.is_dir() else [path])]
    if not models or arguments.seeds < 1 or not all(map(Path.is_file, models)):
        parser.error("give at least one seed, and models that exist")

    print("| model | verdict | largest error | detail |\n|---|---|--:|---|")
    verdicts = Counter()
    for path in models:
        verdict, error, detail = compare(path, arguments.seeds)
        verdicts[verdict] += 1
        print(f"| {path.name} | {verdict} | {'' if error is None else f'{error:.0e}'} | {detail} |")
    print("\n" + "; ".join(f"{verdict}: {count}" for verdict, count in verdicts.most_common()))
    sys.exit(1 if verdicts["differs"] or verdicts["fails"] else 0)


if __name__ == "__main__":
    main()
