"""Keeps a node out of a pattern that an optimiser would fuse."""

from ..changes import require
from ..sketch import Sketch
from .table import Table

TABLE = rewrite = Table()
_FLOATS = ("tensor(float)", "tensor(double)", "tensor(float16)")


@rewrite("*", "Pass its inputs through a Max of one value, which changes nothing and keeps the optimiser from fusing.")
def fenced_inputs(node: Sketch) -> list[str]:
    copies = {
        name: node.barrier(name)
        for name in dict.fromkeys(node.inputs)
        if name and not node.is_stored(name) and (node.type(name) in _FLOATS or node.op == "Clip")
    }
    require(copies)
    node.inputs = [copies.get(name, name) for name in node.inputs]
    return node.again()


@rewrite("*", "Pass its output through a Max of one value, which changes nothing and keeps the optimiser from fusing.")
def fenced_output(node: Sketch) -> list[str]:
    require(node.type(node.node.outputs[0]) in _FLOATS)
    first, *others = node.again()
    return [node.barrier(first), *others]
