"""A target's page: how much of the standard it covers, and what each release changed."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ..catalog.changes import compare
from ..catalog.data_types import data_types
from ..catalog.signature import Operator
from ..catalog.types import short_name, type_order
from .cells import RUNNING, STATES, State, Survey, best
from .rendering import fill
from .subject import Column, Family

_MOST_OPSETS_CHARTED = 40


class Bar(NamedTuple):
    """A set of operators, counted by state."""

    label: str
    counts: dict[State, int]
    filters: dict[str, str]  # those that show the same operators in the matrix

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def running(self) -> int:
        return sum(count for state, count in self.counts.items() if state in RUNNING)


def target_page(dialect: Family, column: Column) -> str:
    releases = [survey.target for survey in column.releases]
    charts = {
        "release": [coverage(dialect, survey) for survey in reversed(column.releases)],
        "opset": _by_opset(dialect, column.shown),
        "type": _by_type(dialect, column.shown),
    }
    return fill(
        "site/target.md.j2",
        root="../",
        dialect=dialect,
        target=column.target,
        releases=releases,
        whole=coverage(dialect, column.shown),
        charts=charts,
        comparisons=[compare(before, after) for before, after in pairwise(releases)],
    )


def coverage(dialect: Family, survey: Survey) -> Bar:
    """Count each of the standard's operators at its best opset and type."""
    states = (best(state for _, state in survey.overall(operator)) for operator in dialect.standard)
    return _bar(survey, survey.target.release.name or survey.target.name, states)


def _bar(survey: Survey, label: str, states: Iterable[State], **filters: str) -> Bar:
    """An operator that the standard defines, and this release does not know, is one that it does not run."""
    counts = Counter[State]("no" if state == "undefined" else state for state in states)
    release = survey.target.release.name
    pinned = {"release": str(survey.target)} if release else {}
    return Bar(label, {state: counts[state] for state in STATES if counts[state]}, filters | pinned)


def _by_opset(dialect: Family, survey: Survey) -> list[Bar]:

    def is_in(operator: Operator, opset: int) -> bool:
        versions = [signature for signature in dialect.standard[operator] if signature.version <= opset]
        return bool(versions) and not versions[-1].deprecated

    def state_at(operator: Operator, opset: int) -> State:
        return next(row.overall for opsets, row in survey.rows(operator) if opsets.holds(opset))

    opsets = range(survey.target.newest_opset(dialect.domain) or 0, 0, -1)[:_MOST_OPSETS_CHARTED]
    return [
        _bar(survey, str(n), (state_at(op, n) for op in dialect.standard if is_in(op, n)), opset=str(n)) for n in opsets
    ]


def _by_type(dialect: Family, survey: Survey) -> list[Bar]:
    by_type: dict[str, list[State]] = {}
    for operator, signatures in dialect.standard.items():
        found: dict[str, list[State]] = {t: [] for signature in signatures for t in data_types(signature)}
        for opsets, row in survey.rows(operator):
            if opsets.first > survey.reach(operator):
                break
            states = dict.fromkeys(found, row.overall) if row.by_type is None else {t: s for t, _, s in row.by_type}
            for type_ in states.keys() & found.keys():
                found[type_].append(states[type_])
        for type_, of_operator in found.items():
            by_type.setdefault(type_, []).append(best(of_operator))
    tensors = sorted((type_ for type_ in by_type if type_.startswith("tensor(")), key=type_order)
    return [_bar(survey, short_name(type_), by_type[type_], type=short_name(type_)) for type_ in tensors]
