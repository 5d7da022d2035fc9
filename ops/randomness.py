"""Operators that draw random numbers. A seed gives the same values at every call, but not other runtimes' values."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array, DType, dtype_of_code

from .numerics.activations import softmax
from .numerics.conversion import convert, widen
from .registration import kernel


@kernel("RandomNormal", "1+", random=True)
def random_normal(
    *, dtype: int = 1, mean: float = 0.0, scale: float = 1.0, seed: float | None = None, shape: Sequence[int]
) -> Array:
    return convert(_generator(seed).normal(mean, scale, tuple(shape)), dtype_of_code(dtype))


@kernel("RandomNormalLike", "1+", random=True)
def random_normal_like(
    like: Array, *, dtype: int | None = None, mean: float = 0.0, scale: float = 1.0, seed: float | None = None
) -> Array:
    return convert(_generator(seed).normal(mean, scale, like.shape), _output_dtype(like, dtype))


@kernel("RandomUniform", "1+", random=True)
def random_uniform(
    *, dtype: int = 1, high: float = 1.0, low: float = 0.0, seed: float | None = None, shape: Sequence[int]
) -> Array:
    return convert(_generator(seed).uniform(low, high, tuple(shape)), dtype_of_code(dtype))


@kernel("RandomUniformLike", "1+", random=True)
def random_uniform_like(
    like: Array, *, dtype: int | None = None, high: float = 1.0, low: float = 0.0, seed: float | None = None
) -> Array:
    return convert(_generator(seed).uniform(low, high, like.shape), _output_dtype(like, dtype))


@kernel("Bernoulli", "15+", random=True)
def bernoulli(probabilities: Array, *, dtype: int | None = None, seed: float | None = None) -> Array:
    drawn = _generator(seed).random_sample(probabilities.shape) < widen(probabilities)
    return convert(np.asarray(drawn), _output_dtype(probabilities, dtype))


@kernel("Multinomial", "7+", wide=True, random=True)
def multinomial(logits: Array, *, dtype: int = 6, sample_size: int = 1, seed: float | None = None) -> Array:
    if logits.ndim != 2 or not logits.shape[1]:
        raise ValueError("the input is [batch, classes], with at least one class")
    bounds = softmax(logits.astype(np.float64)).cumsum(1)
    if np.isnan(bounds[:, -1]).any():
        raise ValueError("the largest log-probability of each row must be finite")
    draws = _generator(seed).random_sample((len(logits), sample_size)) * bounds[:, -1:]
    # A binary search of every row at once, for the first bound above each draw.
    classes = np.zeros(draws.shape, np.intp)
    for bit in reversed(range(logits.shape[1].bit_length())):
        further = np.minimum(classes + (1 << bit), logits.shape[1])
        classes = np.where(np.take_along_axis(bounds, further - 1, 1) <= draws, further, classes)
    return classes.astype(dtype_of_code(dtype))


@kernel("Dropout", "1-6", wide=True, random=True)
def dropout_1(data: Array, *, is_test: int = 0, ratio: float = 0.5, output_count: int) -> tuple[Array, ...]:
    return dropout(data, np.array(ratio), np.array(not is_test), output_count=output_count)


@kernel("Dropout", "7-11", wide=True)
def dropout_7(data: Array, *, ratio: float = 0.5, output_count: int) -> tuple[Array, ...]:
    """These versions cannot ask for training, so the ratio has no effect."""
    return dropout(data, output_count=output_count)


@kernel("Dropout", "12+", wide=True, random=True)
def dropout(
    data: Array,
    ratio: Array | None = None,
    training_mode: Array | None = None,
    *,
    seed: int | None = None,
    output_count: int,
) -> tuple[Array, ...]:
    if training_mode is None or not training_mode.item():
        return (data,) if output_count == 1 else (data, np.ones(data.shape, bool))
    dropped = 0.5 if ratio is None else ratio.item()
    if not 0 <= dropped < 1:
        raise ValueError(f"the ratio is at least 0 and less than 1, not {dropped}")
    mask = _generator(seed).random_sample(data.shape) >= dropped
    return data * mask * (1 / (1 - dropped)), mask


def _generator(seed: float | None) -> "np.random.RandomState":
    """NumPy keeps this generator's values the same in every release, and ONNX's tests of Dropout expect them."""
    if seed is None:
        return np.random.RandomState()
    return np.random.RandomState(int(seed) % 2**32 if seed % 1 == 0 else int(np.float32(seed).view(np.uint32)))


def _output_dtype(like: Array, code: int | None) -> DType:
    return like.dtype if code is None else dtype_of_code(code)
