"""What some nodes need beside their operands: subgraphs, neighbours and sparse layouts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from .....catalog.types import stored_type
from .....graph.values import Array, dtype_of
from .....trials.case import NotTriedError
from .....trials.forms import CaseContext, literal
from ...writer import GraphSpec, NodeSpec, TensorSpec, constant, schema
from ..forms import USUAL, QuantisedValue, is_quantised

Subgraph = Callable[[CaseContext], GraphSpec]
VALUE = (2, 3)


def _value(type_: str, shape: Sequence[int]) -> TensorSpec:
    return TensorSpec(type_, shape, *(USUAL(QuantisedValue(type_, shape, ())) if is_quantised(type_) else ()))


def combining(op: str) -> Subgraph:
    def graph(context: CaseContext) -> GraphSpec:
        first, second, result = (_value(context.type_of("T"), ()) for _ in range(3))
        return GraphSpec([NodeSpec(op, [first, second], [result])], [first, second], [result])

    return graph


def choosing(position: int) -> Subgraph:
    """Return one of two values. With no node in it, only the caller's kernel is put to the test."""

    def graph(context: CaseContext) -> GraphSpec:
        inputs = [_value(context.type_of("V"), VALUE) for _ in range(2)]
        return GraphSpec([], inputs, [inputs[position]])

    return graph


def _loop_inputs(context: CaseContext) -> list[TensorSpec]:
    return [TensorSpec("int32", [1]), _value(context.type_of("V"), VALUE)]


def below_three(context: CaseContext) -> GraphSpec:
    inputs, holds = _loop_inputs(context), TensorSpec("bool", [1])
    return GraphSpec([NodeSpec("LESS", [inputs[0], constant(np.array([3], np.int32))], [holds])], inputs, [holds])


def counting(context: CaseContext) -> GraphSpec:
    inputs, count = _loop_inputs(context), TensorSpec("int32", [1])
    return GraphSpec(
        [NodeSpec("ADD", [inputs[0], constant(np.array([1], np.int32))], [count])], inputs, [count, inputs[1]]
    )


def _named_variable(handle: TensorSpec) -> NodeSpec:
    return NodeSpec("VAR_HANDLE", [], [handle], {"container": "", "shared_name": "v"})


def _assignment(value: TensorSpec, handle: TensorSpec) -> list[NodeSpec]:
    return [_named_variable(handle), NodeSpec("ASSIGN_VARIABLE", [handle, value], [])]


def written_and_read(node: NodeSpec) -> GraphSpec:
    """For ASSIGN_VARIABLE and VAR_HANDLE."""
    if node.op == "VAR_HANDLE":
        handle, value = node.outputs[0], constant(np.array([1, 2], np.float32))
        nodes = [node, _assignment(value, handle)[1]]
    else:
        handle, value = filter(None, node.inputs)
        nodes = [_named_variable(handle), node]
    result = replace(value, data=None, name="")
    return GraphSpec([*nodes, NodeSpec("READ_VARIABLE", [handle], [result])], [], [result])


def after_assignment(node: NodeSpec) -> GraphSpec:
    (handle,), (result,) = filter(None, node.inputs), node.outputs
    value = replace(result, shape=[4], data=literal([1, 0, 1, 1], dtype_of(stored_type(result.type))))
    return GraphSpec([*_assignment(value, handle), node], [], [result])


def initialising(context: CaseContext) -> GraphSpec:
    return GraphSpec(_assignment(constant(np.array([1, 2], np.float32)), TensorSpec("resource")), [], [])


def before_reading(node: NodeSpec) -> GraphSpec:
    handle, result = TensorSpec("resource"), TensorSpec("float", [2])
    return GraphSpec([node, _named_variable(handle), NodeSpec("READ_VARIABLE", [handle], [result])], [], [result])


def in_a_table(node: NodeSpec) -> GraphSpec:
    """Make a table, fill it and look in it, with the node for one of these steps."""
    handle, *given = filter(None, node.inputs or node.outputs)
    keys, values = given or (constant(np.array([4, 7], np.int64)), constant(["a", "b"]))
    found = TensorSpec("int64", [1]) if node.op != "HASHTABLE_FIND" else node.outputs[0]
    if node.op == "HASHTABLE_FIND":
        keys, values = (replace(tensor, shape=[1], name="", data=_first(tensor)) for tensor in (keys, values))
    steps = [
        NodeSpec("HASHTABLE", [], [handle], {"table_id": 1, "key_dtype": keys.type, "value_dtype": values.type}),
        NodeSpec("HASHTABLE_IMPORT", [handle, keys, values], []),
        NodeSpec("HASHTABLE_FIND" if node.op == "HASHTABLE_FIND" else "HASHTABLE_SIZE", [handle], [found]),
    ]
    steps = [node if step.op == node.op else step for step in steps]
    return GraphSpec(steps, [], steps[-1].outputs)


def _first(tensor: TensorSpec) -> Array:
    if tensor.data is None:
        raise NotTriedError("the table is filled from the node's own constants")
    return tensor.data.ravel()[:1]


def before_a_reader(node: NodeSpec) -> GraphSpec:
    """A delegate unpacks a constant only for a node that reads it."""
    nodes, (value,) = [node], node.outputs
    if value.type != "tensor(float)":
        nodes.append(NodeSpec("DEQUANTIZE", [value], [value := TensorSpec("float", value.shape)]))
    result = TensorSpec("float", value.shape)
    return GraphSpec([*nodes, NodeSpec("NEG", [value], [result])], [], [result])


def compressed_rows() -> Mapping[str, object]:
    """Lay four stored values out as a sparse matrix of three rows."""

    def vector(*values: int) -> tuple[int, object]:
        return schema().SparseIndexVector.Int32Vector, schema().Int32VectorT(list(values))

    kinds = schema().DimensionType
    rows = schema().DimensionMetadataT(kinds.DENSE, 3)
    columns = schema().DimensionMetadataT(kinds.SPARSE_CSR, 0, *vector(0, 2, 2, 4), *vector(0, 3, 1, 2))
    return {"shape": [3, 4], "sparsity": schema().SparsityParametersT([0, 1], None, [rows, columns])}
