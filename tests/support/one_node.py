"""Builds a model of one node from a line such as `Pad-18 <mode = "edge"> ([2, 3], {0, 1, 0, 1})`.

`[2, 3]` is a float input and `int8[2, 3]` one of another type. `{0, 1}` is a constant vector of int64, `float[]{2}` a
constant of any type and shape, with `{}` for ones, and `_` is left out. `-> 3` asks for three outputs, and `-> y, _, z`
leaves one out. The opset is 19, or 3 for `ml.Scaler`, unless one follows the name. `ms.Gelu` is com.microsoft's.
"""

import re

import numpy as np
import onnx.parser
from onnx import TensorProto, helper, numpy_helper

_DOMAINS = {None: "", "ml.": "ai.onnx.ml.", "ms.": "com.microsoft."}
_LINE = re.compile(r"(m[ls]\.)?(\w+)(?:-(\d+))? *(<.*>)? *\((.*)\)(?: -> (.+))?")
_ARGUMENT = re.compile(r"_|(\w*)(?=[\[{])(?:\[(.*?)\])?(?:\{(.*?)\})?")


def one_node(line):
    prefix, op, opset, attributes, arguments, outputs = _LINE.fullmatch(line).groups()
    node = onnx.parser.parse_node(f"y = {_DOMAINS[prefix]}{op} {attributes or ''} ()")
    outputs = outputs or "1"
    names = [f"y{n}" for n in range(int(outputs))] if outputs.isdigit() else outputs.replace("_", "").split(", ")
    node.output[:] = names
    inputs, constants = [], []
    for number, argument in enumerate(_ARGUMENT.finditer(arguments)):
        name = "" if argument[0] == "_" else f"x{number}"
        node.input.append(name)
        type_, sizes, entries = argument.groups()
        code = getattr(TensorProto, (type_ or ("float" if sizes is not None else "int64")).upper())
        shape = [int(size) if size.strip().isdigit() else size.strip() for size in (sizes or "").split(",") if size]
        if entries is not None:
            values = np.array(entries.split(","), float) if entries else np.ones(shape or (0 if sizes is None else ()))
            values = values.reshape(-1 if sizes is None else shape).astype(helper.tensor_dtype_to_np_dtype(code))
            constants.append(numpy_helper.from_array(values, name))
        elif name:
            inputs.append(helper.make_tensor_value_info(name, code, shape))
    results = [helper.make_empty_tensor_value_info(name) for name in names if name]
    opsets = {"": 19, "ai.onnx.ml": 3, "com.microsoft": 1} | ({node.domain: int(opset)} if opset else {})
    imports = [helper.make_opsetid(*pair) for pair in opsets.items()]
    return helper.make_model(
        helper.make_graph([node], "g", inputs, results, constants), opset_imports=imports, ir_version=9
    )
