"""Every file that is generated for the site, by its path in mkdocs' docs_dir."""

import json
from collections.abc import Mapping, Sequence

from ..catalog.registry import Registry
from .export import export, schema
from .matrix import data_types_of, matrix_data
from .operator_page import operator_page
from .rendering import fill
from .search import search_index
from .subject import Family
from .target_page import coverage, target_page
from .type_menu import grouped


def generate(registry: Registry, dialects: Sequence[Family], manual: Mapping[str, bytes]) -> dict[str, bytes]:
    columns = [column for dialect in dialects for column in dialect.columns]
    bars = {c.page: coverage(dialect, c, c.shown) for dialect in dialects for c in dialect.columns}
    menus = {dialect.name: grouped(data_types_of(dialect)) for dialect in dialects}
    files = {
        "matrix.md": fill("site/matrix.md.j2", root="", dialects=dialects, menus=menus),
        "data.md": fill("site/data.md.j2", columns=columns),
        "operators/index.md": fill("site/operators.md.j2", dialects=dialects),
        "targets/index.md": fill("site/targets.md.j2", root="../", dialects=dialects, bars=bars),
        "data/matrix.js": _script("opmatrixAnswers", matrix_data(dialects)),
        "data/search.js": _script("opmatrixSearchIndex", search_index(dialects, manual)),
        "data/v1/registry.json": export(registry, [column.target for column in columns]).model_dump_json() + "\n",
        "data/v1/schema.json": json.dumps(schema(), indent=2) + "\n",
    }
    for dialect in dialects:
        files |= {f"{column.page}.md": target_page(dialect, column) for column in dialect.columns}
        files |= {f"{row.page}.md": operator_page(registry, dialect, row) for row in dialect.rows.values()}
    return {name: text.encode() for name, text in files.items()}


def _script(name: str, data: object) -> str:
    """A page that is opened from a folder may load a script, but may not fetch JSON."""
    return f"window.{name} = {json.dumps(data, separators=(',', ':'))};\n"
