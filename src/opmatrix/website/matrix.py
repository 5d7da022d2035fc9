"""The answers that the matrix looks up in the browser. Most repeat from release to release, and are stored once."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from ..catalog.types import ELEMENT_NAMES, short_name, type_order
from ..catalog.versions import OPEN
from .cells import LOOKS, STATES, Row, Survey
from .subject import Family

H = TypeVar("H", bound=Hashable)
_Timeline = tuple[tuple[int, int, int], ...]  # first opset, last opset, row


def matrix_data(dialects: Sequence[Family]) -> dict[str, object]:
    return {
        "open": OPEN,
        "states": [{"name": state, **look._asdict()} for state, look in LOOKS.items()],
        "spellings": {spelling: name for spelling, name in ELEMENT_NAMES.items() if spelling != name},
        "dialects": [_dialect_data(dialect) for dialect in dialects],
    }


def _number(table: dict[H, int], value: H) -> int:
    return table.setdefault(value, len(table))


def _dialect_data(dialect: Family) -> dict[str, object]:
    rows: dict[Row, int] = {}
    timelines: dict[_Timeline, int] = {}

    def release_data(survey: Survey) -> dict[str, object]:
        found = (tuple((*opsets, _number(rows, row)) for opsets, row in survey.rows(op)) for op in dialect.pages)
        return {
            "name": survey.target.release.name,
            "reach": {operator.domain: survey.reach(operator) for operator in dialect.pages},
            "timelines": [_number(timelines, timeline) for timeline in found],
        }

    targets = [
        {
            "name": column.target.name,
            "title": column.target.profile.title,
            "page": column.page,
            "shown": column.releases.index(column.shown),
            "releases": [release_data(survey) for survey in column.releases],
        }
        for column in dialect.columns
    ]
    types = {type_ for row in rows for type_, _, _ in row.by_type or ()}
    return {
        "name": dialect.name,
        "title": dialect.title,
        "domain": dialect.domain,
        "opsetWord": dialect.opset_word,
        "types": [short_name(type_) for type_ in sorted(types, key=lambda type_: (type_order(type_), type_))],
        "operators": [{"name": op.name, "domain": op.domain, "page": page} for op, page in dialect.pages.items()],
        "targets": targets,
        "timelines": list(timelines),
        "rows": [_row_data(row) for row in rows],
    }


def _row_data(row: Row) -> dict[str, object]:
    by_type = row.by_type and {short_name(type_): [STATES.index(state), key] for type_, key, state in row.by_type}
    return {"overall": STATES.index(row.overall), "types": None if row.by_type is None else by_type or {}}
