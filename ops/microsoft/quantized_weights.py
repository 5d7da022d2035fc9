"""Matrix products and look-ups whose weights are quantised."""

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opmatrix.graph.values import Array, is_narrow_float

from ..numerics.conversion import convert
from ..numerics.normalization import scale_and_shift
from ..numerics.packing import unpack_fields
from ..numerics.quantization import centered, dequantize, integer_matmul, quantize_dynamically, rescaled, to_codes
from ..quantization import matmul_integer, per_tensor, product_scale
from ..registration import MICROSOFT, kernel

_WEIGHTS_AT_ONCE = 1 << 18  # few enough to stay in the processor's cache once they are floats

# The values of bitsandbytes' 4-bit codes. NF4's are quantiles of the normal distribution.
_FP4 = np.outer([1, -1], [0, 1 / 16, 8, 12, 4, 6, 2, 3]).ravel() / 12
_NF4 = (
    -1.0, -0.6961928, -0.52507305, -0.3949175, -0.28444138, -0.18477343, -0.091050036, 0.0,
    0.0795803, 0.1609302, 0.2461123, 0.33791524, 0.44070983, 0.562617, 0.72295684, 1.0,
)  # fmt: skip


@kernel("QGemm", "1+", domain=MICROSOFT)
def qgemm(
    a: Array,
    a_scale: Array,
    a_zero_point: Array,
    b: Array,
    b_scale: Array,
    b_zero_point: Array,
    c: Array | None = None,
    y_scale: Array | None = None,
    y_zero_point: Array | None = None,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Array:
    """C is in the scale of the integer sums. Without a scale of its own, the output is float."""
    if a.ndim != 2 or b.ndim != 2:
        raise ValueError("A and B are matrices")
    sums = integer_matmul(a.T if transA else a, b.T if transB else b, per_tensor(a_zero_point), b_zero_point)
    if c is not None:
        sums += c
    multiplier = alpha * per_tensor(a_scale) * b_scale
    if y_scale is None and y_zero_point is None:
        return rescaled(sums, multiplier)
    if y_scale is None or y_zero_point is None:
        raise ValueError("y_scale and y_zero_point go together")
    return to_codes(rescaled(sums, multiplier / per_tensor(y_scale)), per_tensor(y_zero_point), y_zero_point.dtype)


@kernel("MatMulIntegerToFloat", "1+", domain=MICROSOFT, wide=True)
def matmul_integer_to_float(
    a: Array,
    b: Array,
    a_scale: Array,
    b_scale: Array,
    a_zero_point: Array | None = None,
    b_zero_point: Array | None = None,
    bias: Array | None = None,
) -> Array:
    result = rescaled(matmul_integer(a, b, a_zero_point, b_zero_point), product_scale(a_scale, b_scale, a, b))
    return scale_and_shift(result, None, bias)


@kernel("DynamicQuantizeMatMul", "1+", domain=MICROSOFT)
def dynamic_quantize_matmul(
    a: Array, b: Array, b_scale: Array, b_zero_point: Array | None = None, bias: Array | None = None
) -> Array:
    codes, scale, zero_point = quantize_dynamically(a)
    return matmul_integer_to_float(codes, b, scale, b_scale, zero_point, b_zero_point, bias)


@kernel("MatMulInteger16", "1+", domain=MICROSOFT)
def matmul_integer_16(a: Array, b: Array) -> Array:
    return integer_matmul(a, b).view(np.uint32 if a.dtype == b.dtype == np.uint16 else np.int32)


@kernel("MatMulNBits", "1+", domain=MICROSOFT, wide=True)
def matmul_nbits(
    a: Array,
    packed: Array,
    scales: Array,
    zero_points: Array | None = None,
    block_indices: Array | None = None,
    bias: Array | None = None,
    *,
    K: int,
    N: int,
    block_size: int,
    accuracy_level: int = 0,
    bits: int = 4,
    weight_prepacked: int = 0,
) -> Array:
    """Each of the N columns of weights is packed in blocks along K. Full precision meets every `accuracy_level`."""
    if a.shape[-1:] != (K,):
        raise ValueError(f"the last axis of A should have K = {K} entries")
    rows, blocks = a.reshape(-1 if K else 0, K), -(-K // block_size)
    result = np.zeros((*a.shape[:-1], N), a.dtype)
    if not packed.size or not result.size:  # empty weights stand for a projection that is left out
        return scale_and_shift(result, None, bias)
    packed, scales = packed.reshape(N, blocks * block_size * bits // 8), scales.reshape(N, blocks)
    if zero_points is not None and zero_points.dtype == np.uint8:
        zero_points = unpack_fields(zero_points.reshape(N, -1), bits, blocks)
    zero_points = None if zero_points is None else zero_points.reshape(N, blocks)
    if is_few := block_indices is None and 2 * len(rows) <= block_size:  # then it is less work to scale the sums
        padded = np.zeros((blocks * block_size, len(rows)), rows.dtype)
        padded[:K] = rows.T
    step = max(_WEIGHTS_AT_ONCE // K, len(rows))
    for part in (slice(start, start + step) for start in range(0, N, step)):
        codes, scale = unpack_fields(packed[part], bits).reshape(-1, blocks, block_size), scales[part, :, None]
        zero_point = None if zero_points is None else zero_points[part, :, None]
        if block_indices is not None:  # each weight is a block
            codes, scale = codes.reshape(len(codes), -1, 1)[:, :K], scale[:, block_indices[:K]]
            zero_point = None if zero_point is None else zero_point[:, block_indices[:K]]
        if zero_point is None:
            weights = (codes - np.uint8(1 << bits - 1)).view(np.int8).astype(np.float32)
        else:
            weights = centered(codes, zero_point)
        if is_few:
            sums = weights.swapaxes(0, 1) @ padded.reshape(blocks, block_size, -1)
            result.reshape(-1, N)[:, part] = np.einsum("bnm,nb->mn", sums, scales[part])
        else:
            weights *= scale
            result.reshape(-1, N)[:, part] = rows @ weights.reshape(len(codes), -1)[:, :K].T
    return scale_and_shift(result, None, bias)


@kernel("MatMulBnb4", "1+", domain=MICROSOFT, wide=True)
def matmul_bnb4(
    a: Array,
    packed: Array,
    absmax: Array,
    *,
    K: int,
    N: int,
    block_size: int,
    quant_type: int,
    training_mode: int = 0,
    transB: int = 1,
) -> Array:
    """The [N, K] weights are one run of blocks, high half of each byte first. Training changes no value."""
    if quant_type not in (0, 1) or block_size < 1 or packed.size != -(-N * K // 2):
        raise ValueError(f"quant_type is 0 or 1, block_size is positive, and B has {-(-N * K // 2)} bytes")
    codes = np.stack([packed >> 4, packed & 15], -1).ravel()[: N * K]
    weights = (
        np.array(_NF4 if quant_type else _FP4, np.float32).take(codes) * absmax.repeat(min(block_size, N * K))[: N * K]
    )
    result: Array = a @ (weights.reshape(N, K).T if transB else weights.reshape(N, K))
    return result


@kernel("GatherBlockQuantized", "1+", domain=MICROSOFT)
def gather_block_quantized(
    data: Array,
    indices: Array,
    scales: Array,
    zero_points: Array | None = None,
    *,
    bits: int = 4,
    block_size: int = 128,
    gather_axis: int = 0,
    quantize_axis: int = 1,
) -> Array:
    """Only what is gathered is dequantised. An index that is out of range gathers zeros."""
    axis, blocked_axis = normalize_axis_index(gather_axis, data.ndim), normalize_axis_index(quantize_axis, data.ndim)
    is_packed, length = data.dtype == np.uint8, data.shape[axis]
    if is_packed and (axis != 0 or bits not in (2, 4, 8) or (bits < 8 and blocked_axis == 0)):
        raise ValueError("uint8 data has 2, 4 or 8 bits and is gathered along axis 0, where only 8 bits can be blocked")
    if is_narrow_float(data.dtype) and zero_points is not None:
        raise ValueError("float data has no zero points")
    inside = ((indices >= -length) & (indices < length)).ravel()
    chosen = np.where(inside, indices.ravel() % length, 0)
    codes = unpack_fields(data.take(chosen, axis), bits) if is_packed else data.take(chosen, axis)
    entries = chosen if blocked_axis == axis else np.arange(codes.shape[blocked_axis])
    block_of_entry = entries // block_size if block_size else np.zeros_like(entries)

    def per_code(parameter: Array) -> Array:
        if blocked_axis != axis and parameter.shape[axis] != 1:
            parameter = parameter.take(chosen, axis)
        return parameter.take(block_of_entry, blocked_axis)

    if zero_points is not None:
        zero_points = per_code(unpack_fields(zero_points, bits, scales.shape[-1]) if is_packed else zero_points)
    elif is_packed:
        zero_points = np.array(1 << bits - 1, np.uint8)
    values = dequantize(codes, per_code(scales).astype(np.float32, copy=False), zero_points)
    np.moveaxis(values, axis, 0)[~inside] = 0
    return convert(values.reshape((*codes.shape[:axis], *indices.shape, *codes.shape[axis + 1 :])), scales.dtype)
