"""What the classifiers and regressors share."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from opmatrix.graph.values import Array

from ..attributes import only_one
from ..numerics.activations import sigmoid, softmax

TRANSFORMS = ("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")  # in the order of TreeEnsemble's codes


def as_samples(features: Array) -> Array:
    """Return a row of floats for each sample. A vector is one sample."""
    if features.ndim not in (1, 2):
        raise ValueError(f"the input must have 1 or 2 axes, not {features.ndim}")
    return np.atleast_2d(features).astype(np.result_type(features, np.float32), copy=False)


def class_labels(integers: Sequence[int], strings: Sequence[str]) -> Array:
    return only_one(classlabels_ints=(integers, np.int64), classlabels_strings=(strings, object))


def transformed(scores: Array, transform: str) -> Array:
    match transform:
        case "NONE":
            return scores
        case "LOGISTIC":
            return sigmoid(scores)
        case "SOFTMAX":
            return softmax(scores)
        case "SOFTMAX_ZERO":  # a score of zero stays zero, and takes no share
            is_zero = np.abs(scores) <= 1e-7
            return np.where(is_zero, 0, softmax(np.where(is_zero, -np.inf, scores)))
        case "PROBIT":
            result = np.select([scores == 0, scores == 1], [-np.inf, np.inf], np.nan)
            inside = (scores > 0) & (scores < 1)
            result[inside] = list(map(NormalDist().inv_cdf, scores[inside].tolist()))
            return result
    raise ValueError(f"post_transform is one of {', '.join(TRANSFORMS)}, not '{transform}'")


def both_classes(score: Array, *, is_probability: bool) -> Array:
    """A model of two classes may score the second alone. Put the first one's score beside that column."""
    return np.hstack([1 - score if is_probability else -score, score])


def output_scores(scores: Array, transform: str) -> Array:
    return transformed(scores, transform).astype(np.float32, copy=False)
