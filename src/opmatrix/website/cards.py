"""What an operator's page says of one release of a target, beside the cell: why, under which conditions, and how."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from ..catalog.answer import Answer
from ..catalog.conditions import Condition
from ..catalog.question import Question, ask
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import compact_names
from ..catalog.wrong_values import KnownFault
from ..docs.rows import Row, exact_rows
from .cells import BY_KERNEL, State, ranges_in_words
from .columns import Support, reach_of
from .function_bodies import proviso
from .survey import Runs


class Line(NamedTuple):
    """Every combination of these types has a kernel."""

    opsets: str
    types: tuple[tuple[str, str], ...]
    conditions: tuple[str, ...]  # the ids of those that not every line has
    notes: tuple[str, ...]


class Card(NamedTuple):
    reason: str  # where the kernels do not speak for themselves
    provisos: tuple[str, ...]  # for the types that run only as a function, and not always
    conditions: tuple[Condition, ...]  # those that an ordinary node may break
    limits: tuple[Condition, ...]  # the others
    lines: tuple[Line, ...]
    files: tuple[str, ...]  # within the registry
    evidence: str = ""
    faults: tuple[KnownFault, ...] = ()


def cards_of(support: Support) -> Iterator[Card]:
    """Yield one for each release."""
    operator, made = support.operator, dict[object, Card]()
    for target, runs, cell in zip(support.column.releases, support.runs, support.cells(), strict=True):
        reach = reach_of(target, operator)
        within = tuple(run for run in runs if run[0].first <= reach)
        key = tuple((opsets.first, answers) for opsets, answers in within)
        if key not in made:
            made[key] = _card(target, operator, within, cell.state)
        faults = (KnownFault.of(fault, target, operator) for fault in target.wrong_values_by_operator.get(operator, ()))
        yield made[key]._replace(evidence=target.release.evidence, faults=tuple(faults) if made[key].lines else ())


def _card(target: Target, operator: Operator, runs: Runs, state: State) -> Card:
    opsets = [opsets.first for opsets, answers in runs if answers.overall == state] or [runs[-1][0].first]
    answer = target.supports(
        operator.name, opsets[0 if target.dialect.literal_versions else -1], domain=operator.domain
    )
    rows = exact_rows(target, operator)
    broken = answer.conditions if answer.runs is False else ()  # by default attributes, so they matter most
    stated = sorted(dict.fromkeys(c for row in rows for c in row.conditions), key=lambda c: c not in broken)
    conditions = tuple(c for c in stated if not c.presumed and any(fact.kind != "type" for fact in c.facts()))
    limits = tuple(condition for condition in stated if condition not in conditions)
    files = dict.fromkeys(_within_registry(target, k.location.file) for k in target.kernels(operator) if k.location)
    lines = _lines(rows, reach_of(target, operator))
    reason = _reason(target, answer, state, bool(conditions))
    return Card(reason, _provisos(target, operator, runs), conditions, limits, lines, tuple(files))


def _provisos(target: Target, operator: Operator, runs: Runs) -> tuple[str, ...]:
    found: dict[str, set[str]] = {}
    for opsets, answers in runs:
        matcher = target.matcher_at(operator, opsets.first)
        if isinstance(matcher, Answer) or matcher.signature.function_from is None:
            continue
        for key in matcher.signature.types:
            for type_ in (type_ for type_, state in answers.by_key.get(key, {}).items() if state == "conditional"):
                question = Question(matcher.signature, opsets.first, {key: type_})
                if words := proviso(target, question, ask(target.judge, question)):
                    found.setdefault(words, set()).add(type_)
    return tuple(f"As a function, it runs {compact_names(found[words])} only {words}." for words in sorted(found))


def _reason(target: Target, answer: Answer, state: State, has_conditions: bool) -> str:
    if state in BY_KERNEL and answer.rule != "xnnpack" and (state == "kernel" or has_conditions):
        return ""
    words = answer.in_words(brief=True)
    for provider in target.judge.providers:  # the card may serve several releases
        words = words.replace(str(provider), provider.name)
    return words


def _lines(rows: list[Row], reach: int) -> tuple[Line, ...]:
    """Rows that differ only in their opsets are one line."""
    alike: dict[Line, list[Row]] = {}
    for row in rows:
        types = tuple((key, "any type" if key in row.any_type else compact_names(t)) for key, t in row.types.items())
        ids = tuple(dict.fromkeys(c.id for c in row.conditions if not all(c in other.conditions for other in rows)))
        alike.setdefault(Line("", types, ids, tuple(row.notes)), []).append(row)
    return tuple(
        line._replace(opsets=ranges_in_words((row.opsets for row in found), reach)) for line, found in alike.items()
    )


def _within_registry(target: Target, path: str) -> str:
    """A published page names no folder of the machine that built it."""
    names = (os.path.relpath(path, layer.folder or os.curdir) for layer in target.layers)
    return min((name for name in names if not name.startswith(os.pardir)), key=len).replace(os.sep, "/")
