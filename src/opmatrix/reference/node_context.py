"""What a TFLite kernel needs beyond its values: their declared types, and the state that lasts between runs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple, cast

import numpy as np

from ..catalog.target import Target
from ..catalog.types import QUANTIZED, element_name, parse_type, short_name, stored_type
from ..graph.model import Declaration, Graph, Node, Quantization
from ..graph.values import Array, NodeContext, Resource, Value, dtype_of, type_of
from ..messages.errors import OpmatrixError, RefusedError, RunError
from . import own

_LEFT_OUT = Declaration("")


class Quantized(NamedTuple):
    """A type whose integers stand for ``scale * (integer - zero_point)``. Either may be a list, along `axis`."""

    type: object  # such as "int8" or "qint8"
    scale: float | Sequence[float]
    zero_point: int | Sequence[int] = 0
    axis: int = 0


@dataclass
class State:
    """Nodes and tensors are known by identity, since their names repeat across subgraphs."""

    variables: dict[int, Array] = field(default_factory=dict)
    memories: dict[int, dict[str, Any]] = field(default_factory=dict)
    resources: dict[object, Resource] = field(default_factory=dict)


class NodeContexts:
    """The contexts of one graph's nodes."""

    def __init__(self, graph: Graph, state: State, load: Callable[[str], Array]) -> None:
        self._declared = {value.name: value for value in graph.declared}
        self._state = state
        self._load = load
        self.variables: dict[str, Array] = {}
        for declared in graph.declared:
            if declared.variable:
                if id(declared) not in state.variables:
                    state.variables[id(declared)] = _initial(declared)
                self.variables[declared.name] = state.variables[id(declared)]

    def of(self, node: Node, known: Collection[str]) -> NodeContext | None:
        if node.version is None:  # an ONNX node's values and attributes say all that there is
            return None
        inputs, outputs = ([self._declared.get(n, _LEFT_OUT) for n in side] for side in (node.inputs, node.outputs))
        constants = {position for position, name in enumerate(node.inputs) if name in known}
        variables = {position: self.variables[n] for position, n in enumerate(node.inputs) if n in self.variables}
        # Every signature has a node of its own that calls the model's one initialiser.
        owner = next((graph for _, graph in node.subgraphs()), node)
        memory = self._state.memories.setdefault(id(owner), {})
        steps = [self._declared.get(name, _LEFT_OUT) for name in node.intermediates]
        return NodeContext(inputs, outputs, constants, variables, memory, self._state.resources, self._load, steps)

    def assign(self, name: str, value: Array) -> Array:
        """Start a variable from a value that a caller gives."""
        if value.shape != self.variables[name].shape:
            raise RunError(f"the variable '{name}' has the shape {list(self.variables[name].shape)}.")
        self.variables[name][...] = value
        return self.variables[name]


def _initial(declared: Declaration) -> Array:
    """LiteRT starts an int8 variable at its zero point, and any other at the code 0."""
    zero = 0
    if declared.type == "tensor(qint8)" and declared.quantization and declared.quantization.zero_points:
        zero = declared.quantization.zero_points[0]
    try:
        variable = np.zeros(declared.default_shape or (), dtype_of(declared.type or "float"))
        if zero:
            variable[...] = zero
    except (MemoryError, ValueError, OverflowError) as error:
        raise RunError(f"the variable '{declared.name}' cannot be made: {error}") from None
    return variable


def custom_options(target: Target, node: Node) -> dict[str, object]:
    """A custom operator's options are a free map. As in LiteRT, other keys are ignored and numbers are converted."""
    target, _ = own.locate(target, node.operator.name, node.operator.domain) or (target, None)
    if node.operator not in target.operators():
        raise RefusedError("it is a custom operator that LiteRT does not come with, so it has no reference.")
    options: dict[str, object] = {}
    for signature in target.signatures(node.operator)[:1]:
        for name in signature.attributes.keys() & node.attributes.keys():
            value = node.attributes[name]
            is_cut = signature.attributes[name].type == "int" and isinstance(value, float) and np.isfinite(value)
            options[name] = int(cast("float", value)) if is_cut else value
    return options


def lone_context(
    values: Sequence[Value], input_types: Sequence[object], output_types: Sequence[object], output_count: int
) -> NodeContext:
    """Return the context of a node that is in no model. A type that is None, or past the end, is left to the value."""
    if len(input_types) > len(values) or len(output_types) not in (0, output_count):
        raise OpmatrixError(f"there are more types than inputs, or not one for each of {output_count} outputs.")
    pairs = enumerate(zip_longest(values, input_types))
    inputs = [_declare(f"input {n}", type_of(value) if given is None else given) for n, (value, given) in pairs]
    if not output_types and any(declared.quantization for declared in inputs):
        raise OpmatrixError("with quantised inputs, the outputs' types are needed too: output_types=[...].")
    outputs = [_declare(f"output {n}", type_) for n, type_ in enumerate(output_types or [None] * output_count)]
    return NodeContext(inputs, outputs, (), {}, {}, {}, dict[str, Array]().__getitem__)


def _declare(name: str, given: object) -> Declaration:
    if not isinstance(given, Quantized):
        type_ = None if given is None else parse_type(given)
        if type_ and stored_type(type_) != type_:
            raise OpmatrixError(f"{name} needs a scale. Write Quantized('{short_name(type_)}', scale, zero_point).")
        return Declaration(name, type_)
    stored = element_name(stored_type(parse_type(given.type)))
    if stored not in QUANTIZED:
        raise OpmatrixError(f"{name} cannot be quantised as {stored}, which is not an integer type.")
    scales, zero_points = np.ravel(given.scale).tolist(), np.ravel(given.zero_point).tolist()
    has_positive_scales = scales and all(isinstance(scale, int | float) and scale > 0 for scale in scales)
    if not has_positive_scales or not all(type(zero_point) is int for zero_point in zero_points):
        raise OpmatrixError(f"{name} needs a positive scale and a whole zero point, or a list of each.")
    quantization = Quantization(tuple(scales), tuple(zero_points), given.axis)
    return Declaration(name, f"tensor({QUANTIZED[stored]})", quantization=quantization)
