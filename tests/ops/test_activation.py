import math

import numpy as np
import pytest
from arithmetic_checks import assert_invalid, call, check, every_version, exact, floats

from oracle import assert_agrees, assert_same, sample


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


def gelu(x):
    return x * math.erfc(-x / math.sqrt(2)) / 2


ACTIVATIONS = {
    "Celu": ({"alpha": 2.0}, lambda x: max(0, x) + min(0, 2 * math.expm1(x / 2))),
    "Elu": ({"alpha": 2.0}, lambda x: x if x >= 0 else 2 * math.expm1(x)),
    "Gelu": ({}, gelu),
    "HardSigmoid": ({"alpha": 0.75, "beta": 0.25}, lambda x: max(0, min(1, 0.75 * x + 0.25))),
    "HardSwish": ({}, lambda x: x * max(0, min(1, x / 6 + 0.5))),
    "LeakyRelu": ({"alpha": 0.25}, lambda x: x if x >= 0 else x / 4),
    "Mish": ({}, lambda x: x * math.tanh(math.log1p(math.exp(x)))),
    "ParametricSoftplus": ({"alpha": 2.0, "beta": 3.0}, lambda x: 2 * math.log1p(math.exp(3 * x))),
    "Relu": ({}, lambda x: max(0, x)),
    "ScaledTanh": ({"alpha": 2.0, "beta": 3.0}, lambda x: 2 * math.tanh(3 * x)),
    "Selu": ({"alpha": 2.0, "gamma": 3.0}, lambda x: 3 * (x if x > 0 else 2 * math.expm1(x))),
    "Shrink": ({"bias": 0.5, "lambd": 1.0}, lambda x: x - math.copysign(0.5, x) if abs(x) > 1 else 0),
    "Sigmoid": ({}, sigmoid),
    "Softplus": ({}, lambda x: math.log1p(math.exp(x))),
    "Softsign": ({}, lambda x: x / (1 + abs(x))),
    "Swish": ({"alpha": 2.0}, lambda x: x * sigmoid(2 * x)),
    "ThresholdedRelu": ({"alpha": 0.5}, lambda x: x if x > 0.5 else 0),
}
ALONG_AXIS = {
    "Hardmax": lambda x, axes: x == x.max(axes, keepdims=True),
    "LogSoftmax": lambda x, axes: x - np.log(np.exp(x).sum(axes, keepdims=True)),
    "Softmax": lambda x, axes: np.exp(x) / np.exp(x).sum(axes, keepdims=True),
}


@every_version(ACTIVATIONS)
def test_activation(op, version, types):
    attributes, function = ACTIVATIONS[op]
    for type_ in types:
        x = sample(type_, 16)
        check(op, version, [x], [function(value) for value in exact(x).tolist()], **attributes)


@pytest.mark.parametrize("op", [*ACTIVATIONS, "Erf"])
@pytest.mark.parametrize("type_", ["float", "double"])
def test_scalars_empty_tensors_and_strides(op, type_):
    attributes = ACTIVATIONS[op][0] if op in ACTIVATIONS else {}
    x = sample(type_, (3, 4))
    whole = call(op, x, **attributes)
    for part in np.s_[1, 2, ...], np.s_[:0], np.s_[::-1, ::2]:
        assert_same(call(op, x[part], **attributes), whole[part], rtol=1e-6)


@pytest.mark.parametrize("op", ["Elu", "Erf", "HardSigmoid", "LeakyRelu", "Relu", "Selu", "Sigmoid", "Softplus"])
def test_extreme_values(op):
    assert_agrees(op, floats([np.nan, np.inf, -np.inf, 1e30, -1e30, 100, -100, 0]), opset=21, rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("alpha", [0.0, -2.0, 3.0])
def test_leaky_relu_with_an_unusual_slope(alpha):
    assert_agrees("LeakyRelu", floats([-2, 0, 3, np.inf]), opset=16, alpha=alpha)


@pytest.mark.parametrize(("dtype", "places"), [(np.float32, 4), (np.float64, 2)])
def test_erf_is_accurate_in_the_last_places(dtype, places):
    x = np.concatenate([np.linspace(-7, 7, 70_001), np.geomspace(1e-30, 1e30, 2000), [np.inf, -np.inf]]).astype(dtype)
    np.testing.assert_array_max_ulp(call("Erf", x), np.array([math.erf(v) for v in x.tolist()], dtype), places)
    assert np.isnan(call("Erf", np.array(np.nan, dtype)))


@every_version(["PRelu"])
def test_prelu(op, version, types):
    for type_ in types:
        x, slope = sample(type_, (2, 3, 3)), sample(type_, 3, seed=1)
        placed = exact(slope)[:, None] if version < 7 else exact(slope)
        check(op, version, [x, slope], np.where(exact(x) < 0, exact(x) * placed, exact(x)))


@every_version(["GeGLU", "SwiGLU"])
def test_gated(op, version, types):
    function = gelu if op == "GeGLU" else lambda x: x * sigmoid(x)
    for type_ in types:
        gate, value = sample(type_, 8), sample(type_, 8, seed=1)
        check(op, version, [gate, value], [function(x) for x in exact(gate)] * exact(value))
        assert_invalid("one shape", op, gate, value[:1])


@every_version(ALONG_AXIS)
@pytest.mark.parametrize("axis", [0, 1, -1])
def test_softmax_and_relatives(op, version, types, axis):
    for type_ in types:
        x = sample(type_, (2, 3, 4))
        axes = axis if version >= 13 else tuple(range(axis % 3, 3))
        check(op, version, [x], ALONG_AXIS[op](exact(x), axes), axis=axis)
        assert call(op, x[:, :0], opset=version, axis=axis).shape == (2, 0, 4)


def test_softmax_of_masked_and_large_values():
    x = floats([[-np.inf, 1e30, 1e30], [-np.inf] * 3, [np.nan, 0, 1]])
    assert_same(call("Softmax", x), floats([[0, 0.5, 0.5], [np.nan] * 3, [np.nan] * 3]))
    assert_same(call("LogSoftmax", x[0]), floats([-np.inf, -math.log(2), -math.log(2)]), rtol=1e-6)


def test_invalid_input():
    assert_invalid("none or tanh", "Gelu", floats([1]), approximate="fast")
    assert_invalid("no defaults", "ScaledTanh", floats([1]))
    assert_invalid("no axis 2", "Softmax", floats([[1]]), opset=11, axis=2)
    assert_invalid("axis 2 is out of bounds", "Softmax", floats([[1]]), axis=2)
