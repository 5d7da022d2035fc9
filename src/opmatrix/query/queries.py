"""Questions that span opsets, releases or operators. Each is put to the judge, piece by piece."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from ..catalog import boxes
from ..catalog.answer import VERDICTS, Answer, Rule, Verdict
from ..catalog.binding import bind
from ..catalog.conditions import Condition
from ..catalog.data_types import data_keys, data_types
from ..catalog.dialects import ONNX, Dialect
from ..catalog.matcher import Matcher
from ..catalog.operators import dialect_in, find_operator
from ..catalog.question import Question, named_output_type
from ..catalog.registry import ALL, Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import ABSENT, TypeSet, parse_type, short_name
from ..catalog.versions import OPEN, OpsetRange, join_ranges, release_order
from ..catalog.wrong_values import KnownFault
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series
from .history import YES, History, Timeline

AMBIGUOUS = Rule("ambiguous-type", "unknown", "It is {each}. Name the constraint that you mean.")
ANY_KEY = ""
"""The key of a type that was given alone, which means the operator's data."""


class Query(NamedTuple):
    opset: int | None = None  # None asks about every opset
    types: Sequence[tuple[str, str]] = ()
    attributes: Mapping[str, object] = {}
    facts: Mapping[str, object] = {}

    def __str__(self) -> str:
        parts = [short_name(type_) if key == ANY_KEY else f"{key}={short_name(type_)}" for key, type_ in self.types]
        parts += [f"{name}={value}" for name, value in (*self.attributes.items(), *self.facts.items())]
        return ", ".join(parts)


class Line(NamedTuple):
    """The answer for a run of opsets."""

    opsets: OpsetRange
    answer: Answer
    signature: Signature | None
    history: History
    data_key: str | None  # the constraint that a type given alone was asked of
    combinations: Sequence[dict[str, TypeSet]] = ()  # those that fit the question
    conditions: tuple[Condition, ...] = ()
    notes: tuple[str, ...] = ()
    late_types: Mapping[tuple[History, str], set[str]] = {}  # those that came later than the line, by when and key
    wrong_values: Sequence[KnownFault] = ()  # those that a node which fits the question may meet

    def to_json(self, dialect: Dialect) -> dict[str, object]:
        conditions = self.conditions or self.answer.conditions
        return {
            "opset": None if dialect.is_own else str(self.opsets),
            "constraint": self.data_key,
            **_summary(self.answer, self.history),
            "combinations": [{key: types - {ABSENT} for key, types in found.items()} for found in self.combinations],
            "conditions": [{"id": c.id, "text": str(c), "reason": c.reason} for c in conditions],
            "notes": self.notes,
            "wrong_values": [fault.to_json() for fault in self.wrong_values],
        }


class Result(NamedTuple):
    target: Target
    operator: Operator
    lines: list[Line]
    history: History
    best: Answer  # at any opset, and among equals the newest

    @property
    def runs(self) -> bool:
        return self.best.verdict in (*YES, "fallback")

    def to_json(self) -> dict[str, object]:
        return {
            "target": str(self.target),
            "supported": bool(self.best),
            **_summary(self.best, self.history),
            "upper_bound": self.target.release.upper_bound,
            "opsets": [line.to_json(self.target.dialect) for line in self.lines],
        }


def _summary(answer: Answer, history: History) -> dict[str, object]:
    return {
        field: getattr(answer, field) for field in ("verdict", "runs", "rule", "reason", "evidence")
    } | history._asdict()


class _Reading(NamedTuple):
    """A question at one opset, with a constraint chosen for each type that was given alone."""

    query: Query
    data_keys: tuple[str, ...]
    answer: Answer


def query_targets(registry: Registry, names: Sequence[str], op: str, domain: str | None, query: Query) -> list[Result]:
    """Ask the targets named or, with none, all those of the operator's dialect for which the question makes sense."""
    targets = registry.selected(names) if names else registry.targets()
    if names and ALL not in names:
        operator = targets[0].operator(op, domain)
    else:
        operator = find_operator(registry.layers, op, domain, ONNX.default_domain)
        dialect = dialect_in(registry.layers, operator.domain)
        targets = [target for target in targets if target.dialect is dialect]
        if not targets:
            raise NotFoundError(f"{operator} is an operator of {dialect.title}, and no target is of that dialect.")
    _check_opset(targets, query)
    results, misfits = [], []
    for target in targets:
        try:
            results.append(run_query(registry, target, operator, query, by_type=len(targets) == 1))
        except NotFoundError as error:  # the question may name a constraint that only newer releases have
            misfits.append(error)
    if misfits and (names or not any(result.target.spans(operator) for result in results)):
        raise misfits[0]
    return results


def _check_opset(targets: Sequence[Target], query: Query) -> None:
    if query.opset and all(target.dialect.is_own for target in targets):
        raise OpmatrixError(f"the operators of {targets[0].dialect.name} have no versions, so there is no opset.")


def run_query(registry: Registry, target: Target, operator: Operator, query: Query, *, by_type: bool = False) -> Result:
    """With `by_type`, also find out when each type arrived."""
    timeline = Timeline(registry, target, operator)

    def history_of(asked: Query, answer: Answer) -> History:
        history = timeline.history(asked.opset, partial(_verdict, operator, asked))
        return History() if history.since and answer.verdict not in YES else history

    lines: list[Line] = []
    latest: dict[tuple[str, ...], int] = {}  # the position of each reading's last line
    answers = []
    for opsets, readings, matcher in _answers(target, operator, query):
        answers.append(_agreed(readings))
        for asked, keys, answer in readings:
            # Another release may call the constraint something else, so it is named only where there are several.
            history = history_of(asked if len(readings) > 1 else query._replace(opset=opsets.first), answer)
            line = Line(opsets, answer, matcher.signature if matcher else None, history, next(iter(keys), None))
            if matcher and answer.verdict in YES:
                line = _with_offers(line, target, matcher, asked)._replace(
                    wrong_values=_wrong_values(target, operator, asked)
                )
                if by_type and history.since:
                    line = line._replace(late_types=_late_types(timeline, operator, asked, line))
            if keys in latest and _same(before := lines[latest[keys]], line):
                joined = OpsetRange(before.opsets.first, opsets.last)
                lines[latest[keys]] = line._replace(opsets=joined, signature=before.signature)
            else:
                latest[keys] = len(lines)
                lines.append(line)
    best = min(reversed(answers), key=lambda answer: VERDICTS.index(answer.verdict))
    is_one = query.opset and len(lines) == 1
    return Result(target, operator, lines, lines[0].history if is_one else history_of(query, best), best)


def _same(first: Line, second: Line) -> bool:
    words = [(line.answer.verdict, line.answer.verdict in YES or line.answer.reason) for line in (first, second)]
    return words[0] == words[1] and first[3:] == second[3:] and first.opsets.last + 1 == second.opsets.first


def _answers(
    target: Target, operator: Operator, query: Query, *, kernels_only: bool = False
) -> Iterator[tuple[OpsetRange, list[_Reading], Matcher | None]]:
    """Yield the answers for each span in which the question makes sense, and raise if there is none."""
    ranges = [OpsetRange(query.opset, query.opset)] if query.opset else [s.opsets for s in target.spans(operator)]
    misfit = None
    answered = False
    for opsets in ranges or [OpsetRange(1)]:
        if kernels_only:  # which are the same throughout a span, from the target's lowest opset on
            number = min(max(opsets.first, target.judge.lowest_opset(operator.domain)), opsets.last)
            opsets = OpsetRange(number, number)
        at_opset = query._replace(opset=opsets.first)
        _, matcher = target.locate(operator.name, opsets.first, operator.domain)
        if isinstance(matcher, Answer):
            answered = True
            yield opsets, [_Reading(at_opset, (), matcher)], None
            continue
        try:
            pieces = _pieces(target, operator, opsets, _choices(matcher.signature, at_opset))
        except NotFoundError as error:
            misfit = error
            continue
        answered = True
        yield from ((part, readings, matcher) for part, readings in pieces)
    if misfit and not answered:
        raise misfit


def _pieces(
    target: Target, operator: Operator, opsets: OpsetRange, choices: Sequence[tuple[Query, tuple[str, ...]]]
) -> list[tuple[OpsetRange, list[_Reading]]]:
    """Split a span where its answer changes although its kernels do not, as where casts or a function body begin."""

    def readings_at(opset: int) -> list[_Reading]:
        return [_reading(target, operator, asked._replace(opset=opset), keys) for asked, keys in choices]

    def outcomes(readings: Sequence[_Reading]) -> list[tuple[Verdict, str]]:
        return [(reading.answer.verdict, reading.answer.rule) for reading in readings]

    pieces = [(opsets, readings_at(opsets.first))]
    end = min(opsets.last, target.newest_opset(operator.domain) or OPEN)
    if end <= opsets.first:
        return pieces
    edges = sorted(edge for edge in target.judge.edges(operator) if opsets.first < edge <= end)
    if edges and all(verdict in YES for verdict, _ in outcomes(pieces[0][1])):
        is_same = outcomes(readings_at(edges[-1])) == outcomes(pieces[0][1])  # a kernel's answer changes at most once
        edges = [] if is_same else edges
    for edge in edges:
        (first, _), before = pieces[-1]
        if outcomes(readings := readings_at(edge)) != outcomes(before):
            pieces[-1:] = (OpsetRange(first, edge - 1), before), (OpsetRange(edge, opsets.last), readings)
    return pieces


def _choices(signature: Signature, query: Query) -> list[tuple[Query, tuple[str, ...]]]:
    """Give each type that was given alone to every constraint of the data that allows it and is still open."""
    named = {key: type_ for key, type_ in query.types if key != ANY_KEY}
    alone = [type_ for key, type_ in query.types if key == ANY_KEY]
    choices = [
        _constraints_for(signature, type_, named_output_type(signature, query.attributes) | named) for type_ in alone
    ]
    apart = [chosen for chosen in map(dict, product(*choices)) if len(chosen) == len(alone)]
    if not apart:
        raise NotFoundError(f"two types are given for the data of {signature}, {series(data_keys(signature))}.")
    return [(query._replace(types=list((named | chosen).items())), tuple(chosen)) for chosen in apart]


def _reading(target: Target, operator: Operator, query: Query, keys: tuple[str, ...]) -> _Reading:
    domain, name = operator
    answer = target.supports(
        name, query.opset, dict(query.types), domain=domain, attributes=query.attributes, facts=query.facts
    )
    return _Reading(query, keys, answer)


def _wrong_values(target: Target, operator: Operator, query: Query) -> list[KnownFault]:
    domain, name = operator
    return target.wrong_values(
        name, query.opset, dict(query.types), domain=domain, attributes=query.attributes, facts=query.facts
    )


def _constraints_for(signature: Signature, type_: str, named: Mapping[str, str]) -> list[tuple[str, str]]:
    taken = {signature.key_of(name): parse_type(spelling) for name, spelling in named.items()}
    forms = data_types(signature).get(type_, {})
    still_open = [(key, form) for key, form in forms.items() if key not in taken]
    agreeing = [(key, form) for key, form in forms.items() if taken.get(key) == form]
    forbidding = [(key, type_) for key in data_keys(signature) or [ANY_KEY] if taken.get(key, type_) == type_]
    return still_open or agreeing or forbidding[:1]


def _agreed(readings: Sequence[_Reading]) -> Answer:
    """Return the worst answer. Where one reading is a no and another is not, either would mislead somebody."""
    answers = sorted((reading.answer for reading in readings), key=lambda answer: VERDICTS.index(answer.verdict))
    if answers[-1].verdict != "unsupported" or answers[0].verdict == "unsupported":
        return answers[-1]
    each = series(f"{reading.answer.verdict} as {', '.join(reading.data_keys)}" for reading in readings)
    return AMBIGUOUS(each=each)


def _verdict(operator: Operator, query: Query, target: Target) -> Verdict:
    try:
        answers = [_agreed(readings) for _, readings, _ in _answers(target, operator, query, kernels_only=True)]
    except NotFoundError:  # in that release, the signature lacks what the question names
        return "unsupported"
    if target.dialect.literal_versions and not query.types and any(answer.rule == "not-probed" for answer in answers):
        return "conditional"  # it has that version, for some types
    return min((answer.verdict for answer in answers), key=VERDICTS.index)


def _bound_types(signature: Signature, query: Query) -> Mapping[str, str]:
    return bind(signature, Question(signature, signature.version, dict(query.types))).types


def _with_offers(line: Line, target: Target, matcher: Matcher, query: Query) -> Line:
    try:
        types = _bound_types(matcher.signature, query)
    except NotFoundError:  # an earlier release may name its constraints otherwise
        return line
    mask = matcher.candidates(types)
    fitting = [offer for position, offer in enumerate(matcher.offers) if mask >> position & 1]
    offers = target.runnable(fitting, matcher, line.opsets.first)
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


def _late_types(
    timeline: Timeline, operator: Operator, query: Query, line: Line
) -> dict[tuple[History, str], set[str]]:
    def taken(other: Target) -> set[tuple[str, str]]:
        _, matcher = other.locate(operator.name, query.opset, operator.domain)
        found = _with_offers(line, other, matcher, query).combinations if isinstance(matcher, Matcher) else []
        return {(key, type_) for combination in found for key, types in combination.items() for type_ in types}

    arrivals = timeline.arrivals(line.history.since or "", query.opset, taken)
    late: dict[tuple[History, str], set[str]] = {}
    for key, type_ in sorted(arrivals, key=lambda pair: (release_order(arrivals[pair].since or ""), pair)):
        late.setdefault((arrivals[key, type_], key), set()).add(type_)
    return late


class Taker(NamedTuple):
    """An operator that takes the types asked about."""

    operator: Operator
    opsets: list[OpsetRange]
    keys: list[str]  # the constraints that take them
    verdict: Verdict
    history: History
    is_one_sided: bool  # it takes them as its input or as its output, and not as both

    def to_json(self, dialect: Dialect) -> dict[str, object]:
        named = {"op": self.operator.name, "domain": self.operator.domain, "verdict": self.verdict}
        return named | {"opsets": dialect.shown(self.opsets), "constraints": self.keys} | self.history._asdict()


def takers_on(registry: Registry, names: Sequence[str], domain: str | None, query: Query) -> dict[Target, list[Taker]]:
    """Return the operators with a kernel for these types, on the targets named or else on all."""
    targets = registry.selected(names) if names else registry.targets()
    _check_opset(targets, query)
    if domain == "":
        domain = targets[0].default_domain if names else ONNX.default_domain
    if domain and domain not in (known := {op.domain for target in registry.targets() for op in target.operators()}):
        raise NotFoundError(f"no target has the domain '{domain}'.{did_you_mean(domain, known)}")
    return {target: _takers(registry, target, query, domain) for target in targets}


def _takers(registry: Registry, target: Target, query: Query, domain: str | None) -> list[Taker]:
    takers = []
    for operator in target.operators():
        if domain in (None, operator.domain) and (fits := _fits(target, operator, query)):
            best = _best_fit(fits)
            opsets = join_ranges(opsets for opsets, _, answer in fits if (answer.verdict in YES) == (best in YES))
            keys = sorted({key for _, used, _ in fits for key in used})
            history = Timeline(registry, target, operator).history(query.opset, partial(_best_verdict, operator, query))
            is_one_sided = all(answer.rule == AMBIGUOUS.id for _, _, answer in fits)
            takers.append(Taker(operator, opsets, keys, best, history, is_one_sided))
    return takers


_Fit = tuple[OpsetRange, Sequence[str], Answer]


def _best_fit(fits: Sequence[_Fit]) -> Verdict:
    return min((answer.verdict for _, _, answer in fits), key=VERDICTS.index, default="unsupported")


def _best_verdict(operator: Operator, query: Query, target: Target) -> Verdict:
    return _best_fit(_fits(target, operator, query))


def _fits(target: Target, operator: Operator, query: Query) -> list[_Fit]:
    fits: list[_Fit] = []
    for opsets, matcher in target.spans(operator):
        if query.opset and not opsets.holds(query.opset):
            continue
        try:
            choices = _choices(matcher.signature, query._replace(opset=query.opset or opsets.first))
            bound = [_bound_types(matcher.signature, asked) for asked, _ in choices]
            if not any(map(matcher.candidates, bound)):
                continue
            pieces = _pieces(target, operator, OpsetRange(query.opset, query.opset) if query.opset else opsets, choices)
        except NotFoundError:
            continue
        for part, readings in pieces:
            pairs = zip(bound, readings, strict=True)
            taken = [types for types, r in pairs if r.answer.verdict != "unsupported" and matcher.candidates(types)]
            if taken:
                fits.append((opsets if query.opset else part, [k for types in taken for k in types], _agreed(readings)))
    return fits
