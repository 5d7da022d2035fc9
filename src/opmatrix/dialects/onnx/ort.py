"""Reads ONNX Runtime's .ort format, a flatbuffer of the graph that it has optimised. No weight is touched."""

from collections.abc import Callable
from functools import cache, partial
from math import prod
from struct import unpack_from
from typing import TYPE_CHECKING

from ...catalog.dialects import ONNX
from ...catalog.signature import Operator
from ...catalog.types import ELEMENTS
from ...graph.model import Buffer, Declaration, Graph, Model, Node, Saved, Tensor
from ...graph.order import MAX_NESTING
from ...messages.errors import OpmatrixError
from ..flatbuffers import DamageError, Flatbuffer, Table
from .strings import as_name, as_text

if TYPE_CHECKING:
    from ...graph.values import Array

ORT_SUFFIX = ".ort"
_ELEMENTS = {element.code: element for element in ELEMENTS}
_STRUCT_CODES = {"float": "f", "int64": "q", "int32": "i", "bool": "?"}  # of those that are read without NumPy
_TENSOR, _SEQUENCE, _MAP = 1, 2, 3  # the kinds of TypeInfo
_SIZE, _SYMBOL = 1, 2  # the kinds of DimensionValue
_MOST_DIMENSIONS = 1024


def read_ort(data: Buffer, path: str, folder: str | None) -> Model:
    reader = _Reader(data, path)
    try:
        return reader.model()._replace(folder=folder)
    except DamageError as error:
        raise OpmatrixError(f"{path}: the .ort model is truncated or corrupt: in {reader.place}, {error}.") from None


@cache
def _operator(domain: str, name: str) -> Operator:
    return Operator(domain or ONNX.default_domain, name)


def _needed(table: Table | None, what: str) -> Table:
    if table is None:
        raise DamageError(f"{what} is missing")
    return table


def _number(text: str, what: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise DamageError(f"{what} is '{text[:20]}', which is no number")
    return int(text)


def _identified(text: str) -> tuple[Operator, int]:
    domain, name, version = ["", "", *text.rsplit(":", 2)][-3:]
    return _operator(domain, name), _number(version, "an operator's version")


def _constraints(resolver: Table | None) -> dict[Operator, dict[int, frozenset[str]]]:
    found: dict[Operator, dict[int, frozenset[str]]] = {}
    for entry in resolver.tables(0) if resolver else ():
        operator, version = _identified(entry.text(0))
        found.setdefault(operator, {})[version] = frozenset(constraint.text(0) for constraint in entry.tables(1))
    return found


def _type(info: Table | None, depth: int = 0) -> Declaration:
    """Return a declaration without its name."""
    kind, part = (info.scalar(1, "B"), info.table(2)) if info else (0, None)
    if depth > MAX_NESTING:
        raise DamageError(f"types nest deeper than the limit of {MAX_NESTING}")
    if part is None or kind not in (_TENSOR, _SEQUENCE, _MAP):
        return Declaration("")
    if kind == _SEQUENCE:
        inner = _type(part.table(0), depth + 1).type
        return Declaration("", inner and f"seq({inner})")
    element = _ELEMENTS.get(part.scalar(0, "i"))
    if kind == _MAP:
        inner = _type(part.table(1), depth + 1).type
        return Declaration("", f"map({element.name},{inner})" if inner and element else None)
    value = Declaration("", f"tensor({element.name})" if element else None)
    if (shape := part.table(1)) is None:
        return value
    dimensions = [_dimension(dimension.table(0)) for dimension in shape.tables(0)]
    sizes = tuple(size for size, _ in dimensions)
    return value._replace(shape=sizes, symbols=tuple(symbol for _, symbol in dimensions) if None in sizes else ())


def _dimension(value: Table | None) -> tuple[int | None, str]:
    kind = value.scalar(0, "b") if value else 0
    if value and kind == _SIZE and (size := value.scalar(1, "q")) >= 0:
        return size, ""
    return None, as_name(value.blob(2)) if value and kind == _SYMBOL else ""


class _Reader:
    def __init__(self, data: Buffer, path: str) -> None:
        self._file = Flatbuffer(data, most_rereading=64)  # each name is stored once, however many nodes read it
        self._path = path
        self._depth = 0
        self._domains = {ONNX.default_domain}
        self._deferred: dict[str, set[Operator]] = {}
        self.place = "its header"
        self._attribute_readers: dict[int, Callable[[Table], object]] = {  # by AttributeType
            1: lambda a: a.scalar(3, "f", 0.0),
            2: lambda a: a.scalar(4, "q"),
            3: lambda a: as_text(a.blob(5)),
            4: lambda a: self._tensor(_needed(a.table(6), "a tensor")),
            5: lambda a: self._graph(_needed(a.table(7), "a subgraph")),
            6: lambda a: a.vector(8, "f"),
            7: lambda a: a.vector(9, "q"),
            8: lambda a: tuple(map(as_text, a.blobs(10))),
            9: lambda a: tuple(map(self._tensor, a.tables(11))),
        }

    def model(self) -> Model:
        root = self._file.table(0)
        version = _number(root.text(0), "the format's version")
        model = _needed(root.table(1), "the model")
        imported = {opset.text(0) or ONNX.default_domain: opset.scalar(1, "q") for opset in model.tables(1)}
        graph = self._graph(_needed(model.table(7), "the graph"))
        self.place = "its list of operators"
        saved = Saved("onnxruntime", ORT_SUFFIX, version, _constraints(root.table(3)), self._deferred)
        # It imports every domain that its writer knew, used or not.
        opsets = {domain: opset for domain, opset in imported.items() if domain in self._domains}
        return Model(self._path, ONNX.name, model.scalar(0, "q"), opsets, graph, {}, saved=saved)

    def _graph(self, table: Table) -> Graph:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise DamageError(f"subgraphs nest deeper than the limit of {MAX_NESTING}")
        self.place = "its initializers"
        constants = {as_name(tensor.blob(0)): self._tensor(tensor) for tensor in table.tables(0)}
        constants |= map(self._sparse, table.tables(7))
        self.place = "its deferred optimisations"
        for entry in noted.tables(0) if (noted := table.table(8)) else ():
            for record in entry.tables(1):
                added = (_identified(as_name(each))[0] for each in record.blobs(3))
                self._deferred.setdefault(entry.text(0), set()).update(added)
        self.place = "its values"
        declared = (_type(value.table(2))._replace(name=as_name(value.blob(0))) for value in table.tables(1))
        values = {value.name: value for value in declared}

        def names(owner: Table, field: int) -> tuple[str, ...]:
            found = tuple(map(as_name, owner.blobs(field)))
            for name in (name for name in found if name not in values):
                raise DamageError(f"the value '{name[:100]}' is not among the graph's")
            return found

        inputs, outputs = ([values[name] for name in names(table, field)] for field in (5, 6))
        nodes = []
        for position, node in enumerate(table.tables(2)):
            self.place = f"node {position:,}"
            operator = _operator(node.text(2), node.text(5))
            self._domains.add(operator.domain)
            attributes = dict(map(self._attribute, node.tables(10)))
            nodes.append(Node(operator, as_name(node.blob(0)), names(node, 8), names(node, 9), attributes))
        self._depth -= 1
        made = [values[name] for node in nodes for name in node.outputs if name]
        return Graph("", nodes, inputs, outputs, constants, made)

    def _attribute(self, table: Table) -> tuple[str, object]:
        name = as_name(table.blob(0))
        if reader := self._attribute_readers.get(table.scalar(2, "i")):
            return name, reader(table)
        raise DamageError(f"the attribute '{name[:100]}' has no type that the format can hold")

    def _tensor(self, table: Table) -> Tensor:
        element, shape = _ELEMENTS.get(table.scalar(3, "i")), table.vector(2, "q")
        if min(shape, default=0) < 0 or len(shape) > _MOST_DIMENSIONS:
            raise DamageError(f"a tensor has the shape {list(shape[:8])}")
        name, load = table.text(0), partial(self._load, table, shape)
        if element is None:
            return Tensor(None, shape, load)
        if table.scalar(6, "q", -1) >= 0:
            raise DamageError(f"the tensor '{name[:100]}' has its data elsewhere, which only training checkpoints do")
        start, length = table.span(5, 4) if element.name == "string" else table.span(4)
        if length != (prod(shape) if element.name == "string" else (prod(shape) * element.bits + 7) // 8):
            raise DamageError(f"the data of the tensor '{name[:100]}' does not fit {element.name}{list(shape)}")
        code = _STRUCT_CODES.get(element.name)
        items = partial(unpack_from, f"<{prod(shape)}{code}", self._file.data, start) if code else None
        return Tensor(f"tensor({element.name})", shape, load, items=items)

    def _load(self, table: Table, shape: tuple[int, ...]) -> "Array":
        from .messages import message_class
        from .tensors import load_tensor

        try:
            data = {"raw_data": self._file.part(*table.span(4)), "string_data": table.blobs(5)}
            proto = message_class("Tensor")(name=table.blob(0), dims=shape, data_type=table.scalar(3, "i"), **data)
        except DamageError as error:
            raise OpmatrixError(f"{self._path}: a tensor cannot be read: {error}.") from None
        return load_tensor(proto, None, b"", self._path, None)

    def _sparse(self, table: Table) -> tuple[str, Tensor]:
        parts = [_needed(table.table(field), "a part of a sparse tensor") for field in (0, 1)]
        (values, indices), shape = map(self._tensor, parts), table.vector(2, "q")

        def load() -> "Array":
            from .tensors import load_sparse

            return load_sparse(values.load(), indices.load(), shape, self._path)

        return as_name(parts[0].blob(0)), Tensor(values.type, shape, load, sparse=True)
