"""The decorator for a TFLite kernel. It converts the kernel's values from and to the types that the model declares."""

import inspect
import itertools
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, Literal, NamedTuple

import numpy as np

from opmatrix.catalog.signature import Operator
from opmatrix.catalog.types import parse_type, short_name
from opmatrix.catalog.versions import OpsetRange
from opmatrix.dialects.tflite.operators import TFLITE
from opmatrix.graph.model import Declaration
from opmatrix.graph.values import Array, DType, NodeContext, Value, dtype_of

from ..numerics.conversion import convert, widen
from ..registration import IMPLEMENTATIONS, F, Implementation
from .quantized import Product, codes_of, quantization_of, real_inputs, share_one_scale, share_one_type

CUSTOM = "tflite.custom"
Takes = Literal["reals", "moved", "rescaled", "codes"]


class _Manner(NamedTuple):
    takes: Takes
    product: Product | None
    hybrid: bool


_IN_FIXED_POINT: dict[tuple[str, str | None, str | None], Callable[..., Array]] = {}


def builtin(
    op: str,
    takes: Takes = "reals",
    *,
    domain: str = TFLITE.default_domain,
    product: Product | None = None,
    hybrid: bool = False,
    stateful: bool = False,
) -> Callable[[F], F]:
    """Register a function for every version of an operator. It is written as for `kernel`, and may take a `context`.

    - "reals": quantised values and narrow floats arrive as floats, and each result is rounded once, to its output.
    - "moved": it is given the codes, and its result is taken for the output's codes whatever the scales, as in LiteRT.
    - "rescaled": it only moves or orders values. It is given the codes if all have one scale, and else reals.
    - "codes": it is given the values as they are stored.

    A `product` gives the positions of the data, the weights and the bias. Such an operator, or one marked `hybrid`,
    may have quantised weights while it computes in float. A `stateful` node always runs, and never ahead of its turn.
    """

    def register(function: F) -> F:
        prepare = partial(_prepare, op, function, _Manner(takes, product, hybrid or product is not None))
        implementation = Implementation(OpsetRange.parse("1+"), function, False, False, stateful, prepare)
        IMPLEMENTATIONS.setdefault(Operator(domain, op), []).append(implementation)
        return function

    return register


def in_fixed_point(*ops: str, types: Sequence[str]) -> Callable[[F], F]:
    """Register what runs instead where the first input and the output are both of one of these types.

    It is given the usual kernel and the context, then the codes and the attributes. It returns codes.
    """

    def register(function: F) -> F:
        for op, type_ in itertools.product(ops, map(parse_type, types)):
            _IN_FIXED_POINT[op, type_, type_] = function
        return function

    return register


def output_dtype(context: NodeContext, position: int = 0) -> DType:
    if (type_ := context.outputs[position].type) is None:
        raise ValueError("the output's type must be declared, as with output_types=[...]")
    return dtype_of(type_)


@cache
def _takes_site(function: Callable[..., Any]) -> bool:
    return "context" in inspect.signature(function).parameters


def _prepare(op: str, function: Callable[..., Any], manner: _Manner, context: NodeContext) -> Callable[..., Any]:
    """Return the function as one node calls it."""
    kernel = partial(function, context=context) if _takes_site(function) else function
    fits_codes = {"moved": share_one_type, "rescaled": share_one_scale}.get(manner.takes)
    as_reals = not fits_codes(context) if fits_codes else manner.takes == "reals"
    if (
        context.inputs
        and context.outputs
        and (own := _IN_FIXED_POINT.get((op, context.inputs[0].type, context.outputs[0].type)))
    ):
        kernel, as_reals = partial(own, kernel, context), False
    readers = real_inputs(context, manner.product, hybrid=manner.hybrid) if as_reals else {}
    for position, declared in enumerate(context.inputs if as_reals else ()):
        if declared.type and dtype_of(declared.type).kind == "V":
            readers.setdefault(position, widen)
        elif declared.type == "tensor(float16)":
            readers[position] = partial(np.asarray, dtype=np.float32)
    writers = [_writer(declared, as_reals) for declared in context.outputs]
    kept: dict[int, Array] = {}

    def read(position: int, value: Value) -> Value:
        if position not in readers:
            return value
        if position in context.constants and position not in kept:
            kept[position] = np.asarray(readers[position](value))
            kept[position].flags.writeable = False
        return kept[position] if position in kept else readers[position](value)

    def compute(*inputs: Value, **attributes: object) -> Value:
        result = kernel(*(map(read, range(len(inputs)), inputs) if readers else inputs), **attributes)
        if type(result) is not tuple:
            return writers[0](result)
        return tuple([write(value) for write, value in zip(writers, result, strict=False)])

    return compute


def _writer(declared: Declaration, from_reals: bool) -> Callable[[Value], Value]:
    if declared.type is None or declared.type in ("tensor(resource)", "tensor(variant)"):
        return lambda value: value
    if from_reals and quantization_of(declared):
        return partial(codes_of, declared)
    dtype, name = dtype_of(declared.type), short_name(declared.type)

    def write(value: Value) -> Value:
        if type(value) is np.ndarray and value.dtype == dtype:
            return value
        value = np.asarray(value, object if isinstance(value, str) else None)
        if value.dtype != dtype and _sort_of(value.dtype) != _sort_of(dtype):
            raise ValueError(f"the result is {value.dtype.name}, and the model declares {name}")
        return convert(value, dtype)

    return write


def _sort_of(dtype: DType) -> str:
    return next((sort for sort in ("int", "float", "complex") if sort in dtype.name), dtype.name)
