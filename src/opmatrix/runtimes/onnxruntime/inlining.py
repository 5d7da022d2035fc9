"""The nodes that an operator's function body becomes."""

from collections.abc import Iterator, Sequence

from ...catalog.binding import Binding
from ...catalog.bodies import ANY, Body
from ...catalog.facts import Fact, Missing
from ...catalog.node import NodeView, Side, Type
from ...catalog.reading import fact, facts_of
from ...catalog.signature import Operator
from ...catalog.types import parse_type, type_of_code
from . import folding


class InlinedNode(NodeView):
    """Only its operator and types are recorded. It is taken to have default attributes."""

    is_open = False

    def __init__(
        self, op: str, opset: int | None, inputs: Sequence[Type], outputs: Sequence[Type], outer: NodeView, may_go: bool
    ) -> None:
        self.operator = Operator("ai.onnx", op)
        self.opset = opset
        self.is_constant = outer.is_constant
        self.depth: int = outer.depth + 1 if isinstance(outer, InlinedNode) else 1
        self.passes_on = may_go and op == "Cast" and inputs == outputs
        self.key = op, opset, inputs, outputs, self.is_constant, self.passes_on
        self._types = {"input": inputs, "output": outputs}

    def types(self, side: Side) -> Sequence[Type]:
        return self._types[side]

    def as_stated(self) -> NodeView:
        return NodeView()


def inlined_nodes(binding: Binding, body: Body, opset: int | None) -> Iterator[tuple[InlinedNode, bool]]:
    """Yield each node that the body may have for this call, and whether it certainly has it."""
    signature, outer, facts = binding.signature, binding.node, facts_of(binding)

    def resolved(name: str) -> Type:
        if name in signature.types:
            return binding.types.get(name)
        if name in signature.attributes:
            return type_of_code(fact(binding, Fact("attribute", name)))
        return None if name == ANY else parse_type(name)

    is_passed_on = (
        outer.passes_on if isinstance(outer, InlinedNode) else len(body.nodes) == 1 and outer.observe(folding.passes_on)
    )
    for op, inputs, outputs, guards in body.nodes:
        outcomes = [guard.evaluate(facts) for guard in guards]
        if False not in outcomes and Missing.ABSENT not in outcomes:
            sides = tuple(map(resolved, inputs)), tuple(map(resolved, outputs))
            node = InlinedNode(op, opset, *sides, outer, may_go=len(body.nodes) > 1 or is_passed_on)
            yield node, Missing.UNKNOWN not in outcomes


def computes_shapes(body: Body) -> bool:
    """Say whether a body reads a shape and does arithmetic on it."""
    on_integers = any(node.inputs and set(node.inputs) == {"int64"} for node in body.nodes)
    return on_integers and any(node.op == "Shape" for node in body.nodes)
