"""Changes entries in a registry's YAML, and leaves every other line, and every comment, as it was."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from ..messages.errors import OpmatrixError
from ..system.files import decode
from .documents import Entry, File
from .writer import field_lines, item_lines
from .yaml_reader import Fields, Items, read_yaml

SortKey = tuple[Any, ...]
_COMPARED = 24  # characters at the start of a line
_LINE_BREAK = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")  # as the YAML parser counts lines
_COMMENT = re.compile(r"""(?:(?<![\w)])"(?:\\.|[^"\\])*"|(?<![\w)])'[^']*'|(?<=\S)#|[^#])*+(#.*)""")


class Item(NamedTuple):
    """An entry to be added."""

    key: SortKey  # entries about the same thing agree in its first two parts
    lines: list[str]
    fields: Mapping[str, object] = {}

    @classmethod
    def of(cls, key: SortKey, fields: Mapping[str, object], *, one_line: bool = True) -> "Item":
        return cls(key, item_lines(fields, one_line=one_line), fields)

    def as_read(self) -> Any:
        return read_yaml("\n".join(self.lines).encode(), "", [])[0][0]


@dataclass
class Section:
    """The changes to one list in one document."""

    file: File
    name: str
    entries: Sequence[Entry[Any]]
    order: Callable[[Entry[Any]], SortKey]
    removed: dict[int, bool] = field(default_factory=dict)  # by node id: whether its text stays, as a comment
    added: list[Item] = field(default_factory=list)


class Editor:
    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self._contents = contents
        self._sections: dict[tuple[int, str], Section] = {}
        self._new_files: dict[str, tuple[list[str], dict[str, list[Item]]]] = {}
        self._fields: list[tuple[File, str, list[str]]] = []

    def section(self, file: File, name: str, order: Callable[[Entry[Any]], SortKey]) -> Section:
        """Return a list's pending changes. Additions are placed among its entries by `order`."""
        if (id(file), name) not in self._sections:  # an entry that names several operators is placed by the first
            entries = {id(entry.node): entry for entry in reversed(file.sections.get(name, ()))}
            self._sections[id(file), name] = Section(file, name, list(entries.values())[::-1], order)
        return self._sections[id(file), name]

    def create(self, name: str, header: Sequence[str], section: str = "") -> list[Item]:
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
                lines += [f"{key}:", *(f"  {line}" for item in sorted(items) for line in item.lines)] if items else []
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
        self._has_odd_breaks = not set(pieces[1::2]) <= {"\n", "\r\n"}
        self._used: set[int] = set()  # lines whose comments have found a new place
        self._after: dict[int, list[str]] = {}
        self._new_fields: dict[int, list[str]] = {}  # these follow any items added to the list that ends there

    def _indented(self, lines: Sequence[str], indent: int) -> list[str]:
        return [(line and " " * indent + line) + self._newline for line in lines]

    def insert_after(self, number: int, lines: Sequence[str], indent: int) -> None:
        self._after.setdefault(number, []).extend(self._indented(lines, indent))

    def remove(self, first: int, last: int, indent: int, *, keep_as_comment: bool = False) -> None:
        for number in range(first, last + 1):
            line = self.lines[number]
            comment = number not in self._used and self._comment(number)
            kept = f"# {line.removeprefix(' ' * indent)}" if keep_as_comment else comment
            self._edited[number] = self._indented([kept] if kept else [], indent)

    def _comment(self, number: int) -> str:
        found = _COMMENT.match(self.lines[number])
        return found[1] if found else ""

    def commented(self, lines: Sequence[str], old: range) -> list[str]:
        """Return new lines with the comments that ended the old ones, each on the line that begins most alike."""
        result = list(lines)
        for number in old:
            comment, line = self._comment(number), self.lines[number].strip()
            if comment and not line.startswith("#") and number not in self._used:
                alike = [
                    SequenceMatcher(None, line.lstrip("- ")[:_COMPARED], new.lstrip("- ")[:_COMPARED]).ratio()
                    for new in lines
                ]
                result[alike.index(max(alike))] += f"  {comment}"
                self._used.add(number)
        return result

    def rewritten(self, node: Any, old: range, item: Item) -> list[str]:
        """Return an item as its predecessor was laid out. The fields that are the same keep their very text."""
        is_plain = re.match(r"\s*-\s+\w", self.lines[old.start]) and not self._has_odd_breaks
        lines = self._block(node, old, item.fields, item.as_read()) if is_plain else None
        if lines is None:
            return self.commented(item.lines, old)
        self._used.update(old)
        return [f"- {lines[0]}", *(line and f"  {line}" for line in lines[1:])]

    def _block(self, node: Any, old: range, fields: Any, as_read: Any) -> list[str] | None:
        """Return nothing unless the old mapping has a line for each key."""
        if not (isinstance(node, Fields) and isinstance(fields, Mapping)) or node.flow:
            return None
        keys: list[Any] = list(node)
        starts, column = [key.mark.line for key in keys], node.mark.column
        if starts != sorted(set(starts) & set(old)) or any("<<:" in self.lines[number] for number in old):
            return None
        lines: list[str] = []
        for key, span in zip(keys, map(range, starts, [*starts[1:], old.stop]), strict=True):
            own = [self.lines[n][column:] if n == span.start else _dedented(self.lines[n], column) for n in span]
            if key in fields and _unwrapped(node[key]) == _unwrapped(as_read[key]):
                lines += own
            elif key in fields and (inner := self._block(node[key], span[1:], fields[key], as_read[key])):
                lines += [*own[: node[key].mark.line - span.start], *(line and f"  {line}" for line in inner)]
            else:
                lines += self.commented(field_lines(key, fields[key]), span) if key in fields else []
                lines += filter(None, (self._comment(number) for number in span if number not in self._used))
        return lines + [line for key, value in fields.items() if key not in node for line in field_lines(key, value)]

    def set_field(self, file: File, key: str, lines: Sequence[str]) -> None:
        indent, last = file.node.mark.column, file.node.last_line
        if key in file.node:
            first = file.header.at(key, key=True).line - 1
            last = getattr(file.node[key], "last_line", first)
            lines = self.commented(lines, range(first, last + 1))
            self.remove(first, last, indent)
        self._new_fields.setdefault(last, []).extend(self._indented(lines, indent))

    def content(self) -> bytes:
        parts = ((*own, *self._after.get(n, ()), *self._new_fields.get(n, ())) for n, own in enumerate(self._edited))
        return self._prefix + "".join(line for lines in parts for line in lines).encode()


def _unwrapped(value: Any) -> Any:
    """Return a value without the layout of its text, which means nothing in a registry."""
    if isinstance(value, dict):
        return {key: _unwrapped(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_unwrapped, value))
    return value and " ".join(value.split())


def _dedented(line: str, columns: int) -> str:
    return line[:columns].lstrip() + line[columns:]


def _lines_of(entry: Entry[Any]) -> range:
    return range(entry.node.mark.line, getattr(entry.node, "last_line", entry.node.mark.line) + 1)


def _kinship(section: Section) -> list[tuple[Entry[Any], int]]:
    """Pair removed entries with the positions of added ones about the same thing, the most alike first."""
    gone: dict[SortKey, list[Entry[Any]]] = {}
    for entry in section.entries:
        if section.removed.get(id(entry.node)) is False:
            gone.setdefault(section.order(entry)[:2], []).append(entry)
    pairs = []
    for position, item in enumerate(section.added):
        new = item.as_read() if item.key[:2] in gone else {}
        for entry in gone.get(item.key[:2], ()):
            same = sum(isinstance(entry.node, Fields) and entry.node.get(key) == value for key, value in new.items())
            pairs.append(((section.order(entry)[:3] != item.key[:3], -same, "since" in new), entry, position))
    return [(entry, position) for _, entry, position in sorted(pairs, key=lambda pair: pair[0])]


def _edit_section(text: _Text, section: Section) -> None:
    items = section.file.node.get(section.name)
    key_line = section.file.header.at(section.name, key=True).line - 1
    kinship = _kinship(section)
    added = dict(enumerate(section.added))
    heirs: dict[int, Item] = {}  # by node id: what takes a removed entry's place, and its comments
    for entry, position in kinship:
        if id(entry.node) not in heirs and position in added:
            heirs[id(entry.node)] = added.pop(position)
    if not isinstance(items, Items) or items.flow:  # there is no line of its own to put an item on
        listed = list(added.values())
        for entry in reversed(section.entries):  # a comment is about the last entry on its line
            item = heirs.get(id(entry.node), Item(section.order(entry), item_lines(entry.node)))
            own = _lines_of(entry)
            if section.removed.get(id(entry.node)):
                listed.append(item._replace(lines=[f"# {line}" for line in item.lines]))
            elif id(entry.node) in heirs or id(entry.node) not in section.removed:
                listed.append(item._replace(lines=text.commented(item.lines, own[own.start == key_line :])))
        lines = [f"  {line}" for item in sorted(listed, key=lambda item: item[:2]) for line in item.lines]
        text.set_field(section.file, section.name, [f"{section.name}:", *lines])
        return
    indent = next(len(line) - len(line.lstrip()) for line in text.lines[key_line + 1 :] if line.lstrip()[:1] == "-")
    for entry in (entry for entry in section.entries if id(entry.node) in section.removed):
        first, last = _lines_of(entry)[0], _lines_of(entry)[-1]
        while not text.lines[first].lstrip().startswith("-"):
            first -= 1
        if heir := heirs.get(id(entry.node)):
            text.insert_after(last, text.rewritten(entry.node, range(first, last + 1), heir), indent)
        text.remove(first, last, indent, keep_as_comment=section.removed[id(entry.node)])
    for entry, position in reversed(kinship):  # a note that passes to several entries keeps its layout in each
        if (
            position in added
            and (note := added[position].fields.get("note"))
            and note == _unwrapped(entry.node.get("note"))
        ):
            added[position] = added[position]._replace(
                lines=text.rewritten(entry.node, _lines_of(entry), added[position])
            )
    ordered = sorted((section.order(entry), _lines_of(entry)[-1]) for entry in section.entries)
    for key, lines, _ in sorted(added.values()):
        before = bisect_right(ordered, key, key=lambda pair: pair[0])
        text.insert_after(ordered[before - 1][1] if before else key_line, lines, indent)
