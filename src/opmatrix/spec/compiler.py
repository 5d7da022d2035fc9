"""From the YAML files of one registry to the records of its index."""

from collections.abc import Mapping, Sequence

from ..catalog.layer import RegistryLayer
from ..catalog.registry import Registry
from ..catalog.types import TypeSet
from ..messages.errors import NotFoundError, Problem, RegistryError
from ..system.memory import collector_paused
from .additions import compile_addition, extended_profile
from .documents import File, read_files
from .functions import compile_functions
from .models import SignatureEntry
from .records import Records
from .runtime_keys import check_runtime, fallbacks
from .signatures import SignatureCompiler, read_sources
from .target_files import OF_A_TARGET, TargetFiles
from .targets import compile_target
from .type_lists import TypeLists


def compile_registry(folder: str, contents: Mapping[str, bytes], below: Sequence[RegistryLayer]) -> dict[bytes, bytes]:
    """Validate the files, which may refer to the layers `below`. Raise `RegistryError` with every fault."""
    problems: list[Problem] = []
    with collector_paused():
        files = read_files(folder, contents, problems)
        records = _compile(folder, list(contents), files, below)
    if not problems:
        registry = Registry([*below, RegistryLayer(records, folder)])
        _check_fallback_releases(files, registry)
        for name, own_files in files_by_target(files).items():
            check_runtime(own_files, list(fallbacks(registry, name))[-1])
    if problems:
        raise RegistryError(problems)
    return records


def inherited_sets(layers: Sequence[RegistryLayer]) -> dict[str, TypeSet]:
    return {name: types for layer in layers for name, types in layer.named_sets().items()}


def files_by_target(files: Sequence[File]) -> dict[str, list[File]]:
    by_target: dict[str, list[File]] = {}
    for file in files:
        if file.header.model.target is not None:
            by_target.setdefault(file.header.model.target, []).append(file)
        elif file.node.get("target") is None and (key := next((k for k in OF_A_TARGET if k in file.node), None)):
            file.header.report("missing-key", f"missing 'target': whose {key} are these?", key, key=True)
    return by_target


def _compile(
    folder: str, names: list[str], files: Sequence[File], below: Sequence[RegistryLayer]
) -> dict[bytes, bytes]:
    records = Records()
    type_lists = TypeLists(files, inherited_sets(below))
    sources = read_sources(files)
    signatures = SignatureCompiler(sources, type_lists, records)
    for file in files:
        for entry in file.entries(SignatureEntry):
            signatures.add(entry)
    for name, by_domain in signatures.by_name.items():
        records.put(f"operator {name}", by_domain)
    named = {name: records.type_set(types) for name, types in type_lists.own.items()}
    records.put(
        "about", {"files": names, "type_sets": named, "sources": sources, "newest_opsets": signatures.newest_opsets}
    )

    layers = [*below, RegistryLayer(dict(records.encoded), folder)]
    compile_functions(files, layers, records)
    by_target = files_by_target(files)
    target_names = [*by_target, *(name for layer in below for name in layer.target_names())]
    lower = Registry(below)
    for name, own_files in by_target.items():
        extended = extended_profile(name, own_files, lower)
        target = TargetFiles(name, own_files, layers, type_lists, records, extended)
        if extended:
            compile_addition(target, lower)
        else:
            compile_target(target, target_names)
        for operator in sorted(target.undefined):
            signatures.declare(operator)
            records.put(f"operator {operator.name}", signatures.by_name[operator.name])
    return records.encoded


def _check_fallback_releases(files: Sequence[File], registry: Registry) -> None:
    for file in files:
        try:
            if file.header.model.fallback:
                registry.target(file.header.model.fallback)
        except NotFoundError as error:
            file.header.report("unknown-release", str(error), "fallback")
