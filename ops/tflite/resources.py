"""Variables and hash tables, which last from one run of a session to the next."""

from typing import NamedTuple

import numpy as np

from opmatrix.graph.values import Array, NodeContext, Resource

from ..numerics.lookup import Lookup
from .builtin import builtin


class _Table(NamedTuple):
    places: Lookup
    values: Array
    size: int


@builtin("VAR_HANDLE", stateful=True)
def var_handle(*, container: str = "", shared_name: str = "", context: NodeContext) -> Resource:
    return context.resources.setdefault(("variable", container, shared_name), Resource())


@builtin("ASSIGN_VARIABLE", "codes", stateful=True)
def assign_variable(variable: Resource, value: Array) -> tuple[()]:
    variable.content = value.copy()
    variable.content.flags.writeable = False  # so that a caller who reads it is given a copy
    return ()


@builtin("READ_VARIABLE", "codes", stateful=True)
def read_variable(variable: Resource) -> Array:
    if not isinstance(variable.content, np.ndarray):
        raise ValueError("the variable has not been assigned")
    return variable.content


@builtin("HASHTABLE", stateful=True)
def hashtable(
    *, table_id: int = 0, key_dtype: str = "FLOAT32", value_dtype: str = "FLOAT32", context: NodeContext
) -> Resource:
    """The table takes its types from what is imported into it."""
    return context.resources.setdefault(("table", table_id), Resource())


@builtin("HASHTABLE_IMPORT", stateful=True)
def hashtable_import(table: Resource, keys: Array, values: Array) -> tuple[()]:
    """Only the first import counts, and only the first value of a key."""
    if keys.shape != values.shape:
        raise ValueError("the keys and the values must have one shape")
    if table.content is None:
        table.content = _Table(Lookup(keys.ravel()[::-1]), values.flatten()[::-1], len(set(keys.flat)))
    return ()


@builtin("HASHTABLE_FIND", stateful=True)
def hashtable_find(table: Resource, keys: Array, default: Array) -> Array:
    if not isinstance(table.content, _Table):
        raise ValueError("nothing has been imported into the table")
    choices = np.concatenate([table.content.values, default.ravel()[:1]])
    return choices[table.content.places(keys).ravel()].reshape(keys.shape)


@builtin("HASHTABLE_SIZE", stateful=True)
def hashtable_size(table: Resource) -> Array:
    return np.array([table.content.size if isinstance(table.content, _Table) else 0], np.int64)
