"""Writes an operator out as the function that the standard defines it by."""

from ..catalog.operators import SignatureView
from ..catalog.types import ABSENT
from ..dialects.onnx.compiled import function_body
from ..dialects.onnx.messages import message_class
from ..dialects.onnx.operators import CONSTANT
from ..dialects.onnx.output_types import FLOAT, INT64
from ..dialects.onnx.reader import Reader
from ..graph.model import Node, Tensor, bind_references
from ..graph.operands import Operands
from .changes import UnfitError, require, unfit_if_damaged
from .sketch import STANDARD, Sketch, constant_node, listed_tensor, renamed_node


@unfit_if_damaged()
def written_out(node: Sketch, view: SignatureView) -> list[str]:
    signature = view.at(node.operator, node.opset)
    if signature is None or node.operator.domain != STANDARD or signature.function_from is None:
        raise UnfitError
    require(node.attributes.keys() <= signature.attributes.keys() and len(node.inputs) <= len(signature.inputs))
    inputs, outputs = ([node.type(n) if n else ABSENT for n in side] for side in (node.inputs, node.node.outputs))
    known = [node.known(name) for name in node.inputs]
    serialised = function_body(Operands(signature, node.attributes, known, inputs, outputs), node.opset)
    if not serialised:
        raise UnfitError
    function = Reader(b"", "", None).function(message_class("Function").FromString(serialised))
    defaults = {name: each.default for name, each in signature.attributes.items()}
    body = bind_references(function.body, defaults | node.attributes)
    names = {"": ""} | {value.name: node.input(position) for position, value in enumerate(body.inputs)}
    needed = {value.name for value, name in zip(body.outputs, node.node.outputs, strict=False) if name}
    steps = []
    for step in reversed(body.nodes):
        if needed.intersection(step.outputs):
            needed.update(filter(None, step.inputs))
            steps.append(step)
    for step in reversed(steps):
        require(not any(step.subgraphs()) and names.keys() >= set(step.inputs))
        names |= {name: node.fresh(name) for name in step.outputs if name}
        node.write(_with_tensor(renamed_node(step._replace(name=""), names.__getitem__)))
    return [names.get(value.name, "") for value in body.outputs]


def _with_tensor(node: Node) -> Node:
    """Early opsets have no other kind of Constant."""
    name, value = next(iter(node.attributes.items()), ("", None))
    if node.operator != CONSTANT or isinstance(value, Tensor):
        return node
    require(value is not None and name.startswith(("value_int", "value_float")))
    values, shape = (value, [len(value)]) if isinstance(value, tuple) else ([value], [])
    return constant_node(node.outputs[0], listed_tensor(values, INT64 if "int" in name else FLOAT, shape))
