import numpy as np
import pytest
from arithmetic_checks import assert_invalid, call, check, every_version, exact, floats, tolerance

from opmatrix.graph.values import dtype_of
from oracle import assert_agrees, assert_same, sample

SHAPE = (2, 4, 3, 2)
CLOSE = {"rtol": 1e-5, "atol": 1e-5}


def standardized(x, axes, epsilon=1e-5):
    x = exact(x)
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + epsilon)


def parameters(type_, shape, count):
    return [abs(sample(type_, shape, seed)) for seed in range(1, count + 1)]


def by_channel(*vectors):
    return [exact(vector)[:, None, None] for vector in vectors]


@every_version(["BatchNormalization"])
def test_batch_normalization(op, version, types):
    for type_ in types:
        x, given = sample(type_, SHAPE), parameters(type_, 4, 4)
        scale, bias, mean, variance = by_channel(*given)
        expected = (exact(x) - mean) / np.sqrt(variance + 0.5) * scale + bias
        check(op, version, [x, *given], expected, epsilon=0.5, **{"is_test": 1} if version < 7 else {})


@every_version(["BatchNormalization"])
def test_batch_normalization_in_training(op, version, types):
    attributes = {"momentum": 0.75} | ({"training_mode": 1} if version >= 14 else {})
    for type_ in types:
        x, given = sample(type_, SHAPE), parameters(type_, 4, 4)
        scale, bias = by_channel(*given[:2])
        # The last output before version 14 is a variance. onnxruntime gives the inverse deviation there.
        batch = [exact(x).mean((0, 2, 3)), exact(x).var((0, 2, 3))]
        running = [0.75 * exact(old) + 0.25 * new for old, new in zip(given[2:], batch, strict=True)]
        expected = [standardized(x, (0, 2, 3)) * scale + bias, *running, *(batch if version < 14 else [])]
        ours = call(op, x, *given, opset=version, outputs=len(expected), **attributes)
        assert_same(ours, [value.astype(x.dtype) for value in expected], **tolerance(x.dtype))


@pytest.mark.parametrize("shape", [(5,), (2, 3), (2, 3, 4), (0, 3, 4), (1, 3, 40, 40)])
def test_batch_normalization_at_any_rank(shape):
    given = parameters("float", shape[1:2] or 1, 4)
    assert_agrees("BatchNormalization", sample("float", shape), *given, opset=15, **CLOSE)


def test_batch_normalization_for_each_activation():
    given = parameters("float", SHAPE[1:], 4)
    assert_agrees("BatchNormalization", sample("float", SHAPE), *given, opset=7, spatial=0, **CLOSE)


def test_batch_normalization_with_parameters_of_other_types():
    x, given = sample("float16", SHAPE), parameters("double", 4, 2) + parameters("bfloat16", 4, 2)
    ours = call("BatchNormalization", x, *given, outputs=3, training_mode=1)
    wide = call("BatchNormalization", exact(x), *map(exact, given), outputs=3, training_mode=1)
    assert_same(ours, [a.astype(b.dtype) for a, b in zip(wide, [x, *given[2:]], strict=True)], rtol=1e-2)


@every_version(["InstanceNormalization"])
def test_instance_normalization(op, version, types):
    for type_ in types:
        x, given = sample(type_, SHAPE), parameters(type_, 4, 2)
        scale, bias = by_channel(*given)
        check(op, version, [x, *given], standardized(x, (2, 3)) * scale + bias)


@every_version(["GroupNormalization"])
def test_group_normalization(op, version, types):
    for type_ in types:
        x, given = sample(type_, SHAPE), parameters(type_, 2 if version == 18 else 4, 2)
        scale, bias = by_channel(*(vector.repeat(4 // len(vector)) for vector in given))
        expected = standardized(x.reshape(2, 2, -1), 2).reshape(SHAPE) * scale + bias
        ours = call(op, x, *given, opset=version, num_groups=2)
        assert_same(ours, expected.astype(x.dtype), **tolerance(x.dtype))


@every_version(["LayerNormalization"])
def test_layer_normalization(op, version, types):
    for type_ in types:
        x, (scale, bias) = sample(type_, SHAPE), parameters(type_, SHAPE[2:], 2)
        check(op, version, [x, scale, bias], standardized(x, (2, 3)) * exact(scale) + exact(bias), axis=-2)


@every_version(["RMSNormalization", "SimplifiedLayerNormalization"])
def test_rms_normalization(op, version, types):
    for type_ in types:
        x, scale = sample(type_, SHAPE), sample(type_, SHAPE[2:])
        expected = exact(x) / np.sqrt((exact(x) ** 2).mean((2, 3), keepdims=True) + 0.5) * exact(scale)
        check(op, version, [x, scale], expected, axis=2, epsilon=0.5)


def test_statistics_have_the_stash_type():
    x, scale = sample("float", SHAPE), sample("float", 2)
    assert_agrees("LayerNormalization", x, scale, opset=17, outputs=3, **CLOSE)
    assert_agrees("SimplifiedLayerNormalization", x, scale, opset=17, outputs=2, **CLOSE)
    assert call("LayerNormalization", x, scale, outputs=2, stash_type=16)[1].dtype == dtype_of("bfloat16")
    assert call("LayerNormalization", x, scale, opset=1, outputs=2, stash_type=11)[1].dtype == np.float64


def test_a_large_mean_costs_no_digits():
    x = floats([1e6 - 1, 1e6 + 1])
    assert_same(call("LayerNormalization", x, floats([1, 1]), epsilon=0.0), floats([-1, 1]))


@every_version(["LpNormalization"])
@pytest.mark.parametrize("p", [1, 2])
def test_lp_normalization(op, version, types, p):
    for type_ in types:
        x = sample(type_, SHAPE)
        check(op, version, [x], exact(x) / np.linalg.norm(exact(x), p, 1, keepdims=True), p=p, axis=1)
        check(op, version, [np.zeros_like(x)], np.zeros(SHAPE), p=p)


@every_version(["LRN"])
@pytest.mark.parametrize("size", [1, 3, 11])
def test_lrn(op, version, types, size):
    for type_ in types:
        x = sample(type_, SHAPE)
        sums = np.stack([(exact(x)[:, max(0, c - size // 2) : c + size // 2 + 1] ** 2).sum(1) for c in range(4)], 1)
        check(op, version, [x], exact(x) / (2 + 3 / size * sums) ** 0.5, alpha=3.0, beta=0.5, bias=2.0, size=size)


def test_an_even_lrn_window_reaches_further_forwards():
    # onnxruntime refuses even sizes, which the specification defines.
    ours = call("LRN", floats([[1, 2, 3]]), alpha=2.0, beta=1.0, bias=0.0, size=2)
    assert_same(ours, floats([[1 / 5, 2 / 13, 3 / 9]]), rtol=1e-6)


@every_version(["MeanVarianceNormalization"])
def test_mean_variance_normalization(op, version, types):
    for type_ in types:
        x = sample(type_, SHAPE)
        check(op, version, [x], standardized(x, (0, 2, 3), 0))
        if version == 1:
            check(op, version, [x], exact(x) - exact(x).mean(), across_channels=1, normalize_variance=0)
        else:
            check(op, version, [x], standardized(x, 1, 0), axes=[-3])


def test_a_constant_normalizes_to_zero():
    # onnxruntime leaves out the epsilon of the function body, and gives NaN.
    assert not call("MeanVarianceNormalization", np.ones(SHAPE, np.float32), opset=13).any()


def test_invalid_input():
    x, given = sample("float", SHAPE), parameters("float", 4, 2)
    assert_invalid("3 equal groups", "GroupNormalization", x, *given, num_groups=3)
    assert_invalid("needs 2 values", "InstanceNormalization", x[:, :2], *given)
    assert_invalid("1 output", "BatchNormalization", x, *given, *given, outputs=3)
    assert_invalid("1 or 2", "LpNormalization", x, p=3)
    assert_invalid("at least 1", "LRN", x, size=0)
