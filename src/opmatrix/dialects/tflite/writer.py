"""Writes small TFLite models, with the schema classes that ship in ai-edge-litert.

x, y = TensorSpec("float32", (2, 3)), TensorSpec("float32", (2, 3))
add = NodeSpec("ADD", [x, constant(np.float32([1, 2, 3]))], [y], {"fused_activation_function": "RELU"})
write_model(GraphSpec([add], [x], [y]))
"""

import re
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...graph.values import Array
from ...messages.errors import OpmatrixError
from .schema import WITH_STRUCTS

INSTALL_HINT = "Install it with: pip install ai-edge-litert"
PACKED_BITS = {"INT4": 4, "UINT4": 4, "INT2": 2}

_TYPE_NAMES = {"FLOAT": "FLOAT32", "DOUBLE": "FLOAT64", "FLOAT8E4M3FN": "FLOAT8_E4M3FN", "FLOAT8E5M2": "FLOAT8_E5M2"}
# The options of every other operator are named after it.
_OPTION_TABLES = {
    r"\w+_POOL_2D": "Pool2D",
    r"MEAN|SUM|REDUCE_(PROD|MAX|MIN|ANY|ALL)": "Reducer",
    "MAXIMUM|MINIMUM": "MaximumMinimum",
    "DEPTHWISE_CONV_2D": "DepthwiseConv2D",
    "L2_NORMALIZATION": "L2Norm",
    "UNIDIRECTIONAL_SEQUENCE_RNN": "SequenceRNN",
    "CONV_3D_TRANSPOSE": "Conv3D",
    r"RANDOM_\w+|MULTINOMIAL": "Random",
}
_ENUMERATIONS = {"padding": "Padding", "fused_activation_function": "ActivationFunctionType"}
_ENUMERATIONS |= {"type": "LSHProjectionType", "weights_format": "FullyConnectedOptionsWeightsFormat"}
_ENUMERATIONS |= {"kernel_type": "LSTMKernelType", "combiner": "CombinerType", "mode": "MirrorPadMode"}
_ENUMERATIONS |= {"algorithm": "RngAlgorithm", "reduce_function": "ReduceWindowFunction"}
_ENUMERATIONS |= {"composite_attributes_format": "CustomOptionsFormat"}


@dataclass(eq=False)
class TensorSpec:
    """A value in a graph. Nodes are connected by sharing the object."""

    type: str  # such as float32, qint8 or resource
    shape: Sequence[int] = ()
    scale: float | Sequence[float] | None = None  # one for each channel along `axis`, or one for all
    zero_point: int | Sequence[int] = 0
    axis: int = 0
    data: Array | None = None  # makes it a constant
    name: str = ""  # by default t0, t1 and so on, by its index
    variable: bool = False  # the state of a recurrent node
    fields: Mapping[str, object] = field(default_factory=dict)  # any others of the schema's TensorT, as it names them


@dataclass(eq=False)
class NodeSpec:
    op: str  # a builtin's name, or else a custom operator's
    inputs: Sequence[TensorSpec | None]
    outputs: Sequence[TensorSpec]
    options: Mapping[str, object] = field(default_factory=dict)  # enumerations by name, subgraphs as a GraphSpec
    version: int = 1
    intermediates: Sequence[TensorSpec] = ()


@dataclass(eq=False)
class GraphSpec:
    nodes: Sequence[NodeSpec]
    inputs: Sequence[TensorSpec]
    outputs: Sequence[TensorSpec]
    name: str = ""
    first: Sequence[TensorSpec] = ()  # tensors that take the lowest indexes; the rest follow in order of use


def constant(data: ArrayLike, type_: str | None = None, **others: Any) -> TensorSpec:
    array = np.asarray(data)
    return TensorSpec(
        type_ or ("string" if array.dtype.kind in "OUS" else array.dtype.name), array.shape, data=array, **others
    )


def write_model(graph: GraphSpec, opcodes: Sequence[tuple[str | int, int]] = ()) -> bytes:
    """Return the file's content. `opcodes` are operators, by name or number, with versions to list without a node."""
    model = _Model()
    for op, version in opcodes:
        model.opcode(op, version)
    model.subgraph(graph)
    return model.serialised()


def raw_bytes(type_: str, array: Array) -> bytes:
    """Return values as a buffer holds them. The array has the type's dtype, or any integer one if that is packed."""
    stored = _schema_type(type_)
    if stored == "STRING":
        texts = [item if isinstance(item, bytes) else str(item).encode() for item in array.ravel().tolist()]
        offsets = accumulate(map(len, texts), initial=4 * (len(texts) + 2))
        return struct.pack(f"<{len(texts) + 2}i", len(texts), *offsets) + b"".join(texts)
    if bits := PACKED_BITS.get(stored):
        planes = array.astype(np.int8).reshape(-1, 1) >> np.arange(bits) & 1
        return np.packbits(planes.astype(np.uint8), bitorder="little").tobytes()
    return array.tobytes()


def _schema_type(type_: str) -> str:
    """Return the schema's name: INT8 for int8, qint8 and tensor(qint8)."""
    name = type_.rpartition("(")[2].rstrip(")").upper().removeprefix("Q")
    return _TYPE_NAMES.get(name, name)


@cache
def schema() -> Any:
    try:
        from ai_edge_litert import schema_py_generated
    except ImportError:
        raise OpmatrixError(f"ai-edge-litert is not installed. {INSTALL_HINT}") from None
    return schema_py_generated


class _Model:
    def __init__(self) -> None:
        self._model = schema().ModelT(version=3, operatorCodes=[], subgraphs=[], buffers=[schema().BufferT()])
        self._opcodes: dict[tuple[str | int, int], int] = {}
        self._subgraphs: dict[GraphSpec, int] = {}

    def serialised(self) -> bytes:
        import flatbuffers

        builder = flatbuffers.Builder()
        for buffer in self._model.buffers:
            if buffer.data is not None:
                buffer.Pack = _aligned(buffer.Pack, len(buffer.data))
        builder.Finish(self._model.Pack(builder), file_identifier=b"TFL3")
        return bytes(builder.Output())

    def opcode(self, op: str | int, version: int) -> int:
        if (op, version) not in self._opcodes:
            builtins = schema().BuiltinOperator
            code = op if isinstance(op, int) else getattr(builtins, op, builtins.CUSTOM)
            old_code = min(code, builtins.PLACEHOLDER_FOR_GREATER_OP_CODES)
            self._opcodes[op, version] = len(self._opcodes)
            custom = str(op) if code == builtins.CUSTOM else None
            self._model.operatorCodes.append(schema().OperatorCodeT(old_code, custom, version, code))
        return self._opcodes[op, version]

    def subgraph(self, graph: GraphSpec) -> int:
        if graph in self._subgraphs:
            return self._subgraphs[graph]
        self._subgraphs[graph] = len(self._subgraphs)
        written = schema().SubGraphT(name=graph.name or None)
        self._model.subgraphs.append(written)
        indexes: dict[TensorSpec, int] = {}

        def numbered(tensors: Sequence[TensorSpec | None]) -> list[int]:
            return [-1 if tensor is None else indexes.setdefault(tensor, len(indexes)) for tensor in tensors]

        numbered(graph.first)
        written.inputs, written.operators = numbered(graph.inputs), []
        for node in graph.nodes:
            operator = schema().OperatorT(self.opcode(node.op, node.version), numbered(node.inputs))
            operator.outputs, operator.intermediates = numbered(node.outputs), numbered(node.intermediates) or None
            self._set_options(operator, node)
            written.operators.append(operator)
        written.outputs = numbered(graph.outputs)
        written.tensors = [self._tensor(tensor, index) for tensor, index in indexes.items()]
        return self._subgraphs[graph]

    def _tensor(self, tensor: TensorSpec, index: int) -> Any:
        code = getattr(schema().TensorType, _schema_type(tensor.type))
        written = schema().TensorT(list(tensor.shape), code, name=tensor.name or f"t{index}", hasRank=True)
        written.isVariable = tensor.variable
        if tensor.scale is not None:
            scale = np.atleast_1d(np.asarray(tensor.scale, np.float32))
            zero_point = np.broadcast_to(np.asarray(tensor.zero_point, np.int64), scale.shape)
            written.quantization = schema().QuantizationParametersT(
                scale=scale, zeroPoint=zero_point, quantizedDimension=tensor.axis
            )
        if tensor.data is not None:
            written.buffer = len(self._model.buffers)
            self._model.buffers.append(schema().BufferT(np.frombuffer(raw_bytes(tensor.type, tensor.data), np.uint8)))
        vars(written).update(tensor.fields)
        return written

    def _set_options(self, operator: Any, node: NodeSpec) -> None:
        if node.op in WITH_STRUCTS:
            numbers = {**node.options, "padding": {"SAME": 1, "VALID": 2}.get(str(node.options.get("padding")), 0)}
            fields = [numbers.get(name, 0) for name in WITH_STRUCTS[node.op]]
            operator.customOptions = list(struct.pack(f"<{len(fields)}i", *fields))
            return
        if not hasattr(schema().BuiltinOperator, node.op):
            from flatbuffers import flexbuffers

            operator.customOptions = list(flexbuffers.Dumps(dict(node.options))) if node.options else None
            return
        union, name = _option_table(node.op)
        table = getattr(schema(), f"{name}T")() if name else None
        for option, value in node.options.items():
            member = re.sub("_(.)", lambda match: match[1].upper(), option)
            if not hasattr(table, member):
                raise ValueError(f"{node.op} has no option {option}")
            setattr(table, member, self._option(option, value))
        if name:
            setattr(operator, f"builtinOptions{union}", table)
            setattr(operator, f"builtinOptions{union}Type", getattr(getattr(schema(), f"BuiltinOptions{union}"), name))

    def _option(self, name: str, value: object) -> object:
        if isinstance(value, GraphSpec):
            return self.subgraph(value)
        if isinstance(value, list | tuple):
            return [self._option(name, item) for item in value]
        if isinstance(value, str) and name in _ENUMERATIONS:
            return getattr(getattr(schema(), _ENUMERATIONS[name]), value)
        if isinstance(value, str) and name.endswith("type"):
            return getattr(schema().TensorType, _schema_type(value))
        return value


def _aligned(pack: Any, size: int) -> Any:
    """Kernels read constants in place, and the generated code ignores the schema's alignment."""

    def packed(builder: Any) -> Any:
        builder.Prep(16, size)
        return pack(builder)

    return packed


@cache
def _option_table(op: str) -> tuple[str, str | None]:
    """Return which of the schema's two unions holds an operator's options, and their table."""
    stem = next((name for pattern, name in _OPTION_TABLES.items() if re.fullmatch(pattern, op)), op.replace("_", ""))
    for union in ("", "2"):
        for name in vars(getattr(schema(), f"BuiltinOptions{union}")):
            if name.lower() == f"{stem.lower()}options":
                return union, name
    return "", None
