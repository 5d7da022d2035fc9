"""Collects the records that `catalog.layer` reads, and keeps those of earlier runs whose inputs are the same."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from ..catalog.types import TypeSet
from ..messages.errors import Problem
from .cache import digest_of


class Records(dict[str, str]):
    def __init__(self) -> None:
        self._encode = json.JSONEncoder(separators=(",", ":"), default=cache(self._type_set)).encode

    def put(self, key: str, value: object) -> None:
        self[key] = self._encode(value)

    def _type_set(self, types: TypeSet) -> str:
        """Store a set once, under a name that is the same in every part of a registry."""
        text = self._encode(sorted(types))
        name = digest_of(text, {})[:12]
        self[f"types {name}"] = text
        return name


class Memo:
    """Results by the digest of all that they were made from. One that had a fault is never kept."""

    def __init__(self, earlier: dict[str, Any] | None = None) -> None:
        self._known = earlier or {}
        self.used: dict[str, Any] = {}

    def get(self, digest: str, make: Callable[[], Any], problems: Sequence[Problem]) -> Any:
        result = self._known[digest] if digest in self._known else make()
        if not problems:
            self._known[digest] = self.used[digest] = result
        return result
