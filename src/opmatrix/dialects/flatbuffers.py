"""Reads FlatBuffers, checking every offset against the end of the data."""

from struct import Struct, calcsize, unpack_from
from typing import Any

from ..graph.model import Buffer

_UNSIGNED = Struct("<I").unpack_from
_SIGNED = Struct("<i").unpack_from
_SHORT = Struct("<H").unpack_from
_MOST_FIELDS = 32  # no table that we read has more
_MOST_REREADING = 8  # parts may be shared, so a small file could otherwise stand for a huge model


class DamageError(Exception):
    """The bytes are not what the format requires."""


class Flatbuffer:
    def __init__(self, data: Buffer, most_rereading: int = _MOST_REREADING) -> None:
        self.data = data
        self.size = len(data)
        self._most_rereading = most_rereading
        self._allowance = most_rereading * self.size + 65536
        self._layouts: dict[int, tuple[int, ...]] = {}

    def check(self, start: int, length: int, what: str) -> None:
        if start < 0:
            raise DamageError(f"{what} begins before the start of the file")
        if start + length > self.size:
            raise DamageError(f"{what} runs to byte {start + length:,}, and the file ends at byte {self.size:,}")

    def spend(self, length: int) -> None:
        self._allowance -= length
        if self._allowance < 0:
            raise DamageError(f"its parts overlap, and add up to over {self._most_rereading} times the file's size")

    def part(self, start: int, length: int) -> bytes:
        return bytes(self.data[start : start + length])

    def span(self, pointer: int, width: int) -> tuple[int, int]:
        """Follow an offset to a vector, and return where its entries begin and how many there are."""
        self.check(pointer, 4, "an offset")
        start = pointer + _UNSIGNED(self.data, pointer)[0]
        self.check(start, 4, "a vector")
        count = _UNSIGNED(self.data, start)[0]
        self.check(start + 4, count * width, "a vector")
        return start + 4, count

    def blob(self, pointer: int) -> bytes:
        start, count = self.span(pointer, 1)
        self.spend(count)
        return self.part(start, count)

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
        return self._file.span(self._start + self._offsets[field], width) if self._offsets[field] else (0, 0)

    def vector(self, field: int, code: str) -> tuple[Any, ...]:
        if not self._offsets[field]:
            return ()
        start, count = self.span(field, calcsize(code))
        self._file.spend(count)
        return unpack_from(f"<{count}{code}", self._file.data, start)

    def blob(self, field: int) -> bytes:
        return self._file.blob(self._start + self._offsets[field]) if self._offsets[field] else b""

    def blobs(self, field: int) -> list[bytes]:
        start, count = self.span(field, 4)
        self._file.spend(count)
        return [self._file.blob(pointer) for pointer in range(start, start + 4 * count, 4)]

    def text(self, field: int) -> str:
        return self.blob(field).decode(errors="replace")

    def tables(self, field: int) -> list["Table"]:
        start, count = self.span(field, 4)
        return [self._file.table(pointer) for pointer in range(start, start + 4 * count, 4)]
