"""Opset ranges and release numbers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

OPEN = 2**31 - 1
"""The end of an open range, as ONNX Runtime writes it."""
RELEASE_PATTERN = r"v?([0-9]{1,18}(?:\.[0-9]{1,18})*)(?:[.-]?(dev|alpha|a|beta|b|rc|post)\.?([0-9]{0,18}))?"
_STAGES = {"dev": -4, "alpha": -3, "a": -3, "beta": -2, "b": -2, "rc": -1, None: 0, "post": 1}


class OpsetRange(NamedTuple):
    first: int
    last: int = OPEN

    @classmethod
    def parse(cls, text: str) -> "OpsetRange":
        """Read ``13``, ``11-23`` or ``13+``."""
        compact = re.sub(r"\s*(?:-|\N{EN DASH}|\.\.)\s*", "-", re.sub(r"\s+(?=\+)", "", text.strip()))
        first, dash, last = compact.removesuffix("+").partition("-")
        is_open = compact.endswith("+")
        numbers = [first, last] if dash else [first]
        if (dash and is_open) or not all(n.isascii() and n.isdigit() and len(n) <= 10 for n in numbers):
            raise ValueError(f"'{text[:40]}' is not an opset range. Write 13, 11-23 or 13+.")
        parsed = cls(int(first), OPEN if is_open else min(int(numbers[-1]), OPEN))
        if parsed.first > parsed.last:
            raise ValueError(f"the range {text} is reversed. Did you mean {parsed.last}-{parsed.first}?")
        if parsed.first == 0:
            raise ValueError(f"the range {text} starts at 0, and opsets start at 1.")
        return parsed

    def __str__(self) -> str:
        if self.last == OPEN:
            return f"{self.first}+"
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"

    def holds(self, opset: int) -> bool:
        return self.first <= opset <= self.last

    def overlaps(self, other: "OpsetRange") -> bool:
        return self.first <= other.last and other.first <= self.last


def join_ranges(ranges: Iterable[OpsetRange]) -> list[OpsetRange]:
    """Return the fewest ranges that hold the same opsets."""
    joined: list[OpsetRange] = []
    for span in sorted(ranges):
        if joined and span.first <= joined[-1].last + 1:
            joined[-1] = OpsetRange(joined[-1].first, max(joined[-1].last, span.last))
        else:
            joined.append(span)
    return joined


def is_release(text: str) -> bool:
    return re.fullmatch(RELEASE_PATTERN, text) is not None


@lru_cache(maxsize=4096)
def _parts(release: str) -> tuple[tuple[int, ...], int, int]:
    """Return the numbers, the stage and the count within that stage: 1.0rc2 is (1, 0), -1 and 2."""
    parts = re.fullmatch(RELEASE_PATTERN, release)
    assert parts, "names are validated where they are read"
    return tuple(map(int, parts[1].split("."))), _STAGES[parts[2]], int(parts[3] or 0)


@lru_cache(maxsize=4096)
def release_order(release: str) -> tuple[int, ...]:
    """Sort key, under which 1.9 < 1.20rc1 < 1.20 < 1.20.1. Two spellings of one release have the same."""
    numbers, stage, count = _parts(release)
    length = max((position + 1 for position, number in enumerate(numbers) if number), default=0)
    return *numbers[:length], -1, stage, count, len(numbers)


def are_adjacent(before: str, after: str) -> bool:
    """Say whether no release can have come between two, as with 1.22 and 1.23. A patch counts as its minor release."""
    (earlier, _, _), (later, stage, _) = _parts(before), _parts(after)
    successors = [(*numbers[:-1], numbers[-1] + 1) for numbers in (earlier, earlier[:2])]
    return not stage and (later in successors or later[:2] == earlier)


def minor_release(version: str) -> str:
    """Return 1.22 for 1.22.1."""
    return ".".join(re.findall("[0-9]+", version)[:2])


def short_release(version: str) -> str:
    """Return 1.22 for 1.22.0, and any other version as it is."""
    return minor_release(version) if version == f"{minor_release(version)}.0" else version


def find_release(
    wanted: str, recorded: Iterable[str], patches: Mapping[str, Sequence[str]] | None = None
) -> str | None:
    """Return the recorded release that is this version, or that lists it under `patches`.

    One named 1.22 that lists none stands for every 1.22.x, up to the first that is recorded apart. Signatures have no
    `patches`, and there 1.22 stands for all that are not recorded apart.
    """
    if not is_release(wanted):
        return None
    order, names = release_order(wanted), {release_order(name): name for name in recorded}
    listed = {release_order(patch): name for name in names.values() for patch in (patches or {}).get(name, ())}
    if found := (listed | names).get(order):
        return found
    series = release_order(minor_release(wanted))
    if series not in names or _parts(wanted)[1]:
        return None
    is_limited = patches is not None and (patches.get(names[series]) or any(series < other < order for other in names))
    return None if is_limited else names[series]


def nearest_releases(wanted: str, recorded: Iterable[str]) -> list[str]:
    """Return the recorded releases on either side of one that is missing."""
    ordered = sorted(recorded, key=release_order)
    if not is_release(wanted):
        return ordered[-1:]
    before = [name for name in ordered if release_order(name) < release_order(wanted)]
    return before[-1:] + ordered[len(before) :][:1]


class Interval(NamedTuple):
    """The releases in which a fact holds. Both ends are included, and a missing end is open."""

    since: str | None = None
    until: str | None = None

    def holds(self, release: str | None) -> bool:
        if release is None:
            return True
        order = release_order(release)
        return (self.since is None or release_order(self.since) <= order) and (
            self.until is None or order <= release_order(self.until)
        )

    def mask(self, releases: Sequence[str | None]) -> int:
        """Return one bit for each of the releases in which it holds."""
        if self.since is None and self.until is None:
            return (1 << len(releases)) - 1
        return sum(1 << position for position, release in enumerate(releases) if self.holds(release))

    def __str__(self) -> str:
        return " ".join(f"{word} {end}" for word, end in zip(self._fields, self, strict=True) if end)
