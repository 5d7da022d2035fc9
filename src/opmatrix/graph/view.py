"""A node of a model, as the judge sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ..catalog.binding import Binding
from ..catalog.conditions import Condition
from ..catalog.node import NodeView, Shape, Side, Type, ValueInfo
from ..catalog.signature import Signature
from .analysis import NodeKind
from .model import Declaration, Graph, Tensor
from .scope import NodePlace, Scope

T = TypeVar("T")
_ATTRIBUTE_KINDS = {
    int: "int",
    float: "float",
    str: "string",
    Tensor: "tensor",
    Graph: "graph",
    Declaration: "type_proto",
}


class Observation(NamedTuple):
    """Something that a decision read of a node, and can be read again of another."""

    reads_stored_weights: bool
    read: Callable[..., object]
    arguments: tuple[object, ...]


class KindOfNode(NodeView):
    """A node of which only its kind is known: its operator, its types and the names of its attributes."""

    is_open = False
    is_whole = True

    def __init__(self, kind: NodeKind, opsets: Mapping[str, int]) -> None:
        self.kind = kind
        self.opsets = opsets
        self.operator = kind.operator
        self.opset = opsets.get(kind.operator.domain, kind.opset)
        self.is_constant, self.is_reached, self.widens_weights = kind.is_constant, kind.runs, kind.only_widens
        self.lacks_types = None in kind.inputs or None in kind.outputs

    def types(self, side: Side) -> Sequence[Type]:
        return self.kind.inputs if side == "input" else self.kind.outputs


class GraphNode(KindOfNode):
    """A node in its place. It has the types of its kind, which a remedy may have changed."""

    place: NodePlace

    def __init__(
        self, kind: NodeKind, place: NodePlace, opsets: Mapping[str, int], reads_stored_weights: bool = False
    ) -> None:
        super().__init__(kind, opsets)
        self.place = place
        self.attributes = place.node.attributes
        self.reads_stored_weights = reads_stored_weights
        self.observed: dict[tuple[object, ...], tuple[Observation, object]] = {}
        self.assumed: dict[Condition, None] = {}

    def types(self, side: Side) -> Sequence[Type]:
        return self.kind.direct_inputs if self.reads_stored_weights and side == "input" else super().types(side)

    def value(self, side: Side, position: int) -> ValueInfo:
        scope, node = self.place.scope, self.place.node
        names = node.inputs if side == "input" else node.outputs
        if position >= len(names):  # an input that a converter would add
            return ValueInfo()
        is_stored = self.reads_stored_weights and side == "input"
        return _GraphValue(scope, scope.widened.get(names[position], names[position]) if is_stored else names[position])

    def repeated_inputs(self) -> int:
        scope = self.place.scope
        names = [name for name in self.place.node.inputs if name and name not in scope.fixed]
        names = [name for name in names if not (self.reads_stored_weights and name in scope.widened)]
        return len(names) - len(set(names))

    def attribute_kinds(self) -> Mapping[str, str | None] | None:
        if self.place.node.version is not None:  # its format gives each operator a fixed table of options
            return None
        # ONNX reserves the names that begin with two underscores for tools.
        return {name: _kind_of(value) for name, value in self.kind.attributes.items() if not name.startswith("__")}

    def with_stored_weights(self) -> NodeView:
        if not self.kind.direct_inputs:
            return self
        view = GraphNode(self.kind, self.place, self.opsets, reads_stored_weights=True)
        view.observed, view.assumed = self.observed, self.assumed
        return view

    def assume(self, conditions: Sequence[Condition]) -> None:
        self.assumed.update(dict.fromkeys(conditions))

    def observe(self, read: Callable[..., T], *arguments: object) -> T:
        value = read(self, *arguments)
        key = self.reads_stored_weights, read, *(id(each) if isinstance(each, tuple) else each for each in arguments)
        self.observed[key] = Observation(self.reads_stored_weights, read, arguments), value
        return value

    def repeat(self, observations: Sequence[Observation]) -> tuple[object, ...]:
        return tuple(
            read(self.with_stored_weights() if stored else self, *arguments) for stored, read, arguments in observations
        )


def values_for(place: NodePlace, signature: Signature, argument: str) -> list[str]:
    """Return the names of a node's values for one argument."""
    if signature.key_of(argument) is None:
        return []
    side, first, is_variadic = signature.position_of(argument)
    names = place.node.inputs if side == "input" else place.node.outputs
    return [name for name in names[first : None if is_variadic else first + 1] if name]


def bound_at(binding: Binding, place: NodePlace) -> Binding:
    """Return the binding of one node for another that was decided alike."""
    node = binding.node
    assert isinstance(node, GraphNode), "it is of a model's node"
    return binding.with_node(GraphNode(node.kind, place, node.opsets, node.reads_stored_weights))


class _GraphValue(ValueInfo):
    def __init__(self, scope: Scope, name: str) -> None:
        self._scope = scope
        self._name = name

    def shape(self) -> Shape | None:
        return self._scope.shape(self._name)

    def is_static(self) -> bool | None:
        return self._scope.is_static(self._name)

    def is_constant(self) -> bool:
        return self._name in self._scope.fixed

    def is_variable(self) -> bool:
        return self._name in self._scope.variables

    def is_unpacked(self) -> bool:
        return self._name in self._scope.unpacked

    def entries(self) -> Sequence[object] | None:
        return self._scope.values(self._name)

    def quantization(self) -> tuple[Sequence[float], Sequence[int]] | None:
        found = self._scope.quantization(self._name)
        return None if found is None else (found.scales, found.zero_points)

    def maker(self) -> str | None:
        place = self._scope.maker(self._name)
        if place and place.position in place.scope.calls:
            return None
        return place.node.operator.name if place else "nothing"

    def readers(self) -> tuple[str, ...] | None:
        """Those on the other side of a function's call, or in a subgraph, are not followed."""
        scope, nodes = self._scope, self._scope.graph.nodes
        positions = scope.readers.get(self._name, [])
        if self._name in scope.outer or (scope.is_call and -1 in positions):
            return None
        if any(n in scope.calls or self._name not in nodes[n].inputs for n in positions if n >= 0):
            return None
        return tuple(nodes[n].operator.name if n >= 0 else "output" for n in positions)


def _kind_of(value: object) -> str | None:
    if type(value) is tuple:
        return f"{_kind_of(value[0])}s" if value else None
    return "sparse_tensor" if isinstance(value, Tensor) and value.sparse else _ATTRIBUTE_KINDS.get(type(value))
