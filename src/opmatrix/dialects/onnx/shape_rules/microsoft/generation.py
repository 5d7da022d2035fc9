"""The generation loops, and the LSTM with attention."""

from .....graph.dimensions import UNKNOWN
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_at_least, require_at_most, require_choice, require_scalar
from .common import positive, require_input, sizes


def _search(node: Operands) -> Outputs:
    is_of_text = node.op != "WhisperBeamSearch" and node.attribute("model_type", 0) in (0, 1)
    require_scalar(node, "max_length", "min_length", "num_beams", "num_return_sequences")
    require_at_least(node, 1, "max_length", "num_beams", "num_return_sequences")
    longest, beams, returned = (
        (node.ints(name) or [UNKNOWN])[0] for name in ("max_length", "num_beams", "num_return_sequences")
    )
    require_at_most(node, returned, beams, "num_return_sequences", "num_return_sequences", "num_beams")
    node.require_rank("vocab_mask", 1)
    node.require_shape("prefix_vocab_mask", [node.dim(0, 0), UNKNOWN], 0)
    if is_of_text:
        node.require_shape("attention_mask", tokens := sizes(node, 0, 2), 0)
        if node.attribute("model_type", 0) == 0:  # the prompt is part of the result
            require_at_most(node, tokens[1], longest - 1, "the length of input_ids", 0, "max_length")
    return []


def _attending_lstm(node: Operands) -> Outputs:
    require_choice(node, "direction", "forward", "reverse", "bidirectional")
    directions, hidden = 2 if node.attribute("direction") == "bidirectional" else 1, positive(node, "hidden_size")
    for name in ("QW", "MW", "V", "M"):
        require_input(node, name, "the attention")
    steps, batch, width = sizes(node, "X", 3)
    node.require_shape("M", [batch, UNKNOWN, UNKNOWN], "X")
    node.require_shape("MW", [directions, depth := node.dim("M", 2), UNKNOWN], "M")
    node.require_shape("QW", [directions, hidden, node.dim("MW", 2)], "MW")
    node.require_shape("V", [directions, node.dim("MW", 2)], "MW")
    node.require_shape("AW", [directions, depth + hidden, UNKNOWN], "M")
    attended = node.dim("AW", 2) if node.has("AW") else depth
    node.require_shape("W", [directions, 4 * hidden, width + attended], "X")
    node.require_shape("R", [directions, 4 * hidden, hidden])
    node.require_shape("B", [directions, 8 * hidden])
    node.require_shape("P", [directions, 3 * hidden])
    for name, most in (("sequence_lens", steps), ("memory_seq_lens", node.dim("M", 1))):
        node.require_shape(name, [batch], "X")
        require_at_least(node, 1, name)
        require_at_most(node, max(node.ints(name) or [0]), most, f"each of {name}", name)
    state = (directions, batch, hidden)
    node.require_shape("initial_h", state, "X")
    node.require_shape("initial_c", state, "X")
    return [(steps, *state), state, state]


RULES: dict[str, ShapeRule] = {
    "AttnLSTM": _attending_lstm,
    **dict.fromkeys(["BeamSearch", "GreedySearch", "Sampling", "WhisperBeamSearch"], _search),
}
