import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from oracle import CPU, assert_agrees, assert_same, sample, versions_and_types


@pytest.mark.parametrize(("version", "type_"), versions_and_types("Concat", "T"))
def test_concat_in_every_version_and_type(version, type_):
    first, second = sample(type_, (2, 3)), sample(type_, (2, 1), seed=1)
    joined = opmatrix.call("Concat", first, second, opset=version, attributes={"axis": 1})
    assert_same([joined[:, :3], joined[:, 3:]], [first, second])
    if CPU.supports("Concat", version, {"T": type_}):
        assert_agrees("Concat", first, second, opset=version, axis=1)


@pytest.mark.parametrize(("version", "type_"), versions_and_types("Split", "T"))
def test_split_in_every_version_and_type(version, type_):
    data = sample(type_, (2, 5))
    inputs, attributes = ([data], {"split": [1, 4]}) if version < 13 else ([data, np.array([1, 4])], {})
    parts = opmatrix.call("Split", *inputs, opset=version, attributes={"axis": 1, **attributes}, outputs=2)
    assert_same(parts, [data[:, :1], data[:, 1:]])
    if CPU.supports("Split", version, {"T": type_}):
        assert_agrees("Split", *inputs, opset=version, outputs=2, axis=1, **attributes)


def test_version_1_has_its_own_defaults_and_inputs():
    data = sample("float", (2, 3))
    assert opmatrix.call("Concat", data, data, opset=1).shape == (2, 6)
    parts = opmatrix.call("Split", data, np.float32([2, 1]), opset=1, attributes={"axis": 1}, outputs=2)
    assert [part.shape for part in parts] == [(2, 2), (2, 1)]


@pytest.mark.parametrize(("length", "count"), [(6, 3), (7, 4), (5, 2), (4, 3), (1, 1)])
def test_num_outputs_leaves_the_last_part_smaller(length, count):
    data = sample("float", (length,))
    parts = opmatrix.call("Split", data, opset=18, attributes={"num_outputs": count}, outputs=count)
    assert {len(part) for part in parts[:-1]} <= {-(-length // count)}
    assert_same(np.concatenate(parts), data)


@given(st.lists(st.integers(0, 4), min_size=1, max_size=5), st.integers(-2, 1))
def test_split_undoes_concat(sizes, axis):
    parts = [sample("int32", (size, 2) if axis % 2 == 0 else (2, size), seed) for seed, size in enumerate(sizes)]
    whole = opmatrix.call("Concat", *parts, attributes={"axis": axis})
    assert_same(opmatrix.call("Split", whole, np.array(sizes), attributes={"axis": axis}, outputs=len(sizes)), parts)


@pytest.mark.parametrize(
    ("inputs", "opset", "attributes", "cause"),
    [
        ([], 13, {}, "do not split into 2 equal parts"),
        ([[1, 3]], 13, {}, "do not divide up the 5 entries"),
        ([[6, -1]], 13, {}, "do not divide up the 5 entries"),
        ([[1, 1, 3]], 13, {}, "3 sizes for 2 outputs"),
        ([], 18, {}, "either the input 'split' or"),
        ([[1, 4]], 18, {"axis": 1}, "axis 1 is out of bounds"),
    ],
)
def test_a_split_that_does_not_fit_is_an_error(inputs, opset, attributes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        opmatrix.call("Split", sample("float", (5,)), *inputs, opset=opset, attributes=attributes, outputs=2)
