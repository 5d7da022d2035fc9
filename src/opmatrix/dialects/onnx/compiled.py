"""ONNX's own inference, for one node at a time."""

import re
import sys
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from threading import Lock
from typing import Any

from ...catalog.types import ABSENT, ELEMENTS
from ...graph.dimensions import UNKNOWN, Dim, Dims
from ...graph.operands import Cause, Known, Operands, Outputs
from ...messages.errors import OpmatrixError
from .disputed_sizes import undisputed
from .messages import message_class

_NAME = "onnx.onnx_cpp2py_export"
_LOADING = Lock()  # the module cannot be loaded twice
_CODES = {f"tensor({element.name})": element.code for element in ELEMENTS}
_VALUE_FIELDS = {"tensor(int64)": "int64_data", "tensor(int32)": "int32_data", "tensor(float)": "float_data"}
_ATTRIBUTE_FIELDS = {"float": ("f", 1), "int": ("i", 2), "string": ("s", 3)}
_ATTRIBUTE_FIELDS |= {"floats": ("floats", 6), "ints": ("ints", 7), "strings": ("strings", 8)}
_LARGEST = 2**31  # its arithmetic does not expect more
_LONGEST_LIST = 1024  # it may take the length of a list of whole numbers for a rank
_UNSAFE = {("GRU", 1), ("GRU", 3), ("LSTM", 1), ("RNN", 1)}
_NOT_ENFORCED = {
    "GroupNormalization": "",
    "STFT": "onesided|must be a scalar|must have rank",
    "TopK": "single positive",
}
"""Refusals of nodes that ONNX Runtime runs."""

_CAUSES: dict[str, Cause] = {
    r"(?i)attribute \w+ has incorrect size": "wrong-attribute-length",
    r"(?i)\bax[ie]s\b.*(must be in|range|invalid)|invalid.*\bax[ie]s\b": "axis-out-of-range",
    r"Incompatible dimensions$": "no-broadcast",
    r"(?i)mismatch|they differ": "sizes-differ",
    r"(?i)\brank\b": "wrong-rank",
}


@cache
def extension() -> Any:
    """Load the compiled module alone, since `import onnx` takes up to a second. A later import finds it loaded."""
    with _LOADING:
        if _NAME not in sys.modules:
            package = find_spec("onnx")
            spec = package and PathFinder.find_spec(_NAME, package.submodule_search_locations)
            if not (spec and spec.loader):
                raise OpmatrixError("shapes cannot be inferred: onnx's compiled module is missing. Reinstall onnx.")
            module = module_from_spec(spec)
            spec.loader.exec_module(module)
            sys.modules[_NAME] = module
        return sys.modules[_NAME]


@cache
def _schema(domain: str, op: str, version: int) -> Any:
    """Return None for a version that the installed onnx does not have."""
    definitions = extension().defs
    try:
        schema = definitions.get_schema(op, version, "" if domain == "ai.onnx" else domain)
    except definitions.SchemaError:
        return None
    return schema if schema.since_version == version and schema.has_type_and_shape_inference_function else None


def infer_outputs(node: Operands) -> Outputs:
    """It is a shape rule. The node must fit its signature."""
    given = [position for position in range(len(node.inputs)) if node.has(position)]
    if not all(node.types[position] in _CODES for position in given):
        return None
    schema, proto = _schema(*node.signature.operator, node.version), _node(node)
    if schema is None or proto is None:
        return None
    if not _is_safe(node):
        return None
    symbols: dict[Dim, int] = {}
    types = {f"i{n}": _type(node.types[n] or "", node.shape(n), symbols) for n in given}
    data = {f"i{n}": tensor for n in given if (tensor := _tensor(node.types[n] or "", node.inputs[n]))}
    try:
        results = schema._infer_node_outputs(proto, types, data)
    except extension().shape_inference.InferenceError as error:
        words = str(error).rpartition("InferenceError]")[2].strip().rstrip(".")
        if node.op in _NOT_ENFORCED and re.search(_NOT_ENFORCED[node.op], words):
            return None
        causes = [cause for pattern, cause in _CAUSES.items() if re.search(pattern, words)]
        node.at_load = True
        node.refuse(causes[0] if causes else "shape-refused", f'ONNX\'s shape inference says "{words}"', *given)
    except (extension().checker.ValidationError, ValueError, IndexError, RuntimeError):  # what C++ throws otherwise
        return None
    return [undisputed(node, _shape(results.get(f"o{n}", b""), list(symbols))) for n in range(len(node.output_types))]


def function_body(node: Operands, opset: int) -> bytes | None:
    """Return the function that the standard defines a node by at an opset, if the installed onnx has one."""
    schema, proto = _schema(*node.signature.operator, node.version), _node(node)
    if schema is None or proto is None or not all(type_ in (*_CODES, ABSENT) for type_ in node.types):
        return None
    types = [_type(type_ or "", node.shape(n), {}) if node.has(n) else b"" for n, type_ in enumerate(node.types)]
    try:
        if written := [number for number in schema.context_dependent_function_opset_versions if number <= opset]:
            return bytes(schema.get_context_dependent_function_with_opset_version(max(written), proto, types))
        written = [number for number in schema.function_opset_versions if number <= opset]
        return bytes(schema.get_function_with_opset_version(max(written))) if written else None
    except (ValueError, IndexError, RuntimeError):  # what C++ throws
        return None


def _is_safe(node: Operands) -> bool:
    """Keep from it what older releases of onnx divide by or index with, unchecked."""
    if "strides" in node.signature.attributes:
        if min(node.attribute("strides") or [1]) <= 0:
            node.refuse("invalid-value", "strides must only contain positive values")
        if (rank := node.rank()) is not None:
            for name in ("W", "w", "I"):
                node.require_rank(name, rank)
    if (node.op, node.version) in _UNSAFE or (node.op == "OneHot" and node.size("depth") == 0):
        return False
    has_heads = all(node.attributes.get(name) != 0 for name in ("q_num_heads", "kv_num_heads"))
    has_parts = node.op != "SplitToSequence" or node.values(1) != (0,)
    return has_heads and has_parts and node.attribute("batch_dims", 0) >= 0


def _node(node: Operands) -> bytes | None:
    proto = message_class("Node")(op_type=node.op.encode())
    proto.input.extend(b"i%d" % n if node.has(n) else b"" for n in range(len(node.inputs)))
    proto.output.extend(b"o%d" % n if node.has_output(n) else b"" for n in range(len(node.output_types)))
    for name, declared in node.signature.attributes.items():
        value: Any = node.attributes.get(name)
        if value is None:
            continue
        if declared.type not in _ATTRIBUTE_FIELDS:
            return None
        field, code = _ATTRIBUTE_FIELDS[declared.type]
        items = list(value) if isinstance(value, tuple) else [value]
        if any(isinstance(item, int) and abs(item) >= _LARGEST for item in items):
            return None
        items = [item.encode(errors="surrogateescape") if isinstance(item, str) else item for item in items]
        proto.attribute.add(name=name.encode(), type=code, **{field: items if isinstance(value, tuple) else items[0]})
    return bytes(proto.SerializeToString())


def _type(type_: str, shape: Dims | None, symbols: dict[Dim, int]) -> bytes:
    proto = message_class("Type")()
    proto.tensor.elem_type = _CODES[type_]
    limit = _LONGEST_LIST if type_ == "tensor(int64)" and len(shape or ()) == 1 else _LARGEST
    if shape is not None:
        proto.tensor.shape.SetInParent()
    for size in shape or ():
        dimension = proto.tensor.shape.dim.add()
        if isinstance(size, int) and size < limit:
            dimension.dim_value = size
        elif size != UNKNOWN:
            dimension.dim_param = b"%d" % symbols.setdefault(size, len(symbols))
    return bytes(proto.SerializeToString())


def _tensor(type_: str, known: Known) -> bytes | None:
    shape, values, *_ = known
    if values is None or type_ not in _VALUE_FIELDS:
        return None
    if not all(isinstance(value, int | float) and abs(value) < _LARGEST for value in values):
        return None
    proto = message_class("Tensor")(dims=shape, data_type=_CODES[type_], **{_VALUE_FIELDS[type_]: values})
    return bytes(proto.SerializeToString())


def _shape(serialised: bytes, symbols: list[Dim]) -> list[Dim] | None:
    tensor = message_class("Type").FromString(serialised).tensor
    if not tensor.HasField("shape"):
        return None
    return [
        size.dim_value
        if size.HasField("dim_value")
        else symbols[int(size.dim_param)]
        if size.dim_param.isdigit()
        else UNKNOWN
        for size in tensor.shape.dim
    ]
