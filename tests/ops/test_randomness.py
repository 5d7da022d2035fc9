import numpy as np
import pytest
from arithmetic_checks import assert_invalid, call, every_version, exact, floats

from opmatrix.graph.values import dtype_of, element_of
from oracle import assert_same, sample

COUNT = 10_000


def code(type_):
    return element_of(dtype_of(type_)).code


def assert_distribution(op, drawn, dtype):
    assert (drawn.dtype, drawn.shape) == (dtype, (COUNT,))
    expected = (3, 2) if "Normal" in op else (3, 4 / 12**0.5)
    np.testing.assert_allclose((exact(drawn).mean(), exact(drawn).std()), expected, atol=0.06)


def distribution(op):
    return {"seed": 1.0} | ({"mean": 3.0, "scale": 2.0} if "Normal" in op else {"low": 1.0, "high": 5.0})


@every_version(["RandomNormal", "RandomUniform"])
def test_distributions(op, version, types):
    for type_ in types:
        drawn = call(op, opset=version, shape=[COUNT], dtype=code(type_), **distribution(op))
        assert_distribution(op, drawn, dtype_of(type_))
        assert call(op, opset=version, shape=[], dtype=code(type_)).shape == ()


@every_version(["RandomNormalLike", "RandomUniformLike"], "T2")
def test_distributions_like_a_tensor(op, version, types):
    for type_ in types:
        for like, attributes in (sample(type_, COUNT), {}), (sample("bool", COUNT), {"dtype": code(type_)}):
            assert_distribution(op, call(op, like, opset=version, **attributes, **distribution(op)), dtype_of(type_))


def test_only_the_same_seed_repeats_the_values():
    seeds = [{"seed": 1.0}, {"seed": 1.0}, {"seed": 1.5}, {"seed": -1.0}, {}, {}]
    drawn = [call("RandomUniform", shape=[4], **seed).tobytes() for seed in seeds]
    assert drawn[0] == drawn[1]
    assert len(set(drawn)) == 5


@every_version(["Bernoulli"], "T2")
def test_bernoulli(op, version, types):
    for type_ in types:
        drawn = call(op, np.tile(floats([0, 0.2, 1]), (COUNT, 1)), opset=version, seed=1.0, dtype=code(type_))
        assert drawn.dtype == dtype_of(type_)
        np.testing.assert_allclose(exact(drawn).mean(0), [0, 0.2, 1], rtol=0.1)


@every_version(["Multinomial"], "T1")
def test_multinomial(op, version, types):
    weights = np.array([[0, 1, 3, 0, 4], [8, 0, 0, 0, 0]])
    with np.errstate(divide="ignore"):
        logits = np.log(weights)
    for type_ in types:
        drawn = call(op, logits.astype(dtype_of(type_)), opset=version, seed=1.0, sample_size=COUNT)
        assert drawn.dtype == np.int32
        np.testing.assert_allclose([np.bincount(row, minlength=5) / COUNT for row in drawn], weights / 8, rtol=0.1)


@every_version(["Dropout"])
def test_dropout_passes_its_input_outside_training(op, version, types):
    for type_ in types:
        x = sample(type_, 5)
        ours = call(op, x, opset=version, outputs=2, **{"is_test": 1} if version < 7 else {})
        # Nothing is dropped, so the mask is all true. Before version 12 onnxruntime's is all false.
        assert_same(ours, [x, np.ones(5, x.dtype if version < 10 else bool)])


@pytest.mark.parametrize("version", [1, 6, 12, 13, 22])
def test_dropout_in_training(version):
    x = sample("float16", COUNT)
    inputs, attributes = ([], {"ratio": 0.75}) if version < 7 else ([floats(0.75), np.array(True)], {})
    result, mask = call("Dropout", x, *inputs, opset=version, outputs=2, **attributes)
    assert_same(result, 4 * x * mask)
    assert 0.2 < mask.mean() < 0.3


def test_invalid_input():
    assert_invalid("less than 1", "Dropout", floats([1]), floats(1), np.array(True))
    assert_invalid("must be finite", "Multinomial", floats([[-np.inf]]))
    assert_invalid("batch, classes", "Multinomial", floats([1]))
