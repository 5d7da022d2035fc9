"""Looks for the fewest edits with which a model runs, and then for those that keep the most on the target."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..catalog.target import Target
from ..edits.changes import UnfitError
from ..edits.kinds import KINDS, Edit, Restructure, Retype, Rewrite, is_lossless
from ..scanning.report import WRONG_VALUE, Finding, Report
from ..scanning.scanner import Scanner
from ..scanning.subject import Subject
from .applying import Draft, InFunctionError
from .outcome import AppliedEdit

MOST_EDITS = 32
_BREADTH = 3  # the drafts that are carried from one edit to the next
_MOST_TRIED = 6  # edits, on one draft that does not run


class Attempt(NamedTuple):
    draft: Draft
    edits: tuple[Edit, ...]
    reports: list[Report]

    @property
    def obstacles(self) -> list[Finding]:
        """The findings that keep a target from running it rightly. Those about the whole model come first."""
        found = [f for report in self.reports if not report for f in report.findings if _stops(f)]
        return sorted(found, key=lambda finding: (bool(finding.nodes), finding.rule != "opset-too-new"))

    def applied(self) -> list[AppliedEdit]:
        return [AppliedEdit(KINDS[type(edit)], str(edit), is_lossless(edit)) for edit in self.edits]

    def distance(self) -> tuple[int, ...]:
        losses = sum(not is_lossless(edit) for edit in self.edits)
        is_local = any(isinstance(edit, Rewrite) for edit in self.edits)  # which is better than another opset for all
        return len(self.obstacles), losses, *self.placement(), not is_local, self.reports[0].node_count

    def placement(self) -> tuple[int, int, int]:
        """Return how many nodes are off the targets, how many have findings at any depth, and the partitions."""
        off = sum(report.node_count - sum(map(len, report.partitions)) for report in self.reports if report.runs)
        found = (len(f.nodes) for report in self.reports for f in report.findings if f.verdict != "supported")
        return off, sum(found), sum(len(report.partitions) for report in self.reports)


def _stops(finding: Finding) -> bool:
    return finding.verdict in ("unsupported", "unknown") or finding.rule == WRONG_VALUE


class Search:
    def __init__(self, scanner: Scanner, targets: Sequence[Target], *, allow_lossy: bool) -> None:
        self._scanner, self._targets, self._allow_lossy = scanner, targets, allow_lossy

    def attempt(self, draft: Draft, edits: tuple[Edit, ...] = ()) -> Attempt:
        subject = Subject(draft.analysis)
        return Attempt(draft, edits, [self._scanner.report(subject, target, None) for target in self._targets])

    def running(self, start: Attempt, runs: Callable[[Report], bool] = bool) -> Attempt:
        """Return the first attempt that runs everywhere or, if none does, the one that came nearest."""
        seen, level, nearest = {start.draft.skeleton}, [start], start
        for _ in range(MOST_EDITS):
            if done := [attempt for attempt in level if all(map(runs, attempt.reports))]:
                return min(done, key=Attempt.distance)
            level = sorted(level, key=Attempt.distance)[:_BREADTH]
            nearest = min([nearest, *level], key=Attempt.distance)
            level = [then for now in level for then in self._after(now, self._edits(now.obstacles)[:_MOST_TRIED], seen)]
        return nearest

    def improved(self, best: Attempt) -> Iterator[Attempt]:
        """Yield attempts that run too, each with more on the targets or in fewer partitions than the last."""
        seen = {best.draft.skeleton}
        for _ in range(MOST_EDITS):
            edits = self._edits([finding for report in best.reports for finding in report.findings])
            tried = (then for then in self._after(best, edits, seen) if all(then.reports))
            found = min(tried, key=Attempt.placement, default=best)
            if found.placement() >= best.placement():
                return
            yield (best := found)

    def _edits(self, findings: Sequence[Finding]) -> list[Edit]:
        offered = (remedy.edit for finding in findings for remedy in finding.remedies if remedy.edit)
        edits: list[Edit] = []
        for edit in (edit for edit in offered if self._allow_lossy or is_lossless(edit)):
            at = next((n for n, other in enumerate(edits) if _is_alike(edit, other)), None)
            if at is None:
                edits.append(edit)
            elif isinstance(edit, Retype) and isinstance(other := edits[at], Retype):  # which makes one region
                edits[at] = other._replace(kinds={**edit.kinds, **other.kinds})
        return edits

    def _after(self, now: Attempt, edits: Sequence[Edit], seen: set[bytes]) -> Iterator[Attempt]:
        for edit in edits:
            with suppress(UnfitError):
                try:
                    draft = now.draft.after(edit)
                except InFunctionError:
                    edit = Restructure("functions")
                    draft = now.draft.after(edit)
                if draft.skeleton not in seen:
                    seen.add(draft.skeleton)
                    yield self.attempt(draft, (*now.edits, edit))


def _is_alike(edit: Edit, other: Edit) -> bool:
    if isinstance(edit, Retype) and isinstance(other, Retype):
        return (set(edit.pairs), edit.is_lossless) == (set(other.pairs), other.is_lossless)
    return type(edit) is type(other) and edit == other
