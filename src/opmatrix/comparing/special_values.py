"""Infinities, NaNs, and results that no specification settles."""

import ml_dtypes
import numpy as np

from ..graph.model import Node, Tensor
from ..graph.values import Array, Value, arrays_in, is_narrow_float
from ..reference.implementations import is_random
from .leeway import is_inexact
from .pieces import Piece, Values

_POLES = {"div": -1, "log": 0, "reciprocal": 0, "pow": 0, "rsqrt": 0}  # the operand whose zero gives infinity


def has_nan(value: Value) -> bool:
    return _has(np.isnan, value)


def _has(test: np.ufunc, value: Value) -> bool:
    return any(is_inexact(array.dtype) and test(array).any() for array in arrays_in([value]))


def _operands(node: Node, piece: Piece) -> list[Array]:
    stored = piece.model.graph.constants
    return list(arrays_in(stored[name].load() if name in stored else piece.inputs.get(name) for name in node.inputs))


def overflows(node: Node, piece: Piece, value: Value) -> bool:
    """Say whether a node makes an infinity only because its type is narrow."""
    if not (isinstance(value, np.ndarray) and is_narrow_float(value.dtype) and _has(np.isinf, value)):
        return False
    operands, pole = _operands(node, piece), _POLES.get(node.operator.name.lower())
    is_stated = not operands or any(isinstance(each, Tensor) for each in node.attributes.values())
    return not is_stated and not _has(np.isinf, operands) and (pole is None or bool(operands[pole].all()))


def why_open(node: Node, piece: Piece, actual: Values, expected: Values) -> str:
    """Return why a runtime is free to differ from the reference here, if it is."""
    name = node.operator.name
    if is_random(node, piece.model) and (name != "Dropout" or _is_training(node, piece)):
        return "It is random, so only its types and shapes are compared."
    if has_nan(list(piece.inputs.values())):
        return "Its inputs have a NaN, for which runtimes may differ."
    if ("Quantize" in name or "QLinear" in name) and _has(np.isinf, _operands(node, piece)[1:]):
        return "It has an infinite scale, for which runtimes may differ."
    if name.startswith("Cast") and _spell_the_same_numbers(actual[node.outputs[0]], expected[node.outputs[0]]):
        return "It writes the same numbers in another way, which is free."
    if name in ("Cast", "CastLike", "CAST"):
        given, found, wanted = _operands(node, piece)[0], actual[node.outputs[0]], expected[node.outputs[0]]
        if is_inexact(given.dtype) and "int" in wanted.dtype.name:
            limits, differing = ml_dtypes.iinfo(wanted.dtype), given[found != wanted].astype(float)
            if ((differing < int(limits.min)) | (differing > int(limits.max))).all():
                return "It casts floats that its integer type cannot hold, for which runtimes may differ."
    return ""


def _spell_the_same_numbers(found: Array, wanted: Array) -> bool:
    try:
        return wanted.dtype == object and np.allclose(found.astype(float), wanted.astype(float), equal_nan=True)
    except (ValueError, TypeError):
        return False


def _is_training(node: Node, piece: Piece) -> bool:
    modes = [array for array in _operands(node, piece) if array.dtype == bool]
    return any(mode.any() for mode in modes) or (node.attributes.get("is_test", 0) == 0 and "ratio" in node.attributes)
