"""ONNX's node tests at other opsets and types, and chains of nodes whose types must be inferred."""

import sys
import warnings
from functools import cache

import numpy as np
from real_runtime import Runtime
from specimens import Specimen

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


def from_node_suite(rng, target):
    """One of ONNX's node tests, with all its attributes, moved to another opset and often to another type."""
    from onnx import ModelProto, TensorProto, helper

    case, newest_opset = rng.choice(node_cases()), target.newest_opset("ai.onnx")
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
        feeds = {i.name: a for i, a in zip(model.graph.input, arrays, strict=False)}
    # An integer in place of a fraction may be an invalid value, which is not the model's fault.
    return Specimen(model, feeds if code != TensorProto.INT32 else None)


def chain(rng, target):
    """A few nodes in a row, with casts, a local function and a branch, and no declared types in between."""
    import onnx.parser

    opset, type_ = rng.randint(11, target.newest_opset("ai.onnx")), rng.choice(CHAIN_TYPES)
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
    dtype = {"float": "f4", "float16": "f2", "double": "f8"}.get(type_)
    feeds = dtype and {"x": np.array([[1, 2], [3, 4]], dtype), "c": np.array(True)}
    return Specimen(onnx.parser.parse_model(text), feeds)


def ask_onnxruntime(models, python=sys.executable):
    """Return for each (model, feeds, session options) None if it loads and runs, and otherwise the error."""
    with Runtime(python=python) as runtime:
        return [runtime.error_of(model.SerializeToString(), *rest) for model, *rest in models]
