"""Spectra, and the features of speech."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from opmatrix.graph.values import Array

from ..numerics.vectors import listed
from .builtin import CUSTOM, builtin

_LEAST_ENERGY = 1e-12


@builtin("RFFT2D")
def rfft2d(x: Array, lengths: Array) -> Array:
    """The last two axes are cut to the lengths, or padded with zeros."""
    return np.fft.rfft2(x, listed(lengths))


@builtin("AudioSpectrogram", domain=CUSTOM)
def audio_spectrogram(audio: Array, *, window_size: int = 0, stride: int = 0, magnitude_squared: int = 0) -> Array:
    """Turn [samples, channels] into [channels, frames, bins], with a Hann window that is padded to a power of two."""
    if audio.ndim != 2 or window_size < 2 or stride < 1:
        raise ValueError("the audio must have 2 axes, the window at least 2 samples and the stride at least 1")
    length = 1 << (window_size - 1).bit_length()
    if len(audio) < window_size:
        return np.zeros((audio.shape[1], 0, length // 2 + 1), audio.dtype)
    frames = sliding_window_view(audio.T, window_size, 1)[:, ::stride] * np.hanning(window_size + 1)[:-1]
    magnitudes = np.abs(np.fft.rfft(frames, length))
    return np.asarray(np.square(magnitudes) if magnitude_squared else magnitudes, audio.dtype)


@builtin("Mfcc", domain=CUSTOM)
def mfcc(
    power: Array,
    sample_rate: Array,
    *,
    upper_frequency_limit: int = 4000,
    lower_frequency_limit: int = 20,
    filterbank_channel_count: int = 40,
    dct_coefficient_count: int = 13,
) -> Array:
    """Return the cosine transform of the logarithms of triangular bands, which are evenly spaced in mels."""
    low, high, bands = lower_frequency_limit, upper_frequency_limit, filterbank_channel_count
    if not 0 <= low < high <= sample_rate.item() / 2 or not 0 < dct_coefficient_count <= bands:
        raise ValueError("the limits must rise to at most half the rate, and no coefficient be without a band")
    bins = np.arange(power.shape[-1])
    spacing = sample_rate.item() / 2 / bins[-1]
    mels, first, last = np.log1p(bins * spacing / 700), np.log1p(low / 700), np.log1p(high / 700)
    places = (mels - first) / (last - first) * (bands + 1)
    triangles = (1 - np.abs(places[:, None] - np.arange(1, bands + 1))).clip(0)
    triangles[(bins < int(1.5 + low / spacing)) | (bins > high / spacing)] = 0
    energies = np.log(np.maximum(np.sqrt(power) @ triangles, _LEAST_ENERGY))
    cosines = np.cos(np.pi / bands * np.outer(np.arange(bands) + 0.5, np.arange(dct_coefficient_count)))
    return np.asarray(energies @ cosines * np.sqrt(2 / bands), power.dtype)
