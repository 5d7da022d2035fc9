"""Fourier transforms of real signals, and products of spectra. A complex number is a last axis of two reals."""

import numpy as np

from opmatrix.graph.values import Array

from ..registration import MICROSOFT, kernel


@kernel("Rfft", "1+", domain=MICROSOFT, wide=True)
def rfft(signal: Array, *, normalized: int = 0, onesided: int = 1, signal_ndim: int = 1) -> Array:
    return _as_pairs(np.fft.rfftn(signal, axes=_axes(signal_ndim, normalized, onesided)))


@kernel("Irfft", "1+", domain=MICROSOFT, wide=True)
def irfft(spectrum: Array, *, normalized: int = 0, onesided: int = 1, signal_ndim: int) -> Array:
    return np.fft.irfftn(_as_complex(spectrum), axes=_axes(signal_ndim, normalized, onesided))


@kernel("ComplexMul", "1+", domain=MICROSOFT, wide=True)
def complex_mul(a: Array, b: Array) -> Array:
    return _as_pairs(_as_complex(a) * _as_complex(b))


@kernel("ComplexMulConj", "1+", domain=MICROSOFT, wide=True)
def complex_mul_conj(a: Array, b: Array) -> Array:
    return _as_pairs(_as_complex(a) * _as_complex(b).conj())


def _axes(count: int, normalized: int, onesided: int) -> range:
    if count < 1 or normalized or not onesided:
        raise ValueError("signal_ndim must be positive, normalized 0 and onesided 1")
    return range(-count, 0)


def _as_complex(pairs: Array) -> Array:
    if pairs.shape[-1:] != (2,):
        raise ValueError(f"the shape {list(pairs.shape)} does not end in a real and an imaginary part")
    return np.ascontiguousarray(pairs).view(np.result_type(pairs, np.complex64))[..., 0]


def _as_pairs(numbers: Array) -> Array:
    return np.stack([numbers.real, numbers.imag], -1)
