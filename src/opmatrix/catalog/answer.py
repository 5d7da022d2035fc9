"""The answer to "does this target run that?", and the rules that give one."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, get_args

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
RUNS: Mapping[Verdict, bool | None] = dict(zip(VERDICTS, (True, None, True, None, False), strict=True))
Evidence = Literal["run", "listed", "read"]
"""From strongest to weakest: the real runtime did it, its kernel table says so, or its source or a document."""


class Rule(NamedTuple):
    """One cause of an answer. Its words are a template, or a function, of the fields that it is called with."""

    id: str
    verdict: Verdict
    words: str | Callable[..., str]
    brief: str | Callable[..., str] | None = None  # for a table's cell, beside the target's name

    def __call__(self, **fields: object) -> "Answer":
        return Answer(self.verdict, self.id, ((self, fields),))


Reason = tuple[Rule, Mapping[str, object]]


class Answer:
    """True only when the verdict is "supported". Most callers never read its reason, which is put into words late."""

    __slots__ = ("carried", "conditions", "reasons", "rule", "undecided", "verdict")

    def __init__(
        self,
        verdict: Verdict,
        rule: str,
        reasons: tuple[Reason, ...],
        conditions: tuple[Condition, ...] = (),
        undecided: tuple[Condition, ...] = (),
        carried: tuple[tuple[str, str], ...] = (),
    ) -> None:
        self.verdict = verdict
        self.rule = rule  # an id for the cause, such as "no-kernel-for-type"
        self.reasons = reasons
        self.conditions = conditions  # those that a node must still meet or, after a no, those that it breaks
        self.undecided = undecided  # the conditions that need a fact which is unknown
        self.carried = carried  # the constraints whose type is converted at the boundary, each with its carrier

    @property
    def runs(self) -> bool | None:
        """Whether the target runs it, by a kernel or in another way. None if that is open."""
        return RUNS[self.verdict]

    @property
    def evidence(self) -> Evidence | None:
        """That of the weakest fact behind it. None if it is unknown, or if the signature alone settles it."""
        target: Any = self.field("target")
        facts: list[Any] = [fault] if (fault := self.field("fault")) else list(self.conditions)
        if target and not fault and self.rule != "condition":
            facts.append(target.release)
        kinds = [fact.evidence for fact in facts if self.verdict != "unknown"]
        weakest: Evidence | None = max(kinds, key=get_args(Evidence).index, default=None)
        return weakest

    @property
    def reason(self) -> str:
        """Why, in sentences. After a no, it says what is accepted."""
        return self.in_words()

    def in_words(self, *, brief: bool = False) -> str:
        templates = ((brief and rule.brief) or rule.words for rule, _ in self.reasons)
        return " ".join(
            template.format_map(fields) if isinstance(template, str) else template(**fields)
            for template, (_, fields) in zip(templates, self.reasons, strict=True)
        )

    def field(self, name: str) -> object:
        return next((fields[name] for _, fields in self.reasons if name in fields), None)

    def then(self, outcome: "Answer") -> "Answer":
        """Return the outcome, with these reasons before its own."""
        conditions = outcome.conditions or self.conditions
        return Answer(outcome.verdict, outcome.rule, self.reasons + outcome.reasons, conditions, outcome.undecided)

    def noting(self, remark: "Answer", verdict: Verdict | None = None) -> "Answer":
        """Return this cause with a remark after it, and perhaps with another verdict."""
        reasons = self.reasons + remark.reasons
        return Answer(verdict or self.verdict, self.rule, reasons, self.conditions, self.undecided)

    def about(self, conditions: tuple[Condition, ...], undecided: tuple[Condition, ...] = ()) -> "Answer":
        return Answer(self.verdict, self.rule, self.reasons, conditions, undecided)

    def __bool__(self) -> bool:
        return self.verdict == "supported"

    def __repr__(self) -> str:
        return f"Answer({self.verdict!r}, {self.reason!r})"
