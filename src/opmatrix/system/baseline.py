"""A file of the findings that are accepted for now, so that only new ones fail. Each is a line: "SUBJECT: WHAT"."""

from collections.abc import Iterable, Mapping

from ..messages.errors import OpmatrixError
from .files import decode, read_bytes, read_start, write_files

Found = Mapping[str, Iterable[str]]
"""What was found, by subject. It has every subject that was tried."""


def _heading(command: str) -> str:
    return f"# Findings that opmatrix {command} accepts."


def is_baseline(command: str, path: str) -> bool:
    return read_start(path).startswith(_heading(command))


class Baseline:
    def __init__(self, command: str, path: str | None = None) -> None:
        self._heading = _heading(command)
        text = decode(read_bytes(path), path) if path else self._heading
        if not text.startswith(self._heading):
            raise OpmatrixError(f"{path}: this is not a baseline of {command}. Write one with --write-baseline FILE.")
        self._lines = {_plain(line) for line in text.splitlines() if line.strip() and not line.startswith("#")}

    def accepts(self, subject: str, what: str) -> bool:
        return _line(subject, what) in self._lines

    def mended(self, found: Found) -> list[str]:
        """Return the lines whose subjects were tried, and no longer give that finding."""
        return sorted(self._about(found) - _lines(found))

    def write(self, path: str, found: Found) -> None:
        """Accept all that was found, and keep the lines about subjects that were not tried this time."""
        self._lines = self._lines - self._about(found) | _lines(found)
        lines = [f"{self._heading} Remove a line once it is mended.", *sorted(self._lines)]
        write_files({path: "".join(f"{line}\n" for line in lines).encode()})

    def _about(self, found: Found) -> set[str]:
        tried = set(map(_plain, found))
        return {line for line in self._lines if line.rpartition(": ")[0] in tried}


def _lines(found: Found) -> set[str]:
    return {_line(subject, what) for subject, findings in found.items() for what in findings}


def _line(subject: str, what: str) -> str:
    return f"{_plain(subject)}: {_plain(what).replace(': ', ':')}"


def _plain(text: str) -> str:
    """A file's name may hold line breaks, and bytes that are not text."""
    return " ".join(text.split()).encode(errors="backslashreplace").decode()
