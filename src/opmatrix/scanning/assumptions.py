"""What a verdict takes for granted, because the model leaves it to the values that it is run on."""

from collections.abc import Iterator

from ..catalog.conditions import Condition
from ..catalog.signature import Operator
from ..graph.model import Graph
from ..graph.scope import NodePlace
from ..graph.view import GraphNode
from ..messages.wording import first_few
from ..runtimes.assessment import Assessment
from .findings import references
from .report import Assumption

_MOST_INPUTS_NAMED = 4


def assumptions(graph: Graph, assessment: Assessment) -> Iterator[Assumption]:
    unsized = [
        f"'{value.name}'"
        for value in graph.inputs
        if value.name not in graph.constants and (value.shape is None or None in value.shape)
    ]
    if unsized:
        names = first_few(unsized, _MOST_INPUTS_NAMED)
        yield Assumption("open-sizes", f"The sizes of {names} suit every node. --shape checks given ones.")
    by_condition: dict[tuple[Operator, Condition], list[NodePlace]] = {}
    for kind, decision, places in assessment.groups:
        node = decision.binding.node if decision.binding else None
        for condition in node.assumed if isinstance(node, GraphNode) else ():
            by_condition.setdefault((kind.operator, condition), []).extend(places)
    for (operator, condition), places in by_condition.items():
        yield Assumption(condition.id, str(condition), operator.name, operator.domain, references(places))
