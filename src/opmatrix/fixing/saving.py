"""Puts the weights back into a model as it is written, a chunk at a time."""

from collections.abc import Iterator, Sequence

import onnx

from ..dialects.onnx.messages import SPAN_FIELD, message_class, nested_messages
from ..dialects.onnx.wire import SMALL, data_fields, encode, fields, raw_data_at
from .weights import Computed, Stretch, Weights

LARGEST_MODEL = 2**31 - 1
"""Protobuf's limit."""

Piece = bytes | Stretch | Computed
_NESTED = nested_messages()
_RAW_DATA, _EXTERNAL_DATA, _DATA_LOCATION = 9, 13, 14
_DELIMITED = 2
_PAGE, _FIRST_ALIGNED = 1 << 16, 1 << 20  # a runtime can map a tensor that starts on a page


def size_of(pieces: Sequence[Piece]) -> int:
    return sum(len(piece) if isinstance(piece, bytes) else piece.size for piece in pieces)


def chunks(pieces: Sequence[Piece]) -> Iterator[bytes]:
    for piece in pieces:
        yield from [piece] if isinstance(piece, bytes) else piece.chunks()


def _field(number: int, pieces: Sequence[Piece]) -> list[Piece]:
    return [encode(number << 3 | _DELIMITED) + encode(size_of(pieces)), *pieces]


class Layout:
    """The content of a model's file and, if it is given a name for one, of its data file."""

    def __init__(self, skeleton: bytes, weights: Weights, data_file: str | None) -> None:
        self._skeleton, self._weights, self._data_file = skeleton, weights, data_file
        self._data_size = 0
        self.had_external_data = False
        self.data: list[Piece] = []
        self.model = self._message(0, len(skeleton), "Model")

    def _message(self, start: int, end: int, message: str) -> list[Piece]:
        skeleton, copied = self._skeleton, start
        pieces: list[Piece] = []
        for number, first, value, last in fields(skeleton, start, end):
            inner = _NESTED[message].get(number)
            if inner and skeleton[first] & 7 == _DELIMITED and self._may_hold_weights(value, last):
                is_tensor = inner == "Tensor"
                content = self._tensor(value, last, message) if is_tensor else self._message(value, last, inner)
                pieces += [skeleton[copied:first], *_field(number, content)]
                copied = last
        return [*pieces, skeleton[copied:end]]

    def _may_hold_weights(self, start: int, end: int) -> bool:
        return any(self._skeleton.find(mark, start, end) >= 0 for mark in _MARKS)

    def _tensor(self, start: int, end: int, holder: str) -> list[Piece]:
        skeleton, weights = self._skeleton, self._weights
        proto = message_class("Tensor").FromString(skeleton[start:end])
        external = weights.tensor(proto).external
        self.had_external_data |= bool(external)
        left_out = (SPAN_FIELD, _EXTERNAL_DATA, _DATA_LOCATION) if external or proto.span else ()
        head: list[Piece] = [
            skeleton[a:b] for number, a, _, b in fields(skeleton, start, end) if number not in left_out
        ]
        spans = list(zip(proto.span[::2], proto.span[1::2], strict=False))
        raw: Stretch | Computed
        if external:
            raw = weights.external(external[0])
        elif len(proto.span) == 1:
            raw = weights.computed[proto.span[0]]
        elif (place := raw_data_at(weights.buffer, spans))[1] > place[0]:
            raw = Stretch(weights.buffer, place[0], place[1] - place[0])
        else:  # its values are in the field of their type
            places = (place for span in spans for place in data_fields(weights.buffer, *span))
            return [*head, *(Stretch(weights.buffer, first, last - first) for first, last in places)]
        if self._data_file is None or raw.size <= SMALL or not (external or holder == "Graph"):
            return [*head, *_field(_RAW_DATA, [raw])]
        gap = -self._data_size % _PAGE if raw.size >= _FIRST_ALIGNED else -self._data_size % 64
        entries = {"location": self._data_file, "offset": self._data_size + gap, "length": raw.size}
        self.data += [bytes(gap), raw]
        self._data_size += gap + raw.size
        where = [onnx.StringStringEntryProto(key=key, value=str(value)) for key, value in entries.items()]
        return [
            *head,
            onnx.TensorProto(external_data=where, data_location=onnx.TensorProto.EXTERNAL).SerializeToString(),
        ]


_MARKS = encode(SPAN_FIELD << 3 | _DELIMITED), b"location"
"""One of these is in any tensor whose values are elsewhere."""
