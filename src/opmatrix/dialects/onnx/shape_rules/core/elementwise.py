"""Operators that work on each element alone, with the arithmetic that models do on shapes."""

import operator
from collections.abc import Callable
from math import ceil, floor
from struct import pack, unpack
from typing import Any

from .....graph.dimensions import UNKNOWN, Dim, Dims, Symbolic, differ, is_natural, product, same
from .....graph.operands import Known, Operands, Outputs, ShapeRule
from . import BROADCASTING, UNARY

_WHOLE = {"tensor(int64)": 2**63, "tensor(int32)": 2**31}
_BOOL, _FLOAT = "tensor(bool)", "tensor(float)"


def _divided(whole: Any, part: Any) -> Any:
    if part == 0:
        return UNKNOWN
    if isinstance(whole, float):
        return whole / part
    return whole // part if is_natural(whole) and is_natural(part) else UNKNOWN


def _equal(first: Any, second: Any) -> Any:
    if isinstance(first, Symbolic) or isinstance(second, Symbolic):
        return True if same(first, second) else False if differ(first, second) else UNKNOWN
    return first == second


def _of_numbers(compute: Callable[..., object]) -> Callable[..., object]:
    return lambda *values: UNKNOWN if any(isinstance(value, Symbolic) for value in values) else compute(*values)


_COMPUTE: dict[str, Callable[..., Any]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "Div": _divided,
    "Neg": operator.neg,
    "Cast": lambda value: value,
    "Equal": _equal,
    "Where": lambda condition, first, second: UNKNOWN if condition == UNKNOWN else first if condition else second,
    "Mod": _of_numbers(lambda whole, part: whole % part if whole >= 0 and part > 0 else UNKNOWN),
    "Max": _of_numbers(lambda *values: max(values)),
    "Min": _of_numbers(lambda *values: min(values)),
    "Abs": _of_numbers(abs),
    "Ceil": _of_numbers(ceil),
    "Floor": _of_numbers(floor),
    "Greater": _of_numbers(operator.gt),
    "GreaterOrEqual": _of_numbers(operator.ge),
    "Less": _of_numbers(operator.lt),
    "LessOrEqual": _of_numbers(operator.le),
    "And": _of_numbers(operator.and_),
    "Or": _of_numbers(operator.or_),
    "Not": _of_numbers(operator.not_),
}


def _elementwise(node: Operands) -> Outputs:
    node.at_load = True
    broadcasts = node.version >= (8 if node.op in ("Max", "Mean", "Min", "Sum") else 7)
    if not broadcasts and len(node.inputs) > 1:
        return [node.shape()]
    shape = node.broadcast(*range(len(node.inputs)))
    return [Known(shape, None if shape is None else _values(node, shape))]


def _values(node: Operands, shape: Dims) -> tuple[Any, ...] | None:
    type_, compute, count = node.output_types[0], _COMPUTE.get(node.op), product(shape)
    rows = [known.values for known in node.inputs if known.values and len(known.values) in (1, count)]
    if compute is None or len(rows) < len(node.inputs) or type_ not in (*_WHOLE, _BOOL, _FLOAT):
        return None
    if None in node.types or any(isinstance(value, float) and not abs(value) < 2**63 for row in rows for value in row):
        return None
    columns = ([row[n % len(row)] for row in rows] for n in range(max(map(len, rows))))
    values = tuple(_stored(compute(*column), type_) for column in columns)
    return None if type_ == _FLOAT and UNKNOWN in values else values


def _stored(value: Dim | float, type_: str | None) -> Dim | float:
    """Return a result as a tensor of that type holds it."""
    if isinstance(value, Symbolic):
        return value if type_ in _WHOLE else UNKNOWN
    if type_ == _BOOL:
        return bool(value)
    if type_ in _WHOLE:
        return int(value) if -_WHOLE[type_] <= value < _WHOLE[type_] else UNKNOWN
    return float(unpack("f", pack("f", value))[0]) if abs(value) < 2**63 else UNKNOWN


RULES: dict[str, ShapeRule] = dict.fromkeys(f"{BROADCASTING} {UNARY}".split(), _elementwise)
