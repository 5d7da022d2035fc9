"""Walks protobuf's wire format just far enough to leave a model's weights where they are."""

import mmap
from collections.abc import Iterable, Iterator

from ...graph.model import Buffer as Buffer
from .messages import SPAN_FIELD, nested_messages

SMALL = 1024
"""A message up to this size is kept whole."""

_PAGE_RUN = 1 << 18
_MAX_DEPTH = 100  # protobuf's own
TOO_DEEP = f"its messages nest deeper than protobuf's limit of {_MAX_DEPTH}, about 32 subgraphs."
_VARINT, _DELIMITED, _GROUP_START, _GROUP_END = 0, 2, 3, 4  # wire types, which are the low three bits of a tag
_FIXED_SIZES = {1: 8, 5: 4}
_ONE_BYTE_DELIMITED_TAGS = frozenset(number << 3 | _DELIMITED for number in range(1, 16))
_RAW_DATA = 9
_DATA_FIELDS = frozenset([4, 5, 6, 7, _RAW_DATA, 10, 11, SPAN_FIELD])
_NESTED = nested_messages()


class WireError(Exception):
    pass


def _varint(buffer: Buffer, position: int, end: int) -> tuple[int, int]:
    value = 0
    for shift in range(0, 70, 7):
        if position >= end:
            raise WireError(f"it ends in the middle of a field, at byte {position:,}. Is the file cut short?")
        byte = buffer[position]
        position += 1
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return value, position
    raise WireError(f"byte {position:,} is not protobuf.")


def encode(value: int) -> bytes:
    groups = [value >> shift & 0x7F for shift in range(0, value.bit_length() or 1, 7)]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])


def _delimited(number: int, payload: bytes) -> bytes:
    return encode(number << 3 | _DELIMITED) + encode(len(payload)) + payload


def fields(buffer: Buffer, start: int, end: int, longer_than: int = -1) -> Iterator[tuple[int, int, int, int]]:
    """Yield each field's number, and where it starts, its value starts and it ends. Short values may be passed over.

    So are groups, which ONNX does not use.
    """
    position = start
    groups: list[int] = []
    while position < end:
        first = position
        tag = buffer[position]
        if tag in _ONE_BYTE_DELIMITED_TAGS and position + 1 < end and (length := buffer[position + 1]) < 0x80:
            position += 2  # the usual case: a node
        else:
            tag, position = _varint(buffer, position, end)
            number, wire_type = tag >> 3, tag & 7
            if number and wire_type == _GROUP_START and len(groups) < _MAX_DEPTH:
                groups.append(number)
                continue
            if wire_type == _GROUP_END and groups and groups.pop() == number:
                continue
            if not number or wire_type not in (_VARINT, _DELIMITED, *_FIXED_SIZES):
                raise WireError(f"byte {first:,} is not protobuf.")
            if wire_type == _DELIMITED:
                length, position = _varint(buffer, position, end)
            else:
                length = _FIXED_SIZES.get(wire_type) or _varint(buffer, position, end)[1] - position
        position += length
        if position > end:
            missing = position - end
            raise WireError(f"the field at byte {first:,} lacks its last {missing:,} bytes. Is the file cut short?")
        if length > longer_than and not groups:
            yield tag >> 3, first, position - length, position
    if groups:
        raise WireError(f"it ends in the middle of a field, at byte {end:,}. Is the file cut short?")


def raw_data_at(buffer: Buffer, spans: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """Return where the raw data of a tensor in these parts starts and ends. If it is given twice, the last counts."""
    found = 0, 0
    for span in spans:
        for number, first, value, last in fields(buffer, *span):
            if number == _RAW_DATA and buffer[first] & 7 == _DELIMITED:
                found = value, last
    return found


def release_pages(buffer: Buffer) -> None:
    """Touching a few bytes of a mapped file can bring in megabytes around them, which would add up."""
    if isinstance(buffer, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
        buffer.madvise(mmap.MADV_DONTNEED)


def data_fields(buffer: Buffer, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield where each field that holds a tensor's values starts and ends."""
    for number, first, _, last in fields(buffer, start, end):
        if number in _DATA_FIELDS and number != SPAN_FIELD:
            yield first, last


def without_weights(buffer: Buffer, start: int, end: int, message: str = "Model", depth: int = 0) -> bytes:
    """Return the message, with each large tensor's data replaced by the tensor's place in the buffer."""
    if depth > _MAX_DEPTH:
        raise WireError(TOO_DEEP)
    if message == "Tensor":
        kept = [
            buffer[first:last] for number, first, _, last in fields(buffer, start, end) if number not in _DATA_FIELDS
        ]
        if end - start > _PAGE_RUN:
            release_pages(buffer)
        return b"".join([*kept, _delimited(SPAN_FIELD, encode(start) + encode(end))])
    parts, copied = [], start
    # These two may give one tensor in several parts, which merge. So if one part stays in the file, all do.
    longer_than = 0 if message in ("Attribute", "SparseTensor") else SMALL
    for number, first, value, last in fields(buffer, start, end, longer_than):
        if (inner := _NESTED[message].get(number)) and buffer[first] & 7 == _DELIMITED:
            parts += [buffer[copied:first], _delimited(number, without_weights(buffer, value, last, inner, depth + 1))]
            copied = last
    return b"".join([*parts, buffer[copied:end]])
