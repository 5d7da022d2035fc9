"""Turning long attribute lists into arrays once, rather than at every call."""

from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike

from opmatrix.values import Array

F = TypeVar("F", bound=Callable[..., Any])


class _Arguments:
    """Compares tuples by identity, since hashing a long one costs as much as converting it."""

    def __init__(self, values: tuple[Any, ...]) -> None:
        self.values = values  # while they are held, no other object can have their ids
        self._key = tuple(map(self._key_of, values))

    @staticmethod
    def _key_of(value: object) -> object:
        if isinstance(value, np.ndarray):
            return value.dtype, value.shape, tuple(value.flat) if value.dtype == object else value.tobytes()
        return (id(value),) if isinstance(value, tuple) else value

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Arguments) and self._key == other._key


def remembered(function: F) -> F:
    """Keep the latest results of a function of attributes. A list may change, so a call with one is not kept."""
    recall = lru_cache(maxsize=32)(lambda arguments: function(*arguments.values))

    @wraps(function)
    def call(*values: Any) -> Any:
        return function(*values) if any(isinstance(value, list) for value in values) else recall(_Arguments(values))

    return cast(F, call)


@remembered
def as_array(values: Sequence[Any], dtype: DTypeLike, /) -> Array:
    array = np.fromiter(values, dtype, len(values))
    array.flags.writeable = False
    return array


def only_one(**alternatives: tuple[Sequence[Any] | Array | None, DTypeLike]) -> Array:
    """Return whichever of several attributes is given. A list becomes an array of the type that it is paired with."""
    given = [(values, dtype) for values, dtype in alternatives.values() if values is not None and len(values)]
    if len(given) != 1:
        raise ValueError(f"exactly one of {', '.join(alternatives)} must be given")
    values, dtype = given[0]
    return values if isinstance(values, np.ndarray) else as_array(values, dtype)
