"""What comes of the Transpose nodes that the runtime adds to put channels last, and then moves about."""

from collections.abc import Callable, Iterable, Sequence
from typing import cast

from ....graph.scope import NodePlace
from ..sources import Sources

_BROADCASTING = ("Add", "Div", "Mul", "Pow", "Sub")
_PASSED_THROUGH = (
    *_BROADCASTING,
    *("Abs", "Cast", "Clip", "DequantizeLinear", "Erf", "Exp", "HardSigmoid", "LeakyRelu", "LogSoftmax", "Neg"),
    *("QuantizeLinear", "Relu", "Sigmoid", "Softmax", "Sqrt", "Tanh"),
)
_FIRST_OPSET_WITH_LAYER_NORM = 17
_FURTHEST = 32  # nodes that one is followed back through, which keeps the cost linear


def name_of(place: NodePlace | None) -> str:
    return place.node.operator.name if place else ""


def _first(place: NodePlace) -> str:
    return next(iter(place.node.inputs), "")


def _rank(place: NodePlace) -> int:
    return len(place.scope.shape(_first(place)) or ())


def _order(transpose: NodePlace) -> list[int]:
    order = transpose.node.attributes.get("perm")
    is_given = isinstance(order, Sequence) and all(isinstance(axis, int) for axis in order)
    return list(cast(Sequence[int], order) if is_given else reversed(range(_rank(transpose))))


def _channels_last(rank: int) -> list[int]:
    return [0, *range(2, rank), 1]


def _channels_first(rank: int) -> list[int]:
    return [0, rank - 1, *range(1, rank - 1)]


class Transposes:
    def __init__(self, sources: Sources, changes_layout: Callable[[NodePlace | None], bool]) -> None:
        self._sources, self._changes_layout = sources, changes_layout

    def cancels(self, transpose: NodePlace) -> bool:
        """Say whether it undoes one that the runtime adds beside it."""
        order, readers = _order(transpose), self._sources.readers(transpose)
        if order == _channels_last(len(order)) and self._changes_layout(self._maker(transpose)):
            return True
        return order == _channels_first(len(order)) and all(map(self._changes_layout, readers))

    def ends_up_after(self, search: NodePlace) -> bool:
        """Say whether one is moved past an ArgMax or an ArgMin, to reorder the indices."""
        order, attributes = self._order_before(search), search.node.attributes
        if order and not attributes.get("keepdims", 1) and isinstance(axis := attributes.get("axis", 0), int):
            order.pop(axis % len(order))
        return order != sorted(order)

    def _order_before(self, place: NodePlace) -> list[int]:
        for _ in range(_FURTHEST):
            maker = self._maker(place)
            if maker is None or len(self._sources.readers(maker)) > 1:
                break
            if name_of(maker) == "Transpose":
                return _order(maker)
            if self._changes_layout(maker):
                return _channels_first(_rank(maker))
            if name_of(maker) not in _PASSED_THROUGH:
                break
            place = maker
        return []

    def _maker(self, place: NodePlace) -> NodePlace | None:
        return self._sources.of(place.scope, _first(place)).maker

    def sharing_reordered_constants(self, places: Iterable[NodePlace], opset: int) -> set[NodePlace]:
        """Return the other readers of a constant that is reordered in place. New nodes put it back for them."""
        waiting = [place for place in places if name_of(place) == "Transpose" and _moves_channels(_order(place))]
        passed: dict[NodePlace, None] = {}
        while waiting:
            for reader in self._sources.readers(waiting.pop()):
                if reader and reader not in passed and name_of(reader) in (*_PASSED_THROUGH, "ReduceMean"):
                    passed[reader] = None
                    waiting.append(reader)
        if opset >= _FIRST_OPSET_WITH_LAYER_NORM and "ReduceMean" in map(name_of, passed):
            return set()  # a written-out one is fused first, and nothing moves past it
        constants = {
            source[:2]
            for place in passed
            if name_of(place) in _BROADCASTING
            for source in self._sources.of_inputs(place)
            if source.name in source.scope.fixed and set(source.scope.shape(source.name) or ()) - {1}
        }
        readers = {reader for value in constants for reader in self._sources.readers_of(*value)}
        return {reader for reader in readers if reader and reader not in passed}


def _moves_channels(order: list[int]) -> bool:
    return len(order) > 2 and order in (_channels_first(len(order)), _channels_last(len(order)))
