"""Values as NumPy holds them, and their types.

A tensor is an array, of dtype object for strings. A sequence is a list, a map is a dict, and an optional is its
content or None. A quantised tensor is the array of its codes. ml_dtypes takes long to import, so that waits until
one of its types is needed.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ..catalog.types import ELEMENTS, EVERY_ELEMENT, Element, element_name, parse_type, short_name
from .model import Declaration

Array = NDArray[Any]
DType = np.dtype[Any]
Value = Any  # an Array, a list, a dict or None

_BY_CODE = {element.code: element for element in ELEMENTS}


class TensorSequence(list[Array]):
    """A sequence that knows its type even when it is empty."""

    def __init__(self, tensors: Iterable[Array], dtype: DType | None) -> None:
        super().__init__(tensors)
        self.dtype = dtype


class ListAttribute(tuple[Any, ...]):
    """A node's list. What a kernel derives from it is kept with it, and so lives just as long as the node."""

    def __init__(self, _: Iterable[Any]) -> None:
        self.derived: dict[object, Any] = {}


class Resource:
    """A variable or a table, which nodes pass around and change in place."""

    content: Any = None


class NodeContext(NamedTuple):
    """What a model says of a node's values, for the kernels that depend on it. One left out has an empty name."""

    inputs: Sequence[Declaration]
    outputs: Sequence[Declaration]
    constants: Collection[int]  # the positions of the inputs that never change
    variables: Mapping[int, Array]  # the inputs that are state, by position
    memory: dict[str, Any]  # the node's own, from one run to the next
    resources: dict[object, Resource]  # the session's
    load: Callable[[str], Array]  # reads a constant of the graph
    intermediates: Sequence[Declaration] = ()


class Subgraph(Protocol):
    """How a kernel sees an attribute that is a graph."""

    @property
    def input_count(self) -> int: ...

    @property
    def inputs(self) -> Sequence[Declaration]: ...

    @property
    def outputs(self) -> Sequence[tuple[str | None, tuple[int | None, ...] | None]]:
        """Each output's type and shape, as far as the graph declares them."""

    def __call__(self, *inputs: Value) -> list[Value]: ...


@cache
def dtype_of(type_: str) -> DType:
    """Return the dtype of a type's elements: float32 for "float", "tensor(float)" or "seq(tensor(float))"."""
    name = EVERY_ELEMENT[element_name(type_)].dtype
    if name in np.sctypeDict or name == "object":
        return np.dtype(name)
    import ml_dtypes

    dtype: DType = np.dtype(getattr(ml_dtypes, name))
    return dtype


def dtype_of_code(code: int) -> DType:
    """Return the dtype for a number of ONNX's TensorProto.DataType."""
    if code not in _BY_CODE:
        raise ValueError(f"{code} is not the number of an ONNX type")
    return dtype_of(_BY_CODE[code].name)


@cache
def tensor_type(dtype: DType) -> str:
    return parse_type(dtype)


def element_of(dtype: DType) -> Element:
    return EVERY_ELEMENT[element_name(tensor_type(dtype))]


def is_foreign(dtype: DType) -> bool:
    """Whether NumPy lacks the type, which then comes from ml_dtypes."""
    return dtype.type.__module__ != "numpy"


@cache
def is_narrow_float(dtype: DType) -> bool:
    element = element_of(dtype)
    return "float" in element.name and element.bits < 32


def type_of(value: Value) -> str | None:
    """Return a value's type, or None for an empty one that does not show it."""
    if isinstance(value, np.ndarray):
        return tensor_type(value.dtype)
    if isinstance(value, list):
        inner = type_of(value[0]) if value else None
        if not value and isinstance(value, TensorSequence) and value.dtype is not None:
            inner = tensor_type(value.dtype)
        return inner and f"seq({inner})"
    if isinstance(value, dict) and value:
        key, item = next(iter(value.items()))
        plain = {str: "tensor(string)", int: "tensor(int64)", float: "tensor(float)"}
        item_type = plain.get(type(item)) or tensor_type(np.asarray(item).dtype)
        return f"map({'string' if isinstance(key, str) else 'int64'},{item_type})"
    return "tensor(resource)" if isinstance(value, Resource) else None


def as_value(given: object) -> Value:
    """Return what a caller passed in the form that kernels take."""
    if type(given) is np.ndarray and given.dtype.kind in "fiub" and given.dtype.isnative:
        return given
    if given is None or isinstance(given, (dict, TensorSequence)):
        return given
    if isinstance(given, list) and all(isinstance(item, (np.ndarray, dict)) for item in given):
        items = [as_value(item) for item in given]
        if len(types := {type_of(item) for item in items} - {None}) > 1:
            raise ValueError(f"a sequence has one type, not {' and '.join(sorted(short_name(str(t)) for t in types))}")
        return items
    array = np.asarray(given)
    if array.dtype.kind == "S":
        array = np.char.decode(array, "utf-8")
    if array.dtype.kind in "UT":
        return array.astype(object)
    if array.dtype == object:
        return _as_strings(array)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def _as_strings(array: Array) -> Array:
    items = array.ravel().tolist()
    try:
        "".join(items)  # the quickest way to see that all are text
    except TypeError:
        for item in items:
            if not isinstance(item, str | bytes):
                raise ValueError(f"it holds an object of type {type(item).__name__}, not numbers or text") from None
        texts = [item.decode() if isinstance(item, bytes) else item for item in items]
        return np.array(texts, object).reshape(array.shape)
    return array


def arrays_in(values: Iterable[object]) -> Iterator[Array]:
    for value in values:
        if isinstance(value, np.ndarray):
            yield value
        elif isinstance(value, (list, tuple)):
            yield from arrays_in(value)


def describe(value: Value) -> str:
    """Return a value's type and shape for a message: ``float[2, 3]``."""
    name = short_name(type_of(value) or ("nothing" if value is None else type(value).__name__))
    if isinstance(value, np.ndarray):
        return f"{name}{list(value.shape)}"
    return name if value is None or isinstance(value, Resource) else f"{name} of {len(value)}"


def out_of_memory(error: MemoryError) -> str:
    """Return the cause for a message. NumPy's own says how much was wanted, and for what shape."""
    return f"there is not enough memory. {error}".removesuffix(". ")
