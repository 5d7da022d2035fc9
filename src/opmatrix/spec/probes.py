"""What a record of probes leaves unknown: all that it does not name."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from ..catalog.kernel import NOT_PROBED
from ..catalog.signature import Operator
from ..catalog.versions import OPEN, OpsetRange, join_ranges
from .kernels import WITH_A_KERNEL, Declared, Types, allowed_types
from .target_files import TargetFiles

Held = dict[OpsetRange, int]
"""Ranges, each with a bit for every release that has it."""


def unknown_parts(
    target: TargetFiles, probe: Declared, kernels: Sequence[Declared]
) -> Iterator[tuple[int, OpsetRange, Types, str]]:
    """Yield the releases, opsets and types that an entry leaves unknown, and why."""
    reason = probe.entry.model.unknown
    ranges = _with_a_kernel(target, kernels) if probe.opsets in (None, WITH_A_KERNEL) else {probe.opsets: -1}
    for held, types in probe.variants:
        omitted = ((key, allowed_types(probe.served, key) - tried) for key, tried in types.items() if tried)
        parts: list[Types] = [types] if reason else [{key: rest} for key, rest in omitted if rest]
        for opsets, releases in ranges.items():
            yield from (
                (held & releases, opsets, part, reason or NOT_PROBED) for part in parts if opsets and held & releases
            )


def _with_a_kernel(target: TargetFiles, kernels: Sequence[Declared]) -> Held:
    return _by_release(target, kernels, -1, set if target.exact else join_ranges)


def put_unprobed(target: TargetFiles, probes: dict[Operator, list[Declared]]) -> None:
    """In a release that has such a record at all, an opset that no entry names is unknown."""

    def gaps(ranges: Iterable[OpsetRange]) -> list[OpsetRange]:
        edges = [OpsetRange(0, 0), *join_ranges(ranges), OpsetRange(OPEN + 1 - target.exact)]  # 13+ may be 13 alone
        return [OpsetRange(a.last + 1, b.first - 1) for a, b in pairwise(edges) if a.last + 1 < b.first]

    conclusive = {" ".join(op): [p for p in own if not p.entry.model.unknown] for op, own in probes.items()}
    if probed := reduce(or_, (probe.releases for own in conclusive.values() for probe in own), 0):
        found = {name: _by_release(target, own, probed, gaps) for name, own in {"": [], **conclusive}.items()}
        rows = {name: [(releases, opsets) for opsets, releases in held.items()] for name, held in found.items()}
        target.records.put(f"unprobed {target.name}", rows)


def _by_release(
    target: TargetFiles,
    entries: Sequence[Declared],
    mask: int,
    derive: Callable[[list[OpsetRange]], Iterable[OpsetRange]],
) -> Held:
    """Derive ranges from those of the entries that each release has."""
    found: Held = {}
    for bit in (1 << position for position in range(len(target.releases)) if mask >> position & 1):
        ranges = [entry.opsets for entry in entries if entry.opsets and any(held & bit for held, _ in entry.variants)]
        for opsets in sorted(derive(ranges)):
            found[opsets] = found.get(opsets, 0) | bit
    return found
