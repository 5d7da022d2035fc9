"""What many reports come to: how many models run, and the causes that most models share."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..catalog.registry import Registry
from ..messages.wording import counted, series
from ..scanning import summary
from ..scanning.overview import OUTCOMES, outcome
from ..scanning.report import Finding, Report


def headline(reports: Sequence[Report]) -> str:
    """A model that gives wrong values does not count as running."""
    models, targets = {report.model for report in reports}, {report.target for report in reports}
    has_doubt = any(report.runs is None for report in reports)
    one, several = ("is known to run", "are known to run") if has_doubt else ("runs", "run")
    if len(models) == 1:
        return f"It {one} on {sum(map(bool, reports)):,} of {counted(len(targets), 'target')}."
    running = len(models - {report.model for report in reports if not report})
    where = reports[0].target if len(targets) == 1 else "every target scanned"
    return f"{running:,} of {len(models):,} models {one if running == 1 else several} on {where}."


class Cause(NamedTuple):
    outcome: str
    words: str
    rules: str
    targets: str
    reports: dict[str, Report]  # one for each model
    remedy: str  # the commonest, in one model's words


def causes(reports: Sequence[Report], registry: Registry) -> list[Cause]:
    """Return the worst first, and among those the ones that most models have."""
    alike: dict[tuple[str, str], list[tuple[Report, Finding]]] = {}
    for report in reports:
        for finding in summary.blocking(report):
            alike.setdefault((outcome(finding), summary.cause(finding, with_count=False)), []).append((report, finding))
    order = list(dict.fromkeys(report.target for report in reports))
    found = []
    for (verdict, words), pairs in alike.items():
        rules = series(dict.fromkeys(finding.rule for _, finding in pairs if finding.rule != words))
        targets = series(registry.ranges(sorted({report.target for report, _ in pairs}, key=order.index)))
        remedies = Counter(remedy.message for _, finding in pairs for remedy in finding.remedies)
        commonest = max(remedies, key=remedies.__getitem__, default="")
        found.append(Cause(verdict, words, rules, targets, {report.model: report for report, _ in pairs}, commonest))
    return sorted(found, key=lambda cause: (-OUTCOMES.index(cause.outcome), -len(cause.reports)))
