"""The nodes that an operator's function body becomes."""

from collections.abc import Iterator, Sequence

from ...catalog.binding import Binding
from ...catalog.bodies import ANY, Body
from ...catalog.facts import Fact, Missing
from ...catalog.node import NodeView, Side, Type
from ...catalog.reading import facts_of
from ...catalog.signature import Operator
from ...catalog.types import parse_type, type_of_code
from ...dialects.onnx.operators import CAST
from . import folding

Form = tuple[str, int | None, tuple[Type, ...], tuple[Type, ...], bool, bool]
"""An operator, the opset, its input and output types, and whether it is constant and only passes its input on."""


class InlinedNode(NodeView):
    """Only its operator and types are recorded. It is taken to have default attributes."""

    is_open = False

    def __init__(self, form: Form, depth: int) -> None:
        op, self.opset, inputs, outputs, self.is_constant, self.passes_on = form
        self.operator = Operator("ai.onnx", op)
        self.depth = depth
        self._types = {"input": inputs, "output": outputs}

    def types(self, side: Side) -> Sequence[Type]:
        return self._types[side]

    def as_stated(self) -> NodeView:
        return NodeView()


def inlined_nodes(binding: Binding, body: Body, opset: int | None) -> Iterator[tuple[Form, bool]]:
    """Yield each node that the body may have for this call, and whether it certainly has it."""
    signature, outer, facts = binding.signature, binding.node, facts_of(binding)

    def resolved(name: str) -> Type:
        if name in signature.types:
            return binding.types.get(name)
        if name in signature.attributes:
            return type_of_code(facts(Fact("attribute", name)))
        return None if name == ANY else parse_type(name)

    may_go = len(body.nodes) > 1 or (
        outer.passes_on if isinstance(outer, InlinedNode) else outer.observe(folding.passes_on)
    )
    type_of = {
        name: resolved(name) for name in {name for node in body.nodes for name in node.inputs + node.outputs}
    }.get
    for node in body.nodes:
        outcomes = [guard.evaluate(facts) for guard in node.guards] if node.guards else ()
        if False not in outcomes and Missing.ABSENT not in outcomes:
            inputs, outputs = tuple(map(type_of, node.inputs)), tuple(map(type_of, node.outputs))
            passes_on = may_go and node.op == CAST.name and inputs == outputs
            yield (node.op, opset, inputs, outputs, outer.is_constant, passes_on), Missing.UNKNOWN not in outcomes


def computes_shapes(body: Body) -> bool:
    """Say whether a body reads a shape and does arithmetic on it."""
    on_integers = any(node.inputs and set(node.inputs) == {"int64"} for node in body.nodes)
    return on_integers and any(node.op == "Shape" for node in body.nodes)
