"""Products of matrices and tensors, and determinants."""

import numpy as np

from opmatrix.graph.values import Array

from .numerics.arithmetic import matrix_product
from .numerics.reductions import as_real
from .registration import kernel

_SMALLEST_PLANNED_EINSUM = 4096  # elements; for fewer, finding a way through BLAS takes longer than it saves

kernel("MatMul", "1+", wide=True)(matrix_product)


@kernel("Gemm", "1-6", wide=True)
def gemm_1(
    a: Array,
    b: Array,
    c: Array,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    broadcast: int = 0,
    transA: int = 0,
    transB: int = 0,
) -> Array:
    result = gemm_7(a, b, c, alpha=alpha, beta=beta, transA=transA, transB=transB)
    if not broadcast and c.shape != result.shape:
        raise ValueError(f"without broadcast, C needs the shape {list(result.shape)}")
    return result


@kernel("Gemm", "7-28", wide=True)
def gemm_7(
    a: Array,
    b: Array,
    c: Array | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Array:
    if a.ndim != 2:
        raise ValueError("before version 29, A is a matrix")
    return gemm(a, b, c, alpha=alpha, beta=beta, transA=transA, transB=transB)


@kernel("Gemm", "29+", wide=True)
def gemm(
    a: Array,
    b: Array,
    c: Array | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Array:
    if b.ndim != 2:
        raise ValueError("B is a matrix")
    result = _times(matrix_product(a.mT if transA and a.ndim > 1 else a, b.T if transB else b), alpha)
    if c is not None and beta != 0:
        term = _times(c, beta)
        result = result.astype(np.result_type(result, term), copy=False)
        result += term
    return result.astype(a.dtype, copy=False)


def _times(x: Array, factor: float) -> Array:
    """Integers stay integers, and so exact, if the factor is whole."""
    if factor == 1:
        return x
    if x.dtype.kind != "f" and factor % 1 == 0:
        return np.asarray(x * np.array(int(factor) % 2**64, np.uint64).astype(x.dtype))
    return as_real(x) * factor


@kernel("GroupedMatMul", "29+", wide=True)
def grouped_matmul(rows: Array, weights: Array, groups: Array, bias: Array | None = None, *, transB: int = 0) -> Array:
    """Each group's matrix multiplies at once all the rows that select it."""
    if (rows.ndim, weights.ndim, groups.ndim) != (2, 3, 2) or len(groups) != len(rows):
        raise ValueError("the input is [M, K], the weights are a stack of matrices, and the indices are [M, S]")
    matrices = weights.mT if transB else weights
    if bias is not None and bias.shape != matrices.shape[::2]:
        raise ValueError(f"the bias needs the shape {list(matrices.shape[::2])}")
    result = np.empty((*groups.shape, matrices.shape[2]), rows.dtype)
    for group in np.unique(groups):
        if not 0 <= group < len(matrices):
            raise ValueError(f"there is no group {group} among {len(matrices)}")
        row, selection = np.nonzero(groups == group)
        product = rows[row] @ matrices[group]
        result[row, selection] = product if bias is None else product + bias[group]
    return result


@kernel("Einsum", "12+", wide=True)
def einsum(*inputs: Array, equation: str) -> Array:
    terms, arrow, output = equation.replace(" ", "").partition("->")
    dtype = inputs[0].dtype
    planned = len(inputs) > 1 and sum(x.size for x in inputs) >= _SMALLEST_PLANNED_EINSUM
    if arrow and "..." in terms and "..." not in output:  # those axes are summed, which NumPy does not offer
        kept = np.asarray(np.einsum(f"{terms}->...{output}", *inputs, optimize=planned))
        return np.asarray(kept.sum(tuple(range(kept.ndim - len(output))), dtype), dtype)
    return np.asarray(np.einsum(terms + arrow + output, *inputs, optimize=planned)).astype(dtype, copy=False)


@kernel("Det", "11+", wide=True)
def determinant(x: Array) -> Array:
    return np.asarray(np.linalg.det(x))
