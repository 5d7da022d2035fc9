"""GGUF's block formats. A decoder takes bytes with a row for each block, and returns each block's float32 values."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from opmatrix.graph.values import Array

from .packing import unpack_fields

_NONLINEAR = np.array([-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113], np.int8)
_TWICE_FLOAT4 = np.array([0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12], np.int8)


class BlockFormat(NamedTuple):
    elements: int
    size: int  # in bytes
    decode: Callable[[Array], Array]


def _half(blocks: Array, offset: int = 0) -> Array:
    return blocks[:, offset : offset + 2].view("<f2").astype(np.float32)


def _planes(data: Array, width: int, run: int) -> Array:
    """Read the lowest `width` bits of a run of bytes, then their next bits, and so on, before the next run."""
    word = min(run, 8)  # shifting whole words and moving whole runs is three times as fast as going by bytes
    words = np.ascontiguousarray(data).view(f"<u{word}").reshape(-1, run // word)
    mask = int.from_bytes(bytes([(1 << width) - 1]) * word, "little")
    planes = [(words >> shift & mask).astype(words.dtype, copy=False).view(f"V{run}") for shift in range(0, 8, width)]
    return np.hstack(planes).view(np.int8).reshape(len(data), -1)


def _scaled(codes: Array, scales: Array, offsets: Array | None = None) -> Array:
    """Apply each of a block's scales, and offsets, to an equal share of its codes."""
    values = codes.reshape(*scales.shape, -1).astype(np.float32)
    values *= scales[..., None]
    if offsets is not None:
        values += offsets[..., None]
    return values


def _five_bits(data: Array) -> Array:
    return _planes(data[:, 4:], 4, 16) | unpack_fields(data[:, :4], 1).view(np.int8) * 16


def _q2_k(blocks: Array) -> Array:
    scales, minima = _half(blocks, 80) * (blocks[:, :16] & 15), _half(blocks, 82) * (blocks[:, :16] >> 4)
    return _scaled(_planes(blocks[:, 16:80], 2, 32), scales, -minima)


def _q3_k(blocks: Array) -> Array:
    codes = _planes(blocks[:, 32:96], 2, 32) | _planes(blocks[:, :32], 1, 32) * 4
    scales = _planes(blocks[:, 96:104], 4, 8) | _planes(blocks[:, 104:108], 2, 4) * 16
    return _scaled(codes - 4, _half(blocks, 108) * (scales - 32))


def _with_six_bit_scales(blocks: Array, codes: Array) -> Array:
    """Four scales and four minima have a byte each, whose spare bits top up the nibbles of the other eight."""
    scales, minima, nibbles = blocks[:, 4:8], blocks[:, 8:12], blocks[:, 12:16]
    scales = np.hstack([scales & 63, nibbles & 15 | scales >> 6 << 4])
    minima = np.hstack([minima & 63, nibbles >> 4 | minima >> 6 << 4])
    return _scaled(codes, _half(blocks) * scales, -(_half(blocks, 2) * minima))


def _q5_k(blocks: Array) -> Array:
    return _with_six_bit_scales(blocks, _planes(blocks[:, 48:], 4, 32) | _planes(blocks[:, 16:48], 1, 32) * 16)


def _q6_k(blocks: Array) -> Array:
    codes = _planes(blocks[:, :128], 4, 64) | _planes(blocks[:, 128:192], 2, 32) * 16
    return _scaled(codes - 32, _half(blocks, 208) * blocks[:, 192:208].view(np.int8))


def _iq4_xs(blocks: Array) -> Array:
    scales = unpack_fields(blocks[:, 4:8], 4) | unpack_fields(blocks[:, 2:4], 2) * 16
    return _scaled(_NONLINEAR.take(_planes(blocks[:, 8:], 4, 16)), _half(blocks) * (scales.view(np.int8) - 32))


def _tq1_0(blocks: Array) -> Array:
    """A byte is a fraction in base 3. Multiplying by 3, with overflow, brings its next digit to the front."""
    powers = np.array([[1], [3], [9], [27], [81]], np.uint8)
    runs = [blocks[:, None, :32] * powers, blocks[:, None, 32:48] * powers, blocks[:, None, 48:52] * powers[:4]]
    fractions = np.hstack([run.reshape(len(blocks), -1) for run in runs])
    return _scaled((fractions.astype(np.int16) * 3 >> 8) - 1, _half(blocks, 52))


def _mxfp4(blocks: Array) -> Array:
    half_scales = np.ldexp(np.float32(1), blocks[:, :1].astype(np.int32) - 128)
    return _scaled(_TWICE_FLOAT4.take(_planes(blocks[:, 1:], 4, 16)), half_scales)


def _nvfp4(blocks: Array) -> Array:
    """The scales are float8e4m3fn with the sign ignored, and the byte 127 stands for zero."""
    exponents, fractions = (blocks[:, :4] >> 3 & 15).astype(np.int32), (blocks[:, :4] & 7).astype(np.float32)
    half_scales = np.ldexp(np.where(exponents, fractions + 8, fractions), np.maximum(exponents, 1) - 11)
    half_scales[blocks[:, :4] == 127] = 0
    return _scaled(_TWICE_FLOAT4.take(_planes(blocks[:, 4:], 4, 8)), half_scales)


FORMATS = {
    "q4_0": BlockFormat(32, 18, lambda b: _scaled(_planes(b[:, 2:], 4, 16) - 8, _half(b))),
    "q4_1": BlockFormat(32, 20, lambda b: _scaled(_planes(b[:, 4:], 4, 16), _half(b), _half(b, 2))),
    "q5_0": BlockFormat(32, 22, lambda b: _scaled(_five_bits(b[:, 2:]) - 16, _half(b))),
    "q5_1": BlockFormat(32, 24, lambda b: _scaled(_five_bits(b[:, 4:]), _half(b), _half(b, 2))),
    "q8_0": BlockFormat(32, 34, lambda b: _scaled(b[:, 2:].view(np.int8), _half(b))),
    "q8_1": BlockFormat(32, 36, lambda b: _scaled(b[:, 4:].view(np.int8), _half(b))),
    "q2_k": BlockFormat(256, 84, _q2_k),
    "q3_k": BlockFormat(256, 110, _q3_k),
    "q4_k": BlockFormat(256, 144, lambda b: _with_six_bit_scales(b, _planes(b[:, 16:], 4, 32))),
    "q5_k": BlockFormat(256, 176, _q5_k),
    "q6_k": BlockFormat(256, 210, _q6_k),
    "q8_k": BlockFormat(256, 292, lambda b: _scaled(b[:, 4:260].view(np.int8), b[:, :4].view("<f4"))),
    "iq4_nl": BlockFormat(32, 18, lambda b: _scaled(_NONLINEAR.take(_planes(b[:, 2:], 4, 16)), _half(b))),
    "iq4_xs": BlockFormat(256, 136, _iq4_xs),
    "tq1_0": BlockFormat(256, 54, _tq1_0),
    "tq2_0": BlockFormat(256, 66, lambda b: _scaled(_planes(b[:, :64], 2, 32) - 1, _half(b, 64))),
    "mxfp4": BlockFormat(32, 17, _mxfp4),
    "nvfp4": BlockFormat(64, 36, _nvfp4),
    "q1_0": BlockFormat(128, 18, lambda b: _scaled(unpack_fields(b[:, 2:], 1).view(np.int8) * 2 - 1, _half(b))),
    "q2_0": BlockFormat(64, 18, lambda b: _scaled(unpack_fields(b[:, 2:], 2).view(np.int8) - 1, _half(b))),
}
