"""Reading and changing a tensor's shape, joining and splitting, and making tensors of a shape."""

from collections.abc import Callable, Sequence

import numpy as np

from opmatrix.graph.values import Array, NodeContext, dtype_of

from ..numerics.borders import blank
from ..numerics.reductions import distinct_axes
from ..numerics.splitting import axis_length, equal_sizes, split_by_sizes
from ..numerics.vectors import listed
from .builtin import builtin, in_fixed_point


@builtin("SHAPE", "codes")
def shape_of(x: Array, *, out_type: str = "INT32") -> Array:
    return np.array(x.shape, dtype_of(out_type.lower()))


@builtin("RANK", "codes")
def rank(x: Array) -> Array:
    return np.array(x.ndim, np.int32)


@builtin("RESHAPE", "moved")
def reshape(x: Array, shape: Array | None = None, *, new_shape: Sequence[int] = ()) -> Array:
    """The input wins if it is a list. In the attribute, old models write a scalar's shape as [0]."""
    if shape is not None and shape.ndim == 1:
        new_shape = listed(shape)
    elif tuple(new_shape) == (0,):
        new_shape = ()
    if min(new_shape, default=0) < -1:
        raise ValueError(f"the shape {list(new_shape)} has a negative length")
    return x.reshape(new_shape)


@builtin("SQUEEZE", "moved")
def squeeze(x: Array, *, squeeze_dims: Sequence[int] = ()) -> Array:
    return x.squeeze(distinct_axes(squeeze_dims, x.ndim) or None)


@builtin("EXPAND_DIMS", "moved")
def expand_dims(x: Array, axis: Array) -> Array:
    return np.expand_dims(x, axis.item())


@builtin("TRANSPOSE", "moved")
def transpose(x: Array, permutation: Array) -> Array:
    return x.transpose(listed(permutation))


@builtin("BROADCAST_TO", "moved")
def broadcast_to(x: Array, shape: Array) -> Array:
    return np.broadcast_to(x, listed(shape))


@builtin("BROADCAST_ARGS")
def broadcast_args(a: Array, b: Array) -> Array:
    return np.array(np.broadcast_shapes(listed(a), listed(b)), a.dtype)


@builtin("TILE", "moved")
def tile(x: Array, multiples: Array) -> Array:
    if multiples.size != x.ndim:
        raise ValueError(f"there must be a multiple for each of {x.ndim} axes")
    return np.tile(x, multiples.ravel().tolist())


@builtin("CONCATENATION", "rescaled")
def concatenation(*inputs: Array, axis: int = 0, fused_activation_function: str = "NONE") -> Array:
    if fused_activation_function != "NONE":
        raise ValueError("no activation can be fused into this operator")
    return np.concatenate([np.atleast_1d(x) for x in inputs], axis)


@in_fixed_point("CONCATENATION", types=["qint4", "qint16", "qint32", "qint64"])
def _joined_codes(join: Callable[..., Array], context: NodeContext, *codes: Array, **attributes: object) -> Array:
    """LiteRT rescales only 8 bits."""
    return join(*codes, **attributes)


@builtin("PACK", "moved")
def pack(*inputs: Array, values_count: int = 0, axis: int = 0) -> Array:
    _check_count("values_count", values_count, len(inputs), "inputs")
    return np.stack(inputs, axis)


@builtin("UNPACK", "moved")
def unpack(x: Array, *, num: int = 0, axis: int = 0, output_count: int) -> tuple[Array, ...]:
    _check_count("num", num, output_count, "outputs")
    return tuple(part.squeeze(axis) for part in split_by_sizes(x, [1] * num, axis))


@builtin("SPLIT", "moved")
def split(axis: Array, x: Array, *, num_splits: int = 0, output_count: int) -> tuple[Array, ...]:
    """The axis comes first."""
    _check_count("num_splits", num_splits, output_count, "outputs")
    return tuple(split_by_sizes(x, equal_sizes(x, num_splits, axis.item()), axis.item()))


@builtin("SPLIT_V", "moved")
def split_v(x: Array, sizes: Array, axis: Array, *, num_splits: int = 0, output_count: int) -> tuple[Array, ...]:
    """One size may be -1, for what the others leave."""
    _check_count("num_splits", num_splits, output_count, "outputs")
    _check_count("num_splits", num_splits, sizes.size, "sizes")
    lengths = listed(sizes)
    if lengths.count(-1) == 1:
        lengths[lengths.index(-1)] = axis_length(x, axis.item()) - sum(lengths) - 1
    return tuple(split_by_sizes(x, lengths, axis.item()))


def _check_count(attribute: str, stated: int, found: int, what: str) -> None:
    if stated != found:
        raise ValueError(f"{attribute} is {stated}, and the number of {what} is {found}")


@builtin("FILL", "moved")
def fill(shape: Array, value: Array) -> Array:
    return np.full(listed(shape), value.reshape(()), value.dtype)


@builtin("ZEROS_LIKE")
def zeros_like(x: Array) -> Array:
    return np.full(x.shape, blank(x), x.dtype)


@builtin("RANGE")
def range_(start: Array, limit: Array, delta: Array) -> Array:
    """Floats are added up step by step, as in LiteRT."""
    if not delta or (limit < start if delta > 0 else limit > start):
        raise ValueError(f"steps of {delta} do not lead from {start} to {limit}")
    if start.dtype.kind != "f":
        return np.arange(start.item(), limit.item(), delta.item(), dtype=start.dtype)
    steps = np.full(int(np.ceil((limit - start) / delta).item()), delta.reshape(()))
    steps[:1] = start
    return steps.cumsum()
