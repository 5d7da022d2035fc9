"""Seeded models that `scan` was not written against, and what a real onnxruntime does with them.

As a script, this is the side that asks: it needs only NumPy and onnxruntime, so any release's interpreter can run it.
"""

import json
import os
import pickle
import random
import subprocess
import sys
import tempfile
import warnings
from functools import cache
from pathlib import Path

import numpy as np

UNARY = (
    "Abs Neg Relu Sigmoid Tanh Erf Sqrt Softplus Mish HardSwish Gelu Elu LeakyRelu Identity Dropout Softmax Round Sign"
)
BINARY = "Add Mul Div Pow Max Sum PRelu MatMul"
CHAIN_TYPES = ["float", "float", "double", "float16", "bfloat16", "int32", "int64", "int8", "uint8"]


@cache
def node_cases():
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return [case for case in collect_testcases() if case.model.graph.input and case.model.ByteSize() < 20_000]


def from_node_suite(cases, rng, newest_opset):
    """One of ONNX's node tests, with all its attributes, moved to another opset and often to another type."""
    from onnx import ModelProto, TensorProto, helper

    case = rng.choice(cases)
    model = ModelProto.FromString(case.model.SerializeToString())
    model.ir_version = 8
    for opset in model.opset_import:
        if not opset.domain and (opset.version > newest_opset or rng.random() < 0.3):
            opset.version = rng.randint(max(7, newest_opset - 10), newest_opset)
    code = rng.choice([TensorProto.FLOAT] * 3 + [TensorProto.DOUBLE, TensorProto.FLOAT16, TensorProto.INT32])
    for value in (*model.graph.input, *model.graph.output):
        if value.type.tensor_type.elem_type == TensorProto.FLOAT:
            value.type.tensor_type.elem_type = code
    values = list(case.data_sets[0][0])
    feeds = None
    if all(isinstance(value, np.ndarray | np.generic) and value.dtype.type.__module__ == "numpy" for value in values):
        arrays = (
            np.asarray(v, helper.tensor_dtype_to_np_dtype(code) if v.dtype == np.float32 else None) for v in values
        )
        feeds = {i.name: (a.tolist(), a.dtype.str, a.shape) for i, a in zip(model.graph.input, arrays, strict=False)}
    # An integer in place of a fraction may be an invalid value, which is not the model's fault.
    return f"{case.name} as {TensorProto.DataType.Name(code)}", model, feeds if code != TensorProto.INT32 else None


def chain(rng, newest_opset):
    """A few nodes in a row, with casts, a local function and a branch, and no declared types in between."""
    import onnx.parser

    opset, type_ = rng.randint(11, newest_opset), rng.choice(CHAIN_TYPES)
    code = onnx.TensorProto.DataType.Value

    def steps(names, count):
        lines = []
        for _ in range(count):
            last, new, draw = names[-1], f"{names[0]}{len(names)}", rng.random()
            if draw < 0.5:
                lines.append(f"{new} = {rng.choice(UNARY.split())}({last})")
            elif draw < 0.8:
                lines.append(f"{new} = {rng.choice(BINARY.split())}({rng.choice(names[-2:])}, {last})")
            elif draw < 0.9:
                constant = f"{new}c = Constant <value = {type_} {{1}}> ()"
                lines += [constant, f"{new}r = Relu({last})", f"{new} = Clip({new}r, {new}c)"]
            else:
                there = f"{new}t = Cast <to = {code(rng.choice(CHAIN_TYPES).upper())}> ({last})"
                back = f"{new} = Cast <to = {code(type_.upper())}> ({new}u)"
                lines += [there, f"{new}u = {rng.choice(UNARY.split())}({new}t)", back]
            names.append(new)
        return "\n".join(lines), names[-1]

    head, last = steps(["x"], rng.randint(1, 2))
    body, result = steps(["a"], 1)
    branch, taken = steps(["m"], 1)
    tail = rng.choice(
        [
            "y = Identity(m)",
            "y = local.F(m)",
            f"y = If(c) <then_branch = t () => ({taken}) {{ {branch} }}, "
            f"else_branch = e () => (k) {{ k = Identity(m) }}>",
        ]
    )
    text = f"""<ir_version: 8, opset_import: ["": {opset}, "local": 1]>
        g ({type_}[2, 2] x, bool c) => ({type_}[2, 2] y) {{ {head}\n m = Transpose({last})\n {tail} }}
        <domain: "local", opset_import: ["": {opset}]> F (a) => ({result}) {{ {body} }}"""
    dtype = np.dtype({"float": "f4", "bfloat16": "V2"}.get(type_, type_))
    feeds = {"x": ([[1, 2], [3, 4]], dtype.str, (2, 2)), "c": (True, "?", ())}
    return (
        " ".join(text.split()),
        onnx.parser.parse_model(text),
        feeds if type_.startswith(("float", "double")) else None,
    )


def generate(count, seed, newest_opset, cases):
    """Return (name, model, feeds or None) for that many models."""
    rng = random.Random(seed)
    with np.errstate(all="ignore"):
        return [from_node_suite(cases, rng, newest_opset) if n % 3 else chain(rng, newest_opset) for n in range(count)]


def ask_onnxruntime(models, python=sys.executable):
    """Return for each (model, feeds, session options) None if it loads and runs, and otherwise the error."""
    outcomes = []
    with tempfile.TemporaryDirectory() as scratch:
        request = Path(scratch, "request")
        request.write_bytes(pickle.dumps([(model.SerializeToString(), *rest) for model, *rest in models]))
        while len(outcomes) < len(models):
            done = subprocess.run([python, __file__, request, str(len(outcomes))], capture_output=True, check=False)
            outcomes += map(json.loads, done.stdout.splitlines())
            assert done.returncode <= 0, done.stderr.decode()
            outcomes += ["crashed"] * (done.returncode < 0)
    return outcomes[: len(models)]


def judged(report, feeds, error):
    """Say how a scan's report compares with what the runtime did."""
    if report.verdict == "unknown":
        return "unknown"
    if report.verdict == "supported":
        is_outside = error and ("ShapeInferenceError" in error or "locale" in error)  # shapes, and this machine
        return "not judged" if is_outside else "wrong yes" if error else "agree"
    # A refusal that only shows in a run cannot be confirmed where there are no inputs to run it with.
    is_unconfirmed = feeds is None and all(finding.rule == "condition" for finding in report.findings)
    return "agree" if error else "not judged" if is_unconfirmed else "wrong no"


def _outcome(model, feeds, extra):
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    try:
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], **extra)
    except Exception as error:
        return f"load: {error}"
    try:
        if feeds is not None:
            values = {n: np.array(items, dtype).reshape(shape) for n, (items, dtype, shape) in feeds.items()}
            session.run(None, values)
    except Exception as error:
        is_ours = "to numpy" in str(error) or "Numpy type" in str(error)  # it ran, and Python cannot hold the result
        return None if is_ours else f"run: {error}"
    return None


if __name__ == "__main__":
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # some releases print their own complaints
    for request in pickle.loads(Path(sys.argv[1]).read_bytes())[int(sys.argv[2]) :]:
        print(json.dumps(_outcome(*request)), file=answers, flush=True)
