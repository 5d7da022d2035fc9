"""Fourier transforms, windows and mel filters. A signal's last axis holds its real part, or both parts."""

import numpy as np
from numpy.lib.array_utils import normalize_axis_index
from numpy.lib.stride_tricks import sliding_window_view

from opmatrix.graph.values import Array, dtype_of_code

from .numerics.conversion import convert
from .registration import kernel


@kernel("DFT", "17", wide=True)
def dft_17(signal: Array, length: Array | None = None, *, axis: int = 1, inverse: int = 0, onesided: int = 0) -> Array:
    return dft(signal, length, np.array(axis), inverse=inverse, onesided=onesided)


@kernel("DFT", "20+", wide=True)
def dft(
    signal: Array, length: Array | None = None, axis: Array | None = None, *, inverse: int = 0, onesided: int = 0
) -> Array:
    """The signal is cut or filled with zeros to the length. The one-sided inverse gives a real signal."""
    along = normalize_axis_index(-2 if axis is None else axis.item(), signal.ndim)
    if along == signal.ndim - 1:
        raise ValueError("the last axis holds the real and imaginary parts, and cannot be transformed")
    return _transform(_joined(signal), None if length is None else length.item(), along, inverse, onesided)


@kernel("STFT", "17+", wide=True)
def stft(
    signal: Array, step: Array, window: Array | None = None, frame_length: Array | None = None, *, onesided: int = 1
) -> Array:
    if signal.ndim == 2:  # PyTorch exports a real signal so, and ONNX Runtime takes it
        signal = signal[..., None]
    if signal.ndim != 3 or step.item() < 1:
        raise ValueError("the signal must have 3 axes, and the step must be positive")
    length = frame_length.item() if frame_length is not None else signal.shape[1] if window is None else window.size
    if window is not None and window.shape != (length,):
        raise ValueError(f"the window must be a vector of the frame's length, {length}")
    frames = sliding_window_view(_joined(signal), length, axis=1)[:, :: step.item()]
    return _transform(frames if window is None else frames * window, None, 2, 0, onesided)


@kernel("HannWindow", "17+")
def hann_window(size: Array, *, output_datatype: int = 1, periodic: int = 1) -> Array:
    return _cosine_window(size, (0.5, -0.5), periodic, output_datatype)


@kernel("HammingWindow", "17")
def hamming_window_17(size: Array, *, output_datatype: int = 1, periodic: int = 1) -> Array:
    return _cosine_window(size, (25 / 46, -21 / 46), periodic, output_datatype)


@kernel("HammingWindow", "29+")
def hamming_window(
    size: Array, *, alpha: float = 0.54, beta: float = 0.46, output_datatype: int = 1, periodic: int = 1
) -> Array:
    return _cosine_window(size, (alpha, -beta), periodic, output_datatype)


@kernel("BlackmanWindow", "17+")
def blackman_window(size: Array, *, output_datatype: int = 1, periodic: int = 1) -> Array:
    return _cosine_window(size, (0.42, -0.5, 0.08), periodic, output_datatype)


@kernel("MelWeightMatrix", "17+")
def mel_weight_matrix(
    bands: Array, dft_length: Array, sample_rate: Array, lowest: Array, highest: Array, *, output_datatype: int = 1
) -> Array:
    """Each column is a triangle with its corners on whole bins, placed as in the standard's own example."""
    corner_count, length = bands.item() + 2, dft_length.item()
    if corner_count < 2 or length < 1 or sample_rate.item() < 1:
        raise ValueError("the number of bands, the length and the sample rate must be positive")
    edges = np.array([lowest.item(), highest.item()], np.float64)
    bins_per_hertz = (length + 1) / sample_rate.item()
    if not 0 <= edges[0] <= edges[1] < (length // 2 + 1) / bins_per_hertz:
        raise ValueError("the edges must be in order, and within the spectrum")
    low_mel, high_mel = 2595 * np.log10(1 + edges / 700)
    mels = np.linspace(low_mel, high_mel, corner_count, endpoint=False)
    corners = np.floor(700 * (10 ** (mels / 2595) - 1) * (length + 1) / sample_rate.item())
    left, peak, right = corners[:-2], corners[1:-1], corners[2:]
    bins = np.arange(length // 2 + 1)[:, None]
    rising, falling = (bins - peak) / np.maximum(peak - left, 1), (peak - bins) / np.maximum(right - peak, 1)
    return convert(np.maximum(1 + np.minimum(rising, falling), 0), dtype_of_code(output_datatype))


def _joined(signal: Array) -> Array:
    if signal.shape[-1] == 1:
        return signal[..., 0]
    if signal.shape[-1] != 2:
        raise ValueError(f"the last axis must have 1 or 2 entries, not {signal.shape[-1]}")
    return np.ascontiguousarray(signal).view(np.result_type(signal, np.complex64))[..., 0]


def _transform(values: Array, length: int | None, axis: int, inverse: int, onesided: int) -> Array:
    if onesided and np.iscomplexobj(values) != bool(inverse):
        raise ValueError("a one-sided transform takes a real signal, and its inverse a complex one")
    if onesided and inverse:
        return np.fft.irfft(values, length, axis)[..., None]
    spectrum = (np.fft.rfft if onesided else np.fft.ifft if inverse else np.fft.fft)(values, length, axis)
    return spectrum[..., None].view(spectrum.real.dtype)


def _cosine_window(size: Array, coefficients: tuple[float, ...], periodic: int, type_code: int) -> Array:
    """Coefficient k scales a cosine that has k periods in the window."""
    length, dtype = size.item(), dtype_of_code(type_code)
    if length < 0:
        raise ValueError(f"the size must not be negative, and is {length}")
    angles = 2 * np.pi * np.arange(length, dtype=np.float64) / (length if periodic else length - 1)
    window = np.full(length, coefficients[0], np.float64)
    for periods, coefficient in enumerate(coefficients[1:], 1):
        window += coefficient * np.cos(periods * angles)
    # A peak that falls short of 1 by a rounding error must not be truncated to 0.
    return convert(window.astype(np.float32) if dtype.kind in "iu" else window, dtype)
