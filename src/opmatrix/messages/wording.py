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
