"""Convolutions, and ONNX's attributes for a sliding window."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

from opmatrix.graph.values import Array

from .numerics.convolution import convolve, convolve_transposed, fit_transposed_window
from .numerics.vectors import listed
from .numerics.windows import Padding, Window, fit_window, fold, steps_of
from .registration import kernel

Ints = Sequence[int]


def padding_of(auto_pad: str, pads: Ints, rank: int) -> Padding:
    """`pads` has the starts of all the axes, then their ends."""
    match auto_pad:
        case "SAME_UPPER":
            return "same_end"
        case "SAME_LOWER":
            return "same_start"
        case "VALID":
            return ()
        case "NOTSET" | "":
            if pads and len(pads) != 2 * rank:
                raise ValueError(f"the pads {list(pads)} should have a start and an end for {rank} spatial axes")
            return list(zip(pads[:rank], pads[rank:], strict=True))
    raise ValueError(f"auto_pad is '{auto_pad}', not NOTSET, SAME_UPPER, SAME_LOWER or VALID")


def window_of(
    data: Array, kernel_shape: Ints, strides: Ints, dilations: Ints, pads: Ints, auto_pad: str, ceil_mode: int = 0
) -> Window:
    """Return the window over [batch, channels, *spatial]. With `auto_pad`, both ceil modes give the same shape."""
    return _window(data.shape[2:], *map(tuple, (kernel_shape, strides, dilations, pads)), auto_pad, ceil_mode)


@lru_cache(maxsize=1024)
def _window(shape: Ints, taps: Ints, strides: Ints, dilations: Ints, pads: Ints, auto_pad: str, ceil: int) -> Window:
    padding = padding_of(auto_pad, pads, len(shape))
    return fit_window(shape, taps, strides, dilations, padding, overhang=bool(ceil) and auto_pad != "VALID")


def taps_of(weights: Array, kernel_shape: Ints) -> Ints:
    if kernel_shape and tuple(kernel_shape) != weights.shape[2:]:
        raise ValueError(f"kernel_shape is {list(kernel_shape)}, but the weights have {list(weights.shape[2:])}")
    return weights.shape[2:]


@kernel("Conv", "1+", wide=True)
def conv(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    window = window_of(data, taps_of(weights, kernel_shape), strides, dilations, pads, auto_pad)
    return convolve(data, weights, bias, window, group)


@kernel("ConvTranspose", "1+", wide=True)
def conv_transpose(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    output_padding: Ints = (),
    output_shape: Ints = (),
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """Version 1's formula swaps the ends of an odd padding, against its own text for `auto_pad`. 11 corrects it."""
    padding = padding_of(auto_pad, pads, data.ndim - 2)
    if output_shape and auto_pad != "SAME_UPPER":
        padding = "same_start"
    if len(output_shape) == data.ndim:  # some exporters include the batch and the channels
        output_shape = output_shape[2:]
    taps = taps_of(weights, kernel_shape)
    window = fit_transposed_window(data.shape[2:], taps, strides, dilations, padding, output_padding, output_shape)
    return convolve_transposed(data, weights, bias, window, group)


@kernel("Col2Im", "18+", wide=True)
def col2im(
    columns: Array, image_shape: Array, block_shape: Array, *, dilations: Ints = (), pads: Ints = (), strides: Ints = ()
) -> Array:
    """Overlapping blocks add up, which for booleans is `or` and for strings is joining them."""
    block = listed(block_shape)
    window = fit_window(listed(image_shape), block, strides, dilations, padding_of("NOTSET", pads, len(block)))
    steps = steps_of(window)
    if columns.ndim != 3 or columns.shape[1] % prod(block) or columns.shape[2] != prod(steps):
        raise ValueError(f"the columns should have the shape [batch, channels * {prod(block)}, {prod(steps)}]")
    columns = columns.reshape(len(columns), columns.shape[1] // prod(block), *block, *steps)
    return fold(columns, window, "" if columns.dtype == object else 0)
