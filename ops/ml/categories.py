"""Encoding categories, and converting between maps and tensors."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opmatrix.graph.values import Array, dtype_of, element_of, type_of

from ..attributes import as_array, only_one, remembered
from ..cast import cast
from ..numerics.borders import blank
from ..numerics.lookup import Lookup
from ..registration import ML, kernel

_CAST_TARGETS = {"TO_FLOAT": "float", "TO_INT64": "int64", "TO_STRING": "string"}


@kernel("CategoryMapper", "1+", domain=ML)
def category_mapper(
    data: Array,
    *,
    cats_int64s: Sequence[int] = (),
    cats_strings: Sequence[str] = (),
    default_int64: int = -1,
    default_string: str = "_Unused",
) -> Array:
    if data.dtype == object:
        return _mapped(data, cats_strings, as_array(cats_int64s, np.int64), default_int64)
    return _mapped(data, cats_int64s, as_array(cats_strings, object), default_string)


@kernel("LabelEncoder", "1", domain=ML)
def label_encoder_1(
    data: Array, *, classes_strings: Sequence[str] = (), default_int64: int = -1, default_string: str = "_Unused"
) -> Array:
    positions = np.arange(len(classes_strings))
    if data.dtype == object:
        return _mapped(data, classes_strings, positions, default_int64)
    return _mapped(data, positions, as_array(classes_strings, object), default_string)


@kernel("LabelEncoder", "2", domain=ML)
def label_encoder_2(
    data: Array,
    *,
    default_float: float = -0.0,
    default_int64: int = -1,
    default_string: str = "_Unused",
    keys_floats: Sequence[float] = (),
    keys_int64s: Sequence[int] = (),
    keys_strings: Sequence[str] = (),
    values_floats: Sequence[float] = (),
    values_int64s: Sequence[int] = (),
    values_strings: Sequence[str] = (),
) -> Array:
    """In this version, floats are compared bit by bit."""
    values = only_one(
        values_floats=(values_floats, np.float32),
        values_int64s=(values_int64s, np.int64),
        values_strings=(values_strings, object),
    )
    default = {"f": default_float, "i": default_int64, "O": default_string}[values.dtype.kind]
    if data.dtype == np.float32:
        return _mapped(data.view(np.int32), as_array(keys_floats, np.float32).view(np.int32), values, default)
    return _mapped(data, keys_strings if data.dtype == object else keys_int64s, values, default)


@kernel("LabelEncoder", "4+", domain=ML)
def label_encoder(
    data: Array,
    *,
    default_float: float = -0.0,
    default_int64: int = -1,
    default_string: str = "_Unused",
    default_tensor: Array | None = None,
    keys_floats: Sequence[float] = (),
    keys_int64s: Sequence[int] = (),
    keys_strings: Sequence[str] = (),
    keys_tensor: Array | None = None,
    values_floats: Sequence[float] = (),
    values_int64s: Sequence[int] = (),
    values_strings: Sequence[str] = (),
    values_tensor: Array | None = None,
) -> Array:
    values = only_one(
        values_floats=(values_floats, np.float32),
        values_int64s=(values_int64s, np.int64),
        values_strings=(values_strings, object),
        values_tensor=(values_tensor, object),
    )
    default = {"f": default_float, "i": default_int64, "O": default_string}[values.dtype.kind]
    listed = {"float32": keys_floats, "int64": keys_int64s, "object": keys_strings}.get(data.dtype.name, ())
    keys = listed if keys_tensor is None or keys_tensor.dtype != data.dtype else keys_tensor
    return _mapped(data, keys, values, default if default_tensor is None else default_tensor.item())


@kernel("OneHotEncoder", "1+", domain=ML)
def one_hot_encoder(
    data: Array, *, cats_int64s: Sequence[int] = (), cats_strings: Sequence[str] = (), zeros: int = 1
) -> Array:
    categories, values = (cats_strings, data) if data.dtype == object else (cats_int64s, data.astype(np.int64))
    if not categories:
        raise ValueError("there are no categories of the input's kind")
    columns = _lookup(categories, values.dtype)(values).reshape(-1)
    rows = np.flatnonzero(columns >= 0)
    if not zeros and len(rows) < data.size:
        raise ValueError(f"{values.item(columns.argmin())!r} is not a category")
    result = np.zeros((data.size, len(categories)), np.float32)
    result[rows, columns[rows]] = 1
    return result.reshape(*data.shape, len(categories))


@kernel("CastMap", "1+", domain=ML)
def cast_map(mapping: dict[int, Any], *, cast_to: str = "TO_FLOAT", map_form: str = "DENSE", max_map: int = 1) -> Array:
    """Return one row: the values in the order of their keys or, in the sparse form, each at its key."""
    if cast_to not in _CAST_TARGETS or map_form not in ("DENSE", "SPARSE"):
        raise ValueError(f"cast_to is one of {', '.join(_CAST_TARGETS)}, and map_form is DENSE or SPARSE")
    keys = np.fromiter(mapping, np.int64, len(mapping))
    values = cast(_values(mapping), to=element_of(dtype_of(_CAST_TARGETS[cast_to])).code)
    if map_form == "DENSE":
        return values[None, keys.argsort()]
    if ((keys < 0) | (keys >= max_map)).any():
        raise ValueError(f"the keys must be from 0 to {max_map - 1}")
    result = np.full((1, max_map), "0" if values.dtype == object else 0, values.dtype)
    result[0, keys] = values
    return result


@kernel("DictVectorizer", "1+", domain=ML)
def dict_vectorizer(
    mapping: dict[Any, Any], *, int64_vocabulary: Sequence[int] = (), string_vocabulary: Sequence[str] = ()
) -> Array:
    """Return one row, with each value at its key's place in the vocabulary."""
    vocabulary = only_one(int64_vocabulary=(int64_vocabulary, np.int64), string_vocabulary=(string_vocabulary, object))
    keys, values = np.fromiter(mapping, vocabulary.dtype, len(mapping)), _values(mapping)
    places = _lookup(int64_vocabulary or string_vocabulary, vocabulary.dtype)(keys)
    if (places < 0).any():
        raise ValueError(f"{keys.item(places.argmin())!r} is not in the vocabulary")
    result = np.full((1, len(vocabulary)), blank(values), values.dtype)
    result[0, places] = values
    return result


@kernel("ZipMap", "1+", domain=ML)
def zip_map(
    scores: Array, *, classlabels_int64s: Sequence[int] = (), classlabels_strings: Sequence[str] = ()
) -> list[dict[Any, float]]:
    labels = classlabels_int64s or classlabels_strings
    if scores.ndim not in (1, 2) or scores.shape[-1] != len(labels) or (classlabels_int64s and classlabels_strings):
        raise ValueError("the input must have 1 or 2 axes, and one list of labels must name its columns")
    return [dict(zip(labels, row, strict=False)) for row in np.atleast_2d(scores).tolist()]


@remembered
def _lookup(keys: Sequence[Any] | Array, dtype: np.dtype[Any]) -> Lookup:
    return Lookup(np.array(keys, dtype))


def _mapped(data: Array, keys: Sequence[Any] | Array, values: Array, default: object) -> Array:
    if len(keys) != len(values):
        raise ValueError(f"there are {len(keys)} keys of the input's type for {len(values)} values")
    table = np.append(values, np.array(default, values.dtype))  # so that position -1 is the default
    return table[_lookup(keys, data.dtype)(data.reshape(-1))].reshape(data.shape)


def _values(mapping: dict[Any, Any]) -> Array:
    """An empty map does not show its type, and is taken to hold floats."""
    return np.fromiter(mapping.values(), dtype_of(type_of(mapping) or "float"), len(mapping))
