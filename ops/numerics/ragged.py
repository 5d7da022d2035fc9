"""Batches whose sequences lie end to end along one axis."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from opmatrix.graph.values import Array

from .vectors import listed


def spans_of(offsets: Array, tokens: int) -> list[slice]:
    if offsets.ndim != 1 or len(offsets) < 2 or offsets[0] or offsets[-1] != tokens or (np.diff(offsets) < 0).any():
        raise ValueError(f"the sequences' offsets must rise from 0 to {tokens}")
    return [slice(*pair) for pair in pairwise(listed(offsets))]


def captured_counts(counts: Array | None, capacity: int, spans: Sequence[slice]) -> list[int]:
    """Return how many of each sequence's first tokens are recorded, for a decoder that may take some back."""
    if (counts is not None) != (capacity > 0) or (counts is not None and counts.shape != (len(spans),)):
        raise ValueError("a positive state_update_capacity goes with a capture_count for each sequence")
    wanted = [0] * len(spans) if counts is None else listed(counts)
    return [max(min(count, capacity, span.stop - span.start), 0) for count, span in zip(wanted, spans, strict=True)]
