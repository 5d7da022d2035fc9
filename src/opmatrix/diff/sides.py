"""Turns the two arguments of `opmatrix diff` into pairs of targets."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..catalog.changes import Comparison, compare
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..catalog.versions import release_order
from ..importers.listing import Listing
from ..importers.sources import Source, is_source, read_source
from ..messages.errors import NotFoundError, OpmatrixError
from ..messages.wording import series
from ..spec import index


class Difference(NamedTuple):
    comparisons: list[Comparison]
    only_before: list[str]  # targets or providers that the other side lacks altogether
    only_after: list[str]

    def __bool__(self) -> bool:
        return bool(self.only_before or self.only_after or any(c.changes or c.limits for c in self.comparisons))


def difference(registry: Registry, first: Source, second: Source, chosen: Sequence[str] = ()) -> Difference:
    """Each side is a target, a registry's folder or file, or a source. `chosen` are the targets of a registry."""
    stored = [_stored(registry, source.text, chosen) for source in (first, second)]
    sides: list[Sequence[Target | Listing]] = []
    for source, own, other in zip((first, second), stored, reversed(stored), strict=True):
        partner = other[0] if other and len(other) == 1 else None
        source = source._replace(preferred=partner.profile.names if partner else ())
        sides.append(own or read_source(source, registry, partner.release.name if partner else None))
    before, after = sides
    earlier = [] if chosen else list(_earlier_releases(registry, first.text, second.text))
    if len(before) == len(after) == 1:
        return Difference([*earlier, _compare(registry, before[0], after[0])], [], [])
    by_provider = any(isinstance(side[0], Listing) and side[0].is_onnxruntime for side in sides)
    names = [Counter(item.name for item in side if isinstance(item, Target)) for side in sides]
    by_release = {name for name, count in (names[0] | names[1]).items() if count > 1 and all(stored)}
    old, new = ({_key(item, by_provider, by_release): item for item in side} for side in sides)
    shared = [key for key in old if key in new]
    if not shared:
        raise OpmatrixError(f"nothing to compare: {first.text} has {series(old)}, and {second.text} has {series(new)}.")
    comparisons = [*earlier, *(_compare(registry, old[key], new[key]) for key in shared)]
    if 1 in (len(old), len(new)) and bool(stored[0]) != bool(stored[1]):  # the lone one picks its partner
        return Difference(comparisons, [], [])
    return Difference(comparisons, [key for key in old if key not in new], [key for key in new if key not in old])


def _is_registry(registry: Registry, text: str) -> bool:
    is_target = text.partition("@")[0] in registry.names()
    return not is_target and (os.path.isdir(text) or text.lower().endswith((".yaml", ".yml")))


def _earlier_releases(registry: Registry, *paths: str) -> Iterator[Comparison]:
    """Between two registries, also compare each release that both record, short of the pair of their newest."""
    if not all(_is_registry(registry, path) for path in paths):
        return
    loaded = [index.load(path) for path in paths]
    old, new = (
        {f"{t.name}@{r.name}" for t in own.selected(()) for r in t.profile.releases if r.name} for own in loaded
    )
    newest = set.intersection(*({str(target) for target in own.selected(())} for own in loaded))
    for name in sorted(
        (old & new) - newest, key=lambda text: (text.partition("@")[0], release_order(text.partition("@")[2]))
    ):
        before, after = (own.target(name).renamed(f"{name} in {path}") for own, path in zip(loaded, paths, strict=True))
        yield compare(before, after)


def _stored(registry: Registry, text: str, chosen: Sequence[str]) -> list[Target] | None:
    if _is_registry(registry, text):
        own = index.load(text)
        return [target.renamed(f"{target} in {text}") for target in own.selected(chosen)]
    if text.partition("@")[0] not in registry.names() and is_source(text):
        return None
    try:
        return [registry.target(text)]
    except NotFoundError as error:
        raise NotFoundError(f"{error} Nor is there a file or folder of that name.") from None


def _key(item: Target | Listing, by_provider: bool, by_release: Collection[str]) -> str:
    if isinstance(item, Listing):
        return (item.provider or item.label).partition("@")[0]
    if item.name in by_release:
        return f"{item.name}@{item.release.name}"
    return (by_provider and item.profile.provider) or item.name


def _compare(registry: Registry, before: Target | Listing, after: Target | Listing) -> Comparison:
    if isinstance(before, Listing) and isinstance(after, Listing) and _is_guessed(before) and _is_guessed(after):
        # Under the same signatures, every difference comes from the two sources and none from our guess.
        before = replace(before, release=before.release._replace(signatures=after.release.signatures))
    old, new = (_as_target(registry, *pair) for pair in ((before, after), (after, before)))
    knows_conditions = all(isinstance(side, Target) or side.states_conditions for side in (before, after))
    as_documented = any(isinstance(side, Listing) and side.states_conditions for side in (before, after))
    untyped = {operator for side in (before, after) if isinstance(side, Listing) for operator in side.untyped}
    return compare(old, new, conditions=knows_conditions, as_documented=as_documented, untyped=untyped)


def _is_guessed(listing: Listing) -> bool:
    return listing.is_onnxruntime and not listing.release.opsets


def _as_target(registry: Registry, side: Target | Listing, other: Target | Listing) -> Target:
    if isinstance(side, Target):
        return side
    target = side.as_target(registry)
    several = side.provider and side.provider != (other.profile.provider if isinstance(other, Target) else None)
    return target.renamed(f"{side.provider} in {side.label}") if several else target
