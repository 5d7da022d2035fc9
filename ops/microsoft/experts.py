"""Mixtures of experts, and the routers that choose among them."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from opmatrix.graph.values import Array, dtype_of

from ..numerics.activations import gelu, relu, sigmoid, softmax, swish
from ..numerics.normalization import scale_and_shift
from ..numerics.packing import unpack_fields
from ..registration import MICROSOFT, kernel
from .quantized_weights import matmul_nbits

Projection = Callable[[int, Array], Array]
"""From an expert's number and rows of tokens to a new array of their products with its weights."""

_ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "relu": relu,
    "relu2": lambda x: np.square(relu(x)),
    "gelu": partial(gelu, approximate=True),
    "geglu": partial(gelu, approximate=True),
    "silu": swish,
    "identity": lambda x: x,
}


class Experts(NamedTuple):
    """The attributes that MoE and QMoE share."""

    k: int = 1
    normalize_routing_weights: int = 0
    activation_type: str = "relu"
    activation_alpha: float = 1.0
    activation_beta: float = 0.0
    swiglu_fusion: int = 0
    swiglu_limit: float = np.inf
    swiglu_limit_after_activation: int = 0
    use_sparse_mixer: int = 0

    def routes(self, logits: Array, weights: Array | None = None) -> tuple[Array, Array]:
        """Return each token's k experts and their shares, which are by default the softmax of the logits."""
        if logits.ndim != 2 or not 1 <= self.k <= logits.shape[1]:
            raise ValueError(f"the router has a row for each token, with at least k = {self.k} experts")
        chosen = logits.shape[1] - 1 - _best(logits[:, ::-1], self.k)  # the later of two equals wins
        shares = np.take_along_axis(softmax(logits) if weights is None else weights, chosen, 1)
        if self.normalize_routing_weights:
            total = shares.sum(1, keepdims=True)
            shares /= np.where(total, total, 1)
        return chosen, shares

    def mix(
        self, x: Array, routes: tuple[Array, Array], fc1: Projection, fc2: Projection, fc3: Projection | None
    ) -> Array:
        """Send each token through its experts, and add up their shares. An expert that none chose is not read."""
        tokens, (chosen, shares) = x.reshape(-1, x.shape[-1]), routes
        if len(chosen) != len(tokens):
            raise ValueError(f"the router has {len(chosen)} rows for {len(tokens)} tokens")
        result = np.zeros_like(tokens)
        for expert in np.unique(chosen).tolist():
            rows, ranks = np.nonzero(chosen == expert)
            given = tokens[rows]
            hidden = self._activated(fc1(expert, given), fc3(expert, given) if fc3 else None)
            result[rows] += fc2(expert, hidden) * shares[rows, ranks, None]
        return result.reshape(x.shape)

    def _activated(self, gate: Array, up: Array | None) -> Array:
        name, limit = self.activation_type, self.swiglu_limit
        if name in ("swiglu", "geglu") and up is None:
            gate, up = np.split(gate, 2, 1) if self.swiglu_fusion == 2 else (gate[:, ::2], gate[:, 1::2])
        if name == "swiglu" and up is not None:
            if self.swiglu_limit_after_activation:
                gate = np.minimum(swish(gate, self.activation_alpha), limit)
            else:
                gate = swish(np.minimum(gate, limit), self.activation_alpha)
            return np.asarray(gate * (up.clip(-limit, limit) + self.activation_beta))
        if name not in _ACTIVATIONS:
            raise ValueError(f"the activation '{name}' is unknown")
        return _ACTIVATIONS[name](gate) if up is None else _ACTIVATIONS[name](gate) * up


@kernel("MoE", "1+", domain=MICROSOFT)
def moe(
    x: Array,
    logits: Array,
    fc1: Array,
    fc1_bias: Array | None,
    fc2: Array,
    fc2_bias: Array | None = None,
    fc3: Array | None = None,
    fc3_bias: Array | None = None,
    **attributes: Any,
) -> Array:
    """Only the experts that are used are widened. Older models name a matrix's axes the other way round."""

    def projection(weights: Array, bias: Array | None) -> Projection:
        def project(expert: int, rows: Array) -> Array:
            matrix = weights[expert].astype(np.float32, copy=False).reshape(-1, rows.shape[1])
            return scale_and_shift((matrix @ rows.T).T, None, None if bias is None else bias[expert].astype(np.float32))

        return project

    experts = Experts(**attributes)
    projections = (
        projection(fc1, fc1_bias),
        projection(fc2, fc2_bias),
        None if fc3 is None else projection(fc3, fc3_bias),
    )
    routes = experts.routes(logits.astype(np.float32))
    return experts.mix(x.astype(np.float32, copy=False), routes, *projections).astype(x.dtype, copy=False)


class _Quantized(NamedTuple):
    """One projection of QMoE, for all the experts."""

    kind: str
    bits: int
    block_size: int
    is_by_row: bool
    codes: Array
    scales: Array | None
    bias: Array | None
    zero_points: Array | None
    global_scales: Array | None

    def project(self, expert: int, rows: Array) -> Array:
        product = self._of_integers(expert, rows) if self.kind == "int" else rows @ self._floats(expert).T
        if self.kind != "int" and self.global_scales is not None and not (self.kind == "fp8" and self.block_size > 0):
            product *= self.global_scales[expert]
        return scale_and_shift(product, None, None if self.bias is None else self.bias[expert])

    def _of_integers(self, expert: int, rows: Array) -> Array:
        if self.scales is None:
            raise ValueError("integer weights need scales")
        scales, depth = self.scales[expert], rows.shape[1]
        zero_points = None if self.zero_points is None else self.zero_points[expert]
        if zero_points is not None and scales.ndim == 1:  # they are packed along the columns
            zero_points = unpack_fields(zero_points, self.bits, len(scales)).astype(np.float32)
        block_size = depth // (scales.size // len(scales))
        return matmul_nbits(
            rows, self.codes[expert], scales, zero_points, K=depth, N=len(scales), block_size=block_size, bits=self.bits
        )

    def _floats(self, expert: int) -> Array:
        codes = self.codes[expert]
        if self.kind == "fp8":
            weights, tile = codes, (self.block_size, self.block_size)
        elif self.kind in ("fp4", "nvfp4"):
            values = np.arange(16, dtype=np.uint8).view(dtype_of("float4e2m1")).astype(np.float32)
            weights, tile = values.take(unpack_fields(codes, 4)), (1, 32 if self.kind == "fp4" else 16)
            weights = weights.reshape(weights.shape[::-1]) if self.is_by_row else weights.T
        else:
            raise ValueError(f"quant_type is int, fp4, nvfp4 or fp8, not '{self.kind}'")
        if (self.scales is None and tile[1] > 0) or (self.global_scales is None and min(tile) < 2):
            raise ValueError(f"a scale that {self.kind} weights need is missing")
        if self.scales is None or tile[1] <= 0:
            return np.asarray(weights)
        scales = self.scales[expert].repeat(tile[0], 0).repeat(tile[1], 1)
        return np.asarray(weights * scales[: len(weights), : weights.shape[1]])


@kernel("QMoE", "1+", domain=MICROSOFT, wide=True)
def qmoe(
    x: Array,
    logits: Array,
    *inputs: Any,
    accuracy_level: int = 0,
    block_size: int = 0,
    expert_weight_bits: int = 4,
    fc1_expert_weight_bits: int | None = None,
    fc2_expert_weight_bits: int | None = None,
    fc3_expert_weight_bits: int | None = None,
    quant_type: str = "int",
    weights_prepacked: int = -1,
    **attributes: Any,
) -> Array:
    """Three projections each have weights, scales and a bias. Then come their zero points, and the router's weights.

    The weights are in the layout of the CPU. Full precision meets every `accuracy_level`.
    """
    inputs += (None,) * (15 - len(inputs))
    router_weights, global_scales, is_by_row = inputs[12], (*inputs[13:15], None), weights_prepacked == 1
    projections = []
    for n, width in enumerate([fc1_expert_weight_bits, fc2_expert_weight_bits, fc3_expert_weight_bits]):
        (codes, scales, bias), bits = inputs[3 * n : 3 * n + 3], width or expert_weight_bits
        weights = _Quantized(
            quant_type, bits, block_size, is_by_row, codes, scales, bias, inputs[9 + n], global_scales[n]
        )
        projections.append(weights.project)
    experts, (fc1, fc2, fc3) = Experts(**attributes), projections
    return experts.mix(x, experts.routes(logits, router_weights), fc1, fc2, None if inputs[6] is None else fc3)


@kernel("MoEGroupRouter", "1+", domain=MICROSOFT, wide=True)
def moe_group_router(
    logits: Array,
    expert_bias: Array,
    projection: Array | None = None,
    *,
    top_k: int,
    group_topk: int = 2,
    n_group: int = 1,
    router_sentinel: float = -10000.0,
    topk_group: int = 1,
) -> tuple[Array, Array, Array]:
    """Choose the best groups, then the best experts in them. The bias counts in the choice, and not in the result."""
    weights = sigmoid(logits if projection is None else logits @ projection.T)
    experts = weights.shape[-1]
    if min(top_k, group_topk, topk_group) < 1 or topk_group > n_group or experts % n_group:
        raise ValueError(f"{experts} experts do not make {n_group} equal groups, of which to choose {topk_group}")
    if top_k > topk_group * experts // n_group:
        raise ValueError(f"the chosen groups have fewer than {top_k} experts")
    weights = weights.reshape(-1, experts)
    scores = weights + expert_bias
    groups = scores.reshape(len(scores), n_group, experts // n_group)
    is_open = np.zeros(groups.shape[:2], bool)
    np.put_along_axis(is_open, _best(np.sort(groups)[..., -group_topk:].sum(2), topk_group), True, 1)
    chosen = _best(np.where(is_open[..., None], groups, -np.inf).reshape(scores.shape), top_k)
    routed = np.full_like(scores, router_sentinel)
    np.put_along_axis(routed, chosen, np.log(np.maximum(np.take_along_axis(weights, chosen, 1), 1e-20)), 1)
    return routed, scores, weights


def _best(scores: Array, count: int) -> Array:
    return np.argsort(-scores, 1, kind="stable")[:, :count]
