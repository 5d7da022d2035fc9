"""Products of matrices, and their diagonals."""

import numpy as np

from opmatrix.graph.values import Array, NodeContext

from ..numerics.arithmetic import matrix_product
from .builtin import CUSTOM, builtin
from .convolution import finished
from .quantized import hybrid_weights, rounded_rows


@builtin("FULLY_CONNECTED", product=(0, 1, 2))
def fully_connected(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    fused_activation_function: str = "NONE",
    weights_format: str = "DEFAULT",
    keep_num_dims: int = 0,
    asymmetric_quantize_inputs: int = 0,
    context: NodeContext,
) -> Array | tuple[Array, Array]:
    """Weights are [units, depth], and the data is cut into rows of that depth whatever its shape."""
    if weights.ndim != 2 or data.size % weights.shape[1] or (keep_num_dims and data.shape[-1] != weights.shape[1]):
        raise ValueError(f"weights of shape {list(weights.shape)} do not fit the input")
    rows = data.reshape(-1, weights.shape[1])
    if weights_format != "DEFAULT":  # its second output is LiteRT's scratch space
        return finished(rows @ _unshuffled(weights, weights_format, context).T, bias, fused_activation_function), rows
    if hybrid := hybrid_weights(context):
        rows = rounded_rows(rows, asymmetric=bool(asymmetric_quantize_inputs or hybrid.block_size))
    result = finished(matrix_product(rows, weights.T), bias, fused_activation_function)
    return result.reshape(*data.shape[:-1], len(weights)) if keep_num_dims else result


def _unshuffled(weights: Array, format_: str, context: NodeContext) -> Array:
    """These are stored in tiles of 4 by 16, as uint8 codes about 128 with the top bit flipped."""
    quantization = context.inputs[1].quantization
    if format_ != "SHUFFLED4x16INT8" or not quantization or quantization.zero_points != (128,):
        raise ValueError(f"these weights cannot be read in the format {format_}")
    tiles = weights.reshape(len(weights) // 4, -1, 4, 16).swapaxes(1, 2).reshape(weights.shape)
    return np.asarray(tiles - np.copysign(128 * quantization.scales[0], tiles))


@builtin("BATCH_MATMUL", product=(0, 1, None))
def batch_matmul(
    a: Array, b: Array, *, adj_x: int = 0, adj_y: int = 0, asymmetric_quantize_inputs: int = 0, context: NodeContext
) -> Array:
    if min(a.ndim, b.ndim) < 2:
        raise ValueError("each input must have at least 2 axes")
    a, b = a.mT if adj_x else a, b.mT if adj_y else b
    if hybrid_weights(context):
        a = rounded_rows(a.reshape(-1, a.shape[-1]), asymmetric=bool(asymmetric_quantize_inputs)).reshape(a.shape)
    if a.dtype.kind != "f":  # the output may be wider than the inputs
        a, b = a.astype(np.int64), b.astype(np.int64)
    return matrix_product(a, b)


@builtin("MATRIX_DIAG", "moved")
def matrix_diag(diagonal: Array) -> Array:
    return matrix_set_diag(np.zeros((*diagonal.shape, diagonal.shape[-1]), diagonal.dtype), diagonal)


@builtin("MATRIX_SET_DIAG", "moved")
def matrix_set_diag(matrices: Array, diagonal: Array) -> Array:
    if matrices.ndim < 2 or diagonal.shape != (*matrices.shape[:-2], min(matrices.shape[-2:])):
        raise ValueError("the diagonal does not fit the matrices")
    result, places = matrices.copy(), np.arange(diagonal.shape[-1])
    result[..., places, places] = diagonal
    return result


@builtin("aeq.hadamard_rotation", domain=CUSTOM)
def hadamard_rotation(x: Array, *, hadamard_size: int = 0, random_binary_vector: tuple[int, ...] = ()) -> Array:
    """Multiply each run of the last axis by the orthonormal Hadamard matrix. LiteRT does not use the random signs."""
    if hadamard_size.bit_count() != 1 or x.shape[-1] % hadamard_size:
        raise ValueError(f"the size {hadamard_size} must be a power of two that divides the last axis")
    result = x
    for level in range(hadamard_size.bit_length() - 1):
        first, second = result.reshape(-1, 2, 1 << level).swapaxes(0, 1)
        result = np.stack([first + second, first - second], 1)
    return np.asarray(result.reshape(x.shape) * hadamard_size**-0.5)
