"""What a condition can ask about a node."""

import re
from collections.abc import Callable
from enum import Enum
from typing import Literal, NamedTuple

from ..messages.errors import did_you_mean
from ..messages.wording import series

OWN_TYPE = "own type"  # an argument's, even where it differs from the others of its constraint
AXIS_FROM_END = "axis counted from the end"
ZERO_POINTS = "zero points"  # the distinct ones of all channels
OF_QUANTIZATION = ("scale", "zero point", ZERO_POINTS, "scale count")
OF_ARGUMENT = ("type", "rank", "shape", "size", "values", OWN_TYPE, *OF_QUANTIZATION, AXIS_FROM_END)
STATES = ("constant", "present")
OF_NODE = (
    "version",
    "input count",
    "output count",
    "window area",
    "window overlap",
    "inferred split size",
    "split remainder",
    "bias scale error",
)
BY_NAME = ("attribute", "option")
PREDICATES = {
    "pair of inputs": "broadcastable in NHWC",
    "product of the input scales": "below the output scale",
    "split axis": "in range",
}
"""Facts that are true or false, each with the words that say it is true."""

EVERY_INPUT = "every input"
_SIDES: tuple[Literal["input", "output"], ...] = ("input", "output")
PLACES = {
    f"the {ordinal} {side}": (side, position)
    for side in _SIDES
    for position, ordinal in enumerate(("first", "second", "third", "fourth", "fifth"))
}
"""Subjects that name a value by its position, whichever argument that is."""

_PART_PATTERN = (
    r"(?:the )?(?:length|(?P<every>every entry)|entry (?P<only>-?\d+)|entries (?P<first>-?\d+) to (?P<last>-?\d+)) of "
    r"(?P<whole>(?:the )?(?:attribute|shape of|values of) .+)"
)


class Missing(Enum):
    """Why a fact has no value."""

    UNKNOWN = "unknown"  # nobody said
    ABSENT = "absent"  # the node has no such argument or attribute


def is_subject(text: str) -> bool:
    return bool(text) and (" " not in text or text == EVERY_INPUT or text in PLACES)


class Fact(NamedTuple):
    kind: str
    subject: str = ""  # an argument, a constraint, an attribute or an option
    part: tuple[int, int] | Literal["length", "every"] | None = None  # of a list: some entries, how many, or each

    @classmethod
    def parse(cls, text: str) -> "Fact":
        if part := re.fullmatch(_PART_PATTERN, text):
            whole = cls.parse(part["whole"])
            if first := part["first"] or part["only"]:
                return whole._replace(part=(int(first), int(part["last"] or first)))
            return whole._replace(part="every" if part["every"] else "length")
        spaced = " ".join(text.split())
        bare = spaced.removeprefix("the ")
        if bare in OF_NODE or bare in PREDICATES:
            return cls(bare)
        for separator, kinds in ((" of ", OF_ARGUMENT), (" ", BY_NAME)):
            kind, _, subject = bare.partition(separator)
            if kind in kinds and is_subject(subject):
                return cls(kind, subject)
        subject, _, state = spaced.rpartition(" is ")
        if state in STATES and is_subject(subject):
            return cls(state, subject)
        if PREDICATES.get(subject.removeprefix("the ")) == state:
            return cls(subject.removeprefix("the "))
        forms = [*(f"{kind} of X" for kind in OF_ARGUMENT), *(f"{kind} X" for kind in BY_NAME), *OF_NODE, *PREDICATES]
        raise ValueError(f"unknown fact '{text}'.{did_you_mean(text, forms)} The facts are {series(forms)}.")

    @property
    def state(self) -> str | None:
        """For a fact that is true or false, the words that follow "is"."""
        return self.kind if self.kind in STATES else PREDICATES.get(self.kind)

    @property
    def verb(self) -> str:
        is_plural = (
            self.part[0] != self.part[1]
            if isinstance(self.part, tuple)
            else self.kind in ("values", ZERO_POINTS) and not self.part
        )
        return "are" if is_plural else "is"

    def whole(self) -> "Fact":
        return self._replace(part=None) if self.part else self

    def read(self, facts: "Facts") -> object:
        value = facts(self.whole())
        if self.part is None or self.part == "every" or isinstance(value, Missing):
            return value
        entries = tuple(value) if isinstance(value, list | tuple) else (value,)
        return len(entries) if self.part == "length" else entries[self.part[0] : self.part[1] + 1 or None]

    def __str__(self) -> str:
        if isinstance(self.part, str):
            return f"{'length' if self.part == 'length' else 'every entry'} of {self.whole().in_words()}"
        if self.part:
            first, last = self.part
            return f"{f'entry {first}' if first == last else f'entries {first} to {last}'} of {self.whole().in_words()}"
        if self.state:
            return f"{self.subject or self.kind} is {self.state}"
        return f"{self.kind} of {self.subject}" if self.kind in OF_ARGUMENT else f"{self.kind} {self.subject}".strip()

    def in_words(self) -> str:
        """Return it as the subject of a sentence."""
        if self.state:
            return self.subject or f"the {self.kind}"
        return f"the {self}" if self.part == "length" or not (self.part or self.kind in BY_NAME) else str(self)


Facts = Callable[[Fact], object]
"""Gives a fact's value for one node, or a `Missing`. A dimension that is only known at run time is None."""
