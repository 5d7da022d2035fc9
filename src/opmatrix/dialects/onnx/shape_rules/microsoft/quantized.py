"""The quantised forms of standard operators, other than products and windows."""

from .....graph.dimensions import UNKNOWN
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_at_least, require_choice, require_scalar
from ..standard.quantization import RULES as STANDARD
from .borrowed import shape_as
from .common import require_any_shape, sizes


def _conversion(node: Operands) -> Outputs:
    STANDARD[node.op](node)
    return [node.shape()]


def _unary(node: Operands) -> Outputs:
    require_scalar(node, 1, 2, 3, 4)
    return [node.shape()]


def _softmax(node: Operands) -> Outputs:
    node.axis(node.attribute("axis"))
    return [node.shape()]


def _binary(node: Operands) -> Outputs:
    node.at_load = True
    for position in (1, 2, 4, 5, 6, 7):
        node.require_rank(position, 0)
    return [node.broadcast("A", "B")]


def _check_requantised(node: Operands, scale: int, output_scale: int) -> None:
    """Each scale has its zero point after it. A kernel only looks at their shapes where it cannot just copy."""
    pairs = [(node.values(scale + n), node.values(output_scale + n)) for n in (0, 1)]
    if any(own and other and UNKNOWN not in (own[0], other[0]) and own[0] != other[0] for own, other in pairs):
        require_scalar(node, scale, scale + 1, output_scale, output_scale + 1)


def _where(node: Operands) -> Outputs:
    _check_requantised(node, 2, 7)
    _check_requantised(node, 5, 7)
    return [node.broadcast("condition", "X", "Y")]


def _concat(node: Operands) -> Outputs:
    if len(node.inputs) % 3 != 2 or not all(map(node.has, range(len(node.inputs)))):
        node.refuse("shape-refused", "each input must come with its scale and its zero point")
    for scale in range(3, len(node.inputs), 3):
        _check_requantised(node, scale, 0)
    return [shape_as(node, "Concat", 13, range(2, len(node.inputs), 3))]


def _lstm(node: Operands) -> Outputs:
    require_choice(node, "direction", "forward", "reverse", "bidirectional")
    require_at_least(node, 1, "hidden_size")
    directions, hidden = (
        2 if node.attribute("direction") == "bidirectional" else 1,
        node.attribute("hidden_size", UNKNOWN),
    )
    if node.attribute("activations"):
        node.require_length("activations", 3 * directions)
    steps, batch, _ = sizes(node, "X", 3)
    node.require_rank("W", at_least=3)
    node.require_rank("R", at_least=3)
    node.require_shape("B", [directions, 8 * hidden])
    node.require_shape("P", [directions, 3 * hidden])
    node.require_shape("sequence_lens", [batch], "X")
    state = (directions, batch, hidden)
    node.require_shape("initial_h", state, "X")
    node.require_shape("initial_c", state, "X")
    for name in ("W_scale", "W_zero_point"):
        require_any_shape(node, name, [[directions], [directions, 4 * hidden]])
    return [(steps, *state), state, state]


RULES: dict[str, ShapeRule] = {
    "DynamicQuantizeLSTM": _lstm,
    "QLinearConcat": _concat,
    "QLinearSoftmax": _softmax,
    "QLinearWhere": _where,
    **dict.fromkeys(["DequantizeLinear", "QuantizeLinear"], _conversion),
    **dict.fromkeys(["QLinearAdd", "QLinearMul"], _binary),
    **dict.fromkeys(["QLinearLeakyRelu", "QLinearSigmoid"], _unary),
}
