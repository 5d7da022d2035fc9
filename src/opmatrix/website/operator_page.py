"""An operator's page. It holds every release's answers, and shows those of the releases that the reader chose."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..catalog.data_types import data_keys
from ..catalog.dialects import dialect_of
from ..catalog.registry import Registry
from ..catalog.signature import Signature
from .cards import cards_of
from .cells import RUNNING, Cell
from .columns import Variant, variants
from .examples import example_of, lacks_writer
from .rendering import fill
from .subject import Family, Row
from .type_menu import in_order


class GridRow(NamedTuple):
    types: list[str]  # those that fare alike in every release of every target
    cells: list[list[Variant]]


class Constraint(NamedTuple):
    key: str
    arguments: list[str]
    is_data: bool  # a type that is given alone is asked of it
    rows: list[GridRow]


def operator_page(registry: Registry, family: Family, row: Row) -> str:
    operator = row.operator
    reference = registry.target(dialect_of(operator.domain).reference)
    return fill(
        "site/operator.md.j2",
        root="../../",
        dialect=family,
        row=row,
        overall=[variants(support.column, support.cells()) for support in row.supports],
        constraints=list(_constraints(family, row)),
        cards=[variants(support.column, cards_of(support)) for support in row.supports],
        example=example_of(registry, operator),
        is_computed=any(kernel.unknown is None for kernel in reference.kernels(operator)),
        lacks_writer=lacks_writer(family.name),
        reference_notes=dict.fromkeys(kernel.note for kernel in reference.kernels(operator) if kernel.note),
    )


def _constraints(family: Family, row: Row) -> Iterator[Constraint]:
    """Yield those of the newest version, the data's first, and then those that only older versions have."""
    newest_with: dict[str, Signature] = {}
    for signature in reversed(row.signatures):
        for key in (*data_keys(signature), *(argument.type for argument in signature.arguments), *signature.types):
            if key in signature.types:
                newest_with.setdefault(key, signature)
    for key, signature in newest_with.items():
        alike: dict[tuple[tuple[Cell, ...], ...], list[str]] = {}
        for type_ in in_order({type_ for support in row.supports for type_ in support.types(key)}):
            alike.setdefault(tuple(support.cells(key, type_) for support in row.supports), []).append(type_)
        ordered = sorted(alike, key=lambda cells: not _runs_on_a_runtime(family, cells))
        if rows := [GridRow(alike[cells], list(map(variants, family.columns, cells))) for cells in ordered]:
            arguments = [argument.name for argument in signature.arguments if argument.type == key]
            yield Constraint(key, arguments, key in data_keys(signature), rows)


def _runs_on_a_runtime(family: Family, by_column: Sequence[Sequence[Cell]]) -> bool:
    pairs = zip(family.columns, by_column, strict=True)
    return any(cells[column.shown].state in RUNNING for column, cells in pairs if not column.is_reference)
