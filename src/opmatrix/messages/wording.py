"""Small pieces of English that messages and documents share."""

from collections.abc import Iterable, Sequence


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """Return "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def first_few(words: Sequence[str], most: int) -> str:
    shown = ", ".join(words[:most])
    return f"{shown} and {len(words) - most:,} more" if len(words) > most else shown


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def sentence(text: str) -> str:
    """Return the text on one line, ending as a sentence does."""
    text = " ".join(text.split())
    return text if text.endswith((".", "!", "?")) else text + "."


def percent(share: float) -> str:
    """Never round a part to all or to nothing."""
    return "under 1%" if 0 < share < 0.01 else "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def in_bytes(size: int) -> str:
    for unit, power in (("TB", 12), ("GB", 9), ("MB", 6), ("kB", 3)):
        if size >= 10**power:
            return f"{size / 10**power:,.1f} {unit}" if size < 10**18 else "over 1,000,000 TB"
    return counted(size, "byte")
