"""The gates, norms and mixers that language models put around their layers."""

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.activations import sigmoid, softplus, swish
from ..numerics.conversion import convert
from ..numerics.normalization import rms_norm
from ..registration import MICROSOFT, kernel

_GATES = {"silu": swish, "swish": swish, "sigmoid": sigmoid}


@kernel("GatedAdd", "1+", domain=MICROSOFT)
def gated_add(x: Array, y: Array, gate: Array, gate_weight: Array | None = None) -> Array:
    """Every step is rounded to the inputs' type, as separate nodes would round it."""
    if gate_weight is not None:
        gate = convert(_wide(gate) @ _wide(gate_weight), x.dtype)
        gate = convert(sigmoid(_wide(gate)), x.dtype)
    if y.shape != x.shape or gate.shape != (*x.shape[:-1], 1):
        raise ValueError("X and Y have one shape, and there is one gate for each row")
    return convert(_wide(x) + _wide(convert(_wide(y) * _wide(gate), x.dtype)), x.dtype)


@kernel("ScaledSiLU", "1+", domain=MICROSOFT)
def scaled_silu(x: Array, scale: Array | None = None, *, alpha: float = 1.0) -> Array:
    """Every step is rounded to the type of X."""
    scaled = _wide(convert(np.asarray(_wide(x) * (alpha if scale is None else _wide(scale).reshape(()))), x.dtype))
    return convert(np.asarray(scaled * _wide(convert(sigmoid(scaled), x.dtype))), x.dtype)


@kernel("GatedRMSNorm", "1+", domain=MICROSOFT, wide=True)
def gated_rms_norm(x: Array, scale: Array, gate: Array, *, activation: str = "silu", epsilon: float = 1e-5) -> Array:
    """Each run of features that is as long as the scale has its own norm."""
    if activation not in _GATES:
        raise ValueError(f"the activation is silu, swish or sigmoid, not '{activation}'")
    if gate.shape != x.shape or scale.ndim != 1 or x.shape[-1] % scale.size:
        raise ValueError("the gate has the shape of X, whose last axis is a multiple of the scale's length")
    result = rms_norm(x.reshape(-1, scale.size), scale, epsilon)[0].reshape(x.shape)
    result *= _GATES[activation](gate)
    return result


@kernel("LinearAttentionGate", "1+", domain=MICROSOFT, wide=True)
def linear_attention_gate(a: Array, dt_bias: Array, decay_scale: Array, b: Array | None = None) -> tuple[Array, ...]:
    decay = decay_scale * softplus(a + dt_bias)
    return (decay,) if b is None else (decay, sigmoid(b))


@kernel("EngramGate", "1+", domain=MICROSOFT, wide=True)
def engram_gate(
    key: Array,
    query: Array,
    value: Array,
    key_scale: Array,
    query_scale: Array,
    output_scale: Array | None = None,
    *,
    epsilon: float = 1e-5,
) -> tuple[Array, ...]:
    """Each branch lets in as much of the shared value as its key agrees with its query."""
    agreement = np.vecdot(rms_norm(key, key_scale, epsilon)[0], rms_norm(query, query_scale, epsilon)[0])
    agreement *= key.shape[-1] ** -0.5
    gate = sigmoid(np.sign(agreement) * np.sqrt(np.maximum(np.abs(agreement), 1e-6)))
    result = gate[..., None] * value[:, :, None]
    return (result,) if output_scale is None else (result, rms_norm(result, output_scale, epsilon)[0])


@kernel("BranchwiseRMSNorm", "1+", domain=MICROSOFT, wide=True)
def branchwise_rms_norm(x: Array, scale: Array | None = None, *, epsilon: float = 1e-5, num_branches: int = 0) -> Array:
    branches = _grouped(x, num_branches)
    scale = None if scale is None else scale.reshape(-1, branches.shape[-1])
    return rms_norm(branches, scale, epsilon)[0].reshape(x.shape)


@kernel("HyperConnectionPreMix", "1+", domain=MICROSOFT, wide=True)
def hyper_connection_pre_mix(
    streams: Array, mix: Array, *, num_branches: int = 0, reduction_scale: float = 1.0
) -> Array:
    branches = _grouped(streams, num_branches)
    result: Array = np.einsum("...ch,...ch->...h", branches, _for_branches(mix, branches))
    result *= reduction_scale
    return result


@kernel("HyperConnectionPostMix", "1+", domain=MICROSOFT, wide=True)
def hyper_connection_post_mix(
    streams: Array, block_output: Array, mix: Array, stream_mix: Array | None = None, *, num_branches: int = 0
) -> Array:
    branches = _grouped(streams, num_branches)
    result: Array = _for_branches(mix, branches) * block_output[..., None, :]
    result += branches if stream_mix is None else stream_mix.mT @ branches
    return result.reshape(streams.shape)


def _wide(x: Array) -> Array:
    return x.astype(np.float32, copy=False)


def _grouped(x: Array, branches: int) -> Array:
    """Return (..., branches, features). With a number of branches, they lie end to end on the last axis."""
    if x.ndim < (1 if branches else 2) or branches < 0 or (branches and x.shape[-1] % branches):
        raise ValueError(f"the shape {list(x.shape)} does not split into {branches or 'its'} branches")
    return x.reshape(*x.shape[:-1], branches, x.shape[-1] // branches) if branches else x


def _for_branches(mix: Array, branches: Array) -> Array:
    """Shape gates, given for each branch or for each feature, to multiply the branches."""
    *leading, count, width = branches.shape
    if mix.shape in ((*leading, count), (*leading, count, 1)):
        return mix.reshape(*leading, count, 1)
    if mix.shape not in (branches.shape, (*leading, count * width)):
        raise ValueError(f"gates of shape {list(mix.shape)} do not fit branches of shape {list(branches.shape)}")
    return mix.reshape(branches.shape)
