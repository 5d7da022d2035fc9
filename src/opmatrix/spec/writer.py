"""Entries as the YAML that a person would have written."""

import json
import re
from collections.abc import Iterable, Mapping

from ..catalog.types import TypeSet, parse_type, short_name, type_order

_WIDTH = 116  # 120 columns, less the dash and its indentation
_PLAIN = re.compile(r"\w(?:[\w.+\-()/@= ]*[\w.+)])?", re.ASCII)
# Other YAML readers would take these for something else than text.
_NOT_TEXT = re.compile(r"null|true|false|yes|no|on|off|[\d_]*\.[\d_.]*", re.IGNORECASE)
_WRAPPERS = ("{}", "seq({})", "optional({})", "optional(seq({}))")


def flow(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=not str(value).isprintable())


def field_lines(key: str, value: object, width: int = _WIDTH) -> list[str]:
    """Return ``key: value`` on one line if it fits, and otherwise with a line for each part."""
    line = f"{flow(key)}: {flow(value)}"
    if len(line) > width and isinstance(value, Mapping):
        parts = [part for name, item in value.items() for part in field_lines(name, item, width - 2)]
    elif len(line) > width and isinstance(value, list) and isinstance(value[0], Mapping):
        parts = [part for item in value for part in item_lines(item)]
    elif len(line) > width and isinstance(value, list):
        rows = [flow(value[0])]
        for item in map(flow, value[1:]):
            rows[-1:] = [f"{rows[-1]}, {item}"] if len(rows[-1]) + len(item) < width - 8 else [f"{rows[-1]},", item]
        parts = [f"{' ' if number else '['}{row}" for number, row in enumerate(rows)]
        parts[-1] += "]"
    else:
        return [line]
    return [f"{flow(key)}:", *(f"  {part}" for part in parts)]


def item_lines(fields: Mapping[str, object] | str, *, one_line: bool = True) -> list[str]:
    """Return one item of a list, with its dash."""
    if isinstance(fields, str) or (one_line and len(flow(fields)) <= _WIDTH):
        return [f"- {flow(fields)}"]
    first, *rest = (line for key, value in fields.items() for line in field_lines(key, value))
    return [f"- {first}", *(f"  {line}" for line in rest)]


class TypeNamer:
    """Writes a set of types as a short list, using the named sets that fit in it."""

    def __init__(self, named: Mapping[str, TypeSet]) -> None:
        candidates = [
            (form.format(name), frozenset(parse_type(form.format(member)) for member in members))
            for name, members in named.items()
            for form in _WRAPPERS
            if len(members) > 1 and all(member.startswith("tensor(") for member in members)
        ]
        self._candidates = sorted(candidates, key=lambda candidate: (-len(candidate[1]), candidate[0]))

    def names(self, types: Iterable[str]) -> list[str]:
        rest = set(types)
        first_types = {}
        for name, members in self._candidates:
            if members <= rest:
                rest -= members
                first_types[name] = min(members, key=type_order)
        first_types |= {short_name(type_): type_ for type_ in rest}
        return sorted(first_types, key=lambda name: type_order(first_types[name]))
