"""Activations and layer norms with their neighbours fused in."""

from .....graph.dimensions import UNKNOWN
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_at_least, require_indices, require_same_shape, require_scalar
from .common import like_input, require_any_shape, require_together, sizes


def _biased(node: Operands) -> Outputs:
    node.require_rank(0, at_least=1)
    node.require_shape(1, [node.dim(0, -1)], 0)
    return [node.shape()]


def _skip_layer_norm(node: Operands) -> Outputs:
    require_at_least(node, 0, "epsilon")
    node.require_rank(0, at_least=1)
    shape = node.shape()
    if node.type(0) in ("tensor(float)", "tensor(double)"):  # some releases widen others at load, and check nothing
        for name in ("gamma", "beta", "bias"):
            node.require_shape(name, [node.dim(0, -1)], 0)
        if shape and len(shape) in (2, 3):
            require_any_shape(node, "skip", [shape[-2:], (UNKNOWN, *shape[-2:])][: len(shape) - 1], 0)
    return [shape, None, None, shape]


def _embed_layer_norm(node: Operands) -> Outputs:
    require_at_least(node, 0, "epsilon")
    (batch, tokens), hidden = sizes(node, 0, 2), sizes(node, 2, 2)[1]
    for ids in ("segment_ids", "mask"):
        require_same_shape(node, ids, 0)
    for table in (3, 4):
        node.require_shape(table, [UNKNOWN, hidden], 2)
    for vector in (5, 6):
        node.require_shape(vector, [hidden], 2)
    if node.has("segment_ids") and not node.has(4):
        node.refuse("shape-refused", "segment_ids need a segment_embedding")
    rows = node.dim(3, 0)
    if node.has("position_ids"):
        more = [UNKNOWN] * ((node.rank("position_ids") or 2) - 2)
        require_any_shape(node, "position_ids", [[batch, tokens, *more], [1, tokens, *more]], 0)
    elif isinstance(tokens, int) and isinstance(rows, int) and tokens > rows and batch != 0:
        node.refuse("index-out-of-range", f"it has positions for {rows} tokens, and is given {tokens}", 0, 3)
    if node.op == "QEmbedLayerNormalization":
        first_checked = 9 if node.type(2) == "tensor(uint8)" else 13  # with int8, the other scales go unchecked
        require_scalar(node, 8, *range(first_checked, len(node.inputs)))
        if node.has("segment_ids"):
            require_together(node, "segment_ids", "segment_embedding_scale")
            require_together(node, "segment_ids", "segment_embedding_zero_point")
    for indices, table in (("input_ids", 2), ("segment_ids", 4), ("position_ids", 3)):
        require_indices(node, indices, [node.dim(table, 0)], table, signed=False)
    return [(batch, tokens, hidden), (batch,), (batch, tokens, hidden)]


RULES: dict[str, ShapeRule] = {
    **dict.fromkeys(["BiasGelu", "FastGelu"], _biased),
    **dict.fromkeys(["Gelu", "QuickGelu"], like_input),
    **dict.fromkeys(["EmbedLayerNormalization", "QEmbedLayerNormalization"], _embed_layer_norm),
    **dict.fromkeys(["SkipLayerNormalization", "SkipSimplifiedLayerNormalization"], _skip_layer_norm),
}
