"""The values of an ONNX tensor, wherever they are stored."""

from math import prod
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError

from ...graph.model import External
from ...graph.values import Array, DType, dtype_of_code, element_of, out_of_memory
from ...messages.errors import OpmatrixError
from ..stored_values import external_bytes, unpacked
from .messages import message_class
from .strings import as_name, as_text
from .wire import Buffer, WireError, raw_data_at

_TYPED_FIELDS = {
    **dict.fromkeys(("float", "complex64"), ("float_data", "<f4")),
    **dict.fromkeys(("double", "complex128"), ("double_data", "<f8")),
    **dict.fromkeys(("uint32", "uint64"), ("uint64_data", "<u8")),
    "int64": ("int64_data", "<i8"),
}


def load_tensor(proto: Any, external: External | None, buffer: Buffer, path: str, folder: str | None) -> Array:
    """Return a read-only array."""
    try:
        stored = external_bytes(external, path, folder) if external else None
        array = _flat_values(proto, buffer, stored).reshape(tuple(proto.dims))
    except (ValueError, OSError, WireError, DecodeError, OverflowError, MemoryError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        cause = out_of_memory(error) if isinstance(error, MemoryError) else cause
        name = as_name(proto.name)
        raise OpmatrixError(f"{path}: the tensor '{name}' cannot be read: {cause}") from None
    array.flags.writeable = False
    return array


def load_sparse(values: Array, indices: Array, shape: tuple[int, ...], path: str) -> Array:
    """Return a sparse tensor in dense form. Its indices are flat, or a row of coordinates for each value."""
    try:
        dense = np.full(shape, "" if values.dtype == object else 0, values.dtype)
        dense.reshape(-1)[indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), shape)] = values
    except (ValueError, IndexError, TypeError, MemoryError) as error:
        raise OpmatrixError(f"{path}: a sparse tensor cannot be read: {error}") from None
    dense.flags.writeable = False
    return dense


def _flat_values(proto: Any, buffer: Buffer, stored: Array | None) -> Array:
    dtype = dtype_of_code(proto.data_type)
    element = element_of(dtype)
    if min(proto.dims, default=0) < 0:
        raise ValueError(f"its shape is {list(proto.dims)}")
    count = prod(proto.dims)
    if stored is not None:
        return _from_bytes(stored, dtype, count)
    if proto.span:
        spans = [(start, min(end, len(buffer))) for start, end in zip(proto.span[::2], proto.span[1::2], strict=True)]
        first, last = raw_data_at(buffer, spans)
        if last > first:
            return _from_bytes(np.frombuffer(buffer, np.uint8, last - first, first), dtype, count)
        proto = message_class("Tensor").FromString(b"".join(buffer[start:end] for start, end in spans))
    if element.name == "string":
        return np.array([as_text(text) for text in proto.string_data], object)
    if proto.raw_data:
        return _from_bytes(np.frombuffer(proto.raw_data, np.uint8), dtype, count)
    if element.name in _TYPED_FIELDS:
        field, code = _TYPED_FIELDS[element.name]
        values = np.array(getattr(proto, field), code)
        return values.view(dtype) if dtype.kind == "c" else values.astype(dtype, copy=False)
    # The other types keep their bit patterns in int32: one value in each, or one byte of 4-bit or 2-bit values.
    patterns = np.array(proto.int32_data, np.int32).astype(f"<u{dtype.itemsize}")
    return _from_bytes(patterns, dtype, count) if element.bits in (2, 4) else patterns.view(dtype)


def _from_bytes(data: Array, dtype: DType, count: int) -> Array:
    bits = element_of(dtype).bits
    if not bits or len(data) != (count * bits + 7) // 8:
        raise ValueError(f"it has {len(data):,} bytes for {count:,} values of type {element_of(dtype).name}")
    if bits < 8:
        return unpacked(data, bits, count).view(dtype)
    return data.copy().view(dtype)  # a copy is aligned, which BLAS needs, and outlives a change to the file
