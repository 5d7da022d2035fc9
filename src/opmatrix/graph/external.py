"""Finding a model's external data."""

import os
import re
from collections.abc import Iterable

from .model import External, Graph, Model, Tensor

LFS_POINTER = b"version https://git-lfs"
_KEYS = ("location", "offset", "length", "checksum")


def data_files(model: Model) -> list[str]:
    """Return the paths of all the files that a model names for its data, whether or not they are used or exist."""
    waiting: list[object] = [model.graph, *model.other_graphs.values()]
    waiting += [part for function in model.functions.values() for part in (function.body, *function.defaults.values())]
    files: set[str] = set()
    seen: set[int] = set()  # TFLite's nodes share subgraphs
    for part in waiting:  # which grows as graphs are met
        if isinstance(part, Graph) and id(part) not in seen:
            seen.add(id(part))
            waiting += [*part.constants.values(), *(v for node in part.nodes for v in node.attributes.values())]
        elif isinstance(part, Tensor):
            files.update(data.file for data in part.external if data.file and "\0" not in data.file)
        elif type(part) is tuple and part and isinstance(part[0], Graph | Tensor):
            waiting += part
    return [os.path.join(model.folder, file) for file in sorted(files)] if model.folder else []


def _is_outside(file: str, model_path: str) -> bool:
    """Data belongs under the model's folder or, if the model is a link (a Hugging Face cache), under its target's."""
    folder = os.path.dirname(model_path)
    path = os.path.realpath(os.path.join(folder, file))
    roots = os.path.realpath(folder), os.path.dirname(os.path.realpath(model_path))
    return os.path.isabs(file) or not any(path.startswith(os.path.join(root, "")) for root in roots)


def data_path(file: str, model_path: str, folder: str | None, *, anywhere: bool = False) -> str:
    """Return a data file's path, or raise `ValueError` saying why it cannot be used."""
    if folder is None:
        raise ValueError(f"its data is in the file '{file}', and a model in memory has no folder. Pass a path.")
    if not file or "\0" in file:
        raise ValueError("its external data has no usable location.")
    if not anywhere and _is_outside(file, model_path):
        raise ValueError(f"its data file '{file}' is outside the model's folder.")
    path = os.path.join(folder, file)
    if not os.path.isfile(path):
        raise ValueError(f"its data file '{file}' is missing from the model's folder.")
    return path


def data_offset(data: External, path: str) -> int:
    """Return where a tensor starts in its file, or raise `ValueError` if it is not all there."""
    subject = f"its data file '{data.file}'"
    _check_entries(data.entries, subject)
    offset, length = (int(dict(data.entries).get(key, 0)) for key in ("offset", "length"))
    if length not in (0, data.size):
        raise ValueError(f"{subject} is given a length of {length:,} bytes for a tensor of {data.size:,}.")
    try:
        with open(path, "rb", buffering=0) as file:
            head, size = file.read(len(LFS_POINTER)), file.seek(0, os.SEEK_END)
    except OSError as error:
        raise ValueError(f"{subject} cannot be read: {error.strerror}.") from None
    if head == LFS_POINTER:
        raise ValueError(f"{subject} is a Git LFS pointer, not the data itself. Fetch it with: git lfs pull")
    if offset + data.size > size:
        raise ValueError(
            f"{subject} is too short: it has {size:,} bytes, and a tensor ends at {offset + data.size:,}. "
            "Was its download cut off?"
        )
    return offset


def _check_entries(entries: Iterable[tuple[str, str]], subject: str) -> None:
    for key, value in entries:
        if key.startswith("prepacked"):  # ONNX Runtime's own
            continue
        if key not in _KEYS:
            raise ValueError(f"{subject} is described with the unknown key '{key}'.")
        if not value:
            raise ValueError(f"{subject} is given an empty {key}.")
        if key in ("offset", "length") and not re.fullmatch("0*[0-9]{1,19}", value):
            raise ValueError(f"{subject} is given the {key} '{value}', which is not a number of bytes.")
