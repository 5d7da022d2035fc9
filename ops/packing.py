"""Packing small codes into words, and reading packed weights."""

import math
from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array, dtype_of_code

from .numerics.conversion import convert
from .numerics.gguf import FORMATS
from .numerics.packing import pack_fields, unpack_fields
from .registration import kernel


@kernel("Pack", "29+")
def pack(
    codes: Array,
    *,
    axis: int = -1,
    bits: int | None = None,
    radix: int | None = None,
    group_size: int | None = None,
    output_type: int = 2,
) -> Array:
    """Each group of codes is the digits of one number, and the numbers are stored end to end."""
    radix, group_size, width = _grouping(bits, radix, group_size)
    word = dtype_of_code(output_type)
    if codes.max(initial=0) >= radix:
        raise ValueError(f"the codes must be below {radix}")
    numbers = np.moveaxis(codes, axis, -1)
    if group_size > 1:
        digits = np.pad(numbers, [(0, 0)] * (codes.ndim - 1) + [(0, -numbers.shape[-1] % group_size)])
        digits = digits.reshape(*digits.shape[:-1], digits.shape[-1] // group_size, group_size)
        numbers = digits @ radix ** np.arange(group_size, dtype=np.int64)
    packed = np.ascontiguousarray(pack_fields(numbers, width, word.itemsize))
    return np.moveaxis(packed.view(word.newbyteorder("<")).astype(word, copy=False), -1, axis)


@kernel("Unpack", "29+")
def unpack(
    words: Array,
    count: Array,
    *,
    axis: int = -1,
    bits: int | None = None,
    radix: int | None = None,
    group_size: int | None = None,
) -> Array:
    radix, group_size, width = _grouping(bits, radix, group_size)
    rows, length = np.moveaxis(words, axis, -1), count.item()
    groups = -(-length // group_size)
    if length < 0 or rows.shape[-1] != -(-groups * width // (8 * words.itemsize)):
        raise ValueError(f"{length} codes do not pack into {rows.shape[-1]} words")
    codes = unpack_fields(np.ascontiguousarray(rows, words.dtype.newbyteorder("<")).view(np.uint8), width, groups)
    if group_size > 1:
        digits = np.stack([codes // radix**place % radix for place in range(group_size)], -1)
        codes = digits.reshape(*rows.shape[:-1], groups * group_size)[..., :length]
    return np.moveaxis(codes.astype(np.uint8, copy=False), -1, axis)


@kernel("DequantizePacked", "29+")
def dequantize_packed(payload: Array, *, format: str, shape: Sequence[int], output_dtype: int = 1) -> Array:
    family, _, name = format.partition(":")
    if family != "gguf" or name not in FORMATS:
        raise ValueError(f"'{format}' is not a format")
    elements, size, decode = FORMATS[name]
    if not shape or min(shape) < 0 or shape[-1] % elements:
        raise ValueError(f"the shape {list(shape)} does not end in whole blocks of {elements}")
    if payload.shape != (expected := math.prod(shape) // elements * size,):
        raise ValueError(f"the shape {list(shape)} takes a vector of {expected} bytes")
    values = decode(np.ascontiguousarray(payload).reshape(-1, size)) if expected else np.zeros(0, np.float32)
    return convert(values.reshape(shape), dtype_of_code(output_dtype))


def _grouping(bits: int | None, radix: int | None, group_size: int | None) -> tuple[int, int, int]:
    """Return the radix, the codes in a group and the bits that a group takes."""
    if bits is not None and radix is None and group_size is None:
        if not 1 <= bits <= 8:
            raise ValueError(f"bits is from 1 to 8, not {bits}")
        return 1 << bits, 1, bits
    if bits is not None or radix is None or group_size is None:
        raise ValueError("give either 'bits', or both 'radix' and 'group_size'")
    if not (2 <= radix <= 256 and 1 <= group_size < 63 and radix**group_size < 2**63):
        raise ValueError(f"the radix is from 2 to 256 and a group fits in int64, unlike {group_size} digits of {radix}")
    return radix, group_size, (radix**group_size - 1).bit_length()
