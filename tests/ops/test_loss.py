import numpy as np
import pytest
from arithmetic_checks import assert_invalid, call, check, every_version, exact, floats

from oracle import assert_same, sample


@every_version(["NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss"])
@pytest.mark.parametrize("reduction", ["none", "sum", "mean"])
def test_weighted_loss_with_an_ignored_label(op, version, types, reduction):
    labels = np.array([2, -100, 0], np.int32)
    for type_ in types:
        scores, weights = sample(type_, (3, 4)), abs(sample(type_, 4))
        logs, weight = exact(scores), exact(weights)
        if op == "SoftmaxCrossEntropyLoss":
            logs = logs - np.log(np.exp(logs).sum(1, keepdims=True))
        each = [-logs[0, 2] * weight[2], 0, -logs[2, 0] * weight[0]]
        expected = {"none": each, "sum": sum(each), "mean": sum(each) / (weight[2] + weight[0])}[reduction]
        check(op, version, [scores, labels, weights], expected, ignore_index=-100, reduction=reduction)


def test_an_ignored_row_may_hold_anything():
    scores = floats([[-np.inf, np.nan], [-1, -2]])
    assert_same(call("NegativeLogLikelihoodLoss", scores, np.array([0, 1]), ignore_index=0), floats(2))


def test_invalid_input():
    scores = floats([[1, 2]])
    assert_invalid("from 0 to 1", "SoftmaxCrossEntropyLoss", scores, np.array([-1]))
    assert_invalid("need the shape", "SoftmaxCrossEntropyLoss", scores, np.array([0, 1]))
    assert_invalid("none, sum or mean", "SoftmaxCrossEntropyLoss", scores, np.array([0]), reduction="max")
