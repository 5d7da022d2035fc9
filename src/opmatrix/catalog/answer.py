"""The answer to "does this target run that?"."""

from collections.abc import Callable
from typing import Literal

from .conditions import Condition

Verdict = Literal["supported", "conditional", "fallback", "unknown", "unsupported"]
"""From best to worst.

- supported: a kernel takes it.
- conditional: a kernel takes it if conditions hold that the question left open.
- fallback: no kernel takes it, and the runtime runs it another way.
- unknown: the registry lacks a fact that decides it.
- unsupported: it does not run on this target.
"""

VERDICTS: tuple[Verdict, ...] = ("supported", "conditional", "fallback", "unknown", "unsupported")


class Answer:
    """True only when the verdict is "supported"."""

    __slots__ = ("_conditions", "_reason", "_rule", "_verdict", "carried", "undecided")

    def __init__(
        self,
        verdict: Verdict,
        rule: str,
        reason: str | Callable[[], str],
        conditions: tuple[Condition, ...] = (),
        undecided: tuple[Condition, ...] = (),
        carried: tuple[tuple[str, str], ...] = (),
    ) -> None:
        self._verdict = verdict
        self._rule = rule
        self._reason = reason  # most callers never read it, so it may be put into words late
        self._conditions = conditions
        self.undecided = undecided  # those of the conditions that need a fact which is unknown
        self.carried = carried  # the constraints whose type is converted at the boundary, each with its carrier

    @property
    def verdict(self) -> Verdict:
        return self._verdict

    @property
    def rule(self) -> str:
        """An id for the cause, such as "no-kernel-for-type"."""
        return self._rule

    @property
    def reason(self) -> str:
        """Why, in sentences. After a no, it says what is accepted."""
        return self._reason if isinstance(self._reason, str) else self._reason()

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """The conditions that a node must still meet or, after a no, those that it breaks."""
        return self._conditions

    def __bool__(self) -> bool:
        return self._verdict == "supported"

    def __repr__(self) -> str:
        return f"Answer({self._verdict!r}, {self.reason!r})"
