"""Results in groups that a person can read, and files that reproduce the failures."""

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..catalog.types import ELEMENT_NAMES, compact_names
from ..dialects.loading import SUFFIXES, load_model
from ..messages.errors import OpmatrixError
from ..messages.wording import series
from ..reference.archives import write_archive
from ..system.files import Guard, is_npz, write_files
from ..trials.case import Case
from .results import OUTCOMES, Result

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
    return sorted(map(Group, groups.values()), key=lambda group: OUTCOMES.index(group.first.kind))


def _cause(result: Result) -> tuple[object, ...]:
    operator = result.case.signature.operator
    if result.kind == "not tried":
        return (gist(result.detail),)
    if result.ruled_out_by or result.waiver:
        return result.ruled_out_by[:1], result.waiver, *([operator] if result.kind == "agrees" else [])
    if result.cause:
        return (result.cause,)
    return (operator,) if result.kind == "wrong value" else (gist(result.detail.replace(operator.name, "")),)


def gist(message: str) -> tuple[str, ...]:
    """Messages about one fault differ in their numbers, their paths and the types that they name."""
    words = re.findall(r"\w+", re.sub(r"\S*[/\\]\S*", "", message))
    return tuple(word for word in words if word.isalpha() and word.lower() not in ELEMENT_NAMES)


def coverage(results: Iterable[Result]) -> dict[str, tuple[int, int]]:
    """Return by domain how many operator versions were tried, and how many have a case."""
    tried: dict[str, dict[str, bool]] = {}
    for result in results:
        signature = result.case.signature
        versions = tried.setdefault(signature.operator.domain, {})
        versions[str(signature)] = versions.get(str(signature), False) or result.kind != "not tried"
    return {domain: (sum(versions.values()), len(versions)) for domain, versions in tried.items()}


class Reproductions:
    """A folder for a model and its inputs for each failure. What they would replace is checked before any case runs."""

    def __init__(self, folder: str, cases: Iterable[Case], guard: Guard) -> None:
        real = os.path.realpath(folder)
        if folder == "-" or (os.path.exists(real) and not os.path.isdir(real)):
            raise OpmatrixError(f"{folder}: each failure gives two files, so -o takes the name of a folder.")
        self._folder = folder
        self._stems: dict[str, str] = {}
        taken: set[str] = set()  # in lower case, which some file systems ignore
        for case in cases:
            stem = case.file_stem + f"_{len(taken)}" * (case.file_stem.lower() in taken)
            self._stems[str(case)] = stem
            taken.add(stem.lower())
        for name in sorted(os.listdir(real)) if os.path.exists(real) else ():
            stem, suffix = os.path.splitext(name.lower())
            if stem in taken and suffix == ".npz":
                guard.check(os.path.join(folder, name), is_npz, "this is not an .npz archive")
            elif stem in taken and suffix in SUFFIXES:
                guard.check(os.path.join(folder, name), is_model, "this is not a model")

    def write(self, results: Iterable[Result]) -> dict[str, tuple[str, str]]:
        """Return the paths by the case's name."""
        paths: dict[str, tuple[str, str]] = {}
        for case in (result.case for result in results if result.is_failure):
            trial, stem = case.build(), os.path.join(self._folder, self._stems[str(case)])
            model, inputs = paths[str(case)] = stem + trial.suffix, stem + ".npz"
            write_files({model: trial.model})
            write_archive(inputs, trial.inputs)
        return paths


def is_model(path: str) -> bool:
    try:
        load_model(path)
    except OpmatrixError:
        return False
    return True
