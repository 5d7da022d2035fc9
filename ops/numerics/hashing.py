"""MurmurHash3, in its 32-bit form for x86."""

import numpy as np

from opmatrix.graph.values import Array


def murmur3(keys: Array, lengths: Array, seed: int) -> Array:
    """Hash each row of bytes, as far as its length. The rows are padded with zeros to whole 32-bit words."""
    words = _rotated(keys.view("<u4") * 0xCC9E2D51, 15) * 0x1B873593
    hashes = np.full(len(keys), seed % 2**32, np.uint32)
    for position, word in enumerate(words.T):
        hashes ^= word  # padding changes nothing here, and only a whole word is followed by mixing
        np.copyto(hashes, _rotated(hashes, 13) * 5 + 0xE6546B64, where=lengths // 4 > position)
    hashes ^= lengths.astype(np.uint32)
    for shift, factor in (16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1):
        hashes = (hashes ^ hashes >> shift) * factor
    return hashes


def _rotated(words: Array, bits: int) -> Array:
    return words << bits | words >> 32 - bits
