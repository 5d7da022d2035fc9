"""Attention in its several forms, and rotary embeddings."""

from .....graph.dimensions import UNKNOWN, Dim, differ
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_same_shape, require_scalar
from .common import positive, require_any_shape, require_together, sizes


def _check_mask(node: Operands, name: str, batch: Dim, tokens: Dim, total: Dim) -> None:
    """Each operator takes some of these: lengths, a row for each sequence, or one for each token."""
    lengths = [[batch], [2 * batch], [3 * batch + 2]]
    rows = [[batch, total], [batch, 1], [1, 1], [batch, tokens, total], [batch, 1, UNKNOWN, UNKNOWN]]
    choices = [*lengths, *rows]
    require_any_shape(node, name, [each for each in choices if len(each) == node.rank(name)] or choices, 0)


def _check_bias(node: Operands, batch: Dim, heads: int, tokens: Dim, total: Dim) -> None:
    choices = [[first, second, tokens, total] for first in (batch, 1) for second in (heads, 1)]
    require_any_shape(node, "attention_bias", choices, 0)


def _attention(node: Operands) -> Outputs:
    heads, (batch, tokens, width) = positive(node, "num_heads"), sizes(node, 0, 3)
    node.require_shape(1, [width, UNKNOWN], 0)
    node.require_shape(2, [columns := node.dim(1, 1)], 1)
    if node.attribute("qkv_hidden_sizes"):
        node.require_length("qkv_hidden_sizes", 3)
        query, key, value = node.attribute("qkv_hidden_sizes")
        node.require_equal(query, key, "the first two of qkv_hidden_sizes")
        for size in (key, value):
            node.require_multiple(size, heads, "each of qkv_hidden_sizes")
        node.require_equal(query + key + value, columns, "the sum of qkv_hidden_sizes and the weights' columns", 1)
    else:
        node.require_multiple(columns, 3, "the number of the weights' columns", 1)
        key = value = columns // 3
    total = tokens
    if node.has("past"):
        node.require_equal(key, value, "with a past, the hidden sizes of keys and values", "past")
        node.require_shape("past", [2, batch, heads, UNKNOWN, key // heads], 0)
        total = UNKNOWN if node.attribute("past_present_share_buffer") else tokens + node.dim("past", 3)
    _check_mask(node, "mask_index", batch, tokens, total)
    _check_bias(node, batch, heads, tokens, total)
    return [(batch, tokens, value), (2, batch, heads, total, value // heads)]


def _quantized_attention(node: Operands) -> Outputs:
    require_scalar(node, "input_scale", "input_zero_point")
    return _attention(node)


def _multi_head(node: Operands) -> Outputs:
    heads, batch, tokens = positive(node, "num_heads"), node.dim(0, 0), node.dim(0, 1)
    node.require_rank(0, 3, 5)
    if not (node.has("key") and node.has("value")):  # they are packed
        return [(batch, tokens, UNKNOWN)]
    width = sizes(node, 0, 3)[2]
    node.require_rank("key", 3, 4)
    node.require_rank("value", 3, 4)
    if node.rank("key") == 3:
        node.require_shape("key", [batch, UNKNOWN, width], 0)
        node.require_shape("value", [batch, node.dim("key", 1), UNKNOWN], "key")
    elif node.rank("key") == 4:
        node.require_shape("key", [batch, heads, UNKNOWN, width // heads], 0)
        node.require_shape("value", [batch, heads, node.dim("key", 2), UNKNOWN], "key")
    values = {3: node.dim("value", 2), 4: heads * node.dim("value", 3)}.get(node.rank("value") or 0, UNKNOWN)
    require_together(node, "past_key", "past_value")
    node.require_shape("past_key", [batch, heads, UNKNOWN, width // heads], 0)
    node.require_shape("past_value", [batch, heads, node.dim("past_key", 2), UNKNOWN], "past_key")
    node.require_shape("bias", [2 * width + values], 0, "value")
    total = node.dim("key", -2)
    if node.has("past_key"):
        is_appended = node.rank("key") == 3 and not node.has("past_sequence_length")
        total = total + node.dim("past_key", 2) if is_appended else UNKNOWN
    _check_mask(node, "key_padding_mask", batch, tokens, total)
    _check_bias(node, batch, heads, tokens, total)
    return [(batch, tokens, values), *[(batch, heads, total, size // heads) for size in (width, values)]]


def _grouped(node: Operands) -> Outputs:
    heads, groups = positive(node, "num_heads"), positive(node, "kv_num_heads")
    batch, tokens, width = sizes(node, 0, 3)
    node.require_multiple(heads, groups, "num_heads")
    require_together(node, "key", "value")
    head = width // (heads if node.has("key") else heads + 2 * groups)
    for name in ("key", "value"):
        node.require_shape(name, [batch, UNKNOWN, UNKNOWN], 0)
    require_same_shape(node, "value", "key")
    require_together(node, "past_key", "past_value")
    require_together(node, "cos_cache", "sin_cache")
    stored = head if node.type("past_key") == node.type(0) else UNKNOWN  # a quantised cache may be packed
    for name in ("past_key", "past_value"):
        node.require_shape(name, [batch, groups, UNKNOWN, stored], 0)
    require_same_shape(node, "past_value", "past_key")
    require_scalar(node, "total_sequence_length")
    node.require_shape("head_sink", [heads])
    for name in ("q_norm_weight", "k_norm_weight"):
        node.require_shape(name, [head], 0)
    return [(batch, tokens, head * heads), *[(batch, groups, UNKNOWN, stored)] * 2]


def _rotary(node: Operands) -> Outputs:
    node.require_rank(0, 3, 4)
    node.require_rank("cos_cache", 2)
    node.require_rank("sin_cache", 2)
    require_same_shape(node, "sin_cache", "cos_cache")
    tokens = [node.dim(0, 0), node.dim(0, -2)]
    if node.op == "MRotaryEmbedding":
        node.require_shape("position_ids", [3, *tokens], 0)
    else:
        require_any_shape(node, "position_ids", [tokens, [1], []], 0)
    part, width = node.attribute("rotary_embedding_dim", 0), node.dim("cos_cache", 1)
    if part > 0:
        heads = positive(node, "num_heads")
        hidden = {3: node.dim(0, 2), 4: node.dim(0, 1) * node.dim(0, 3)}.get(node.rank(0) or 0, UNKNOWN)
        if isinstance(head := hidden // heads, int) and part > head:
            node.refuse("sizes-differ", f"rotary_embedding_dim must be at most the head size {head}, and is {part}", 0)
        if differ(width, part // 2) and differ(width, head // 2):
            words = f"the caches' width must be half of rotary_embedding_dim, which is {part}, and is {width}"
            node.refuse("sizes-differ", words, "cos_cache", 0)
    return [node.shape()]


RULES: dict[str, ShapeRule] = {
    "Attention": _attention,
    "QAttention": _quantized_attention,
    **dict.fromkeys(["DecoderMaskedMultiHeadAttention", "MultiHeadAttention"], _multi_head),
    **dict.fromkeys(["GroupQueryAttention", "SparseAttention"], _grouped),
    **dict.fromkeys(["MRotaryEmbedding", "RotaryEmbedding"], _rotary),
}
