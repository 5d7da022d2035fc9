"""An operator's page."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from ..catalog.conditions import Condition
from ..catalog.dialects import dialect_of
from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import element_name, type_order
from ..catalog.versions import OpsetRange, join_ranges
from ..query.history import History
from ..query.queries import Line, Query, run_query
from .cells import RUNNING, STATES, State, best
from .examples import example_of
from .rendering import fill
from .subject import Column, Family

Cell = tuple[tuple[State, tuple[OpsetRange, ...]], ...]
"""Each way in which it runs or may run, with the opsets. With no such way, the one state that says so."""


class GridRow(NamedTuple):
    types: list[str]  # those that fare alike on every target
    cells: tuple[Cell, ...]


class Support(NamedTuple):
    """What the page says of one target."""

    column: Column
    cell: Cell
    history: History
    lines: list[Line]
    conditions: list[Condition]
    refused: list[str]  # elements that its kernels list, and its loader refuses
    files: list[str]  # within the registry


def operator_page(registry: Registry, dialect: Family, operator: Operator) -> str:
    reference = registry.target(dialect_of(operator.domain).reference)
    return fill(
        "site/operator.md.j2",
        root="../../",
        dialect=dialect,
        operator=operator,
        supports=[_support(registry, column, operator) for column in dialect.columns],
        grid=_grid(dialect.columns, operator),
        signatures=_signatures(registry, dialect.columns, operator),
        example=example_of(registry, operator),
        reference_notes=dict.fromkeys(kernel.note for kernel in reference.kernels(operator) if kernel.note),
    )


def _cell(runs: Sequence[tuple[OpsetRange, State]]) -> Cell:
    found = {state for _, state in runs}
    ways = [state for state in STATES if state in found and state in (*RUNNING, "unknown")]
    cell = tuple((way, tuple(join_ranges(opsets for opsets, state in runs if state == way))) for way in ways)
    return cell or ((best(found), ()),)


def _grid(columns: Sequence[Column], operator: Operator) -> dict[str, list[GridRow]]:
    allowed: dict[str, set[str]] = {}
    for column in columns:
        for span in reversed(column.target.spans(operator)):
            for key, types in span.matcher.signature.types.items():
                allowed.setdefault(key, set()).update(types)
    grid = {}
    for key, in_any_version in allowed.items():
        alike: dict[tuple[Cell, ...], list[str]] = {}
        for type_ in sorted(in_any_version, key=lambda type_: (type_order(type_), type_)):
            cells = tuple(_cell(column.shown.of_type(operator, key, type_)) for column in columns)
            alike.setdefault(cells, []).append(type_)
        grid[key] = [GridRow(types, cells) for cells, types in alike.items()]
    return grid


def _support(registry: Registry, column: Column, operator: Operator) -> Support:
    target = column.target
    result = run_query(registry, target, operator, Query(), by_type=True)
    lines = [_within_reach(line, column.shown.reach(operator)) for line in result.lines]
    offers = [offer for span in target.spans(operator) for offer in span.matcher.offers]
    listed = {element_name(type_) for offer in offers for types in offer.box for type_ in types}
    refused = sorted(listed & column.shown.refused_types)
    conditions = dict.fromkeys(condition for offer in offers for condition in offer.stated_conditions())
    files = dict.fromkeys(_within_registry(target, k.location.file) for k in target.kernels(operator) if k.location)
    return Support(
        column, _cell(column.shown.overall(operator)), result.history, lines, list(conditions), refused, list(files)
    )


def _within_reach(line: Line, reach: int) -> Line:
    first, last = line.opsets
    return line._replace(opsets=OpsetRange(first, max(first, min(last, reach))))


def _within_registry(target: Target, path: str) -> str:
    """A published page names no folder of the machine that built it."""
    names = (os.path.relpath(path, layer.folder or os.curdir) for layer in target.layers)
    return min((name for name in names if not name.startswith(os.pardir)), key=len).replace(os.sep, "/")


def _signatures(registry: Registry, columns: Sequence[Column], operator: Operator) -> list[Signature]:
    """Return each version, the newest first, as the standard has it or else as some release of a target does."""
    by_version = {s.version: s for c in columns for survey in c.releases for s in survey.target.signatures(operator)}
    by_version |= {signature.version: signature for signature in registry.signature_view().signatures(operator)}
    return [by_version[version] for version in sorted(by_version, reverse=True)]
