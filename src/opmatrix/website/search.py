"""What the search box looks through. mkdocs' own search needs a server, and ours must work from a folder."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..catalog.types import ELEMENT_NAMES, short_names
from .columns import Column
from .manual import sections
from .matrix import data_types_of
from .subject import Family


class Entry(NamedTuple):
    """A place to go to, other than an operator's page."""

    title: str
    context: str
    link: str
    words: str = ""


def search_index(families: Sequence[Family], manual: Mapping[str, bytes]) -> dict[str, object]:
    columns = [column for family in families for column in family.columns]
    entries = [Entry(c.label, c.target.profile.title or "Target", f"{c.page}.html", c.name) for c in columns]
    entries += [Entry(*section) for name, page in manual.items() for section in sections(name, page)]
    return {
        "dialects": [_described(family) for family in families],
        "spellings": {spelling: name for spelling, name in ELEMENT_NAMES.items() if spelling != name},
        "entries": entries,
        "ids": [entry for family in families for entry in _ids(family)],
    }


def _described(family: Family) -> dict[str, object]:
    return {
        "name": family.name,
        "title": family.title,
        "domain": family.domain,
        "opsetWord": family.opset_word,
        "types": short_names(data_types_of(family)),
        "operators": [[op.name, op.domain, row.section, row.page] for op, row in family.rows.items()],
        "targets": [_target(column) for column in family.columns],
    }


def _target(column: Column) -> dict[str, object]:
    return {
        **{key: getattr(column, key) for key in ("name", "label", "group")},
        "isOwn": column.is_own,
        "isReference": column.is_reference,
        "releases": column.release_names,
        "releaseLabels": column.release_labels,
        "standsFor": column.stands_for,
        "shown": column.release_names[column.shown],
    }


def _ids(family: Family) -> Iterator[Entry]:
    """Yield each id of a condition or a wrong value that a message may show, with one card that explains it."""
    seen = set()
    for column in family.columns:
        for target in [column.target, *reversed(column.releases)]:
            pinned = "" if target is column.target else f"?release={target}"
            for operator in target.operators():
                ids = [condition.id for kernel in target.kernels(operator) for condition in kernel.conditions]
                for id_ in (*ids, *(fault.id for fault in target.wrong_values_by_operator.get(operator, ()))):
                    if id_ not in seen:
                        seen.add(id_)
                        link = f"{family.rows[operator].page}.html{pinned}#on-{column.name}"
                        yield Entry(id_, f"{operator.name} on {column.label}", link)
