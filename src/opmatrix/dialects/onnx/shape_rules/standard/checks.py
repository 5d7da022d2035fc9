"""Checks that the rules of several families share."""

from collections.abc import Sequence
from itertools import cycle

from .....graph.dimensions import Dim, differ
from .....graph.operands import Input, Operands, Outputs
from .....messages.wording import series

TOLERATED: Outputs = ()
"""What a rule returns for a node that runs, although ONNX's own inference would refuse it."""


def require_choice(node: Operands, attribute: str, *choices: object) -> None:
    """Letter case counts."""
    if attribute in node.attributes and (stated := node.attributes[attribute]) not in choices:
        node.refuse("invalid-value", f"{attribute} must be {series(map(str, choices), 'or')}, and is {stated!r}")


def require_at_least(node: Operands, least: int, *names: str) -> None:
    """Each name is an attribute or an input, which holds a number or a list of them."""
    for name in names:
        stated = node.values(name) if node.has(name) else node.attributes.get(name)
        for value in stated if isinstance(stated, tuple) else (stated,):
            if isinstance(value, int | float) and value < least:
                node.refuse("invalid-value", f"{name} must be at least {least}, and holds {value}", name)


def require_one_value(node: Operands, *inputs: Input) -> None:
    for which in inputs:
        if differ(node.size(which), 1):
            node.refuse("sizes-differ", f"{node.name(which)} must hold one value", which)


def require_scalar(node: Operands, *inputs: Input) -> None:
    """A vector of one value counts."""
    for which in inputs:
        node.require_rank(which, 0, 1)
        require_one_value(node, which)


def require_same_shape(node: Operands, which: Input, like: Input) -> None:
    if (shape := node.shape(like)) is not None:
        node.require_shape(which, shape, like)


def require_at_most(node: Operands, size: Dim, limit: Dim, what: str, *at_fault: Input) -> None:
    if isinstance(size, int) and isinstance(limit, int) and size > limit:
        node.refuse("sizes-differ", f"{what} must be at most {limit}, and is {size}", *at_fault)


def require_indices(node: Operands, which: Input, sizes: Sequence[Dim], into: Input, *, signed: bool = True) -> None:
    """Check constant indices against the sizes, which repeat."""
    for index, size in zip(node.values(which) or (), cycle(sizes), strict=False):
        if isinstance(index, int) and isinstance(size, int) and not (-size if signed else 0) <= index < size:
            words = f"{node.name(which)} holds {index}, which is out of range for a size of {size}"
            node.refuse("index-out-of-range", words, which, into)
