"""Quantised nodes that an engine takes one by one, and that fail once it has rewritten them together."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ..catalog.answer import Rule
from ..catalog.provider import Provider
from ..catalog.types import element_name
from ..dialects.onnx.operators import QUANTIZE
from ..graph.analysis import Analysis, Obstacle
from ..graph.scope import NodePlace

_FAILS = Rule("rewrite-fails", "unsupported", "{target} rewrites the quantisation around it, and fails. {cause}")
_MAY_FAIL = Rule("rewrite-fails", "unknown", "{target} rewrites the quantisation around it, and may fail. {cause}")
BYTES = ("int8", "uint8")


class Side(NamedTuple):
    """A QuantizeLinear or a DequantizeLinear."""

    place: NodePlace

    @property
    def name(self) -> str:
        return self.place.node.inputs[0]

    @property
    def type(self) -> str:
        scope, node = self.place.scope, self.place.node
        return element_name(scope.types.get(node.outputs[0] if is_a(self.place, QUANTIZE.name) else self.name) or "")

    @property
    def shape(self) -> Any:
        return self.place.scope.shape(self.name) or ()

    @property
    def is_stored(self) -> bool:
        return self.name in self.place.scope.fixed

    @property
    def axis(self) -> int | None:
        """The one along which there are several scales. None if there is one scale, or one for each block."""
        node = self.place.node
        scales, axis = self.place.scope.shape(node.inputs[1]) or (), node.attributes.get("axis", 1)
        is_per_axis = len(scales) == 1 and (scales[0] or 0) > 1 and not node.attributes.get("block_size")
        return axis % len(self.shape) if is_per_axis and self.shape and isinstance(axis, int) else None

    @property
    def is_uniform(self) -> bool:
        """Whether its scales may all be the same, so that they are taken for one."""
        return len(set(self.place.scope.values(self.place.node.inputs[1]) or ())) < 2

    @property
    def is_shifted(self) -> bool | None:
        """Whether it has a zero point other than 0."""
        name = "".join(self.place.node.inputs[2:3])
        points = self.place.scope.values(name) if name else []
        return None if points is None else any(points)


def is_a(place: NodePlace | None, *names: str) -> bool:
    return place is not None and place.node.operator.name in names


def side_of(place: NodePlace | None, name: str) -> Side | None:
    return Side(place) if place and is_a(place, name) and len(place.node.inputs) > 1 and place.node.outputs else None


def maker_of(place: NodePlace, position: int = 0) -> NodePlace | None:
    return place.scope.maker(place.node.inputs[position]) if position < len(place.node.inputs) else None


def reader_of(place: NodePlace) -> NodePlace | None:
    """Return the only node that reads the first output, looking past a Relu."""
    positions = place.scope.readers.get("".join(place.node.outputs[:1]), [])
    reader = NodePlace(place.scope, positions[0]) if len(positions) == 1 and positions[0] >= 0 else None
    return reader_of(reader) if reader and is_a(reader, "Relu") and not is_a(place, "Relu") else reader


class Fault(NamedTuple):
    operators: tuple[str, ...]
    strikes: Callable[[NodePlace], bool | None]  # None if it struck only some such nodes
    cause: str


def failing_groups(analysis: Analysis, target: Provider, faults: Iterable[Fault]) -> Iterator[Obstacle]:
    for fault in faults:
        places = (place for kind in analysis.kinds if kind.operator.name in fault.operators for place in kind.places)
        for place in places:
            if (strikes := fault.strikes(place)) is not False:
                yield Obstacle((_FAILS if strikes else _MAY_FAIL)(target=target, cause=fault.cause), [place])
