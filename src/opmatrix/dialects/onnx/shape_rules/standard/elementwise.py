"""Arithmetic whose operands or attributes are checked when it runs."""

from .....graph.operands import Operands, ShapeRule
from .checks import require_choice, require_one_value, require_scalar


def _old_axis(node: Operands) -> None:
    if (
        node.version < 11 and "axis" in node.attributes and node.rank() and node.size() != 0
    ):  # from then on, the loader's inference checks it
        node.axis(node.attribute("axis"))


def _bit_shift(node: Operands) -> None:
    require_choice(node, "direction", "LEFT", "RIGHT")


def _clip(node: Operands) -> None:
    require_scalar(node, "min", "max")


def _cumulative(node: Operands) -> None:
    node.require_rank(0, at_least=1)
    if node.op == "CumProd":
        require_choice(node, "exclusive", 0, 1)
        require_choice(node, "reverse", 0, 1)
    if node.size(0) == 0:  # the axis is then never read
        return
    node.require_rank("axis", 0, 1)
    if node.op == "CumProd" or node.size("axis") == 0:  # old releases read the first of several for CumSum
        require_one_value(node, "axis")
    for axis in (node.ints("axis") or ())[:1]:
        node.axis(axis)


def _dropout(node: Operands) -> None:
    if any(node.values("training_mode") or ()):  # otherwise it may be removed
        require_one_value(node, "ratio")
        for ratio in node.values("ratio") or ():
            if not 0 <= ratio < 1:
                node.refuse("invalid-value", f"ratio must be at least 0 and below 1, and is {ratio}", "ratio")


def _gemm(node: Operands) -> None:
    if node.rank("A") == node.rank("B") == 2:
        inner_of_a, inner_of_b = 0 if node.attribute("transA") else 1, 1 if node.attribute("transB") else 0
        node.require_equal(node.dim("A", inner_of_a), node.dim("B", inner_of_b), "the inner sizes", "A", "B")
        node.require_broadcast_to("C", [node.dim("A", 1 - inner_of_a), node.dim("B", 1 - inner_of_b)], "A", "B")


def _mod(node: Operands) -> None:
    require_choice(node, "fmod", 0, 1)


def _p_relu(node: Operands) -> None:
    node.broadcast(0, 1)


RULES: dict[str, ShapeRule] = {
    "ArgMax": _old_axis,
    "ArgMin": _old_axis,
    "BitShift": _bit_shift,
    "Clip": _clip,
    "Compress": _old_axis,
    "CumProd": _cumulative,
    "CumSum": _cumulative,
    "Dropout": _dropout,
    "Gemm": _gemm,
    "Mod": _mod,
    "PRelu": _p_relu,
}
