"""The normalisations, and the sizes of their scales."""

from .....graph.dimensions import UNKNOWN, differ, product
from .....graph.operands import Operands, Outputs, ShapeRule
from .checks import require_at_least, require_choice


def _batch(node: Operands) -> None:
    counts = (1, 5) if node.version < 14 else (1, 3)
    if len(node.output_types) not in counts:
        node.refuse("invalid-value", f"it must have 1 or {counts[1]} outputs, and has {len(node.output_types)}")
    node.require_rank(0, at_least=1)
    shape = node.shape(0)
    if shape is not None:
        wanted = shape[1:2] if node.attribute("spatial", 1) == 1 else shape[1:]
        for position in range(1, 5):
            node.require_shape(position, wanted or [1], 0)


def _instance(node: Operands) -> None:
    node.require_rank(0, at_least=3)
    for position in (1, 2):
        node.require_shape(position, [node.dim(0, 1)], 0)


def _group(node: Operands) -> Outputs:
    """Its function body lets one value stand for all."""
    require_at_least(node, 1, "num_groups")
    groups = node.attribute("num_groups")
    node.require_multiple(node.dim(0, 1), groups, "the number of channels", 0)
    wanted, what = (groups, "num_groups") if node.version < 21 else (node.dim(0, 1), "the number of channels")
    for position in (1, 2):
        if differ(node.size(position), 1):
            node.require_equal(
                node.size(position), wanted, f"the size of {node.name(position)} and {what}", position, 0
            )
    return [node.shape(0)]


def _layer(node: Operands) -> Outputs:
    """Old releases take a scale of any shape that has one value for each that is normalised."""
    node.at_load = node.op != "RMSNormalization"
    axis, shape = node.axis(node.attribute("axis")), node.shape(0)
    node.at_load = False
    if shape is None:
        return []
    for position in (1, 2):
        if differ(node.size(position), product(shape[axis:])):
            node.require_broadcast_to(position, shape, 0)
    statistics = (*shape[:axis], *[1 if node.op == "LayerNormalization" else UNKNOWN] * (len(shape) - axis))
    return [shape, statistics, statistics][: len(node.output_types)]


def _mean_variance(node: Operands) -> None:
    """The kernel passes over axes that are out of range, unless all are."""
    if (rank := node.rank(0)) is not None and (axes := node.attribute("axes")):
        node.axis(min(axes, key=lambda axis: not -rank <= axis < rank))


def _lp(node: Operands) -> None:
    require_choice(node, "p", 1, 2)
    node.axis(node.attribute("axis"))


RULES: dict[str, ShapeRule] = {
    "BatchNormalization": _batch,
    "GroupNormalization": _group,
    "InstanceNormalization": _instance,
    "LpNormalization": _lp,
    "MeanVarianceNormalization": _mean_variance,
    **dict.fromkeys(["LayerNormalization", "RMSNormalization", "SimplifiedLayerNormalization"], _layer),
}
