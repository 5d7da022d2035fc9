"""Some of a graph's nodes as a model of their own."""

from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from typing import IO, NamedTuple

import numpy as np

from ..catalog.types import stored_type
from ..graph.model import Declaration, Graph, Model, Node, Tensor
from ..graph.order import reads
from ..graph.values import Array, Value, type_of
from ..reference.evaluator import needed_nodes

Values = Mapping[str, Value]


class Piece(NamedTuple):
    model: Model
    inputs: Values

    @property
    def nodes(self) -> Sequence[Node]:
        return self.model.graph.nodes

    @property
    def output_names(self) -> list[str]:
        return [value.name for value in self.model.graph.outputs]

    def giving(self, outputs: Values) -> "Piece":
        """Return it with its outputs declared to be like these."""
        graph = self.model.graph
        declared = [_like(value, outputs[value.name], is_output=True) for value in graph.outputs]
        return self._replace(model=self.model._replace(graph=graph._replace(outputs=declared)))

    def content(self, data: IO[bytes] | None = None) -> bytes:
        """Return its file. Large weights may go into `data`, a file beside it."""
        content: bytes = import_module(f"opmatrix.dialects.{self.model.dialect}.export").export(self.model, data)
        return content


class Cutter:
    """Cuts pieces from one graph. They keep the names of its nodes and values."""

    def __init__(self, model: Model, graph: Graph) -> None:
        self.model = model
        self.graph = graph
        self._declared = {value.name: value for value in (*graph.declared, *graph.outputs, *graph.inputs)}

    def cut(self, nodes: Sequence[Node], outputs: Sequence[str], values: Values, fixed: Collection[str] = ()) -> Piece:
        """Return the nodes that the outputs need. Of the values that these read, the `fixed` ones are stored."""
        nodes = needed_nodes(nodes, (), outputs)
        inputs, constants = {}, {}
        for name in free_values(nodes, outputs):
            if name in fixed and isinstance(values.get(name), np.ndarray):
                constants[name] = _stored(values[name])
            elif name in values:
                inputs[name] = values[name]
            elif name in self.graph.constants:
                constants[name] = self.graph.constants[name]
        fed = [_like(self._declaration(name), value) for name, value in inputs.items()]
        touched = dict.fromkeys(name for node in nodes for name in (*node.inputs, *node.outputs, *node.intermediates))
        declared = [self._declaration(name) for name in touched if name and self.graph.closed]  # ONNX infers its own
        results = list(map(self._declaration, outputs))
        graph = Graph(self.graph.name, nodes, fed, results, constants, declared, self.graph.closed)
        return Piece(self.model._replace(graph=graph, other_graphs={}, signatures={}), inputs)

    def _declaration(self, name: str) -> Declaration:
        return self._declared.get(name) or Declaration(name)


def free_values(nodes: Sequence[Node], outputs: Sequence[str] = ()) -> list[str]:
    """Return the values that the nodes read and do not make."""
    made = {"", *(name for node in nodes for name in node.outputs)}
    read = [*(name for node in nodes for name in reads(node)), *outputs]
    return [name for name in dict.fromkeys(read) if name not in made]


def _stored(array: Array) -> Tensor:
    return Tensor(type_of(array), array.shape, lambda: array)


def _like(declared: Declaration, value: Value, *, is_output: bool = False) -> Declaration:
    """The declared type stays where it says more than the value can: that it is quantised, optional or empty."""
    found, own = type_of(value), declared.type
    type_ = own if own and (found is None or stored_type(own) in (found, f"optional({found})")) else found
    if not isinstance(value, np.ndarray):
        return declared._replace(type=type_, shape=None)
    if declared.default_shape is not None:
        return declared._replace(type=type_, shape=value.shape, default_shape=value.shape)
    return Declaration(declared.name, type_, (None,) * value.ndim if is_output else value.shape)
