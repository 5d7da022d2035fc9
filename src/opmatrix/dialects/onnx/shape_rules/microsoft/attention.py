"""Attention in its several forms, and rotary embeddings."""

from .....graph.dimensions import UNKNOWN, Dim, differ
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_at_most, require_choice, require_same_shape, require_scalar
from .common import positive, require_any_shape, require_together, sizes


def _check_mask(node: Operands, name: str, batch: Dim, *others: list[Dim]) -> None:
    choices = [[batch], [3 * batch + 2], *others]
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
    rows: list[list[Dim]] = [[batch, total], [batch, 1], [1, 1], [batch, tokens, total], [batch, 1, UNKNOWN, UNKNOWN]]
    _check_mask(node, "mask_index", batch, [2 * batch], *rows)
    _check_bias(node, batch, heads, tokens, total)
    return [(batch, tokens, value), (2, batch, heads, total, value // heads)]


def _quantized_attention(node: Operands) -> Outputs:
    require_scalar(node, "input_scale", "input_zero_point")
    return _attention(node)


def _multi_head(node: Operands) -> Outputs:
    heads, batch, tokens = positive(node, "num_heads"), node.dim(0, 0), node.dim(0, 1)
    node.require_rank(0, 3, 5)
    if not node.has("value"):  # it is packed into the key or the query
        return [(batch, tokens, UNKNOWN)]
    require_together(node, "key", "value")
    width = sizes(node, 0, 3)[2]
    values: Dim = UNKNOWN
    node.require_multiple(width, heads, "the width of query", 0)
    node.require_rank("key", 3, 4)
    node.require_rank("value", 3, 4)
    if node.rank("key") == 4:
        node.require_shape("key", [batch, heads, UNKNOWN, width // heads], 0)
    if node.rank("key") == 3:
        node.require_shape("key", [batch, UNKNOWN, width], 0)
        node.require_shape("value", [batch, node.dim("key", 1), UNKNOWN], "key")
        node.require_multiple(values := node.dim("value", 2), heads, "the width of value", "value")
    elif node.rank("key") == node.rank("value") == 4:
        node.require_shape("value", [batch, UNKNOWN, node.dim("key", 2), UNKNOWN], "key")
        values = node.dim("value", 1) * node.dim("value", 3)
    require_together(node, "past_key", "past_value")
    node.require_shape("past_key", [batch, heads, UNKNOWN, width // heads], 0)
    node.require_shape("past_value", [batch, heads, node.dim("past_key", 2), UNKNOWN], "past_key")
    total = keys = node.dim("key", -2)
    is_shared = node.op == "MultiHeadAttention" or node.attribute("past_present_share_buffer")
    if node.has("past_key") and node.has("past_sequence_length") and is_shared:
        require_scalar(node, "past_sequence_length")
        node.require_shape("cache_indirection", [UNKNOWN, UNKNOWN, node.dim("past_key", 2)], "past_key")
        total = UNKNOWN
    elif node.has("past_key"):
        total = keys + node.dim("past_key", 2)
    mask = "key_padding_mask" if node.op == "MultiHeadAttention" else "mask_index"
    _check_mask(node, mask, batch, [batch, total], [batch, keys], [batch, tokens, total])
    _check_bias(node, batch, heads, tokens, total)
    return [(batch, tokens, values), *[(batch, heads, total, size // heads) for size in (width, values)]]


def _grouped(node: Operands) -> Outputs:
    heads, groups = positive(node, "num_heads"), positive(node, "kv_num_heads")
    node.require_multiple(heads, groups, "num_heads")
    require_together(node, "key", "value")
    require_together(node, "past_key", "past_value")
    require_together(node, "cos_cache", "sin_cache")
    if node.has("query_seqlens"):  # sequences of several lengths have another layout
        return []
    (batch, tokens, width), parts = sizes(node, 0, 3), heads if node.has("key") else heads + 2 * groups
    node.require_multiple(width, parts, "the width of query", 0)
    head = width // parts
    if node.dim("key", 1) != 0:  # a layer may use another's cache, and add nothing to it
        node.require_shape("key", [batch, tokens, groups * head], 0)
    require_same_shape(node, "value", "key")
    stored = head if node.type("past_key") == node.type(0) else UNKNOWN  # a quantised cache may be packed
    for name in ("past_key", "past_value"):
        node.require_shape(name, [batch, groups, UNKNOWN, stored], 0)
    require_same_shape(node, "past_value", "past_key")
    require_scalar(node, "total_sequence_length")
    (total,) = node.values("total_sequence_length") or (UNKNOWN,)
    _check_grouped_options(node, head, UNKNOWN if node.attribute("sliding_window_cache") else total)
    return [(batch, tokens, head * heads), *[(batch, groups, UNKNOWN, stored)] * 2]


def _check_grouped_options(node: Operands, head: Dim, total: Dim) -> None:
    heads, (batch, tokens, _) = node.attribute("num_heads"), sizes(node, 0, 3)
    if node.attribute("do_rotary") == 1 and not node.has("cos_cache"):
        node.refuse("shape-refused", "do_rotary needs cos_cache and sin_cache")
    for cache in ("cos_cache", "sin_cache"):
        node.require_rank(cache, at_least=2)
        require_at_most(node, total, node.dim(cache, 0), "total_sequence_length", cache)
        require_at_most(node, node.dim(cache, 1), head // 2, f"the width of {cache}", cache, 0)
    node.require_equal(
        node.dim("cos_cache", 1), node.dim("sin_cache", 1), "the caches' widths", "cos_cache", "sin_cache"
    )
    node.require_equal(node.dim("position_ids", 0), batch, "the batch sizes", "position_ids", 0)
    require_at_most(node, tokens, node.dim("position_ids", 1), "the number of tokens", 0, "position_ids")
    if (node.rank("attention_bias") or 0) <= 4:
        _check_bias(node, batch, heads, tokens, total)
    node.require_shape("head_sink", [heads])
    require_choice(node, "causal", 0, 1)
    require_choice(node, "qk_output", 0, 1, 2)
    if node.attribute("qk_output") and not node.has_output(3):
        node.refuse("shape-refused", "qk_output needs the output output_qk")


def _rotary(node: Operands) -> Outputs:
    node.require_rank(0, 3, 4)
    node.require_rank("cos_cache", 2)
    node.require_rank("sin_cache", 2)
    require_same_shape(node, "sin_cache", "cos_cache")
    tokens = [node.dim(0, 0), node.dim(0, -2)]
    if node.op == "MRotaryEmbedding":
        node.require_shape("position_ids", [3, *tokens], 0)
        if node.rank(0) == 3:
            positive(node, "num_heads")
    else:
        require_any_shape(node, "position_ids", [tokens, [1], []], 0)
    part, width = node.attribute("rotary_embedding_dim", 0), node.dim("cos_cache", 1)
    if part > 0:
        heads = positive(node, "num_heads")
        hidden = {3: node.dim(0, 2), 4: node.dim(0, 1) * node.dim(0, 3)}.get(node.rank(0) or 0, UNKNOWN)
        head = hidden // heads
        if node.rank(0) == 3 or heads == node.dim(0, 1):
            require_at_most(node, part, head, "rotary_embedding_dim", 0)
        if all(differ(width, size // 2) for size in (part, head, node.dim(0, 3) if node.rank(0) != 3 else head)):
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
