import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from oracle import assert_agrees, assert_same, sample, versions_and_types

KINDS = [(1, 0, 0), (2, 0, 0), (1, 1, 0), (2, 1, 0), (1, 0, 1), (2, 1, 1)]


@given(st.sampled_from(KINDS), st.sampled_from([1, 2, -2]), st.none() | st.integers(2, 9), st.sampled_from([17, 20]))
def test_dft(kind, axis, length, opset):
    parts, inverse, onesided = kind
    length = None if inverse and onesided else length
    inputs = [sample("float", (2, 5, 4, parts)), length and np.array(length)]
    inputs, attributes = (inputs, {"axis": axis}) if opset == 17 else ([*inputs, np.array(axis)], {})
    assert_agrees("DFT", *inputs, opset=opset, atol=1e-4, inverse=inverse, onesided=onesided, **attributes)


@pytest.mark.parametrize("length", range(2, 13))
def test_the_one_sided_inverse_cuts_or_fills_the_spectrum(length):
    # onnxruntime gives other values for most lengths that the spectrum does not fit.
    spectrum = sample("double", (5, 2))
    bins = np.arange(min(5, length // 2 + 1))
    mirrored = np.where(2 * bins % length, 2, 1) * (spectrum[bins] @ [1, 1j])
    expected = np.exp(2j * np.pi / length * np.outer(range(length), bins)) @ mirrored / length
    signal = opmatrix.call("DFT", spectrum, length, attributes={"inverse": 1, "onesided": 1})
    assert_same(signal[:, 0], expected.real, atol=1e-12)


def test_dft_in_every_version_and_type():
    for version, type_ in versions_and_types("DFT", "T1"):
        signal = sample(type_, (1, 4, 4, 1))
        basis = (-1j) ** np.outer(range(4), range(4))
        values = signal[..., 0].astype(np.float64)
        spectrum = basis @ values if version == 17 else values @ basis  # the default axis changed
        expected = np.stack([spectrum.real, spectrum.imag], -1).astype(signal.dtype)
        assert_same(opmatrix.call("DFT", signal, opset=version), expected, atol=1e-6)


@given(st.integers(1, 5), st.integers(2, 8), st.booleans(), st.integers(0, 1))
def test_stft(step, length, windowed, onesided):
    framing = (sample("float", (length,), 1), None) if windowed else (None, np.array(length))
    assert_agrees("STFT", sample("float", (2, 17, 1)), np.array(step), *framing, opset=17, atol=1e-4, onesided=onesided)


def test_stft_of_a_complex_signal_is_the_dft_of_each_frame():
    signal, window = sample("double", (2, 6, 2)), sample("double", (3,), 1)
    expected = opmatrix.call("DFT", signal.reshape(2, 2, 3, 2) * window[:, None])
    assert_same(opmatrix.call("STFT", signal, 3, window, attributes={"onesided": 0}), expected, atol=1e-12)
    assert opmatrix.call("STFT", signal[..., :1], 1).shape == (2, 1, 4, 2)


@pytest.mark.parametrize("op", ["HannWindow", "HammingWindow", "BlackmanWindow"])
@pytest.mark.parametrize(("size", "periodic", "type_code"), [(8, 1, 1), (7, 0, 11), (1, 1, 1), (8, 1, 6)])
def test_windows(op, size, periodic, type_code):
    assert_agrees(op, np.array(size), opset=17, atol=1e-6, periodic=periodic, output_datatype=type_code)


def test_hamming_29_has_new_coefficients():
    attributes = {"periodic": 0, "output_datatype": 11}
    assert_same(opmatrix.call("HammingWindow", 9, opset=29, attributes=attributes), np.hamming(9), atol=1e-7)
    hann = opmatrix.call("HammingWindow", 9, opset=29, attributes={"alpha": 0.5, "beta": 0.5, **attributes})
    assert_same(hann, np.hanning(9), atol=1e-15)


@given(st.integers(1, 80), st.sampled_from([16, 255, 400]), st.sampled_from([0, 20, 300]), st.integers(1000, 7900))
def test_mel_weight_matrix(bands, length, lowest, highest):
    inputs = *map(np.array, (bands, length, 16000)), np.array(lowest, np.float32), np.array(highest, np.float32)
    assert_agrees("MelWeightMatrix", *inputs, opset=17, atol=1e-6)


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("DFT", [np.ones((2, 3))], {}, "1 or 2 entries"),
        ("DFT", [np.ones((2, 2)), None, -1], {}, "cannot be transformed"),
        ("DFT", [np.ones((2, 2))], {"onesided": 1}, "takes a real signal"),
        ("STFT", [np.ones((1, 4, 1)), 1, np.ones(2), 3], {}, "frame's length, 3"),
        ("MelWeightMatrix", [2, 8, 100, 0.0, 90.0], {}, "within the spectrum"),
    ],
)
def test_invalid_input_is_an_error(op, inputs, attributes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        opmatrix.call(op, *inputs, attributes=attributes)


def test_stft_takes_a_real_signal_without_its_last_axis():
    assert_agrees("STFT", sample("float", (2, 32)), np.array(4), sample("float", (8,)), opset=17, rtol=1e-4, atol=1e-5)
