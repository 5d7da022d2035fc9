"""Linear models and support vector machines."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from opmatrix.graph.values import Array

from ..attributes import as_array
from ..numerics.activations import sigmoid
from ..numerics.distances import squared_distances
from ..registration import ML, kernel
from .scores import as_samples, both_classes, class_labels, output_scores


@kernel("LinearRegressor", "1+", domain=ML)
def linear_regressor(
    features: Array,
    *,
    coefficients: Sequence[float] = (),
    intercepts: Sequence[float] = (),
    post_transform: str = "NONE",
    targets: int = 1,
) -> Array:
    scores = _affine(as_samples(features), coefficients, intercepts)
    if scores.shape[1] != targets:
        raise ValueError(f"the coefficients are for {scores.shape[1]} targets, not {targets}")
    return output_scores(scores, post_transform)


@kernel("LinearClassifier", "1+", domain=ML)
def linear_classifier(
    features: Array,
    *,
    coefficients: Sequence[float],
    classlabels_ints: Sequence[int] = (),
    classlabels_strings: Sequence[str] = (),
    intercepts: Sequence[float] = (),
    multi_class: int = 0,
    post_transform: str = "NONE",
) -> tuple[Array, Array]:
    """`multi_class` tells only how the model was trained. With one row of coefficients, the score's sign decides."""
    labels = class_labels(classlabels_ints, classlabels_strings)
    scores = _affine(as_samples(features), coefficients, intercepts)
    if scores.shape[1] > 1 or len(labels) != 2:
        return _best(labels, scores), output_scores(scores, post_transform)
    is_positive = (scores[:, 0] > 0).astype(np.intp)
    scores = both_classes(scores, is_probability=post_transform in ("NONE", "PROBIT"))
    return labels[is_positive], output_scores(scores, post_transform)


@kernel("SVMRegressor", "1+", domain=ML)
def svm_regressor(
    features: Array,
    *,
    coefficients: Sequence[float] = (),
    kernel_params: Sequence[float] = (),
    kernel_type: str = "LINEAR",
    n_supports: int = 0,
    one_class: int = 0,
    post_transform: str = "NONE",
    rho: Sequence[float] = (),
    support_vectors: Sequence[float] = (),
) -> Array:
    """Without support vectors, the coefficients weigh the features themselves."""
    samples = as_samples(features)
    if n_supports:
        samples = _similarities(samples, support_vectors, n_supports, kernel_type, kernel_params)
    if len(coefficients) != samples.shape[1]:
        raise ValueError(f"there must be {samples.shape[1]} coefficients, not {len(coefficients)}")
    scores = _affine(samples, coefficients, rho[:1])
    return output_scores(np.where(scores > 0, 1.0, -1.0) if one_class else scores, post_transform)


@kernel("SVMClassifier", "1+", domain=ML)
def svm_classifier(
    features: Array,
    *,
    classlabels_ints: Sequence[int] = (),
    classlabels_strings: Sequence[str] = (),
    coefficients: Sequence[float] = (),
    kernel_params: Sequence[float] = (),
    kernel_type: str = "LINEAR",
    post_transform: str = "NONE",
    prob_a: Sequence[float] = (),
    prob_b: Sequence[float] = (),
    rho: Sequence[float] = (),
    support_vectors: Sequence[float] = (),
    vectors_per_class: Sequence[int] = (),
) -> tuple[Array, Array]:
    """Each pair of classes has a score that votes for one of them. The attributes are laid out as in LIBSVM."""
    labels, samples = class_labels(classlabels_ints, classlabels_strings), as_samples(features)
    classes, vectors = len(labels), sum(vectors_per_class)
    if not vectors:
        scores = _affine(samples, coefficients, rho[:1])
        return _best(labels, scores), output_scores(scores, post_transform)
    first, second = np.triu_indices(classes, 1)
    if len(vectors_per_class) != classes or len(rho) != len(first) or {len(prob_a), len(prob_b)} - {0, len(rho)}:
        raise ValueError("vectors_per_class needs an entry for each class, and rho, prob_a and prob_b for each pair")
    similarities = _similarities(samples, support_vectors, vectors, kernel_type, kernel_params)
    weights = as_array(coefficients, np.float32).reshape(classes - 1, vectors)
    # shares[n, i, j] is what the vectors of class i give against the j-th of the other classes.
    spans = pairwise(accumulate(vectors_per_class, initial=0))
    shares = np.stack([similarities[:, start:end] @ weights[:, start:end].T for start, end in spans], axis=1)
    scores = shares[:, first, second - 1] + shares[:, second, first] + as_array(rho, np.float32)
    winners = np.where(scores > 0, first, second) + classes * np.arange(len(samples))[:, None]
    votes = np.bincount(winners.ravel(), minlength=len(samples) * classes).reshape(-1, classes)
    if prob_a:
        chances = sigmoid(-scores * as_array(prob_a, np.float32) - as_array(prob_b, np.float32))
        scores = _coupled(np.clip(chances, 1e-7, 1 - 1e-7), classes)
    elif classes == 2:
        scores = both_classes(scores, is_probability=post_transform == "PROBIT")
    return _best(labels, votes), output_scores(scores, post_transform)


def _affine(samples: Array, coefficients: Sequence[float], intercepts: Sequence[float]) -> Array:
    width = samples.shape[1]
    if not width or not coefficients or len(coefficients) % width:
        raise ValueError(f"{len(coefficients)} coefficients do not fit {width} features")
    scores: Array = samples @ as_array(coefficients, np.float32).reshape(-1, width).T
    if intercepts:
        scores += as_array(intercepts, np.float32)
    return scores


def _best(labels: Array, scores: Array) -> Array:
    if scores.shape[1] != len(labels):
        raise ValueError(f"there are {scores.shape[1]} scores for {len(labels)} classes")
    return np.asarray(labels[scores.argmax(axis=1)])


def _similarities(samples: Array, flat: Sequence[float], count: int, kind: str, parameters: Sequence[float]) -> Array:
    """Return the kernel function of each sample with each support vector."""
    if len(flat) != count * samples.shape[1]:
        raise ValueError(f"support_vectors must hold {count} vectors of {samples.shape[1]} features")
    vectors = as_array(flat, np.float32).reshape(count, -1)
    gamma, offset, degree = parameters or (0.0, 0.0, 0.0)
    match kind:
        case "LINEAR":
            result = samples @ vectors.T
        case "POLY":
            result = (gamma * (samples @ vectors.T) + offset) ** degree
        case "SIGMOID":
            result = np.tanh(gamma * (samples @ vectors.T) + offset)
        case "RBF":
            result = np.exp(-gamma * squared_distances(samples, vectors), dtype=samples.dtype)
        case _:
            raise ValueError(f"kernel_type is LINEAR, POLY, RBF or SIGMOID, not '{kind}'")
    return np.asarray(result)


def _coupled(chances: Array, classes: int) -> Array:
    """Return the classes' probabilities from each pair's, by the second method of Wu, Lin and Weng (2004).

    LIBSVM stops the iteration early, which shows in the third digit, so this stops where it does.
    """
    first, second = np.triu_indices(classes, 1)
    beats = np.zeros((len(chances), classes, classes))
    beats[:, first, second], beats[:, second, first] = chances, 1 - chances
    form = -beats * beats.mT
    form[:, range(classes), range(classes)] = (beats**2).sum(axis=1)
    result = np.full((len(chances), classes), 1 / classes)
    for _ in range(100):
        slopes = np.vecdot(form, result[:, None])
        unsettled = np.abs(slopes - np.vecdot(slopes, result)[:, None]).max(axis=1) >= 0.005 / classes
        if not unsettled.any():
            break
        part, estimate = form[unsettled], result[unsettled]
        for index in range(classes):
            slopes = np.vecdot(part, estimate[:, None])
            estimate[:, index] += (np.vecdot(slopes, estimate) - slopes[:, index]) / part[:, index, index]
            estimate /= estimate.sum(axis=1, keepdims=True)
        result[unsettled] = estimate
    return result
