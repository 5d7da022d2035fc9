"""RNN, GRU and LSTM."""

from .....graph.dimensions import UNKNOWN
from .....graph.operands import Operands, ShapeRule
from .checks import require_at_least, require_choice, require_indices

_GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}
_ACTIVATIONS = {"GRU": 2, "LSTM": 3}  # for each direction


def _recurrent(node: Operands) -> None:
    require_choice(node, "direction", "forward", "reverse", "bidirectional")
    require_at_least(node, 0, "hidden_size", "sequence_lens")
    directions = 2 if node.attribute("direction") == "bidirectional" else 1
    if node.op in _ACTIVATIONS and node.attribute("activations"):
        node.require_length("activations", directions * _ACTIVATIONS[node.op])
    node.require_rank("X", 3)
    hidden = node.attribute("hidden_size", UNKNOWN)
    rows = _GATES[node.op] * hidden
    node.require_rank("W", 3)
    if node.op != "LSTM":  # old releases run one whose weights have any size
        node.require_shape("W", [directions, rows, node.dim("X", 2)], "X")
        node.require_shape("R", [directions, rows, hidden])
    node.require_shape("B", [directions, 2 * rows])
    node.require_shape("P", [directions, 3 * hidden])
    if node.attribute("layout", 0) == 0:
        steps, batch = node.dim("X", 0), node.dim("X", 1)
        node.require_shape("sequence_lens", [batch], "X")
        require_indices(node, "sequence_lens", [steps + 1], "X")
        node.require_shape("initial_h", [directions, batch, hidden], "X")
        node.require_shape("initial_c", [directions, batch, hidden], "X")


RULES: dict[str, ShapeRule] = dict.fromkeys(_GATES, _recurrent)
