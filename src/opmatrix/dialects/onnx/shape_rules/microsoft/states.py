"""The layers of recurrent and gated language models."""

from .....graph.dimensions import UNKNOWN, Dim, product
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_at_least, require_at_most, require_choice, require_same_shape
from .common import like_input, positive, require_any_shape, require_input, require_together, sizes


def _causal_conv(node: Operands) -> Outputs:
    require_choice(node, "activation", "none", "silu", "swish")
    require_choice(node, "ndim", 1, 2, 3)
    require_at_least(node, 1, "dilation")
    stated = node.attributes.keys() - {"activation", "ndim", "dilation", "channels_last"}
    if stated or node.attribute("ndim", 1) != 1:  # others change the layout
        return []
    if is_last := node.attribute("channels_last"):
        node.require_rank(0, at_least=3)
    else:
        node.require_rank(0, 3)
    shape = node.shape()
    channels = product(shape[2:]) if shape and is_last else UNKNOWN if is_last else node.dim(0, 1)
    length = _check_depthwise(node, channels)
    state = shape and ((shape[0], length, *shape[2:]) if is_last else (shape[0], channels, length))
    if state:
        node.require_shape("past_state", state, 0, "weight")
    return [shape, state]


def _check_depthwise(node: Operands, channels: Dim) -> Dim:
    """Return the length of the state."""
    node.require_shape("weight", [channels, 1, UNKNOWN], 0)
    node.require_shape("bias", [channels], 0)
    length: Dim = (node.dim("weight", 2) - 1) * node.attribute("dilation", 1)
    return length


def _check_capture(node: Operands, batch: Dim) -> None:
    require_at_least(node, 0, "state_update_capacity")
    if node.has("capture_count") != (node.attribute("state_update_capacity", 0) > 0):
        node.refuse("shape-refused", "capture_count must be given exactly when state_update_capacity is positive")
    node.require_shape("capture_count", [batch])


def _ragged_conv(node: Operands) -> Outputs:
    if node.has("kernel_delta"):  # it has another layout
        return []
    require_at_least(node, 1, "dilation")
    channels, batch = sizes(node, 0, 2)[1], sizes(node, "cumulative_sequence_length", 1)[0] - 1
    state = (batch, channels, _check_depthwise(node, channels))
    node.require_shape("initial_state", state, 0, "weight", "cumulative_sequence_length")
    _check_capture(node, batch)
    return [node.shape(), state]


def _hashes(node: Operands) -> Outputs:
    require_at_least(node, 2, "max_ngram_size")
    require_at_least(node, 1, "vocab_sizes")
    longest = node.attribute("max_ngram_size", 2)
    heads = (longest - 1) * positive(node, "n_head_per_ngram")
    if node.op == "NGramHashMapping":
        batch = (tokens := sizes(node, 0, 2))[0]
    else:
        tokens, batch = sizes(node, 0, 1), sizes(node, "cumulative_sequence_length", 1)[0] - 1
        _check_capture(node, batch)
    require_at_most(node, longest, sizes(node, "multipliers", 1)[0], "max_ngram_size", "multipliers")
    for name in ("vocab_sizes", "head_offsets"):
        node.require_shape(name, [heads])
    for name in ("past_ids", "past_segment_ids"):
        node.require_shape(name, [batch, longest - 1], 0)
    node.require_rank("eos_token_id", 0)
    require_same_shape(node, "segment_ids", 0)
    if node.has("past_segment_ids") or node.has_output(2):
        require_input(node, "segment_ids", "a past or a present of segments")
    return [(*tokens, heads), (batch, longest - 1)]


def _delta_net(node: Operands) -> Outputs:
    require_together(node, "key", "value")
    require_at_least(node, 1, "chunk_size")
    for name, word in (("decay", "gated"), ("beta", "delta")):
        if node.has(name) != (word in node.attribute("update_rule")):
            node.refuse("shape-refused", f"{name} must be given exactly when update_rule is {word} or gated_delta")
    if node.attribute("gate_activation") in ("softplus", "sigmoid"):
        for name in ("a_log", "dt_bias"):
            require_input(node, name, "its gate_activation")
    node.require_rank("initial_state", 4)
    batch = sizes(node, "cu_seqlens", 1)[0] - 1 if node.has("cu_seqlens") else node.dim("initial_state", 0)
    _check_capture(node, batch)
    if not node.has("key"):  # it is packed into the query
        require_input(node, "initial_state", "a packed query")
        return []
    node.require_rank("query", 3, 4)
    if (shape := node.shape("query")) is None:
        return []
    *tokens, heads, width = shape
    node.require_shape("key", [*tokens, UNKNOWN, width], "query")
    node.require_shape("value", [*tokens, UNKNOWN, UNKNOWN], "query")
    groups, values = node.dim("value", -2), node.dim("value", -1)
    node.require_equal(heads, node.dim("key", -2), "the heads of query and key", "query", "key")
    node.require_multiple(groups, heads, "the number of value's heads", "value", "query")
    require_any_shape(node, "decay", [[*tokens, groups], [*tokens, groups, width]], "value")
    node.require_shape("beta", [*tokens, groups], "value")
    node.require_shape("initial_state", [batch, groups, values, width], "query", "value")
    if not node.has("cu_seqlens"):
        node.require_multiple(product(tokens), batch, "the number of tokens", "query", "initial_state")
    return [(*tokens, groups, values)]


def _scaled_silu(node: Operands) -> Outputs:
    node.require_rank("scale", 0)
    return [node.shape()]


def _linear_attention(node: Operands) -> Outputs:
    require_choice(node, "update_rule", "linear", "gated", "delta", "gated_delta")
    heads, groups = positive(node, "q_num_heads"), positive(node, "kv_num_heads")
    batch, tokens, width = sizes(node, "query", 3)
    node.require_multiple(width, heads, "the width of query", "query")
    node.require_multiple(max(heads, groups), min(heads, groups), "the larger number of heads")
    for name in ("key", "value"):
        node.require_shape(name, [batch, tokens, UNKNOWN], "query")
    for name, word in (("decay", "gated"), ("beta", "delta")):
        if word in node.attribute("update_rule"):
            require_input(node, name, "its update_rule")
    node.require_multiple(node.dim("value", 2), groups, "the width of value", "value")
    key, value = width // heads, node.dim("value", 2) // groups
    node.require_multiple(node.dim("key", 2), key, "the width of key", "key", "query")
    if "gated" in node.attribute("update_rule"):
        require_any_shape(node, "decay", [[batch, tokens, groups], [batch, tokens, groups * key]], "query")
    if "delta" in node.attribute("update_rule"):
        require_any_shape(node, "beta", [[batch, tokens, groups], [batch, tokens, 1]], "query")
    state = None if node.attribute("state_window") else (batch, groups, key, value)
    if state:
        node.require_shape("past_state", state, "query", "value")
    return [(batch, tokens, max(heads, groups) * value), state]


def _attention_gate(node: Operands) -> Outputs:
    for name in ("dt_bias", "decay_scale"):
        node.require_equal(node.size(name), node.dim(0, -1), f"the size of {name} and the number of heads", name, 0)
    if node.has_output(1):
        require_input(node, "b", "the output beta")
        require_same_shape(node, "b", 0)
    return [node.shape()] * 2


def _gated_norm(node: Operands) -> Outputs:
    require_same_shape(node, "gate", 0)
    node.require_multiple(node.dim(0, -1), node.size("scale"), "the last size of X", 0, "scale")
    return [node.shape()]


def _gated_add(node: Operands) -> Outputs:
    require_same_shape(node, "Y", 0)
    if shape := node.shape():
        node.require_shape("gate", [*shape[:-1], node.dim("gate_weight", 0) if node.has("gate_weight") else 1], 0)
    return [shape]


def _engram_gate(node: Operands) -> Outputs:
    batch, tokens, branches, hidden = shape = sizes(node, "key", 4)
    node.require_shape("query", shape, "key")
    node.require_shape("value", [batch, tokens, hidden], "key")
    for name in ("key_norm_scale", "query_norm_scale", "conv_norm_scale"):
        node.require_shape(name, [branches, hidden], "key")
    if node.has_output(1):
        require_input(node, "conv_norm_scale", "the second output")
    return [shape, shape]


RULES: dict[str, ShapeRule] = {
    "CausalConvWithState": _causal_conv,
    "EngramGate": _engram_gate,
    "GatedAdd": _gated_add,
    "GatedDeltaNet": _delta_net,
    "GatedRMSNorm": _gated_norm,
    "LinearAttention": _linear_attention,
    "LinearAttentionGate": _attention_gate,
    "ScaledSiLU": _scaled_silu,
    "VarlenCausalConvWithState": _ragged_conv,
    **dict.fromkeys(["BranchwiseRMSNorm", "HyperConnectionPostMix"], like_input),
    **dict.fromkeys(["NGramHashMapping", "VarlenNGramHashMapping"], _hashes),
}
