"""Ranges of a target's recorded releases, such as 1.16-1.32. Each list of releases here is oldest first."""

from collections.abc import Mapping, Sequence

from .versions import is_release, minor_release


def range_ends(text: str) -> tuple[str, str | None] | None:
    """Read ``1.16-1.32`` or ``1.16+``. Return None for anything else, such as the one release ``2.0-rc1``."""
    text = "".join(text.split()).replace("\N{EN DASH}", "-")
    if text.endswith("+") and is_release(text[:-1]):
        return text[:-1], None
    halves = ((text[:at], text[at + 1 :]) for at, letter in enumerate(text[:100]) if letter == "-")
    return next((ends for ends in halves if all(map(is_release, ends))), None)


def positions_of(releases: Sequence[str], written: str, found: str) -> list[int]:
    """As the end of a range, 1.23 takes in the patches of 1.23 that are recorded apart."""
    return [at for at, name in enumerate(releases) if name == found or name.startswith(f"{written}.")]


def range_name(releases: Sequence[str], first: int, last: int, patches: Mapping[str, Sequence[str]]) -> str:
    """Return the text that stands for just the releases from one position to a later one."""

    def name(at: int, patch: int) -> str:
        minor = minor_release(releases[at])
        series = positions_of(releases, minor, minor) if minor in releases else []
        is_whole = series and first <= series[0] and series[-1] <= last and len(series) <= last - first
        return minor if is_whole else (patches.get(releases[at]) or [releases[at]])[patch]

    return f"{name(first, 0)}-{name(last, -1)}"
