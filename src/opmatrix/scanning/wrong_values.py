"""Findings for nodes that run and give wrong values, and notes for those that may."""

from collections.abc import Iterator, Sequence

from ..catalog.types import element_name
from ..catalog.wrong_values import KnownFault
from ..graph.order import reads
from ..graph.scope import NodePlace, Scope
from ..runtimes.assessment import Assessment
from ..runtimes.wrong_values import Meeting, meetings
from .remedies import Advisor
from .report import MAY_BE_WRONG, WRONG_VALUE, Finding, NodeRef, Remedy

_READ_ONLY_SIZES = ("Shape", "Size")


def wrong_value_findings(assessment: Assessment, advisor: Advisor) -> list[Finding]:
    by_cause: dict[tuple[object, ...], list[Meeting]] = {}
    sizes = _Sizes()
    found = [met for met in meetings(assessment) if _is_read(met.place)]
    certain = {(met.place, met.fault.id) for met in found if met.is_certain}
    for met in found:
        is_idle = (met.place, met.fault.id) in certain or (met.fault.only_with and sizes.is_arithmetic_on(met.place))
        if met.is_certain or not is_idle:
            by_cause.setdefault((met.provider, met.group.kind.operator, met.fault, met.is_certain), []).append(met)
    findings = [_finding(alike, advisor) for alike in by_cause.values()]
    return sorted(findings, key=lambda finding: finding.rule != WRONG_VALUE)


def _is_read(place: NodePlace) -> bool:
    return any(name in place.scope.readers for name in place.node.outputs)


def _finding(alike: Sequence[Meeting], advisor: Advisor) -> Finding:
    fault, provider, (kind, decision, _), _, _ = first = alike[0]
    known = KnownFault.of(fault, provider, kind.operator)
    if first.is_certain:
        opening = f"{provider} gives wrong values here."
    elif fault.only_with:
        opening = f"This matters only with {fault.only_with}."
    else:
        opening = f"Whether this fault of {provider} applies is not known."
    return Finding(
        WRONG_VALUE if first.is_certain else MAY_BE_WRONG,
        "supported",
        f"{opening} {known.reason} {known.free_in_words} [{fault.id}]",
        kind.operator.name,
        kind.operator.domain,
        [NodeRef(met.place.node.name, met.place.path) for met in alike],
        decision.types,
        remedies=list(_remedies(known, alike, advisor)) if first.is_certain else [],
        fault=known,
    )


def _remedies(known: KnownFault, alike: Sequence[Meeting], advisor: Advisor) -> Iterator[Remedy]:
    def is_right(then: Assessment) -> bool:
        return not any(met.is_certain or met.fault.id == known.id for met in meetings(then))

    if known.free_in and (release := advisor.release_where(is_right)):
        yield release
    yield from advisor.for_wrong_values(known.id, [met.place for met in alike])
    if known.instead:
        yield Remedy("edit", known.instead, {})


class _Sizes:
    """Finds the integers that come from shapes and constants alone. No size is large enough to meet a fault."""

    def __init__(self) -> None:
        self._known: dict[NodePlace, bool | None] = {}  # None where only constants go in

    def is_arithmetic_on(self, place: NodePlace) -> bool:
        if element_name(place.scope.types.get(place.node.outputs[0]) or "") != "int64":
            return False
        pending, entered = [place], set()
        while pending:  # a chain may be too long to recurse along
            top = pending.pop()
            if top in self._known:
                continue
            sources = self._sources(top)
            if top in entered:  # its sources are settled
                found = {self._known[each] if isinstance(each, NodePlace) else each for each in sources}
                self._known[top] = False if False in found else True in found or None
            else:
                entered.add(top)
                pending += [top, *(each for each in sources if isinstance(each, NodePlace))]
        return self._known[place] is True

    def _sources(self, place: NodePlace) -> list[NodePlace | bool | None]:
        if place.node.operator.name in _READ_ONLY_SIZES:
            return [True]
        return [self._source(place.scope, name) for name in reads(place.node) if name]

    def _source(self, scope: Scope, name: str) -> NodePlace | bool | None:
        return scope.maker(name) or (None if name in scope.fixed else False)
