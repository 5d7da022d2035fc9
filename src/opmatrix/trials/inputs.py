"""From what a form says of an input to a value of the type at hand."""

import math

import ml_dtypes
import numpy as np

from ..graph.values import Array, DType, Value, dtype_of
from .case import NotTriedError
from .forms import EMPTY, Draw, literal

_WORDS = np.array(["a", "b", "ab", "Opset", "two words", "größe"], object)
_SEQUENCE_LENGTH = 3


def make_value(described: object, type_: str, generator: np.random.Generator) -> Value:
    if described is EMPTY:
        return None
    if isinstance(described, np.ndarray | dict):
        return described
    wrapper, inner = type_[:-1].split("(", 1)
    if wrapper == "optional":
        return make_value(described, inner, generator)
    if wrapper == "seq":
        return [make_value(described, inner, generator) for _ in range(_SEQUENCE_LENGTH)]
    if wrapper != "tensor":
        raise NotTriedError(f"No recipe makes a {wrapper.replace('_', ' ')} for it.")
    if isinstance(described, tuple):
        described = Draw(described)
    dtype = dtype_of(type_)
    return np.asarray(_drawn(described, dtype, generator) if isinstance(described, Draw) else literal(described, dtype))


def _drawn(draw: Draw, dtype: DType, generator: np.random.Generator) -> Array:
    if dtype.kind == "O":
        return np.asarray(generator.choice(_WORDS, draw.shape), object)
    if dtype.kind == "b":
        return np.asarray(generator.random(draw.shape) < 0.5)
    if "int" in dtype.name:
        limits = ml_dtypes.iinfo(dtype)
        low, high = max(math.ceil(draw.low), int(limits.min)), min(math.floor(draw.high), int(limits.max))
        return np.asarray(generator.integers(low, high, draw.shape, endpoint=True)).astype(dtype)
    if "e8m0" in dtype.name:
        return np.asarray(2.0 ** generator.integers(-2, 3, draw.shape)).astype(dtype)
    real, imaginary = generator.uniform(draw.low, draw.high, (2, *draw.shape))
    return np.asarray(real + 1j * imaginary if dtype.kind == "c" else real).astype(dtype)
