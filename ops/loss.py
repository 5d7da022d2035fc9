"""Losses for classification."""

import numpy as np

from opmatrix.graph.values import Array

from .numerics.activations import log_softmax
from .registration import kernel


@kernel("NegativeLogLikelihoodLoss", "12+", wide=True)
def negative_log_likelihood(
    log_probabilities: Array,
    labels: Array,
    weights: Array | None = None,
    *,
    ignore_index: int | None = None,
    reduction: str = "mean",
) -> Array:
    """The mean is weighted, and an ignored label has no weight."""
    if reduction not in ("none", "sum", "mean"):
        raise ValueError(f"the reduction is none, sum or mean, not '{reduction}'")
    batch, class_count, *others = log_probabilities.shape
    if labels.shape != (batch, *others) or (weights is not None and weights.shape != (class_count,)):
        raise ValueError(f"the labels need the shape {[batch, *others]}, and any weights [{class_count}]")
    counted = np.ones(labels.shape, bool) if ignore_index is None else labels != ignore_index
    classes = np.where(counted, labels, 0)
    if ((classes < 0) | (classes >= class_count)).any():
        raise ValueError(f"a label is neither ignored nor from 0 to {class_count - 1}")
    weight = counted.astype(log_probabilities.dtype) if weights is None else np.where(counted, weights[classes], 0)
    losses = np.where(counted, -np.take_along_axis(log_probabilities, classes[:, None], 1)[:, 0] * weight, 0)
    if reduction == "none":
        return losses
    return np.asarray(losses.sum() if reduction == "sum" else losses.sum() / weight.sum())


@kernel("SoftmaxCrossEntropyLoss", "12+", wide=True)
def softmax_cross_entropy(
    scores: Array,
    labels: Array,
    weights: Array | None = None,
    *,
    ignore_index: int | None = None,
    reduction: str = "mean",
) -> tuple[Array, Array]:
    log_probabilities = log_softmax(scores, 1)
    loss = negative_log_likelihood(log_probabilities, labels, weights, ignore_index=ignore_index, reduction=reduction)
    return loss, log_probabilities
