"""Facts that are worked out from others, in the same way for a model's node and for a question."""

from collections.abc import Callable, Iterable
from math import inf, prod
from struct import pack, unpack
from typing import Any

from .facts import AXIS_FROM_END, EVERY_INPUT, Fact, Facts, Missing
from .signature import Signature

_FIRST, _SECOND, _THIRD, _OUTPUT = "the first input", "the second input", "the third input", "the first output"
_NHWC = 4
_LARGEST_FLOAT = 3.4028234663852886e38


def is_derived(fact: Fact) -> bool:
    return fact.kind in _DERIVED or fact.subject == EVERY_INPUT


def sources(fact: Fact) -> list[Fact]:
    """Return the facts that a named one is made from."""
    if fact.kind == AXIS_FROM_END:
        return [Fact("attribute", "axis"), Fact("rank", fact.subject)]
    return _DERIVED[fact.kind][1] if fact.kind in _DERIVED else []


def derive(fact: Fact, signature: Signature, facts: Facts) -> object:
    if fact.kind not in _DERIVED:
        return _joined(facts(fact._replace(subject=argument.name)) for argument in signature.inputs)
    values = [facts(source) for source in sources(fact)]
    if Missing.ABSENT in values:
        return Missing.ABSENT
    try:
        return _DERIVED[fact.kind][0](*values)
    except (TypeError, IndexError):  # it needs a value that is unknown, or that makes no sense
        return Missing.UNKNOWN


def _joined(values: Iterable[object]) -> tuple[object, ...]:
    present = (None if value is Missing.UNKNOWN else value for value in values if value is not Missing.ABSENT)
    return tuple(item for value in present for item in _listed(value))


def _listed(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, list | tuple) else (value,)


def _axis_from_end(axis: Any, rank: Any) -> object:
    return axis if axis < 0 else tuple(axis - each for each in rank) if isinstance(rank, tuple) else axis - rank


def _broadcasts_in_nhwc(first: Any, second: Any, *constant: object) -> object:
    """Batches are equal unless one is a lone constant; (H, W) are equal or one is (1, 1); C are equal or one is 1."""
    if Missing.UNKNOWN in (first, second):
        return Missing.UNKNOWN
    shapes = [(1,) * (_NHWC - len(shape)) + shape for shape in map(_listed, (first, second))]
    if any(len(shape) > _NHWC for shape in shapes):
        return Missing.ABSENT
    ones = (1,) * _NHWC
    lone = _either(_both([_truth(fixed), _equal(shape, ones)]) for shape, fixed in zip(shapes, constant, strict=True))
    batch, plane, channels = ([shape[part] for shape in shapes] for part in (slice(1), slice(1, 3), slice(3, 4)))
    stretch = (_either([_equal(a, b), _equal(a, ones), _equal(b, ones)]) for a, b in (plane, channels))
    outcome = _both([_either([_equal(*batch), lone]), *stretch])
    return Missing.UNKNOWN if outcome is None else outcome


def _truth(value: object) -> bool | None:
    return None if value is Missing.UNKNOWN else bool(value)


def _equal(first: Iterable[int | None], second: Iterable[int | None]) -> bool | None:
    return _both(None if None in pair else pair[0] == pair[1] for pair in zip(first, second, strict=False))


def _both(truths: Iterable[bool | None]) -> bool | None:
    found = set(truths)
    return False if False in found else None if None in found else True


def _either(truths: Iterable[bool | None]) -> bool | None:
    found = set(truths)
    return True if True in found else None if None in found else False


def _scales_shrink(first: Any, second: Any, output: Any) -> object:
    return _as_float32(first * second) < _as_float32(output)


def _as_float32(number: float) -> float:
    return unpack("f", pack("f", number))[0] if abs(number) <= _LARGEST_FLOAT else number


def _window_overlap(kernel: Any, pads: Any) -> object:
    """The least that a window at an edge reaches past the padding."""
    return min((size - pad for size, pad in zip((*kernel, *kernel), pads, strict=False)), default=Missing.ABSENT)


def _inferred_split(sizes: Any, axis: Any, shape: Any) -> object:
    """The size of the part that is given as -1."""
    if sizes is not Missing.UNKNOWN and -1 not in _listed(sizes):
        return Missing.ABSENT
    return _listed(shape)[_listed(axis)[0]] - sum(size for size in _listed(sizes) if size != -1)


def _axis_in_range(axis: Any, rank: Any) -> object:
    return -rank <= _listed(axis)[0] < rank


def _split_remainder(axis: Any, shape: Any, parts: Any) -> object:
    """What is left of the dimension after equal parts."""
    return _listed(shape)[_listed(axis)[0]] % parts if parts else Missing.UNKNOWN


def _bias_scale_error(of_input: Any, of_filter: Any, of_bias: Any, of_output: Any) -> object:
    """How far the bias's scale is from that of the products, in steps of the output."""
    distance = abs(of_input * of_filter - of_bias)
    return distance / of_output if of_output else inf


_DERIVED: dict[str, tuple[Callable[..., object], list[Fact]]] = {
    AXIS_FROM_END: (_axis_from_end, []),
    "window area": (
        lambda *sides: prod(sides),
        [Fact("attribute", "filter_width"), Fact("attribute", "filter_height")],
    ),
    "window overlap": (_window_overlap, [Fact("attribute", "kernel_shape"), Fact("attribute", "pads")]),
    "inferred split size": (_inferred_split, [Fact("values", _SECOND), Fact("values", _THIRD), Fact("shape", _FIRST)]),
    "split axis": (_axis_in_range, [Fact("values", _FIRST), Fact("rank", _SECOND)]),
    "split remainder": (
        _split_remainder,
        [Fact("values", _FIRST), Fact("shape", _SECOND), Fact("attribute", "num_splits")],
    ),
    "bias scale error": (_bias_scale_error, [Fact("scale", name) for name in ("input", "filter", "bias", "output")]),
    "pair of inputs": (
        _broadcasts_in_nhwc,
        [Fact(kind, place) for kind in ("shape", "constant") for place in (_FIRST, _SECOND)],
    ),
    "product of the input scales": (_scales_shrink, [Fact("scale", place) for place in (_FIRST, _SECOND, _OUTPUT)]),
}
