"""Compiles the `operators` and `sources` of a registry."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..catalog.dialects import ONNX, dialect_of
from ..catalog.layer import RegistryLayer
from ..catalog.operators import dialect_in
from ..catalog.signature import OWN_ATTRIBUTE_TYPES, Argument, Attribute, Operator, Signature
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


def compile_signatures(
    files: Sequence[File], sources: Mapping[str, list[str]], type_lists: TypeLists, records: Records
) -> dict[str, dict[str, int]]:
    """Return the newest opset of each domain, by source@release. "" is for the signatures written by hand."""
    newest: dict[str, dict[str, int]] = {"": {}} | {f"{s}@{name}": {} for s in sources for name in sources[s]}
    seen: dict[tuple[Operator, int], list[tuple[Mapping[str, int], Entry[Any]]]] = {}
    by_name: dict[str, dict[str, list[Any]]] = {}
    for entry in (entry for file in files for entry in file.entries(SignatureEntry)):
        signature, held = read_signature(entry, type_lists), read_membership(entry, sources)
        (domain, op), version = signature.operator, signature.version
        for other_held, other in seen.setdefault((signature.operator, version), []):
            if not (entry.model.sources or other_held) or any(held[s] & other_held.get(s, 0) for s in held):
                entry.report("duplicate-signature", f"{signature} is already defined at {other.at()}.")
                break
        seen[signature.operator, version].append((held, entry))
        pins = [f"{s}@{name}" for s, mask in held.items() for i, name in enumerate(sources[s]) if mask >> i & 1]
        for pin in (pins if held else [""]) if signature.is_versioned else ():
            newest[pin][domain] = max(version, newest[pin].get(domain, 0))
        by_name.setdefault(op, {}).setdefault(domain, []).append((held, signature))
    for op, by_domain in by_name.items():
        records.put(f"operator {op}", by_domain)
    return newest


def compile_domains(files: Sequence[File], below: Sequence[RegistryLayer], records: Records) -> None:
    """A dialect of a registry's own has the domains of its operators, and shares none with another."""
    taken = {d: dialect_of(d) for layer in below for opsets in layer.newest_opsets.values() for d in opsets}
    for entry in (entry for file in files for entry in file.entries(SignatureEntry)):
        dialect, domain = entry.file.dialect, entry.operator(entry.model.op).domain
        for name in {domain, dialect.default_domain} if dialect.is_own else {domain}:
            lower = dialect_in(below, name)
            other = taken.setdefault(name, lower if lower is not ONNX else dialect)
            if other is not dialect and (other.is_own or dialect.is_own):
                hint = f" Say 'dialect: {other.name}' in this file." if other.is_own else ""
                entry.report("bad-value", f"the domain {name} belongs to the dialect {other.name}.{hint}", "op")
            elif dialect.is_own:
                records.put(f"domain {name}", dialect.name)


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
    operator = entry.operator(model.op)
    every = partial(type_lists.tensors, dialect_of(operator.domain).name)
    types = {key: type_lists.undated(entry, texts, ("types", key), every) for key, texts in model.types.items()}
    attributes, is_own = {}, entry.file.dialect.is_own
    for name, text in model.attributes.items():
        try:
            attributes[name] = Attribute.parse(text)
            if attributes[name].type in OWN_ATTRIBUTE_TYPES and not is_own:
                raise ValueError(f"only a dialect of your own has '{attributes[name].type}'. Write int or float.")
        except ValueError as error:
            entry.report("bad-value", str(error), "attributes", name)
    sides = {side: _arguments(entry, side) for side in ("inputs", "outputs")}
    fields = {"operator": operator, "types": types, "attributes": attributes, "is_versioned": not is_own}
    return model.to(Signature, **sides, **fields, location=entry.place())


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
