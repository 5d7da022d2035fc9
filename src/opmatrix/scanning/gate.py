"""What makes a scan fail: each target's gate, less the findings that a baseline accepts."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..catalog.answer import VERDICTS, Verdict
from ..catalog.types import short_name
from ..messages.wording import counted
from ..system.baseline import Baseline, Found
from .report import WRONG_VALUE, Finding, Report

NEVER = "never"
_OVER_BUDGET = "over-budget"


class Gate(NamedTuple):
    fail_on: str | None = None  # a verdict, or NEVER. By default, a model fails unless it is known to run.
    max_partitions: int | None = None

    def over(self, other: "Gate") -> "Gate":
        """Return this gate, with the other's settings where it has none."""
        budget = other.max_partitions if self.max_partitions is None else self.max_partitions
        return Gate(self.fail_on or other.fail_on, budget)

    def with_budget(self, report: Report) -> Report:
        """A model that falls back whole has no partition, and meets no budget."""
        most, count = self.max_partitions, len(report.partitions)
        if most is None or report.runs is False:
            return report
        if report.work and report.work.nodes and not report.work.nodes_on_target:
            message = f"{report.target} runs none of the model, and its budget is {counted(most, 'partition')}."
        elif count > most:
            message = f"{report.target} runs the model in {count:,} partitions, and its budget is {most:,}."
        else:
            return report
        return report._replace(findings=[Finding(_OVER_BUDGET, "fallback", message), *report.findings])

    def stops(self, report: Report, verdict: Verdict) -> bool:
        threshold = self.fail_on or ("unsupported" if report.runs else "unknown")
        return threshold != NEVER and verdict in VERDICTS[VERDICTS.index(threshold) :]

    def refuses(self, report: Report, finding: Finding) -> bool:
        is_always_refused = finding.rule in (WRONG_VALUE, _OVER_BUDGET) and self.fail_on != NEVER
        return is_always_refused or self.stops(report, finding.verdict)


class Gatekeeper:
    def __init__(self, gates: Mapping[str, Gate], baseline: Baseline, baseline_path: str | None) -> None:
        """`gates` are by target. A baseline names models from its own folder, so it serves wherever a scan is run."""
        self._gates = gates
        self._baseline = baseline
        self._folder = os.path.dirname(os.path.abspath(baseline_path or "here"))

    def budgeted(self, reports: Iterable[Report]) -> list[Report]:
        return [self._gates.get(report.target, self._gates[""]).with_budget(report) for report in reports]

    def found_in(self, reports: Sequence[Report]) -> Found:
        return {self._subject(r): [what for finding in r.findings for what in _entries(r, finding)] for r in reports}

    def judged(self, report: Report) -> Report:
        gate, subject = self._gates.get(report.target, self._gates[""]), self._subject(report)
        findings = []
        for finding in report.findings:
            entries = _entries(report, finding)
            if entries and all(self._baseline.accepts(subject, what) for what in entries):
                findings.append(finding._replace(gate="accepted"))
            else:
                findings.append(finding._replace(gate="fails" if gate.refuses(report, finding) else None))
        is_explained = any(finding.verdict == report.verdict for finding in findings)
        fails = any(f.gate == "fails" for f in findings) or (gate.stops(report, report.verdict) and not is_explained)
        return report._replace(findings=findings, passes=not fails)

    def _subject(self, report: Report) -> str:
        return f"{report.target} {os.path.relpath(report.model, self._folder).replace(os.sep, '/')}"


def _entries(report: Report, finding: Finding) -> list[str]:
    """Name a finding by its cause and not by its nodes, which change with every export. A note has no entry."""
    if not finding.severity():
        return []
    about = [*map(short_name, finding.types_at_fault), *finding.conditions]
    about += [finding.fault.id] if finding.fault else []
    about += [f"{len(report.partitions)} partitions"] if finding.rule == _OVER_BUDGET else []
    if finding.ops:
        about = about[:1] if finding.rule == "no-kernel-for-type" else []
    return [" ".join([finding.verdict, finding.rule, op, *about]) for op in finding.ops or [finding.op or ""]]
