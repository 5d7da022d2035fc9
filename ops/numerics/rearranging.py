"""Moving a tensor's entries about."""

import numpy as np

from opmatrix.graph.values import Array

from .vectors import listed


def depth_to_space(data: Array, block: int, *, channel_major: bool) -> Array:
    """Spread the channels of NCHW data over square blocks. If `channel_major`, those of one block are adjacent."""
    if data.ndim != 4 or block < 1 or data.shape[1] % block**2:
        raise ValueError(f"the input must have 4 axes, and channels that fill blocks of {block} by {block}")
    batch, depth, height, width = data.shape
    channels = depth // block**2
    if channel_major:
        blocks = data.reshape(batch, channels, block, block, height, width).transpose(0, 1, 4, 2, 5, 3)
    else:
        blocks = data.reshape(batch, block, block, channels, height, width).transpose(0, 3, 4, 1, 5, 2)
    result = np.empty(blocks.shape, data.dtype)
    for column in range(block):  # in one copy, NumPy's inner loop would be only a block long
        result[..., column] = blocks[..., column]
    return result.reshape(batch, channels, height * block, width * block)


def space_to_depth(data: Array, block: int, *, channel_major: bool) -> Array:
    """Undo `depth_to_space`."""
    if data.ndim != 4 or block < 1 or data.shape[2] % block or data.shape[3] % block:
        raise ValueError(f"the input must have 4 axes, and an image that divides into blocks of {block} by {block}")
    batch, channels, rows, columns = *data.shape[:2], data.shape[2] // block, data.shape[3] // block
    blocks = data.reshape(batch, channels, rows, block, columns, block)
    order = (0, 1, 3, 5, 2, 4) if channel_major else (0, 3, 5, 1, 2, 4)
    return blocks.transpose(order).reshape(batch, channels * block**2, rows, columns)


def reverse_prefixes(data: Array, lengths: Array, batch_axis: int, time_axis: int) -> Array:
    """Reverse the first `lengths[i]` steps of each sequence i."""
    steps, batch = data.shape[time_axis], data.shape[batch_axis]
    if lengths.shape != (batch,) or ((lengths < 0) | (lengths > steps)).any():
        raise ValueError(f"there must be {batch} lengths, each from 0 to {steps}")
    result = np.empty_like(data)
    order = (batch_axis, time_axis, *(axis for axis in range(data.ndim) if axis not in (batch_axis, time_axis)))
    for source, target, length in zip(data.transpose(order), result.transpose(order), listed(lengths), strict=True):
        target[:length], target[length:] = source[:length][::-1], source[length:]
    return result
