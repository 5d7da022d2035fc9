"""Compiles the `operators` and `sources` of a registry."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..catalog.signature import Argument, Attribute, Operator, Signature
from ..catalog.types import parse_type
from ..catalog.versions import release_order
from ..messages.errors import NotFoundError, did_you_mean
from .documents import Entry, File
from .models import SignatureEntry
from .records import Records
from .type_lists import TypeLists, check_interval, split_dated

_FLAGS = ("optional", "variadic", "mixed")


def read_sources(files: Sequence[File]) -> dict[str, list[str]]:
    sources: dict[str, set[str]] = {}
    for file in files:
        for name, releases in file.header.model.sources.items():
            if releases:
                sources.setdefault(name, set()).update(releases)
    return {name: sorted(releases, key=release_order) for name, releases in sorted(sources.items())}


class SignatureCompiler:
    def __init__(self, sources: Mapping[str, list[str]], type_lists: TypeLists, records: Records) -> None:
        self._sources = sources
        self._type_lists = type_lists
        self._records = records
        self._seen: dict[tuple[Operator, int], list[tuple[Mapping[str, int], Entry[Any]]]] = {}
        self.by_name: dict[str, dict[str, list[Any]]] = {}
        self.newest_opsets: dict[str, dict[str, int]] = {"": {}}
        self.newest_opsets |= {f"{name}@{release}": {} for name, releases in sources.items() for release in releases}

    def add(self, entry: Entry[SignatureEntry]) -> None:
        signature = read_signature(entry, self._type_lists)
        held = read_membership(entry, self._sources)
        operator, version = signature.operator, signature.version
        for other_held, other in self._seen.setdefault((operator, version), []):
            if not (entry.model.sources or other_held) or any(held[s] & other_held.get(s, 0) for s in held):
                entry.report("duplicate-signature", f"{signature} is already defined at {other.at()}.")
                return
        self._seen[operator, version].append((held, entry))
        pins = [f"{s}@{name}" for s, mask in held.items() for i, name in enumerate(self._sources[s]) if mask >> i & 1]
        for pin in pins if held else [""]:
            newest = self.newest_opsets[pin]
            newest[operator.domain] = max(version, newest.get(operator.domain, 0))
        types = {key: self._records.type_set(allowed) for key, allowed in signature.types.items()}
        row = [held, version, signature.inputs, signature.outputs, types, signature.attributes, signature.deprecated]
        self.declare(operator).append([*row, signature.function_from, entry.place()])

    def declare(self, operator: Operator) -> list[Any]:
        """Make an operator's name known, and return its rows."""
        return self.by_name.setdefault(operator.name, {}).setdefault(operator.domain, [])


def read_membership(entry: Entry[SignatureEntry], sources: Mapping[str, list[str]]) -> dict[str, int]:
    """Return, by source, a bit for each release that has this signature."""
    held: dict[str, int] = {}
    for position, text in enumerate(entry.model.sources):
        name, interval = split_dated(text)
        if name not in sources:
            hint = did_you_mean(name, sources) or " List it under 'sources'."
            entry.report("unknown-source", f"unknown source '{name}'.{hint}", "from", position)
        elif check_interval(entry, interval, sources[name], ("from", position)):
            held[name] = held.get(name, 0) | interval.mask(sources[name])
    return held


def read_signature(entry: Entry[SignatureEntry], type_lists: TypeLists) -> Signature:
    model = entry.model
    types = {key: type_lists.undated(entry, texts, ("types", key)) for key, texts in model.types.items()}
    attributes = {}
    for name, text in model.attributes.items():
        try:
            attributes[name] = Attribute.parse(text)
        except ValueError as error:
            entry.report("bad-value", str(error), "attributes", name)
    inputs, outputs = (_arguments(entry, side) for side in ("inputs", "outputs"))
    operator = entry.operator(model.op)
    return Signature(operator, model.version, inputs, outputs, types, attributes, model.deprecated, model.function_from)


def _arguments(entry: Entry[SignatureEntry], side: str) -> tuple[Argument, ...]:
    arguments: list[Argument] = []
    for name, text in getattr(entry.model, side).items():
        words, flags = text.split(), set()
        while len(words) > 1 and words[0] in _FLAGS:
            flags.add(words.pop(0))
        type_ = " ".join(words)
        if type_ not in entry.model.types:
            try:
                type_ = parse_type(type_)
            except NotFoundError as error:
                hint = did_you_mean(type_, entry.model.types) or "".join(str(error).partition(" Did you mean")[1:])
                entry.report("unknown-type", f"'{type_}' is neither a key of 'types' nor a type.{hint}", side, name)
        if arguments and arguments[-1].variadic:
            entry.report("bad-value", f"only the last of the {side} can be variadic.", side, arguments[-1].name)
        arguments.append(Argument(name, type_, *(flag in flags for flag in _FLAGS)))
    return tuple(arguments)
