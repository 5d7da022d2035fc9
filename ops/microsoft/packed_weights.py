"""Weights whose blocks hold their own scales."""

import numpy as np

from opmatrix.graph.values import Array, dtype_of, dtype_of_code

from ..numerics.conversion import convert
from ..numerics.gguf import FORMATS, BlockFormat
from ..numerics.vectors import listed
from ..registration import MICROSOFT, kernel

_FLOATS = {0: "float", 1: "float16", 30: "bfloat16"}
_BLOCKS = {2: "q4_0", 6: "q5_0", 8: "q8_0", 13: "q5_k", 14: "q6_k", 20: "iq4_nl", 23: "iq4_xs", 40: "nvfp4", 42: "q2_0"}
_Q4_BLOCK_SIZES = {0: 32, 1: 32, 2: 64}


def unpack_rows(rows: Array, packed_type: int, width: int) -> Array:
    """Return `width` floats for each row of bytes, in the format that GGML knows by this number."""
    if packed_type in _FLOATS:
        dtype = dtype_of(_FLOATS[packed_type])
        elements, size, decode = BlockFormat(1, dtype.itemsize, lambda blocks: blocks.view(dtype).astype(np.float32))
    elif packed_type in _BLOCKS:
        elements, size, decode = FORMATS[_BLOCKS[packed_type]]
    else:
        raise ValueError(f"{packed_type} is not the number of a packed format")
    if width < 1 or width % elements or rows.shape[-1] != width // elements * size:
        raise ValueError(
            f"{rows.shape[-1]} bytes are not {width} values, in blocks of {elements} that take {size} each"
        )
    values = decode(np.ascontiguousarray(rows).reshape(-1, size)) if rows.size else np.zeros(0, np.float32)
    return values.reshape(*rows.shape[:-1], width)


@kernel("GatherPacked", "1+", domain=MICROSOFT)
def gather_packed(data: Array, indices: Array, *, K: int, packed_type: int, output_dtype: int = 16) -> Array:
    """An index that is out of range gathers the first row."""
    if data.ndim != 2:
        raise ValueError("the data is a matrix")
    rows = data.take(np.where((indices >= 0) & (indices < len(data)), indices, 0), 0)
    return convert(unpack_rows(rows, packed_type, K), dtype_of_code(output_dtype))


@kernel("MatMulFpQ4", "1+", domain=MICROSOFT)
def matmul_fp_q4(a: Array, packed: Array, shape: Array, *, blk_quant_type: int = 1) -> Array:
    """A block of a column has a float scale, in type 1 a zero point, and then runs of 32 codes, low halves first."""
    if blk_quant_type not in _Q4_BLOCK_SIZES or shape.shape != (2,):
        raise ValueError("blk_quant_type is 0, 1 or 2, and B is a matrix")
    (depth, columns), elements = listed(shape), _Q4_BLOCK_SIZES[blk_quant_type]
    header, count = 4 + (blk_quant_type == 1), -(-depth // elements)
    if packed.shape != (size := columns * count * (header + elements // 2),):
        raise ValueError(f"a matrix of shape {[depth, columns]} takes a vector of {size} bytes")
    blocks = packed.reshape(columns, count, header + elements // 2)
    runs = blocks[..., header:].reshape(columns, count, elements // 32, 16)
    weights = np.concatenate([runs & 15, runs >> 4], -1).reshape(columns, count, elements).astype(np.float32)
    weights -= blocks[..., 4:5] if blk_quant_type == 1 else 8
    weights *= blocks[..., :4].copy().view("<f4")
    return np.asarray(a @ weights.reshape(columns, count * elements)[:, :depth].T)
