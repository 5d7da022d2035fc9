"""Projections of language models, fused with the normalisation before them or with the gate or rotation after."""

import numpy as np

from opmatrix.graph.values import Array, DType, dtype_of

from ..numerics.activations import sigmoid, swish
from ..numerics.attention import angles_at, merge_heads, rotate
from ..numerics.conversion import convert
from ..numerics.normalization import rms_norm
from ..registration import MICROSOFT, kernel
from .quantized_weights import matmul_nbits


@kernel("SwiGLU", "1+", domain=MICROSOFT)
def swiglu(
    gate: Array,
    up: Array | None = None,
    *,
    activation_alpha: float = 1.0,
    activation_beta: float = 0.0,
    limit: float = 0.0,
    round_activation: int = 0,
) -> Array:
    dtype = gate.dtype
    gate, up = map(_wide, np.split(gate, 2, -1) if up is None else (gate, up))
    if limit > 0:
        gate, up = np.minimum(gate, limit), up.clip(-limit, limit)
    gate = swish(gate, activation_alpha)
    gate = _rounded(gate, dtype) if round_activation else gate
    return convert(np.asarray(gate * (up + activation_beta if activation_beta else up)), dtype)


@kernel("RouterGateUpProj", "1+", domain=MICROSOFT)
def router_gate_up_projection(
    x: Array,
    weights: Array,
    *,
    router_size: int,
    activation: str = "swiglu",
    activation_alpha: float = 1.0,
    activation_beta: float = 0.0,
    limit: float = 0.0,
) -> tuple[Array, Array]:
    if activation != "swiglu" or not 0 <= router_size <= weights.shape[1]:
        raise ValueError(f"the activation is swiglu, and router_size is from 0 to {weights.shape[1]}")
    router, halves = np.split(convert(_wide(x) @ _wide(weights), x.dtype), [router_size], -1)
    return router, swiglu(halves, activation_alpha=activation_alpha, activation_beta=activation_beta, limit=limit)


@kernel("MatMulNBitsMlp", "1+", domain=MICROSOFT, wide=True)
def matmul_nbits_mlp(
    x: Array,
    skip: Array | None,
    norm_scale: Array | None,
    *weights: Array,
    K: int,
    N: int,
    activation: str,
    block_size: int,
    accuracy_level: int = 0,
    bits: int = 4,
    epsilon: float = 1e-5,
) -> tuple[Array, Array]:
    if activation != "silu":
        raise ValueError(f"the activation is silu, not '{activation}'")
    total = x if skip is None else x + skip
    x = total if norm_scale is None else rms_norm(total, norm_scale, epsilon)[0]
    gate, up = _projected(x, weights, [N, N], K, block_size, bits)
    return swish(gate) * up, total


@kernel("MatMulNBitsQkv", "1+", domain=MICROSOFT, wide=True)
def matmul_nbits_qkv(
    x: Array,
    skip: Array | None,
    norm_scale: Array,
    *weights: Array,
    K: int,
    Nkv: int,
    Nq: int,
    block_size: int,
    accuracy_level: int = 0,
    bits: int = 4,
    epsilon: float = 1e-6,
) -> tuple[Array, ...]:
    total = x if skip is None else x + skip
    return *_projected(rms_norm(total, norm_scale, epsilon)[0], weights, [Nq, Nkv, Nkv], K, block_size, bits), total


def _projected(
    x: Array, weights: tuple[Array, ...], widths: list[int], depth: int, block_size: int, bits: int
) -> list[Array]:
    """Each projection has three inputs: its codes, its scales and a bias, which may be left out."""
    results = []
    for number, width in enumerate(widths):
        codes, scales, *bias = weights[3 * number : 3 * number + 3]
        results.append(
            matmul_nbits(x, codes, scales, None, None, *bias, K=depth, N=width, block_size=block_size, bits=bits)
        )
    return results


@kernel("HyperConnectionLowRankMix", "1+", domain=MICROSOFT)
def hyper_connection_low_rank_mix(
    streams: Array,
    norm_scale: Array,
    down: Array,
    up: Array,
    inject: Array,
    block_output: Array | None = None,
    post_gate: Array | None = None,
    *,
    num_branches: int,
    epsilon: float = 1e-5,
    gate_div: float = 1.0,
    gate_mul: float = 1.0,
    reduction_scale: float = 1.0,
    silu_alpha: float = 1.0,
) -> tuple[Array, ...]:
    """The schema has every step rounded to the streams' type."""
    if (block_output is None) != (post_gate is None) or not gate_div:
        raise ValueError("prev_block_output and prev_post_gate go together, and gate_div is not 0")

    def step(values: Array) -> Array:
        return _rounded(values, streams.dtype)

    branches = _wide(streams).reshape(*streams.shape[:-1], num_branches, streams.shape[-1] // num_branches)
    if block_output is not None and post_gate is not None:
        branches = step(branches + _wide(post_gate)[..., None] * _wide(block_output)[..., None, :])
    normed = step(rms_norm(branches, _wide(norm_scale).reshape(num_branches, -1), epsilon)[0]).reshape(streams.shape)
    low = step(silu_alpha * step(normed @ _wide(down)))
    gates = step(sigmoid(step(step(low * step(sigmoid(low))) @ _wide(up))))
    mixed = reduction_scale * (normed * gates).reshape(branches.shape).sum(-2)
    next_gate = step(sigmoid(step(step(normed @ _wide(inject)) / gate_div))) * gate_mul
    return tuple(convert(output, streams.dtype) for output in (mixed, next_gate, branches.reshape(streams.shape)))


@kernel("RMSNormRotary", "1+", domain=MICROSOFT)
def rms_norm_rotary(
    x: Array,
    scale: Array,
    positions: Array,
    cos: Array,
    sin: Array,
    prefill_numerics: Array | None = None,
    *,
    rotary_embedding_dim: int,
    epsilon: float = 1e-6,
    flatten_batch: int = 0,
    input_start: int = 0,
    input_width: int = 0,
    output_fp16: int = 0,
    use_fp32_arithmetic: int = 1,
) -> tuple[Array, Array]:
    """The rotation is in float32, which meets every choice of numerics."""
    end, dtype = input_start + (input_width or x.shape[3]), dtype_of("float16" if output_fp16 else "bfloat16")
    if not 0 <= input_start < end <= x.shape[3] or 2 * cos.shape[-1] != rotary_embedding_dim:
        raise ValueError("the slice must lie within X, and the tables have half as many columns as turn")
    normed = rms_norm(_wide(x[..., input_start:end]), scale, epsilon)[0]
    if x.dtype == cos.dtype == dtype:
        normed = _rounded(normed, dtype)
    heads = (normed.reshape(1, len(x) * x.shape[1], *normed.shape[2:]) if flatten_batch else normed).swapaxes(1, 2)
    if positions.size == 1:
        positions = positions.reshape(1, 1) + np.arange(heads.shape[2])
    cos, sin = (_wide(angles_at(table, positions.reshape(-1, heads.shape[2]))) for table in (cos, sin))
    return convert(merge_heads(rotate(heads, cos, sin, interleaved=False)), dtype), normed


@kernel("GemmaRotaryEmbedding", "1+", domain=MICROSOFT, wide=True)
def gemma_rotary_embedding(
    angles: Array, query: Array, turned_query: Array, key: Array, turned_key: Array
) -> tuple[Array, Array]:
    cos, sin = np.cos(angles)[:, None], np.sin(angles)[:, None]
    return query * cos + turned_query * sin, key * cos + turned_key * sin


def _wide(values: Array) -> Array:
    return values.astype(np.float32, copy=False)


def _rounded(values: Array, dtype: DType) -> Array:
    return _wide(convert(np.asarray(values), dtype))
