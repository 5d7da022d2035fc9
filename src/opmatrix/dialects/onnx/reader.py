"""From the bytes of an ONNX model to the neutral graph."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from math import prod
from struct import calcsize, unpack
from typing import TYPE_CHECKING, Any

from google.protobuf.message import DecodeError

from ...catalog.signature import DEFAULT_DOMAINS, Operator
from ...catalog.types import ELEMENTS
from ...graph.model import Declaration, External, Function, Graph, Model, Node, Reference, Shape, Tensor
from ...messages.errors import OpmatrixError
from .messages import message_class
from .strings import as_name, as_text
from .text import as_protobuf
from .wire import TOO_DEEP, Buffer, WireError, without_weights

if TYPE_CHECKING:
    from ...graph.values import Array

_ELEMENTS = {element.code: element.name for element in ELEMENTS}
_BITS = {element.code: element.bits for element in ELEMENTS}
_EXTERNAL = 1  # TensorProto.DataLocation
_NO_ATTRIBUTES: dict[str, object] = {}
# The elements of pads, scales and conditions, which are read without NumPy: their field, and their code in `struct`.
_PLAIN = {"float": ("float_data", "f"), "int64": ("int64_data", "q"), "bool": ("int32_data", "?")}
_PLAIN["int32"] = ("int32_data", "i")


def read(buffer: Buffer, path: str, folder: str | None) -> Model:
    buffer = as_protobuf(buffer, path)
    try:
        proto = message_class("Model").FromString(without_weights(buffer, 0, len(buffer)))
    except WireError as error:
        raise OpmatrixError(f"{path}: not an ONNX model: {error}") from None
    except DecodeError as error:
        cause = TOO_DEEP if "depth" in str(error).lower() else f"{error}."
        raise OpmatrixError(f"{path}: not an ONNX model: {cause}") from None
    if not proto.HasField("graph"):
        raise OpmatrixError(f"{path}: not an ONNX model: it has no graph. Is the file cut short?")
    if not proto.HasField("ir_version"):
        raise OpmatrixError(f"{path}: not a valid ONNX model: it has no IR version.")
    if not proto.opset_import and proto.ir_version > 2:  # they come last in the file
        raise OpmatrixError(f"{path}: not an ONNX model: it imports no opset. Is the file cut short?")
    return Reader(buffer, path, folder).model(proto)


@cache
def _operator(domain: bytes, name: bytes) -> Operator:
    return Operator(as_name(domain) or DEFAULT_DOMAINS["onnx"], as_name(name))


def _opsets(proto: Any) -> dict[str, int]:
    return {as_name(opset.domain) or DEFAULT_DOMAINS["onnx"]: opset.version for opset in proto.opset_import}


def _type(proto: Any) -> tuple[str | None, Shape | None]:
    kind = proto.WhichOneof("choice")
    if kind is None:
        return None, None
    part = getattr(proto, kind)
    if kind in ("tensor", "sparse_tensor"):
        element = _ELEMENTS.get(part.elem_type)
        sizes = (d.dim_value if d.HasField("dim_value") and d.dim_value >= 0 else None for d in part.shape.dim)
        return element and f"{kind}({element})", tuple(sizes) if part.HasField("shape") else None
    inner, shape = _type(part.value_type if kind == "map" else part.elem_type)
    if kind == "map":
        key = _ELEMENTS.get(part.key_type)
        return inner and key and f"map({key},{inner})", None
    return inner and f"{kind}({inner})", shape if kind == "optional" else None


def _declarations(protos: Iterable[Any]) -> list[Declaration]:
    described: dict[bytes, tuple[str | None, Shape | None, tuple[str, ...]]] = {}  # most types come again and again
    declarations = []
    for proto in protos:
        key = proto.type.SerializeToString()
        if key not in described:
            type_, shape = _type(proto.type)
            dimensions = proto.type.tensor.shape.dim if shape and None in shape else ()
            described[key] = type_, shape, tuple([as_name(size.dim_param) for size in dimensions])
        type_, shape, symbols = described[key]
        lacks_element = type_ is None and proto.type.HasField("tensor") and not proto.type.tensor.elem_type
        declarations.append(
            Declaration(as_name(proto.name), type_, shape, symbols=symbols, lacks_element=lacks_element)
        )
    return declarations


def _external(proto: Any) -> tuple[External, ...]:
    if proto.data_location != _EXTERNAL:
        return ()
    entries = tuple((as_name(pair.key), as_name(pair.value)) for pair in proto.external_data)
    file = {pair.key: pair.value for pair in proto.external_data}.get(b"location", b"")
    size = (prod(proto.dims) * _BITS.get(proto.data_type, 0) + 7) // 8
    return (External(os.fsdecode(file), size, entries),)


class Reader:
    def __init__(self, buffer: Buffer, path: str, folder: str | None) -> None:
        self._buffer = buffer
        self._path = path
        self._folder = folder
        self._attribute_readers: dict[int, Callable[[Any], object]] = {  # by AttributeProto.AttributeType
            1: lambda a: a.f,
            2: lambda a: a.i,
            3: lambda a: as_text(a.s),
            4: lambda a: self.tensor(a.t),
            5: lambda a: self.graph(a.g),
            6: lambda a: tuple(a.floats[:]),
            7: lambda a: tuple(a.ints[:]),
            8: lambda a: tuple(map(as_text, a.strings)),
            9: lambda a: tuple(map(self.tensor, a.tensors)),
            10: lambda a: tuple(map(self.graph, a.graphs)),
            11: lambda a: self.sparse(a.sparse_tensor),
            12: lambda a: tuple(map(self.sparse, a.sparse_tensors)),
            13: lambda a: Declaration("", *_type(a.tp)),
            14: lambda a: tuple(Declaration("", *_type(proto)) for proto in a.type_protos),
        }

    def model(self, proto: Any) -> Model:
        functions = {(_operator(f.domain, f.name), as_name(f.overload)): self.function(f) for f in proto.functions}
        graph = self.graph(proto.graph)
        return Model(self._path, "onnx", proto.ir_version, _opsets(proto), graph, functions, self._folder)

    def graph(self, proto: Any) -> Graph:
        constants = {as_name(tensor.name): self.tensor(tensor) for tensor in proto.initializer}
        constants |= {as_name(sparse.values.name): self.sparse(sparse) for sparse in proto.sparse_initializer}
        inputs, outputs, declared = map(_declarations, (proto.input, proto.output, proto.value_info))
        return Graph(as_name(proto.name), self.nodes(proto.node), inputs, outputs, constants, declared)

    def function(self, proto: Any) -> Function:
        inputs, outputs = ([Declaration(as_name(name)) for name in names] for names in (proto.input, proto.output))
        body = Graph(as_name(proto.name), self.nodes(proto.node), inputs, outputs, {})
        return Function(body, self.attributes(proto.attribute_proto), _opsets(proto))

    def nodes(self, protos: Iterable[Any]) -> list[Node]:
        return [
            Node(
                _operator(proto.domain, proto.op_type),
                as_name(proto.name),
                tuple(map(as_name, proto.input[:])),
                tuple(map(as_name, proto.output[:])),
                self.attributes(attributes) if (attributes := proto.attribute) else _NO_ATTRIBUTES,
                as_name(proto.overload),
            )
            for proto in protos
        ]

    def attributes(self, protos: Iterable[Any]) -> dict[str, object]:
        values: dict[str, object] = {}
        for proto in protos:
            name = as_name(proto.name)
            if proto.ref_attr_name:
                values[name] = Reference(as_name(proto.ref_attr_name))
            elif reader := self._attribute_readers.get(proto.type):
                values[name] = reader(proto)
            else:
                raise OpmatrixError(f"{self._path}: not a valid ONNX model: the attribute '{name}' has no type.")
        return values

    def tensor(self, proto: Any) -> Tensor:
        element = _ELEMENTS.get(proto.data_type)
        external = _external(proto)
        items = partial(self._items, proto) if element in _PLAIN and not external else None
        load = partial(self._load, proto)
        return Tensor(element and f"tensor({element})", tuple(proto.dims[:]), load, external, items=items)

    def _items(self, proto: Any) -> Sequence[object]:
        field, code = _PLAIN[_ELEMENTS[proto.data_type]]
        count, raw = prod(proto.dims), proto.raw_data
        if raw and len(raw) == count * calcsize(code):
            return unpack(f"<{count}{code}", raw)
        values: Sequence[object] = getattr(proto, field)
        return values if len(values) == count else self._load(proto).ravel().tolist()

    def sparse(self, proto: Any) -> Tensor:
        shape = tuple(proto.dims)

        def load() -> "Array":
            from .tensors import load_sparse

            return load_sparse(self._load(proto.values), self._load(proto.indices), shape, self._path)

        values = self.tensor(proto.values)
        return Tensor(values.type, shape, load, values.external + _external(proto.indices), sparse=True)

    def _load(self, proto: Any) -> "Array":
        from .tensors import load_tensor  # NumPy is only imported if a value is wanted

        return load_tensor(proto, next(iter(_external(proto)), None), self._buffer, self._path, self._folder)
