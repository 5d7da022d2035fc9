"""Which shapes the loader finds static. It works out fewer than a scan does, and QNN sees only those."""

from ....dialects.onnx.operators import DEQUANTIZE, SHAPE
from ....graph.operands import Basis, Known
from ....graph.order import reads, run_order
from ....graph.scope import NodePlace, Scope

# From which input on the values decide the output's shape.
_SIZED_BY = dict.fromkeys(["ConstantOfShape", "NonZero", "Range"], 0) | dict.fromkeys(
    ["Expand", "OneHot", "Pad", "Reshape", "Resize", "Slice", "Split", "Squeeze", "Tile", "TopK", "Unsqueeze"], 1
)
_UNSHAPED_BEFORE_16 = ("GreaterOrEqual", "LessOrEqual")  # their signatures infer nothing


def stated_names(scope: Scope) -> set[str]:
    """Return the values for which the model declares a static shape."""
    declared = () if scope.graph.resizable else (*scope.graph.declared, *scope.graph.outputs)
    return {value.name for value in declared if value.shape is not None and None not in value.shape}


def as_loaded(scope: Scope, opset: int) -> tuple[set[NodePlace], set[NodePlace]]:
    """Return the nodes that have a dynamic shape, and those that are folded because they follow from a static one."""
    graph, fixed, stated = scope.graph, set(scope.fixed), stated_names(scope)
    ranked = {value.name for value in graph.declared if value.shape is not None}
    unshaped: set[str] = set()

    def is_dynamic(name: str, has_cause: bool) -> bool:
        known = scope.known.get(name, Known())
        if name in stated or name in fixed:
            return False
        return known.is_static is False or (has_cause and (known.is_static is None or known.basis == Basis.RUN))

    values = {name for name in (*scope.outer, *(value.name for value in graph.inputs)) if is_dynamic(name, True)}
    dynamic, folded = set(), set()
    for position in run_order(graph, scope.label):
        node, place = graph.nodes[position], NodePlace(scope, position)
        op = node.operator.name
        can_size = op == "Reshape" or (op == "Expand" and not ranked.isdisjoint(node.inputs[:1]))
        is_sized = node.operator == SHAPE or (can_size and fixed.issuperset(node.inputs[1:]))
        if (op in _UNSHAPED_BEFORE_16 and opset < 16) or not (is_sized or unshaped.isdisjoint(node.inputs)):
            unshaped.update(name for name in node.outputs if name not in stated)
            fixed -= unshaped.intersection(node.outputs)
            values.update(unshaped.intersection(node.outputs))
        reads_dynamic = not values.isdisjoint(node.inputs)
        is_measured = node.operator == SHAPE and not reads_dynamic and all(map(scope.is_static, node.inputs))
        follows = fixed.issuperset(reads(node)) and not scope.fixed.issuperset(reads(node))
        if is_measured or (follows and op != DEQUANTIZE.name):
            fixed.update(node.outputs)
            folded.add(place)
            continue
        sizes = node.inputs[_SIZED_BY.get(op, len(node.inputs)) :]
        has_cause = (reads_dynamic and node.operator != SHAPE) or not fixed.issuperset(sizes)
        outputs = [name for name in node.outputs if is_dynamic(name, has_cause)]
        values.update(outputs)
        if reads_dynamic or outputs:
            dynamic.add(place)
    return dynamic, folded
