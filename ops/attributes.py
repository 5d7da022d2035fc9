"""Turning long attribute lists into arrays once, rather than at every call."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike

from opmatrix.graph.values import Array, ListAttribute

F = TypeVar("F", bound=Callable[..., Any])


def remembered(function: F) -> F:
    """Keep a function's results with the first of its arguments that is a node's list. With none, nothing is kept."""

    @wraps(function)
    def call(*values: Any) -> Any:
        holder = next((value for value in values if isinstance(value, ListAttribute)), None)
        if holder is None:
            return function(*values)
        key = function, *map(_key_of, values)
        if key not in holder.derived:
            holder.derived[key] = function(*values)
        return holder.derived[key]

    return cast(F, call)


def _key_of(value: object) -> object:
    if isinstance(value, ListAttribute):
        return id(value)  # hashing it would cost as much as converting it, and a node's lists all live equally long
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, tuple(value.flat) if value.dtype == object else value.tobytes()
    return tuple(value) if isinstance(value, list) else value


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
