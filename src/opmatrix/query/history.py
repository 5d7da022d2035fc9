"""In which of a target's releases something about one operator holds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from ..catalog.answer import Verdict
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.versions import OPEN, are_adjacent

T = TypeVar("T")
YES = ("supported", "conditional")
"""The verdicts that a kernel gives. A history follows these."""


class History(NamedTuple):
    """In which of a target's releases the answer is yes, seen from one of them."""

    since: str | None = None  # the first of the unbroken run that includes this release
    since_is_exact: bool = False  # the release just before that one is recorded, and says no
    until: str | None = None  # where this release says no: the last earlier one that says yes
    arrives: str | None = None  # and the first later one

    def start(self) -> str:
        return f"{self.since} or earlier" if self.since and not self.since_is_exact else self.since or ""


def history_of(
    registry: Registry, target: Target, verdicts: Callable[[Sequence[str]], Iterable[tuple[str, Verdict]]]
) -> History:
    """`verdicts` pairs releases with their verdicts, and is read only as far as is needed."""
    releases, own = registry.releases(target.name), target.release.name
    if own is None or len(releases) < 2:
        return History()

    def first_yes(names: Sequence[str]) -> str | None:
        return next((name for name, verdict in verdicts(names) if verdict in YES), None)

    position = releases.index(own)
    if not first_yes([own]):
        by_age = registry.releases_by_age(target.name)
        earlier = by_age[: by_age.index(own)]
        return History(until=first_yes(earlier[::-1]), arrives=first_yes(releases[position + 1 :]))
    for (since, _), (before, verdict) in pairwise(verdicts(releases[position::-1])):
        if verdict not in YES:
            return History(since, are_adjacent(before, since) and verdict != "unknown")
    return History(releases[0])


class Timeline:
    """Most releases record just what their neighbour does about an operator, and only one of a run is asked."""

    def __init__(self, registry: Registry, target: Target, operator: Operator) -> None:
        self._registry, self._target, self._operator = registry, target, operator
        self._releases = registry.releases(target.name)
        self._records = cache(self._read_records)

    def history(self, opset: int | None, verdict_of: Callable[[Target], Verdict]) -> History:
        return history_of(self._registry, self._target, lambda names: self._each(names, opset, verdict_of))

    def arrivals(self, since: str, opset: int | None, items_of: Callable[[Target], set[T]]) -> dict[T, History]:
        """Return when each thing that the target has arrived, if that was after the release `since`."""
        run = self._releases[self._releases.index(since) : self._releases.index(self._target.release.name or "") + 1]
        remaining = items_of(self._target)
        late: dict[T, History] = {}
        for (after, _), (before, items) in pairwise(self._each(run[::-1], opset, items_of)):
            for item in remaining - items:
                late[item] = History(after, are_adjacent(before, after))
            remaining &= items
        return late

    def _each(self, names: Sequence[str], opset: int | None, ask: Callable[[Target], T]) -> Iterator[tuple[str, T]]:
        """Only whether a kernel takes a node is the same throughout a run. Other answers are those of its first."""

        def grounds(name: str) -> tuple[object, ...]:
            records, reach = self._records(name)
            return records, [min(opset or 1, newest) for newest in reach]

        for _, alike in groupby(names, key=grounds):
            run = list(alike)
            yield from dict.fromkeys(run, ask(self._release(run[0]))).items()

    def _release(self, name: str) -> Target:
        return self._registry.target(f"{self._target.name}@{name}")

    def _read_records(self, name: str) -> tuple[list[object], list[int]]:
        """Return all that decides whether a kernel takes a node, and the last opset of each provider."""
        operator, judge = self._operator, self._release(name).judge
        records: list[object] = []
        reach = [provider.newest_opset(operator.domain) or OPEN for provider in judge.providers]
        for provider, newest in zip(judge.providers, reach, strict=True):
            kernels, signatures = provider.kernels(operator), provider.signatures(operator)
            starts = [*(kernel.opsets.first for kernel in kernels), *(signature.version for signature in signatures)]
            within_reach = sum(start <= newest for start in starts)
            records += [provider.profile, provider.habits_about(operator), provider.release.upper_bound]
            records += [kernels, signatures, within_reach]
        return [*records, judge.further_records(operator)], reach
