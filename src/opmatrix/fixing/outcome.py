"""What `fix` returns."""

from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from ..scanning.report import Report


class AppliedEdit(NamedTuple):
    kind: str  # as a remedy has it, or "shapes"
    message: str
    lossless: bool


class Difference(NamedTuple):
    """How far an output of the new model is from the original's."""

    output: str
    absolute: float  # the largest. It is infinite where shapes, strings or NaNs differ.
    relative: float  # as a share of the original's largest value
    tolerance: float  # the share that is allowed

    def __str__(self) -> str:
        if not self.absolute:
            return "The values are the same."
        if not isfinite(self.absolute):
            return f"'{self.output}' has another shape, or values that cannot be compared."
        share = f"{self.relative:.1e} of its largest value, where {self.tolerance:.0e} is allowed"
        return f"The largest difference is {self.absolute:.3g}, in '{self.output}': {share}."


class Outcome(NamedTuple):
    """It is true only if the new model is known to run on every target, and has passed the proof that was asked for."""

    model: str
    edits: Sequence[AppliedEdit]
    reports: Sequence[Report]  # of the model after those edits, for each target
    problem: str | None = None  # why nothing was written
    difference: Difference | None = None  # the worst. None if no values were compared.
    repairs: Sequence[AppliedEdit] = ()  # what an invalid original needed before it had values to compare
    files: Sequence[str] = ()  # that were written
    content: bytes | None = None  # the model, if no file was asked for

    def __bool__(self) -> bool:
        return self.problem is None

    def __repr__(self) -> str:
        return f"<Outcome for {self.model}: {self.problem or 'It runs.'}>"

    def to_json(self) -> dict[str, object]:
        gaps = self.difference._asdict().items() if self.difference else ()
        return {
            "model": self.model,
            "fixed": bool(self),
            "problem": self.problem,
            "files": self.files,
            "edits": [edit._asdict() for edit in self.edits],
            "repairs": [edit._asdict() for edit in self.repairs],
            "difference": {key: None if value == float("inf") else value for key, value in gaps} or None,
            "results": [report.to_json() for report in self.reports],
        }
