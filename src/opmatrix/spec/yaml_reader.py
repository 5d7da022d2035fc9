"""YAML to text, lists and mappings that remember where they stood. Scalars stay text, and no tag is run."""

from typing import Any

import yaml

from ..messages.errors import Location, Problem
from .commas import explain_cut

MAX_DEPTH = 32
MAX_ALIASED_VALUES = 1_000_000  # a scalar counts once for every 16 characters begun

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset(["", "~", "null", "Null", "NULL"])
_PLAIN_TAGS = frozenset([None, "!", *(f"tag:yaml.org,2002:{n}" for n in ("str", "int", "float", "bool", "seq", "map"))])


class Text(str):
    mark: yaml.Mark


class Items(list[Any]):
    __slots__ = ("flow", "last_line", "mark")
    mark: yaml.Mark
    last_line: int  # from 0, as in marks
    flow: bool


class Fields(dict[str, Any]):
    __slots__ = ("flow", "last_line", "mark")
    mark: yaml.Mark
    last_line: int
    flow: bool


class _RefusedError(Exception):
    pass


def read_yaml(content: bytes, path: str, problems: list[Problem]) -> list[Any]:
    """Return the file's documents. Faults go to `problems`; after one that stops the reading, nothing is returned."""
    reader = _Reader(path, problems)
    try:
        return reader.documents(content)
    except _RefusedError:
        pass
    except yaml.MarkedYAMLError as error:
        reader.report(error.problem_mark, "syntax", _syntax_message(error, content))
    except yaml.reader.ReaderError as error:
        place = Location(path, content.count(b"\n", 0, error.position) + 1, 1)
        problems.append(Problem(place, "syntax", f"not UTF-8 text: {error.reason}. Save the file as UTF-8."))
    return []


def _syntax_message(error: yaml.MarkedYAMLError, content: bytes) -> str:
    message = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f", {error.context} that begins on line {error.context_mark.line + 1}"
    line = content.splitlines()[error.problem_mark.line :][:1] if error.problem_mark else []
    if line and b"\t" in line[0][: len(line[0]) - len(line[0].lstrip())]:
        return f"{message}. Indent with spaces, not tabs."
    if line and line[0].startswith((b"<<<<<<<", b"=======", b">>>>>>>")):
        return f"{message}. This is the marker of a merge conflict."
    if "flow" in (error.context or ""):
        return f"{message}. Close every bracket, and put text with a bracket, a comma or a colon in quotes."
    return f"{message}."


class _Reader:
    def __init__(self, path: str, problems: list[Problem]) -> None:
        self.path = path
        self.problems = problems
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.size = 0
        self.aliased = 0
        self.deepest = 0
        self.last_line = 0

    def report(self, mark: Any, rule: str, message: str) -> None:
        self.problems.append(Problem(Location(self.path, mark.line + 1, mark.column + 1), rule, message))

    def refuse(self, mark: Any, rule: str, message: str) -> _RefusedError:
        self.report(mark, rule, message)
        return _RefusedError()

    def documents(self, content: bytes) -> list[Any]:
        self.next_event = _LOADER(content).get_event
        self.next_token = _LOADER(content).get_token
        found = []
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                found.append(self.value(self.next_event(), 0))
        return [document for document in found if document is not None]

    def value(self, event: Any, depth: int, under: str | None = None) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag not in _PLAIN_TAGS:
            raise self.refuse(
                event.start_mark, "syntax", f"the tag {event.tag} is not allowed: a registry is plain data."
            )
        if event.anchor is None:
            return self.scalar(event) if kind is yaml.ScalarEvent else self.collection(event, depth + 1, under)
        size_before, deepest_before, self.deepest = self.size, self.deepest, depth
        value = self.scalar(event) if kind is yaml.ScalarEvent else self.collection(event, depth + 1, under)
        self.anchors[event.anchor] = value, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return value

    def scalar(self, event: Any) -> Text | None:
        self.size += 1 + len(event.value) // 16
        if event.value in _NULLS and not event.style:
            return None
        end = event.end_mark
        self.last_line = end.line - (end.column == 0)  # a block scalar ends at the start of the next line
        text = Text(event.value)
        text.mark = event.start_mark
        return text

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.refuse(event.start_mark, "syntax", f"*{event.anchor} refers to no anchor that ends before it.")
        value, size, height = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            message = f"aliases expand to more than the limit of {MAX_ALIASED_VALUES:,} values."
            raise self.refuse(event.start_mark, "limit", message)
        self.descend(event, depth + height)
        self.last_line = event.end_mark.line
        return value

    def descend(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self.refuse(event.start_mark, "limit", f"nested deeper than the limit of {MAX_DEPTH} levels.")
        self.deepest = max(self.deepest, depth)

    def collection(self, start: Any, depth: int, under: str | None) -> Items | Fields:
        self.descend(start, depth)
        self.size += 1
        node: Items | Fields
        if type(start) is yaml.SequenceStartEvent:
            node = Items()
            while type(event := self.next_event()) is not yaml.SequenceEndEvent:
                node.append(self.value(event, depth))
        else:
            node = Fields()
            cuts: dict[str | None, list[Text]] = {}  # keys without a colon, by the key before them
            while type(event := self.next_event()) is not yaml.MappingEndEvent:
                key = self.value(event, depth)
                value = self.value(self.next_event(), depth, key)
                if value is None and start.flow_style and isinstance(key, Text) and not self.colon_follows(event):
                    cuts.setdefault(next(reversed(node), None), []).append(key)
                else:
                    self.add_field(node, key, value, event.start_mark)
            for before, rest in cuts.items():
                self.report(rest[0].mark, "unknown-key", explain_cut(under, before, node.get(before or ""), rest))
            if "<<" in node:
                self.merge(node, start)
        if start.flow_style:
            self.last_line = event.end_mark.line
        node.mark, node.last_line, node.flow = start.start_mark, self.last_line, bool(start.flow_style)
        return node

    def colon_follows(self, key: Any) -> bool:
        """Events do not tell ``{a}`` from ``{a: }``. Tokens do, and are only read as far as they are needed."""
        token: Any = self.next_token()
        while token.start_mark.index < key.end_mark.index:
            token = self.next_token()
        return isinstance(token, yaml.ValueToken)

    def add_field(self, node: Fields, key: Any, value: Any, mark: Any) -> None:
        if not isinstance(key, Text):
            self.report(mark, "syntax", "a key must be a word.")
        elif key in node:
            first: Any = next(known for known in node if known == key)
            self.report(mark, "duplicate-key", f"duplicate key '{key}', first given on line {first.mark.line + 1}.")
        else:
            node[key] = value

    def merge(self, node: Fields, start: Any) -> None:
        merged = node.pop("<<")
        for source in merged if isinstance(merged, Items) else [merged]:
            if not isinstance(source, Fields):
                raise self.refuse(start.start_mark, "syntax", "<< takes a mapping or a list of mappings.")
            for key, value in source.items():
                node.setdefault(key, value)
