"""Whether a backend's outputs are the reference's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from ..graph.values import Array, Value, describe
from ..messages.errors import NotFoundError
from ..messages.wording import counted
from ..trials.case import Comparison, Trial

# Attributes are float32 even in a node on doubles. Floats of 8 bits or fewer only come from rounding, which is exact.
RELATIVE_TOLERANCES = {"float64": 1e-6, "complex128": 1e-6, "float32": 1e-4, "complex64": 1e-4}
RELATIVE_TOLERANCES |= {"float16": 4e-3, "bfloat16": 3e-2}
_NEAR_ZERO = 0.25  # of the largest value: sums cancel, so small values carry the error of large ones


def difference(trial: Trial, outputs: Sequence[Value], rounds_to: str = "") -> str | None:
    """Describe the first way in which the outputs are wrong."""
    expected = trial.expected()
    if len(outputs) != len(expected):
        return f"it gives {counted(len(outputs), 'output')}, and the node has {len(expected)}"
    arrays = [value for value in (*trial.inputs.values(), *expected) if isinstance(value, np.ndarray)]
    loosest = max(RELATIVE_TOLERANCES.get(name, 0.0) for name in (rounds_to, *(array.dtype.name for array in arrays)))
    for number, pair in enumerate(zip(outputs, expected, strict=True)):
        for found in _differences(f"output {number}", *pair, trial.comparison, loosest):
            return found
    return None


def _differences(place: str, actual: Value, expected: Value, how: Comparison, relative: float) -> Iterator[str]:
    if isinstance(expected, np.ndarray) and isinstance(actual, np.ndarray):
        if (actual.dtype, actual.shape) == (expected.dtype, expected.shape):
            if not how.random and (wrong := np.argwhere(~_matches(actual, expected, how, relative)).tolist()):
                at = tuple(wrong[0])
                values = f"{_shown(actual[at])}, and the reference gives {_shown(expected[at])}"
                yield f"{place}{wrong[0] or ''} is {values} ({len(wrong)} of {expected.size} differ)"
            return
    elif isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        for number, pair in enumerate(zip(actual, expected, strict=True)):
            yield from _differences(f"{place}, item {number}", *pair, how, relative)
        return
    elif isinstance(expected, dict) and isinstance(actual, dict) and actual.keys() == expected.keys():
        for key, item in expected.items():
            found, wanted = actual[key], np.asarray(item)
            found = np.asarray(found) if isinstance(found, int | float | str | np.generic) else found
            if isinstance(found, np.ndarray) and found.dtype.kind == wanted.dtype.kind:  # a float has no width
                found = found.astype(wanted.dtype)
            yield from _differences(f"{place}, key {key!r}", found, wanted, how, relative)
        return
    elif expected is None and actual is None:
        return
    yield f"{place} is {described(actual)}, and the reference gives {describe(expected)}"


def _matches(actual: Array, expected: Array, how: Comparison, relative: float) -> Array:
    dtype = expected.dtype
    if dtype.kind == "O" and how.text_as_numbers:
        try:
            return np.asarray(np.isclose(actual.astype(float), expected.astype(float), 1e-5, 0, equal_nan=True))
        except (ValueError, TypeError, OverflowError):
            return np.asarray(actual == expected)
    if dtype.kind in "OUb" or ("int" in dtype.name and not how.tolerance):
        return np.asarray(actual == expected)
    wide = np.complex128 if dtype.kind == "c" else np.float64
    with np.errstate(invalid="ignore"):  # junk from a kernel may hold a signalling NaN
        found, wanted = actual.astype(wide), expected.astype(wide)
    if how.tolerance is not None or dtype.name not in RELATIVE_TOLERANCES:
        return np.isclose(found, wanted, 0, how.tolerance or 0, equal_nan=True)
    relative = max(relative, RELATIVE_TOLERANCES[dtype.name])
    largest = np.abs(wanted[np.abs(wanted) < 1e30]).max(initial=0)  # a mask's huge values set no scale
    return np.isclose(found, wanted, relative, relative * _NEAR_ZERO * largest, equal_nan=True)


def _shown(item: object) -> str:
    return repr(item) if isinstance(item, str) else str(item)


def described(value: object) -> str:
    """A backend may return anything at all."""
    if isinstance(value, np.ndarray | list | dict | None):
        with suppress(NotFoundError, ValueError):
            return describe(value)
    if isinstance(value, np.ndarray):
        return f"an array of {value.dtype}"
    return repr(value[:80]) if isinstance(value, str) else f"a Python {type(value).__name__}"
