"""Turning text into features."""

from collections.abc import Iterator

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.fingerprint import fingerprint
from .builtin import builtin


@builtin("SKIP_GRAM")
def skip_gram(text: Array, *, ngram_size: int = 0, max_skip_size: int = 0, include_all_ngrams: int = 0) -> Array:
    """Return the first string's runs of words, in which up to `max_skip_size` are left out at each gap."""
    words = [word.decode() for word in text.flat[0].encode().split()]

    def grams(chosen: list[str], following: range) -> Iterator[str]:
        for place in following if len(chosen) < ngram_size else ():
            yield from grams([*chosen, words[place]], range(place + 1, min(place + max_skip_size + 2, len(words))))
        if chosen and (include_all_ngrams or len(chosen) == ngram_size):
            yield " ".join(chosen)

    return np.array(list(grams([], range(len(words)))) if len(words) >= ngram_size else [], object)


@builtin("LSH_PROJECTION", "codes")
def lsh_projection(seeds: Array, data: Array, weights: Array | None = None, *, type: str = "UNKNOWN") -> Array:
    """Each seed gives a bit: the sign of the weighted sum of the rows' fingerprints. SPARSE packs a row of bits."""
    if type not in ("SPARSE", "DENSE"):
        raise ValueError(f"the type is SPARSE or DENSE, not '{type}'")
    if seeds.ndim != 2 or seeds.shape[1] > 32 or data.dtype == object:
        raise ValueError("the seeds must be rows of at most 32, and the data numbers")
    rows = [data[place, ...].tobytes() for place in range(len(data))]
    prints = np.array([[fingerprint(seed.tobytes() + row) for row in rows] for seed in seeds.flat], np.uint64)
    scores = prints.view(np.int64) @ (np.ones(len(rows)) if weights is None else weights.astype(np.float64))
    if type == "DENSE":
        return np.asarray(scores > 0, np.int32)
    count, width = seeds.shape
    packed = (scores > 0).reshape(seeds.shape) @ (1 << np.arange(width)[::-1])
    return np.asarray(packed + (np.arange(count) << width)).astype(np.int32)
