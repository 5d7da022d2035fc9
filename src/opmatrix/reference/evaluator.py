"""Runs a graph with the reference's kernels."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import is_
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import numpy as np

from ..catalog.judge import Judge
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..graph.model import Declaration, Graph, Model, Node, Shape, Tensor, bind_references
from ..graph.order import reads, run_order
from ..graph.values import Array, Value, arrays_in
from ..messages.errors import OpmatrixError, RunError
from .boundaries import CONVERT, converted
from .dispatch import Dispatcher
from .implementations import changes_state
from .node_context import NodeContexts, State, custom_options

Scope = dict[str, Value]

_SHAPE = Operator("ai.onnx", "Shape")
_MOST_REMEMBERED = 1024  # elements
_LOADED: WeakValueDictionary[object, Array] = WeakValueDictionary()
"""A model's plans share one copy of its weights."""


class Context(NamedTuple):
    """What all the plans of a session share."""

    model: Model
    target: Target
    state: State
    judges: Mapping[Operator, Judge]
    bodies: dict[tuple[object, ...], "_Body"]  # of functions, which calls without attributes share
    around: Callable[..., list[Value]] | None = None  # given a node and its computation, it takes the place of that
    entering: Callable[[Model, Graph, Scope], None] | None = None  # is told of each run of a subgraph or a function


@dataclass(slots=True)
class _Step:
    node: Node
    compute: Callable[..., list[Value]]  # takes the inputs, and with `reads_scope` the values around it too
    reads_scope: bool = False
    frees: list[str] = field(default_factory=list)  # values that nothing after this step reads


class Plan:
    """A graph made ready to run: in order, without unneeded nodes, and with what constants decide already computed."""

    def __init__(self, context: Context, graph: Graph, given: Collection[str], wanted: Sequence[str]) -> None:
        self._context = context
        self._model = model = context.model
        self._wanted = wanted
        node_contexts = NodeContexts(graph, context.state, lambda name: _load(graph.constants[name]))
        self._node_contexts = node_contexts
        self._fed_variables = [name for name in node_contexts.variables if name in given]
        nodes = needed_nodes([graph.nodes[position] for position in run_order(graph, model.path)], given, wanted)
        last_reader = {name: position for position, node in enumerate(nodes) for name in (*node.outputs, *reads(node))}
        last_reader |= dict.fromkeys(wanted, len(nodes))
        defined = {"", *given, *graph.constants, *node_contexts.variables}
        defined.update(name for node in nodes for name in node.outputs)
        self.outer_names = [name for name in last_reader if name not in defined]
        known: Scope = {n: _load(t) for n, t in graph.constants.items() if n in last_reader and n not in given}
        self._steps: list[_Step] = []
        read_at_run, from_sizes = set(wanted), {""}
        for position, node in enumerate(nodes):
            step, is_pure = self._step(node, known)
            if context.around:
                step.compute = partial(context.around, node, step.compute)
            touched = {*reads(node), *node.outputs}
            step.frees = [name for name in touched if not name or last_reader[name] == position]
            if is_pure and all(name in known for name in node.inputs if name):
                step.frees = [name for name in step.frees if name not in read_at_run]
                _execute([step], known)
            else:
                if is_pure and node.operator == _SHAPE:
                    from_sizes.update(node.outputs)
                elif is_pure and all(name in from_sizes or name in known for name in node.inputs):
                    from_sizes.update(node.outputs)
                    step.compute = _remembering(step.compute)
                self._steps.append(step)
                read_at_run |= touched
        for array in arrays_in(known.values()):
            array.flags.writeable = False  # so are its views, which tells them from what a caller may keep
        self._known = known | node_contexts.variables

    def run(self, values: Scope) -> list[Value]:
        """Return the wanted values, from the given ones and those in `outer_names`."""
        scope = self._known | values
        for name in self._fed_variables:
            scope[name] = self._node_contexts.assign(name, values[name])
        _execute(self._steps, scope)
        return [scope[name] for name in self._wanted]

    def _step(self, node: Node, known: Collection[str]) -> tuple[_Step, bool]:
        """Return the node's step, and whether it always gives the same outputs for the same inputs."""
        if node.operator is CONVERT:
            return _Step(node, lambda inputs: [converted(inputs[0], str(node.attributes["to"]))]), True
        try:
            if (node.operator, node.overload) in self._model.functions:
                return _Step(node, self._function_call(node), reads_scope=True), False
            bodies = {name: self._bodies(value) for name, value in node.attributes.items() if _has_graphs(value)}
            attributes = {name: _loaded(value) for name, value in node.attributes.items()}
            domain, name = node.operator
            if domain == self._context.target.dialect.custom_domain:
                attributes = custom_options(self._context.target, node)
            opset, node_context = node.version or self._model.opsets.get(domain), self._node_contexts.of(node, known)
            target, judge = self._context.target, self._context.judges.get(node.operator)
            output_count = _count_given(node.outputs)
            dispatcher = Dispatcher(target, name, domain, opset, attributes, output_count, node_context, judge)
        except OpmatrixError as error:
            raise _at(node, error) from None
        if not bodies:
            return _Step(node, dispatcher.compute), dispatcher.is_pure

        def compute(inputs: list[Value], scope: Scope) -> list[Value]:
            return dispatcher.compute(inputs, {name: _closed(body, scope) for name, body in bodies.items()})

        return _Step(node, compute, reads_scope=True), False

    def _bodies(self, graphs: Any) -> "_Bodies":
        return _Body(self._context, graphs) if type(graphs) is Graph else [_Body(self._context, g) for g in graphs]

    def _function_call(self, node: Node) -> Callable[[list[Value], Scope], list[Value]]:
        function = self._model.functions[node.operator, node.overload]
        graph = function.body
        if len(node.inputs) > len(graph.inputs) or len(node.outputs) > len(graph.outputs):
            raise RunError(f"the function has {len(graph.inputs)} inputs and {len(graph.outputs)} outputs.")
        model = self._model._replace(opsets={**function.opsets, **self._model.opsets})
        bodies = {} if node.attributes else self._context.bodies
        key = node.operator, node.overload, len(node.outputs), *model.opsets.items()
        if key not in bodies:
            bound = bind_references(graph, {**function.defaults, **node.attributes})
            bound = bound._replace(outputs=graph.outputs[: len(node.outputs)])
            bodies[key] = _Body(self._context._replace(model=model), bound)
        body = bodies[key]
        count, passes_graphs = _count_given(node.inputs), any(node.subgraphs())
        left_out = [None] * (len(graph.inputs) - count)
        # A function sees nothing of its caller's values, but a graph that the caller passes to it does.
        return lambda inputs, scope: _Closure(body, scope if passes_graphs else {})(*inputs[:count], *left_out)


class _Body:
    """A subgraph or a function's body. It is planned when first run, so that a branch never taken may hold anything."""

    def __init__(self, context: Context, graph: Graph) -> None:
        self.graph = graph
        self.input_names = [value.name for value in graph.inputs]
        self.context = context
        self._plans: dict[int, Plan] = {}

    def plan(self, input_count: int) -> Plan:
        if input_count not in self._plans:
            names = self.input_names
            if input_count > len(names) or any(name not in self.graph.constants for name in names[input_count:]):
                raise RunError(f"the subgraph '{self.graph.name}' takes {len(names)} inputs, not {input_count}.")
            wanted = [value.name for value in self.graph.outputs]
            if "" in wanted:
                raise RunError(f"an output of '{self.graph.name}' has no name.")
            self._plans[input_count] = Plan(self.context, self.graph, set(names[:input_count]), wanted)
        return self._plans[input_count]


@dataclass(slots=True)
class _Closure:
    """A body with the values around it: the `values.Subgraph` that a kernel is given."""

    body: _Body
    outer: Scope

    @property
    def inputs(self) -> list[Declaration]:
        return [value for value in self.body.graph.inputs if value.name not in self.body.graph.constants]

    @property
    def input_count(self) -> int:
        return len(self.inputs)

    @property
    def outputs(self) -> list[tuple[str | None, Shape | None]]:
        return [(value.type, value.shape) for value in self.body.graph.outputs]

    def __call__(self, *inputs: Value) -> list[Value]:
        plan = self.body.plan(len(inputs))
        try:
            values = {name: self.outer[name] for name in plan.outer_names}
        except KeyError as error:
            raise RunError(f"'{self.body.graph.name}' reads {error}, which nothing defines.") from None
        values |= zip(self.body.input_names, inputs, strict=False)
        if (context := self.body.context).entering:
            context.entering(context.model, self.body.graph, values)
        return plan.run(values)


_Bodies = _Body | list[_Body]


def _closed(bodies: _Bodies, scope: Scope) -> _Closure | list[_Closure]:
    return _Closure(bodies, scope) if isinstance(bodies, _Body) else [_Closure(body, scope) for body in bodies]


def _has_graphs(value: object) -> bool:
    first = value[0] if type(value) is tuple and value else value
    return type(first) is Graph


def _remembering(compute: Callable[..., list[Value]]) -> Callable[..., list[Value]]:
    """Most nodes of an exported model only work on sizes, and Shape gives the very same array while they stay."""
    last: tuple[list[Value], list[Value]] | None = None

    def remembered(inputs: list[Value]) -> list[Value]:
        nonlocal last
        if (earlier := last) and all(map(is_, inputs, earlier[0])):
            return earlier[1]
        outputs = compute(inputs)
        if all(type(value) is np.ndarray and value.size <= _MOST_REMEMBERED for value in (*inputs, *outputs)):
            for array in outputs:
                array.flags.writeable = False
            last = inputs, outputs
        return outputs

    return remembered


def _execute(steps: Sequence[_Step], scope: Scope) -> None:
    for step in steps:
        node = step.node
        try:
            inputs = [scope[name] if name else None for name in node.inputs]
            outputs = step.compute(inputs, scope) if step.reads_scope else step.compute(inputs)
        except OpmatrixError as error:
            raise _at(node, error) from error.__cause__
        if len(outputs) == 1:  # most are, and zip would take as long as a small kernel
            scope[node.outputs[0]] = outputs[0]
        else:
            scope.update(zip(node.outputs, outputs, strict=False))
        del inputs, outputs
        for name in step.frees:
            scope.pop(name, None)


def needed_nodes(nodes: Sequence[Node], given: Collection[str], wanted: Sequence[str]) -> list[Node]:
    needed, kept = set(wanted), []
    for node in reversed(nodes):
        if any(name and name in needed and name not in given for name in node.outputs) or changes_state(node):
            kept.append(node)
            needed.update(reads(node))
    return kept[::-1]


def _count_given(names: Sequence[str]) -> int:
    """Count up to the last argument that is not left out."""
    return max((position + 1 for position, name in enumerate(names) if name), default=0)


def _loaded(value: object) -> object:
    """Return an attribute as a kernel takes it: a tensor as an array, and a type as its text."""
    if type(value) is tuple and value and isinstance(value[0], Tensor | Declaration):
        return tuple(map(_loaded, value))
    if isinstance(value, Tensor):
        return _load(value)
    return value.type if isinstance(value, Declaration) else value


def _load(tensor: Tensor) -> Array:
    array = _LOADED.get(tensor.load)
    if array is None:
        array = _LOADED[tensor.load] = tensor.load()
    return array


def _at(node: Node, error: OpmatrixError) -> RunError:
    return (type(error) if isinstance(error, RunError) else RunError)(f"{node.label()}: {error}")
