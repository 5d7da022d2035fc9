"""Symmetric int8 operators, whose matrices lie in memory in one of cuBLASLt's orders."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opmatrix.graph.values import Array, dtype_of_code

from ..numerics.activations import gelu
from ..numerics.attention import attention_scores, attention_weights, grouped_matmul, hide, merge_heads, split_heads
from ..numerics.normalization import layer_norm
from ..numerics.quantization import dequantize, integer_matmul, quantize, rescaled
from ..registration import MICROSOFT, kernel
from .model_attention import longformer

_BY_COLUMNS, _BY_ROWS, _IN_STRIPS = 0, 1, 2
_STRIP = 32  # columns


@kernel("QuantizeWithOrder", "1+", domain=MICROSOFT, wide=True)
def quantize_with_order(x: Array, scale: Array, *, order_input: int, order_output: int) -> Array:
    return _stored(_codes(_read(x, order_input), scale), order_output)


@kernel("DequantizeWithOrder", "1+", domain=MICROSOFT)
def dequantize_with_order(x: Array, scale: Array, *, order_input: int, order_output: int, to: int) -> Array:
    return _stored(dequantize(_read(x, order_input), scale, None), order_output).astype(dtype_of_code(to))


@kernel("QOrderedGelu", "1+", domain=MICROSOFT)
def ordered_gelu(
    x: Array, x_scale: Array, y_scale: Array, *, order_X: int | None = None, order_Y: int | None = None
) -> Array:
    if None not in (order_X, order_Y) and order_X != order_Y:
        raise ValueError("order_X and order_Y must be the same")
    return _codes(gelu(dequantize(x, x_scale, None)), y_scale)


@kernel("QOrderedLayerNormalization", "1+", domain=MICROSOFT, wide=True)
def ordered_layer_normalization(
    x: Array,
    x_scale: Array,
    scale: Array,
    bias: Array | None,
    y_scale: Array,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    order_X: int = _BY_ROWS,
    order_Y: int = _BY_ROWS,
) -> Array:
    result = layer_norm(dequantize(_read(x, order_X), x_scale, None), scale, bias, epsilon, axis).values
    return _stored(_codes(result, y_scale), order_Y)


@kernel("QOrderedMatMul", "1+", domain=MICROSOFT)
def ordered_matmul(
    a: Array,
    a_scale: Array,
    b: Array,
    b_scale: Array,
    y_scale: Array,
    bias: Array | None = None,
    c: Array | None = None,
    c_scale: Array | None = None,
    *,
    order_A: int,
    order_B: int,
    order_Y: int,
) -> Array:
    result = rescaled(integer_matmul(_read(a, order_A), _read(b, order_B)), a_scale * b_scale)
    if bias is not None:
        result += bias
    if c is not None:
        if c_scale is None:
            raise ValueError("C needs scale_C")
        result = result + dequantize(_read(c, order_Y), c_scale, None)
    return _stored(_codes(result, y_scale), order_Y)


@kernel("QOrderedAttention", "1+", domain=MICROSOFT)
def ordered_attention(
    x: Array,
    x_scale: Array,
    *inputs: Array,
    num_heads: int,
    order_input: int,
    order_output: int,
    order_weight: int,
    qkv_hidden_sizes: Sequence[int] = (),
    unidirectional: int = 0,
) -> Array:
    """The projections, the scores and their softmax are each rounded to a scale of their own."""
    orders: dict[str, Any] = {"order_A": order_input, "order_B": order_weight, "order_Y": _BY_ROWS}
    heads = []
    for scale, weights, weight_scale, bias in (inputs[part:12:3] for part in range(3)):
        codes = ordered_matmul(x, x_scale, weights, weight_scale, scale, bias, **orders)
        heads.append(split_heads(dequantize(codes, scale, None), num_heads))
    score_scale, softmax_scale, y_scale, mask = inputs[12:16]
    scores = _rounded(attention_scores(heads[0], heads[1], 1), score_scale) * heads[0].shape[-1] ** -0.5
    hide(scores, mask[:, None, None] == 0)
    result = grouped_matmul(_rounded(attention_weights(scores), softmax_scale), heads[2])
    return _stored(_codes(merge_heads(result), y_scale), order_output)


@kernel("QOrderedLongformerAttention", "1+", domain=MICROSOFT, wide=True)
def ordered_longformer_attention(
    x: Array,
    x_scale: Array,
    weights: Array,
    weight_scale: Array,
    bias: Array,
    bias_scale: Array,
    local_scale: Array,
    mask: Array,
    global_weights: Array,
    global_weight_scale: Array,
    global_bias: Array,
    global_scale: Array,
    is_global: Array,
    y_scale: Array,
    *,
    num_heads: int,
    order_global_weight: int,
    order_input: int,
    order_output: int,
    order_weight: int,
    window: int,
) -> Array:
    """Each bias is in steps of its projection's scale. `bias_scale` is reserved, and means nothing."""

    def projected(weights: Array, order: int, weight_scale: Array, bias: Array, scale: Array) -> Array:
        orders: dict[str, Any] = {"order_A": order_input, "order_B": order, "order_Y": _BY_ROWS}
        return dequantize(ordered_matmul(x, x_scale, weights, weight_scale, scale, bias * scale, **orders), scale, None)

    local = projected(weights, order_weight, weight_scale, bias, local_scale)
    overall = projected(global_weights, order_global_weight, global_weight_scale, global_bias, global_scale)
    return _stored(_codes(longformer(local, overall, mask, is_global, num_heads, window), y_scale), order_output)


def _codes(values: Array, scale: Array) -> Array:
    return quantize(values, scale, None, np.dtype(np.int8))


def _rounded(values: Array, scale: Array) -> Array:
    return dequantize(_codes(values, scale), scale, None)


def _strips(stored: Array, order: int) -> tuple[list[int], int, int, int]:
    """Each order stores strips of columns one after another. Return the batch, the rows, the strips and their width."""
    *batch, rows, columns = np.atleast_2d(stored).shape
    width = {_BY_COLUMNS: 1, _BY_ROWS: max(columns, 1), _IN_STRIPS: _STRIP}.get(order)
    if width is None:
        raise ValueError(f"ONNX Runtime's kernels take the orders 0, 1 and 2, not {order}")
    if columns % width:
        raise ValueError(f"{columns} columns do not fill strips of {width}")
    return batch, rows, columns // width, width


def _read(stored: Array, order: int) -> Array:
    batch, rows, strips, width = _strips(stored, order)
    return stored.reshape(*batch, strips, rows, width).swapaxes(-3, -2).reshape(stored.shape)


def _stored(matrices: Array, order: int) -> Array:
    batch, rows, strips, width = _strips(matrices, order)
    return matrices.reshape(*batch, rows, strips, width).swapaxes(-3, -2).reshape(matrices.shape)
