"""The NCHWc layout of ONNX Runtime's optimiser. A tensor has an image's shape, but blocks of channels come last."""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import Any

import numpy as np

from opmatrix.graph.values import Array

from .. import pooling
from ..convolution import Ints
from ..registration import kernel
from ..resizing import resize
from .windows import fused_conv

_DOMAIN = "com.microsoft.nchwc"


@cache
def block_size() -> int:
    """A model does not record the size, so it is the one that ONNX Runtime has on this processor."""
    extensions = np.show_config(mode="dicts")["SIMD Extensions"]
    found = {*extensions.get("baseline", ()), *extensions.get("found", ())}
    return 16 if found & {"AVX512F", "X86_V4", "NEON"} else 8


@kernel("ReorderInput", "1+", domain=_DOMAIN)
def reorder_input(data: Array, *, channels_last: int = 0) -> Array:
    data = np.moveaxis(data, -1, 1) if channels_last else data
    return _blocked(np.pad(data, [(0, 0), (0, -data.shape[1] % block_size()), (0, 0), (0, 0)]))


@kernel("ReorderOutput", "1+", domain=_DOMAIN)
def reorder_output(data: Array, *, channels: int = 0, channels_last: int = 0) -> Array:
    if not 0 < channels <= data.shape[1]:
        raise ValueError(f"channels is from 1 to {data.shape[1]}, not {channels}")
    result = _plain(data)[:, :channels]
    return np.moveaxis(result, 1, -1) if channels_last else result


@kernel("Conv", "1+", domain=_DOMAIN)
def conv(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    addend: Array | None = None,
    *,
    group: int = 1,
    auto_pad: str = "NOTSET",
    **attributes: Any,
) -> Array:
    """The filters are in blocks, and so are their channels if they fill one. A narrower image comes as it is."""
    filters, depth, height, width = weights.shape
    outer, inner = _blocks(filters), block_size() if depth >= block_size() else 1
    tiles = weights.reshape(outer, depth // inner, height, width, inner, block_size())
    weights = tiles.transpose(0, 5, 1, 4, 2, 3).reshape(weights.shape)
    is_depthwise = depth == 1 and filters == group
    data = _plain(data) if inner > 1 or is_depthwise else data
    addend = None if addend is None else _plain(addend)
    return _blocked(fused_conv(data, weights, bias, addend, group=group, auto_pad=auto_pad, **attributes))


@kernel("Upsample", "1+", domain=_DOMAIN)
def upsample(
    data: Array, *, coordinate_transformation_mode: str = "asymmetric", mode: str = "nearest", scales: Ints = ()
) -> Array:
    if list(scales[:2]) != [1, 1]:
        raise ValueError(f"only the height and the width are scaled, unlike in {list(scales)}")
    options: dict[str, Any] = {"coordinate_transformation_mode": coordinate_transformation_mode, "mode": mode}
    return _blocked(resize(_plain(data), None, np.array(scales, np.float32), nearest_mode="floor", **options))


def _in_blocks(pool: Callable[..., Any]) -> Callable[..., Array]:
    @wraps(pool)
    def pooled(data: Array, **attributes: int | str | Sequence[int]) -> Array:
        result = pool(_plain(data), **attributes)
        return _blocked(result[0] if isinstance(result, tuple) else result)

    return pooled


kernel("AveragePool", "1+", domain=_DOMAIN)(_in_blocks(pooling.average_pool))
kernel("GlobalAveragePool", "1+", domain=_DOMAIN)(_in_blocks(pooling.global_average_pool))
kernel("GlobalMaxPool", "1+", domain=_DOMAIN)(_in_blocks(pooling.global_max_pool))
kernel("MaxPool", "1+", domain=_DOMAIN)(_in_blocks(pooling.max_pool))


def _blocks(channels: int) -> int:
    if channels % block_size():
        raise ValueError(f"{channels} channels do not fill blocks of {block_size()}, this processor's size")
    return channels // block_size()


def _plain(data: Array) -> Array:
    batch, channels, height, width = data.shape
    return np.moveaxis(data.reshape(batch, _blocks(channels), height, width, block_size()), -1, 2).reshape(data.shape)


def _blocked(data: Array) -> Array:
    batch, channels, height, width = data.shape
    return np.moveaxis(data.reshape(batch, _blocks(channels), block_size(), height, width), 2, -1).reshape(data.shape)
