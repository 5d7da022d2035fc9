"""Conditions on a node: a closed vocabulary that parses from English and prints back to it."""

import math
import re
from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import Literal, NamedTuple

from ..errors import NotFoundError, did_you_mean
from ..wording import sentence, series
from .types import parse_type, short_name

OF_ARGUMENT = ("type", "rank", "shape", "size", "values")
STATES = ("constant", "present")
OF_NODE = ("version", "input count", "output count")
_TESTS = ("is the same as", "is at most", "is at least", "is not", "is")
_PART_PATTERN = (
    r"(?:the )?(?:length|entry (?P<only>-?\d+)|entries (?P<first>-?\d+) to (?P<last>-?\d+)) of "
    r"(?P<whole>(?:the )?(?:attribute|shape of|values of) \S+)"
)
_PRESENT = "present"
_TEST_PATTERN = rf"(.+?) ({'|'.join(_TESTS)}) (.+)"


class Missing(Enum):
    """Why a fact has no value."""

    UNKNOWN = "unknown"  # nobody said
    ABSENT = "absent"  # the node has no such argument or attribute


class Fact(NamedTuple):
    kind: str
    subject: str = ""  # an argument, a constraint or an attribute
    part: tuple[int, int] | Literal["length"] | None = None  # of a list: its entries from one to another, or how many

    @classmethod
    def parse(cls, text: str) -> "Fact":
        if part := re.fullmatch(_PART_PATTERN, text):
            first, last = part["first"] or part["only"], part["last"] or part["only"]
            return cls.parse(part["whole"])._replace(part=(int(first), int(last)) if first else "length")
        match text.removeprefix("the ").split():
            case ["attribute", name]:
                return cls("attribute", name)
            case [kind, "of", name] if kind in OF_ARGUMENT:
                return cls(kind, name)
            case [name, "is", state] if state in STATES:
                return cls(state, name)
            case words if " ".join(words) in OF_NODE:
                return cls(" ".join(words))
        forms = [*(f"{kind} of X" for kind in OF_ARGUMENT), "attribute X", *OF_NODE]
        raise ValueError(f"unknown fact '{text}'.{did_you_mean(text, forms)} The facts are {series(forms)}.")

    def whole(self) -> "Fact":
        return self._replace(part=None) if self.part else self

    def read(self, facts: "Facts") -> object:
        value = facts(self.whole())
        if self.part is None or isinstance(value, Missing):
            return value
        entries = tuple(value) if isinstance(value, list | tuple) else (value,)
        return len(entries) if self.part == "length" else entries[self.part[0] : self.part[1] + 1 or None]

    def __str__(self) -> str:
        if self.part == "length":
            return f"length of {self.whole().in_words()}"
        if self.part:
            first, last = self.part
            return f"{f'entry {first}' if first == last else f'entries {first} to {last}'} of {self.whole().in_words()}"
        if self.kind in STATES:
            return f"{self.subject} is {self.kind}"
        return f"{self.kind} of {self.subject}" if self.kind in OF_ARGUMENT else f"{self.kind} {self.subject}".strip()

    def in_words(self) -> str:
        return f"the {self}" if self.part == "length" or not (self.part or self.kind == "attribute") else str(self)


Facts = Callable[[Fact], object]
"""Gives a fact's value for one node, or a `Missing`."""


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
        parts = re.fullmatch(_TEST_PATTERN, " ".join(text.split()))
        if not parts:
            raise ValueError(f"'{text}' has no test. Write FACT TEST VALUE, where TEST is {series(_TESTS, 'or')}.")
        subject, test, rest = parts.groups()
        if rest in STATES and test in ("is", "is not") and " " not in subject:
            return Clause(Fact(rest, subject), test, (True,))
        fact = Fact.parse(subject)
        if test == "is the same as":
            return Clause(fact, test, (Fact.parse(rest),))
        if rest == _PRESENT and fact.kind == "attribute" and test in ("is", "is not"):
            return Clause(fact, f"{test} {_PRESENT}", ())
        words = re.split(r",? or |, ", rest)
        try:
            values = tuple(map(parse_type if fact.kind == "type" else parse_value, words))
        except NotFoundError as error:
            raise ValueError(str(error)) from None
        numeric = all(isinstance(value, int | float) for value in values)
        if test.startswith("is at") and not (numeric and len(values) == 1):
            raise ValueError(f"'{test}' takes one number, not '{rest}'.")
        if any(" " in word for word in words) or not (numeric or fact.kind in ("type", "attribute")):
            raise ValueError(f"'{rest}' is not a value of {fact}. Join several values with 'or'.")
        return Clause(fact, test, values)

    def facts(self) -> list[Fact]:
        return [self.fact, *(value for value in self.values if isinstance(value, Fact))]

    def in_words(self, verb: str = "is") -> str:
        test = self.test.replace("is not", "must not be").replace("is", verb, 1) if verb != "is" else self.test
        if self.fact.kind in STATES:
            return f"{self.fact.subject} {test} {self.fact.kind}"
        if not self.values:
            return f"{self.fact} {test}"
        shown = (v.in_words() if isinstance(v, Fact) else short_name(str(v)) for v in self.values)
        return f"{self.fact.in_words()} {test} {series(shown, 'or')}"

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
            pairs = [pair for pair in zip(*several, strict=False) if None not in pair]
            holds = len(several[0]) == len(several[1]) and all(a == b for a, b in pairs)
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


def _equal(value: object, expected: object) -> bool:
    if isinstance(value, float) and isinstance(expected, int | float):
        return math.isclose(value, expected, rel_tol=1e-7)  # models store attributes as float32
    return value == expected or (isinstance(value, str) and value == str(expected))


class Condition(NamedTuple):
    """Something that must hold for a kernel to run a node, wherever its guards hold."""

    id: str
    require: Clause
    guards: tuple[Clause, ...] = ()
    reason: str | None = None

    @classmethod
    def parse(cls, id: str, require: str, guards: str | None, reason: str | None) -> "Condition":
        guard_texts = " ".join(guards.split()).split(" and ") if guards else []
        return cls(id, Clause.parse(require), tuple(map(Clause.parse, guard_texts)), reason)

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
        guards = [guard.evaluate(facts) for guard in self.guards]
        if any(guard is False or guard is Missing.ABSENT for guard in guards):
            return True
        outcome = self.require.evaluate(facts)
        if outcome is True or outcome is Missing.ABSENT:
            return True
        return None if Missing.UNKNOWN in (outcome, *guards) else False

    def explained(self) -> str:
        return f"{self} {sentence(self.reason)}" if self.reason else str(self)

    def __str__(self) -> str:
        demand = self.require.in_words("must be")
        if self.guards:
            return f"If {' and '.join(guard.in_words() for guard in self.guards)}, {demand}."
        return f"{demand}." if self.require.fact.kind in STATES else f"{demand[0].upper()}{demand[1:]}."
