import math

import numpy as np
import pytest
from arithmetic_checks import assert_invalid, call, check, every_version, exact, floats
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from oracle import assert_agrees, assert_same, sample

REDUCTIONS = {
    "ReduceL1": lambda row: sum(map(abs, row)),
    "ReduceL2": lambda row: math.hypot(*row),
    "ReduceLogSum": lambda row: math.log(sum(row)),
    "ReduceLogSumExp": lambda row: math.log(sum(map(math.exp, row))),
    "ReduceMax": max,
    "ReduceMean": lambda row: sum(row) / len(row),
    "ReduceMin": min,
    "ReduceProd": math.prod,
    "ReduceSum": sum,
    "ReduceSumSquare": lambda row: sum(value * value for value in row),
}


@every_version(REDUCTIONS)
def test_reduction(op, version, types):
    for type_ in types:
        x = sample(type_, (4, 3))
        if op == "ReduceLogSum":
            x = (abs(exact(x)) + 1).astype(x.dtype)
        expected = [REDUCTIONS[op](row) for row in exact(x).tolist()]
        peer = op != "ReduceLogSumExp" or x.dtype.kind != "i"  # onnxruntime rounds before it adds the maximum back
        if version < (13 if op == "ReduceSum" else 18):
            check(op, version, [x], expected, peer=peer, axes=[1], keepdims=0)
        else:
            check(op, version, [x, np.array([-1])], expected, peer=peer, keepdims=0)


@given(st.sampled_from(list(REDUCTIONS)), array_shapes(min_dims=0, max_dims=4, max_side=3), st.data())
def test_any_axes(op, shape, data):
    rank = len(shape)
    axes = data.draw(st.lists(st.integers(-rank, rank - 1), unique_by=lambda axis: axis % rank)) if rank else []
    flags = {name: data.draw(st.integers(0, 1)) for name in ("keepdims", "noop_with_empty_axes")}
    x = np.asarray(abs(sample("float", shape)))
    assert_agrees(op, x, np.array(axes, np.int64), opset=18, rtol=1e-5, atol=1e-6, **flags)


@pytest.mark.parametrize("op", [op for op in REDUCTIONS if op != "ReduceMean"])
@pytest.mark.parametrize("axis", [0, 1])
def test_empty_tensors(op, axis):
    assert_agrees(op, sample("float", (2, 0)), np.array([axis]), opset=18)


@given(st.lists(st.integers(-(2**63), 2**63 - 1), min_size=1, max_size=5))
def test_the_mean_of_integers_is_exact(numbers):
    magnitude = abs(sum(numbers)) // len(numbers)
    assert call("ReduceMean", np.array(numbers)).tolist() == [magnitude if sum(numbers) > 0 else -magnitude]


def test_sums_and_products_of_integers_are_exact():
    # onnxruntime goes through double, and loses the last digits.
    x = np.array([2**60 + 1, 2])
    assert [call(op, x).item() for op in ("ReduceSum", "ReduceL1", "ReduceProd")] == [2**60 + 3, 2**60 + 3, 2**61 + 2]


def test_nan_is_the_extreme_wherever_it_stands():
    # As in NumPy, which the specification refers to. onnxruntime skips a NaN unless it comes first.
    x = floats([1, np.nan, 3])
    assert np.isnan([call("ReduceMax", x), call("ReduceMin", x)]).all()
    assert call("ArgMax", x) == call("ArgMin", x) == 1


def test_long_sums_keep_their_digits():
    assert_same(call("ReduceMean", np.full(1_000_000, 0.1, np.float32)), floats([0.1]), rtol=1e-6)
    assert call("ReduceSum", np.ones(1000, sample("bfloat16", 1).dtype)) == 1000


def test_log_sum_exp_of_extreme_values():
    x = floats([[1000, 1000], [-np.inf, -np.inf], [np.inf, 0], [np.nan, 0]])
    expected = floats([1000 + math.log(2), -np.inf, np.inf, np.nan])
    assert_same(call("ReduceLogSumExp", x, np.array([1]), keepdims=0), expected, rtol=1e-6)
    assert_same(call("LogCumSumExp", x, axis=1)[:, 1], expected, rtol=1e-6)


@every_version(["ArgMax", "ArgMin"])
def test_index_of_extreme(op, version, types):
    for type_ in types:
        x = np.tile(sample(type_, (2, 3)), 2)
        first = np.array([row.index(max(row) if op == "ArgMax" else min(row)) for row in exact(x).tolist()])
        check(op, version, [x], first, np.int64, axis=1, keepdims=0)
        if version >= 12:
            check(op, version, [x[:, ::-1]], 5 - first[:, None], np.int64, axis=-1, select_last_index=1)


@every_version(["CumSum", "CumProd"])
@pytest.mark.parametrize("exclusive", [0, 1])
@pytest.mark.parametrize("reverse", [0, 1])
def test_running_results(op, version, types, exclusive, reverse):
    combine = np.sum if op == "CumSum" else np.prod
    for type_ in types:
        x = sample(type_, (4, 2))
        spans = [np.s_[end + exclusive :] if reverse else np.s_[: end + 1 - exclusive] for end in range(4)]
        expected = [combine(exact(x)[span], 0) for span in spans]
        check(op, version, [x, np.array(-2, np.int32)], expected, exclusive=exclusive, reverse=reverse)


@pytest.mark.parametrize("length", [0, 1, 3])
@pytest.mark.parametrize("flags", [{}, {"exclusive": 1, "reverse": 1}])
def test_running_sums_of_wide_slices(length, flags):
    assert_agrees("CumSum", sample("int32", (2, length, 300)), np.array(1), opset=14, **flags)


@every_version(["LogCumSumExp"])
def test_running_log_sum_exp(op, version, types):
    for type_ in types:
        x = sample(type_, (4, 2))
        check(op, version, [x], np.log(np.exp(exact(x)).cumsum(0)))


@every_version(["TopK"])
def test_top_k(op, version, types):
    for type_ in types:
        x = sample(type_, 12)
        order = np.array(sorted(range(12), key=lambda place: -float(x[place]))[:3])
        result = call(op, x, opset=1, k=3) if version == 1 else call(op, x, np.array([3]), opset=version)
        assert_same(result, [x[order], order])


@given(
    arrays(np.int32, array_shapes(max_dims=3, max_side=9), elements=st.integers(-2, 2), fill=st.nothing()), st.data()
)
def test_top_k_breaks_ties_by_index(x, data):
    axis = data.draw(st.integers(-x.ndim, x.ndim - 1))
    k = np.array([data.draw(st.integers(0, x.shape[axis]))])
    assert_agrees("TopK", x, k, opset=11, outputs=2, axis=axis, largest=data.draw(st.integers(0, 1)))


def test_top_k_ranks_nan_highest():
    x = floats([1, np.nan, np.inf, 0])
    assert call("TopK", x, np.array([2]))[1].tolist() == [1, 2]
    assert call("TopK", x, np.array([2]), largest=0)[1].tolist() == [3, 0]


def test_invalid_input():
    assert_invalid("axis 1 is out of bounds", "ReduceSum", floats([1]), np.array([1]))
    assert_invalid("k is 2", "TopK", floats([1]), np.array([2]))
