"""Facts that only one kernel or delegate of LiteRT asks about. A value that is not known may raise `TypeError`."""

from collections.abc import Iterable
from math import inf, isclose
from struct import pack, unpack
from typing import Any

from ...catalog.arithmetic import listed
from ...catalog.facts import Fact, Missing, NamedFact

_FIRST, _SECOND, _THIRD, _OUTPUT = "the first input", "the second input", "the third input", "the first output"
_NHWC = 4
_REALS = ("tensor(float)", "tensor(float16)", "tensor(qint8)", "tensor(quint8)")
_LARGEST_FLOAT = 3.4028234663852886e38


def _broadcasts_in_nhwc(first: Any, second: Any, *constant: object) -> object:
    """Batches are equal unless one is a lone constant; (H, W) are equal or one is (1, 1); C are equal or one is 1."""
    if Missing.UNKNOWN in (first, second):
        return Missing.UNKNOWN
    shapes = [(1,) * (_NHWC - len(shape)) + shape for shape in map(listed, (first, second))]
    if any(len(shape) > _NHWC for shape in shapes):
        return Missing.ABSENT
    ones = (1,) * _NHWC
    lone = _either(_both([_truth(fixed), _equal(shape, ones)]) for shape, fixed in zip(shapes, constant, strict=True))
    batch, plane, channels = ([shape[part] for shape in shapes] for part in (slice(1), slice(1, 3), slice(3, 4)))
    stretch = (_either([_equal(a, b), _equal(a, ones), _equal(b, ones)]) for a, b in (plane, channels))
    return _both([_either([_equal(*batch), lone]), *stretch])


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


def _inferred_split(sizes: Any, axis: Any, shape: Any) -> object:
    """The size of the part that is given as -1."""
    if sizes is not Missing.UNKNOWN and -1 not in listed(sizes):
        return Missing.ABSENT
    return listed(shape)[listed(axis)[0]] - sum(size for size in listed(sizes) if size != -1)


def _axis_in_range(axis: Any, rank: Any) -> object:
    return -rank <= listed(axis)[0] < rank


def _bias_scale_error(of_input: Any, of_filter: Any, of_bias: Any, of_output: Any) -> object:
    """How far the bias's scale is from that of the products, in steps of the output."""
    distance = abs(of_input * of_filter - of_bias)
    return distance / of_output if of_output else inf


def _same_grid(scale: Any, zero_point: Any, other_scale: Any, other_zero_point: Any) -> object:
    """Converters leave differences that move no 8-bit code by more than a step. Scales by channel are not compared."""
    is_close = isclose(scale, other_scale, rel_tol=1 / 128) and abs(zero_point - other_zero_point) <= 1
    return is_close or not (scale and other_scale)


def _grids(*places: str) -> list[Fact]:
    return [Fact(kind, place) for place in places for kind in ("scale", "zero point")]


def _names_each_axis(order: Any) -> object:
    return len({axis % len(listed(order)) for axis in listed(order)}) == len(listed(order))


def _are_neighbours(axes: Any, rank: Any) -> object:
    found = sorted(axis % rank for axis in listed(axes))
    return not found or found == list(range(found[0], found[0] + len(found)))


def _convolves_back(sizes: Any, shape: Any, kernel: Any, padding: Any, *strides: Any) -> object:
    """A convolution of the output, with the same options, has the size of the input."""
    starts = (sizes[axis] - (kernel[axis] - 1 if padding == "VALID" else 0) for axis in (1, 2))
    return _equal([-(-start // stride) for start, stride in zip(starts, strides, strict=True)], shape[1:3])


def _mirrored_excess(paddings: Any, shape: Any) -> object:
    """The most by which a padding is wider than its axis."""
    sizes = [size for size in listed(shape) for _ in range(2)]
    return max(pad - size for pad, size in zip(listed(paddings), sizes, strict=True) if size is not None)


def _entries(value: Any) -> tuple[Any, ...]:
    if value is Missing.UNKNOWN:
        raise TypeError
    return listed(value)


def _gpu_axes(rank: int) -> str:
    """The GPU holds every value as (batch, height, width, channels). These are the axes that it fills."""
    return ("", "b", "bc", "bwc", "bhwc")[rank]


def _gpu_sizes(shape: Any, axes: str | None = None) -> dict[str, int]:
    """Return the sizes above 1, by axis."""
    shape = _entries(shape)
    return {axis: size for axis, size in zip(axes or _gpu_axes(len(shape)), shape, strict=True) if size > 1}


def _lines_up(first: Any, second: Any, is_first: Any, is_second: Any, type_: Any) -> object:
    """A constant of real numbers fills the last axes. Two computed values are reshaped, and always line up."""
    if Missing.UNKNOWN in (is_first, is_second):
        return Missing.UNKNOWN
    if is_first == is_second:
        return True
    constant, other = map(_entries, (first, second) if is_first else (second, first))
    output = _gpu_axes(max(len(constant), len(other)))
    own = "bhwc"[_NHWC - len(constant) :] if type_ in _REALS else None
    return all(
        _gpu_sizes(shape, axes) == _gpu_sizes(shape, output[len(output) - len(shape) :])
        for shape, axes in ((constant, own), (other, None))
        if len(shape) != len(output) or axes
    )


def _is_reshaped_to_pack(shape: Any, axis: Any) -> object:
    shape = tuple(1 if size is None else size for size in listed(shape))  # it is compiled for the stored sizes
    place = axis % (len(_entries(shape)) + 1)
    return _gpu_sizes(shape) != _gpu_sizes((*_entries(shape)[:place], 1, *_entries(shape)[place:]))


def _slope_fits(slope: Any, shape: Any) -> object:
    """It is one row of channels, or else one whole image."""
    slope, shape = _entries(slope), _entries(shape)
    image = (1, 1, 1, *shape[1:])[-3:]
    if slope and all(size == 1 for size in slope[:-1]):
        return _equal(slope[-1:], image[-1:])
    return (len(slope) == 3 or (len(slope) == _NHWC and slope[0] == 1)) and _equal(slope[-3:], image)


def _slices_as_written(shape: Any, result: Any, begin: Any, end: Any, strides: Any, *masks: Any) -> object:
    """The GPU does not clamp a bound to the input, and lines bounds that are one short up with the last axes."""
    shape, bounds = _entries(shape), list(zip(_entries(begin), _entries(end), _entries(strides), strict=True))
    if len(bounds) == len(shape) - 1:
        bounds.insert(0, (0, shape[0], 1))
    lengths = []
    for axis, (size, (first, last, step)) in enumerate(zip(shape, bounds, strict=False)):
        first = 0 if masks[0] >> axis & 1 else first + size if first < 0 else first
        last = size if masks[1] >> axis & 1 else last + size if last < 0 else last
        lengths.append(None if last is None else -((first - last) // step))
    return len(bounds) == len(shape) and _equal(lengths, _entries(result))


FACTS = {
    "constant operand": NamedFact(
        _lines_up,
        [*(Fact(kind, place) for kind in ("shape", "constant") for place in (_FIRST, _SECOND)), Fact("type", "T")],
        "lined up with the other",
    ),
    "packed value": NamedFact(
        _is_reshaped_to_pack, [Fact("shape", _FIRST), Fact("attribute", "axis")], "reshaped first"
    ),
    "slope": NamedFact(_slope_fits, [Fact("shape", _SECOND), Fact("shape", _FIRST)], "given for each channel"),
    "slice": NamedFact(
        _slices_as_written,
        [
            *(Fact("shape", _FIRST), Fact("shape", _OUTPUT)),
            *(Fact("values", name) for name in ("begin", "end", "strides")),
            *(Fact("attribute", name) for name in ("begin_mask", "end_mask")),
        ],
        "within the input as written",
    ),
    "widest padding less its axis": NamedFact(_mirrored_excess, [Fact("values", _SECOND), Fact("shape", _FIRST)]),
    "permutation of axes": NamedFact(_names_each_axis, [Fact("values", _SECOND)], "complete"),
    "run of axes": NamedFact(_are_neighbours, [Fact("values", _SECOND), Fact("rank", _FIRST)], "unbroken"),
    "transposed output": NamedFact(
        _convolves_back,
        [
            *(Fact("values", _FIRST), Fact("shape", "input"), Fact("shape", "filter")),
            *(Fact("attribute", name) for name in ("padding", "stride_h", "stride_w")),
        ],
        "consistent",
    ),
    **{
        f"quantisation of {place}": NamedFact(_same_grid, _grids(place, _OUTPUT), "that of the output")
        for place in (_FIRST, _SECOND, _THIRD)
    },
    "quantisation of the two inputs": NamedFact(_same_grid, _grids(_FIRST, _SECOND), "the same"),
    "inferred split size": NamedFact(
        _inferred_split, [Fact("values", _SECOND), Fact("values", _THIRD), Fact("shape", _FIRST)]
    ),
    "bias scale error": NamedFact(
        _bias_scale_error, [Fact("scale", name) for name in ("input", "filter", "bias", "output")]
    ),
    "split axis": NamedFact(_axis_in_range, [Fact("values", _FIRST), Fact("rank", _SECOND)], "in range"),
    "pair of inputs": NamedFact(
        _broadcasts_in_nhwc,
        [Fact(kind, place) for kind in ("shape", "constant") for place in (_FIRST, _SECOND)],
        "broadcastable in NHWC",
    ),
    "product of the input scales": NamedFact(
        _scales_shrink, [Fact("scale", place) for place in (_FIRST, _SECOND, _OUTPUT)], "below the output scale"
    ),
}
