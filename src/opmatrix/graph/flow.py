"""The nodes of a main graph that work in a run, and the values between them. Weights are no part of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .analysis import Analysis
from .crossings import source_finder
from .dimensions import type_and_shape
from .order import reads, run_order

Sources = Mapping[str, int | None]
"""Values, each with the position of the node that makes it, or None for an input of the model."""


class FlowNode(NamedTuple):
    position: int
    op: str
    name: str  # its own, or else that of its first output
    result: str  # that output's type and shape
    sources: Sources
    is_on_target: bool
    cost: int


class Flow(NamedTuple):
    nodes: Sequence[FlowNode]  # each after those that it reads from
    outputs: Sources


def flow_of(analysis: Analysis, sides: Mapping[int, bool], costs: Mapping[int | None, int]) -> Flow:
    scope, graph = analysis.main, analysis.main.graph
    source, fed = source_finder(scope, sides), {value.name for value in graph.inputs} - graph.constants.keys()

    def sources(names: Sequence[str]) -> Sources:
        makers = {name: scope.makers.get(name) for name in map(source, names)}
        return {name: maker for name, maker in makers.items() if maker in sides or name in fed}

    nodes = []
    for position in filter(sides.__contains__, run_order(graph, analysis.model.path)):
        node = graph.nodes[position]
        output = next(filter(None, node.outputs), "")
        shape = known.shape if (known := scope.known.get(output)) else None
        result = type_and_shape(scope.types.get(output), shape)
        fields = node.operator.name, node.name or output, result, sources(reads(node))
        nodes.append(FlowNode(position, *fields, sides[position], costs.get(position, 0)))
    return Flow(nodes, sources([value.name for value in graph.outputs]))
