"""Choosing among boxes that overlap."""

import numpy as np

from opmatrix.graph.values import Array


def suppress_overlaps(corners: Array, ranked: Array, most: int, overlap_limit: float) -> list[int]:
    """Keep boxes in the order ranked, dropping each whose intersection over union with a kept one is above the limit.

    `corners` is [4, boxes]: the low end of each of two axes, then the high ends.
    """
    boxes = corners.take(ranked, 1)
    low, high = boxes[:2], boxes[2:]
    areas = (high - low).prod(0)
    dropped = np.zeros(len(ranked), bool)
    kept: list[int] = []
    while len(kept) < most and not dropped.all():
        best = int(dropped.argmin())
        kept.append(int(ranked[best]))
        sides = np.minimum(high[:, best:], high[:, best, None]) - np.maximum(low[:, best:], low[:, best, None])
        np.maximum(sides, 0, out=sides)
        shared = sides[0] * sides[1]
        with np.errstate(invalid="ignore"):  # two boxes of no area do not overlap
            dropped[best:] |= shared / (areas[best:] + areas[best] - shared) > overlap_limit
        dropped[best] = True
    return kept
