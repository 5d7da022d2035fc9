"""Nodes that stand for others, and the model that results."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from ..graph.analysis import Analysis
from ..graph.model import Declaration, Function, Graph, Model, Node, Tensor
from ..graph.order import free_names
from ..graph.scope import NodePlace, Scope
from ..messages.errors import OpmatrixError


class UnfitError(Exception):
    """An edit cannot be made here without changing what the model computes."""


def require(condition: object) -> None:
    if not condition:
        raise UnfitError


@contextmanager
def unfit_if_damaged() -> Iterator[None]:
    """A node that fails may have any attributes and inputs at all, which no edit is written for."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, OpmatrixError) as error:
        raise UnfitError from error


class Change(NamedTuple):
    """The nodes that stand for one make those of its outputs that are still read."""

    nodes: Mapping[NodePlace, Sequence[Node]]
    opsets: Mapping[str, int] = {}
    ir_version: int | None = None


class Names:
    """Makes names that no value of the model has."""

    def __init__(self, analysis: Analysis) -> None:
        self._scopes = analysis.scopes
        self._counts: dict[str, int] = {}

    @cached_property
    def _taken(self) -> set[str]:
        return {name for scope in self._scopes for name in scope.types}

    def fresh(self, base: str, suffix: str) -> str:
        name = stem = f"{base}_{suffix}"
        while name in self._taken:
            self._counts[stem] = self._counts.get(stem, 1) + 1
            name = f"{stem}_{self._counts[stem]}"
        self._taken.add(name)
        return name


def previewed(analysis: Analysis, change: Change) -> Model:
    """Return the model as it would be, for judging."""
    model, functions = analysis.model, dict(analysis.model.functions)
    replaced: dict[Scope, dict[int, Sequence[Node]]] = {analysis.main: {}}
    for (scope, position), nodes in change.nodes.items():
        replaced.setdefault(scope, {})[position] = nodes

    def graph_of(scope: Scope) -> Graph:
        own = replaced[scope]
        return scope.graph._replace(nodes=[new for n, old in enumerate(scope.graph.nodes) for new in own.get(n, [old])])

    for number, scope in reversed(list(enumerate(analysis.scopes))):  # each comes after the one around it
        if scope in replaced and scope.owner:
            *before, holder = replaced.setdefault(scope.owner.scope, {}).get(scope.owner.position, [scope.owner.node])
            if scope.is_call:
                opsets = functions[holder.operator, holder.overload].opsets
                holder = holder._replace(overload=f"call {number}")
                functions[holder.operator, holder.overload] = Function(graph_of(scope), {}, opsets)
            else:
                require(scope.label in holder.attributes)
                holder = holder._replace(attributes={**holder.attributes, scope.label: graph_of(scope)})
            replaced[scope.owner.scope][scope.owner.position] = [*before, holder]
    return _with_setting(model._replace(graph=graph_of(analysis.main), functions=functions), change)


def excerpt(model: Model, change: Change) -> Model:
    """Return a model of what stands for one node, and nothing else. It is quick to judge."""
    (((scope, position), nodes),) = change.nodes.items()
    graph = Graph("", nodes, [], [Declaration(name) for name in scope.graph.nodes[position].outputs if name], {})
    read = free_names(graph)
    constants = {name: value for name in read if isinstance(value := scope.constant(name), Tensor)}
    inputs = [Declaration(name, scope.types.get(name), scope.shape(name)) for name in read if name not in constants]
    return _with_setting(model._replace(graph=graph._replace(inputs=inputs, constants=constants)), change)


def _with_setting(model: Model, change: Change) -> Model:
    return model._replace(opsets={**model.opsets, **change.opsets}, ir_version=change.ir_version or model.ir_version)
