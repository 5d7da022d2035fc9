"""Whether a target's runtime reads all that its files say. Each folder under runtimes/ lists what it reads."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from ..catalog.profile import Profile, Release
from ..catalog.registry import Registry
from ..messages.errors import NotFoundError, did_you_mean
from ..system.locations import folders_in
from .documents import Entry, File
from .models import FaultEntry, HabitEntry, ReleaseEntry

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
        if header.model.differs_from:
            _check_differences(header, files, next(_fallbacks(registry, target)), registry)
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


def _check_differences(header: Entry[Any], files: Sequence[File], own: Profile, registry: Registry) -> None:
    name = header.model.differs_from
    if name not in registry.names():
        header.report(
            "unknown-target", f"unknown target '{name}'.{did_you_mean(name, registry.names())}", "differs_from"
        )
        return
    base = next(_fallbacks(registry, name))
    if base.differs_from:
        header.report("bad-value", f"{name} itself differs from {base.differs_from}. Name that one.", "differs_from")
        return
    if (base.dialect, base.runtime, base.open_is_exact) != (own.dialect, own.runtime, own.open_is_exact):
        header.report("bad-value", f"give it the dialect, runtime and open_ranges of {name}.", "differs_from")
    if own.releases[0].name is None and not registry.same_build(name, own.releases[0]):
        header.report("missing-key", f"list its releases, each with the signatures of one of {name}.", "differs_from")
    for entry in (entry for file in files for entry in file.entries(ReleaseEntry)):
        if (same := registry.same_build(name, Release(signatures=entry.model.signatures))) is None:
            entry.report("unknown-release", f"no release of {name} has the signatures of this one.")
            continue
        known = {word for operator in same.operators() for word in (str(operator), operator.domain)}
        for word in (word for word in entry.model.lacks if word not in known):
            entry.report("unknown-operator", f"{same} has no '{word}'.{did_you_mean(word, known)}", "lacks")


def _fallbacks(registry: Registry, name: str) -> Iterator[Profile]:
    """Yield a target, and each that it falls back on."""
    seen = set()
    while name and name not in seen:
        seen.add(name)
        yield (profile := next(filter(None, (layer.profile(name) for layer in reversed(registry.layers)))))
        name = (profile.fallback or "").partition("@")[0]
