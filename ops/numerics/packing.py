"""Codes of a few bits each, packed along the last axis with the least significant bit first."""

import numpy as np

from opmatrix.graph.values import Array


def pack_fields(fields: Array, width: int, word_bytes: int = 1) -> Array:
    """Return bytes that hold each number in `width` bits, padded with zeros to whole words."""
    *rows, count = fields.shape
    as_bytes = np.ascontiguousarray(fields, _holder(width))[..., None].view(np.uint8)
    bits = np.unpackbits(as_bytes, axis=-1, count=width, bitorder="little").reshape(*rows, count * width)
    packed = np.packbits(bits, axis=-1, bitorder="little")
    return np.pad(packed, [(0, 0)] * len(rows) + [(0, -packed.shape[-1] % word_bytes)])


def unpack_fields(packed: Array, width: int, count: int | None = None) -> Array:
    """Return the first `count` numbers of `width` bits in each row of bytes, or all of them."""
    *rows, length = packed.shape
    count = length * 8 // width if count is None else count
    if count * width > length * 8:
        raise ValueError(f"{length} bytes do not hold {count} codes of {width} bits")
    if 8 % width == 0:
        return _split_bytes(packed, width)[..., :count]
    bits = np.unpackbits(packed, axis=-1, count=count * width, bitorder="little").reshape(*rows, count, width)
    fields = np.zeros((*rows, count), _holder(width))
    for position in range(width):
        fields |= bits[..., position] * fields.dtype.type(1 << position)
    return fields


def _split_bytes(packed: Array, width: int) -> Array:
    """Widen each byte to a word with a byte for each of its fields, and shift the fields into those."""
    if width == 8:
        return packed
    per_byte = 8 // width
    words = packed.astype(f"<u{per_byte}", order="C")
    for halving in range(1, per_byte.bit_length()):
        words |= words << (8 - width) * (per_byte >> halving)
    fields = words.view(np.uint8)
    fields &= (1 << width) - 1
    return fields


def _holder(width: int) -> str:
    return f"<u{next(size for size in (1, 2, 4, 8) if width <= 8 * size)}"
