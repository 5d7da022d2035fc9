"""Chooses what a report leads with: the finding that matters most, and the change that helps most."""

from typing import NamedTuple

from ..scanning import summary
from ..scanning.report import Finding, Merge, Remedy, Report


class Advice(NamedTuple):
    """Findings are given by their places in the report."""

    cause: int
    helped: int  # another than the cause, if nothing is known to help that
    remedy: Remedy | None
    merge: Merge | None


def merge_of(report: Report, finding: Finding) -> Merge | None:
    first = finding.nodes[0].path[0] if finding.nodes else None
    return next((m for m in report.merges if (m.op, m.rule) == (finding.op, finding.rule) and first in m.nodes), None)


def advice(report: Report) -> Advice | None:
    """Among failures, one that can be mended comes first. Among fallbacks, the one that costs the most does."""
    costs: dict[object, int] = {node.position: node.cost for node in report.flow.nodes} if report.flow else {}
    total = sum(costs.values()) or 1

    def harm(finding: Finding) -> float:
        """Its share of the arithmetic, and of the partitions."""
        merge = merge_of(report, finding)
        splits = 1 - merge.partitions_after / merge.partitions_before if merge else 0
        return splits + sum(costs.get(top, 0) for top in {node.path[0] for node in finding.nodes}) / total

    def rank(finding: Finding) -> tuple[object, ...]:
        mends = [remedy.whole_model for remedy in finding.remedies if finding.verdict != "fallback"]
        is_of_limits = finding.verdict == "fallback" and not finding.op  # it follows from the refusals
        return finding.gate != "accepted", finding.severity(), any(mends), bool(mends), not is_of_limits, harm(finding)

    if not (found := summary.blocking(report)):
        return None
    cause = max(found, key=rank)
    helpable = [finding for finding in found if finding.remedies or merge_of(report, finding)]
    helped = cause if cause.remedies else max(helpable, key=harm, default=cause)
    remedy = max(helped.remedies, key=lambda remedy: (remedy.whole_model, bool(remedy.command)), default=None)
    return Advice(report.findings.index(cause), report.findings.index(helped), remedy, merge_of(report, helped))
