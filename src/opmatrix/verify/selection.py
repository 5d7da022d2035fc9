"""Which operators, type combinations and cases to try."""

import random
from collections.abc import Iterator, Sequence
from itertools import product, zip_longest

from ..catalog.matcher import Matcher
from ..catalog.provider import Span
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import type_order
from ..catalog.versions import minor_release
from ..messages.errors import NotFoundError, OpmatrixError
from .results import Case


def declared_spans(target: Target, ops: Sequence[str] = ()) -> Iterator[Span]:
    """Yield each run of opsets that has a kernel, for the operators named or for all."""
    for operator in dict.fromkeys(map(target.operator, ops)) or target.operators():
        spans = [span for span in target.spans(operator) if span.matcher.registered]
        if ops and not spans:
            raise NotFoundError(f"{target} declares no kernel for {operator}, so there is nothing to verify.")
        yield from spans


def combinations(matcher: Matcher) -> Iterator[dict[str, str]]:
    """Yield every combination that a kernel is registered for, including those that its conditions rule out."""
    listed = (product(*(sorted(types, key=type_order) for types in offer.box)) for offer in matcher.registered)
    for types in dict.fromkeys(types for offered in listed for types in offered):
        yield dict(zip(matcher.keys, types, strict=True))


def sample(cases: Sequence[Case], count: int, seed: int = 0) -> list[Case]:
    """Pick from each operator in turn, or Cast alone would fill much of the sample. The order is kept."""
    generator = random.Random(seed)
    by_operator: dict[Operator, list[int]] = {}
    for position in generator.sample(range(len(cases)), len(cases)):
        by_operator.setdefault(cases[position].signature.operator, []).append(position)
    piles = generator.sample(list(by_operator.values()), len(by_operator))
    dealt = [position for turn in zip_longest(*piles) for position in turn if position is not None]
    return [cases[position] for position in sorted(dealt[:count])]


def installed_release(registry: Registry, text: str, package: str, version: str) -> Target:
    """Return the target's release that is this build of the runtime."""
    named = registry.target(text)
    releases = [registry.target(f"{named.name}@{release}") for release in registry.releases(named.name)]
    known = (registry.release_for(name, version) for name in (named.name, named.dialect.default_target))
    installed = next(filter(None, known), minor_release(version))
    for candidate in [named] if "@" in text or not releases else reversed(releases):
        source, _, build = (candidate.release.signatures or "").partition("@")
        if (build if source == package and build else candidate.release.name) in (None, version, installed):
            return candidate
    hint = "Name an environment that has the right one, with --python PATH."
    if "@" in text:
        raise OpmatrixError(f"the installed {package} is {version}, which is not {named}. {hint}")
    raise OpmatrixError(f"the installed {package} is {version}, for which {named.name} records no release. {hint}")
