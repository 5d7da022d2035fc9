"""Turns JSON back into frozen records, by their annotations. A record is stored as the list of its fields."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import UnionType
from typing import Any, get_args, get_origin

Decoder = Callable[[Any], Any]


class Decoders(dict[object, Decoder | None]):
    """By type, made when first needed. None is for a type that JSON gives as it is."""

    def __missing__(self, kind: Any) -> Decoder | None:
        decoder = self[kind] = self._make(kind)
        return decoder

    def _make(self, kind: Any) -> Decoder | None:
        origin, parts = get_origin(kind), get_args(kind)
        if kind is object:
            return lambda value: tuple(value) if type(value) is list else value
        if origin is UnionType:
            present = self[parts[0]]
            return present and (lambda value: None if value is None else present(value))
        if origin in (Mapping, dict):
            entry = self[parts[1]]
            return entry and (lambda mapping: {key: entry(value) for key, value in mapping.items()})
        if origin is Sequence or ... in parts:
            item = self[parts[0]]
            return (lambda items: tuple(map(item, items))) if item else tuple
        if origin is tuple:
            return self._row(tuple, parts)
        declared = next((base for base in getattr(kind, "__mro__", ()) if "_fields" in vars(base)), None)
        return declared and self._row(kind, list(declared.__annotations__.values()))

    def _row(self, kind: Any, fields: Sequence[object]) -> Decoder:
        make = partial(tuple.__new__, kind)
        nested = [(position, decoder) for position, field in enumerate(fields) if (decoder := self[field])]

        def decode(stored: list[Any]) -> Any:
            row = stored.copy()
            for position, decoder in nested:
                row[position] = decoder(row[position])
            return make(row)

        return decode if nested else make
