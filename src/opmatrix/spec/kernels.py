"""Reads a kernel's entry into the kernels that it declares, release by release."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..catalog.kernel import Kernel
from ..catalog.signature import Signature
from ..catalog.types import TypeSet, type_order
from ..catalog.versions import Interval, OpsetRange
from ..messages.errors import did_you_mean
from .documents import Entry
from .models import KernelEntry
from .type_lists import ALL, Item, Path, TypeLists, check_interval, types_of

Types = dict[str, TypeSet | None]
WITH_A_KERNEL = OpsetRange(0)
"""The opsets of a probe that names none."""


class Declared(NamedTuple):
    """What one entry says."""

    entry: Entry[KernelEntry]
    opsets: OpsetRange | None  # None if it could not be read
    served: list[Signature]
    items: dict[str, list[Item] | None]  # None for `all`
    releases: int
    variants: list[tuple[int, Types]]  # each kernel's types, with a bit for each release that has it


def covered(opsets: OpsetRange | None, signatures: Sequence[Signature], *, open_is_exact: bool) -> list[Signature]:
    """Return the versions that a kernel can serve. `signatures` may hold one version in several forms."""
    if opsets is None or opsets == WITH_A_KERNEL or not signatures:
        return list(signatures)
    kernel = Kernel(signatures[0].operator, opsets, {})
    at_first = max((signature.version for signature in signatures if signature.version <= opsets.first), default=0)
    return [
        signature
        for signature in signatures
        if signature.version >= at_first
        and kernel.serves(signature.version, max(opsets.first, signature.version), open_is_exact=open_is_exact)
    ]


def allowed_types(signatures: Sequence[Signature], key: str) -> TypeSet:
    return frozenset[str]().union(*(signature.allowed.get(key, ()) for signature in signatures))


def read_kernel(
    entry: Entry[KernelEntry], releases: Sequence[str | None], type_lists: TypeLists,
    signatures: Callable[[int], Sequence[Signature]], *, open_is_exact: bool,
) -> Declared:  # fmt: skip
    """`signatures` gives the operator's forms in some releases."""
    model, opsets = entry.model, None
    try:
        opsets = OpsetRange.parse(model.opset) if model.opset or model.unknown is None else WITH_A_KERNEL
    except ValueError as error:
        entry.report("reversed-range" if "reversed" in str(error) else "bad-value", str(error), "opset")
    mask = release_mask(entry, model.releases, releases)
    served = covered(opsets, signatures(mask or -1), open_is_exact=open_is_exact)
    items: dict[str, list[Item] | None] = dict.fromkeys(model.types)
    for key, texts in model.types.items():
        if [text.lower() for text in texts] != [ALL]:
            items[key] = type_lists.items(entry, texts, ("types", key), partial(allowed_types, served, key))
    each = model.each
    if each is not None and items.get(each) is None:
        entry.report("bad-value", f"each: 'types' has no list for {each}.{did_you_mean(each, items)}", "each")
        each = None
    variants = []
    for held, types in _by_release(entry, items, mask, releases):
        if each is None:
            variants.append((held, types))
        else:
            variants += [(held, types | {each: frozenset([t])}) for t in sorted(types[each] or (), key=type_order)]
    return Declared(entry, opsets, served, items, mask, _joined(variants) if each and len(variants) > 1 else variants)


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
                types[key] = types_of(item for item in found if held.get(item.path, group) & group)
        if frozenset() not in types.values():
            variants.append((group, types))
    return variants


def _joined(variants: list[tuple[int, Types]]) -> list[tuple[int, Types]]:
    masks: dict[tuple[tuple[str, TypeSet | None], ...], int] = {}
    for held, types in variants:
        masks[tuple(types.items())] = masks.get(tuple(types.items()), 0) | held
    return [(held, dict(types)) for types, held in masks.items()]
