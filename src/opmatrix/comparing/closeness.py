"""How far a runtime's value is from the reference's, and whether rounding accounts for that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import ml_dtypes
import numpy as np

from ..graph.values import Array, Value
from ..verify.comparison import described
from .leeway import Leeway, is_inexact

_MASK = -9e3  # what is below this stands for minus infinity, as in attention, and sets no scale
_HUGE = 1e30
_MARGIN = 4  # over the largest change that noise of the size of rounding was seen to make


class Gap(NamedTuple):
    """The difference in one value."""

    error: float  # as a share of the value's largest magnitude. Infinite if that does not express it.
    tolerance: float
    detail: str = ""  # what is wrong, if anything is
    is_misshapen: bool = False  # its type or its shape is


def gap(actual: Value, expected: Value, leeway: Leeway, shaken: Sequence[Value] = (), *, broad: bool = False) -> Gap:
    """`shaken` are the reference's results under noise. With `broad`, each element may move as far as any did."""
    found, wanted = list(_arrays(actual)), list(_arrays(expected))
    if _layout(actual) != _layout(expected):
        return Gap(np.inf, 0, f"It is {described(actual)}, and the reference gives {described(expected)}.", True)
    others = [list(_arrays(value)) for value in shaken if _layout(value) == _layout(expected)]
    parts = zip(found, wanted, *others, strict=True)
    gaps = (_array_gap(own, right, leeway, rest, broad) for own, right, *rest in parts)
    return max(gaps, key=lambda each: (bool(each.detail), each.error), default=Gap(0, 0))


def _layout(value: Value) -> object:
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape
    if isinstance(value, list):
        return list(map(_layout, value))
    if isinstance(value, dict):
        return {key: _layout(_item(item)) for key, item in value.items()}
    return type(value)


def _arrays(value: Value) -> Iterator[Array]:
    if isinstance(value, np.ndarray):
        yield value
    elif isinstance(value, list):
        yield from (array for item in value for array in _arrays(item))
    elif isinstance(value, dict) and all(np.ndim(item) == 0 for item in value.values()):
        yield np.array([_item(value[key]) for key in sorted(value, key=str)])
    elif isinstance(value, dict):
        yield from (array for key in sorted(value, key=str) for array in _arrays(_item(value[key])))


def _item(item: object) -> Array:
    """A map's numbers come back from a runtime without their width."""
    array = np.asarray(item, object if isinstance(item, str) else None)
    return array.astype(np.float32) if array.dtype.kind == "f" else array


def _array_gap(actual: Array, expected: Array, leeway: Leeway, shaken: Sequence[Array], broad: bool) -> Gap:
    dtype, tolerance = expected.dtype, leeway.relative(expected.dtype)
    if dtype.kind == "O":
        wrong = np.asarray(actual != expected)
        return Gap(np.inf, 0, _in_words(actual, expected, wrong, wrong.argmax())) if wrong.any() else Gap(0, 0)
    if np.array_equal(actual, expected):
        return Gap(0, tolerance)
    distance = _distance(actual, expected)
    if dtype.kind == "f" and (lowest := float(expected.min())) > _MASK and (highest := float(expected.max())) < _HUGE:
        error = float(distance.max()) / (max(highest, -lowest) or 1.0)
        if error <= tolerance and expected.any():  # as nearly all are, which spares several copies
            return Gap(error, tolerance)
    sizes = np.nan_to_num(np.abs(_widened(expected)), posinf=0)
    is_plain = (_widened(expected).real > _MASK) & (sizes < _HUGE) if is_inexact(dtype) else np.True_
    scale = np.maximum(sizes, sizes.max(initial=0, where=is_plain) or min(1.0, sizes.max() or 1.0))
    spread = np.zeros_like(distance)
    for other in shaken:
        np.maximum(spread, _distance(other, expected), out=spread)
    if broad:
        spread = np.maximum(spread, spread.max(initial=0, where=is_plain & np.isfinite(spread)))
    if is_inexact(dtype):
        limits = ml_dtypes.finfo(dtype)
        least = max(leeway.absolute, float(limits.smallest_normal if limits.bits > 16 else limits.smallest_subnormal))
        allowed = tolerance * scale + least + _MARGIN * (spread + np.median(np.nan_to_num(spread, posinf=0)))
    else:
        allowed = spread * (_MARGIN if broad else 1)
        if (distance > allowed).sum() <= np.ceil(leeway.share_off * distance.size):
            allowed = allowed + leeway.steps
    errors = np.asarray(distance / scale)
    wrong = np.asarray(distance > allowed)
    worst = (np.where(wrong, errors, -1) if wrong.any() else errors).argmax()
    detail = _in_words(actual, expected, wrong, worst) if wrong.any() else ""
    return Gap(float(errors.flat[worst]), float(np.asarray(allowed / scale).flat[worst]), detail)


def _widened(array: Array) -> Array:
    if array.dtype.kind == "c" or array.dtype == np.float32:
        return array
    return array.astype(np.float32 if array.itemsize <= 2 else np.float64)


def _distance(actual: Array, expected: Array) -> Array:
    """Return 0 where both are NaN or one infinity, and infinity where only one is."""
    found, wanted = _widened(actual), _widened(expected)
    distance = np.asarray(np.abs(found - wanted))
    if not is_inexact(expected.dtype):
        return np.asarray(np.maximum(distance, actual != expected))  # doubles cannot tell all integers apart
    if not np.isfinite(distance).all():
        is_masked = (found.real < -_HUGE) & (wanted.real < -_HUGE)
        is_same = (found == wanted) | (np.isnan(found) & np.isnan(wanted)) | is_masked
        distance = np.where(is_same, 0, np.where(np.isnan(distance), np.inf, distance))
    return distance


def _in_words(actual: Array, expected: Array, wrong: Array, worst: np.intp) -> str:
    at = tuple(map(int, np.unravel_index(worst, wrong.shape)))
    found, wanted = (repr(side[at]) if side.dtype == object else side[at] for side in (actual, expected))
    if not at:
        return f"It is {found!s}, and the reference gives {wanted!s}."
    count = f"{wrong.sum():,} of {wrong.size:,} {'is' if wrong.sum() == 1 else 'are'} wrong"
    return f"At {list(at)} it is {found!s}, and the reference gives {wanted!s}. {count}."
