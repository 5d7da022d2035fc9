"""What a cell of the site shows. The judge answers, as it does a query."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, TypeVar

from ..catalog.answer import Answer
from ..catalog.data_types import data_types
from ..catalog.question import Question, ask
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import element_name
from ..catalog.versions import OPEN, OpsetRange

T = TypeVar("T")
State = Literal["kernel", "conditional", "body", "cast", "folded", "unknown", "no", "undefined"]


class Look(NamedTuple):
    style: str  # the states of one style share a colour and a pattern
    mark: str
    label: str
    meaning: str


LOOKS: dict[State, Look] = {
    "kernel": Look("yes", "✓", "Kernel", "A kernel takes it. A delegate also needs its fallback to load the model."),
    "conditional": Look(
        "partly",
        "◐",
        "Conditional",
        "A kernel takes it under conditions, or its function body runs only without optional inputs.",
    ),
    "body": Look("indirect", "ƒ", "Function", "No kernel, but its function body runs, with default attributes."),
    "cast": Look("indirect", "⇄", "Cast", "No kernel for the type, but it is converted to one that has a kernel."),
    "folded": Look("indirect", "≡", "At load", "It needs no kernel: it is resolved when the model is loaded."),
    "unknown": Look(
        "unknown", "?", "Unknown", "The registry lacks a fact that decides it, or input and output differ."
    ),
    "no": Look("no", "✕", "No", "The target does not run it itself. Its fallback may, if it has one."),
    "undefined": Look("undefined", "·", "Not defined", "The operator has no such version, or forbids the type."),
}
STATES = tuple(LOOKS)
"""From best to worst."""

RUNNING = STATES[: STATES.index("unknown")]
_NOT_DEFINED = ("not-in-opset", "type-not-allowed")


def best(states: Iterable[State]) -> State:
    return min(states, key=STATES.index, default="undefined")


class Row(NamedTuple):
    """An operator on a target at one opset."""

    overall: State  # for the type that fares best
    by_type: tuple[tuple[str, str, State], ...] | None  # each type and what it is asked of, if types matter


def agreed(states: Iterable[State]) -> State:
    """Return the state of a type that several constraints of the data may have, as `query` does."""
    ordered = sorted(states, key=STATES.index)
    return "unknown" if ordered[-1] == "no" and ordered[0] != "no" else ordered[-1]


class Survey:
    """One release of a target."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.refused_types = frozenset(target.judge.base.profile.refused_types)  # no model that has them is loaded
        self._rows: dict[Operator, list[tuple[OpsetRange, Row]]] = {}

    def reach(self, operator: Operator) -> int:
        """Return the last opset that "any opset" takes in."""
        return self.target.newest_opset(operator.domain) or OPEN

    def rows(self, operator: Operator) -> list[tuple[OpsetRange, Row]]:
        """Return what the matrix looks up, for every opset from 1 on."""
        if operator not in self._rows:
            self._rows[operator] = self._runs(operator, partial(self._row, operator))
        return self._rows[operator]

    def overall(self, operator: Operator) -> list[tuple[OpsetRange, State]]:
        return self._within_reach(operator, [(opsets, row.overall) for opsets, row in self.rows(operator)])

    def of_type(self, operator: Operator, key: str, type_: str) -> list[tuple[OpsetRange, State]]:
        """Return the states of a type of one constraint, with the other constraints free."""
        return self._within_reach(
            operator, self._runs(operator, lambda opset: self.state(operator, opset, {key: type_}))
        )

    def state(self, operator: Operator, opset: int, types: Mapping[str, str]) -> State:
        matcher = self.target.matcher_at(operator, opset)
        if isinstance(matcher, Answer):
            return _plainly(matcher)
        if any(type_ not in matcher.allowed.get(key, ()) for key, type_ in types.items()):
            return "undefined"
        if not self.refused_types.isdisjoint(map(element_name, types.values())):
            return "no"
        signature, judge, is_open = matcher.signature, self.target.judge, self.target.dialect.open_questions
        answer = ask(judge, Question(signature, opset, types, is_open))
        if answer.conditions and answer.rule in ("kernel", "carried", "condition") and not is_open:
            answer = ask(judge, Question(signature, opset, types, is_open=True))  # a cell is for any attributes
        if answer.runs and answer.rule == "function-body":
            # Without its bounds, Clip's body is an Identity, which takes any type.
            shared = {signature.key_of(argument.name) for argument in signature.inputs if not argument.optional}
            more = [arg.name for arg in signature.inputs if arg.optional and signature.key_of(arg.name) in shared]
            fuller = Question(signature, opset, types).with_details({}, {f"{name} is present": True for name in more})
            return "body" if not more or ask(judge, fuller).runs else "conditional"
        return _plainly(answer)

    def _row(self, operator: Operator, opset: int) -> Row:
        matcher = self.target.matcher_at(operator, opset)
        if isinstance(matcher, Answer):
            return Row(_plainly(matcher), None)
        by_type = []
        for type_, forms in sorted(data_types(matcher.signature).items()):
            states = {key: self.state(operator, opset, {key: form}) for key, form in forms.items()}
            differ = len(set(states.values())) > 1
            asked_of = ", ".join(f"{key} {LOOKS[state].mark}" if differ else key for key, state in states.items())
            by_type.append((type_, asked_of, agreed(states.values())))
        return Row(best([self.state(operator, opset, {}), *(state for _, _, state in by_type)]), tuple(by_type))

    def _runs(self, operator: Operator, value_at: Callable[[int], T]) -> list[tuple[OpsetRange, T]]:
        target, reach = self.target, self.reach(operator)
        edges = {1, reach + 1, target.release.opsets.get(operator.domain, OPEN) + 1, OPEN + 1}
        inlines = target.judge.base.profile.inlines_functions and reach != OPEN
        for opsets, matcher in target.spans(operator):
            edges |= {opsets.first, opsets.last + 1}
            if inlines and matcher.signature.function_from:  # any operator in the body may change
                edges.update(range(opsets.first, min(opsets.last, reach) + 1))
        pieces = (
            piece
            for first, following in pairwise(sorted(edges))
            for piece in _bisected(value_at, first, value_at(first), following - 1)
        )
        return _joined(pieces)

    def _within_reach(self, operator: Operator, runs: list[tuple[OpsetRange, T]]) -> list[tuple[OpsetRange, T]]:
        reach = self.reach(operator)
        return _joined((OpsetRange(first, min(last, reach)), value) for (first, last), value in runs if first <= reach)


def _plainly(answer: Answer) -> State:
    if answer.verdict == "unsupported":
        return "undefined" if answer.rule in _NOT_DEFINED else "no"
    if answer.verdict == "fallback":
        return "folded" if answer.rule == "folded" else "cast"
    if answer.verdict == "supported":
        return "cast" if answer.carried else "kernel"
    return answer.verdict


def _bisected(value_at: Callable[[int], T], first: int, value: T, last: int) -> Iterator[tuple[OpsetRange, T]]:
    """Within one span an answer changes at most once, where casts become possible."""
    if first == last or value_at(last) == value:
        yield OpsetRange(first, last), value
        return
    middle = (first + last) // 2
    yield from _bisected(value_at, first, value, middle)
    yield from _bisected(value_at, middle + 1, value_at(middle + 1), last)


def _joined(pieces: Iterable[tuple[OpsetRange, T]]) -> list[tuple[OpsetRange, T]]:
    runs = ((value, [opsets for opsets, _ in run]) for value, run in groupby(pieces, key=lambda piece: piece[1]))
    return [(OpsetRange(ranges[0].first, ranges[-1].last), value) for value, ranges in runs]
