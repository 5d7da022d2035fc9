"""Einsum's equation, against the shapes of its operands."""

import re

from .....graph.dimensions import Dim, Dims, differ
from .....graph.operands import Operands, ShapeRule

_TERM = re.compile(r"([A-Za-z]*)(\.\.\.)?([A-Za-z]*)")


def _einsum(node: Operands) -> None:
    left, _, output = node.attribute("equation").replace(" ", "").partition("->")
    terms = left.split(",")
    if len(terms) != len(node.inputs):
        node.refuse("invalid-value", f"the equation has {len(terms)} terms for {len(node.inputs)} inputs")
    if len(set(letters := output.replace(".", ""))) < len(letters):
        node.refuse("invalid-value", f"the equation's output {output} repeats a letter")
    sizes: dict[str, tuple[Dim, int]] = {}
    batches: dict[int, Dims] = {}
    for position, term in enumerate(terms):
        parts, shape = _TERM.fullmatch(term), node.shape(position)
        if parts is None:
            node.refuse("invalid-value", f"the equation's term {term} must be letters, with at most one ellipsis")
        first, ellipsis, last = parts.groups()
        if shape is None or len(shape) < len(first + last) or (len(shape) > len(first + last) and not ellipsis):
            continue  # ONNX's inference refuses a wrong rank
        end = len(shape) - len(last)
        batches[position] = shape[len(first) : end]
        for letter, size in zip(first + last, shape[: len(first)] + shape[end:], strict=True):
            known, source = sizes.get(letter, (size, position))
            if source == position or (differ(size, 1) and differ(known, 1)):  # a diagonal does not broadcast
                node.require_equal(known, size, f"the sizes for the letter {letter}", source, position)
            if letter not in sizes or not differ(known, 1):
                sizes[letter] = size, position
    if batches:
        node.broadcast(*batches, shapes=list(batches.values()))


RULES: dict[str, ShapeRule] = {"Einsum": _einsum}
