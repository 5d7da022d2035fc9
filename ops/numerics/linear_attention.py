"""Linear attention, where each head keeps a matrix from keys to values that every token updates."""

import numpy as np

from opmatrix.graph.values import Array

UPDATE_RULES = {"linear": (False, False), "gated": (True, False), "delta": (False, True), "gated_delta": (True, True)}
"""Whether each has a decay, and whether it has a rate."""

_CHUNK = 32  # tokens
_NOTHING_KEPT = -200.0  # a decay whose exponential is 0 in float32, and whose differences are still numbers


def recur(
    state: Array, queries: Array, keys: Array, values: Array, decay: Array | None, rates: Array | None
) -> tuple[Array, Array]:
    """Update the state, (batch, heads, key size, value size), in place. Return what tokens read, and what they wrote.

    The others are (batch, heads, tokens, size), and the queries have one more axis, of readers, before the tokens. The
    decay is a logarithm. With rates, a token writes that share of what the state gets wrong about its value.
    """
    read = np.empty((*queries.shape[:-1], values.shape[-1]), np.float32)
    written = values.copy()
    step = 1 if decay is not None and decay.shape[-1] > 1 else _CHUNK
    for start in range(0, keys.shape[2], step):
        part = np.s_[..., start : start + step, :]
        read[part] = _chunk(
            state, queries[part], keys[part], written[part], *(None if x is None else x[part] for x in (decay, rates))
        )
    return read, written


def _chunk(
    state: Array, queries: Array, keys: Array, written: Array, decay: Array | None, rates: Array | None
) -> Array:
    """Take several tokens by matrix products. Only a lone one may have a decay for each feature of its key."""
    tokens = keys.shape[2]
    if tokens == 1:
        if decay is not None:
            state *= np.exp(decay).mT
        if rates is not None:
            written[...] = rates * (written - keys @ state)
        state += np.einsum("bhk,bhv->bhkv", keys[:, :, 0], written[:, :, 0], out=np.empty_like(state))
        return np.asarray(queries[:, :, :, 0] @ state)[:, :, :, None]
    faded = np.zeros((1, 1, tokens, 1)) if decay is None else np.maximum(decay, _NOTHING_KEPT).cumsum(2, np.float64)
    kept = np.exp(faded).astype(np.float32)  # of the state, at each token
    reach = np.tril(np.exp(np.tril(faded - faded.mT))).astype(np.float32)  # of what one token wrote, at a later one
    if rates is not None:  # each correction depends on those before it, which makes a triangular system
        system = np.tril(rates * reach * (keys @ keys.mT), -1) + np.eye(tokens, dtype=np.float32)
        written[...] = np.linalg.inv(system) @ (rates * (written - kept * (keys @ state)))
    read: Array = (queries @ keys.mT[:, :, None] * reach[:, :, None]) @ written[:, :, None]
    read += (queries * kept[:, :, None]) @ state[:, :, None]
    state *= kept[:, :, -1:]
    state += (keys * reach[:, :, -1, :, None]).mT @ written
    return read
