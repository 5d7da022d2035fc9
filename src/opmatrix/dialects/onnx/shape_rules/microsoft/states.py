"""The layers of recurrent and gated language models."""

from .....graph.dimensions import UNKNOWN
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_at_least, require_choice, require_same_shape
from .common import like_input, positive, require_any_shape, sizes


def _require_input(node: Operands, name: str, reader: str) -> None:
    if not node.has(name):
        node.refuse("shape-refused", f"{reader} needs the input {name}")


def _causal_conv(node: Operands) -> Outputs:
    require_choice(node, "activation", "none", "silu", "swish")
    require_choice(node, "ndim", 1, 2, 3)
    require_at_least(node, 1, "dilation")
    if node.attributes.keys() - {"activation", "ndim"} or node.attribute("ndim") != 1:  # others change the layout
        return []
    batch, channels, _ = sizes(node, 0, 3)
    node.require_shape("weight", [channels, 1, UNKNOWN], 0)
    node.require_shape("bias", [channels], 0)
    node.require_shape("past_state", state := (batch, channels, node.dim("weight", 2) - 1), 0, "weight")
    return [node.shape(), state]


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
            _require_input(node, name, "its update_rule")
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
        _require_input(node, "b", "the output beta")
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
        _require_input(node, "conv_norm_scale", "the second output")
    return [shape, shape]


RULES: dict[str, ShapeRule] = {
    "CausalConvWithState": _causal_conv,
    "EngramGate": _engram_gate,
    "GatedAdd": _gated_add,
    "GatedRMSNorm": _gated_norm,
    "LinearAttention": _linear_attention,
    "LinearAttentionGate": _attention_gate,
    **dict.fromkeys(["BranchwiseRMSNorm", "HyperConnectionPostMix", "ScaledSiLU"], like_input),
}
