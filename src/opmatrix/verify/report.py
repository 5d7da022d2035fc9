"""Results in groups that a person can read, and files that reproduce the failures."""

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..catalog.types import ELEMENT_NAMES, compact_names
from ..files import write_files
from ..reference.archives import write_archive
from ..wording import series
from .results import KINDS, Result

_MOST_VARIANTS_NAMED = 4


class Group(NamedTuple):
    """Results of one kind with one cause."""

    results: Sequence[Result]

    @property
    def first(self) -> Result:
        return self.results[0]

    def operators(self) -> str:
        """Return ``GRU-7, 14; LSTM-7``."""
        versions: dict[str, dict[str, None]] = {}
        for signature in (result.case.signature for result in self.results):
            versions.setdefault(str(signature.operator), {})[str(signature.version)] = None
        return "; ".join(f"{name}-{', '.join(numbers)}" for name, numbers in versions.items())

    def types(self) -> str:
        """Return the types that occur for each constraint. Not every combination of them need occur."""
        seen: dict[str, set[str]] = {}
        for result in self.results:
            for key, type_ in result.case.types.items():
                seen.setdefault(key, set()).add(type_)
        return "; ".join(f"{key} = {compact_names(types)}" for key, types in seen.items())

    def variants(self) -> str:
        names = list(dict.fromkeys(result.case.variant for result in self.results))
        shown = [f"[{name or 'plain'}]" for name in names[:_MOST_VARIANTS_NAMED]]
        more = len(names) - len(shown)
        return series([*shown, *([f"{more} more"] if more else [])]) if any(names) else ""


def grouped(results: Iterable[Result]) -> list[Group]:
    groups: dict[tuple[object, ...], list[Result]] = {}
    for result in results:
        groups.setdefault((result.kind, *_cause(result)), []).append(result)
    return sorted(map(Group, groups.values()), key=lambda group: KINDS.index(group.first.kind))


def _cause(result: Result) -> tuple[object, ...]:
    operator = result.case.signature.operator
    if result.kind == "not tried":
        return (_gist(result.detail),)
    if result.ruled_out_by or result.waiver:
        return result.ruled_out_by[:1], result.waiver, *([operator] if result.kind == "agrees" else [])
    return operator, "" if result.kind == "wrong value" else _gist(result.detail)


def _gist(message: str) -> tuple[str, ...]:
    """Messages about one fault differ in their numbers and in the types that they name."""
    words = re.findall(r"\w+", message)
    return tuple(word for word in words if word.isalpha() and word.lower() not in ELEMENT_NAMES)


def coverage(results: Iterable[Result]) -> dict[str, tuple[int, int]]:
    """Return by domain how many operator versions were tried, and how many have a case."""
    tried: dict[str, dict[str, bool]] = {}
    for result in results:
        signature = result.case.signature
        versions = tried.setdefault(signature.operator.domain, {})
        versions[str(signature)] = versions.get(str(signature), False) or result.kind != "not tried"
    return {domain: (sum(versions.values()), len(versions)) for domain, versions in tried.items()}


def write_reproductions(results: Iterable[Result], folder: str) -> dict[str, tuple[str, str]]:
    """Write a model and its inputs for each failure, and return their paths by the case's name."""
    paths: dict[str, tuple[str, str]] = {}
    taken: set[str] = set()
    for case in (result.case for result in results if result.is_failure):
        stem = case.file_stem
        if stem.lower() in taken:  # some file systems ignore case
            stem += f"_{len(taken)}"
        taken.add(stem.lower())
        trial = case.build()
        model, inputs = paths[str(case)] = (
            os.path.join(folder, stem + trial.suffix),
            os.path.join(folder, stem + ".npz"),
        )
        write_files({model: trial.model})
        write_archive(inputs, trial.inputs)
    return paths
