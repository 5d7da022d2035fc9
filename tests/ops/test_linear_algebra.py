import numpy as np
import pytest
from arithmetic_checks import assert_invalid, call, check, every_version, exact, floats

from oracle import assert_agrees, assert_same, sample


def product(a, b):
    return (exact(a)[..., None] * exact(b)).sum(-2)


@every_version(["MatMul", "Einsum"])
def test_product(op, version, types):
    attributes = {"equation": "bij,jk"} if op == "Einsum" else {}
    for type_ in types:
        a, b = sample(type_, (2, 3, 4)), sample(type_, (4, 5), seed=1)
        check(op, version, [a, b], product(a, b), **attributes)


@pytest.mark.parametrize("type_", ["float", "int64"])
@pytest.mark.parametrize(
    "shapes",
    [(3, 3), (3, (2, 3, 4)), ((2, 2, 3), 3), ((2, 1, 2, 3), (4, 3, 2)), ((2, 3, 0), (0, 2)), ((0, 2, 3), (3, 2))],
)
def test_matmul_shapes(type_, shapes):
    assert_agrees("MatMul", *(sample(type_, shape) for shape in shapes), opset=13, atol=1e-5)


def test_products_of_large_integers_are_exact():
    a, b = np.array([[2**40 + 1, 1]]), np.array([[2**20 + 1], [1]])
    expected = (2**40 + 1) * (2**20 + 1) + 1
    assert call("MatMul", a, b).item() == expected
    assert call("Gemm", a, b, np.array(1), alpha=-2.0, beta=3.0).item() == -2 * expected + 3


@every_version(["Gemm"])
def test_gemm(op, version, types):
    attributes = {"broadcast": 1} if version < 7 else {}
    for type_ in types:
        a, b, c = sample(type_, (3, 4)), sample(type_, (4, 2), seed=1), sample(type_, 2, seed=2)
        check(op, version, [a, b, c], product(a, b) + exact(c), **attributes)
        expected = product(a, b) / 2 + 2 * exact(c)
        check(op, version, [a.T, b.T, c], expected, alpha=0.5, beta=2.0, transA=1, transB=1, **attributes)


def test_gemm_ignores_c_when_beta_is_zero():
    assert_agrees("Gemm", floats([[2]]), floats([[3]]), floats([np.nan]), opset=13, beta=0.0)


@pytest.mark.parametrize("size", [3, 50])
@pytest.mark.parametrize(
    "equation", ["ij,jk->ki", "aB, Bc", "...j,...j->...", "ii,ij->j", "ij,jk,kl->il", "ij,ij->", "ji"]
)
def test_einsum(equation, size):
    inputs = [sample("double", (size, size), seed) for seed in range(equation.count(",") + 1)]
    assert_agrees("Einsum", *inputs, opset=12, atol=1e-9, equation=equation)


def test_einsum_sums_an_ellipsis_that_the_output_leaves_out():
    x = sample("int32", (2, 3, 4))
    assert_same(call("Einsum", x, equation="...i->i"), x.sum((0, 1), np.int32))


@every_version(["Det"])
def test_determinant(op, version, types):
    for type_ in types:
        x = sample(type_, (3, 2, 2))
        check(op, version, [x], [a * d - b * c for (a, b), (c, d) in exact(x)])


@every_version(["GroupedMatMul"])
def test_grouped_matmul(op, version, types):
    groups = np.array([[2, 0], [2, 2]])
    for type_ in types:
        rows, weights, bias = sample(type_, (2, 4)), sample(type_, (3, 4, 5)), sample(type_, (3, 5))
        expected = product(rows[:, None], weights[groups]) + exact(bias)[groups]
        check(op, version, [rows, weights.mT, groups, bias], expected, transB=1)
        assert_invalid("no group -1", op, rows, weights, groups - 1)


def test_invalid_input():
    square = sample("float", (2, 2))
    assert_invalid("without broadcast", "Gemm", square, square, square[0], opset=6)
    assert_invalid("A is a matrix", "Gemm", square[0], square, opset=13)
    assert_invalid("broadcast", "Gemm", square[:1], square, square)
