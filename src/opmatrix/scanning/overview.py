"""Many reports as one table: a row for each model and target, with like releases together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..catalog.registry import Registry
from ..messages.wording import series
from .report import WRONG_VALUE, Finding, Report
from .summary import WRONG, blockers, gate_differs, label, share

HEADINGS = ("model", "target", "verdict", "gate", "work on it", "partitions", "because of")
OUTCOMES = ("supported", "fallback", "unknown", WRONG, "unsupported")
_FEWEST_COUNTED = 5


class Row(NamedTuple):
    report: Report  # that of its newest release
    target: str  # perhaps with a range of releases


def rows(reports: Sequence[Report], registry: Registry) -> list[Row]:
    found = []
    for _, alike in groupby(reports, _likeness):
        by_target = {report.target: report for report in alike}
        found += [Row(by_target[last], text) for text, last in registry.ranges(by_target).items()]
    return found


def _likeness(report: Report) -> tuple[object, ...]:
    causes = [(finding.rule, finding.op, len(finding.nodes), finding.gate) for finding in report.findings]
    return report.model, report.verdict, report.runs, len(report.partitions), causes


def cells(found: Sequence[Row]) -> list[list[str]]:
    """Return a cell for each of HEADINGS. The gate is shown only where it is not what the verdict suggests."""
    shows_gate = any(gate_differs(report) for report, _ in found)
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


def outcome(about: Report | Finding) -> str:
    is_wrong = about.rule == WRONG_VALUE if isinstance(about, Finding) else about.runs and about.wrong_values
    return WRONG if is_wrong else about.verdict


def totals(reports: Sequence[Report]) -> dict[str, dict[str, int]]:
    counts: dict[str, Counter[str]] = {}
    for report in reports:
        counts.setdefault(report.target, Counter())[outcome(report)] += 1
    return {target: {each: own[each] for each in OUTCOMES if own[each]} for target, own in counts.items()}


def conclusions(reports: Sequence[Report], registry: Registry) -> list[str]:
    """Say which releases run every model, for a target with several. For many models, count each one's verdicts."""
    by_name: dict[str, dict[str, list[Report]]] = {}
    for report in reports:
        by_name.setdefault(report.target.partition("@")[0], {}).setdefault(report.target, []).append(report)
    said = []
    for name, by_release in by_name.items():
        first, own = next(iter(by_release.items()))
        if len(by_release) > 1:
            said.append(_releases_that_run(name, by_release, registry))
        elif len(own) >= _FEWEST_COUNTED:
            counts = (f"{count:,} {'with ' * (each == WRONG)}{each}" for each, count in totals(own)[first].items())
            said.append(f"{first}: {', '.join(counts)}.")
    return said


def _releases_that_run(name: str, by_release: Mapping[str, Sequence[Report]], registry: Registry) -> str:
    reports = [report for found in by_release.values() for report in found]
    is_one = len({report.model for report in reports}) == 1
    well = f" without {WRONG}" * (WRONG in map(outcome, reports))
    if running := series(registry.ranges(target for target, found in by_release.items() if all(found))):
        return f"{'It' if is_one else 'Every scanned model'} runs{well} on {running}."
    return f"No scanned release of {name} is known to run {'it' if is_one else 'all the models'}{well}."
