"""Whether a target's runtime reads all that its files say. Each folder under runtimes/ lists what it reads."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from ..catalog.profile import Profile
from ..catalog.registry import Registry
from ..messages.errors import NotFoundError, did_you_mean
from ..system.locations import folders_in
from .documents import Entry, File
from .models import FaultEntry, HabitEntry

Word = tuple[str, str]  # "key", "habit" or "check", and its name


def _vocabulary(runtime: str) -> set[Word]:
    reads = import_module(f"opmatrix.runtimes.{runtime}").READS
    return {(kind, name) for kind, names in reads.items() for name in names}


def check_runtime(target: str, files: Sequence[File], registry: Registry) -> None:
    base = list(_fallbacks(registry, target))[-1]  # which loads its models
    vocabularies = {runtime: _vocabulary(runtime) for runtime in folders_in("runtimes")}
    known = set[Word]().union(*vocabularies.values())
    for file in files:
        header = file.header
        try:
            if header.model.fallback:
                registry.target(header.model.fallback)
        except NotFoundError as error:
            header.report("unknown-release", str(error), "fallback")
        words: list[tuple[Entry[Any], Word, str]] = [
            (header, ("key", key), key) for key in file.node if ("key", key) in known
        ]
        words += [(entry, ("habit", entry.model.id), "id") for entry in file.entries(HabitEntry)]
        words += [(e, ("check", name), "checks") for e in file.entries(FaultEntry) for name in e.model.checks]
        for entry, (kind, name), place in words:
            readers = [runtime for runtime, vocabulary in vocabularies.items() if (kind, name) in vocabulary]
            if not readers:
                hint = did_you_mean(name, (other for other_kind, other in known if other_kind == kind))
                entry.report("bad-value", f"unknown {kind} '{name}'.{hint}", place)
            elif base.runtime not in readers and "generic" not in readers and not file.is_migrated:
                message = (
                    f"only the runtime {readers[0]} reads the {kind} '{name}', and that of {base.name} is "
                    f"{base.runtime}. Remove it, or give {base.name} 'runtime: {readers[0]}'."
                )
                entry.report("bad-value", message, place, key=kind == "key")
        if header.model.runtime not in (None, base.runtime) and not file.is_migrated:
            message = f"runtime: {base.name} loads this target's models, and its runtime is {base.runtime}."
            header.report("bad-value", message, "runtime")


def _fallbacks(registry: Registry, name: str) -> Iterator[Profile]:
    """Yield a target, and each that it falls back on."""
    seen = set()
    while name and name not in seen:
        seen.add(name)
        yield (profile := next(filter(None, (layer.profile(name) for layer in reversed(registry.layers)))))
        name = (profile.fallback or "").partition("@")[0]
