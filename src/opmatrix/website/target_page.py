"""A target's page: how much of the standard it covers, and what each release changed."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

from ..catalog.changes import Change, Comparison, compare
from ..catalog.signature import Operator
from ..catalog.types import short_name
from ..query.queries import ANY_KEY
from .cells import RUNNING, STATES, State
from .columns import Column, Support, label_of
from .rendering import fill
from .subject import Family
from .type_menu import in_order

_MOST_OPSETS_CHARTED = 40
_HEADINGS = ("Lost", "Changed", "Gained")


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


class News(NamedTuple):
    """What a release changed. An operator stands under one heading, with all its changes."""

    comparison: Comparison
    by_heading: dict[str, dict[Operator, list[Change]]]


def target_page(family: Family, column: Column) -> str:
    charts = {
        "release": [coverage(family, column, release) for release in reversed(range(len(column.releases)))],
        "opset": _by_opset(family, column),
        "type": _by_type(family, column),
    }
    return fill(
        "site/target.md.j2",
        root="../",
        dialect=family,
        column=column,
        whole=coverage(family, column, column.shown),
        charts=charts,
        news=[_news(compare(before, after)) for before, after in pairwise(column.releases)],
    )


def coverage(family: Family, column: Column, release: int) -> Bar:
    """Count each of the standard's operators at its best opset and type."""
    states = (support.cells()[release].state for support in _standard(family, column))
    return _bar(family, column, release, label_of(column.releases[release]) or column.label, states)


def _standard(family: Family, column: Column) -> list[Support]:
    position = family.columns.index(column)
    return [row.supports[position] for row in family.rows.values() if row.section == family.domain]


def _bar(family: Family, column: Column, release: int, label: str, states: Iterable[State], **filters: str) -> Bar:
    """As the matrix does, leave out what is not defined."""
    counts, target = Counter(states), column.releases[release]
    shown: dict[State, int] = {state: counts[state] for state in STATES if counts[state] and state != "undefined"}
    pinned = {"release": str(target)} if target.release.name else {}
    return Bar(
        label, shown, {"dialect": family.name, "domain": family.domain, "target": column.name} | filters | pinned
    )


def _by_opset(family: Family, column: Column) -> list[Bar]:
    supports, release = _standard(family, column), column.shown
    opsets = range(column.target.newest_opset(family.domain) or 0, 0, -1)[:_MOST_OPSETS_CHARTED]
    return [
        _bar(family, column, release, str(n), (support.state_at(release, n) for support in supports), opset=str(n))
        for n in opsets
    ]


def _by_type(family: Family, column: Column) -> list[Bar]:
    states: dict[str, list[State]] = {}
    for support in _standard(family, column):
        for type_ in support.types(ANY_KEY):
            states.setdefault(type_, []).append(support.cells(ANY_KEY, type_)[column.shown].state)
    names = {type_: short_name(type_) for type_ in in_order(states) if type_.startswith("tensor(")}
    bars = (_bar(family, column, column.shown, name, states[type_], type=name) for type_, name in names.items())
    return [bar for bar in bars if bar.total]


def _news(comparison: Comparison) -> News:
    by_heading: dict[str, dict[Operator, list[Change]]] = {heading: {} for heading in _HEADINGS}
    for operator, found in groupby(comparison.changes, lambda change: change.operator):
        changes = list(found)
        gains = {(change.kind == "gained") != (change.scope == "condition") for change in changes}
        is_plain = len(gains) == 1 and any(change.scope != "condition" for change in changes)
        by_heading[("Gained" if True in gains else "Lost") if is_plain else "Changed"][operator] = changes
    return News(comparison, {heading: found for heading, found in by_heading.items() if found})
