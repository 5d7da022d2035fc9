"""Questions that span opsets, releases or operators. Each is put to the matcher, piece by piece."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from .catalog import boxes
from .catalog.answer import VERDICTS, Answer, Verdict
from .catalog.conditions import Condition
from .catalog.matcher import Matcher
from .catalog.question import ContradictionError, bind_types
from .catalog.registry import Registry
from .catalog.signature import Operator, Signature
from .catalog.target import Target
from .catalog.types import TypeSet, parse_type
from .catalog.versions import OpsetRange, are_adjacent, join_ranges
from .errors import NotFoundError

YES = ("supported", "conditional")
ANY_KEY = ""
"""The key of a type that was given alone."""


class Question(NamedTuple):
    opset: int | None = None  # None asks about every opset
    types: Sequence[tuple[str, str]] = ()
    attributes: Mapping[str, object] = {}
    facts: Mapping[str, object] = {}


class History(NamedTuple):
    """In which of a target's releases the answer is yes, seen from one of them."""

    since: str | None = None  # the first of the unbroken run that includes this release
    is_exact: bool = False  # the release just before that one is recorded, and says no
    until: str | None = None  # where this release says no: the last earlier one that says yes
    arrives: str | None = None  # and the first later one


class Line(NamedTuple):
    """The answer for a run of opsets."""

    opsets: OpsetRange
    answer: Answer
    history: History
    combinations: list[dict[str, TypeSet]]  # those that fit the question
    conditions: tuple[Condition, ...]
    notes: tuple[str, ...]
    late_types: Mapping[tuple[str, str], History]  # by key and type: those that came later than the line as a whole


class Result(NamedTuple):
    target: Target
    operator: Operator
    lines: list[Line]
    history: History

    @property
    def best(self) -> Answer:
        """The best answer at any opset, and among equals the newest."""
        return min((line.answer for line in reversed(self.lines)), key=lambda answer: VERDICTS.index(answer.verdict))


def ask(registry: Registry, target: Target, operator: Operator, question: Question, *, by_type: bool = False) -> Result:
    """With `by_type`, also find out when each type arrived."""
    lines: list[Line] = []
    for opsets, answer, matcher in _answers(target, operator, question):
        at_opset = question._replace(opset=opsets.first)
        history = _history(registry, target, operator, at_opset)
        line = Line(opsets, answer, history, [], (), (), {})
        if matcher and answer.verdict in YES:
            line = _with_offers(line, matcher, question)
            if by_type and history.since and history.since != target.release.name:
                line = line._replace(late_types=_late_types(registry, target, operator, at_opset, line))
        if lines and _same(lines[-1], line):
            line = line._replace(opsets=OpsetRange(lines.pop().opsets.first, opsets.last))
        lines.append(line)
    overall = lines[0].history if question.opset else _history(registry, target, operator, question)
    return Result(target, operator, lines, overall)


def _same(first: Line, second: Line) -> bool:
    words = [(line.answer.verdict, line.answer.verdict in YES or line.answer.reason) for line in (first, second)]
    return words[0] == words[1] and first[2:] == second[2:] and first.opsets.last + 1 == second.opsets.first


def _answers(
    target: Target, operator: Operator, question: Question
) -> Iterator[tuple[OpsetRange, Answer, Matcher | None]]:
    """Yield the answer for each span in which the question makes sense, and raise if there is none."""
    ranges = (
        [OpsetRange(question.opset, question.opset)] if question.opset else [s.opsets for s in target.spans(operator)]
    )
    misfit = None
    answered = False
    for opsets in ranges or [OpsetRange(1)]:
        _, matcher = target.locate(operator.name, opsets.first, operator.domain)
        try:
            types = _keyed(matcher.signature, question) if isinstance(matcher, Matcher) else {}
            answer = target.supports(
                operator.name,
                opsets.first,
                types,
                domain=operator.domain,
                attributes=question.attributes,
                facts=question.facts,
            )
        except NotFoundError as error:
            misfit = error
            continue
        answered = True
        yield opsets, answer, matcher if isinstance(matcher, Matcher) else None
    if misfit and not answered:
        raise misfit


def _keyed(signature: Signature, question: Question) -> dict[str, str]:
    """A type that was given alone is that of the first input, or for an operator with none, the first output."""
    first = signature.arguments[0].name if signature.arguments else next(iter(signature.types), ANY_KEY)
    types = {key or first: type_ for key, type_ in question.types}
    if not all(types[key or first] == type_ for key, type_ in question.types):
        raise NotFoundError(f"two types are given for {first}, the first argument of {signature}.")
    return types


def _verdict(target: Target, operator: Operator, question: Question) -> Verdict:
    try:
        answers = [answer for _, answer, _ in _answers(target, operator, question)]
    except NotFoundError:  # in that release, the signature lacks what the question names
        return "unsupported"
    if not question.types and any(answer.rule == "not-probed" for answer in answers):
        return "conditional"  # it has that version, for some types
    return min((answer.verdict for answer in answers), key=VERDICTS.index)


def _with_offers(line: Line, matcher: Matcher, question: Question) -> Line:
    try:
        types = bind_types(matcher.signature, _keyed(matcher.signature, question))
    except ContradictionError:
        return line
    mask = matcher.candidates(types)
    offers = [offer for position, offer in enumerate(matcher.offers) if mask >> position & 1]
    narrowed = (
        tuple(
            frozenset([types[key]]) if key in types else taken
            for key, taken in zip(matcher.keys, offer.box, strict=True)
        )
        for offer in offers
    )
    return line._replace(
        combinations=[dict(zip(matcher.keys, box, strict=True)) for box in boxes.merge(narrowed)],
        conditions=tuple(dict.fromkeys(condition for offer in offers for condition in offer.stated_conditions())),
        notes=tuple(dict.fromkeys(offer.kernel.note for offer in offers if offer.kernel.note)),
    )


def _history(registry: Registry, target: Target, operator: Operator, question: Question) -> History:
    return _walk(registry, target, lambda other: _verdict(other, operator, question))


def _walk(registry: Registry, target: Target, verdict_of: Callable[[Target], Verdict]) -> History:
    releases = registry.releases(target.name)
    if target.release.name is None or len(releases) < 2:
        return History()
    position = releases.index(target.release.name)

    def verdict(release: str) -> Verdict:
        return verdict_of(registry.target(f"{target.name}@{release}"))

    if verdict(releases[position]) not in YES:
        until = next((release for release in reversed(releases[:position]) if verdict(release) in YES), None)
        return History(until=until, arrives=next((r for r in releases[position + 1 :] if verdict(r) in YES), None))
    while position and verdict(releases[position - 1]) in YES:
        position -= 1
    if not position:
        return History(releases[0])
    before, since = releases[position - 1 : position + 1]
    return History(since, are_adjacent(before, since) and verdict(before) != "unknown")


def _late_types(
    registry: Registry, target: Target, operator: Operator, question: Question, line: Line
) -> dict[tuple[str, str], History]:
    def taken(other: Target) -> set[tuple[str, str]]:
        _, matcher = other.locate(operator.name, question.opset, operator.domain)
        found = _with_offers(line, matcher, question).combinations if isinstance(matcher, Matcher) else []
        return {(key, type_) for combination in found for key, types in combination.items() for type_ in types}

    releases = registry.releases(target.name)
    run = releases[releases.index(line.history.since or "") : releases.index(target.release.name or "") + 1]
    remaining = taken(target)
    late: dict[tuple[str, str], History] = {}
    for before, after in reversed(list(pairwise(run))):
        arrived = remaining - taken(registry.target(f"{target.name}@{before}"))
        late |= dict.fromkeys(arrived, History(after, are_adjacent(before, after)))
        remaining -= arrived
    return late


class Taker(NamedTuple):
    """An operator that takes the types asked about."""

    operator: Operator
    opsets: list[OpsetRange]
    keys: list[str]  # the constraints that take them
    verdict: Verdict
    history: History


def operators_taking(registry: Registry, target: Target, question: Question, domain: str | None = None) -> list[Taker]:
    """Return the operators with a kernel for these types. A type given alone may be that of any constraint."""
    question = question._replace(types=[(key, parse_type(type_)) for key, type_ in question.types])
    takers = []
    for operator in target.operators():
        if domain in (None, operator.domain) and (fits := _fits(target, operator, question)):
            best = _best_fit(fits)
            opsets = join_ranges(opsets for opsets, _, verdict in fits if (verdict in YES) == (best in YES))
            keys = sorted({key for _, used, _ in fits for key in used})
            history = _walk(registry, target, partial(_best_verdict, operator, question))
            takers.append(Taker(operator, opsets, keys, best, history))
    return takers


_Fit = tuple[OpsetRange, Sequence[str], Verdict]


def _best_fit(fits: Sequence[_Fit]) -> Verdict:
    return min((verdict for _, _, verdict in fits), key=VERDICTS.index, default="unsupported")


def _best_verdict(operator: Operator, question: Question, target: Target) -> Verdict:
    return _best_fit(_fits(target, operator, question))


def _fits(target: Target, operator: Operator, question: Question) -> list[_Fit]:
    fits: list[_Fit] = []
    wanted = [type_ for _, type_ in question.types]
    for opsets, matcher in target.spans(operator):
        if question.opset and not opsets.holds(question.opset):
            continue
        choices = [[matcher.signature.key_of(key)] if key else matcher.keys for key, _ in question.types]
        for keys in product(*choices):
            types = {key: type_ for key, type_ in zip(keys, wanted, strict=True) if key}
            if len(types) == len(keys) and matcher.candidates(types):
                answer = target.supports(operator.name, question.opset or opsets.first, types, domain=operator.domain)
                if answer.verdict != "unsupported":
                    fits.append((opsets, list(types), answer.verdict))
    return fits
