"""The cells that the browser looks up. Most repeat from release to release, and each part is stored once."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache

from ..catalog.types import short_name
from ..query.queries import ANY_KEY
from .cells import LOOKS, RUNNING, STATES, Cell, plain_cell
from .columns import Support
from .subject import Family
from .survey import Answers


def data_types_of(family: Family) -> set[str]:
    return {type_ for row in family.rows.values() for support in row.supports for type_ in support.types(ANY_KEY)}


def matrix_data(families: Sequence[Family]) -> dict[str, object]:
    """`entries` has an operator in a release: its lookup for any opset, and then first opsets with their lookups.

    A lookup has the cell for any type, and then sets of types with their cells.
    """
    tables = _Tables()
    targets: dict[str, list[list[int]]] = {}
    for family in families:
        for position, column in enumerate(family.columns):
            by_operator = [tables.entries_of(row.supports[position]) for row in family.rows.values()]
            targets[column.name] = list(map(list, zip(*by_operator, strict=True)))
    return {
        "states": [{"name": state, "runs": state in RUNNING, **look._asdict()} for state, look in LOOKS.items()],
        "cells": [[STATES.index(state), *details] for state, details in tables.cells],
        "typeSets": list(tables.type_sets),
        "lookups": list(tables.lookups),
        "entries": list(tables.entries),
        "targets": targets,  # for each release, an entry for each operator
    }


def _number(table: dict[Hashable, int], value: Hashable) -> int:
    return table.setdefault(value, len(table))


class _Tables:
    def __init__(self) -> None:
        self.cells: dict[Cell, int] = {}
        self.type_sets: dict[Hashable, int] = {}
        self.lookups: dict[Hashable, int] = {}
        self.entries: dict[Hashable, int] = {}
        self._at_opset = cache(self._lookup_at_opset)
        self._type_set = cache(self._number_types)

    def entries_of(self, support: Support) -> list[int]:
        alike: dict[tuple[Cell, ...], list[str]] = {}
        for type_ in sorted(support.types(ANY_KEY)):
            alike.setdefault(support.cells(ANY_KEY, type_), []).append(type_)
        found = []
        for release, (overall, runs) in enumerate(zip(support.cells(), support.runs, strict=True)):
            any_opset = self._lookup(overall, ((cells[release], types) for cells, types in alike.items()))
            by_opset = ((opsets.first, self._at_opset(answers)) for opsets, answers in runs)
            found.append(_number(self.entries, (any_opset, *by_opset)))
        return found

    def _lookup_at_opset(self, answers: Answers) -> int:
        states = sorted(answers.by_key.get(ANY_KEY, {}).items())
        return self._lookup(plain_cell(answers.overall), ((plain_cell(state), [type_]) for type_, state in states))

    def _lookup(self, overall: Cell, parts: Iterable[tuple[Cell, Sequence[str]]]) -> int:
        by_cell: dict[int, list[str]] = {}
        for cell, types in parts:
            by_cell.setdefault(self._cell(cell), []).extend(types)
        pairs = ((self._type_set(frozenset(types)), cell) for cell, types in sorted(by_cell.items()))
        return _number(self.lookups, (self._cell(overall), *pairs))

    def _cell(self, cell: Cell) -> int:
        return self.cells.setdefault(cell, len(self.cells))

    def _number_types(self, types: frozenset[str]) -> int:
        return _number(self.type_sets, tuple(sorted(map(short_name, types))))
