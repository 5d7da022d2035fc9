"""The clauses from which conditions are made, each with the observations that it is true of."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from ..catalog.attribute_words import misspelling
from ..catalog.conditions import Clause
from ..catalog.dialects import dialect_of
from ..catalog.facts import Fact, Missing
from ..catalog.signature import Argument, Signature
from ..catalog.types import short_name
from ..reference.implementations import MEANINGLESS_ATTRIBUTES
from .bench import ScannedNode

# What a clause costs. A dearer one is chosen only where it explains more.
_PLAIN, _USUAL, _ODD, _RARE = 1.0, 1.2, 1.6, 2.2
_LEAST_LIMIT = 8
_MULTIPLES = (2, 4, 8, 16, 32)
_MOST_INPUTS_COMPARED = 4


class Atom(NamedTuple):
    """A clause. `true` and `undecided` have a bit for each observation."""

    subject: str
    test: str  # the words after "is"
    opposite: str
    true: int
    undecided: int
    cost: float
    values: tuple[str, ...] = ()  # those that it is one of, if that is its test
    is_presumed: bool = False  # no ordinary node meets it
    limit: float | None = None  # the nearest amount of which it is false, if it is a bound or a divisor

    @property
    def is_setting(self) -> bool:
        """Whether it reads better as a guard than as a demand."""
        return self.subject.startswith(("type of", "version"))

    @property
    def may_be_chance(self) -> bool:
        """Whether it is a low bound on a size or a length, which a real limit seldom is and a coincidence often."""
        is_size = any(word in self.subject for word in ("shape of", "size of", "length of", "values of", "entry "))
        return is_size and self.limit is not None and "multiple" not in self.test and 1 < abs(self.limit) < _LEAST_LIMIT

    def __str__(self) -> str:
        return f"{self.subject} is {self.test}"

    def joined(self, other: "Atom") -> "Atom":
        values = tuple(sorted(self.values + other.values))
        test = " or ".join(values)
        return self._replace(test=test, opposite=f"not {test}", true=self.true | other.true, values=values)


def atoms_of(observations: Sequence[ScannedNode]) -> list[Atom]:
    """Return the cheapest clause for each way of splitting the observations."""
    signatures = list({id(s): s for s in (seen.binding.signature for seen in observations)}.values())
    offered: dict[tuple[str, str], float] = {}
    for signature in signatures:
        offered |= {(kind, subject): cost for kind, subject, cost in _subjects(signature)}
    if len(signatures) > 1 and not dialect_of(signatures[0].operator.domain).literal_versions:
        offered["amount", "version"] = _USUAL
    everywhere = (1 << len(observations)) - 1
    cheapest: dict[tuple[int, int], Atom] = {
        (everywhere, 0): Atom("output count", "above 0", "0", everywhere, 0, _RARE)
    }
    for (kind, subject), cost in offered.items():
        for atom in _atoms(kind, subject, cost, observations):
            key, name = (atom.true, atom.undecided), subject.removeprefix("attribute ")
            if kind == "choice" and misspelling(signatures, name, atom.test.removeprefix("not ")):
                continue  # as one default in ONNX is
            if atom.true and (key not in cheapest or atom.cost < cheapest[key].cost):
                cheapest[key] = atom
    return list(cheapest.values())


def _atoms(kind: str, subject: str, cost: float, observations: Sequence[ScannedNode]) -> Iterator[Atom]:
    if kind not in ("amount", "size", "choice", "empty"):  # then it is the test itself
        clause = Clause.parse(f"{subject} is {kind}")
        outcomes = _by_value(clause.evaluate(seen.fact) for seen in observations)
        undecided = outcomes[Missing.UNKNOWN]
        yield Atom(subject, kind, f"not {kind}", outcomes[True], undecided, cost + 0.1)
        yield Atom(subject, f"not {kind}", kind, outcomes[False], undecided, cost)
        return
    fact = Fact.parse(subject)
    held = _by_value(_single(seen.fact(fact)) for seen in observations)
    undecided = held.pop(Missing.UNKNOWN, 0) | held.pop(None, 0)
    held.pop(Missing.ABSENT, 0)
    if kind == "empty":
        yield Atom(subject, "0", "above 0", held[0], 0, cost, is_presumed=True)
        return
    known = sum(held.values())
    is_numeric = all(isinstance(value, int | float) for value in held)
    is_flag = is_numeric and held.keys() <= {0, 1}
    for value, bits in held.items():
        # One size or weight among many is seldom what matters, and only ever fits by chance.
        is_named = not is_numeric or kind == "choice" or value in (-1, 0, 1)
        if (word := _word(value)) and " " not in word and is_named:
            extra = 0.15 * (is_numeric and not is_flag) + 0.2 * (kind == "choice" and is_numeric and value > 1)
            other = _word(1 - value) if is_flag and kind == "choice" else None
            choices = (word,) * (kind == "choice")
            yield Atom(subject, word, other or f"not {word}", bits, undecided, cost + extra, choices)
            yield Atom(subject, f"not {word}", word, known & ~bits, undecided, cost + extra + 0.05)
    if is_numeric and not is_flag:
        below = 0
        for value in sorted(held):
            yield Atom(
                subject, f"below {_word(value)}", f"at least {_word(value)}", below, undecided, cost + 0.1, limit=value
            )
            below |= held[value]
            yield Atom(
                subject,
                f"above {_word(value)}",
                f"at most {_word(value)}",
                known & ~below,
                undecided,
                cost + 0.1,
                limit=value,
            )
        for step in _MULTIPLES if kind == "size" else ():
            test, bits = f"a multiple of {step}", sum(bits for value, bits in held.items() if value % step)
            yield Atom(subject, f"not {test}", test, bits, undecided, cost + 0.4 + step / 1000, limit=step)


def _by_value(values: Iterator[object]) -> defaultdict[Any, int]:
    held: defaultdict[Any, int] = defaultdict(int)
    for position, value in enumerate(values):
        held[value] |= 1 << position
    return held


def _single(value: object) -> object:
    if isinstance(value, tuple):
        return value[0] if len(value) == 1 else Missing.UNKNOWN if value else Missing.ABSENT
    return value


def _word(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.7g}"
    return str(int(value)) if isinstance(value, bool) else short_name(str(value)) if "(" in str(value) else str(value)


def _subjects(signature: Signature) -> Iterator[tuple[str, str, float]]:
    """Yield a kind of fact or a test, its subject and its cost."""
    inputs = [argument for argument in signature.inputs if not argument.type.startswith(("seq", "map"))]
    keys = [key for key, types in signature.types.items() if len(types) > 1]
    yield from (("choice", f"type of {key}", _USUAL) for key in keys)
    yield from ((f"the same as type of {b}", f"type of {a}", _ODD) for a, b in combinations(keys, 2))
    yield from (("amount", f"{side} count", _ODD) for side in ("input", "output"))
    if inputs:  # these come cheapest, so that operators share them
        yield "static", "shape of every input", _PLAIN - 0.2
        yield "choice", "greatest of rank of every input", _PLAIN - 0.05
        yield "amount", "least of rank of every input", _USUAL
        yield "size", "greatest of shape of every input", _ODD
        yield "empty", "least of size of every input", _PLAIN - 0.2
    for position, argument in enumerate(inputs):
        yield from _of_input(argument, signature, is_first=not position)
    yield from _between_inputs([argument for argument in inputs if not argument.variadic][:_MOST_INPUTS_COMPARED])
    for argument in signature.outputs:
        yield from [("present", argument.name, _PLAIN)] * argument.optional
    for argument in (argument for argument in signature.outputs[:1] if not argument.variadic):
        yield "amount", f"rank of {argument.name}", _ODD
        yield "empty", f"size of {argument.name}", _USUAL
        yield "static", f"shape of {argument.name}", _ODD
    yield from _of_attributes(signature, inputs[0].name if inputs else None)


def _of_input(argument: Argument, signature: Signature, *, is_first: bool) -> Iterator[tuple[str, str, float]]:
    name = argument.name
    yield "constant", name, _PLAIN
    yield "static", f"shape of {name}", _PLAIN
    yield from [("present", name, _PLAIN)] * argument.optional
    if argument.variadic and not is_first:
        return
    name = "the first input" if argument.variadic else name
    yield "choice", f"rank of {name}", _PLAIN
    yield "empty", f"size of {name}", _PLAIN
    yield "amount", f"size of {name}", _ODD
    yield "size", f"least of shape of {name}", _RARE
    for axis in (0, 1, -1, -2, 2):
        yield "size", f"entry {axis} of shape of {name}", (_USUAL + 0.1 if is_first else _ODD) + 0.05 * abs(axis)
        yield "static", f"entry {axis} of shape of {name}", _USUAL + 0.05 * abs(axis)
    if not is_first and argument.type != signature.inputs[0].type:
        yield from _of_list(f"values of {name}", _ODD)
        yield from [("amount", f"greatest of (values of {name} modulo 1)", _ODD)] * ("scales" in name)
    if dialect_of(signature.operator.domain).literal_versions:  # its values carry their own quantisation
        yield "amount", f"scale count of {name}", _USUAL
        yield "amount", f"zero point of {name}", _ODD
        for output in signature.outputs[:1]:
            yield f"the same as scale of {output.name}", f"scale of {name}", _ODD


def _of_list(subject: str, cost: float) -> Iterator[tuple[str, str, float]]:
    yield from (("amount", f"{summary} of {subject}", cost) for summary in ("greatest", "least"))
    yield "amount", f"length of {subject}", cost + 0.2
    yield from (("amount", f"entry {position} of {subject}", cost + 0.5) for position in (0, 1, -1))
    yield from [(f"above entry -1 of {subject}", f"entry 0 of {subject}", cost)] * ("axes" in subject)
    yield f"the same as greatest of {subject}", f"least of {subject}", cost + 0.5


def _between_inputs(inputs: Sequence[Argument]) -> Iterator[tuple[str, str, float]]:
    for first, second in combinations((argument.name for argument in inputs), 2):
        yield f"the same as shape of {first}", f"shape of {second}", _USUAL
        yield f"the same as rank of {first}", f"rank of {second}", _USUAL
        yield from ((f"{order} rank of {first}", f"rank of {second}", _ODD) for order in ("above", "below"))
        for axis in (0, 1, -1):
            yield f"the same as entry {axis} of shape of {first}", f"entry {axis} of shape of {second}", _RARE


def _of_attributes(signature: Signature, first: str | None) -> Iterator[tuple[str, str, float]]:
    for name, attribute in signature.attributes.items():
        subject = f"attribute {name}"
        if name in MEANINGLESS_ATTRIBUTES or attribute.type.removesuffix("s") not in ("int", "float", "string"):
            continue
        if attribute.default is None and not attribute.required:
            yield "present", subject, _PLAIN + 0.1
        if attribute.type in ("ints", "floats"):
            yield from _of_list(subject, _PLAIN)
        elif attribute.type != "strings":
            yield "amount" if attribute.type == "float" else "choice", subject, _PLAIN
        if first and name == "axis":
            yield "amount", f"axis counted from the end of {first}", _PLAIN + 0.1
            yield "static", f"entry (attribute axis) of shape of {first}", _USUAL - 0.05
        if first and name in ("group", "num_groups"):
            yield f"the same as entry 1 of shape of {first}", subject, _ODD
    if {"pads", "kernel_shape"} <= signature.attributes.keys():
        yield "amount", "greatest of (attribute pads minus attribute kernel_shape)", _RARE
