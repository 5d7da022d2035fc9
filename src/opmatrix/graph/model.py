"""A model, whatever file it came from. Reading one loads no weights."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from mmap import mmap
from typing import TYPE_CHECKING, Any, NamedTuple

from ..catalog.node import Shape as Shape
from ..catalog.signature import Operator

if TYPE_CHECKING:
    from numpy.typing import NDArray

Buffer = bytes | mmap | memoryview
"""The content of a model's file."""


class External(NamedTuple):
    """Bytes of a constant that are in another file."""

    file: str  # relative to the model's folder
    size: int
    entries: tuple[tuple[str, str], ...]  # its offset, length and so on, as written


class Tensor(NamedTuple):
    """A constant, whose values are read when `load` is called."""

    type: str | None  # None if it is not a type that we know
    shape: tuple[int, ...]
    load: Callable[[], "NDArray[Any]"]
    external: tuple[External, ...] = ()  # a sparse one may have two
    sparse: bool = False
    items: Callable[[], Sequence[object]] | None = None  # its values in one row, where they can be had without NumPy


class Quantization(NamedTuple):
    """How a value's integers stand for reals: real = scale * (integer - zero point)."""

    scales: tuple[float, ...]  # one, or one for each entry along `axis`
    zero_points: tuple[int, ...]
    axis: int = 0
    block_size: int = 0  # if it is quantised by blocks, and then other values hold the scales and zero points
    scale_value: str = ""
    zero_point_value: str = ""
    block_axes: tuple[int, ...] = ()


class Declaration(NamedTuple):
    """What a graph says of a value."""

    name: str
    type: str | None = None
    shape: Shape | None = None
    default_shape: tuple[int, ...] | None = None  # the shape that it has until the model's inputs are resized
    quantization: Quantization | None = None
    variable: bool = False  # it is state: nodes change it in place, and it lasts from one run to the next
    symbols: tuple[str, ...] = ()  # the name of each dimension, if any has one
    lacks_element: bool = False  # it is said to be a tensor, of no element type


class Reference(NamedTuple):
    """In a function's body, an attribute that takes the value of one of the call's."""

    name: str


class Node(NamedTuple):
    operator: Operator
    name: str
    inputs: tuple[str, ...]  # an empty name is an argument left out
    outputs: tuple[str, ...]
    attributes: Mapping[str, object]  # numbers, text, tuples of them, a Tensor, a Graph, a Declaration or a Reference
    overload: str = ""
    version: int | None = None  # of its operator, in a dialect where each node has its own
    intermediates: tuple[str, ...] = ()  # values that only give the quantisation of steps within the node

    def subgraphs(self) -> Iterator[tuple[str, "Graph"]]:
        for name, value in self.attributes.items():
            if type(value) is Graph:
                yield name, value
            elif type(value) is tuple and value and type(value[0]) is Graph:
                yield from ((f"{name}[{number}]", graph) for number, graph in enumerate(value))

    def label(self) -> str:
        """Name the node for a message, by an output if it has no name."""
        if self.name or not any(self.outputs):
            return f"node '{self.name}' ({self.operator})"
        return f"the {self.operator} node that makes '{next(filter(None, self.outputs))}'"


class Graph(NamedTuple):
    name: str
    nodes: Sequence[Node]
    inputs: Sequence[Declaration]
    outputs: Sequence[Declaration]
    constants: Mapping[str, Tensor]
    declared: Sequence[Declaration] = ()  # of values in between, and perhaps of the others
    closed: bool = False  # it cannot read the values of a graph around it
    resizable: frozenset[str] = frozenset()  # values whose dynamic dimensions a user has settled
    input_aliases: Mapping[str, str] = {}  # the names that a signature gives to inputs, each with the value's own
    output_aliases: Mapping[str, str] = {}
    is_offered: bool = False  # a signature lets callers run it


class Function(NamedTuple):
    """An operator that the model defines for itself."""

    body: Graph
    defaults: Mapping[str, object]
    opsets: Mapping[str, int]


class Saved(NamedTuple):
    """How a runtime has saved a model that it had optimised, in a format that only it reads."""

    runtime: str
    suffix: str  # of the format's files
    format_version: int
    constraints: Mapping[Operator, Mapping[int, frozenset[str]]]  # as the file describes each version of an operator
    deferred: Mapping[str, set[Operator]]  # the optimisers whose rewrites are left for the load, with what they add


class Model(NamedTuple):
    path: str  # or a description, for one that is in memory
    dialect: str
    ir_version: int
    opsets: Mapping[str, int]
    graph: Graph
    functions: Mapping[tuple[Operator, str], Function]  # by operator and overload
    folder: str | None = None  # where its external data is
    other_graphs: Mapping[str, Graph] = {}  # further entry points, which no node calls
    unused_operators: Sequence[tuple[Operator, int]] = ()  # listed with a version, although no node has them
    has_keyless_signature: bool = False
    signatures: Mapping[str, Graph] = {}  # the entry points that it offers, by their keys
    saved: Saved | None = None


def bind_references(graph: Graph, values: Mapping[str, object]) -> Graph:
    """Return a function's body for one call. An attribute that refers to one that the call lacks is left out."""

    def bound(value: object) -> object:
        if type(value) is Reference:
            return values.get(value.name)
        return bind_references(value, values) if type(value) is Graph else value

    def bound_node(node: Node) -> Node:
        pairs = ((name, bound(value)) for name, value in node.attributes.items())
        return node._replace(attributes={name: value for name, value in pairs if value is not None})

    return graph._replace(nodes=[bound_node(node) if node.attributes else node for node in graph.nodes])
