"""A file of the findings that are accepted for now, so that only new ones fail. Each is a line: "SUBJECT: WHAT"."""

import os
from collections.abc import Collection, Iterable, Mapping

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
        if path and not os.path.exists(path):
            raise OpmatrixError(f"{path}: there is no such baseline. Write it with --write-baseline {path}.")
        text = decode(read_bytes(path), path) if path else self._heading
        if not text.startswith(self._heading):
            raise OpmatrixError(f"{path}: this is not a baseline of {command}. Write one with --write-baseline FILE.")
        self._accepted: dict[str, set[str]] = {}  # by subject
        self._comments: dict[str, list[str]] = {}  # by the line below them, or by "" at the end
        above: list[str] = []
        for line in filter(None, map(_plain, text.splitlines()[1:])):
            if line.startswith("#"):
                above.append(line)
            else:
                subject, _, what = line.rpartition(": ")
                self._accepted.setdefault(subject, set()).add(what)
                self._comments.setdefault(line, []).extend(above)
                above = []
        self._comments[""] = above

    def accepted(self, subject: str) -> Collection[str]:
        return self._accepted.get(_plain(subject), ())

    def accepts(self, subject: str, what: str) -> bool:
        return _entry(what) in self.accepted(subject)

    def mended(self, found: Found) -> list[str]:
        """Return the lines whose subjects were tried, and no longer give that finding."""
        return _lines({key: self._accepted.get(key, set()) - now for key, now in _as_written(found).items()})

    def write(self, path: str, found: Found) -> None:
        """Accept all that was found. Keep the lines about subjects that were not tried, and each line's comments."""
        self._accepted |= _as_written(found)
        lines = [each for line in (*_lines(self._accepted), "") for each in (*self._comments.get(line, ()), line)]
        write_files({path: "\n".join([f"{self._heading} Remove a line once it is mended.", *lines]).encode()})


def _as_written(found: Found) -> dict[str, set[str]]:
    written: dict[str, set[str]] = {}
    for subject, findings in found.items():
        written.setdefault(_plain(subject), set()).update(map(_entry, findings))
    return written


def _lines(found: Found) -> list[str]:
    return sorted(f"{subject}: {what}" if subject else what for subject, each in found.items() for what in each)


def _entry(what: str) -> str:
    return _plain(what).replace(": ", ":")


def _plain(text: str) -> str:
    """A file's name may hold line breaks, and bytes that are not text."""
    return " ".join(text.split()).encode(errors="backslashreplace").decode()
