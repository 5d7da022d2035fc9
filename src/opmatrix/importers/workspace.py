"""The registry that an import changes."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile

from ..catalog.layer import RegistryLayer
from ..catalog.registry import Registry
from ..messages.errors import OpmatrixError
from ..spec import cache, index
from ..spec.compiler import compile_registry, inherited_sets
from ..spec.documents import File, read_files
from ..spec.editor import Editor
from ..spec.records import Memo
from ..spec.type_lists import TypeLists
from ..spec.writer import TypeNamer
from ..system import locations
from ..system.files import write_files


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Wait for any other import into the folder. The lock lies outside it, so that nothing is left to be committed."""
    from filelock import FileLock

    name = cache.digest_of("", {os.path.realpath(folder): os.fsencode(os.path.expanduser("~"))})
    with FileLock(os.path.join(tempfile.gettempdir(), f"opmatrix-{name}.lock")):
        yield


class Workspace:
    """The folder, or the file, as it is before the import, valid and parsed."""

    def __init__(self, path: str, beside: Sequence[str]) -> None:
        self.is_one_file = os.path.isfile(path)
        self.path = path
        self.folder, self.contents = self._read()
        real = os.path.realpath(path)
        is_bundled = real == os.path.realpath(locations.REGISTRY)
        if is_bundled and not locations.IN_CHECKOUT:  # its shipped index would hide the change
            raise OpmatrixError(f"{path}: this is part of the installed package. Import into a registry of your own.")
        others = list(takewhile(lambda other: os.path.realpath(other) != real, beside))  # later ones may build on it
        self.below: Sequence[RegistryLayer] = () if is_bundled else index.load(*others).layers
        self._memo = Memo()
        if not self.contents:
            self.registry = self.compile({})
        else:
            self.registry = index.load() if is_bundled else index.load(*others, path)
        self.files = read_files(self.folder, self.contents, [])
        inherited = inherited_sets(self.below)
        self.type_lists = TypeLists(self.files, inherited)
        self.namer = TypeNamer(inherited | self.type_lists.own)

    def _read(self) -> tuple[str, dict[str, bytes]]:
        return index.read_registry(self.path) if os.path.exists(self.path) else (self.path, {})

    def is_stale(self) -> bool:
        return self._read()[1] != self.contents

    def write(self, changed: Mapping[str, bytes]) -> list[str]:
        """Write the files as one step, by way of the journal that `index` reads, and return their paths."""
        paths = {name: os.path.join(self.folder, name) for name in changed}
        created = sorted(changed.keys() - self.contents.keys())
        if created and self.is_one_file:
            raise OpmatrixError(
                f"nothing was written, because this import also needs {created[0]}. Move the file into a folder."
            )
        journal = os.path.join(self.folder, index.JOURNAL)
        if not self.is_one_file and os.path.exists(journal):
            self._settle(journal)
        for name in created:
            if os.path.lexists(paths[name]):
                raise OpmatrixError(f"nothing was written, because {paths[name]} is in the way of a new file.")
        if len(changed) < 2:
            write_files({paths[name]: content for name, content in changed.items()})
            return list(paths.values())
        texts = {name: [self.contents.get(name, b"").decode(), content.decode()] for name, content in changed.items()}
        # The journal is renamed first, and only once every file is staged.
        write_files({journal: json.dumps(texts).encode()} | {paths[name]: changed[name] for name in changed})
        os.unlink(journal)
        return list(paths.values())

    def _settle(self, journal: str) -> None:
        """Put on disk what is read of an import that was cut short."""
        for name in index.read_journal(journal):
            path = os.path.join(self.folder, name)
            if name in self.contents:
                write_files({path: self.contents[name]})
            else:
                with suppress(FileNotFoundError):
                    os.unlink(path)
        os.unlink(journal)

    def files_of(self, target: str) -> list[File]:
        return [file for file in self.files if file.header.model.target == target]

    def file_named(self, name: str) -> File | None:
        return next((file for file in self.files if file.name == name), None)

    def editor(self) -> Editor:
        return Editor(self.contents)

    def compile(self, changed: Mapping[str, bytes]) -> Registry:
        """Return the registry as it would be with these files changed."""
        contents = dict(sorted({**self.contents, **changed}.items()))
        records = compile_registry(self.folder, contents, self.below, self._memo)
        return Registry([*self.below, RegistryLayer(records, self.folder)])
