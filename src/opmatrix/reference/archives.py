"""Values in .npz archives, which hold only arrays and are read without unpickling anything."""

import io
import math
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..graph.model import Declaration
from ..graph.values import Array, Value, dtype_of, is_foreign, out_of_memory, type_of
from ..messages.errors import OpmatrixError
from ..system.files import write_files

_MOST_EMPTY_LISTS = 1 << 16  # the shape of a tensor with no elements costs nothing, however vast


def read_archive(path: str, declared: Sequence[Declaration]) -> dict[str, Value]:
    arrays = _read_arrays(path)
    try:
        values = {v.name: found for v in declared if (found := _take(arrays, v.name, v.type or "")) is not None}
    except ValueError as error:
        raise OpmatrixError(f"{path}: {error}.") from None
    return values | arrays


def _read_arrays(path: str) -> dict[str, Array]:
    arrays, place = {}, ""
    try:
        with open(path, "rb") as file:
            if file.read(2) != b"PK":
                raise OpmatrixError(f"{path}: not an .npz archive. Write one with numpy.savez(path, name=array).")
            with zipfile.ZipFile(file) as archive, warnings.catch_warnings():
                warnings.simplefilter("ignore")  # NumPy parses a header as Python, which warns of damage too
                for member in archive.infolist():
                    name = member.filename.removesuffix(".npy")
                    place = f"the array '{name}' "
                    with archive.open(member) as stream:
                        arrays[name] = np.lib.format.read_array(stream, allow_pickle=False)
                        if stream.read(1):  # only at its end is a member's checksum compared
                            raise ValueError("it has more data than its header says")
    except OpmatrixError:
        raise
    except Exception as error:  # zipfile, its decompressors and NumPy's header parser raise a dozen unrelated kinds
        raise OpmatrixError(f"{path}: {place}cannot be read: {_cause(error)}.") from None
    return arrays


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return str(error.strerror)
    if isinstance(error, MemoryError):
        return out_of_memory(error)
    if "Object arrays" in str(error):
        return "it holds pickled objects. Save text with dtype=str"
    return f"the archive is damaged or cut short ({str(error)[:200] or type(error).__name__})"


def _take(arrays: dict[str, Array], name: str, type_: str) -> Value:
    if name in arrays:
        array = arrays.pop(name)
        if not type_:
            return array
        if "seq(" in type_ and array.shape == (0,):
            return []
        is_opaque = is_foreign(dtype_of(type_)) and array.dtype == f"V{dtype_of(type_).itemsize}"
        return array.view(dtype_of(type_)) if is_opaque else array
    if f"{name}/keys" in arrays and f"{name}/values" in arrays:
        keys, entries = arrays.pop(f"{name}/keys"), arrays.pop(f"{name}/values")
        if keys.ndim != 1 or keys.shape != entries.shape:
            raise ValueError(f"'{name}/keys' and '{name}/values' must be lists of one length")
        return dict(zip(keys.tolist(), entries.tolist(), strict=True))
    items: list[Value] = []
    inner = type_.partition("seq(")[2].removesuffix("))" if type_.startswith("optional(") else ")")
    while inner and (item := _take(arrays, f"{name}/{len(items)}", inner)) is not None:
        items.append(item)
    return items or None


def write_archive(path: str, values: Mapping[str, Value]) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:  # numpy.savez takes names as keywords, and "file" is its own
        for name, array in (part for pair in values.items() for part in _arrays(*pair)):
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
    write_files({path: buffer.getvalue()})


def _arrays(name: str, value: Value) -> Iterator[tuple[str, Array]]:
    if isinstance(value, list) and not value:
        yield name, np.empty(0)
    elif isinstance(value, list):
        yield from (part for number, item in enumerate(value) for part in _arrays(f"{name}/{number}", item))
    elif isinstance(value, dict):
        yield f"{name}/keys", np.array(list(value))
        yield from _arrays(f"{name}/values", np.array(list(value.values()), dtype_of(type_of(value) or "float")))
    elif value is not None and value.dtype == object:
        yield name, value.astype(str)
    elif value is not None and is_foreign(value.dtype):  # the format cannot name it, so it is stored as bytes
        yield name, value.view(f"V{value.itemsize}")
    elif value is not None:
        yield name, value


def to_json(value: Value) -> object:
    """Return plain lists and numbers. What JSON has no number for becomes text."""
    if isinstance(value, np.ndarray | np.generic):
        empty_lists = 0 if value.size else math.prod(value.shape[: value.shape.index(0)])
        return [] if empty_lists > _MOST_EMPTY_LISTS else to_json(value.tolist())
    if isinstance(value, list):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {str(key): to_json(item) for key, item in value.items()}
    is_special = isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value))
    return str(value) if is_special else value
