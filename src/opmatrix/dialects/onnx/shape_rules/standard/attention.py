"""Attention and its rotary embedding."""

from .....graph.dimensions import UNKNOWN, Dim
from .....graph.operands import Operands, ShapeRule
from .checks import require_at_most


def _attention(node: Operands) -> None:
    if node.has("past_key") != node.has("past_value"):
        node.refuse("invalid-value", "past_key and past_value must be given together", "past_key", "past_value")
    batch = node.require_equal(node.dim("Q", 0), node.dim("K", 0), "the batch sizes", "Q", "K")
    batch = node.require_equal(batch, node.dim("V", 0), "the batch sizes", "Q", "V")
    heads, kv_heads = (max(node.attribute(name, 0), 0) or UNKNOWN for name in ("q_num_heads", "kv_num_heads"))
    if node.rank("Q") == 4:
        node.require_shape("K", [batch, kv_heads, UNKNOWN, node.dim("Q", 3)], "Q")
        node.require_shape("V", [batch, node.dim("K", 1), node.dim("K", 2), UNKNOWN], "K")
        heads = node.require_equal(heads, node.dim("Q", 1), "q_num_heads and the heads of Q", "Q")
        kv_heads = node.dim("K", 1)
    elif node.rank("Q") == 3:
        node.require_multiple(node.dim("Q", 2), heads, "the last size of Q", "Q")
        node.require_multiple(node.dim("V", 2), kv_heads, "the last size of V", "V")
    node.require_multiple(heads, kv_heads, "the number of query heads", "Q", "K")
    node.require_shape("past_key", [batch, kv_heads, UNKNOWN, UNKNOWN], "K")
    node.require_shape("past_value", [batch, kv_heads, node.dim("past_key", 2), UNKNOWN], "past_key")
    node.require_rank("attn_mask", 0, 1, 2, 3, 4)
    node.require_broadcast_to("attn_mask", [batch, UNKNOWN, UNKNOWN, UNKNOWN], "Q")
    keys = node.dim("K", -2) + (node.dim("past_key", 2) if node.has("past_key") else 0)
    require_at_most(node, node.dim("attn_mask", -1), keys, "the last size of attn_mask", "attn_mask", "K")


def _rotary_embedding(node: Operands) -> None:
    heads, rotated = node.attribute("num_heads", 0), node.attribute("rotary_embedding_dim")
    batch, length = node.dim("X", 0), node.dim("X", -2)
    head: Dim = node.dim("X", 3)
    if node.rank("X") == 3 and heads > 0:
        head = node.dim("X", 2) // heads
    require_at_most(node, rotated, head, "rotary_embedding_dim", "X")
    half = (rotated if rotated > 0 else head) // 2
    node.require_shape("position_ids", [batch, length], "X")
    rows = [node.dim("cos_cache", 0)] if node.has("position_ids") else [batch, length]
    for name in ("cos_cache", "sin_cache"):
        node.require_shape(name, [*rows, half], "X")


RULES: dict[str, ShapeRule] = {"Attention": _attention, "RotaryEmbedding": _rotary_embedding}
