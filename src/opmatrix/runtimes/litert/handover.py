"""Where a built-in delegate's choice for one node depends on the others."""

from collections.abc import Iterator

from ...catalog.answer import Rule
from ...catalog.judge import Decision
from ...graph.analysis import Analysis
from ...graph.scope import NodePlace
from ..assessment import Assessment, Group, decide_all, split
from ..placement import Placement, is_taken_and_fails
from .judge import LiteRtJudge

_STAYS = Rule("follows-readers", "unsupported", "{target} takes it only together with the nodes that read it.")
_LEFT_OUT = Rule("kernel", "supported", "{target} accepts it, in a partition that it leaves out.")
_MAY_BE_KEPT = Rule("", "unknown", "That is so only if it is in the largest partition of its subgraph.")


def following_readers(assessment: Assessment) -> Assessment:
    """A constant is unpacked only if every reader is delegated, and a variable is named only if one is."""
    judge, groups = assessment.judge, assessment.groups
    claimed = {place for group in groups if group.decision.is_claimed for place in group.places}
    stays = _STAYS(target=judge.target)

    def is_left(place: NodePlace) -> bool:
        scope, name = place.scope, next(iter(place.node.outputs), "")
        readers = (NodePlace(scope, position) in claimed for position in scope.readers.get(name, ()) if position >= 0)
        return (
            not all(readers) if name in scope.unpacked else scope.types[name] == "tensor(resource)" and not any(readers)
        )

    def parts(group: Group) -> Iterator[Group]:
        left = set(filter(is_left, group.places)) if group.decision.verdict == "supported" else set()
        return split(
            group, left, group.decision._replace(own=stays, verdict="fallback", cause=stays, runs_on=judge.base)
        )

    return assessment._replace(groups=[part for group in groups for part in parts(group)])


def outside_partitions(analysis: Analysis, assessment: Assessment) -> Assessment:
    """A node in a partition that is left out fares as on the interpreter, be that better or worse."""
    judge, groups = assessment.judge, assessment.groups
    mixed = {place.scope for group in groups if not _is_accepted(group.decision) for place in group.places}
    if not mixed:
        return assessment
    kept = {position for nodes in Placement(analysis, assessment).partitions for position in nodes}
    interpreter, accepted = LiteRtJudge([judge.base], judge.options), _LEFT_OUT(target=judge.target)

    def parts(group: Group) -> Iterator[Group]:
        kind, decision, places = group
        if kind.only_widens or not _is_accepted(decision):
            yield group
            return
        left = [place for place in places if place.scope is analysis.main and place.position not in kept]
        for _, there, some in decide_all(interpreter, kind, left, assessment.loaded_opsets) if left else ():
            is_alike = decision.verdict == there.verdict == "supported"
            yield Group(kind, decision if is_alike else there._replace(own=accepted), some)
        if rest := [place for place in places if place.scope is not analysis.main or place.position in kept]:
            inner = {place for place in rest if place.scope is not analysis.main and place.scope in mixed}
            is_open = is_taken_and_fails(decision)
            yield from split(
                Group(kind, decision, rest), inner if is_open else set(), decision.in_doubt(_MAY_BE_KEPT())
            )

    return assessment._replace(groups=[part for group in groups for part in parts(group)])


def _is_accepted(decision: Decision) -> bool:
    return decision.is_claimed or is_taken_and_fails(decision)
