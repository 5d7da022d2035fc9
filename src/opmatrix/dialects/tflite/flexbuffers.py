"""Reads the FlexBuffers in which custom operators keep their options."""

from struct import error as struct_error
from struct import unpack_from
from typing import Any

from ..flatbuffers import DamageError

_FLEX_INT, _FLEX_UINT, _FLEX_FLOAT, _FLEX_MAP, _FLEX_VECTOR, _FLEX_BOOL = 1, 2, 3, 9, 10, 26
_MOST_ENTRIES = 32
_FLEX_WIDTHS = (1, 2, 4, 8)
_FLEX_SCALARS = {_FLEX_INT: "bhiq", _FLEX_UINT: "BHIQ", _FLEX_FLOAT: "befd", _FLEX_BOOL: "BHIQ"}  # codes by width
_FLEX_TYPED_VECTORS = {11: _FLEX_INT, 12: _FLEX_UINT, 13: _FLEX_FLOAT}


def read_flexbuffer_map(data: bytes) -> dict[str, object]:
    """Return the entries that are numbers or vectors of numbers."""
    try:
        return _flex_entries(data) if data else {}
    except (struct_error, LookupError, ValueError, OverflowError):
        raise DamageError("its options are not a FlexBuffers map") from None


def _flex_entries(data: bytes) -> dict[str, object]:
    def number(start: int, width: int, kind: int = _FLEX_UINT) -> Any:
        if start < 0:
            raise ValueError
        return unpack_from("<" + _FLEX_SCALARS[kind][_FLEX_WIDTHS.index(width)], data, start)[0]

    def follow(start: int, width: int, tag: int) -> tuple[range, int]:
        """Return where each entry of a vector or map lies, and their width."""
        first, inner = start - number(start, width), _FLEX_WIDTHS[tag & 3]
        return range(first, first + number(first - inner, inner) * inner, inner), inner

    def value(start: int, width: int, tag: int) -> object:
        kind = tag >> 2
        if kind in _FLEX_SCALARS:
            return number(start, width, kind)
        if kind != _FLEX_VECTOR and kind not in _FLEX_TYPED_VECTORS:
            return None
        places, inner = follow(start, width, tag)
        typed = _FLEX_TYPED_VECTORS.get(kind)  # otherwise each entry's tag follows the entries
        return tuple(number(place, inner, typed or data[places.stop + n] >> 2) for n, place in enumerate(places))

    root_tag, root_width = data[-2:]
    places, width = follow(len(data) - 2 - root_width, root_width, root_tag)
    if root_tag >> 2 != _FLEX_MAP or len(places) > _MOST_ENTRIES:
        raise ValueError
    keys, key_width = places.start - 3 * width, number(places.start - 2 * width, width)
    keys -= number(keys, width)
    entries = {}
    for position, place in enumerate(places):
        key = keys + position * key_width
        key -= number(key, key_width)
        entries[data[key : data.index(0, key)].decode()] = value(place, width, data[places.stop + position])
    return {name: found for name, found in entries.items() if found is not None}
