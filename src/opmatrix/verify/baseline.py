"""A file of the findings that are accepted for now, so that only new ones fail. Each is a line."""

from collections.abc import Sequence

from ..messages.errors import OpmatrixError
from ..system.files import decode, read_bytes, write_files
from .results import Result

_HEADING = "# Findings that opmatrix verify accepts. Remove a line once it is mended."


def is_baseline(path: str) -> bool:
    return decode(read_bytes(path), path).startswith(_HEADING[:30])


class Baseline:
    def __init__(self, path: str | None = None) -> None:
        if path and not is_baseline(path):
            raise OpmatrixError(f"{path}: this is not a baseline. Write one with --write-baseline FILE.")
        lines = decode(read_bytes(path), path).splitlines() if path else []
        self._lines = {" ".join(line.split()) for line in lines if line.strip() and not line.startswith("#")}

    def applied(self, results: Sequence[Result]) -> list[Result]:
        return [result._replace(is_accepted=result.is_finding and _line(result) in self._lines) for result in results]

    def mended(self, results: Sequence[Result]) -> list[str]:
        """Return the lines whose cases were tried, and no longer give that finding."""
        return sorted(self._about(results) - _found(results))

    def write(self, path: str, results: Sequence[Result]) -> None:
        """Keep the lines about cases that were not tried this time."""
        lines = sorted(self._lines - self._about(results) | _found(results))
        write_files({path: "".join(f"{line}\n" for line in (_HEADING, *lines)).encode()})

    def _about(self, results: Sequence[Result]) -> set[str]:
        tried = {" ".join(str(result.case).split()) for result in results if result.kind != "not tried"}
        return {line for line in self._lines if line.rpartition(": ")[0] in tried}


def _found(results: Sequence[Result]) -> set[str]:
    return {_line(result) for result in results if result.is_accepted or result.is_finding}


def _line(result: Result) -> str:
    return " ".join(f"{result.case}: {result.kind}".split())
