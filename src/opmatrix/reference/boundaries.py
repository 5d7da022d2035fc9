"""Converts the types that a target carries as others, where values enter and leave its partitions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..catalog.signature import Operator, at_place
from ..catalog.types import element_name
from ..graph.model import Declaration, Graph, Node
from ..graph.values import TensorSequence, Value, dtype_of
from ..messages.errors import RunError
from .implementations import changes_state

if TYPE_CHECKING:  # a plain run scans nothing
    from ..catalog.judge import Decision
    from ..graph.analysis import Analysis
    from ..runtimes.assessment import Assessment

CONVERT = Operator("opmatrix", "conversion")
"""Stands in a staged graph for one crossing. Its attribute `to` names the element."""


def converted(value: Value, element: str) -> Value:
    """False and true become 0 and 1, and anything but 0 becomes true. An integer must keep its value."""
    dtype = dtype_of(element)
    if isinstance(value, list):
        return TensorSequence([converted(item, element) for item in value], dtype)
    if value is None:
        return None
    result = value.astype(dtype)
    if dtype.kind in "iu" and not np.array_equal(result, value):
        raise RunError(f"a value of type {value.dtype.name} does not fit in {element}.")
    return result


class Boundaries:
    """Gives each value that a partition carries a second name there, such as ``mask as uint8 in partition 0``."""

    def __init__(self, analysis: "Analysis", assessment: "Assessment") -> None:
        self._graph = analysis.model.graph
        self._types = analysis.main.types
        self._decisions = {
            place.position: decision
            for _, decision, places in assessment.groups
            if decision.own.carried
            for place in places
            # A subgraph or a variable would be handed the carrier, where it has the type itself.
            if place.scope is analysis.main and not any(place.node.subgraphs()) and not changes_state(place.node)
        }
        self._declared = {value.name: value for value in self._graph.declared}
        self._held: set[str] = set()

    def crossed(self, staged: Sequence[tuple[int, int]]) -> Graph:
        """Return the graph with its nodes in this order, where an odd stage is a partition."""
        nodes: list[Node] = []
        for stage, position in staged:
            node, decision = self._graph.nodes[position], self._decisions.get(position)
            nodes += self._carrying(node, decision, stage // 2) if decision and stage % 2 else [node]
        return self._graph._replace(nodes=nodes, declared=list(self._declared.values()))

    def _carrying(self, node: Node, decision: "Decision", partition: int) -> Iterator[Node]:
        """Every output is converted back, and a plan drops the conversions that nothing reads."""
        assert decision.matcher, "a kernel carries the type"
        signature, carriers = decision.matcher.signature, dict(decision.own.carried)
        elements = {element_name(decision.types[key]): element_name(carrier) for key, carrier in carriers.items()}
        inputs, outputs, leaving = list(node.inputs), list(node.outputs), []
        for position, name in enumerate(inputs):
            if at_place(signature.inputs, position).type in carriers and (carrier := self._carrier(name, elements)):
                inputs[position] = inside = self._inside(name, carrier, f"in partition {partition}")
                if inside not in self._held:
                    self._held.add(inside)
                    yield _conversion(name, inside, carrier)
        for position, name in enumerate(outputs):
            key, type_ = at_place(signature.outputs, position).type, self._types.get(name)
            carrier = self._carrier(name, elements)
            # One of another constraint, as a sequence of the inputs, may follow them into the carrier all the same.
            if carrier and type_ and _retyped(type_, carrier) in signature.types.get(key, ()):
                where = f"in partition {partition}" if key in carriers else "as computed"
                outputs[position] = inside = self._inside(name, carrier, where)
                self._held.add(inside)
                leaving.append(_conversion(inside, name, element_name(type_)))
        yield node._replace(inputs=tuple(inputs), outputs=tuple(outputs))
        yield from leaving

    def _carrier(self, name: str, elements: Mapping[str, str]) -> str | None:
        return elements.get(element_name(self._types.get(name) or ""))

    def _inside(self, name: str, carrier: str, where: str) -> str:
        inside = f"{name} as {carrier} {where}"
        declared = self._declared.get(name, Declaration(name))
        type_ = _retyped(self._types[name] or "", carrier)
        self._declared[inside] = declared._replace(name=inside, type=type_, variable=False)
        return inside


def _retyped(type_: str, element: str) -> str:
    return type_.replace(f"({element_name(type_)})", f"({element})")


def _conversion(source: str, result: str, element: str) -> Node:
    return Node(CONVERT, "", (source,), (result,), {"to": element})
