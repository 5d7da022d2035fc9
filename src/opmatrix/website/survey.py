"""Asks the judge about every type of an operator, as a query does. Opsets with the same grounds are asked once."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from ..catalog.answer import Answer
from ..catalog.binding import FORBIDDEN_TYPE
from ..catalog.data_types import data_keys, data_types
from ..catalog.question import Question, ask
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.versions import OPEN, OpsetRange
from ..query.queries import ANY_KEY
from .cells import RUNNING, STATES, State, best
from .function_bodies import proviso

_NOT_DEFINED = ("not-in-opset", "type-not-allowed", "deprecated")


class Answers:
    """An operator on a target at one opset. Those that share their grounds are one object."""

    def __init__(self, overall: State, by_key: Mapping[str, Mapping[str, State]]) -> None:
        self.overall = overall  # for the type that fares best
        self.by_key = by_key  # by type, for each constraint and, under ANY_KEY, for the operator's data

    def state(self, key: str | None, type_: str) -> State:
        return self.overall if key is None else self.by_key.get(key, {}).get(type_, "undefined")


Runs = tuple[tuple[OpsetRange, Answers], ...]
"""For every opset from 1 on."""


class Survey:
    """One operator, on the releases of one target. `signatures` define it where a release does not know it."""

    def __init__(self, operator: Operator, signatures: Sequence[Signature]) -> None:
        self._operator = operator
        self._signatures = signatures  # oldest first
        self._asked: dict[int, list[tuple[object, Answers]]] = {}  # by version
        self._settled: dict[tuple[int, State], Answers] = {}

    def runs(self, target: Target) -> Runs:
        edges = {*target.judge.edges(self._operator), *(signature.version for signature in self._signatures), OPEN + 1}
        pieces = ((first, following - 1, self._answers(target, first)) for first, following in pairwise(sorted(edges)))
        joined = (list(run) for _, run in groupby(pieces, key=lambda piece: piece[2]))
        return tuple((OpsetRange(run[0][0], run[-1][1]), run[0][2]) for run in joined)

    def _answers(self, target: Target, opset: int) -> Answers:
        matcher = target.matcher_at(self._operator, opset)
        if isinstance(matcher, Answer):
            return self._whatever_the_type(opset, _plainly(matcher))
        grounds = target.judge.grounds(self._operator, opset)
        earlier = self._asked.setdefault(matcher.signature.version, [])
        answers = next((answers for theirs, answers in reversed(earlier) if theirs == grounds), None)
        if answers is None:
            answers = answers_at(target, matcher.signature, opset, self._signatures)
            earlier.append((grounds, answers))
        return answers

    def _whatever_the_type(self, opset: int, state: State) -> Answers:
        signature = next((each for each in reversed(self._signatures) if each.version <= opset), None)
        if self._signatures and (signature is None or (signature.deprecated and state == "no")):
            signature, state = None, "undefined"
        key = signature.version if signature else 0, state
        if key not in self._settled:
            types = {**signature.types, ANY_KEY: data_types(signature)} if signature else {}
            self._settled[key] = Answers(state, {name: dict.fromkeys(each, state) for name, each in types.items()})
        return self._settled[key]


def answers_at(target: Target, signature: Signature, opset: int, versions: Sequence[Signature]) -> Answers:
    by_key = {
        key: {type_: state_of(target, signature, opset, {key: type_}) for type_ in signature.allowed[key]}
        for key in {*signature.types, *data_keys(signature)}
    }
    order = data_keys(signature)
    of_data = {
        type_: _agreed([by_key[key][forms[key]] for key in order if key in forms])
        for type_, forms in data_types(signature).items()
    }
    overall = best([state_of(target, signature, opset, {}), *(s for s in of_data.values() if s in RUNNING)])
    for key, type_ in _unchecked(target, signature, opset, versions):
        by_key[key][type_] = "unknown"
        if key == order[0]:
            of_data.setdefault(type_, "unknown")
    return Answers(overall, {key: by_key[key] for key in signature.types} | {ANY_KEY: of_data})


def _unchecked(
    target: Target, signature: Signature, opset: int, versions: Sequence[Signature]
) -> Iterator[tuple[str, str]]:
    """Yield the types that only other versions allow an output, and that the runtime may let through all the same."""
    for key in set(data_keys(signature)) & set(signature.output_keys):
        for type_ in {type_ for other in versions for type_ in other.allowed.get(key, ())} - signature.allowed[key]:
            answer = ask(target.judge, Question(signature, opset, {key: type_}))
            if (answer.verdict, answer.rule) == ("unknown", FORBIDDEN_TYPE.id):
                yield key, type_


def state_of(target: Target, signature: Signature, opset: int, types: Mapping[str, str]) -> State:
    """Return the state of these types, with the other constraints free."""
    judge, is_open = target.judge, target.dialect.open_questions
    question = Question(signature, opset, types, is_open)
    answer = ask(judge, question)
    if answer.conditions and not is_open and answer.rule in ("kernel", "carried", "condition"):
        answer = ask(judge, Question(signature, opset, types, is_open=True))  # a cell is for any attributes
    if proviso(target, question, answer):
        return "conditional"
    return "body" if answer.runs and answer.rule == "function-body" else _plainly(answer)


def _agreed(states: Sequence[State]) -> State:
    """Return the state of a type that the input and the output could each have. As in `query`, a yes needs both."""
    worst = max(states, key=STATES.index)
    if worst != "no" or best(states) == "no":
        return worst
    if len(states) != 2 or best(states) not in RUNNING:
        return "unknown"
    return "output" if states[0] == "no" else "input"


def _plainly(answer: Answer) -> State:
    if answer.verdict == "unsupported":
        return "undefined" if answer.rule in _NOT_DEFINED else "no"
    if answer.verdict == "fallback":
        return "folded" if answer.rule == "folded" else "cast"
    if answer.verdict == "supported":
        return "cast" if answer.carried else "kernel"
    return answer.verdict
