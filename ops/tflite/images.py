"""Resizing images, and trading their space for depth or for batch. The channels are last."""

from math import prod

import numpy as np

from opmatrix.graph.values import Array, NodeContext

from ..numerics import interpolation, rearranging
from ..numerics.borders import blank, pad_with_value
from ..numerics.vectors import listed
from .builtin import builtin
from .quantized import round_away, zero_among
from .slicing import widths_of

# For these, LiteRT steps across the input in whole 1024ths of a pixel, which adds up to many codes on a large image.
_STEPPED_IN_FIXED_POINT = "tensor(qint8)", "tensor(qint16)", "tensor(int8)", "tensor(int16)"
_FIXED_ONE = 1024


def _scales(images: Array, size: Array, align_corners: int) -> list[tuple[int, Array, np.float32]]:
    """Return each spatial axis, its output's positions, and how much of the input one of them spans."""
    if images.ndim != 4 or size.shape != (2,) or size.min() < 1:
        raise ValueError("the input must have 4 axes, and the size be a positive height and width")
    scales = []
    for axis, length in enumerate(listed(size), 1):
        ends = bool(align_corners and length > 1)
        scales.append(
            (axis, np.arange(length, dtype=np.float32), np.float32(images.shape[axis] - ends) / (length - ends))
        )
    return scales


@builtin("RESIZE_BILINEAR")
def resize_bilinear(
    images: Array, size: Array, *, align_corners: int = 0, half_pixel_centers: int = 0, context: NodeContext
) -> Array:
    if align_corners and half_pixel_centers:
        raise ValueError("align_corners and half_pixel_centers exclude each other")
    result, shift = interpolation.as_inexact(images), 0.5 * bool(half_pixel_centers)
    for axis, places, scale in reversed(_scales(images, size, align_corners)):
        start = (scale - 1) * shift
        if context.inputs[0].type in _STEPPED_IN_FIXED_POINT:
            scale = np.floor(scale * _FIXED_ONE + 0.5) / _FIXED_ONE
            start = np.floor(scale * shift * _FIXED_ONE) / _FIXED_ONE - shift
        taps = interpolation.linear_taps(places * scale + start)
        result = interpolation.resample(result, axis, interpolation.clamped(taps, images.shape[axis]))
    return result if images.dtype.kind == "f" else round_away(result).astype(images.dtype)


@builtin("RESIZE_NEAREST_NEIGHBOR", "moved")
def resize_nearest_neighbor(
    images: Array, size: Array, *, align_corners: int = 0, half_pixel_centers: int = 0
) -> Array:
    result = images
    for axis, places, scale in reversed(_scales(images, size, align_corners)):
        positions = (places + 0.5 * bool(half_pixel_centers)) * scale
        result = result.take((round_away(positions) if align_corners else positions).astype(np.intp), axis, mode="clip")
    return result


@builtin("DEPTH_TO_SPACE", "moved")
def depth_to_space(images: Array, *, block_size: int = 0) -> Array:
    return np.moveaxis(rearranging.depth_to_space(np.moveaxis(images, -1, 1), block_size, channel_major=False), 1, -1)


@builtin("SPACE_TO_DEPTH", "moved")
def space_to_depth(images: Array, *, block_size: int = 0) -> Array:
    return np.moveaxis(rearranging.space_to_depth(np.moveaxis(images, -1, 1), block_size, channel_major=False), 1, -1)


def _around(widths: Array, block: Array, rank: int) -> list[tuple[int, int]]:
    """Return amounts for every axis, from those for the axes that have blocks."""
    if block.ndim != 1 or not 0 < len(block) < rank or block.min() < 1:
        raise ValueError("the block must have a positive length for each spatial axis")
    return [(0, 0), *widths_of(widths, len(block)), *[(0, 0)] * (rank - 1 - len(block))]


@builtin("SPACE_TO_BATCH_ND", "moved")
def space_to_batch_nd(x: Array, block: Array, paddings: Array, *, context: NodeContext) -> Array:
    """Each place in a block becomes a batch of its own."""
    x, count = pad_with_value(x, _around(paddings, block, x.ndim), zero_among(context, x)), len(block)
    blocks, left = np.divmod(x.shape[1 : 1 + count], block)
    if left.any():
        raise ValueError(f"the padded shape {list(x.shape)} does not divide into blocks of {listed(block)}")
    rest = x.shape[1 + count :]
    x = x.reshape(len(x), *np.stack([blocks, block], 1).flat, *rest)
    return np.moveaxis(x, range(2, 2 * count + 1, 2), range(count)).reshape(len(x) * block.prod(), *blocks, *rest)


@builtin("BATCH_TO_SPACE_ND", "moved")
def batch_to_space_nd(x: Array, block: Array, crops: Array) -> Array:
    widths, count = [(-before, -after) for before, after in _around(crops, block, x.ndim)], len(block)
    batch, left = divmod(len(x), prod(listed(block)))
    if left:
        raise ValueError(f"a batch of {len(x)} does not fill blocks of {listed(block)}")
    spread = np.moveaxis(x.reshape(*block, batch, *x.shape[1:]), range(count), range(2, 2 * count + 1, 2))
    return pad_with_value(
        spread.reshape(batch, *block * x.shape[1 : 1 + count], *x.shape[1 + count :]), widths, blank(x)
    )
