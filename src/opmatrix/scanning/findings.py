"""From an assessment to findings: one for each cause, however many nodes it affects."""

from collections.abc import Iterable, Sequence

from ..catalog.answer import VERDICTS
from ..catalog.judge import Decision
from ..catalog.reasons import NOT_REGISTERED, UNKNOWN_TYPE
from ..catalog.types import type_order
from ..graph.analysis import Obstacle
from ..graph.scope import NodePlace, Path
from ..messages.wording import counted
from ..runtimes.assessment import Assessment, Group
from .found_values import facts_found, has_dynamic_dimension, in_words
from .origins import Origins
from .remedies import Advisor
from .report import Finding, NodeRef
from .shared_causes import about_all, joined

_OF_A_FAULT = ("optimiser-fault", "fault-not-decided")


def collect_findings(assessment: Assessment, origins: Origins, advisor: Advisor) -> list[Finding]:
    by_cause: dict[tuple[object, ...], list[Group]] = {}
    for group in assessment.groups:
        decision = group.decision
        if decision.verdict != "supported" and decision.cause is not None:
            by_cause.setdefault((decision.verdict, decision.cause.rule, decision.cause.reason), []).append(group)
    by_cause = joined(by_cause, assessment)
    obstacles: dict[tuple[str, ...], list[Obstacle]] = {}
    for obstacle in assessment.obstacles:  # an obstacle's message names one value, and stands for the rest
        answer = obstacle.answer
        names_a_value = obstacle.places and answer.rule not in _OF_A_FAULT
        key = answer.verdict, answer.rule, obstacle.subject or ("" if names_a_value else answer.reason)
        obstacles.setdefault(key, []).append(obstacle)
    blockers = sum(key[0] != "supported" for key in obstacles) + sum(key[0] != "fallback" for key in by_cause)
    findings = [_obstacle_finding(alike, origins, advisor, blockers == 1) for alike in obstacles.values()]
    for (verdict, _, _), groups in by_cause.items():
        findings.append(_node_finding(groups, origins, advisor, blockers == (verdict != "fallback")))
    return sorted(findings, key=lambda f: (-VERDICTS.index(f.verdict), _order(f.nodes[0].path[:1] if f.nodes else ())))


def _order(path: Path) -> tuple[bool, Path]:
    """The main graph comes before other entry points."""
    return bool(path) and isinstance(path[0], str), path


def references(places: Iterable[NodePlace]) -> list[NodeRef]:
    return sorted((NodeRef(place.node.name, place.path) for place in places), key=lambda node: _order(node.path))


def _obstacle_finding(alike: Sequence[Obstacle], origins: Origins, advisor: Advisor, is_alone: bool) -> Finding:
    first, places = alike[0], [place for obstacle in alike for place in obstacle.places]
    others = len({obstacle.answer.reason for obstacle in alike}) - 1
    more = f" The same goes for {counted(others, 'other')}." if others else ""
    operator = places[0].node.operator if places else None
    return Finding(
        first.answer.rule,
        first.answer.verdict,
        first.answer.reason + more,
        operator.name if operator else None,
        operator.domain if operator else None,
        references(places),
        origin=origins.of(places[0], f"tensor({first.subject})")
        if places and first.answer.rule == "type-refused"
        else None,
        remedies=advisor.for_obstacles(alike, is_alone),
    )


def _with_values(groups: Sequence[Group], finding: Finding) -> Finding:
    """Add the actual values to a finding about conditions."""
    found = {place.path: facts_found(g.decision, place) for g in groups for place in g.places}
    nodes = [
        node._replace(
            found={str(fact): value for fact, value in found[node.path].items()},
            found_in_words=in_words(found[node.path]),
        )
        for node in finding.nodes
    ]
    message = finding.message
    if words := nodes[0].found_in_words:
        message += (
            f" {'Here' if all(node.found_in_words == words for node in nodes) else 'At the first node'}, {words}."
        )
    if finding.verdict == "unknown" and any(map(has_dynamic_dimension, found.values())):
        message += " Give the dynamic dimensions with --shape."
    return finding._replace(nodes=nodes, message=message)


def _node_finding(groups: Sequence[Group], origins: Origins, advisor: Advisor, is_alone: bool) -> Finding:
    kind, decision, places = groups[0]
    assert decision.cause is not None, "it is not supported"
    nodes = references(place for group in groups for place in group.places)
    rule, message = decision.cause.rule, decision.cause.reason
    finding = Finding(rule, decision.verdict, message, kind.operator.name, kind.operator.domain, nodes, decision.types)
    if rule == UNKNOWN_TYPE.id:
        origin = origins.of(places[0], None) or places[0].node.label()
        message = (
            f"The types at {counted(len(nodes), 'node')} cannot be inferred. Declare them in the model's value_info."
        )
        return finding._replace(message=message, origin=origin)
    if decision.verdict == "fallback":
        finding = finding._replace(message=f"{kind.operator} will run {_place_name(decision)}. {message}")
    if conditions := decision.cause.conditions:
        finding = _with_values(groups, finding._replace(conditions=[each.id for each in conditions]))
    is_about_types = rule not in NOT_REGISTERED and decision.is_refused
    accepted = _accepted(decision) if is_about_types else {}
    return about_all(finding, groups)._replace(
        accepted=accepted,
        origin=origins.of(places[0], decision.types[next(iter(accepted))]) if accepted else None,
        remedies=advisor.for_nodes(groups, is_alone) if decision.verdict != "unknown" or decision.is_refused else [],
    )


def _place_name(decision: Decision) -> str:
    target = decision.runs_on
    name = f"the CPU ({target})" if target and target.profile.provider == "CPUExecutionProvider" else str(target)
    return f"partly on {name}" if decision.is_partial else f"on {name}"


def _accepted(decision: Decision) -> dict[str, list[str]]:
    """Return what is taken for each constraint at fault: those with a type that no kernel has, or else all."""
    matcher, types = decision.matcher, decision.types
    if matcher is None or (matcher.candidates(types) and not decision.is_invalid):
        return {}
    keys = [key for key, type_ in types.items() if not matcher.candidates({key: type_})]
    return {
        key: sorted(matcher.accepted_types(key), key=type_order)
        for key in keys or ([] if decision.is_invalid else types)
    }
