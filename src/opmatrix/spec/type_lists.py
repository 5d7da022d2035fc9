"""Lists of types as people write them: any spelling, named sets, ``seq(floats)`` and ``bool since 1.23``."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..catalog.types import ABSENT, ELEMENT_NAMES, ELEMENTS, TypeSet, parse_type, whole_types
from ..catalog.versions import Interval, is_release, release_order
from ..messages.errors import NotFoundError, did_you_mean
from ..messages.wording import series
from .documents import Entry, File
from .models import KernelEntry

ALL = "all"
MAX_SET_NESTING = 32
MAX_SET_SIZE = 4096
_DATED = re.compile(r"(.*?)(?: since (\S+))?(?: until (\S+))?")
_WRAPPED = re.compile(r"((?:(?:seq|optional|tensor|sparse_tensor)\()*)([\w.\-]+)\)*")

_EXCEPT = re.compile(r"(?:^| )except ")

_Every = Callable[[], TypeSet] | None  # gives what ``all`` stands for
Path = tuple[str | int, ...]


class Item(NamedTuple):
    """One item of a list."""

    types: TypeSet
    releases: Interval
    path: Path
    is_excepted: bool = False


def types_of(items: Iterable[Item]) -> TypeSet:
    types: TypeSet = frozenset()
    for item in items:
        types = types - item.types if item.is_excepted else types | item.types
    return types


@lru_cache(maxsize=4096)
def split_dated(text: str) -> tuple[str, Interval]:
    """Split ``bool since 1.23`` into the name and its releases."""
    parts = _DATED.fullmatch(text)
    assert parts, "the pattern matches any one line"
    return parts[1], Interval(parts[2], parts[3])


def check_interval(entry: Entry[Any], interval: Interval, recorded: Sequence[str | None], path: Path = ()) -> bool:
    """Report an end that is not a recorded release, or ends that are reversed. Return whether all is well."""
    sound = True
    for word, end in zip(interval._fields, interval, strict=True):
        if end is not None and end not in recorded:
            known = [release for release in recorded if release]
            hint = (did_you_mean(end, known) or f" It has {series(known)}.") if known else ""
            entry.report("unknown-release", f"{word} {end}: no such release is listed.{hint}", *path, word)
            sound = False
    since, until = interval
    if since and until and is_release(since) and is_release(until) and release_order(since) > release_order(until):
        entry.report("reversed-range", f"since {since} is later than until {until}.", *path, "since")
        sound = False
    return sound


class TypeLists:
    """Resolves lists of types, given the sets that this registry and those below it name."""

    def __init__(self, files: Sequence[File], inherited: Mapping[str, TypeSet]) -> None:
        self._inherited = inherited
        self._defined_in: dict[str, Entry[Any]] = {}
        self._resolving: list[str] = []
        self._by_text: dict[str, TypeSet] = {}
        self.own: dict[str, TypeSet] = {}
        for file in files:
            for name in file.header.model.type_sets:
                self._define(file.header, name)
        for name in self._defined_in:
            self._named(name)

    def _define(self, header: Entry[Any], name: str) -> None:
        if name.lower() in ELEMENT_NAMES or name.lower() == ALL:
            header.report("bad-value", f"'{name}' is a type, and cannot name a set.", "type_sets", name, key=True)
        elif name in self._defined_in:
            message = (
                f"the set '{name}' is already defined at {self._defined_in[name].at('type_sets', name, key=True)}."
            )
            header.report("duplicate-key", message, "type_sets", name, key=True)
        else:
            self._defined_in[name] = header

    def _named(self, name: str) -> TypeSet | None:
        if name in self.own or name not in self._defined_in:
            return self.own.get(name, self._inherited.get(name))
        if name in self._resolving:
            raise NotFoundError(f"the set '{name}' contains itself.")
        if len(self._resolving) >= MAX_SET_NESTING:
            raise NotFoundError(f"sets are nested deeper than the limit of {MAX_SET_NESTING}.")
        header = self._defined_in[name]
        self._resolving.append(name)
        types = self.undated(header, header.model.type_sets[name], ("type_sets", name))
        self._resolving.pop()
        if len(types) > MAX_SET_SIZE:
            header.report("limit", f"more than the limit of {MAX_SET_SIZE:,} types in a set.", "type_sets", name)
            types = frozenset()
        self.own[name] = types
        return types

    def resolve(self, text: str) -> TypeSet:
        """Return the types that one item stands for."""
        if text not in self._by_text:
            self._by_text[text] = self._resolve(text)
        return self._by_text[text]

    def _resolve(self, text: str) -> TypeSet:
        if text.lower() == ALL:
            raise NotFoundError(f"'{ALL}' stands alone, as the whole list for a constraint, or before 'except'.")
        parts = _WRAPPED.fullmatch(text.replace(" ", "")) if text.count("(") == text.count(")") else None
        members = self._named(parts[2]) if parts else None
        if parts and members is not None:
            wrappers, closing = parts[1], ")" * parts[1].count("(")
            bare = wrappers.endswith("tensor(")  # tensor(floats) holds elements, not tensors
            inner = (member.removeprefix("tensor(")[:-1] if bare else member for member in members)
            return frozenset(parse_type(wrappers + member + closing) for member in inner)
        try:
            return frozenset([parse_type(text)])
        except NotFoundError as error:
            if "(" not in text and re.search("[ ,]", text):
                raise NotFoundError(f"unknown type '{text}'. Write several types as a list: [a, b].") from None
            if "(" in text or "ambiguous" in str(error):
                raise
        hint = did_you_mean(text, [*ELEMENT_NAMES, *self._defined_in, *self._inherited, ALL])
        raise NotFoundError(f"unknown type '{text}'.{hint}")

    def items(self, entry: Entry[Any], texts: Sequence[str], path: Path, every: _Every = None) -> list[Item]:
        """Return the items that resolve, and report the others. All after ``except`` are taken away."""
        found: list[Item] = []
        is_excepted = False
        for position, text in whole_types(texts).items():
            for number, part in enumerate(_EXCEPT.split(text) if "except" in text else [text]):
                is_excepted = is_excepted or number > 0
                name, releases = split_dated(part)
                try:
                    if name == ABSENT and isinstance(entry.model, KernelEntry):
                        types = frozenset([ABSENT])
                    elif (
                        every and part.lower() == ALL and not found and (len(texts) == 1 or "except" in " ".join(texts))
                    ):
                        types = every()
                    else:
                        types = self.resolve(name) if name else frozenset()
                    found.append(Item(types, releases, (*path, position, number), is_excepted))
                except NotFoundError as error:
                    entry.report("unknown-type", str(error), *path, position)
        if is_excepted and not types_of(i for i in found if not (i.is_excepted and any(i.releases))):
            entry.report("bad-value", "'except' leaves no type.", *path)
        return found

    def undated(self, entry: Entry[Any], texts: Sequence[str], path: Path, every: _Every = None) -> TypeSet:
        items = self.items(entry, texts, path, every)
        for item in items:
            if item.releases != Interval():
                entry.report("bad-value", "only a kernel's types take since and until.", *item.path)
        return types_of(items)

    def tensors(self, dialect: str) -> TypeSet:
        """Return what ``all`` is in a signature."""
        return self._named(f"{dialect}_tensors") or frozenset(parse_type(element.name) for element in ELEMENTS)
