"""The values of a TFLite constant. Only running a model needs them."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod

import numpy as np

from ...catalog.types import element_name, stored_type
from ...graph.values import Array, dtype_of, element_of
from ..flatbuffers import Table
from ..stored_values import unpacked

_INDEX_CODES = {1: "i", 2: "H", 3: "B"}  # by the number of a SparseIndexVector


def load_tensor(data: bytes, type_: str, shape: tuple[int, ...], sparsity: Table | None) -> Array:
    """Return a read-only array, in dense form. A quantised one holds its stored integers."""
    if sparsity is None:
        array = _flat_values(data, type_, prod(shape)).reshape(shape)
    else:
        array = _dense(data, type_, shape, sparsity)
    array.flags.writeable = False
    return array


def _flat_values(data: bytes, type_: str, count: int) -> Array:
    if type_ == "tensor(string)":
        return _strings(data)
    if type_ in ("tensor(resource)", "tensor(variant)"):
        raise ValueError(f"a {element_name(type_)} cannot be a constant")
    dtype = dtype_of(stored_type(type_))
    bits = element_of(dtype).bits
    if len(data) * 8 < count * bits:
        raise ValueError(f"it has {len(data):,} bytes for {count:,} values of type {element_of(dtype).name}")
    if bits >= 8:
        return np.frombuffer(data, dtype, count)
    return unpacked(np.frombuffer(data, np.uint8), bits, count).view(dtype)


def _strings(data: bytes) -> Array:
    """They are stored as a count, an offset for each string and one for the end, and then the text."""
    offsets = np.frombuffer(data, "<u4", int.from_bytes(data[:4], "little") + 1, 4).tolist() if data else []
    if offsets != sorted(offsets) or max(offsets, default=0) > len(data):
        raise ValueError("its strings lie outside its buffer")
    return np.array([data[start:end].decode(errors="surrogateescape") for start, end in pairwise(offsets)], object)


def _dense(data: bytes, type_: str, shape: tuple[int, ...], sparsity: Table) -> Array:
    """Expand a tensor whose dimensions, some split into blocks, are each stored dense or compressed by rows."""
    order, blocked, levels = sparsity.vector(0, "i"), sparsity.vector(1, "i"), sparsity.tables(2)
    if sorted(order) != list(range(len(shape) + len(blocked))) or len(levels) != len(order):
        raise ValueError("its sparse layout does not fit its shape")
    along = dict(zip(order, _coordinates(levels, prod(shape)), strict=True))
    for number, written_axis in enumerate(blocked, start=len(shape)):
        axis = range(len(shape))[written_axis]  # raises IndexError if there is no such axis
        block_size = levels[order.index(number)].scalar(1, "i")
        along[axis] = along[axis] * block_size + along[number]
    values = _flat_values(data, type_, len(along[0]) if along else 1)
    dense = np.zeros(shape, values.dtype)
    dense[tuple(along[axis] for axis in range(len(shape)))] = values
    return dense


def _coordinates(levels: Sequence[Table], most: int) -> list[Array]:
    """Return, for each level in the order stored, the coordinate of every stored value."""
    found: list[Array] = []
    count = 1
    for level in levels:
        if level.scalar(0, "b"):
            segments, own = _indices(level, 2), _indices(level, 4)
            if len(segments) != count + 1 or segments[0] or segments[-1] != len(own) or (np.diff(segments) < 0).any():
                raise ValueError("its sparse segments do not fit its indices")
            found = [np.repeat(outer, np.diff(segments)) for outer in found]
        else:
            size = level.scalar(1, "i")
            if count * size > most:
                raise ValueError("its sparse layout holds more values than its shape")
            found, own = [np.repeat(outer, size) for outer in found], np.tile(np.arange(size), count)
        found.append(own)
        count = len(own)
    return found


def _indices(level: Table, field: int) -> Array:
    code, holder = _INDEX_CODES.get(level.scalar(field, "B")), level.table(field + 1)
    if code is None or holder is None:
        raise ValueError("a compressed dimension has no indices")
    return np.array(holder.vector(0, code), np.int64)
