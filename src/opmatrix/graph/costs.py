"""How much arithmetic a node does, roughly. A dialect's `costs.py` has a rule for each operator that does much."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from .dimensions import Dims
from .model import Node
from .scope import Scope

Sizes = Sequence[int]


class Sized(NamedTuple):
    """A node with the sizes of its values. One that is left out, or has no known shape, has none."""

    node: Node
    inputs: Sequence[Sizes]
    outputs: Sequence[Sizes]
    constants: Sequence[Sizes]  # the inputs that never change

    def shape(self, position: int) -> Sizes:
        return self.inputs[position] if position < len(self.inputs) else ()

    def size(self, position: int, axis: int) -> int:
        shape = self.shape(position)
        return shape[axis] if -len(shape) <= axis < len(shape) else 1

    def number(self, attribute: str) -> int:
        """Return an attribute's whole number, or the product of its list. One that is left out gives 0."""
        value = self.node.attributes.get(attribute)
        items = value if isinstance(value, tuple) else [value]
        return prod(max(item, 0) if isinstance(item, int) else 0 for item in items)

    @property
    def results(self) -> int:
        """The elements of the first output."""
        return prod(self.outputs[0]) if self.outputs else 1

    @property
    def rows(self) -> int:
        """How many vectors the first input has."""
        return prod(self.shape(0)[:-1])


CostRule = Callable[[Sized], int]
"""Counts multiply-adds."""


def sizes_of(scope: Scope, name: str) -> Sizes:
    """Return a value's shape, with each dynamic dimension taken as 1."""
    known = scope.known.get(name)
    return _nominal(known.shape or ()) if known else ()


@lru_cache(maxsize=4096)
def _nominal(shape: Dims) -> Sizes:
    return tuple(max(size, 0) if isinstance(size, int) else max(sum(n for _, n in size.terms), 1) for size in shape)


def nothing(_: Sized) -> int:
    return 0


def each_result(node: Sized) -> int:
    return node.results


def each_row_by_weights(node: Sized) -> int:
    """A recurrent layer, or a projection, multiplies each row of its input by every stored matrix."""
    return node.rows * sum(prod(shape) for shape in node.constants if len(shape) > 1)


def window(weights: int, axes: slice, over: int | None = None) -> CostRule:
    """A convolution applies some axes of its weights to each result or, if transposed, to each input element."""

    def rule(node: Sized) -> int:
        return (node.results if over is None else prod(node.shape(over))) * prod(node.shape(weights)[axes])

    return rule


def product(transposed: str) -> CostRule:
    """Each result of a matrix product sums over the inner size. An attribute may transpose the first matrix."""
    return lambda node: node.results * node.size(0, -2 if node.number(transposed) else -1)
