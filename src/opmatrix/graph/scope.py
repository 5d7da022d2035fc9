"""A graph in its place within a model, with what is known about its values."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from .model import Graph, Node, Quantization, Shape, Tensor
from .operands import Known
from .order import reads

Path = tuple[int | str, ...]


class Scope:
    """The main graph, a subgraph, or a function's body at one call."""

    def __init__(self, graph: Graph, owner: "NodePlace | None" = None, label: str = "") -> None:
        self.graph = graph
        self.owner = owner  # the node that holds or calls it
        self.label = label  # that node's attribute, or the function's name
        self.runs: bool | None = owner.scope.runs if owner else True  # None if constants that we do not compute decide
        self.executes: bool | None = owner.scope.executes if owner else True  # in a run. None if the inputs decide.
        self.outer: Mapping[str, str] = {}  # for values from the owner's scope, their names there
        self.types: dict[str, str | None] = {}
        self.known: dict[str, Known] = {}  # inferred shapes, and small values
        self.fixed: set[str] = set()  # values that are the same in every run
        self.from_shapes: set[str] = set()  # values that are so too if the loader finds shapes static that we cannot
        self.misdeclared: list[str] = []  # values whose declared shapes a loader sees to be wrong
        self.calls: set[int] = set()  # the positions of the nodes that call the model's functions
        self.stated: dict[str, object] = {}  # values that a node's attribute gives outright
        self.widened: dict[str, str] = {}  # for each value that is a float16 constant made wider, that constant
        self.unpacked: set[str] = set()  # constants that nodes have only widened, dequantised or made dense

    @property
    def is_call(self) -> bool:
        """Whether it is a function's body, which the runtime inlines into the caller's graph."""
        return self.owner is not None and self.label.partition("[")[0] not in self.owner.node.attributes

    @cached_property
    def makers(self) -> dict[str, int]:
        return {name: position for position, node in enumerate(self.graph.nodes) for name in node.outputs if name}

    @cached_property
    def readers(self) -> dict[str, list[int]]:
        """The positions of the nodes that read each value, once for each read. The graph's outputs count as -1."""
        found: dict[str, list[int]] = {value.name: [-1] for value in self.graph.outputs}
        for position, node in enumerate(self.graph.nodes):
            for name in reads(node):
                found.setdefault(name, []).append(position)
        return found

    @cached_property
    def variables(self) -> set[str]:
        return {value.name for value in self.graph.declared if value.variable}

    @cached_property
    def _shapes(self) -> dict[str, Shape]:
        graph = self.graph
        shapes = {v.name: v.shape for v in (*graph.declared, *graph.outputs, *graph.inputs) if v.shape is not None}
        return {name: tensor.shape for name, tensor in graph.constants.items()} | shapes

    @cached_property
    def _quantizations(self) -> dict[str, Quantization]:
        return {value.name: value.quantization for value in self.graph.declared if value.quantization}

    def quantization(self, name: str) -> Quantization | None:
        """Return a value's scales and zero points, of which a plain one has none. None if they are not known."""
        return self._quantizations.get(name) or Quantization((), ())

    def home(self, name: str) -> "tuple[Scope, str]":
        """Return the scope that defines a value, and its name there."""
        scope = self
        while scope.owner and name in scope.outer:
            scope, name = scope.owner.scope, scope.outer[name]
        return scope, name

    def leaves_graph(self, name: str) -> bool:
        """Say whether a value is an output of a graph, once functions are inlined."""
        if self.readers.get(name, [0])[0] != -1:
            return False
        if self.owner is None or not self.is_call:
            return True
        pairs = zip(self.graph.outputs, self.owner.node.outputs, strict=False)
        return any(self.owner.scope.leaves_graph(outer) for inner, outer in pairs if inner.name == name)

    def maker(self, name: str) -> "NodePlace | None":
        scope, name = self.home(name)
        return NodePlace(scope, scope.makers[name]) if name in scope.makers else None

    def constant(self, name: str) -> Tensor | tuple[object, ...] | float | str | None:
        """Return a value that the model states outright: a stored tensor, or a node's attribute."""
        scope, name = self.home(name)
        if name not in scope.fixed:
            return None
        value = scope.stated.get(name, scope.graph.constants.get(name))
        return value if isinstance(value, Tensor | tuple | int | float | str) else None

    def values(self, name: str) -> list[object] | None:
        stated = self.constant(name)
        if isinstance(stated, Tensor) and stated.items:
            return list(stated.items())
        if isinstance(stated, Tensor):
            return None if stated.external else list(stated.load().ravel().tolist())
        return None if stated is None else list(stated) if isinstance(stated, tuple) else [stated]

    def is_static(self, name: str) -> bool | None:
        shape = self.shape(name)
        return None if shape is None else None not in shape

    def shape(self, name: str) -> Shape | None:
        stated = self.constant(name)
        if stated is not None:
            return stated.shape if isinstance(stated, Tensor) else (len(stated),) if isinstance(stated, tuple) else ()
        scope, name = self.home(name)
        return scope._shapes.get(name)


class NodePlace(NamedTuple):
    """One node of a model."""

    scope: Scope
    position: int

    @property
    def node(self) -> Node:
        return self.scope.graph.nodes[self.position]

    @property
    def path(self) -> Path:
        """Its position in the main graph, or that of its holder, then for each level down a label and a position."""
        owner = self.scope.owner
        if owner is None:  # a label marks an entry point other than the main graph
            return (self.scope.label, self.position) if self.scope.label else (self.position,)
        return (*owner.path, self.scope.label, self.position)
