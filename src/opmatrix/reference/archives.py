"""Values in .npz archives, which hold only arrays and are read without unpickling anything."""

import io
import math
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..errors import OpmatrixError
from ..files import write_files
from ..graph.model import Declaration
from ..values import Array, Value, dtype_of, is_foreign, type_of


def read_archive(path: str, declared: Sequence[Declaration]) -> dict[str, Value]:
    try:
        with open(path, "rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            arrays = dict(archive.items())
    except OSError as error:
        raise OpmatrixError(f"{path}: cannot be read: {error.strerror or error}") from None
    except zipfile.BadZipFile:
        raise OpmatrixError(f"{path}: not an .npz archive. Write one with numpy.savez(path, name=array).") from None
    except (ValueError, EOFError, MemoryError, zlib.error) as error:
        cause = "it holds pickled objects. Save text with dtype=str" if "pickle" in str(error) else error
        raise OpmatrixError(f"{path}: cannot be read: {cause}.") from None
    values = {
        value.name: found for value in declared if (found := _take(arrays, value.name, value.type or "")) is not None
    }
    return values | arrays


def _take(arrays: dict[str, Array], name: str, type_: str) -> Value:
    if name in arrays:
        array = arrays.pop(name)
        if not type_ or not isinstance(array, np.ndarray):
            return array
        if "seq(" in type_ and array.shape == (0,):
            return []
        is_opaque = is_foreign(dtype_of(type_)) and array.dtype == f"V{dtype_of(type_).itemsize}"
        return array.view(dtype_of(type_)) if is_opaque else array
    if f"{name}/keys" in arrays and f"{name}/values" in arrays:
        return dict(zip(arrays.pop(f"{name}/keys").tolist(), arrays.pop(f"{name}/values").tolist(), strict=False))
    items: list[Value] = []
    inner = type_.partition("seq(")[2].removesuffix(")" * (1 + type_.startswith("optional(")))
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
        return to_json(value.tolist())
    if isinstance(value, list):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {str(key): to_json(item) for key, item in value.items()}
    is_special = isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value))
    return str(value) if is_special else value
