"""Reads a kernel's entry into the kernels that it declares, release by release."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..catalog.conditions import Clause, Condition
from ..catalog.types import TypeSet, type_order
from ..catalog.versions import Interval, OpsetRange
from ..messages.errors import did_you_mean
from .documents import Entry
from .models import ConditionEntry, KernelEntry
from .type_lists import ALL, Item, Path, TypeLists, check_interval

Types = dict[str, TypeSet | None]


class Declared(NamedTuple):
    """What one entry says."""

    entry: Entry[KernelEntry]
    opsets: OpsetRange | None  # None if it could not be read
    items: dict[str, list[Item] | None]  # None for `all`
    releases: int
    variants: list[tuple[int, Types]]  # each kernel's types, with a bit for each release that has it


def read_kernel(entry: Entry[KernelEntry], releases: Sequence[str | None], type_lists: TypeLists) -> Declared:
    model = entry.model
    opsets = None
    try:
        opsets = OpsetRange.parse(model.opset)
    except ValueError as error:
        entry.report("reversed-range" if "reversed" in str(error) else "bad-value", str(error), "opset")
    items = {
        key: None if [text.lower() for text in texts] == [ALL] else list(type_lists.items(entry, texts, ("types", key)))
        for key, texts in model.types.items()
    }
    each = model.each
    if each is not None and items.get(each) is None:
        entry.report("bad-value", f"each: 'types' has no list for {each}.{did_you_mean(each, items)}", "each")
        each = None
    mask = release_mask(entry, model.interval, releases)
    variants = []
    for held, types in _by_release(entry, items, mask, releases):
        if each is None:
            variants.append((held, types))
        else:
            variants += [(held, types | {each: frozenset([t])}) for t in sorted(types[each] or (), key=type_order)]
    return Declared(entry, opsets, items, mask, _joined(variants) if each and len(variants) > 1 else variants)


def release_mask(entry: Entry[Any], interval: Interval, releases: Sequence[str | None], path: Path = ()) -> int:
    return interval.mask(releases) if check_interval(entry, interval, releases, path) else 0


def _by_release(
    entry: Entry[KernelEntry], items: dict[str, list[Item] | None], mask: int, releases: Sequence[str | None]
) -> list[tuple[int, Types]]:
    """Split the releases into groups in which the same items hold."""
    dated = (item for found in items.values() for item in found or () if any(item.releases))
    held = {item.path: release_mask(entry, item.releases, releases, item.path) for item in dated}
    groups = [mask] if mask else []
    for bits in held.values():
        groups = [part for group in groups for part in (group & ~bits, group & bits) if part]
    variants = []
    for group in groups:
        types: Types = dict.fromkeys(items)
        for key, found in items.items():
            if found is not None:
                types[key] = frozenset[str]().union(*(i.types for i in found if held.get(i.path, group) & group))
        if frozenset() not in types.values():
            variants.append((group, types))
    return variants


def _joined(variants: list[tuple[int, Types]]) -> list[tuple[int, Types]]:
    masks: dict[tuple[tuple[str, TypeSet | None], ...], int] = {}
    for held, types in variants:
        masks[tuple(types.items())] = masks.get(tuple(types.items()), 0) | held
    return [(held, dict(types)) for types, held in masks.items()]


def read_condition(entry: Entry[Any], model: ConditionEntry, path: Path = ()) -> Condition | None:
    sound = True
    for field, texts in (("require", [model.require]), ("if", model.guards.split(" and ") if model.guards else [])):
        for text in texts:
            try:
                Clause.parse(text)
            except ValueError as error:
                entry.report("bad-condition", str(error), *path, field)
                sound = False
    return Condition.parse(model.id, model.require, model.guards, model.reason) if sound else None
