"""Random bits as a function of a key and a counter (Salmon and others, "Parallel random numbers", 2011)."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array

_WORD = 0xFFFFFFFF
_PHILOX_MULTIPLIERS = 0xD2511F53, 0xCD9E8D57
_PHILOX_KEY_STEPS = 0x9E3779B9, 0xBB67AE85
_THREEFRY_PARITY = 0x1BD11BDA
_THREEFRY_ROTATIONS = (13, 15, 26, 6), (17, 29, 16, 24)


def philox(key: int, start: int, stream: int, count: int) -> Array:
    """Return [count, 4] words of Philox 4x32-10. The counter's low half counts from `start`, and its high is fixed."""
    a, b = _halves(np.arange(count, dtype=np.uint64) + np.uint64(start))
    c, d = _halves(np.full(count, stream, np.uint64))
    for round_ in range(10):
        low, high = ((key >> 32 * n) + round_ * step & _WORD for n, step in enumerate(_PHILOX_KEY_STEPS))
        first, second = a * np.uint64(_PHILOX_MULTIPLIERS[0]), c * np.uint64(_PHILOX_MULTIPLIERS[1])
        a, b, c, d = second >> 32 ^ b ^ low, second & _WORD, first >> 32 ^ d ^ high, first & _WORD
    return np.stack([a, b, c, d], 1).astype(np.uint32)


def threefry(key: int, start: int, count: int) -> Array:
    """Return [count, 2] words of Threefry 2x32-20."""
    keys = key & _WORD, key >> 32, (key ^ key >> 32 ^ _THREEFRY_PARITY) & _WORD
    a, b = (half.astype(np.uint32) for half in _halves(np.arange(count, dtype=np.uint64) + np.uint64(start)))
    for group in range(6):
        for rotation in _THREEFRY_ROTATIONS[(group - 1) % 2] if group else ():
            a += b
            b[:] = (b << rotation | b >> 32 - rotation) ^ a
        a += keys[group % 3]
        b += keys[(group + 1) % 3] + group & _WORD
    return np.stack([a, b], 1)


def _halves(values: Array) -> Sequence[Array]:
    return values & _WORD, values >> 32
