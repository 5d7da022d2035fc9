import math
import operator

import numpy as np
import pytest
from arithmetic_checks import assert_invalid, call, check, every_version, exact, floats
from hypothesis import given
from hypothesis import strategies as st

from opmatrix.graph.values import dtype_of
from oracle import NUMPY, assert_agrees, assert_same, sample

SAME_NAME = ["Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Ceil", "Cos", "Cosh", "Erf", "Exp", "Expm1", "Floor"]
SAME_NAME += ["Log", "Log1p", "Sin", "Sinh", "Sqrt", "Tan", "Tanh"]
UNARY = {op: getattr(math, op.lower()) for op in SAME_NAME} | {
    "Abs": abs,
    "BitwiseNot": operator.invert,
    "Neg": operator.neg,
    "Not": operator.not_,
    "Reciprocal": lambda x: 1 / x,
    "Round": round,
    "Sign": lambda x: (x > 0) - (x < 0),
}
DOMAINS = dict.fromkeys(["Acos", "Asin", "Atanh"], (-0.9, 0.9)) | dict.fromkeys(
    ["Acosh", "Log", "Log1p", "Sqrt"], (1, 9)
)
BINARY = {
    "Add": operator.add,
    "And": operator.and_,
    "BitwiseAnd": operator.and_,
    "BitwiseOr": operator.or_,
    "BitwiseXor": operator.xor,
    "Div": operator.truediv,
    "Mod": operator.mod,
    "Mul": operator.mul,
    "Or": operator.or_,
    "Sub": operator.sub,
    "Xor": operator.xor,
}
COMPARISONS = {
    "Equal": operator.eq,
    "Greater": operator.gt,
    "GreaterOrEqual": operator.ge,
    "Less": operator.lt,
    "LessOrEqual": operator.le,
}
VARIADIC = {"Max": np.max, "Mean": np.mean, "Min": np.min, "Sum": np.sum}


@every_version(UNARY)
def test_unary(op, version, types):
    for type_ in types:
        x = sample(type_, 7)
        if op in DOMAINS:
            x = exact(x).clip(*DOMAINS[op]).astype(x.dtype)
        check(op, version, [x], [UNARY[op](value) for value in exact(x).tolist()])


@every_version(BINARY | COMPARISONS)
def test_binary(op, version, types):
    for type_ in types:
        a, b = sample(type_, (4, 3)), sample(type_, 3, seed=1).copy()
        if op in ("Div", "Mod"):
            b[b == 0] = 3
        if op in COMPARISONS:
            b[0] = a[0, 0]
        function, attributes = (BINARY | COMPARISONS)[op], {"broadcast": 1} if version < 7 else {}
        if op == "Mod" and version < 28:
            function, attributes = np.fmod, {"fmod": 1}
        check(op, version, [a, b], function(exact(a), exact(b)), bool if op in COMPARISONS else None, **attributes)


@every_version(VARIADIC)
def test_variadic(op, version, types):
    for type_ in types:
        inputs = [sample(type_, (2, 3) if version < 8 or seed else 3, seed) for seed in range(3)]
        check(op, version, inputs, VARIADIC[op](np.broadcast_arrays(*map(exact, inputs)), 0))


@every_version(["Pow"])
def test_pow(op, version, types):
    for type_ in types:
        base = sample(type_, 4)
        for exponent in ([0, 1, 2, 3], [2] * 4) if version < 7 else ([0, 1, 2, 3], 2, [3], [[2]]):
            check(
                op,
                version,
                [base, np.array(exponent, base.dtype if version < 12 else np.float32)],
                exact(base) ** np.array(exponent),
            )


@pytest.mark.parametrize("type_", sorted(NUMPY.supported_types("Pow", 15)["T1"]))
def test_pow_with_an_exponent_of_another_type(type_):
    exponent = np.array([3, 2, 1, 0])
    for base in floats([-2, 3, 0.5, 1]), np.array([-2, 3, 0, 1]):
        assert_same(call("Pow", base, exponent.astype(dtype_of(type_))), (base**exponent).astype(base.dtype))


def test_powers_of_integers_are_exact():
    # onnxruntime goes through double, and loses the last digits.
    assert call("Pow", np.array([3, -3]), np.array(39, np.uint64)).tolist() == [3**39, -(3**39)]
    assert call("Pow", np.array([3, -3]), np.array(39)).tolist() == [3**39, -(3**39)]
    assert call("Pow", np.array([3, 9]), floats([39, 0.5])).tolist() == [3**39, 3]
    assert call("Pow", np.array([2, 1, -1, -1]), np.array([-1, -5, -3, -2])).tolist() == [0, 1, -1, 1]


@pytest.mark.parametrize("dtype", [np.int8, np.int32, np.int64, np.uint32, np.uint64])
@given(data=st.data())
def test_integer_division_rounds_towards_zero(dtype, data):
    numbers = st.integers(np.iinfo(dtype).min + 1, np.iinfo(dtype).max)
    pairs = data.draw(st.lists(st.tuples(numbers, numbers.filter(bool)), min_size=1, max_size=3))
    expected = [abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1) for a, b in pairs]
    assert call("Div", *np.array(pairs, dtype).T).tolist() == expected


@every_version(["BitShift"])
def test_bit_shift(op, version, types):
    for type_ in types:
        x = sample(type_, 5)
        amount = np.array([0, 1, 2, 3, 1], x.dtype)
        check(op, version, [x, amount], exact(x) * 2**amount, direction="LEFT")
        check(op, version, [x, amount], exact(x) // 2**amount, direction="RIGHT")


@every_version(["Clip"])
def test_clip(op, version, types):
    for type_ in types:
        x = sample(type_, 20)
        expected = [min(max(value, 0), 1) for value in exact(x).tolist()]
        if version < 11:
            check(op, version, [x], expected, min=0.0, max=1.0)
            check(op, version, [x], np.minimum(exact(x), 1), max=1.0)
        else:
            check(op, version, [x, np.array(0, x.dtype), np.array(1, x.dtype)], expected)
            check(op, version, [x, None, np.array(1, x.dtype)], np.minimum(exact(x), 1))


@pytest.mark.parametrize("type_", ["float16", "float", "double"])
def test_a_missing_bound_clips_infinity(type_):
    assert_agrees("Clip", np.array([np.inf, -np.inf, np.nan], dtype_of(type_)), opset=13)


@every_version(["IsInf", "IsNaN"], "T1")
def test_special_values(op, version, types):
    for type_ in types:
        x = floats([1, np.nan, np.inf, -np.inf]).astype(dtype_of(type_))
        check(op, version, [x], (np.isinf if op == "IsInf" else np.isnan)(exact(x)), bool)
        if op == "IsInf":
            check(op, version, [x], np.isposinf(exact(x)), bool, detect_negative=0)
            check(op, version, [x], [False] * 4, bool, detect_negative=0, detect_positive=0)


@every_version(["Where"])
def test_where(op, version, types):
    for type_ in types:
        x, y = sample(type_, 3), sample(type_, 3, seed=1)
        assert_same(call(op, np.array([[True], [False]]), x, y, opset=version), np.stack([x, y]))


def test_old_broadcasting_places_the_second_input_at_an_axis():
    a, b = sample("float", (2, 3, 3)), sample("float", 3)
    assert_same(call("Add", a, b, opset=6, broadcast=1, axis=1), a + b[:, None])
    assert_same(call("Add", a, b, opset=6, broadcast=1), a + b)
    assert_same(call("Add", a, floats([[2]]), opset=6, broadcast=1, axis=2), a + 2)
    assert_invalid("one shape", "Add", a, b, opset=6)
    assert_invalid("does not fit", "Add", a, a, opset=6, broadcast=1, axis=1)
    assert_invalid("one shape", "Sum", a, b, opset=6)


def test_narrow_floats_are_rounded_once():
    ones = [np.ones((), dtype_of("bfloat16"))] * 300
    assert call("Sum", *ones) == 300


def test_operators_that_onnxruntime_adds():
    x = sample("float", (1, 2, 2, 2))
    check("Affine", 1, [x], x * 2 + 3, alpha=2.0, beta=3.0)
    check("Scale", 1, [x], x * 2, scale=2.0)
    check("ImageScaler", 1, [x], x * 2 + floats([[[1]], [[5]]]), scale=2.0, bias=[1.0, 5.0])
    assert_same(call("ImageScaler", x, opset=10), x)


@pytest.mark.parametrize("op", ["Max", "Min", "Add", "Div", "Pow", "Equal", "Less"])
def test_infinities_and_nan(op):
    x = floats([np.nan, np.inf, -np.inf, 0, -1, 2])
    assert_agrees(op, x[:, None], x, opset=21, rtol=1e-6)


def test_invalid_input():
    assert_invalid("divided by zero", "Div", np.array([1]), np.array([0]))
    assert_invalid("divided by zero", "Mod", np.array([1]), np.array([0]))
    assert_invalid("need fmod=1", "Mod", floats([1]), floats([1]), opset=13)
    assert_invalid("0 or 1", "Mod", np.array([1]), np.array([1]), fmod=2)
    assert_invalid("LEFT or RIGHT", "BitShift", np.array([1]), np.array([1]), direction="UP")
    assert_invalid("each channel", "ImageScaler", sample("float", (1, 2, 1, 1)), bias=[1.0])
