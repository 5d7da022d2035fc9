"""The values that pass between a target and its fallback."""

from collections.abc import Callable, Mapping
from math import prod
from typing import Literal, NamedTuple

from ..catalog.types import EVERY_ELEMENT, element_name
from .costs import sizes_of
from .order import reads
from .scope import Scope

Direction = Literal["in", "out"]


class Crossing(NamedTuple):
    """A value that enters or leaves the target in every run."""

    value: str
    direction: Direction
    type: str | None = None
    shape: tuple[int | str, ...] | None = None  # a dynamic dimension has its name
    bytes: int | None = None  # with each dynamic dimension as 1

    @classmethod
    def of(cls, scope: Scope, name: str, direction: Direction) -> "Crossing":
        type_, sizes = scope.types.get(name), known.shape if (known := scope.known.get(name)) else None
        if sizes is None:
            return cls(name, direction, type_)
        element = EVERY_ELEMENT.get(element_name(type_)) if type_ and type_.startswith("tensor(") else None
        size = -(-prod(sizes_of(scope, name)) * element.bits // 8) if element and element.bits else None
        return cls(name, direction, type_, tuple(n if isinstance(n, int) else str(n) for n in sizes), size)


def source_finder(scope: Scope, is_on_target: Mapping[int, bool]) -> Callable[[str], str]:
    """Return what gives a value's first name. A node that has no side hands its first input on."""
    nodes, sources = scope.graph.nodes, dict[str, str]()

    def source(name: str) -> str:
        trail: dict[str, None] = {}
        while name not in sources and name not in trail:
            trail[name] = None
            maker = scope.makers.get(name)
            if maker is not None and maker not in is_on_target and nodes[maker].inputs and name not in scope.fixed:
                name = nodes[maker].inputs[0]
        sources.update(dict.fromkeys(trail, sources.get(name, name)))
        return sources[name]

    return source


def crossings(scope: Scope, is_on_target: Mapping[int, bool]) -> list[Crossing]:
    """Return them in the order of their first readers."""
    nodes, source = scope.graph.nodes, source_finder(scope, is_on_target)
    found: dict[str, Direction] = {}
    for position, side in sorted(is_on_target.items()):
        for name in map(source, reads(nodes[position])):
            if is_on_target.get(scope.makers.get(name, -1), side) != side:
                found.setdefault(name, "in" if side else "out")
    return [Crossing.of(scope, name, direction) for name, direction in found.items()]
