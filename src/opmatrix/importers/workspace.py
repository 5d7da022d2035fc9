"""The registry folder that an import changes."""

import os
from collections.abc import Mapping, Sequence

from .. import index, locations
from ..catalog.layer import Layer
from ..catalog.registry import Registry
from ..errors import OpmatrixError, Problem
from ..spec.compiler import compile_registry, files_by_target, inherited_sets
from ..spec.documents import File, read_files
from ..spec.editor import Editor
from ..spec.type_lists import TypeLists
from ..spec.writer import TypeNamer


class Workspace:
    """The folder as it is before the import, valid and parsed."""

    def __init__(self, folder: str, beside: Sequence[str]) -> None:
        if os.path.exists(folder) and not os.path.isdir(folder):
            raise OpmatrixError(f"{folder}: not a folder. Import writes a folder of YAML files.")
        self.folder = folder
        self.contents = index.read_registry(folder)[1] if os.path.exists(folder) else {}
        real = os.path.realpath(folder)
        is_bundled = real == os.path.realpath(locations.REGISTRY)
        others = [path for path in beside if os.path.realpath(path) != real]
        self.below: Sequence[Layer] = () if is_bundled else index.load(*others).layers
        if not self.contents:
            self.registry = self.compile({})
        else:
            self.registry = index.load() if is_bundled else index.load(*others, folder)
        problems: list[Problem] = []
        self.files = read_files(folder, self.contents, problems)
        self.files_by_target = files_by_target(self.files)
        inherited = inherited_sets(self.below)
        self.type_lists = TypeLists(self.files, inherited)
        self.namer = TypeNamer(inherited | self.type_lists.own)

    def file_named(self, name: str) -> File | None:
        return next((file for file in self.files if file.name == name), None)

    def editor(self) -> Editor:
        return Editor(self.contents)

    def compile(self, changed: Mapping[str, bytes]) -> Registry:
        """Return the registry as it would be with these files changed."""
        contents = dict(sorted({**self.contents, **changed}.items()))
        return Registry([*self.below, Layer(compile_registry(self.folder, contents, self.below), self.folder)])
