"""The edits that `scan` proposes and `fix` applies. Each says in words what it does."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..catalog.node import Type
from ..catalog.types import short_name
from ..graph.analysis import NodeKind
from ..graph.scope import NodePlace
from ..messages.wording import counted, series
from .changes import Change
from .sketch import STANDARD

Structure = Literal["order", "names", "declarations", "declared-shapes", "outer-values", "imports", "functions"]


class SetIrVersion(NamedTuple):
    version: int

    def __str__(self) -> str:
        return f"Save it with IR version {self.version}."


class SetOpset(NamedTuple):
    domain: str
    opset: int
    ir_version: int | None = None  # if that must change too

    @property
    def setting(self) -> str:
        name = f"opset {self.opset}" if self.domain == STANDARD else f"{self.domain} opset {self.opset}"
        return f"{name} and IR version {self.ir_version}" if self.ir_version else name

    def __str__(self) -> str:
        return f"Convert the model to {self.setting}."


class Retype(NamedTuple):
    kinds: Mapping[NodePlace, NodeKind]  # the types that each node gets
    pairs: Sequence[tuple[Type, Type]]
    is_lossless: bool

    def __str__(self) -> str:
        how = series(f"{short_name(old or '')} to {short_name(new or '')}" for old, new in self.pairs)
        effect = "Every value is kept." if self.is_lossless else "This loses precision or range."
        return f"Cast {how} around {counted(len(self.kinds), 'node')}. {effect}"


class Rewrite(NamedTuple):
    name: str
    words: str
    change: Change

    def __str__(self) -> str:
        ops = series(dict.fromkeys(place.node.operator.name for place in self.change.nodes))
        return f"{ops}, {counted(len(self.change.nodes), 'node')}: {self.words}"


class Restructure(NamedTuple):
    name: Structure
    is_lossless: bool = True

    def __str__(self) -> str:
        return _RESTRUCTURINGS[self.name] + " This loses precision or range." * (not self.is_lossless)


class SetShapes(NamedTuple):
    shapes: Mapping[str, Sequence[int]]

    def __str__(self) -> str:
        given = series(f"'{name}' the shape {list(sizes)}" for name, sizes in self.shapes.items())
        return f"Give {given}, and fold the arithmetic on shapes."


Edit = SetIrVersion | SetOpset | Retype | Rewrite | Restructure | SetShapes
KINDS: dict[type[Edit], str] = {SetIrVersion: "ir-version", SetOpset: "opset", Retype: "cast", Rewrite: "rewrite"}
KINDS |= {Restructure: "structure", SetShapes: "shapes"}

_RESTRUCTURINGS = {
    "order": "Put each node after those that it reads from.",
    "names": "Give each node and each value a name of its own.",
    "declarations": "Declare each value as what it is, and cast the model's outputs to their declared types.",
    "declared-shapes": "Remove the shapes that it declares for values in between, which are stale.",
    "outer-values": "Put an Identity before each value that a subgraph returns from outside.",
    "imports": "Import the domains of the functions that are called.",
    "functions": "Inline the model's functions.",
}


def is_lossless(edit: Edit) -> bool:
    return not isinstance(edit, Retype | Restructure) or edit.is_lossless
