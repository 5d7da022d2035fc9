"""Convolutions, pools, matrix products and resizing."""

from dataclasses import replace
from typing import Any

from .....trials.forms import CaseContext, Draw, holds, lacks
from ..forms import (
    Asked,
    Form,
    Operand,
    Recipes,
    fed,
    form,
    over,
    per_channel,
    product_of,
    quantised,
    type_name,
    weights,
)
from .arithmetic import ACTIVATIONS

IMAGE = (1, 4, 5, 4)
_SUMS = over(-20, 24)
_STRIDES = {"stride_h": 1, "stride_w": 1}


def bias(size: int, *factors: int) -> Operand:
    return Operand(Draw((size,), -2, 2), product_of(*factors), constant=True)


def unsigned_hybrid(plain: Form) -> Form:
    """Old converters stored a hybrid kernel's int8 weights as uint8. These read the same either way."""
    inputs = tuple(
        replace(given, values=replace(given.values, low=0), grid=over(0, 2.1))
        if isinstance(given, Operand) and isinstance(given.values, Draw) and given.values.low == -1
        else given
        for given in plain.inputs
    )
    return replace(plain, inputs=inputs, name="no zero point").when(holds("T", "float")).when(holds("W", "quint8"))


def _is_hybrid(context: CaseContext) -> bool:
    return context.passes(holds("T", "float"), quantised("W"))


def _bias_type(context: CaseContext) -> str:
    """With 16-bit values, a kernel goes by this option and not by the bias's own type."""
    is_wide = context.passes(holds("T", "qint16"), lacks("B", "float", "float16"))
    return type_name("B")(context) if is_wide else "float32"


def _weighted(plain: Form, axis: int, *, by_channel: bool = True, **choices: list[object]) -> list[Form]:
    """The weights are input 1, with their channels along the axis, and the bias is last.

    `by_channel` says whether converters give signed weights a scale for each channel, as they do in convolutions.
    """
    filters = plain.inputs[1]
    assert isinstance(filters, Operand)
    scaled = plain.with_input(1, replace(filters, grid=per_channel(axis)), "per channel")
    scaled = scaled.when(holds("W", "qint8", "qint16", "qint4", "qint2")).when(lacks("T", "quint8"))
    usual = [unsigned_hybrid(plain), *([scaled, plain] if by_channel else [plain, scaled])]
    unbiased = replace(plain, inputs=plain.inputs[:-1], name="no bias")
    return [*usual, *plain.varied(fused_activation_function=ACTIVATIONS, **choices)[1:], plain.fed(), unbiased]


_WINDOWS: dict[str, Any] = {"padding": ["VALID"], "stride_h": [2], "stride_w": [2]}
_DILATIONS: dict[str, Any] = {"dilation_w_factor": [2], "dilation_h_factor": [2]}
_CONV = form(IMAGE, weights(4, 2, 3, 4), bias(4, 0, 1), **_STRIDES, quantized_bias_type=_bias_type).to(_SUMS)
_GROUPED = _CONV.with_input(1, weights(4, 2, 3, 2), "groups")
_DEPTHWISE = form(IMAGE, weights(1, 2, 3, 4), bias(4, 0, 1), **_STRIDES, depth_multiplier=1).to(_SUMS)
_TRANSPOSED = form([1, 4, 5, 2], weights(2, 2, 3, 4), IMAGE, bias(2, 2, 1), **_STRIDES, quantized_bias_type=_bias_type)
_VOLUME = (1, 3, 3, 4, 2)
_CONV_3D = form(_VOLUME, weights(2, 2, 2, 2, 3), bias(3, 0, 1), stride_d=1, **_STRIDES).to(_SUMS)
_TRANSPOSED_3D = _CONV_3D.but([1, 3, 3, 4, 3], weights(2, 2, 2, 3, 2), _VOLUME, bias(3, 2, 1))
_DENSE = form((4, 16), weights(4, 16), bias(4, 0, 1), quantized_bias_type=_bias_type).to(_SUMS)
_PRODUCT = form((2, 4, 4), weights(2, 4, 4)).to(_SUMS)
_UNSCALED = _PRODUCT.but(fed((2, 4, 4), over(-3, 3, symmetric=True))).to(product_of(0, 1))
_POOL = form(IMAGE, **_STRIDES, filter_height=2, filter_width=3)
_RESIZE = form(IMAGE, [7, 3])

RECIPES: Recipes = {
    "CONV_2D": [*_weighted(_CONV, 0, **_WINDOWS, **_DILATIONS), _GROUPED],
    "DEPTHWISE_CONV_2D": _weighted(_DEPTHWISE, 3, **_WINDOWS, **_DILATIONS),
    "TRANSPOSE_CONV": [
        *_weighted(_TRANSPOSED.to(_SUMS), 0),
        _TRANSPOSED.but([1, 8, 10, 2], stride_h=2, stride_w=2).to(_SUMS).called("strides"),
    ],
    "CONV_3D": _CONV_3D.varied(**_WINDOWS, dilation_w_factor=[2], fused_activation_function=ACTIVATIONS),
    "CONV_3D_TRANSPOSE": _TRANSPOSED_3D.varied(dilation_w_factor=[2], fused_activation_function=ACTIVATIONS),
    "FULLY_CONNECTED": [
        *_weighted(_DENSE, 0, by_channel=False, keep_num_dims=[True], asymmetric_quantize_inputs=[True]),
        _DENSE.but(fused_activation_function="TANH").when(lambda context: not _is_hybrid(context)),
    ],
    "BATCH_MATMUL": [
        unsigned_hybrid(_PRODUCT),
        _UNSCALED.when(holds("O", "qint32")).when(quantised("T")).called("sums"),
        *_PRODUCT.varied(adj_x=[True], adj_y=[True], asymmetric_quantize_inputs=[True]),
        _PRODUCT.with_input(1, weights(4, 3), "broadcast"),
        _PRODUCT.fed(),
    ],
    "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D": [
        *_POOL.varied(**_WINDOWS),
        *_POOL.but(fed(Draw(IMAGE, -9, 14), over(-9, 14)))
        .to(over(-9, 14))
        .crossed(fused_activation_function=ACTIVATIONS),
    ],
    "LOCAL_RESPONSE_NORMALIZATION": [form(IMAGE, radius=1, bias=1.0, alpha=0.5, beta=0.75)],
    "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR": [
        *_RESIZE.varied(align_corners=[True], half_pixel_centers=[True]),
        _RESIZE.fed(),
    ],
}

VALUES = "float float16 qint8 quint8 qint16"
WEIGHTS = f"{VALUES} qint4 qint2"
_WEIGHTED = {"T": VALUES, "W": WEIGHTS, "B": "float float16 qint32 qint64"}
ASKED: Asked = {
    "CONV_2D DEPTHWISE_CONV_2D CONV_3D": _WEIGHTED,
    "TRANSPOSE_CONV CONV_3D_TRANSPOSE": _WEIGHTED,
    "FULLY_CONNECTED": _WEIGHTED | {"O": VALUES},
    "BATCH_MATMUL": {"T": f"{VALUES} int8 int32", "W": f"{WEIGHTS} int8 int32", "O": f"{VALUES} int32 qint32"},
}
