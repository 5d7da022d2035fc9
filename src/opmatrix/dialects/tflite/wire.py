"""Reads FlatBuffers and FlexBuffers, checking every offset against the end of the data."""

from struct import Struct, calcsize, unpack_from
from struct import error as struct_error
from typing import Any

from ...graph.model import Buffer as Buffer

_UNSIGNED = Struct("<I").unpack_from
_SIGNED = Struct("<i").unpack_from
_SHORT = Struct("<H").unpack_from
_MOST_FIELDS = 32  # no table that we read has more
_MOST_REREADING = 8  # parts may be shared, so a small file could otherwise stand for a huge model


class DamageError(Exception):
    """The bytes are not what the format requires."""


class Flatbuffer:
    def __init__(self, data: Buffer) -> None:
        self.data = data
        self.size = len(data)
        self._allowance = _MOST_REREADING * self.size + 65536
        self._layouts: dict[int, tuple[int, ...]] = {}

    def check(self, start: int, length: int, what: str) -> None:
        if start < 0:
            raise DamageError(f"{what} begins before the start of the file")
        if start + length > self.size:
            raise DamageError(f"{what} runs to byte {start + length:,}, and the file ends at byte {self.size:,}")

    def spend(self, length: int) -> None:
        self._allowance -= length
        if self._allowance < 0:
            raise DamageError(f"its parts overlap, and add up to over {_MOST_REREADING} times the size of the file")

    def table(self, pointer: int) -> "Table":
        """Follow the offset stored at `pointer`."""
        self.check(pointer, 4, "an offset")
        start = pointer + _UNSIGNED(self.data, pointer)[0]
        self.check(start, 4, "a table")
        self.spend(8)
        layout = start - _SIGNED(self.data, start)[0]
        return Table(self, start, self._layouts.get(layout) or self._layout(layout))

    def empty_table(self) -> "Table":
        return Table(self, 0, (0,) * _MOST_FIELDS)

    def _layout(self, start: int) -> tuple[int, ...]:
        """Return where each field lies within a table, or 0 for one left out."""
        self.check(start, 4, "a table's layout")
        length = _SHORT(self.data, start)[0]
        if length < 4 or length % 2:
            raise DamageError(f"the layout of a table, at byte {start:,}, claims a length of {length}")
        self.check(start, length, "a table's layout")
        count = min(length // 2 - 2, _MOST_FIELDS)
        self._layouts[start] = unpack_from(f"<{count}H", self.data, start + 4) + (0,) * (_MOST_FIELDS - count)
        return self._layouts[start]


class Table:
    """Its fields are asked for by number, and their types are `struct` codes."""

    __slots__ = ("_file", "_offsets", "_start")

    def __init__(self, file: Flatbuffer, start: int, offsets: tuple[int, ...]) -> None:
        self._file = file
        self._start = start
        self._offsets = offsets

    def scalar(self, field: int, code: str, default: object = 0) -> Any:
        if not self._offsets[field]:
            return default
        start = self._start + self._offsets[field]
        self._file.check(start, calcsize(code), "a number")
        return unpack_from("<" + code, self._file.data, start)[0]

    def table(self, field: int) -> "Table | None":
        return self._file.table(self._start + self._offsets[field]) if self._offsets[field] else None

    def span(self, field: int, width: int = 1) -> tuple[int, int]:
        """Return where a vector's entries begin and how many there are, without reading them."""
        if not self._offsets[field]:
            return 0, 0
        file, pointer = self._file, self._start + self._offsets[field]
        file.check(pointer, 4, "an offset")
        start = pointer + _UNSIGNED(file.data, pointer)[0]
        file.check(start, 4, "a vector")
        count = _UNSIGNED(file.data, start)[0]
        file.check(start + 4, count * width, "a vector")
        return start + 4, count

    def vector(self, field: int, code: str) -> tuple[Any, ...]:
        if not self._offsets[field]:
            return ()
        start, count = self.span(field, calcsize(code))
        self._file.spend(count)
        return unpack_from(f"<{count}{code}", self._file.data, start)

    def blob(self, field: int) -> bytes:
        start, count = self.span(field)
        self._file.spend(count)
        return self._file.data[start : start + count]

    def text(self, field: int) -> str:
        return self.blob(field).decode(errors="replace")

    def tables(self, field: int) -> list["Table"]:
        start, count = self.span(field, 4)
        return [self._file.table(pointer) for pointer in range(start, start + 4 * count, 4)]


_FLEX_INT, _FLEX_UINT, _FLEX_FLOAT, _FLEX_MAP, _FLEX_VECTOR, _FLEX_BOOL = 1, 2, 3, 9, 10, 26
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
    if root_tag >> 2 != _FLEX_MAP or len(places) > _MOST_FIELDS:
        raise ValueError
    keys, key_width = places.start - 3 * width, number(places.start - 2 * width, width)
    keys -= number(keys, width)
    entries = {}
    for position, place in enumerate(places):
        key = keys + position * key_width
        key -= number(key, key_width)
        entries[data[key : data.index(0, key)].decode()] = value(place, width, data[places.stop + position])
    return {name: found for name, found in entries.items() if found is not None}
