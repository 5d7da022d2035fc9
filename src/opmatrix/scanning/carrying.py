"""The nodes that a target takes by carrying one type as another, and the conversions that this needs."""

from collections.abc import Iterator, Sequence

from ..catalog.types import short_name
from ..graph.analysis import Analysis
from ..graph.scope import NodePlace
from ..graph.view import values_for
from ..messages.wording import series
from ..runtimes.assessment import Assessment, Group
from .report import Conversion, Finding, NodeRef


def _carrying(assessment: Assessment) -> list[Group]:
    return [group for group in assessment.groups if group.decision.own.carried]


def carried_findings(assessment: Assessment) -> Iterator[Finding]:
    target = assessment.judge.target
    by_cause: dict[tuple[str, str, str], list[NodePlace]] = {}
    for kind, decision, places in _carrying(assessment):
        pairs = decision.own.carried
        words = series(dict.fromkeys(f"{short_name(decision.types[k])} as {short_name(c)}" for k, c in pairs))
        by_cause.setdefault((*kind.operator, words), []).extend(places)
    for (domain, name, words), places in by_cause.items():
        message = f"{target} runs {name} by carrying {words}, through a conversion at its boundary."
        nodes = [NodeRef(place.node.name, place.path) for place in places]
        yield Finding("carried", "supported", message, name, domain, nodes)


def conversions(analysis: Analysis, assessment: Assessment, partitions: Sequence[Sequence[int]]) -> list[Conversion]:
    """A value is converted wherever it passes between the carrying nodes of a partition and anything else."""
    groups, scope = _carrying(assessment), analysis.main
    if not groups:
        return []
    partition_of = {position: number for number, nodes in enumerate(partitions) for position in nodes}
    users: dict[tuple[int, str, str], set[int]] = {}
    for _, decision, places in groups:
        assert decision.matcher, "it has a kernel"
        signature, carriers = decision.matcher.signature, dict(decision.own.carried)
        for place in (place for place in places if place.scope is scope and place.position in partition_of):
            for argument in (argument for argument in signature.arguments if argument.type in carriers):
                for name in values_for(place, signature, argument.name):
                    if scope.types[name] == decision.types[argument.type]:
                        key = partition_of[place.position], name, carriers[argument.type]
                        users.setdefault(key, set()).add(place.position)
    found = []
    for (number, name, carrier), nodes in users.items():
        is_made = scope.makers.get(name) in nodes
        if not (is_made and nodes.issuperset(scope.readers.get(name, ()))):
            type_ = scope.types[name] or ""
            found.append(Conversion(number, "out" if is_made else "in", name, type_, carrier, sorted(nodes)))
    return sorted(found)
