"""What came of a case."""

from typing import Literal, NamedTuple

from ..catalog.conditions import Condition
from ..catalog.profile import Waiver, WrongValue
from ..trials.case import Case

Outcome = Literal["agrees", "refuses", "crashes", "wrong value", "not tried"]
OUTCOMES: tuple[Outcome, ...] = ("agrees", "refuses", "crashes", "wrong value", "not tried")
FAILURES: tuple[Outcome, ...] = ("refuses", "crashes", "wrong value")


class Attempt(NamedTuple):
    kind: Outcome
    detail: str = ""
    is_declined: bool = False  # the backend left the node to its fallback
    is_hang: bool = False


class Result(NamedTuple):
    case: Case
    kind: Outcome
    detail: str = ""
    ruled_out_by: tuple[Condition, ...] = ()
    waiver: Waiver | WrongValue | None = None
    random: bool = False  # compared in type and shape only
    is_accepted: bool = False  # it would be a finding, and is in the baseline
    cause: str = ""  # clauses that hold of it, and of no case that agrees

    def __bool__(self) -> bool:
        """Whether the case was tried, and the backend agrees with both the reference and the registry."""
        return self.kind == "agrees" and not self.disproves_condition

    def __repr__(self) -> str:
        return f"<Result {': '.join(filter(None, [str(self.case), self.kind, self.detail]))}>"

    @property
    def is_failure(self) -> bool:
        return self.kind in FAILURES

    @property
    def is_recorded(self) -> bool:
        """Whether it is a failure that the registry accounts for."""
        return self.is_failure and bool(self.ruled_out_by or self.waiver)

    @property
    def disproves_condition(self) -> bool:
        return self.kind == "agrees" and any(not condition.uncertain for condition in self.ruled_out_by)

    @property
    def is_finding(self) -> bool:
        """Whether the backend and the registry disagree."""
        return not self.is_accepted and (self.disproves_condition or (self.is_failure and not self.is_recorded))
