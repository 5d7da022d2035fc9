"""What the rules of several families share."""

from collections.abc import Mapping, Sequence

from .....graph.dimensions import UNKNOWN, Dim, Dims, differ, written
from .....graph.operands import Input, Operands, Outputs
from .....messages.wording import series


def like_input(node: Operands) -> Outputs:
    return [node.shape()]


def sizes(node: Operands, which: Input, rank: int) -> Dims:
    """Return the sizes of an input that must have this rank."""
    node.require_rank(which, rank)
    return node.shape(which) or (UNKNOWN,) * rank


def positive(node: Operands, attribute: str) -> int:
    value: int = node.attribute(attribute, 0)
    if value < 1:
        node.refuse("invalid-value", f"{attribute} must be at least 1, and is {value}")
    return value


def require_any_shape(node: Operands, which: Input, choices: Sequence[Sequence[Dim]], *because_of: Input) -> None:
    shape = node.shape(which)
    if shape is not None and all(len(shape) != len(each) or any(map(differ, shape, each)) for each in choices):
        words = f"{node.name(which)} must have the shape {series(dict.fromkeys(map(written, choices)), 'or')}"
        node.refuse("sizes-differ", words, which, *because_of)


def require_together(node: Operands, first: Input, second: Input) -> None:
    if node.has(first) != node.has(second):
        node.refuse("shape-refused", f"{node.name(first)} and {node.name(second)} must be given together")


def require_input(node: Operands, name: str, reader: str) -> None:
    if not node.has(name):
        node.refuse("shape-refused", f"{reader} needs the input {name}")


def with_shapes(node: Operands, shapes: Mapping[int, Dims | None]) -> Operands:
    """Return the node as it would be if some inputs had other shapes."""
    inputs = [known._replace(shape=shapes.get(n, known.shape)) for n, known in enumerate(node.inputs)]
    return Operands(node.signature, node.attributes, inputs, node.types, node.output_types)
