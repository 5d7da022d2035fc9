"""Markdown in which users' text stays text."""

import re

_SPECIAL = re.compile(r"[\\`*\[\]|<>&~${}]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[#+\-=]")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", **{c: f"&#{ord(c)};" for c in "~${}="}}

NO_CONSTRAINTS = "No type constraints"
LEFT_OUT = "left out"
ANY_TYPE = "any type"


class Markdown(str):
    """Text that is already Markdown, and is not escaped again."""

    __slots__ = ()


def escape(value: object) -> str:
    """Return text that shows as itself, in a paragraph or in a table's cell."""
    if isinstance(value, Markdown) or hasattr(value, "__html__"):  # the latter comes from a template's `safe`
        return str(value)
    return _SPECIAL.sub(lambda found: _ENTITIES.get(found[0]) or f"\\{found[0]}", " ".join(str(value).splitlines()))
