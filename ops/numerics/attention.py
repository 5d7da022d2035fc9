"""The steps of attention, on tensors of shape (batch, heads, tokens, head size)."""

import numpy as np

from opmatrix.graph.values import Array


def split_heads(packed: Array, heads: int | None) -> Array:
    """Turn (batch, tokens, heads * head size) into (batch, heads, tokens, head size)."""
    if packed.ndim != 3 or not heads or heads < 0 or packed.shape[2] % heads:
        raise ValueError(f"the shape {list(packed.shape)} does not split into {heads or 'an unstated number of'} heads")
    batch, tokens, width = packed.shape
    return packed.reshape(batch, tokens, heads, width // heads).swapaxes(1, 2)


def merge_heads(split: Array) -> Array:
    batch, heads, tokens, size = split.shape
    return split.swapaxes(1, 2).reshape(batch, tokens, heads * size)


def after_past(past: Array | None, new: Array) -> Array:
    return new if past is None else np.concatenate([past, new], 2)


def attention_scores(queries: Array, keys: Array, scale: float | None = None) -> Array:
    """Return each query's product with each key, scaled by default by the inverse root of the head size."""
    scale = max(queries.shape[-1], 1) ** -0.5 if scale is None else scale
    return grouped_matmul(queries * scale, keys.swapaxes(-1, -2))


def grouped_matmul(left: Array, right: Array) -> Array:
    """Multiply head by head, where each head on the right serves an equal run of heads on the left."""
    if left.ndim != 4 or right.ndim != 4:
        raise ValueError("queries, keys and values must all have an axis of heads")
    (batch, heads, rows, depth), groups = left.shape, right.shape[1]
    if not groups or heads % groups:
        raise ValueError(f"{heads} query heads cannot share {groups} key and value heads equally")
    product: Array = left.reshape(batch, groups, heads // groups * rows, depth) @ right
    return product.reshape(batch, heads, rows, right.shape[-1])


def soft_capped(scores: Array, cap: float | None) -> Array:
    return np.tanh(scores / cap) * cap if cap else scores


def hide(scores: Array, hidden: Array) -> None:
    np.copyto(scores, -np.inf, where=hidden)


def hide_outside_window(scores: Array, offset: Array | int, before: int = -1, after: int = -1) -> None:
    """Hide the keys that are further than this before or after each query. A negative reach has no limit.

    The offset is the position of the first query among the keys, for the whole batch or for each of its entries.
    """
    queries, keys = np.reshape(offset, (-1, 1, 1, 1)) + np.arange(scores.shape[2])[:, None], np.arange(scores.shape[3])
    if before >= 0:
        hide(scores, queries - keys > before)
    if after >= 0:
        hide(scores, keys - queries > after)


def hide_padding(scores: Array, lengths: Array) -> None:
    hide(scores, np.arange(scores.shape[3]) >= lengths.reshape(-1, 1, 1, 1))


def attention_weights(scores: Array, sink: Array | None = None) -> Array:
    """Overwrite scores with their softmax, or with zeros for a query that sees no key.

    A sink is one more score, which takes its share of the weight and has no value.
    """
    largest = scores.max(-1, keepdims=True, initial=np.finfo(scores.dtype).min)
    if sink is not None:
        largest = np.maximum(largest, sink)
    scores -= largest
    np.exp(scores, out=scores)
    total = scores.sum(-1, keepdims=True)
    if sink is not None:
        total += np.exp(sink - largest)
    scores /= np.maximum(total, 1)  # the largest score adds 1, unless all are hidden
    return scores


def rotate(heads: Array, cos: Array, sin: Array, *, interleaved: bool) -> Array:
    """Turn pairs of each head's leading features by angles of shape (batch, tokens, pairs).

    A pair is two neighbours if interleaved, or else one feature from each half of those that turn.
    """
    pairs = cos.shape[-1]
    if cos.ndim != 3 or cos.shape != sin.shape or 2 * pairs > heads.shape[-1]:
        raise ValueError(f"angles of shape {list(cos.shape)} do not fit heads of shape {list(heads.shape)}")
    first = np.s_[..., : 2 * pairs : 2] if interleaved else np.s_[..., :pairs]
    second = np.s_[..., 1 : 2 * pairs : 2] if interleaved else np.s_[..., pairs : 2 * pairs]
    # Whole rows multiply much faster than halves of rows, so the angles are laid out like the features.
    cosines, sines = np.empty((2, len(cos), 1, cos.shape[1], 2 * pairs), heads.dtype)
    cosines[first] = cosines[second] = cos[:, None]
    sines[first], sines[second] = -sin[:, None], sin[:, None]
    result = heads.copy("K")
    turning = result[..., : 2 * pairs]
    partners = np.empty_like(turning)
    partners[first], partners[second] = heads[second], heads[first]
    partners *= sines
    turning *= cosines
    turning += partners
    return result


def angles_at(table: Array, positions: Array) -> Array:
    if table.ndim != 2 or positions.min(initial=0) < 0 or positions.max(initial=-1) >= len(table):
        raise ValueError(f"the positions are not all rows of a table of shape {list(table.shape)}")
    return table.take(positions, 0)
