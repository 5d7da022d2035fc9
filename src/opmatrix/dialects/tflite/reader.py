"""Reads a TFLite flatbuffer into the neutral graph. No weight is touched, and NumPy is not imported."""

from collections.abc import Sequence, Sized
from functools import cache, partial
from math import prod
from struct import unpack_from
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ...catalog.signature import Operator
from ...catalog.types import ELEMENT_NAMES, EVERY_ELEMENT, QUANTIZED
from ...graph.model import Buffer, Declaration, External, Graph, Model, Node, Quantization, Tensor
from ...graph.order import MAX_NESTING, most_inlined
from ...messages.errors import OpmatrixError
from ..flatbuffers import DamageError, Flatbuffer, Table
from .flexbuffers import read_flexbuffer_map
from .operators import TFLITE
from .schema import BUILTINS, ENUMS, OPTIONS, WITH_FLEXBUFFERS, WITH_STRUCTS, Option, Options

if TYPE_CHECKING:
    from ...graph.values import Array

T = TypeVar("T")

SCHEMA_VERSION = 3
_ELEMENTS = [EVERY_ELEMENT[ELEMENT_NAMES[name.lower()]] for name in ENUMS["TensorType"][1].split()]
_STRUCT_CODES = dict(
    zip(("float", "double", "float16", "int8", "int16", "int32", "int64", "uint8", "bool"), "fdebhiqB?", strict=True)
)
_BY_BLOCK = (2, 3)  # the kinds of QuantizationDetails that keep their scales in tensors
_MOST_DIMENSIONS = 1024


class _Bytes(NamedTuple):
    start: int
    length: int
    file: str | None = None  # if not the model's own

    @property
    def external(self) -> tuple[External, ...]:
        return () if self.file is None else (External(self.file, self.length, (("offset", str(self.start)),)),)


def read(data: Buffer, path: str, folder: str | None) -> Model:
    if data[4:8] != b"TFL3":
        raise OpmatrixError(f"{path}: this is not a TFLite model: bytes 4 to 7 are not 'TFL3'.")
    reader = _Reader(data, path, folder)
    try:
        return reader.model()
    except DamageError as error:
        raise OpmatrixError(f"{path}: the TFLite model is truncated or corrupt: in {reader.place}, {error}.") from None


def _pick(items: Sequence[T], index: int, what: str) -> T:
    if not 0 <= index < len(items):
        raise DamageError(f"there is no {what} {index:,}: the last is {len(items) - 1:,}")
    return items[index]


def _weight(operators: Sized, tensors: Sized) -> int:
    """Return what a subgraph counts for against the limit on nodes."""
    return len(operators) + len(tensors) // 4 + 1


@cache
def _enum_name(enum: str, number: int) -> str:
    names = ENUMS[enum][1].split()
    return names[number] if 0 <= number < len(names) else str(number)


class _Reader:
    def __init__(self, data: Buffer, path: str, folder: str | None) -> None:
        self._file = Flatbuffer(data)
        self._path = path
        self._folder = folder
        self._graphs: dict[int, Graph] = {}
        self._extents: dict[int, tuple[int, int]] = {}  # a graph's levels of nesting and nodes, with those it calls
        self._open: list[int] = []
        self.place = "its header"

    def model(self) -> Model:
        root = self._file.table(0)
        if (version := root.scalar(0, "I")) != SCHEMA_VERSION:
            raise DamageError(f"the schema version is {version}, and LiteRT reads only {SCHEMA_VERSION}")
        self.place = "its operator codes"
        self._codes = [_operator_code(table) for table in root.tables(1)]
        self.place = "its buffers"
        self._buffers = [self._buffer(table) for table in root.tables(4)]
        files = [group.text(0) for group in root.tables(8)]
        self._external = {
            table.scalar(0, "I"): _Bytes(
                table.scalar(2, "Q"), table.scalar(3, "Q"), _pick(files, table.scalar(1, "I"), "group of buffers")
            )
            for table in root.tables(9)
        }
        self.place = "its subgraphs"
        self._subgraphs = root.tables(2)
        if not self._subgraphs:
            raise DamageError("there is none")
        self._called: set[int] = set()
        graphs = [self._graph(index) for index in range(len(self._subgraphs))]
        entries = [index for index in range(len(graphs)) if index == 0 or index not in self._called]
        limit = most_inlined(sum(_weight(graph.nodes, graph.declared) for graph in graphs))
        if sum(self._extents[index][1] for index in entries) > limit:
            raise OpmatrixError(f"{self._path}: its subgraphs expand to over the limit of {limit:,} nodes.")
        self.place = "its signatures"
        signatures = root.tables(7)
        offered: dict[str, Graph] = {}
        for signature in signatures:
            if (index := signature.scalar(4, "I")) < len(graphs):
                named = _with_signature(graphs[index], signature)
                offered.setdefault(signature.text(2), named)
                if not graphs[index].is_offered:  # the first signature of a graph names its values
                    graphs[index] = named
        others = {f"subgraph {index}": graphs[index] for index in entries[1:]}
        used = {(node.operator, node.version) for graph in graphs for node in graph.nodes}
        unused = [code for code in dict.fromkeys(self._codes) if code not in used]
        is_keyless = any(signature.span(2) == (0, 0) for signature in signatures)
        model = Model(self._path, TFLITE.name, version, {}, graphs[0], {}, self._folder, others, unused, is_keyless)
        return model._replace(signatures=offered)

    def _buffer(self, table: Table) -> _Bytes:
        start = table.scalar(1, "Q")
        if start <= 1:
            return _Bytes(*table.span(0))
        self._file.check(start, length := table.scalar(2, "Q"), "a buffer stored after the flatbuffer")
        return _Bytes(start, length)

    def _graph(self, index: int) -> Graph:
        if index not in self._graphs:
            table = _pick(self._subgraphs, index, "subgraph")
            if index in self._open:
                raise OpmatrixError(f"{self._path}: subgraph {index} calls itself, and recursion is not followed.")
            self._open.append(index)
            self._check_depth(len(self._open))
            self._graphs[index] = self._read_graph(index, table)
            self._open.pop()
        return self._graphs[index]

    def _check_depth(self, depth: int) -> None:
        if depth > MAX_NESTING:
            raise OpmatrixError(f"{self._path}: subgraphs nest deeper than the limit of {MAX_NESTING}.")

    def _call(self, index: int) -> Graph:
        place, graph = self.place, self._graph(index)
        self.place = place
        self._called.add(index)
        (depth, size), (below, added) = self._extents[self._open[-1]], self._extents[index]
        self._check_depth(below + 1)
        self._extents[self._open[-1]] = max(depth, below + 1), size + added
        return graph

    def _read_graph(self, index: int, table: Table) -> Graph:
        self.place = here = f"subgraph {index}"
        tensors, operators = table.tables(0), table.tables(3)
        self._extents[index] = 1, _weight(operators, tensors)
        names = _unique_names([tensor.text(3) for tensor in tensors])
        values, constants = [], {}
        for number, tensor in enumerate(tensors):
            self.place = f"tensor {number} of {here}"
            values.append(value := _declaration(tensor, names[number], names))
            if constant := self._constant(tensor, value):
                constants[value.name] = constant
        nodes = []
        for number, operator in enumerate(operators):
            self.place = f"operator {number} of {here}"
            nodes.append(self._node(operator, names))
        self.place = f"the inputs and outputs of {here}"
        inputs, outputs = ([_pick(values, n, "tensor") for n in table.vector(side, "i") if n != -1] for side in (1, 2))
        written = {name for node in nodes for name in node.outputs} | {value.name for value in inputs}
        constants = {name: tensor for name, tensor in constants.items() if 0 not in tensor.shape or name not in written}
        return Graph(table.text(4), nodes, inputs, outputs, constants, values, closed=True)

    def _constant(self, tensor: Table, value: Declaration) -> Tensor | None:
        number, external = tensor.scalar(2, "I"), tensor.scalar(10, "I")
        if external and external not in self._external:
            raise DamageError(f"there is no external buffer {external:,}")
        own = _pick(self._buffers, number, "buffer") if number else _Bytes(0, 0)
        stored = self._external[external] if external else own
        shape = value.default_shape or ()
        if value.variable or (not stored.length and 0 not in shape):  # an empty constant needs no buffer
            return None
        code, sparsity = tensor.scalar(1, "b"), tensor.table(6)
        element = _ELEMENTS[code] if value.type else None
        if element and sparsity is None and stored.length * 8 < prod(shape) * element.bits:
            raise DamageError(f"a buffer of {stored.length:,} bytes is too small for {element.name}{list(shape)}")
        items = None
        if element and element.name in _STRUCT_CODES and sparsity is None and stored.file is None:
            items = partial(unpack_from, f"<{prod(shape)}{_STRUCT_CODES[element.name]}", self._file.data, stored.start)
        load = partial(self._load, value, stored, sparsity)
        return Tensor(value.type, shape, load, stored.external, sparsity is not None, items)

    def _load(self, value: Declaration, stored: _Bytes, sparsity: Table | None) -> "Array":
        from ..stored_values import external_bytes
        from .tensors import load_tensor

        place = f"{self._path}: the tensor '{value.name}'"
        if value.type is None:
            raise OpmatrixError(f"{place} has a type that this opmatrix does not know.")
        try:
            if stored.file is None:
                data = self._file.part(stored.start, stored.length)
            else:
                data = external_bytes(stored.external[0], self._path, self._folder).tobytes()
            return load_tensor(data, value.type, value.default_shape or (), sparsity)
        except (ValueError, IndexError, MemoryError, OverflowError, OSError, DamageError) as error:
            raise OpmatrixError(f"{place} cannot be read: {error}") from None

    def _node(self, table: Table, names: Sequence[str]) -> Node:
        operator, version = _pick(self._codes, table.scalar(0, "I"), "operator code")
        inputs, outputs, intermediates = (
            tuple("" if n == -1 else _pick(names, n, "tensor") for n in table.vector(field, "i")) for field in (1, 2, 8)
        )
        if operator.domain == TFLITE.default_domain:
            attributes = self._options(table, OPTIONS[operator.name]) if operator.name in OPTIONS else {}
        elif operator.name in WITH_STRUCTS:
            attributes = _struct_options(self._custom_options(table), WITH_STRUCTS[operator.name])
        else:
            attributes = read_flexbuffer_map(self._custom_options(table)) if operator.name in WITH_FLEXBUFFERS else {}
        return Node(operator, "", inputs, outputs, attributes, "", version, intermediates)

    def _custom_options(self, table: Table) -> bytes:
        start, length = table.scalar(9, "Q"), table.scalar(10, "Q")
        if start <= 1:
            return table.blob(5)
        self._file.check(start, length, "a block of options")
        self._file.spend(length)
        return self._file.part(start, length)

    def _options(self, operator: Table, options: Options) -> dict[str, object]:
        """Return every field. As in LiteRT, all are zero if the operator has no table of the right kind."""
        slot = options.code_slot
        table = operator.table(slot + 1) if operator.scalar(slot, "B") == options.code else None
        if table is None:
            empty = self._file.empty_table()
            return {option.name: self._option(empty, option._replace(default=0)) for option in options.fields}
        return {option.name: self._option(table, option) for option in options.fields}

    def _option(self, table: Table, option: Option) -> object:
        slot, _, kind, default = option
        if len(kind) == 1:
            number = table.scalar(slot, kind, default)
            return float(number) if kind == "f" else int(number)
        if kind in ENUMS:
            return _enum_name(kind, table.scalar(slot, ENUMS[kind][0], default))
        if kind == "graph":
            return self._call(table.scalar(slot, "i"))
        if kind == "graphs":
            return tuple(map(self._call, table.vector(slot, "i")))
        return table.text(slot) if kind == "text" else table.vector(slot, kind[1])


def _struct_options(data: bytes, fields: Sequence[str]) -> dict[str, object]:
    """As in LiteRT, what the data is too short for is 0."""
    padding, *numbers = unpack_from(f"<{len(fields)}i", data[: 4 * len(fields)].ljust(4 * len(fields), b"\0"))
    return dict(zip(fields, [{1: "SAME", 2: "VALID"}.get(padding, "UNKNOWN"), *numbers], strict=True))


def _with_signature(graph: Graph, signature: Table) -> Graph:
    """A name that a tensor has itself keeps that meaning."""
    names = dict(enumerate(value.name for value in graph.declared))
    taken = set(names.values())
    sides = ({entry.text(0): entry.scalar(1, "I") for entry in signature.tables(field)} for field in (0, 1))
    inputs, outputs = ({key: names[n] for key, n in side.items() if n in names and key not in taken} for side in sides)
    return graph._replace(input_aliases=inputs, output_aliases=outputs, is_offered=True)


def _operator_code(table: Table) -> tuple[Operator, int]:
    code = max(table.scalar(0, "b"), table.scalar(3, "i"))  # older files fill only the first, which ends at 127
    version = table.scalar(2, "i", 1)
    if code < 0 or version < 1:
        raise DamageError(f"one has the number {code} and the version {version}")
    name = BUILTINS[code] if code < len(BUILTINS) else f"BUILTIN_{code}"
    if name == "CUSTOM":
        return Operator(TFLITE.custom_domain or "", table.text(1)), version
    return Operator(TFLITE.default_domain, name), version


def _unique_names(given: Sequence[str]) -> list[str]:
    """A tensor is known by its index, so its name may be missing or repeated. Then it becomes ``name#index``."""
    taken: set[str] = {""}
    names = []
    for index, name in enumerate(given):
        while name in taken:
            name = f"{name}#{index}"
        taken.add(name)
        names.append(name)
    return names


def _declaration(tensor: Table, name: str, names: Sequence[str]) -> Declaration:
    shape, signature, code = tensor.vector(0, "i"), tensor.vector(7, "i"), tensor.scalar(1, "b")
    if len(shape) > _MOST_DIMENSIONS:
        raise DamageError(f"a shape has {len(shape):,} dimensions")
    if len(signature) != len(shape):
        signature = shape
    quantization = _quantization(tensor.table(4), names)
    element = _ELEMENTS[code].name if 0 <= code < len(_ELEMENTS) else None
    if element and quantization and (quantization.scale_value or any(quantization.scales)):
        element = QUANTIZED.get(element, element)
    dynamic: tuple[Any, ...] = shape
    if -1 in signature or min(shape, default=0) < 0:
        dynamic = tuple(None if min(pair) < 0 else pair[0] for pair in zip(shape, signature, strict=True))
        shape = tuple(1 if size < 0 else size for size in shape)
    is_variable = tensor.scalar(5, "?", False)
    return Declaration(name, element and f"tensor({element})", dynamic, shape, quantization, is_variable)


def _quantization(table: Table | None, names: Sequence[str]) -> Quantization | None:
    if table is None:
        return None
    kind, axis = table.scalar(4, "B"), table.scalar(6, "i")
    if kind in _BY_BLOCK and (details := table.table(5)):
        scales, zero_points, block = (details.scalar(field, "i") for field in range(3))
        offsets = _pick(names, zero_points, "tensor") if zero_points >= 0 else ""
        return Quantization((), (), axis, block, _pick(names, scales, "tensor"), offsets, details.vector(3, "i"))
    scales = table.vector(2, "f")
    return Quantization(scales, table.vector(3, "q"), axis) if scales else None
