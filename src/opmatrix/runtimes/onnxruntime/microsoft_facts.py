"""Facts that only kernels of com.microsoft ask about. A value that is not known may raise `TypeError`."""

from collections.abc import Callable
from typing import Any

from ...catalog.facts import Fact, NamedFact

_Shapes = list[tuple[int, ...]]
_LAYOUT = [Fact("attribute", name) for name in ("K", "N", "bits", "block_size")]


def _rounded_up(size: int, part: int) -> int:
    return -(-size // part)


def _layout(argument: str, allowed: Callable[..., _Shapes], *more: Fact) -> NamedFact:
    """Whether an input of MatMulNBits has one of the shapes that its attributes allow."""

    def fits(shape: Any, *sizes: Any) -> object:
        return None if None in shape else shape in allowed(*sizes)

    return NamedFact(fits, [Fact("shape", argument), *_LAYOUT, *more], "laid out as the attributes say")


def _weights(rows: int, columns: int, bits: int, block: int) -> _Shapes:
    return [(columns, _rounded_up(rows, block), block * bits // 8)]


def _per_block(rows: int, columns: int, bits: int, block: int, type_: str = "") -> _Shapes:
    count = _rounded_up(rows, block)
    if type_ == "tensor(uint8)":
        count = _rounded_up(count * bits, 8)
    return [(columns, count), (columns * count,)]


def _order(rows: int, columns: int, bits: int, block: int) -> _Shapes:
    return [(rows,), (_rounded_up(rows, block) * block,)]


def _is_packed(points: Any, scales: Any, bits: Any) -> object:
    return None if points[-1] is None else points[-1] == _rounded_up(scales[-1] * bits, 8)


FACTS = {
    "packed weight": _layout("B", _weights),
    "block scale": _layout("scales", _per_block),
    "block zero point": _layout("zero_points", _per_block, Fact("type", "zero_points")),
    "group index": _layout("g_idx", _order),
    "gathered zero point": NamedFact(
        _is_packed,
        [Fact("shape", "zero_points"), Fact("shape", "scales"), Fact("attribute", "bits")],
        "packed like the data",
    ),
}
