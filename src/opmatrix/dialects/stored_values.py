"""A tensor's bytes, which every dialect stores alike."""

import numpy as np

from ..graph.external import data_offset, data_path
from ..graph.model import External
from ..graph.values import Array


def external_bytes(data: External, model_path: str, folder: str | None) -> Array:
    path = data_path(data.file, model_path, folder)
    offset = data_offset(data, path)
    return np.memmap(path, np.uint8, "r", offset, (data.size,)).view(np.ndarray) if data.size else np.empty(0, np.uint8)


def unpacked(data: Array, bits: int, count: int) -> Array:
    """Return a byte for each value of fewer than 8 bits. They are packed from the lowest bit up."""
    if 8 % bits == 0:
        rows: Array = (data[:, None] >> np.arange(0, 8, bits, dtype=np.uint8)) & (2**bits - 1)
        return rows.reshape(-1)[:count]
    rows = np.unpackbits(data, count=count * bits, bitorder="little").reshape(count, bits)
    return np.packbits(rows, axis=1, bitorder="little").reshape(count)
