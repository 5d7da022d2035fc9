"""Operators that run subgraphs. Tensors cross into and out of a subgraph as their codes."""

from collections.abc import Sequence

from opmatrix.graph.values import Array, NodeContext, Subgraph, Value

from .builtin import builtin


@builtin("IF", "codes")
def if_(condition: Array, *inputs: Value, then_subgraph: Subgraph, else_subgraph: Subgraph) -> tuple[Value, ...]:
    return tuple((then_subgraph if condition.item() else else_subgraph)(*inputs))


@builtin("WHILE", "codes")
def while_(*inputs: Value, cond_subgraph: Subgraph, body_subgraph: Subgraph) -> tuple[Value, ...]:
    while cond_subgraph(*inputs)[0].item():
        inputs = tuple(body_subgraph(*inputs))
    return inputs


@builtin("STABLEHLO_CASE", "codes")
def case(index: Array, *inputs: Value, branch_subgraphs: Sequence[Subgraph]) -> tuple[Value, ...]:
    """An index that has no branch takes the last."""
    return tuple(branch_subgraphs[index.item() if 0 <= index.item() < len(branch_subgraphs) else -1](*inputs))


@builtin("STABLEHLO_COMPOSITE", "codes")
def composite(*inputs: Value, decomposition_subgraph: Subgraph, name: str = "", version: int = 0) -> tuple[Value, ...]:
    """The name and the version let a delegate recognise the whole. They do not change what it computes."""
    return tuple(decomposition_subgraph(*inputs))


@builtin("CALL_ONCE", stateful=True)
def call_once(*, init_subgraph: Subgraph, context: NodeContext) -> tuple[()]:
    if not context.memory:
        init_subgraph()
        context.memory["done"] = True
    return ()
