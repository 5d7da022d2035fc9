"""What a condition can ask about a node. A fact parses from English and prints back to it."""

import os
import re
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from ..messages.errors import did_you_mean
from ..messages.wording import series
from ..system import locations

OWN_TYPE = "own type"  # an argument's, even where it differs from the others of its constraint
AXIS_FROM_END = "axis counted from the end"
ZERO_POINTS = "zero points"  # the distinct ones of all channels
SCALES = "scales"  # likewise
GIVEN_UP = "given up"  # a dimension is open only because inference gave up. Conditions do not write it.
OF_QUANTIZATION = ("scale count", "scale", "zero point", SCALES, ZERO_POINTS)
NEIGHBOURS = ("maker", "readers")
OF_ARGUMENT = ("type", "rank", "shape", "size", "values", OWN_TYPE, *OF_QUANTIZATION, *NEIGHBOURS, AXIS_FROM_END)
EXPLICIT = "explicit"  # an attribute is in the node, and not left to its default
STATES = ("constant", "present", "variable", "unpacked", "read", EXPLICIT)
REPEATS = "repeated input count"
OF_NODE = ("version", "input count", "output count", REPEATS)
BY_NAME = ("attribute", "option")
SUMMARIES = ("length", "every entry", "sum", "product", "least", "greatest")
OPERATIONS = (("plus", "minus"), ("times", "over", "modulo"))  # the later ones bind more tightly
ENTRIES = "entries"
_GENERAL = {*OF_ARGUMENT, *STATES, *OF_NODE, *BY_NAME, *SUMMARIES, *OPERATIONS[0], *OPERATIONS[1], ENTRIES}
_GENERAL.add(GIVEN_UP)
_MOST_WORDS = 200  # the parser recurses

EVERY_INPUT = "every input"
_SIDES: tuple[Literal["input", "output"], ...] = ("input", "output")
PLACES = {
    f"the {ordinal} {side}": (side, position)
    for side in _SIDES
    for position, ordinal in enumerate(("first", "second", "third", "fourth", "fifth"))
}
"""Subjects that name a value by its position, whichever argument that is."""


class Missing(Enum):
    """Why a fact has no value."""

    UNKNOWN = "unknown"  # nobody said
    ABSENT = "absent"  # the node has no such argument or attribute


def is_subject(text: str) -> bool:
    return bool(text) and (" " not in text or text == EVERY_INPUT or text in PLACES)


class Fact(NamedTuple):
    """One that is read of a node, or with `operands`, one that is computed from others."""

    kind: str
    subject: str = ""  # an argument, a constraint, an attribute or an option
    operands: "tuple[Operand, ...]" = ()

    @classmethod
    def parse(cls, text: str) -> "Fact":
        subject, _, state = " ".join(text.split()).rpartition(" is ")
        if state in STATES and is_subject(subject):
            return cls(state, subject)
        if subject and (fact := cls.parse(subject)).state == state:
            return fact
        found = parse_operand(text)
        if not isinstance(found, Fact):
            raise _unknown_fact(text)
        return found

    @property
    def state(self) -> str | None:
        """For a fact that is true or false, the words that follow "is"."""
        if self.kind in _GENERAL:
            return self.kind if self.kind in STATES else None
        return named_facts()[self.kind].state

    @property
    def verb(self) -> str:
        is_range = self.kind == ENTRIES and len(self.operands) > 2
        return "are" if is_range or self.kind in ("values", "readers", SCALES, ZERO_POINTS) else "is"

    def leaves(self) -> "list[Fact]":
        """Return the facts of the node that it reads."""
        inner = [leaf for operand in self.operands if isinstance(operand, Fact) for leaf in operand.leaves()]
        return inner if self.operands else [self]

    def sources(self) -> "Sequence[Fact]":
        """Return the facts that a named one is made from."""
        if self.kind == AXIS_FROM_END:
            return [Fact("attribute", "axis"), Fact("rank", self.subject)]
        return () if self.kind in _GENERAL else named_facts()[self.kind].sources

    def __str__(self) -> str:
        words = [_enclosed(operand) for operand in self.operands]
        if self.kind == ENTRIES:
            first, *last = (
                word if isinstance(operand, int) else f"({operand})"
                for word, operand in zip(words[1:], self.operands[1:], strict=True)
            )
            return f"entries {first} to {last[0]} of {words[0]}" if last else f"entry {first} of {words[0]}"
        if self.kind in SUMMARIES:
            return f"{self.kind} of {words[0]}"
        if words:
            return f" {self.kind} ".join(words)
        if self.state:
            return f"{self.subject or self.kind} is {self.state}"
        return f"{self.kind} of {self.subject}" if self.kind in OF_ARGUMENT else f"{self.kind} {self.subject}".strip()

    def in_words(self) -> str:
        """Return it as the subject of a sentence."""
        if self.state:
            return self.subject or f"the {self.kind}"
        has_no_article = self.kind in (ENTRIES, "every entry", *BY_NAME) or _is_operation(self)
        return str(self) if has_no_article else f"the {self}"


Operand = Fact | int | float
Facts = Callable[[Fact], object]
"""Gives a fact's value for one node, or a `Missing`. A dimension that is only known at run time is None."""


class NamedFact(NamedTuple):
    """What one quirk of one runtime needs: a function of other facts, in that runtime's `facts.py`."""

    compute: Callable[..., object]
    sources: Sequence[Fact]
    state: str | None = None  # if it is true or false, the words that say it is true


@cache
def named_facts() -> dict[str, NamedFact]:
    runtimes = locations.folders_in("runtimes")
    having = (name for name in runtimes if os.path.exists(f"{locations.PACKAGE}/runtimes/{name}/facts.py"))
    return {
        key: fact for name in having for key, fact in import_module(f"opmatrix.runtimes.{name}.facts").FACTS.items()
    }


def parse_value(text: str) -> object:
    """Read a number where the text is one."""
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return text


def parse_operand(text: str) -> Operand:
    parser = _Parser(text)
    found = parser.operation()
    if parser.words:
        raise _unknown_fact(text)
    return found


def _is_operation(fact: Fact) -> bool:
    return any(fact.kind in level for level in OPERATIONS)


def _enclosed(operand: Operand) -> str:
    if not isinstance(operand, Fact):
        return str(operand)
    return f"({operand})" if _is_operation(operand) else operand.in_words()


def _unknown_fact(text: str) -> ValueError:
    forms = [*(f"{kind} of X" for kind in OF_ARGUMENT), *(f"{kind} X" for kind in BY_NAME), *OF_NODE, *named_facts()]
    return ValueError(f"unknown fact '{text}'.{did_you_mean(text, forms)} The facts are {series(forms)}.")


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self.words: list[str] = re.findall(r"[()]|[^\s()]+", text)
        if len(self.words) > _MOST_WORDS:
            raise ValueError(f"a fact has more than the limit of {_MOST_WORDS} words and brackets.")

    def _take(self, *phrases: str, then: str = "") -> str | None:
        """Move past the first of the phrases that comes next, with the word that must follow it."""
        for phrase in phrases:
            if self.words and phrase.startswith(self.words[0]):
                wanted = f"{phrase} {then}".split()
                if self.words[: len(wanted)] == wanted:
                    del self.words[: len(wanted)]
                    return phrase
        return None

    def _expect(self, word: str | None = None) -> str:
        if not self.words or word not in (None, self.words[0]):
            raise _unknown_fact(self._text)
        return self.words.pop(0)

    def operation(self, level: int = 0) -> Operand:
        if level == len(OPERATIONS):
            return self._operand()
        left = self.operation(level + 1)
        while kind := self._take(*OPERATIONS[level]):
            left = Fact(kind, operands=(left, self.operation(level + 1)))
        return left

    def _operand(self) -> Operand:
        if self._take("("):
            inner = self.operation()
            self._expect(")")
            return inner
        self._take("the")
        if kind := self._take(*BY_NAME):
            return Fact(kind, self._expect())
        if kind := self._take(*OF_ARGUMENT, then="of"):
            return Fact(kind, self._take(EVERY_INPUT, *PLACES) or self._expect())
        if kind := self._take(*OF_NODE):
            return Fact(kind)
        if kind := self._take("entry", ENTRIES):
            ends = [self._operand()]
            if kind == ENTRIES:
                self._expect("to")
                ends.append(self._operand())
            self._expect("of")
            return Fact(ENTRIES, operands=(self._operand(), *dict.fromkeys(ends)))
        if self.words and isinstance(number := parse_value(self.words[0]), int | float):
            self._expect()
            return number
        if self.words[:1] != ["length"] and (kind := self._take(*named_facts())):  # one may begin as a summary does
            return Fact(kind)
        if kind := self._take(*SUMMARIES, then="of"):
            return Fact(kind, operands=(self._operand(),))
        raise _unknown_fact(self._text)
