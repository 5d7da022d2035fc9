"""Random numbers. A seeded node gives the same stream as in LiteRT, and goes on with it from one run to the next."""

import secrets
from math import prod

import numpy as np

from opmatrix.graph.values import Array, NodeContext

from ..numerics.counters import philox, threefry
from ..numerics.vectors import listed
from .builtin import builtin, output_dtype

_RANGE = 1 << 64


def _draw(context: NodeContext, seed: int, seed2: int, count: int, skipped: int | None = None) -> Array:
    """Return at least `count` words. They come in blocks of 4, and the stream moves on by those, or by `skipped`."""
    if not context.memory:
        seeds = np.array([seed, seed2]).astype(np.int32).astype(np.uint64)  # LiteRT keeps 32 bits, and extends the sign
        key, stream = listed(seeds) if seeds.any() else (secrets.randbits(64), secrets.randbits(64))
        context.memory.update(key=key, start=0, stream=stream)
    words = philox(**context.memory, count=-(-count // 4))
    context.memory["start"] += len(words) if skipped is None else skipped
    return words.ravel()


def _fractions(words: Array) -> Array:
    return (words & 0x7FFFFF).astype(np.float32) / (1 << 23)


@builtin("RANDOM_UNIFORM", stateful=True)
def random_uniform(shape: Array, *, seed: int = 0, seed2: int = 0, context: NodeContext) -> Array:
    count = prod(listed(shape))
    return _fractions(_draw(context, seed, seed2, count))[:count].reshape(listed(shape))


@builtin("RANDOM_STANDARD_NORMAL", stateful=True)
def random_standard_normal(shape: Array, *, seed: int = 0, seed2: int = 0, context: NodeContext) -> Array:
    """Box and Muller's transform makes two from each two."""
    count = prod(listed(shape))
    first, second = _fractions(_draw(context, seed, seed2, count)).reshape(-1, 2).T
    radii, angles = np.sqrt(-2 * np.log(np.maximum(first, 1e-7))), 2 * np.pi * second
    return np.stack([np.sin(angles) * radii, np.cos(angles) * radii], 1).ravel()[:count].reshape(listed(shape))


@builtin("MULTINOMIAL", stateful=True)
def multinomial(logits: Array, samples: Array, *, seed: int = 0, seed2: int = 0, context: NodeContext) -> Array:
    """Draw classes for each row. One whose logit is not finite is never drawn."""
    if logits.ndim != 2 or samples < 0:
        raise ValueError("the logits must have 2 axes, and the number of samples cannot be negative")
    batch, count = len(logits), samples.item()
    words = _draw(context, seed, seed2, 2 * batch * count, skipped=batch * -(-count // 4) * 2048).astype(np.int64)
    fractions = ((words[::2] & 0xFFFFF) << 32 | words[1::2])[: batch * count].reshape(batch, count) / (1 << 52)
    finite = np.where(np.isfinite(logits), logits, -np.inf).astype(np.float64)
    totals = np.exp(finite - finite.max(1, keepdims=True)).cumsum(1)
    drawn = [row.searchsorted(places * row[-1], "right") for row, places in zip(totals, fractions, strict=True)]
    return np.array(drawn, np.int64).reshape(batch, count)


@builtin("STABLEHLO_RNG_BIT_GENERATOR")
def rng_bit_generator(state: Array, *, algorithm: str = "DEFAULT", context: NodeContext) -> tuple[Array, Array]:
    """The state is a key and a counter. Return the next state, and bits in the shape that the model declares."""
    if state.shape != (2,) and (state.shape != (3,) or algorithm == "THREEFRY"):
        raise ValueError("the state must have 2 numbers, or for Philox 3")
    dtype, shape = output_dtype(context, 1), context.outputs[1].shape
    if shape is None or None in shape:
        raise ValueError("the output's shape must be declared")
    size = prod(length or 0 for length in shape)
    (key, start, stream), words = [*listed(state), state.item(0)][:3], size * dtype.itemsize // 4
    if algorithm == "THREEFRY":
        blocks = threefry(key, start, -(-words // 2))
    else:
        blocks = philox(key, start, stream, -(-words // 4))
    following = state.copy()
    following[1] = (start + len(blocks)) % _RANGE
    return following, blocks.ravel().view(dtype)[:size].reshape([length or 0 for length in shape])
