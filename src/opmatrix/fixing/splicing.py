"""Puts nodes in the place of others, on onnx-ir."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import onnx_ir as ir

from ..dialects.onnx.operators import CONSTANT
from ..edits.sketch import STANDARD
from ..graph.model import Node, Tensor
from ..graph.scope import NodePlace, Scope
from .weights import Weights

_FIRST_IR_WITH_PLAIN_INITIALIZERS = 4


class Splicer:
    """An edit's nodes name their values, where onnx-ir has objects."""

    def __init__(self, model: ir.Model, weights: Weights) -> None:
        self._model, self._weights = model, weights
        self._graphs: dict[Scope, ir.Graph] = {}
        self._nodes: dict[Scope, list[ir.Node]] = {}
        self._values: dict[Scope, dict[str | None, ir.Value]] = {}
        self._lists_initializers = model.ir_version < _FIRST_IR_WITH_PLAIN_INITIALIZERS

    def splice(self, replaced: Mapping[NodePlace, Sequence[Node]]) -> None:
        for place in replaced:
            self._enter(place.scope)
        old = {place: self._nodes[place.scope][place.position] for place in replaced}
        made = {place: [self._outputs(place.scope, node) for node in nodes] for place, nodes in replaced.items()}
        written = []
        for place, nodes in replaced.items():
            pairs = (pair for pair in zip(nodes, made[place], strict=True) if pair[0].operator != CONSTANT)
            new = [self._node(place.scope, node, outputs, place.node, old[place]) for node, outputs in pairs]
            self._graphs[place.scope].insert_before(old[place], new)
            written += new
        for place, node in old.items():
            for value in node.outputs:
                if value.name and (successor := self._values[place.scope][value.name]) is not value:
                    successor.type, successor.shape, successor.doc_string = value.type, value.shape, value.doc_string
                    successor.metadata_props.update(value.metadata_props)
                    value.replace_all_uses_with(successor, replace_graph_outputs=True)
        constants = [value for values in made.values() for outputs in values for value in outputs if value.const_value]
        self._prune([*(value for node in (*written, *old.values()) for value in node.outputs), *constants])

    def _enter(self, scope: Scope) -> None:
        if scope in self._graphs:
            return
        graph = self._model.graph
        if scope.owner:
            self._enter(scope.owner.scope)
            graph = self._nodes[scope.owner.scope][scope.owner.position].attributes[scope.label].as_graph()
        self._graphs[scope], self._nodes[scope] = graph, list(graph)
        own = (*graph.inputs, *graph.initializers.values(), *(value for node in graph for value in node.outputs))
        self._values[scope] = {value.name: value for value in own}

    def _value(self, scope: Scope, name: str) -> ir.Value:
        while name not in self._values[scope] and scope.owner:
            scope = scope.owner.scope
        return self._values[scope][name]

    def _outputs(self, scope: Scope, node: Node) -> list[ir.Value]:
        outputs = [ir.Value(name=name) for name in node.outputs]
        self._values[scope] |= {value.name: value for value in outputs if value.name}
        if node.operator == CONSTANT:
            tensor = node.attributes["value"]
            assert isinstance(tensor, Tensor), "edits write no other constants"
            value, graph = outputs[0], self._model.graph if self._lists_initializers else self._graphs[scope]
            value.const_value = stand_in = self._weights.stand_in(tensor)
            graph.initializers.add(value)
            if self._lists_initializers:
                value.dtype, value.shape = stand_in.dtype, ir.Shape(tensor.shape)
                graph.inputs.append(value)
        return outputs

    def _node(self, scope: Scope, node: Node, outputs: list[ir.Value], was: Node, old: ir.Node) -> ir.Node:
        attributes = [
            old.attributes[name] if value is was.attributes.get(name) else self._attribute(name, value)
            for name, value in node.attributes.items()
        ]
        return ir.Node(
            "" if node.operator.domain == STANDARD else node.operator.domain,
            node.operator.name,
            [self._value(scope, name) if name else None for name in node.inputs],
            attributes,
            outputs=outputs,
            name=node.name or None,
            doc_string=old.doc_string if node.operator == was.operator else None,
            metadata_props=dict(old.metadata_props),
        )

    def _attribute(self, name: str, value: Any) -> ir.Attr:
        kind = ir.AttributeType.INTS if value == () else None
        value = self._weights.stand_in(value) if isinstance(value, Tensor) else value
        return ir.convenience.convert_attribute(name, value, kind)

    def _prune(self, values: list[ir.Value]) -> None:
        """Remove what makes these values, and so on backwards, wherever nothing reads them now."""
        while values:
            value = values.pop()
            node, graph = value.producer(), value.graph
            if graph is None or _is_read(node.outputs if node else [value]):
                continue
            if node is not None and node.graph is not None:
                values += filter(None, node.inputs)
                node.graph.remove(node, safe=True)
            elif value.is_initializer() and (self._lists_initializers or not value.is_graph_input()):
                if value.is_graph_input():
                    graph.inputs.remove(value)
                del graph.initializers[value.name or ""]


def _is_read(values: Iterable[ir.Value]) -> bool:
    return any(value.uses() or value.is_graph_output() for value in values)
