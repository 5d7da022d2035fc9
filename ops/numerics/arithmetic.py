"""Arithmetic where NumPy's own is slow, or means something else for integers."""

import numpy as np

from opmatrix.graph.values import Array

_LARGEST_EXACT_FLOAT = 2**53


def divide(a: Array, b: Array) -> Array:
    """The quotient of integers is rounded towards zero."""
    if a.dtype.kind == "f":
        return np.asarray(a / b)
    check_divisor(b)
    if a.itemsize <= 4 and b.size > 1:  # floats divide these exactly enough, and many at a time
        return np.asarray(np.divide(a, b, dtype=np.float64)).astype(np.int64).astype(a.dtype)
    quotient = a // b
    return np.asarray(quotient if a.dtype.kind == "u" else quotient + ((quotient * b != a) & ((a ^ b) < 0)))


def check_divisor(divisor: Array) -> None:
    if divisor.dtype.kind != "f" and not divisor.all():
        raise ValueError("an integer is divided by zero")


def power(base: Array, exponent: Array) -> Array:
    """The result has the type of the base. For integers it is rounded towards zero, and wraps as products do."""
    if exponent.size == 1 and exponent.ndim <= base.ndim and exponent.item() in (2, 3):
        return np.asarray(np.square(base) if exponent.item() == 2 else np.square(base) * base)
    if base.dtype.kind == "f":
        return np.asarray(np.power(base, exponent), base.dtype)
    if exponent.dtype.kind == "f":
        result = np.power(base, exponent, dtype=np.float64)
        if not (np.abs(result) >= _LARGEST_EXACT_FLOAT).any():
            return np.asarray(result).astype(base.dtype)
        whole = power(base, exponent.astype(np.int64))
        return np.where(exponent == np.trunc(exponent), whole, result.astype(base.dtype))
    if exponent.dtype == base.dtype and exponent.min(initial=0) >= 0:
        return np.asarray(np.power(base, exponent))
    # Modulo 2**64 the signs make no difference, and a negative exponent keeps its parity, which is all that -1 needs.
    wrapped = np.asarray(np.power(base.astype(np.uint64), exponent.astype(np.uint64))).astype(base.dtype)
    return np.where((exponent < 0) & (np.abs(base) != 1), 0, wrapped) if (exponent < 0).any() else wrapped


def matrix_product(a: Array, b: Array) -> Array:
    """Return np.matmul's result. A stack of matrices times one matrix is a single call of BLAS."""
    if a.dtype.kind in "iu" and a.ndim and _magnitude(a) * _magnitude(b) * a.shape[-1] <= _LARGEST_EXACT_FLOAT:
        # No sum can be too large for float64 to hold exactly, and BLAS has only floats.
        return matrix_product(a.astype(np.float64), b.astype(np.float64)).astype(np.int64).astype(a.dtype)
    if a.ndim > 2 and b.ndim == 2 and a.size:
        return np.asarray(a.reshape(-1, a.shape[-1]) @ b).reshape(*a.shape[:-1], b.shape[1])
    return np.asarray(a @ b)


def _magnitude(integers: Array) -> int:
    return max(int(integers.max(initial=0)), -int(integers.min(initial=0)))
