"""The shapes of scales and zero points."""

from .....graph.dimensions import UNKNOWN, differ
from .....graph.operands import Operands, ShapeRule
from .checks import require_same_shape, require_scalar


def _linear(node: Operands) -> None:
    shape, scale, block = node.shape(0), node.shape(1), node.attribute("block_size", 0)
    if scale in ((), (1,)):
        require_scalar(node, 2)
    elif scale is not None and (len(scale) > 1 or differ(scale[0], 1)):
        axis = node.axis(node.attribute("axis", 1))
        if block <= 0:
            node.require_shape(1, [node.dim(0, axis)], 0)
        elif shape is not None and not (len(scale) == 1 < len(shape)):  # a release without blocks takes a vector
            blocks = (shape[axis] + block - 1) // block if isinstance(shape[axis], int) else UNKNOWN
            node.require_shape(1, [*shape[:axis], blocks, *shape[axis + 1 :]], 0)
        require_same_shape(node, 2, 1)


def _mat_mul(node: Operands) -> None:
    for name in ("a_scale", "a_zero_point", "y_scale", "y_zero_point"):
        if node.size(name) == 1:
            require_scalar(node, name)


RULES: dict[str, ShapeRule] = {
    **dict.fromkeys(["DequantizeLinear", "QuantizeLinear"], _linear),
    **dict.fromkeys(["MatMulInteger", "QLinearMatMul"], _mat_mul),
}
