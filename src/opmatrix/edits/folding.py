"""Replaces arithmetic on static shapes by its results."""

from ..dialects.onnx.operators import CONSTANT
from ..dialects.onnx.output_types import INT64
from ..graph.analysis import Analysis
from ..graph.model import Node
from ..graph.operands import Basis, Known
from ..graph.scope import NodePlace, Scope
from .changes import Change
from .sketch import constant_node, listed_tensor

_EXACT = (INT64, "tensor(int32)", "tensor(bool)")  # inference does not round floats as a kernel would


def folded(analysis: Analysis) -> Change:
    """Only the main graph is folded: in a loop's body, what is known may hold for the first round alone."""
    main, changed = analysis.main, {}
    for position, node in enumerate(main.graph.nodes):
        if node.operator != CONSTANT and not any(node.subgraphs()) and position not in main.calls:
            constants = [_constant(main, name) for name in node.outputs if name]
            if constants and None not in constants:
                changed[NodePlace(main, position)] = list(filter(None, constants))
    return Change(changed)


def _constant(scope: Scope, name: str) -> Node | None:
    shape, values, basis, _ = scope.known.get(name, Known())
    type_ = scope.types.get(name)
    if shape is None or values is None or basis > Basis.RUN or type_ not in _EXACT or scope.leaves_graph(name):
        return None
    sizes = [size for size in shape if isinstance(size, int)]
    is_settled = len(sizes) == len(shape) and all(isinstance(value, int) for value in values)
    return constant_node(name, listed_tensor(values, type_, sizes)) if is_settled else None
