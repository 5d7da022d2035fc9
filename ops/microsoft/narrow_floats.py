"""Matrix products whose operands are floats of 8 or 4 bits, with scales."""

import ml_dtypes
import numpy as np

from opmatrix.graph.values import Array, dtype_of_code

from ..linear_algebra import gemm_7
from ..numerics.activations import gelu, relu
from ..numerics.conversion import convert
from ..numerics.normalization import scale_and_shift
from ..numerics.packing import unpack_fields
from ..numerics.quantization import dequantize, quantize, spread
from ..registration import MICROSOFT, kernel

_FLOAT8 = np.dtype(ml_dtypes.float8_e4m3fn)
_FLOAT4_VALUES = np.arange(16, dtype=np.uint8).view(ml_dtypes.float4_e2m1fn).astype(np.float32)


@kernel("GemmFloat8", "1+", domain=MICROSOFT, wide=True)
def gemm_float8(
    a: Array,
    b: Array,
    c: Array | None = None,
    a_scale: Array | None = None,
    b_scale: Array | None = None,
    y_scale: Array | None = None,
    *,
    activation: str = "NONE",
    alpha: float = 1.0,
    beta: float = 0.0,
    dtype: int = 1,
    transA: int = 0,
    transB: int = 0,
) -> Array:
    """As in cuBLASLt, every scale multiplies, and GELU is the approximation by tanh."""
    if activation not in ("NONE", "RELU", "GELU"):
        raise ValueError(f"the activation is NONE, RELU or GELU, not '{activation}'")
    a, b = (x if scale is None else x * scale for x, scale in ((a, a_scale), (b, b_scale)))
    y = gemm_7(a, b, c, alpha=alpha, beta=beta, transA=transA, transB=transB)
    y = relu(y) if activation == "RELU" else gelu(y, approximate=True) if activation == "GELU" else y
    wanted = dtype_of_code(dtype)
    return convert(scale_and_shift(y, y_scale, None), wanted, saturate=wanted.itemsize == 1)


@kernel("MatMulBlockQuantizedFp8Weight", "1+", domain=MICROSOFT, wide=True)
def matmul_float8_weights(
    a: Array,
    b: Array,
    b_scale: Array,
    a_scale: Array | None = None,
    bias: Array | None = None,
    *,
    block_size: int = 128,
) -> Array:
    if a_scale is not None:
        a = dequantize(quantize(a, a_scale, None, _FLOAT8), a_scale, None)
    return scale_and_shift(a @ (b * spread(b_scale, b.shape, 1, block_size)).T, None, bias)


@kernel("MatMulBlockQuantizedFp4Weight", "1+", domain=MICROSOFT, wide=True)
def matmul_float4_weights(
    a: Array,
    packed: Array,
    block_scales: Array,
    b_scale: Array,
    a_scale: Array | None = None,
    bias: Array | None = None,
    *,
    block_size: int = 16,
) -> Array:
    """Only the weights are quantised, so `a_scale` changes nothing."""
    scales = dequantize(block_scales.view(_FLOAT8), b_scale, None)
    return matmul_float8_weights(
        a, _FLOAT4_VALUES.take(unpack_fields(packed, 4)), scales, None, bias, block_size=block_size
    )
