"""Preparing numeric features."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array

from ..attributes import as_array
from ..numerics.borders import blank, pad_with_value
from ..numerics.indexing import gather
from ..registration import ML, kernel
from .scores import as_samples


@kernel("ArrayFeatureExtractor", "1+", domain=ML)
def array_feature_extractor(features: Array, indices: Array) -> Array:
    """A vector is one sample, and gives a matrix of one row."""
    if indices.min(initial=0) < 0:
        raise ValueError("the indices must not be negative")
    return np.atleast_2d(gather(features, indices.reshape(-1), -1))


@kernel("Binarizer", "1+", domain=ML)
def binarizer(features: Array, *, threshold: float = 0.0) -> Array:
    bound = np.float32(threshold)
    if features.dtype.kind == "i" and np.isfinite(bound):
        return np.asarray(features > int(np.floor(bound)), features.dtype)
    return np.asarray(features > bound, features.dtype)


@kernel("FeatureVectorizer", "1+", domain=ML)
def feature_vectorizer(*inputs: Array, inputdimensions: Sequence[int] = ()) -> Array:
    """Join the inputs' columns, with each input cut or filled with zeros to its stated width."""
    parts = [as_samples(features) for features in inputs]
    if inputdimensions:
        if len(inputdimensions) != len(parts):
            raise ValueError(f"there are {len(inputdimensions)} sizes for {len(parts)} inputs")
        parts = [
            pad_with_value(part, [(0, 0), (0, width - part.shape[1])], blank(part))
            for part, width in zip(parts, inputdimensions, strict=True)
        ]
    return np.concatenate(parts, axis=1, dtype=np.float32)


@kernel("Imputer", "1+", domain=ML)
def imputer(
    features: Array,
    *,
    imputed_value_floats: Sequence[float] = (),
    imputed_value_int64s: Sequence[int] = (),
    replaced_value_float: float = 0.0,
    replaced_value_int64: int = 0,
) -> Array:
    if features.dtype.kind == "i":
        missing, imputed = features == replaced_value_int64, as_array(imputed_value_int64s, features.dtype)
    else:
        missing = np.isnan(features) if np.isnan(replaced_value_float) else features == np.float32(replaced_value_float)
        imputed = as_array(imputed_value_floats, np.float32)
    return np.where(missing, _per_feature(imputed, features, "imputed values of the input's kind"), features)


@kernel("Normalizer", "1+", domain=ML)
def normalizer(features: Array, *, norm: str = "MAX") -> Array:
    rows = as_samples(features)
    match norm:
        case "MAX":
            divisors = rows.max(axis=1, initial=-np.inf)
        case "L1":
            divisors = np.abs(rows).sum(axis=1)
        case "L2":
            divisors = np.sqrt(np.vecdot(rows, rows))
        case _:
            raise ValueError(f"the norm is MAX, L1 or L2, not '{norm}'")
    divisors[divisors == 0] = 1
    return np.asarray(rows / divisors[:, None], np.float32).reshape(features.shape)


@kernel("Scaler", "1+", domain=ML)
def scaler(features: Array, *, offset: Sequence[float] = (), scale: Sequence[float] = ()) -> Array:
    result = features - _per_feature(as_array(offset or (0.0,), np.float32), features, "offsets")
    result *= _per_feature(as_array(scale or (1.0,), np.float32), features, "scales")
    return np.asarray(result, np.float32)


def _per_feature(values: Array, features: Array, what: str) -> Array:
    if len(values) == 1:
        return values.reshape(())
    if values.shape != features.shape[-1:]:
        raise ValueError(f"there are {len(values)} {what}: give one, or one for each feature")
    return values
