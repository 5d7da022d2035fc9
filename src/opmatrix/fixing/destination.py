"""Where the new model goes. It is written aside, and gets its name only once it is proved."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..dialects.loading import load_model
from ..dialects.onnx.ort import ORT_SUFFIX
from ..dialects.onnx.text import TEXT_SUFFIXES
from ..graph.external import data_files
from ..graph.model import Model
from ..messages.errors import OpmatrixError
from ..system.files import Guard, is_stdout
from .applying import Draft
from .saving import LARGEST_MODEL, Layout, chunks, size_of


def in_memory(draft: Draft) -> bytes:
    pieces = Layout(draft.skeleton, draft.weights, None).model
    if size_of(pieces) > LARGEST_MODEL:
        raise OpmatrixError(f"{draft.analysis.model.path}: the result is over 2 GB, so it needs an output file.")
    return b"".join(chunks(pieces))


class Destination:
    def __init__(self, path: str, original: Model, guard: Guard) -> None:
        if not path or is_stdout(path) or (os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))):
            raise OpmatrixError(f"'{path}': the model is read again before it is kept, so this must be a plain file.")
        if path.lower().endswith((*TEXT_SUFFIXES, ORT_SUFFIX)):
            raise OpmatrixError(
                f"{path}: the model is written in ONNX's binary form. Give it a name that ends in .onnx."
            )
        self.path = path
        self._folder, self._name = os.path.split(os.path.realpath(path))
        self._original, self._guard = Guard([original.folder and original.path, *data_files(original)]), guard
        self._original.spare_inputs(path)
        guard.check(path, lambda real: _model_at(real) is not None, "this is not an ONNX model")

    @contextmanager
    def staged(self, draft: Draft) -> Iterator[str]:
        """Yield the model's path in a folder of its own. Its data is external if the original's was, or must be."""
        layout, data = Layout(draft.skeleton, draft.weights, None), f"{self._name}.data"
        if layout.had_external_data or size_of(layout.model) > LARGEST_MODEL:
            layout = Layout(draft.skeleton, draft.weights, data)
        if size_of(layout.model) > LARGEST_MODEL:
            raise OpmatrixError(f"{self.path}: the model is over 2 GB even without the raw data of its initializers.")
        if layout.data:
            self._original.spare_inputs(os.path.join(self._folder, data))
            self._guard.check(os.path.join(self._folder, data), self._is_own_data, f"this is not {self.path}'s data")
        try:
            os.makedirs(self._folder, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".opmatrix-", dir=self._folder) as folder:
                for name, pieces in ((data, layout.data), (self._name, layout.model)):
                    if pieces:
                        with open(os.path.join(folder, name), "wb") as file:
                            file.writelines(chunks(pieces))
                yield os.path.join(folder, self._name)
        except OSError as error:
            raise OpmatrixError(f"{self.path}: cannot be written: {error.strerror}") from None

    def keep(self, staged: str) -> list[str]:
        """Give the files their names, and return those."""
        suffixes = ["", ".data"] if os.path.exists(f"{staged}.data") else [""]
        for suffix in reversed(suffixes):
            final = os.path.join(self._folder, self._name + suffix)
            with suppress(FileNotFoundError):
                shutil.copymode(final, staged + suffix)
            os.replace(staged + suffix, final)
        named = os.path.join(self._folder, self._name) if os.path.islink(self.path) else self.path
        return [named + suffix for suffix in suffixes]

    def _is_own_data(self, path: str) -> bool:
        earlier = _model_at(os.path.join(self._folder, self._name))
        return earlier is not None and path in map(os.path.realpath, data_files(earlier))


def _model_at(path: str) -> Model | None:
    with suppress(OpmatrixError):
        return model if (model := load_model(path)).dialect == "onnx" else None
    return None
