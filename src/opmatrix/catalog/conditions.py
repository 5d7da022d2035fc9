"""Conditions on a node: a closed vocabulary that parses from English and prints back to it."""

import math
import re
from functools import lru_cache
from typing import Any, NamedTuple

from ..messages.errors import NotFoundError
from ..messages.wording import sentence, series
from .arithmetic import listed, missing_among, paired
from .facts import (
    BY_NAME,
    EVERY_INPUT,
    GIVEN_UP,
    NEIGHBOURS,
    OWN_TYPE,
    STATES,
    Fact,
    Facts,
    Missing,
    is_subject,
    parse_operand,
    parse_value,
)
from .types import parse_type, short_name

__all__ = ["Clause", "Condition", "Fact", "Facts", "Missing", "parse_value"]

_SAME, _MULTIPLE, _PRESENT, _STATIC = "the same as", "a multiple of", "present", "static"
TRUTHS = {"true": 1, "false": 0}
_ORDERS = ("at most", "at least", "above", "below")
_LIST_PATTERN = r"\[-?\d+(?:, ?-?\d+)*\]"


class Clause(NamedTuple):
    """A fact, a test and the values to test against. It also holds if one of its alternatives does."""

    fact: Fact
    test: str  # the words after "is" or "is not", if any
    values: tuple[object, ...]
    is_negated: bool = False
    alternatives: "tuple[Clause, ...]" = ()

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Clause":
        texts: list[str] = []
        for piece in " ".join(text.split()).split(" or "):  # a piece without a verb is one more value
            if texts and " is " not in piece and " are " not in piece:
                texts[-1] += f" or {piece}"
            else:
                texts.append(piece)
        first, *others = map(_parse_comparison, texts)
        return first._replace(alternatives=tuple(others))

    def comparisons(self) -> "tuple[Clause, ...]":
        return self, *self.alternatives

    def compared(self) -> list[Fact]:
        """Return the facts on either side of each comparison."""
        sides = (side for clause in self.comparisons() for side in (clause.fact, *clause.values))
        return [side for side in sides if isinstance(side, Fact)]

    def facts(self) -> list[Fact]:
        return [leaf for side in self.compared() for leaf in side.leaves()]

    def __str__(self) -> str:
        return self.in_words()

    def in_words(self, *, as_demand: bool = False) -> str:
        return " or ".join(clause._own_words(as_demand) for clause in self.comparisons())

    def _own_words(self, as_demand: bool) -> str:
        negation = "not" if self.is_negated else ""
        verb = ["must", negation, "be"] if as_demand else [self.fact.verb, negation]
        values = self.fact.state or series(map(_value_in_words, self.values), "or")
        return " ".join(filter(None, [self.fact.in_words(), *verb, self.test, values]))

    def evaluate(self, facts: Facts) -> bool | Missing:
        if not self.alternatives:
            return self._own_outcome(facts)
        outcomes = {clause._own_outcome(facts) for clause in self.comparisons()}
        return next(outcome for outcome in (True, Missing.UNKNOWN, Missing.ABSENT, False) if outcome in outcomes)

    def _own_outcome(self, facts: Facts) -> bool | Missing:
        """A fact that has several values must pass for each. A shape may have single ones that are not known."""
        found = facts(self.fact)
        if self.test == _PRESENT and found is not Missing.UNKNOWN:
            return (found is Missing.ABSENT) == self.is_negated
        expected = [facts(value) if isinstance(value, Fact) else value for value in self.values]
        if missing := missing_among([found, *expected]):
            return missing
        entries = listed(found)
        if self.test == _STATIC:
            given_up = listed(facts(Fact(GIVEN_UP, self.fact.leaves()[0].subject))) if None in entries else ()
            if True in given_up or None in given_up:  # None is for one of several inputs that shows nothing
                return Missing.UNKNOWN
            return (None in entries) == self.is_negated
        if self.test == _SAME or (not self.test and isinstance(expected[0], tuple)):
            return self._matches_whole(entries, [listed(whole) for whole in expected])
        if self.test:
            pairs = list(paired(entries, listed(expected[0])))
            outcomes = [None if None in pair else _compare(self.test, *pair) for pair in pairs]
        else:
            outcomes = [None if entry is None else any(_equal(entry, e) for e in expected) for entry in entries]
        if self.is_negated in outcomes:
            return False
        return Missing.UNKNOWN if None in outcomes else True

    def _matches_whole(self, entries: tuple[Any, ...], wholes: list[tuple[Any, ...]]) -> bool | Missing:
        if self.fact.subject == EVERY_INPUT and self.test == _SAME and len(wholes[0]) == 1:
            wholes = [wholes[0] * len(entries)]
        possible = [
            whole
            for whole in wholes
            if len(whole) == len(entries) and all(a == b or None in (a, b) for a, b in zip(entries, whole, strict=True))
        ]
        if possible and any(None in values for values in (entries, *possible)):
            return Missing.UNKNOWN
        return bool(possible) != self.is_negated


def parse_guards(text: str | None) -> tuple[Clause, ...]:
    """Read clauses that are joined by "and"."""
    pieces = " ".join(text.split()).split(" and ") if text else []
    return tuple(Clause.parse(piece.removeprefix("either ")) for piece in pieces)


def _parse_comparison(text: str) -> Clause:
    parts = re.fullmatch(r"(.+?) (?:is|are) (not )?(.+)", text)
    if not parts:
        tests = series(["is", "is not", *(f"is {test}" for test in (*_ORDERS, _SAME, _MULTIPLE))], "or")
        raise ValueError(f"'{text}' has no test. Write FACT TEST VALUE, where TEST is {tests}.")
    subject, is_negated, rest = parts[1], bool(parts[2]), parts[3]
    if rest in STATES and is_subject(subject):
        return Clause(Fact(rest, subject), "", (True,), is_negated)
    fact = Fact.parse(subject)
    if fact.state:
        if rest != fact.state:
            raise ValueError(f"'{text}' is not a test of {fact.in_words()}. Write '{fact}'.")
        return Clause(fact, "", (True,), is_negated)
    kind = next((leaf.kind for leaf in fact.leaves()), "")
    if (rest, kind) in ((_PRESENT, "attribute"), (_STATIC, "shape")):
        return Clause(fact, rest, (), is_negated)
    for test in (_SAME, _MULTIPLE, *_ORDERS):
        if rest.startswith(f"{test} "):
            return Clause(fact, test, (parse_operand(rest.removeprefix(f"{test} ")),), is_negated)
    return Clause(fact, "", _parse_values(rest, fact, kind), is_negated)


def _parse_values(text: str, fact: Fact, kind: str) -> tuple[object, ...]:
    if re.fullmatch(rf"{_LIST_PATTERN}((,? or|,) {_LIST_PATTERN})*", text):
        return tuple(tuple(map(int, entries.split(","))) for entries in re.findall(r"\[(.*?)\]", text))
    words = re.split(r",? or |, ", text)
    try:
        values = tuple(map(parse_type if kind in ("type", OWN_TYPE) else parse_value, words))
    except NotFoundError as error:
        raise ValueError(str(error)) from None
    takes_words = kind in ("type", OWN_TYPE, *BY_NAME, *NEIGHBOURS)
    if any(" " in word for word in words) or (not takes_words and any(isinstance(value, str) for value in values)):
        raise ValueError(f"'{text}' is not a value of {fact}. Join several values with 'or'.")
    return values


def _value_in_words(value: object) -> str:
    if isinstance(value, Fact):
        return value.in_words()
    return str(list(value)) if isinstance(value, tuple) else short_name(str(value))


def _equal(value: object, expected: object) -> bool:
    if isinstance(value, float) and isinstance(expected, int | float):
        return math.isclose(value, expected, rel_tol=1e-7)  # models store attributes as float32
    if isinstance(value, int) and isinstance(expected, str):
        return value == TRUTHS.get(expected.lower())
    return value == expected or (isinstance(value, str) and value.casefold() == str(expected).casefold())


def _compare(test: str, value: object, bound: object) -> bool:
    if not (isinstance(value, int | float) and isinstance(bound, int | float)):
        return False
    if test == _MULTIPLE:
        return value % bound == 0 if bound else value == 0
    if _equal(value, bound):
        return test in ("at most", "at least")
    return value < bound if test in ("at most", "below") else value > bound


@lru_cache(maxsize=4096)
def _facts_in(*clauses: Clause) -> tuple[Fact, ...]:
    return tuple(fact for clause in clauses for fact in clause.facts())


class Condition(NamedTuple):
    """Something that must hold for a kernel to run a node, wherever its guards hold."""

    id: str
    require: Clause
    guards: tuple[Clause, ...] = ()
    reason: str | None = None
    presumed: bool = False  # every ordinary node meets it, so it counts only where it is seen to be broken
    fails: bool = False  # the provider takes a node that breaks it, and fails, where it would otherwise decline it
    evidence: str = "read"
    uncertain: bool = False  # a node that breaks it is unknown, and not refused

    @classmethod
    @lru_cache(maxsize=4096)  # each of an operator's kernels repeats its conditions
    def parse(
        cls, id: str, require: str, guards: str | None = None, reason: str | None = None, **more: Any
    ) -> "Condition":
        parsed = parse_guards(guards)
        return cls(id, Clause.parse(require), parsed, reason, **more)

    @classmethod
    def from_sentence(cls, id: str, text: str, reason: str | None) -> "Condition":
        """Read what `str` gives."""
        parts = re.fullmatch(r"(?:If ((?:(?! must ).)+), )?((.+?) must .+)\.", text)
        if not parts:
            raise ValueError(f"'{text}' is not a condition.")
        guards, demand, subject = parts.groups()
        demand = demand[0].lower() + demand[1:] if " " in subject else demand
        return cls.parse(id, re.sub(" must (not )?be ", r" is \1", demand), guards, reason)

    def facts(self) -> tuple[Fact, ...]:
        return _facts_in(self.require, *self.guards)

    def evaluate(self, facts: Facts) -> bool | None:
        """Return whether it holds, or None if that depends on a fact that is unknown."""
        guards = []
        for guard in self.guards:  # in order, so that no value is read for a node that an earlier one rules out
            guards.append(guard.evaluate(facts))
            if guards[-1] is False or guards[-1] is Missing.ABSENT:
                return True
        outcome = self.require.evaluate(facts)
        if outcome is True or outcome is Missing.ABSENT:
            return True
        return None if Missing.UNKNOWN in (outcome, *guards) else False

    def explained(self) -> str:
        doubt = "Otherwise it is not known to run." * self.uncertain
        return " ".join(filter(None, [str(self), doubt, self.reason and sentence(self.reason)]))

    def __str__(self) -> str:
        demand = self.require.in_words(as_demand=True)
        if self.guards:
            either = "either " if len(self.guards) > 1 else ""  # "or" binds more tightly than "and"
            guards = (either * bool(guard.alternatives) + guard.in_words() for guard in self.guards)
            return f"If {' and '.join(guards)}, {demand}."
        begins_with_name = " " not in self.require.fact.in_words()
        return f"{demand}." if begins_with_name else f"{demand[0].upper()}{demand[1:]}."
