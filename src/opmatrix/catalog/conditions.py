"""Conditions on a node: a closed vocabulary that parses from English and prints back to it."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from ..messages.errors import NotFoundError
from ..messages.wording import sentence, series
from .facts import EVERY_INPUT, OWN_TYPE, PREDICATES, STATES, Fact, Facts, Missing, is_subject
from .types import parse_type, short_name

__all__ = ["Clause", "Condition", "Fact", "Facts", "Missing", "parse_value"]

_TESTS = ("is the same as", "is at most", "is at least", "is not", "is")
_PRESENT = "present"
_LIST_PATTERN = r"\[-?\d+(?:, ?-?\d+)*\]"
_TEST_PATTERN = rf"(.+?) ({'|'.join(_TESTS)}) (.+)"


def parse_value(text: str) -> object:
    """Read a number where the text is one."""
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return text


class Clause(NamedTuple):
    """A fact, a test and the values to test against."""

    fact: Fact
    test: str
    values: tuple[object, ...]

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Clause":
        parts = re.fullmatch(_TEST_PATTERN, " ".join(text.split()).replace(" are ", " is ", 1))
        if not parts:
            raise ValueError(f"'{text}' has no test. Write FACT TEST VALUE, where TEST is {series(_TESTS, 'or')}.")
        subject, test, rest = parts.groups()
        if rest in STATES and test in ("is", "is not") and is_subject(subject):
            return Clause(Fact(rest, subject), test, (True,))
        fact = Fact.parse(subject)
        if fact.kind in PREDICATES:
            if rest != fact.state or test not in ("is", "is not"):
                raise ValueError(f"'{text}' is not a test of {fact.in_words()}. Write '{fact}'.")
            return Clause(fact, test, (True,))
        if test == "is the same as":
            return Clause(fact, test, (Fact.parse(rest),))
        if rest == _PRESENT and fact.kind == "attribute" and test in ("is", "is not"):
            return Clause(fact, f"{test} {_PRESENT}", ())
        if test in ("is", "is not") and re.fullmatch(rf"{_LIST_PATTERN}((,? or|,) {_LIST_PATTERN})*", rest):
            lists = re.findall(r"\[(.*?)\]", rest)
            return Clause(fact, test, tuple(tuple(map(int, entries.split(","))) for entries in lists))
        words = re.split(r",? or |, ", rest)
        try:
            values = tuple(map(parse_type if fact.kind in ("type", OWN_TYPE) else parse_value, words))
        except NotFoundError as error:
            raise ValueError(str(error)) from None
        numeric = all(isinstance(value, int | float) for value in values)
        if test.startswith("is at") and not (numeric and len(values) == 1):
            raise ValueError(f"'{test}' takes one number, not '{rest}'.")
        if any(" " in word for word in words) or not (
            numeric or fact.kind in ("type", OWN_TYPE, "attribute", "option")
        ):
            raise ValueError(f"'{rest}' is not a value of {fact}. Join several values with 'or'.")
        return Clause(fact, test, values)

    def facts(self) -> list[Fact]:
        return [self.fact, *(value for value in self.values if isinstance(value, Fact))]

    def in_words(self, *, as_demand: bool = False) -> str:
        test = self.test.replace("is not", "must not be") if as_demand else self.test
        test = test.replace("is", "must be" if as_demand else self.fact.verb, 1)
        if self.fact.state:
            return f"{self.fact.in_words()} {test} {self.fact.state}"
        if not self.values:
            return f"{self.fact} {test}"
        return f"{self.fact.in_words()} {test} {series(map(_value_in_words, self.values), 'or')}"

    def evaluate(self, facts: Facts) -> bool | Missing:
        """Test the fact. One that yields several values must pass for each."""
        found = [fact.read(facts) for fact in self.facts()]
        if not self.values and found[0] is not Missing.UNKNOWN:
            return (found[0] is Missing.ABSENT) == ("not" in self.test)
        for missing in (Missing.ABSENT, Missing.UNKNOWN):
            if any(value is missing for value in found):
                return missing
        several = [tuple(value) if isinstance(value, list | tuple) else (value,) for value in found]
        # A shape may have single dimensions that are only known at run time.
        if self.test == "is the same as":
            if self.fact.subject == EVERY_INPUT and len(several[1]) == 1:
                several[1] *= len(several[0])
            pairs = [pair for pair in zip(*several, strict=False) if None not in pair]
            holds = len(several[0]) == len(several[1]) and all(a == b for a, b in pairs)
        elif isinstance(self.values[0], tuple):
            holds = None in several[0] or self._passes(several[0])
        else:
            holds = all(self._passes(value) for value in several[0] if value is not None)
        return Missing.UNKNOWN if holds and any(None in values for values in several) else holds

    def _passes(self, value: object) -> bool:
        equal = any(_equal(value, expected) for expected in self.values)
        if self.test in ("is", "is not"):
            return equal == (self.test == "is")
        bound = self.values[0]
        if not (isinstance(value, int | float) and isinstance(bound, int | float)):
            return False
        return equal or (value < bound if self.test == "is at most" else value > bound)


def _value_in_words(value: object) -> str:
    if isinstance(value, Fact):
        return value.in_words()
    return str(list(value)) if isinstance(value, tuple) else short_name(str(value))


def _equal(value: object, expected: object) -> bool:
    if isinstance(value, float) and isinstance(expected, int | float):
        return math.isclose(value, expected, rel_tol=1e-7)  # models store attributes as float32
    return value == expected or (isinstance(value, str) and value.casefold() == str(expected).casefold())


class Condition(NamedTuple):
    """Something that must hold for a kernel to run a node, wherever its guards hold."""

    id: str
    require: Clause
    guards: tuple[Clause, ...] = ()
    reason: str | None = None
    presumed: bool = False  # every ordinary node meets it, so it counts only where it is seen to be broken
    fails: bool = False  # the provider takes a node that breaks it, and fails, where it would otherwise decline it

    @classmethod
    def parse(
        cls, id: str, require: str, guards: str | None, reason: str | None, presumed: bool = False, fails: bool = False
    ) -> "Condition":
        guard_texts = " ".join(guards.split()).split(" and ") if guards else []
        return cls(id, Clause.parse(require), tuple(map(Clause.parse, guard_texts)), reason, presumed, fails)

    @classmethod
    def from_sentence(cls, id: str, text: str, reason: str | None) -> "Condition":
        """Read what `str` gives."""
        parts = re.fullmatch(r"(?:If (.+), )?(.+?) must (not )?be (.+)\.", text)
        if not parts:
            raise ValueError(f"'{text}' is not a condition.")
        guards, subject, negation, values = parts.groups()
        subject = subject[0].lower() + subject[1:] if " " in subject else subject
        return cls.parse(id, f"{subject} is {negation or ''}{values}", guards, reason)

    def facts(self) -> list[Fact]:
        return [fact for clause in (self.require, *self.guards) for fact in clause.facts()]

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
        return f"{self} {sentence(self.reason)}" if self.reason else str(self)

    def __str__(self) -> str:
        demand = self.require.in_words(as_demand=True)
        if self.guards:
            return f"If {' and '.join(guard.in_words() for guard in self.guards)}, {demand}."
        begins_with_name = " " not in self.require.fact.in_words()
        return f"{demand}." if begins_with_name else f"{demand[0].upper()}{demand[1:]}."
