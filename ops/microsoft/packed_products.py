"""Products with weights in GGML's block formats."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.activations import relu, softmax, swish
from ..numerics.conversion import convert
from ..numerics.normalization import scale_and_shift
from ..registration import MICROSOFT, kernel
from .experts import Experts
from .packed_weights import unpack_rows

_ALIASES = {"relu_squared": "relu2"}
_EPILOGUES: dict[str, Callable[[Array], Array]] = {
    "none": np.asarray,
    "relu2": lambda y: np.square(relu(y)),
    "silu": swish,
}


@kernel("MatMulPacked", "1+", domain=MICROSOFT)
def matmul_packed(
    a: Array,
    packed: Array,
    scale: Array | None = None,
    *,
    K: int,
    N: int,
    packed_type: int,
    activation_type: str = "none",
) -> Array:
    """The weights are rounded to the type of A, and so is the product before its activation."""
    epilogue = _EPILOGUES.get(_ALIASES.get(activation_type, activation_type))
    if epilogue is None or packed.shape[:-1] != (N,):
        raise ValueError(f"activation_type is none, relu2 or silu, and B has N = {N} rows")
    weights = convert(unpack_rows(packed, packed_type, K), a.dtype).astype(np.float32)
    product = convert(scale_and_shift(a.astype(np.float32) @ weights.T, scale, None), a.dtype)
    return convert(epilogue(product.astype(np.float32)), a.dtype)


@kernel("MoEPacked", "1+", domain=MICROSOFT, wide=True)
def moe_packed(
    x: Array,
    scores: Array,
    gate: Array,
    up: Array | None,
    down: Array,
    mixing: Array | None = None,
    *,
    down_type: int,
    gate_type: int,
    activation_type: str = "swiglu",
    k: int = 1,
    normalize_routing_weights: int = 1,
    routed_scaling_factor: float = 1.0,
    routing_epsilon: float = 0.0,
    up_type: int = -1,
) -> Array:
    """The scores choose the experts, and the earlier of two equals wins. Their softmax mixes, unless `mixing` does."""
    activation = _ALIASES.get(activation_type, activation_type)
    if activation != ("relu2" if up is None else "swiglu") or not 1 <= k <= scores.shape[-1]:
        raise ValueError("activation_type is swiglu with up weights or relu2 without, and k counts some of the experts")
    chosen = np.argsort(-scores, 1, kind="stable")[:, :k]
    shares = np.take_along_axis(softmax(scores) if mixing is None else mixing, chosen, 1)
    if normalize_routing_weights:
        total = shares.sum(1, keepdims=True) + routing_epsilon
        shares = np.divide(shares, total, out=np.zeros_like(shares), where=total != 0)

    def project(weights: Array, packed_type: int, expert: int, rows: Array) -> Array:
        return np.asarray(rows @ unpack_rows(weights[expert], packed_type, rows.shape[1]).T)

    projections = partial(project, gate, gate_type), partial(project, down, down_type)
    third = None if up is None else partial(project, up, up_type)
    return Experts(activation_type=activation).mix(x, (chosen, shares * routed_scaling_factor), *projections, third)
