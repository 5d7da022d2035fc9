"""Keeps a node out of a pattern that an optimiser would fuse."""

from ..changes import require
from ..sketch import Sketch
from .table import Table

TABLE = rewrite = Table()
_FLOATS = ("tensor(float)", "tensor(double)", "tensor(float16)")


@rewrite("*", "Pass its inputs through a node that copies them, which keeps the optimiser from fusing.")
def fenced_inputs(node: Sketch) -> list[str]:
    require(node.opset >= 12 or node.op not in ("Resize", "Transpose"))  # no earlier barrier stops a Transpose
    copies = {
        name: node.barrier(name)
        for name in dict.fromkeys(node.inputs)
        if name and not node.is_stored(name) and (node.type(name) in _FLOATS or node.op == "Clip")
    }
    require(copies)
    node.inputs = [copies.get(name, name) for name in node.inputs]
    return node.again()


@rewrite("*", "Put nodes that copy its values on both sides of it, which keeps the optimiser from fusing.")
def fenced_node(node: Sketch) -> list[str]:
    require(node.type(node.node.outputs[0]) in _FLOATS)
    first, *others = fenced_inputs(node)
    return [node.barrier(first), *others]
