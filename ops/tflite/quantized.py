"""Between a quantised tensor's codes and the reals that they stand for."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from opmatrix.catalog.types import stored_type
from opmatrix.graph.model import Declaration, Quantization
from opmatrix.graph.values import Array, NodeContext, dtype_of

from ..numerics.borders import blank
from ..numerics.quantization import centered, code_range, spread

Product = tuple[int, int, int | None]  # the positions of the data, the weights and any bias
_HYBRID_STEPS = 127


def quantization_of(declared: Declaration) -> Quantization | None:
    return declared.quantization if declared.type and stored_type(declared.type) != declared.type else None


def share_one_type(context: NodeContext) -> bool:
    """Say whether the inputs' codes could be the outputs' as they are: both sides have one quantised type, or none."""
    inputs, outputs = (
        {value.type for value in side if quantization_of(value)} for side in (context.inputs, context.outputs)
    )
    return inputs == outputs and len(inputs) <= 1


def share_one_scale(context: NodeContext) -> bool:
    """Say whether a code also means the same in each quantised input and output."""
    grids = filter(None, map(quantization_of, (*context.inputs, *context.outputs)))
    return share_one_type(context) and len({(q.scales, q.zero_points, q.scale_value) for q in grids}) <= 1


def zero_among(context: NodeContext, x: Array) -> Array:
    """Return what pads values that are moved. Among codes it is the output's zero point."""
    quantization = quantization_of(context.outputs[0])
    return np.array(quantization.zero_points[0], x.dtype) if quantization and x.dtype.kind != "f" else blank(x)


def real_inputs(context: NodeContext, product: Product | None, *, hybrid: bool) -> dict[int, Callable[[Array], Array]]:
    """Return what turns each quantised input into reals, by position."""
    found = {position: quantization_of(declared) for position, declared in enumerate(context.inputs)}
    outputs = [dtype_of(declared.type or "") for declared in context.outputs if quantization_of(declared)]
    dtype = np.float64 if any(dtype.itemsize > 2 for dtype in outputs) else np.float32
    if product and product[2] in found and dtype_of(context.inputs[product[2]].type or "float").kind == "i":
        data, weights = found.get(product[0]), found.get(product[1])
        if data and weights:  # the bias is added to the integer sums, and has their scale whatever the model declares
            found[product[2]] = Quantization(tuple(np.outer(data.scales, weights.scales).flat), (0,))
    is_hybrid = hybrid and not outputs
    return {
        position: partial(_reals_of, context, quantization, dtype, is_hybrid)
        for position, quantization in found.items()
        if quantization
    }


def _reals_of(context: NodeContext, quantization: Quantization, dtype: type, is_hybrid: bool, codes: Array) -> Array:
    if is_hybrid and codes.dtype == np.uint8 and not any(quantization.zero_points):
        codes = codes.view(np.int8)  # old converters stored symmetric weights so
    if quantization.scale_value:
        scale, zero_point = _by_block(context, quantization, codes.shape)
    else:
        scale, zero_point = _by_axis(quantization, codes.shape)
    values = np.asarray(centered(codes, zero_point) if dtype is np.float32 else codes.astype(dtype) - zero_point)
    values *= scale.astype(dtype)
    return values


@lru_cache(maxsize=1024)
def _by_axis(quantization: Quantization, shape: tuple[int, ...]) -> tuple[Array, Array]:
    axis = quantization.axis if len(shape) > 1 else 0  # converters give a bias the axis of its weights
    zero_points = quantization.zero_points if any(quantization.zero_points) else (0,)
    return spread(np.array(quantization.scales), shape, axis), spread(np.array(zero_points), shape, axis)


def _by_block(context: NodeContext, quantization: Quantization, shape: tuple[int, ...]) -> tuple[Array, Array]:
    if quantization.block_size < 1 or quantization.block_axes:
        raise ValueError("only blocks along the last axis are read")

    def repeated(name: str) -> Array:
        return spread(context.load(name).reshape(*shape[:-1], -1), shape, -1, quantization.block_size)

    offsets = quantization.zero_point_value
    return repeated(quantization.scale_value), repeated(offsets) if offsets else np.zeros((), np.int64)


def codes_of(declared: Declaration, reals: Array) -> Array:
    """Round to a quantised tensor's codes, which saturate."""
    assert declared.quantization
    scale, zero_point = _by_axis(declared.quantization, np.shape(reals))
    dtype = dtype_of(declared.type or "")
    steps = np.asarray(reals / scale.astype(np.float64 if dtype.itemsize > 2 else np.float32))
    (lowest, highest), offset = code_range(dtype), zero_point.astype(steps.dtype)
    steps = round_away(steps.clip(lowest - offset, highest - offset, steps))
    steps += offset
    return steps.astype(dtype)


def round_away(x: Array) -> Array:
    """Round the halves of finite numbers away from zero. This is exact, and far quicker than `np.copysign`."""
    result = np.asarray(x + x)
    np.trunc(result, out=result)
    result -= np.trunc(x)
    return result


def hybrid_weights(context: NodeContext, data: int = 0, weights: int = 1) -> Quantization | None:
    """Return the quantisation of weights that multiply data in float."""
    return None if quantization_of(context.inputs[data]) else quantization_of(context.inputs[weights])


def rounded_rows(x: Array, *, asymmetric: bool) -> Array:
    """Round each entry of the first axis to 8 bits that span its own values, as LiteRT does before hybrid weights."""
    axes = tuple(range(1, x.ndim))
    low, high = x.min(axes, keepdims=True, initial=0), x.max(axes, keepdims=True, initial=0)
    step = (high - low) / (2 * _HYBRID_STEPS + 1) if asymmetric else np.maximum(high, -low) / _HYBRID_STEPS
    step[step == 0] = 1
    zero = round_away(-_HYBRID_STEPS - 1 - low / step) if asymmetric else 0
    steps = x * (1 / step)
    steps += zero
    steps = round_away(steps.clip(-_HYBRID_STEPS - 1, _HYBRID_STEPS, steps))
    steps -= zero
    steps *= step
    return steps


def as_stored(context: NodeContext, position: int, reals: Array) -> Array:
    """Return what is left of values once an input has held them."""
    return relabelled(context, reals, context.inputs[position], context.inputs[position])


def relabelled(context: NodeContext, reals: Array, written: Declaration, read: Declaration) -> Array:
    """Return what values become when they are written as one tensor's codes, and copied to another."""
    if quantization_of(written) and (quantization := quantization_of(read)):
        return _reals_of(context, quantization, reals.dtype.type, False, codes_of(written, reals))
    return reals


def store(context: NodeContext, position: int, reals: Array) -> None:
    """Leave a state in the input that it came from, if the model marks that as variable."""
    if (variable := context.variables.get(position)) is not None:
        declared = context.inputs[position]
        variable[...] = (codes_of(declared, reals) if quantization_of(declared) else reals).reshape(variable.shape)
