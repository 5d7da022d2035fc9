"""From the YAML files of one registry to the records of its index.

What all targets share is compiled first, and then each target from its own files alone. So after an edit, only the
files of the target that it touches are read again.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial

from ..catalog.dialects import DIALECTS
from ..catalog.layer import RegistryLayer
from ..catalog.registry import Registry
from ..catalog.signature import NAME_PATTERN
from ..catalog.types import TypeSet
from ..messages.errors import Problem, RegistryError
from ..system.memory import collector_paused
from .additions import compile_addition, extended_profile
from .cache import digest_of
from .documents import File, as_files, read_documents
from .functions import compile_functions
from .records import Memo, Records
from .runtime_keys import check_runtime
from .signatures import compile_domains, compile_signatures, read_sources
from .target_files import OF_A_TARGET, SHARED, TargetFiles
from .targets import compile_target
from .type_lists import TypeLists


def compile_registry(
    folder: str, contents: Mapping[str, bytes], below: Sequence[RegistryLayer], memo: Memo
) -> dict[bytes, bytes]:
    """Validate the files, which may refer to the layers `below`. Raise `RegistryError` with every fault.

    A memo serves only for the same layers below.
    """
    with collector_paused():
        return _Compiler(folder, contents, below, memo).records()


def inherited_sets(layers: Sequence[RegistryLayer]) -> dict[str, TypeSet]:
    return {name: types for layer in layers for name, types in layer.named_sets().items()}


class _Compiler:
    def __init__(self, folder: str, contents: Mapping[str, bytes], below: Sequence[RegistryLayer], memo: Memo) -> None:
        self._folder, self._contents, self._below = folder, contents, below
        self._problems: list[Problem] = []
        self._remembered = partial(memo.get, problems=self._problems)
        numbers = {name: number for number, name in enumerate(contents)}
        self._documents = cache(
            lambda name: read_documents(folder, name, numbers[name], contents[name], self._problems)
        )
        self._files = cache(self._read_files)
        self._outlines = {
            name: self._remembered(self._digest("", [name]), partial(self._outline, name)) for name in contents
        }
        self._names: dict[str, dict[str, None]] = {}  # of the files, by target. "" is for those that name none.
        self._own_dialects = {name for layer in below for name in layer.dialects()}
        for name, outline in self._outlines.items():
            for target, dialect, _, defines in outline:
                self._names.setdefault(target, {})[name] = None
                if defines and re.fullmatch(NAME_PATTERN, dialect) and dialect.lower() not in DIALECTS:
                    self._own_dialects.add(dialect)

    def _digest(self, earlier: str, names: Iterable[str]) -> str:
        return digest_of(earlier, {name: self._contents[name] for name in names})

    def _outline(self, name: str) -> list[tuple[str, str, bool, bool]]:
        """Return each document's target and dialect, whether it has a bearing on other targets, and on dialects."""
        return [
            (
                target,
                str(node.get("dialect") or ""),
                not (target and SHARED.isdisjoint(node)),
                bool(node.get("operators")),
            )
            for target, node in ((found.target, found.node) for found in self._documents(name))
        ]

    def _read_files(self, target: str) -> list[File]:
        documents = [found for name in self._names[target] for found in self._documents(name)]
        return as_files([found for found in documents if found.target == target], self._problems, self._own_dialects)

    def _layer(self, records: Mapping[str, str]) -> RegistryLayer:
        return RegistryLayer({key.encode(): text.encode() for key, text in records.items()}, self._folder)

    def records(self) -> dict[bytes, bytes]:
        sharing = [
            (name, target) for name, outline in self._outlines.items() for target, _, shares, _ in outline if shares
        ]
        shared = self._digest(json.dumps(self._outlines), (name for name, _ in sharing))
        records = dict(self._remembered(shared, partial(self._shared, {target for _, target in sharing})))
        layers = [*self._below, self._layer(records)]
        digests = {name: self._digest(f"{shared} {name}", files) for name, files in self._names.items() if name}
        for name, digest in digests.items():
            own, undefined = self._remembered(digest, partial(self._target, name, layers))
            records |= own
            for domain, op in undefined:  # these are imported operators, whose names become known
                by_domain = json.loads(records.get(f"operator {op}", "{}"))
                records[f"operator {op}"] = json.dumps(by_domain | {domain: by_domain.get(domain, [])})
        layer = self._layer(records)
        profiles = "".join(text for key, text in records.items() if key.startswith(("target ", "patches ")))
        for name, digest in digests.items() if not self._problems else ():
            self._remembered(digest_of(digest + profiles, {}), partial(self._check_runtime, name, layer))
        if self._problems:
            raise RegistryError(dict.fromkeys(self._problems))
        return dict(layer.records)

    def _shared(self, targets: Iterable[str]) -> Records:
        files = [file for target in targets for file in self._files(target)]
        files.sort(key=lambda file: file.header.place())
        for file in files:
            if file.node.get("target") is None and (key := next((k for k in OF_A_TARGET if k in file.node), None)):
                file.header.report("missing-key", f"missing 'target': whose {key} are these?", key, key=True)
        records, sources = Records(), read_sources(files)
        type_lists = TypeLists(files, inherited_sets(self._below))
        newest_opsets = compile_signatures(files, sources, type_lists, records)
        compile_domains(files, self._below, records)
        about = {"files": list(self._contents), "type_sets": type_lists.own, "sources": sources}
        records.put("about", about | {"newest_opsets": newest_opsets})
        compile_functions(files, [*self._below, self._layer(records)], records)
        return records

    def _target(self, name: str, layers: Sequence[RegistryLayer]) -> tuple[Records, Sequence[tuple[str, str]]]:
        files, records, lower = self._files(name), Records(), Registry(self._below)
        if files[0].header.model.target is None:  # its name is at fault
            return records, []
        extended = extended_profile(name, files, lower)
        target = TargetFiles(name, files, layers, TypeLists([], inherited_sets(layers)), records, extended)
        if extended:
            compile_addition(target, lower)
        else:
            compile_target(target, [*filter(None, self._names), *lower.names()])
        target.slips.check_limits()
        if target.slips.kept:
            records.put(f"slips {name}", list(target.slips.kept))
        for domain in {domain for domain, _ in target.undefined} if files[0].dialect.is_own else ():
            if not any(domain in opsets for layer in layers for opsets in layer.newest_opsets.values()):
                records.put(f"domain {domain}", files[0].dialect.name)
        return records, sorted(target.undefined)

    def _check_runtime(self, name: str, layer: RegistryLayer) -> None:
        check_runtime(name, self._files(name), Registry([*self._below, layer]))
