"""The committed document against the YAML."""

import os
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from os.path import commonpath

from ..catalog.changes import compare_as_written
from ..catalog.dialects import dialect_of
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..docs.document import Recipe
from ..docs.reader import Row, Table, read_tables
from ..messages.errors import Location, OpmatrixError
from ..system.files import read_text
from .findings import Finding

RULE = "stale-docs"
_UPSTREAM_BODY = "## Execution Providers"


def read_committed(path: str) -> str | None:
    return read_text(path).replace("\r\n", "\n") if os.path.exists(path) else None


def guess_recipe(registry: Registry, committed: str) -> Recipe:
    """Return how a document says it was made. One from ONNX Runtime's own generator shows it by its providers."""
    if stamped := Recipe.stamped_on(committed):
        return stamped
    if _UPSTREAM_BODY not in committed:
        return Recipe()
    providers = {target.name: f"implemented by {target.profile.provider}\n" for target in registry.selected(())}
    return Recipe("onnxruntime", [name for name, heading in providers.items() if heading in committed])


def check_committed(path: str, committed: str | None, expected: str) -> list[Finding]:
    if committed is None:
        return [Finding(RULE, "The document does not exist.", location=Location(path))]
    old, new = _significant(committed, expected), _significant(expected, expected)
    if [line for _, line in old] == [line for _, line in new]:
        return []
    try:
        findings = list(_table_findings(path, committed, expected))
    except OpmatrixError:  # damaged, or from a template with a layout of its own
        findings = []
    return findings or [_first_line_that_differs(path, old, new)]


def _significant(text: str, expected: str) -> list[tuple[int, str]]:
    """Return the numbered lines that count. Editors trim spaces, and ONNX Runtime's generator has its own preamble."""
    lines = [(number, line.rstrip()) for number, line in enumerate(text.rstrip().split("\n"), start=1)]
    start = next((n for n, line in lines if line == _UPSTREAM_BODY), 1) if _UPSTREAM_BODY in expected else 1
    return [(n, line) for n, line in lines[start - 1 :] if not line.startswith("<!-- opmatrix docs ")]


def _first_line_that_differs(path: str, old: list[tuple[int, str]], new: list[tuple[int, str]]) -> Finding:
    pairs = zip_longest(old, new, fillvalue=(old[-1][0] + 1 if old else 1, None))
    (number, has), (_, wants) = next(pair for pair in pairs if pair[0][1] != pair[1][1])
    same = len(commonpath([has or "", wants or ""]))

    def excerpt(line: str | None) -> str:
        if line is None:
            return "the end of the file"
        shown = line[: same + 60] if same < 100 else f"{line[:40]}...{line[same - 40 : same + 60]}"
        return repr(shown + "..." * (len(line) > same + 60))

    message = f"The document has {excerpt(has)} where the YAML gives {excerpt(wants)}."
    return Finding(RULE, message, location=Location(path, number))


def _table_findings(path: str, committed: str, expected: str) -> Iterator[Finding]:
    old, new = ({table.name: table for table in read_tables(text, path)} for text in (committed, expected))
    for name in old.keys() - new.keys():
        yield Finding(RULE, f"The document has a table for {name}, and should not.", location=Location(path))
    for name, table in new.items():
        if name in old:
            yield from (finding._replace(target=name) for finding in _row_findings(path, old[name].rows, table))
        else:
            yield Finding(RULE, f"The document lacks a table for {name}.", location=Location(path))


def _row_findings(path: str, old: Sequence[Row], table: Table) -> Iterator[Finding]:
    new = table.rows
    before, after = _by_operator(old), _by_operator(new)
    changes = compare_as_written([row.kernel for row in old], [row.kernel for row in new])
    for change in changes:
        rows = sorted(before.get(change.operator, ()), key=lambda row: row.kernel.opsets != change.opsets[0])
        has, lacks = ("YAML", "document") if change.kind == "gained" else ("document", "YAML")
        where = change.where(dialect_of(change.operator.domain)) if table.has_versions else change.operator
        message = f"The {has} has {where} with {change.what}, and the {lacks} does not."
        location = rows[0].kernel.location if rows else Location(path)
        yield Finding(RULE, message, change.operator, location, change.opsets, change.combinations())
    for operator in sorted(before.keys() & after.keys() - {change.operator for change in changes}):
        for has_row, wants_row in zip(before[operator], after[operator], strict=False):
            pairs = {
                "parameters": (has_row.parameters, wants_row.parameters),
                "conditions": (has_row.kernel.conditions, wants_row.kernel.conditions),
                "note": (has_row.kernel.note, wants_row.kernel.note),
            }
            for what, (has_part, wants_part) in pairs.items():
                if has_part != wants_part:
                    kernel = has_row.kernel
                    wanted = " ".join(map(str, wants_part)) if isinstance(wants_part, tuple) else wants_part
                    message = f"The {what} of {operator} at opset {kernel.opsets} should be: {wanted or 'none.'}"
                    yield Finding(RULE, message, operator, kernel.location, [kernel.opsets])


def _by_operator(rows: Sequence[Row]) -> dict[Operator, list[Row]]:
    grouped: dict[Operator, list[Row]] = {}
    for row in rows:
        grouped.setdefault(row.kernel.operator, []).append(row)
    return grouped
