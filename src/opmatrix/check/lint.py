"""Runs the lint rules, and holds waivers to what they waive."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from ..catalog.profile import Waiver
from ..catalog.registry import Registry
from ..catalog.target import Target
from .findings import Finding, Severity
from .rules import forbidden_types, missing_types, opset_gap, stale_range

RULES = {rule.RULE: rule.findings for rule in (stale_range, opset_gap, missing_types, forbidden_types)}
NO_REFERENCE = "no-reference"


def lint(registry: Registry, target: Target, *, gaps: bool = False) -> Iterator[Finding]:
    """With `gaps`, what is only a fact about the runtime is listed too, as notes."""
    waivers = [waiver for waiver in target.profile.waivers if waiver.releases.holds(target.release.name)]
    findings = cache(_findings)  # the waivers ask again for what the rules found
    # A gap in what a runtime reported is a fact, which no edit of the user's YAML could mend.
    is_true = target.release.is_reported and target.name in registry.names(own=True)
    severity: Severity = "note" if is_true else "warning"
    for rule in RULES if gaps or not is_true else ():
        yield from (finding._replace(severity=severity) for finding in unwaived(findings(target, rule), waivers))
    for slip in (slip for layer in registry.layers for slip in layer.slips(target.name)):
        if not (is_true and slip.rule == "no-such-version"):
            yield Finding(slip.rule, slip.message, location=slip.location)
    for waiver in target.profile.waivers:
        if waiver.rule == missing_types.RULE and not waiver.operators:
            continue  # it says that only some types are meant to run, which stays true when none is missing
        if waiver.rule in RULES:
            # A waiver stays for as long as it says, so it is judged where it ends.
            last = waiver.releases.until or target.profile.releases[-1].name
            judged = registry.target(f"{target.name}@{last}") if last else target
            yield from _unused(waiver, findings(judged, waiver.rule), f" in {judged}")
        elif waiver.rule == NO_REFERENCE and not (target.profile.implementation or _are_own(registry, waiver)):
            message = f"A waiver of {NO_REFERENCE} is for operators that you define, and names them."
            yield Finding("unused-waiver", message, location=waiver.location)


def _are_own(registry: Registry, waiver: Waiver) -> bool:
    return bool(waiver.operators) and not any(registry.layers[0].signatures(operator) for operator in waiver.operators)


def check_references(registry: Registry, reference: Target, names: Collection[str]) -> Iterator[Finding]:
    """Every operator of a bundled target, in any release, has a reference or a waiver that says why not."""
    implemented = set(reference.operators())
    lacking: dict[object, Finding] = {}
    is_whole = reference.name in names  # checking the reference itself asks about every target
    for name in (name for name in registry.names(own=False) if is_whole or name in names):
        for text in [f"{name}@{release}" for release in registry.releases(name)] or [name]:
            target = registry.target(text)
            for operator in target.operators() if target.profile.dialect == reference.profile.dialect else ():
                if operator not in implemented:
                    message = (
                        f"{target} declares {operator}, which has no reference. Write one, or waive it in {reference}."
                    )
                    lacking[operator] = Finding(NO_REFERENCE, message, operator, target.kernels(operator)[0].location)
    waivers = [waiver for waiver in reference.profile.waivers if waiver.rule == NO_REFERENCE]
    yield from unwaived(list(lacking.values()), waivers)
    for waiver in waivers if is_whole else ():
        yield from _unused(waiver, list(lacking.values()), "")


def _findings(target: Target, rule: str) -> list[Finding]:
    if target.profile.differs_from:  # its gaps are those of that target
        return []
    return [finding for operator in target.operators() for finding in RULES[rule](target, operator)]


def unwaived(findings: Sequence[Finding], waivers: Sequence[Waiver]) -> list[Finding]:
    waived = {(waiver.rule, operator) for waiver in waivers for operator in waiver.operators or [None]}
    return [
        finding for finding in findings if waived.isdisjoint([(finding.rule, finding.operator), (finding.rule, None)])
    ]


def _unused(waiver: Waiver, findings: Sequence[Finding], where: str) -> Iterator[Finding]:
    flagged = {finding.operator for finding in findings}
    for operator in waiver.operators or [None]:
        if operator not in flagged and (operator or not flagged):
            subject = f" for {operator}" if operator else ""
            message = f"The waiver of {waiver.rule}{subject} no longer applies{where}. Remove it, or end it with until."
            yield Finding("unused-waiver", message, operator, waiver.location)
