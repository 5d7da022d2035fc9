"""Text for a terminal or a pipe. rich would double the time that a query takes, so tables are laid out here."""

import json
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ..messages.wording import counted

T = TypeVar("T")
_SECONDS_BEFORE_PROGRESS = 0.5
_PIPE_WIDTH = 120
_NARROWEST_LAST_COLUMN = 30
_MOST_ANNOTATIONS = 10  # of each level: GitHub drops the rest of a step's
_CONTROLS = r"[\x00-\x09\x0b-\x1f\x7f-\x9f]"
_COLOURS = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36"}


class Styled(str):
    """A cell that is coloured in a terminal."""

    colour: str


def styled(text: str, colour: str) -> Styled:
    cell = Styled(text)
    cell.colour = colour
    return cell


def width() -> int:
    if os.environ.get("COLUMNS", "").isdecimal():
        return max(int(os.environ["COLUMNS"]), 20)
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or _PIPE_WIDTH
    except (OSError, ValueError):
        return _PIPE_WIDTH


def printable(text: str) -> str:
    """Escape what would let a user's text command the terminal or GitHub Actions.

    GitHub obeys ``##[`` anywhere, and ``::`` at the start of a line, where wrapping may put any word.
    """
    if text.isprintable() and "::" not in text and "##[" not in text:
        return text
    return _in_hex(_CONTROLS + r"|(?<!\S):(?=:)|(?<=##)\[", text)


def _in_hex(pattern: str, text: str) -> str:
    return re.sub(pattern, lambda found: f"\\x{ord(found[0]):02x}", text)


def paint(text: str, colour: str | None) -> str:
    text = printable(text)
    if colour and text and sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m"
    return text


def wrap(text: str, room: int, hang: int = 0) -> list[str]:
    """Break each line of the text at spaces. `hang` indents the continuations."""
    lines = []
    for paragraph in printable(text).split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if len(lines[-1]) + 1 + len(word) > room and lines[-1].strip():
                lines.append(" " * hang + word)
            else:
                lines[-1] += f" {word}"
    return lines


def print_wrapped(text: str, indent: int = 0, colour: str | None = None, hang: int = 0) -> None:
    for line in wrap(text, width() - indent, hang):
        print(" " * indent + paint(line, colour))


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]], above: Mapping[int, str] = {}) -> None:
    """Leave out empty columns. The last column wraps, and goes below its row where there is no room beside it.

    `above` has lines that stand above some rows, by their positions.
    """
    used = [column for column in range(len(headings) - 1) if any(row[column] for row in rows)]
    sizes = {column: max(len(row[column]) for row in (headings, *rows)) for column in used}
    offset = sum(size + 2 for size in sizes.values())
    if offset - 2 > width() and len(used) > 1:  # even the fixed columns overrun, so the last of them joins the text
        moved = used[-1]
        joined = ["\n".join(filter(None, [row[moved] and f"{headings[moved]} {row[moved]}", row[-1]])) for row in rows]
        shorter = [[*row[:moved], text] for row, text in zip(rows, joined, strict=True)]
        print_table([*headings[:moved], headings[-1]], shorter, above)
        return
    room = width() - offset
    is_beside = room >= _NARROWEST_LAST_COLUMN or all(_fits_two_lines(row[-1], room) for row in (headings, *rows))
    titles = [styled(heading, "bold") for heading in headings]
    if not (is_beside and any(row[-1] for row in rows)):
        titles[-1] = styled("", "bold")
    lines = []
    for position, row in enumerate((titles, *rows), start=-1):
        if position in above:
            lines.append(paint(above[position], "bold"))
        cells = (paint(row[c], getattr(row[c], "colour", None)) + " " * (sizes[c] + 2 - len(row[c])) for c in used)
        colour = getattr(row[-1], "colour", None)
        last = [paint(line, colour) for line in wrap(row[-1], room if is_beside else width() - 4, hang=2) if line]
        lines.append(("".join(cells) + (last.pop(0) if last and is_beside else "")).rstrip())
        lines += [" " * (offset if is_beside else 4) + line for line in last]
    print("\n".join(lines))


def _fits_two_lines(text: str, room: int) -> bool:
    lines = wrap(text, room, hang=2)
    return len(lines) <= 2 and max(map(len, lines)) <= room


def with_progress(items: Sequence[T], description: str) -> Iterator[T]:
    """Yield the items, with a bar on a terminal's standard error once the run has proved to be a long one."""
    start = time.monotonic()
    for done, item in enumerate(items):
        if sys.stderr.isatty() and time.monotonic() - start > _SECONDS_BEFORE_PROGRESS:
            from rich.console import Console
            from rich.progress import track

            console = Console(stderr=True)
            yield from track(items[done:], description, len(items), done, console=console, transient=True)
            return
        yield item


def print_json(**fields: object) -> None:
    # Indenting takes the encoder that is written in Python, which is several times slower.
    text = json.dumps({"format": 1, **fields}, indent=2 if sys.stdout.isatty() else None, default=sorted)
    print(text.replace("##[", "##\\u005b"))  # the same JSON, and no command to GitHub


class Annotation(NamedTuple):
    level: str  # error, warning or notice
    message: str
    file: str | None = None
    line: int | None = None
    col: int | None = None
    title: str | None = None


def print_annotations(annotations: Iterable[Annotation]) -> None:
    """Print as many as GitHub Actions shows, errors first, and say how many are left out."""
    by_level: dict[str, list[Annotation]] = {"error": [], "warning": [], "notice": []}
    for annotation in annotations:
        by_level[annotation.level].append(annotation)
    for level, group in by_level.items():
        for _, message, file, line, col, title in group[:_MOST_ANNOTATIONS]:
            _print_annotation(level, message, file=file, line=line, col=col, title=title)
        if rest := group[_MOST_ANNOTATIONS:]:
            more = counted(len(rest), f"more {level}")
            print(f"{more} left out, since GitHub shows {_MOST_ANNOTATIONS}. Run without --format github for all.")


def _print_annotation(level: str, message: str, **properties: object) -> None:
    def escaped(text: object, special: str) -> str:
        return _in_hex(_CONTROLS, re.sub(f"[{special}]", lambda found: f"%{ord(found[0]):02X}", str(text)))

    listed = ",".join(key + "=" + escaped(value, "%\r\n:,") for key, value in properties.items() if value)
    print(f"::{level} {listed}::" + escaped(message, "%\r\n"))
