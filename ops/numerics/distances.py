"""Distances between each row of one matrix and each row of another."""

import numpy as np

from opmatrix.graph.values import Array


def squared_distances(left: Array, right: Array) -> Array:
    """Return them as float64, from one matrix product."""
    left, right = left.astype(np.float64, copy=False), right.astype(np.float64, copy=False)
    lengths = np.vecdot(left, left)[:, None] + np.vecdot(right, right)
    result: Array = left @ (-2 * right.T)
    result += lengths
    # Between close rows that sum cancels, and with infinities it is NaN, so those pairs are taken directly.
    lengths *= 1e-3
    doubtful = ~(result > lengths)
    for row in np.flatnonzero(doubtful.any(axis=1)):
        differences = right[doubtful[row]] - left[row]
        result[row, doubtful[row]] = np.vecdot(differences, differences)
    return result
