"""Finding values among keys."""

from itertools import repeat

import numpy as np

from opmatrix.graph.values import Array


class Lookup:
    """Gives each value's position among the keys: the last if there are several, -1 if none. NaN finds NaN."""

    def __init__(self, keys: Array) -> None:
        self._by_text = dict(zip(keys.tolist(), range(len(keys)), strict=True)) if keys.dtype == object else None
        if self._by_text is None:
            self._order = keys.argsort(kind="stable")
            self._sorted = keys[self._order]

    def __call__(self, values: Array) -> Array:
        flat = values.reshape(-1)
        if self._by_text is not None:
            positions = np.fromiter(map(self._by_text.get, flat.tolist(), repeat(-1)), np.intp, flat.size)
        elif self._sorted.size:
            nearest = self._sorted.searchsorted(flat, "right") - 1
            keys = self._sorted[nearest]
            positions = np.where((keys == flat) | ((keys != keys) & (flat != flat)), self._order[nearest], -1)
        else:
            positions = np.full(flat.size, -1)
        return positions.reshape(values.shape)
