"""Computes a fact from others. Each is a number or a list, in which None is an entry that is not known."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle
from math import prod
from typing import Any

from .facts import AXIS_FROM_END, ENTRIES, Fact, Facts, Missing, named_facts

_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "over": operator.truediv,
    "modulo": operator.mod,
}
_SUMMARIES: dict[str, Callable[[Any], Any]] = {"sum": sum, "product": prod, "least": min, "greatest": max}


def listed(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, list | tuple) else (value,)


def paired(first: Sequence[Any], second: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """The shorter list repeats, so one number meets every entry, and a kernel's sizes meet the pads at both ends."""
    if len(first) < len(second):
        return zip(cycle(first), second, strict=False)
    return zip(first, cycle(second), strict=False)


def missing_among(values: Iterable[object]) -> Missing | None:
    found = [value for value in values if isinstance(value, Missing)]
    return Missing.ABSENT if Missing.ABSENT in found else next(iter(found), None)


def compute(fact: Fact, facts: Facts) -> object:
    values = [facts(each) if isinstance(each, Fact) else each for each in fact.operands or fact.sources()]
    is_named = not fact.operands and fact.kind != AXIS_FROM_END
    missing = missing_among(values)
    if missing is Missing.ABSENT or (missing and fact.operands):
        return missing
    try:
        result = named_facts()[fact.kind].compute(*values) if is_named else _apply(fact.kind, values)
    except (TypeError, IndexError, ArithmeticError, ValueError):  # it needs what is unknown, or makes no sense
        return Missing.UNKNOWN
    return Missing.UNKNOWN if result is None else result


def _apply(kind: str, values: Sequence[Any]) -> object:
    entries = listed(values[0])
    if kind == AXIS_FROM_END:
        return values[0] if values[0] < 0 else _apply("minus", values)
    if kind == ENTRIES:
        (first,), (last,) = listed(values[1]), listed(values[-1])
        return entries[int(first) : int(last) + 1 or None]
    if kind in ("length", "every entry"):
        return len(entries) if kind == "length" else entries
    if kind in _SUMMARIES:
        return _SUMMARIES[kind](entries) if entries or kind in ("sum", "product") else Missing.ABSENT
    pairs = paired(entries, listed(values[1]))
    # Adding 0 refuses text, which Python would join or repeat.
    results = tuple(None if None in (a, b) else _OPERATIONS[kind](a + 0, b + 0) for a, b in pairs)
    return results if any(isinstance(value, tuple) for value in values) else results[0]
