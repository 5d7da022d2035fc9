"""Collects the records that `catalog.layer` reads."""

import json

from ..catalog.types import TypeSet

_encode = json.JSONEncoder(separators=(",", ":")).encode


class Records:
    def __init__(self) -> None:
        self.encoded: dict[bytes, bytes] = {}
        self._numbers: dict[TypeSet, int] = {}

    def put(self, key: str, value: object) -> None:
        self.encoded[key.encode()] = _encode(value).encode()

    def type_set(self, types: TypeSet) -> int:
        """Return the number under which a set of types is stored, once."""
        if types not in self._numbers:
            self._numbers[types] = len(self._numbers)
            self.put(f"types {self._numbers[types]}", sorted(types))
        return self._numbers[types]
