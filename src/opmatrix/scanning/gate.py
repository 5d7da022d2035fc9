"""What makes a scan fail: each target's gate, less the findings that a baseline accepts."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..catalog.answer import VERDICTS, Verdict
from ..catalog.types import short_name
from ..messages.wording import counted
from ..system.baseline import Baseline, Found
from ..system.files import is_stdout
from .report import WRONG_VALUE, Finding, Report
from .shared_causes import DYNAMIC_SHAPE, LACKING_TYPE

NEVER = "never"
_OVER_BUDGET = "over-budget"
_SPLIT_ENTRY = re.compile(rf"fallback {_OVER_BUDGET} ([0-9]{{1,9}}) partitions")


class Gate(NamedTuple):
    fail_on: str | None = None  # a verdict, or NEVER. By default, a model fails unless it is known to run.
    max_partitions: int | None = None
    is_budget_waived: bool = False  # by a NEVER beside the budget or over it. One beneath it covers only verdicts.

    def over(self, other: "Gate") -> "Gate":
        """Return this gate, with the other's settings where it has none."""
        budget = other.max_partitions if self.max_partitions is None else self.max_partitions
        is_inherited = self.fail_on is None and self.max_partitions is None
        is_waived = other.is_budget_waived if is_inherited else self.fail_on == NEVER
        return Gate(self.fail_on or other.fail_on, budget, is_waived)

    def with_budget(self, report: Report) -> Report:
        """A model that falls back whole has no partition, and meets no budget."""
        most, count = self.max_partitions, len(report.partitions)
        if most is None or report.runs is False:
            return report
        if _has_nothing_on_target(report):
            runs = "is not known to run any" if report.verdict == "unknown" else "runs none"
            message = f"{report.target} {runs} of the model, and its budget is {counted(most, 'partition')}."
        elif count > most:
            message = f"{report.target} runs the model in {count:,} partitions, and its budget is {most:,}."
        else:
            return report
        return report._replace(findings=[Finding(_OVER_BUDGET, "fallback", message), *report.findings])

    def stops(self, report: Report, verdict: Verdict) -> bool:
        threshold = self.fail_on or ("unsupported" if report.runs else "unknown")
        return threshold != NEVER and verdict in VERDICTS[VERDICTS.index(threshold) :]

    def refuses(self, report: Report, finding: Finding) -> bool:
        if finding.rule == _OVER_BUDGET:
            return not self.is_budget_waived
        return self.fail_on != NEVER if finding.rule == WRONG_VALUE else self.stops(report, finding.verdict)


class Gatekeeper:
    def __init__(self, gates: Mapping[str, Gate], baseline: Baseline, baseline_path: str | None) -> None:
        """`gates` are by target. A baseline names models from its own folder, so it serves wherever a scan is run."""
        self._gates = gates
        self._baseline = baseline
        self._folder = _folder_of(baseline_path)

    def _gate(self, report: Report) -> Gate:
        return self._gates.get(report.target, self._gates[""])

    def budgeted(self, reports: Iterable[Report]) -> list[Report]:
        return [self._gate(report).with_budget(report) for report in reports]

    def found_in(self, reports: Sequence[Report]) -> Found:
        return {self._subject(r): [what for finding in r.findings for what in _entries(r, finding)] for r in reports}

    def judged(self, report: Report) -> Report:
        gate = self._gate(report)
        findings = []
        for finding in report.findings:
            if self._accepts(report, finding):
                findings.append(finding._replace(gate="accepted"))
            else:
                findings.append(finding._replace(gate="fails" if gate.refuses(report, finding) else None))
        is_explained = any(finding.verdict == report.verdict for finding in findings)
        fails = any(f.gate == "fails" for f in findings) or (gate.stops(report, report.verdict) and not is_explained)
        return report._replace(findings=findings, passes=not fails)

    def _accepts(self, report: Report, finding: Finding) -> bool:
        """A line that accepts so many partitions also accepts fewer."""
        subject, entries = self._subject(report), _entries(report, finding)
        if finding.rule == _OVER_BUDGET and not _has_nothing_on_target(report):
            found = map(_SPLIT_ENTRY.fullmatch, self._baseline.accepted(subject))
            return any(entry and int(entry[1]) >= len(report.partitions) for entry in found)
        return bool(entries) and all(self._baseline.accepts(subject, what) for what in entries)

    def _subject(self, report: Report) -> str:
        return f"{report.target} {os.path.relpath(report.model, self._folder).replace(os.sep, '/')}"


def _folder_of(baseline: str | None) -> str:
    """A pipe has no folder, so its models are named from the current one."""
    if not baseline or is_stdout(baseline) or (os.path.exists(baseline) and not os.path.isfile(baseline)):
        return os.getcwd()
    return os.path.dirname(os.path.abspath(baseline))


def _has_nothing_on_target(report: Report) -> bool:
    return bool(report.work and report.work.nodes and not report.work.nodes_on_target)


def _entries(report: Report, finding: Finding) -> list[str]:
    """Name a finding by its cause and not by its nodes, which change with every export. A note has no entry.

    An operator has the same entry whether or not others share its finding.
    """
    if not finding.severity():
        return []
    rule = LACKING_TYPE if finding.rule == "type-not-allowed" else finding.rule
    types = list(map(short_name, finding.types_at_fault))
    if rule == _OVER_BUDGET:
        about = ["nothing on the target" if _has_nothing_on_target(report) else f"{len(report.partitions)} partitions"]
    elif rule == DYNAMIC_SHAPE:
        about = []
    elif finding.ops:
        about = types[:1]
    else:
        about = [*types, *finding.conditions, *([finding.fault.id] if finding.fault else [])]
    return [" ".join([finding.verdict, rule, op, *about]) for op in finding.ops or [finding.op or ""]]
