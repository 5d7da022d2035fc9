"""Many reports as one table: a row for each model and target, with like releases together."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..catalog.answer import VERDICTS
from ..catalog.registry import Registry
from ..messages.wording import series
from .report import Report
from .summary import blockers, label, share

HEADINGS = ("model", "target", "verdict", "gate", "work on it", "partitions", "because of")
_FEWEST_COUNTED = 5


class Row(NamedTuple):
    report: Report  # that of its newest release
    target: str  # perhaps with a range of releases


def rows(reports: Sequence[Report], registry: Registry) -> list[Row]:
    found = []
    for _, alike in groupby(reports, _outcome):
        by_target = {report.target: report for report in alike}
        found += [Row(by_target[last], text) for text, last in registry.ranges(by_target).items()]
    return found


def _outcome(report: Report) -> tuple[object, ...]:
    causes = [(finding.rule, finding.op, len(finding.nodes), finding.gate) for finding in report.findings]
    return report.model, report.verdict, report.runs, len(report.partitions), causes


def cells(found: Sequence[Row]) -> list[list[str]]:
    """Return a cell for each of HEADINGS. The gate is shown only where it is not what the verdict suggests."""
    shows_gate = any(report.passes not in (None, bool(report)) for report, _ in found)
    return [
        [
            report.model,
            target,
            label(report) + ", runs" * (report.verdict == "unknown" and report.runs is True),
            ("passes" if report.passes else "fails") * shows_gate,
            share(report),
            f"{len(report.partitions):,}" if report.work else "",
            blockers(report),
        ]
        for report, target in found
    ]


def conclusions(reports: Sequence[Report], registry: Registry) -> list[str]:
    """Say which releases run every model, for a target with several. For many models, count each one's verdicts."""
    by_name: dict[str, dict[str, list[Report]]] = {}
    for report in reports:
        by_name.setdefault(report.target.partition("@")[0], {}).setdefault(report.target, []).append(report)
    said = []
    for name, by_release in by_name.items():
        first, own = next(iter(by_release.items()))
        if len(by_release) > 1:
            running = [target for target, found in by_release.items() if all(report.runs for report in found)]
            what = "It runs" if len(own) == 1 else "Every model runs"
            none = f"no release of {name} that was scanned, as far as is known"
            said.append(f"{what} on {series(registry.ranges(running)) or none}.")
        elif len(own) >= _FEWEST_COUNTED:
            counts = Counter(report.verdict for report in own)
            said.append(f"{first}: {', '.join(f'{counts[v]:,} {v}' for v in VERDICTS if counts[v])}.")
    return said
