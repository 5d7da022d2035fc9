"""From an assessment to findings: one for each cause, however many nodes it affects."""

from collections.abc import Iterable, Sequence

from ..catalog.answer import VERDICTS
from ..catalog.types import type_order
from ..graph.scope import Path, Site
from ..wording import counted
from .assessment import Assessment, Group, Obstacle
from .evidence import facts_found, has_dynamic_dimension, in_words
from .origins import Origins
from .placement import UNKNOWN_TYPE, Placement, Runtime
from .remedies import Advisor
from .report import Finding, NodeRef

_OF_A_FAULT = ("optimiser-fault", "fault-not-decided")
_OF_THE_OPERATOR = ("no-kernel", "no-kernel-for-version")


def collect_findings(assessment: Assessment, origins: Origins, advisor: Advisor) -> list[Finding]:
    by_cause: dict[tuple[object, ...], list[Group]] = {}
    for group in assessment.groups:
        placement = group.placement
        if placement.verdict != "supported" and placement.cause is not None:
            by_cause.setdefault((placement.verdict, placement.cause.rule, placement.cause.reason), []).append(group)
    obstacles: dict[tuple[str, ...], list[Obstacle]] = {}
    for obstacle in assessment.obstacles:  # a flaw's message names one value, and stands for the rest
        answer = obstacle.answer
        is_flaw = obstacle.sites and answer.rule not in _OF_A_FAULT
        key = answer.verdict, answer.rule, obstacle.subject or ("" if is_flaw else answer.reason)
        obstacles.setdefault(key, []).append(obstacle)
    blockers = len(obstacles) + sum(verdict != "fallback" for verdict, _, _ in by_cause)
    findings = [_obstacle_finding(alike, origins, advisor, blockers == 1) for alike in obstacles.values()]
    for (verdict, _, _), groups in by_cause.items():
        findings.append(
            _node_finding(assessment.runtime, groups, origins, advisor, blockers == (verdict != "fallback"))
        )
    return sorted(findings, key=lambda f: (-VERDICTS.index(f.verdict), _order(f.nodes[0].path[:1] if f.nodes else ())))


def _order(path: Path) -> tuple[bool, Path]:
    """The main graph comes before other entry points."""
    return bool(path) and isinstance(path[0], str), path


def _references(sites: Iterable[Site]) -> list[NodeRef]:
    references = (NodeRef(site.node.name, site.path) for site in sites)
    return sorted(references, key=lambda reference: _order(reference.path))


def _obstacle_finding(alike: Sequence[Obstacle], origins: Origins, advisor: Advisor, is_alone: bool) -> Finding:
    first, sites = alike[0], [site for obstacle in alike for site in obstacle.sites]
    others = len({obstacle.answer.reason for obstacle in alike}) - 1
    more = f" The same goes for {counted(others, 'other')}." if others else ""
    operator = sites[0].node.operator if sites else None
    return Finding(
        first.answer.rule,
        first.answer.verdict,
        first.answer.reason + more,
        operator.name if operator else None,
        operator.domain if operator else None,
        _references(sites),
        origin=origins.of(sites[0], f"tensor({first.subject})")
        if sites and first.answer.rule == "type-refused"
        else None,
        remedies=advisor.for_obstacle(first, is_alone),
    )


def _with_evidence(runtime: Runtime, groups: Sequence[Group], finding: Finding) -> Finding:
    """Add the actual values to a finding about conditions."""
    found = {site.path: facts_found(runtime, g.placement, site) for g in groups for site in g.sites}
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


def _node_finding(
    runtime: Runtime, groups: Sequence[Group], origins: Origins, advisor: Advisor, is_alone: bool
) -> Finding:
    kind, placement, sites = groups[0]
    assert placement.cause is not None, "it is not supported"
    nodes = _references(site for group in groups for site in group.sites)
    rule, message = placement.cause.rule, placement.cause.reason
    finding = Finding(
        rule, placement.verdict, message, kind.operator.name, kind.operator.domain, nodes, placement.types
    )
    if rule == UNKNOWN_TYPE:
        origin = origins.of(sites[0], None) or sites[0].node.label()
        message = (
            f"The types at {counted(len(nodes), 'node')} cannot be inferred. Declare them in the model's value_info."
        )
        return finding._replace(message=message, origin=origin)
    if placement.verdict == "fallback":
        finding = finding._replace(message=f"{kind.operator} will run {_place_name(placement)}. {message}")
    if conditions := placement.cause.conditions:
        finding = _with_evidence(runtime, groups, finding._replace(conditions=[each.id for each in conditions]))
    is_about_types = rule not in _OF_THE_OPERATOR and (placement.own is None or placement.is_refused)
    accepted = _accepted(placement) if is_about_types else {}
    return finding._replace(
        accepted=accepted,
        origin=origins.of(sites[0], placement.types[next(iter(accepted))]) if accepted else None,
        remedies=advisor.for_nodes(groups, is_alone) if placement.verdict != "unknown" or placement.is_refused else [],
    )


def _place_name(placement: Placement) -> str:
    target = placement.runs_on
    name = f"the CPU ({target})" if target and target.profile.provider == "CPUExecutionProvider" else str(target)
    return f"partly on {name}" if placement.is_partial else f"on {name}"


def _accepted(placement: Placement) -> dict[str, list[str]]:
    """Return what is taken for each constraint at fault: those with a type that no kernel has, or else all."""
    matcher, types = placement.matcher, placement.types
    if (
        matcher is None
        or not (matcher.offers or placement.own is None)
        or (matcher.candidates(types) and not placement.is_invalid)
    ):
        return {}
    keys = [key for key, type_ in types.items() if not matcher.candidates({key: type_})]
    return {
        key: sorted((type_ for type_ in matcher.allowed[key] if matcher.candidates({key: type_})), key=type_order)
        for key in keys or ([] if placement.is_invalid else types)
    }
