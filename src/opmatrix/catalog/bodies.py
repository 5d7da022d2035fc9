"""Function bodies, as far as support depends on them: which operators they hold, on which types."""

import re
from typing import NamedTuple

from .conditions import Clause, parse_guards
from .versions import OpsetRange

ANY = "any"
"""In place of a type that does not matter."""


class BodyNode(NamedTuple):
    """A kind of node. Each type is a constraint of the function, an attribute that names a type, or a type."""

    op: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    guards: tuple[Clause, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "BodyNode":
        parts = re.fullmatch(r"(\w+)\((.*)\) -> (.+?)(?: if (.+))?", text)
        if not parts:
            raise ValueError(f"'{text}' is not a node, such as 'Mul(T, T) -> T'.")
        inputs, outputs = (tuple(filter(None, map(str.strip, side.split(",")))) for side in parts.group(2, 3))
        return cls(parts[1], inputs, outputs, parse_guards(parts[4]))


class Body(NamedTuple):
    versions: OpsetRange
    opset: int  # 0 for that of the operator's version
    static: bool
    nodes: tuple[BodyNode, ...]
