"""Changes entries in a registry's YAML, and leaves every other line, and every comment, as it was."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..errors import OpmatrixError
from ..files import decode
from .documents import Entry, File
from .writer import field_lines, item_lines
from .yaml_reader import Items

SortKey = tuple[Any, ...]
_LINE_BREAK = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")  # as the YAML parser counts lines
_COMMENT = re.compile(r"""(?:(?<![\w)])"(?:\\.|[^"\\])*"|(?<![\w)])'[^']*'|(?<=\S)#|[^#])*+(#.*)""")


@dataclass
class Section:
    """The changes to one list in one document."""

    file: File
    name: str
    entries: Sequence[Entry[Any]]
    order: Callable[[Entry[Any]], SortKey]
    removed: dict[int, bool] = field(default_factory=dict)  # by node id: whether its text stays, as a comment
    added: list[tuple[SortKey, list[str]]] = field(default_factory=list)


class Editor:
    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self._contents = contents
        self._sections: dict[tuple[int, str], Section] = {}
        self._new_files: dict[str, tuple[list[str], dict[str, list[tuple[SortKey, list[str]]]]]] = {}
        self._fields: list[tuple[File, str, list[str]]] = []

    def section(self, file: File, name: str, kind: Any, order: Callable[[Entry[Any]], SortKey]) -> Section:
        """Return a list's pending changes. Additions are placed among its entries by `order`."""
        return self._sections.setdefault((id(file), name), Section(file, name, file.entries(kind), order))

    def create(self, name: str, header: Sequence[str], section: str = "") -> list[tuple[SortKey, list[str]]]:
        """Begin a file, unless this edit already has, and return the items to be added to one of its lists."""
        while name in self._contents:
            name = name.replace(".yaml", "-imported.yaml")
        return self._new_files.setdefault(name, (list(header), {}))[1].setdefault(section, [])

    def set_field(self, file: File, key: str, value: object) -> None:
        self._fields.append((file, key, field_lines(key, value)))

    def changed(self) -> dict[str, bytes]:
        """Return the new content of each file that differs."""
        texts: dict[str, _Text] = {}

        def text_of(file: File) -> _Text:
            if file.node.flow:
                raise OpmatrixError(f"{file.path}: import cannot edit a file that is written in braces, as JSON is.")
            if file.name not in texts:
                texts[file.name] = _Text(self._contents[file.name], file.path)
            return texts[file.name]

        for section in self._sections.values():
            if section.added or section.removed:
                _edit_section(text_of(section.file), section)
        for file, key, lines in self._fields:
            text_of(file).set_field(file, key, lines)
        result = {name: text.content() for name, text in texts.items()}
        for name, (header, sections) in self._new_files.items():
            lines = list(header)
            for key, items in sections.items():
                lines += [f"{key}:", *(f"  {line}" for _, item in sorted(items) for line in item)] if items else []
            result[name] = "".join(f"{line}\n" for line in lines).encode()
        return {name: content for name, content in sorted(result.items()) if content != self._contents.get(name)}


class _Text:
    """A file's lines, with the edits made so far. Line numbers stay those of the original."""

    def __init__(self, content: bytes, path: str) -> None:
        self._prefix = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
        self._newline = "\r\n" if b"\r\n" in content else "\n"
        pieces = _LINE_BREAK.split(decode(content, path))
        self.lines = pieces[::2] if pieces[-1] else pieces[:-1:2]
        self._edited = [[line + end] for line, end in zip(self.lines, [*pieces[1::2], self._newline], strict=False)]
        self._after: dict[int, list[str]] = {}
        self._new_fields: dict[int, list[str]] = {}  # these follow any items added to the list that ends there

    def _indented(self, lines: Sequence[str], indent: int) -> list[str]:
        return [" " * indent + line + self._newline for line in lines]

    def insert_after(self, number: int, lines: Sequence[str], indent: int) -> None:
        self._after.setdefault(number, []).extend(self._indented(lines, indent))

    def remove(self, first: int, last: int, indent: int, *, keep_as_comment: bool = False) -> None:
        for number in range(first, last + 1):
            line = self.lines[number]
            comment = _COMMENT.match(line)
            kept = f"# {line.removeprefix(' ' * indent)}" if keep_as_comment else comment and comment[1]
            self._edited[number] = self._indented([kept] if kept else [], indent)

    def set_field(self, file: File, key: str, lines: Sequence[str]) -> None:
        indent, last = file.node.mark.column, file.node.last_line
        if key in file.node:
            first = file.header.at(key, key=True).line - 1
            last = getattr(file.node[key], "last_line", first)
            self.remove(first, last, indent)
        self._new_fields.setdefault(last, []).extend(self._indented(lines, indent))

    def content(self) -> bytes:
        parts = ((*own, *self._after.get(n, ()), *self._new_fields.get(n, ())) for n, own in enumerate(self._edited))
        return self._prefix + "".join(line for lines in parts for line in lines).encode()


def _edit_section(text: _Text, section: Section) -> None:
    items = section.file.node.get(section.name)
    if not isinstance(items, Items) or items.flow:  # there is no line of its own to put an item on
        kept = [(section.order(e), item_lines(e.node)) for e in section.entries if id(e.node) not in section.removed]
        gone = [entry for entry in section.entries if section.removed.get(id(entry.node))]
        kept += [(section.order(entry), [f"# {line}" for line in item_lines(entry.node)]) for entry in gone]
        lines = [f"  {line}" for _, item in sorted(kept + section.added) for line in item]
        text.set_field(section.file, section.name, [f"{section.name}:", *lines])
        return
    key_line = section.file.header.at(section.name, key=True).line - 1
    indent = next(len(line) - len(line.lstrip()) for line in text.lines[key_line + 1 :] if line.lstrip()[:1] == "-")
    last_lines = [getattr(entry.node, "last_line", entry.node.mark.line) for entry in section.entries]
    for entry, last in zip(section.entries, last_lines, strict=True):
        if id(entry.node) in section.removed:
            first = entry.node.mark.line
            while not text.lines[first].lstrip().startswith("-"):
                first -= 1
            text.remove(first, last, indent, keep_as_comment=section.removed[id(entry.node)])
    ordered = sorted(zip(map(section.order, section.entries), last_lines, strict=True))
    for key, lines in sorted(section.added):
        before = bisect_right(ordered, key, key=lambda pair: pair[0])
        text.insert_after(ordered[before - 1][1] if before else key_line, lines, indent)
