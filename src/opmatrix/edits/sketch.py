"""Writes the nodes that stand for one node, in the forms of a given opset."""

from collections.abc import Callable, Sequence
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple

from ..catalog.signature import Operator
from ..catalog.types import ELEMENTS
from ..dialects.onnx.operators import CONSTANT
from ..dialects.onnx.output_types import FLOAT, INT64
from ..graph.model import Node, Shape, Tensor
from ..graph.operands import Basis, Known
from ..graph.scope import NodePlace
from .changes import Names, UnfitError, require

if TYPE_CHECKING:
    from ..graph.values import Array

STANDARD = CONSTANT.domain
CODES = {f"tensor({element.name})": element.code for element in ELEMENTS}
_FOLLOWED = (FLOAT, INT64, "tensor(int32)", "tensor(bool)")  # the types whose values inference reads
_REDUCTIONS = ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min", "Prod", "SumSquare")


class Moved(NamedTuple):
    """An attribute that became an input."""

    name: str
    type: str | None = INT64  # None for that of the data
    rank: int = 1


MOVED: dict[str, tuple[int, Sequence[Moved]]] = {
    **{f"Reduce{name}": (18, [Moved("axes")]) for name in _REDUCTIONS},
    **dict.fromkeys(["ReduceSum", "Squeeze", "Unsqueeze"], (13, (Moved("axes"),))),
    "Clip": (11, [Moved("min", None, 0), Moved("max", None, 0)]),
    "DFT": (20, [Moved("dft_length"), Moved("axis", rank=0)]),
    "Dropout": (12, [Moved("ratio", FLOAT, 0)]),
    "Pad": (11, [Moved("pads"), Moved("value", None, 0)]),
    "Reshape": (5, [Moved("shape")]),
    "Slice": (10, [Moved("starts"), Moved("ends"), Moved("axes")]),
    "Split": (13, [Moved("split")]),
    "TopK": (10, [Moved("k")]),
    "Upsample": (9, [Moved("scales", FLOAT)]),
}
"""The opset from which an operator has these as inputs, after its data."""


def listed_tensor(values: Sequence[object], type_: str, shape: Sequence[int]) -> Tensor:
    def load() -> "Array":
        import numpy as np

        from ..graph.values import dtype_of

        return np.array(values, dtype_of(type_)).reshape(shape)

    return Tensor(type_, tuple(shape), load, items=(lambda: values) if type_ in _FOLLOWED else None)


def constant_node(name: str, tensor: Tensor) -> Node:
    return Node(CONSTANT, "", (), (name,), {"value": tensor})


class Sketch:
    """`inputs` and `attributes` begin as the node's own, and may be changed. What is not known raises `UnfitError`."""

    def __init__(self, place: NodePlace, names: Names, opset: int) -> None:
        self.node = node = place.node
        self.operator = node.operator
        self.opset = opset  # of the standard domain
        self.inputs = list(node.inputs)
        self.attributes: dict[str, Any] = dict(node.attributes)
        self._scope, self._names = place.scope, names
        self._written: list[Node] = []

    @property
    def op(self) -> str:
        return self.operator.name

    def input(self, position: int) -> str:
        return self.inputs[position] if position < len(self.inputs) else ""

    def set_input(self, position: int, name: str) -> None:
        self.inputs += [""] * (position + 1 - len(self.inputs))
        self.inputs[position] = name

    def type(self, name: str | None = None) -> str:
        """Like the other questions, it is by default about the node's first input."""
        type_ = self._scope.types.get(self._or_data(name))
        if type_ not in CODES:
            raise UnfitError
        return type_

    def shape(self, name: str | None = None) -> Shape:
        name = self._or_data(name)
        shape = self._scope.shape(name)
        if shape is None:
            raise UnfitError
        return shape if self._is_certain(name) else (None,) * len(shape)

    def rank(self, name: str | None = None) -> int:
        return len(self.shape(name))

    def sizes(self, name: str | None = None, axes: slice = slice(None)) -> list[int]:
        shape = self.shape(name)[axes]
        require(None not in shape)
        return [size for size in shape if size is not None]

    def values(self, name: str) -> list[Any]:
        values = self._scope.values(name) if self._is_certain(name) else None
        if values is None:
            raise UnfitError
        return values

    def is_stored(self, name: str) -> bool:
        return isinstance(self._scope.constant(name), Tensor)

    def stored(self, name: str) -> Tensor:
        tensor = self._scope.constant(name)
        if not isinstance(tensor, Tensor):
            raise UnfitError
        return tensor

    def known(self, name: str) -> Known:
        return self._scope.known.get(name, Known()) if self._is_certain(name) else Known()

    def _or_data(self, name: str | None) -> str:
        require(name or self.node.inputs)
        return self.node.inputs[0] if name is None else name

    def _is_certain(self, name: str) -> bool:
        """What a run works out in a subgraph may hold for a loop's first round alone."""
        scope, name = self._scope.home(name)
        return scope.known.get(name, Known()).basis <= (Basis.FOLDED if scope.owner else Basis.RUN)

    def fresh(self, suffix: str) -> str:
        return self._names.fresh(next(filter(None, self.node.outputs), self.op), suffix)

    def write(self, node: Node) -> None:
        self._written.append(node)

    def tensor(self, tensor: Tensor) -> str:
        self.write(constant_node(name := self.fresh("constant"), tensor))
        return name

    def constant(self, values: Sequence[object], type_: str = INT64, shape: Sequence[int] | None = None) -> str:
        shape = [len(values)] if shape is None else shape
        require(prod(shape) == len(values))
        return self.tensor(listed_tensor(values, type_, shape))

    def scalar(self, value: object, type_: str | None = None) -> str:
        return self.constant([value], type_ or self.type(), [])

    def computed(self, name: str, type_: str, compute: "Callable[[Array], Array]") -> str:
        """Return a weight of the same shape, which is worked out when it is written."""
        tensor = self.stored(name)
        return self.tensor(Tensor(type_, tensor.shape, lambda: compute(tensor.load())))

    def add(self, op: str | Operator, *inputs: str, **attributes: object) -> str:
        """Write a node with one output. An attribute that the opset has as an input is given as one."""
        operator = Operator(STANDARD, op) if isinstance(op, str) else op
        if op in MOVED and self.opset >= MOVED[operator.name][0]:
            inputs = tuple(self.moved_to_inputs(operator.name, inputs, attributes))
        self.write(_node(operator, "", inputs, [name := self.fresh(operator.name.lower())], attributes))
        return name

    def cast(self, name: str, type_: str) -> str:
        return name if self._scope.types.get(name) == type_ else self.add("Cast", name, to=CODES[type_])

    def barrier(self, name: str) -> str:
        """Return a copy that optimisers keep. They remove an Identity, and even move a Transpose past Max."""
        has_einsum = self.opset >= 12 and "int" not in (self._scope.types.get(name) or "")
        return self.add("Einsum", name, equation="...->...") if has_einsum else self.add("Max", name)

    def moved_to_inputs(self, op: str, inputs: Sequence[str], attributes: dict[str, Any]) -> list[str]:
        moved = [*inputs, *[""] * (len(MOVED[op][1]) + 1 - len(inputs))]
        for position, (name, type_, rank) in enumerate(MOVED[op][1], start=1):
            if (value := attributes.pop(name, None)) is not None:
                values = value if isinstance(value, list | tuple) else [value]
                moved[position] = self.constant(values, type_ or self.type(), [len(values)][:rank])
        return moved

    def again(self, output_count: int = 0) -> list[str]:
        """Write the node itself, as it now is. It gets names for its first outputs, if that many are asked for."""
        wanted = [*self.node.outputs, *[""] * (output_count - len(self.node.outputs))]
        outputs = [self.fresh("result") if name or n < output_count else "" for n, name in enumerate(wanted)]
        is_first = all(node.name != self.node.name for node in self._written)
        self.write(_node(self.operator, self.node.name * is_first, self.inputs, outputs, self.attributes))
        return outputs

    def nodes(self, results: str | Sequence[str]) -> list[Node]:
        """Return all that was written, with these values under the names of the node's outputs."""
        results = [results] if isinstance(results, str) else results
        require(not any(self.node.outputs[len(results) :]))
        made, renamed = {name for node in self._written for name in node.outputs}, {}
        for result, output in zip(results, self.node.outputs, strict=False):
            if output:
                renamed[result if result in made and result not in renamed else self.add("Identity", result)] = output
        return [renamed_node(node, lambda name: renamed.get(name, name)) for node in self._written]


def renamed_node(node: Node, rename: Callable[[str], str]) -> Node:
    return node._replace(inputs=tuple(map(rename, node.inputs)), outputs=tuple(map(rename, node.outputs)))


def _node(operator: Operator, name: str, inputs: Sequence[str], outputs: list[str], attributes: dict[str, Any]) -> Node:
    count = max((position + 1 for position, each in enumerate(inputs) if each), default=0)
    given = {key: tuple(value) if type(value) is list else value for key, value in attributes.items()}
    return Node(operator, name, tuple(inputs[:count]), tuple(outputs), given)
