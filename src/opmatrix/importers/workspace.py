"""The registry that an import changes."""

import os
from collections.abc import Mapping, Sequence
from itertools import takewhile

from .. import index, locations
from ..catalog.layer import Layer
from ..catalog.registry import Registry
from ..errors import Problem
from ..spec.compiler import compile_registry, files_by_target, inherited_sets
from ..spec.documents import File, read_files
from ..spec.editor import Editor
from ..spec.type_lists import TypeLists
from ..spec.writer import TypeNamer


class Workspace:
    """The folder, or the file, as it is before the import, valid and parsed."""

    def __init__(self, path: str, beside: Sequence[str]) -> None:
        self.is_one_file = os.path.isfile(path)
        self.folder, self.contents = index.read_registry(path) if os.path.exists(path) else (path, {})
        real = os.path.realpath(path)
        is_bundled = real == os.path.realpath(locations.REGISTRY)
        others = list(takewhile(lambda other: os.path.realpath(other) != real, beside))  # later ones may build on it
        self.below: Sequence[Layer] = () if is_bundled else index.load(*others).layers
        if not self.contents:
            self.registry = self.compile({})
        else:
            self.registry = index.load() if is_bundled else index.load(*others, path)
        problems: list[Problem] = []
        self.files = read_files(self.folder, self.contents, problems)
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
