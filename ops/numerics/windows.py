"""Windows that slide over the last axes of a tensor."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, Literal, NamedTuple

import numpy as np

from opmatrix.graph.values import Array

# An amount before and after each axis, or what gives ceil(length / stride) windows, with any odd one at the end named.
Padding = Sequence[tuple[int, int]] | Literal["same_end", "same_start"]


class Slide(NamedTuple):
    """How a window moves along one axis. A tap is one of the window's entries."""

    length: int  # of the axis, unpadded
    taps: int
    stride: int
    dilation: int
    before: int  # padding
    after: int
    steps: int  # the places that the window takes

    @property
    def reach(self) -> int:
        """The length that all the windows cover together, from the start of the padding."""
        return (self.steps - 1) * self.stride + (self.taps - 1) * self.dilation + 1

    def positions(self) -> Array:
        """Return where each tap lies at each step, as [taps, steps]."""
        return np.add.outer(np.arange(self.taps) * self.dilation - self.before, np.arange(self.steps) * self.stride)

    def taps_within(self, start: int, end: int) -> Array:
        """Return, for each step, the number of taps that lie from `start` up to `end`."""
        origins = np.arange(self.steps) * self.stride - self.before
        first, last = ((-((origins - bound) // self.dilation)).clip(0, self.taps) for bound in (start, end))
        return np.asarray(last - first)

    @lru_cache(maxsize=1024)  # noqa: B019 (it is a few numbers)
    def overlaps(self) -> Sequence[tuple[int, slice, slice]]:
        """Return each tap that leaves the padding, with the steps at which it does and the entries that it meets."""
        found = []
        lowest = max(0, -(((self.steps - 1) * self.stride - self.before) // self.dilation))
        for tap in range(lowest, min(self.taps, -(-(self.length + self.before) // self.dilation))):
            offset = tap * self.dilation - self.before
            first, end = max(0, -(offset // self.stride)), min(self.steps, -((offset - self.length) // self.stride))
            if first < end:
                met = slice(offset + first * self.stride, offset + (end - 1) * self.stride + 1, self.stride)
                found.append((tap, slice(first, end), met))
        return found


Window = tuple[Slide, ...]
Index = tuple[Any, ...]


def fit_window(
    shape: Sequence[int],
    kernel: Sequence[int],
    strides: Sequence[int] = (),
    dilations: Sequence[int] = (),
    padding: Padding = (),
    *,
    overhang: bool = False,
) -> Window:
    """Lay a window over axes of this shape. With `overhang`, the last may pass the padding that it starts before."""
    slides = []
    for axis, (length, taps, stride, dilation) in enumerate(per_axis(shape, kernel, strides, dilations)):
        span = (taps - 1) * dilation + 1
        if isinstance(padding, str):
            steps = -(-length // stride)
            before, after = split_padding(max(0, (steps - 1) * stride + span - length), padding)
        else:
            before, after = padding[axis] if padding else (0, 0)
            room = length + before + after - span
            steps = (-(-room // stride) if overhang else room // stride) + 1
            if overhang and (steps - 1) * stride >= length + before:
                steps -= 1
            if min(before, after) < 0:
                raise ValueError(f"the padding {[before, after]} is negative")
            if steps < 0:
                raise ValueError(f"a window of {span} does not fit in a padded axis of {length + before + after}")
        slides.append(Slide(length, taps, stride, dilation, before, after, steps))
    return tuple(slides)


def per_axis(
    shape: Sequence[int], kernel: Sequence[int], strides: Sequence[int], dilations: Sequence[int]
) -> Iterator[tuple[int, int, int, int]]:
    """Return each axis's length, taps, stride and dilation. Strides and dilations left empty are 1."""
    rank = len(shape)
    if not rank:
        raise ValueError("there is no spatial axis")
    strides, dilations = strides or (1,) * rank, dilations or (1,) * rank
    for name, values in (("kernel shape", kernel), ("strides", strides), ("dilations", dilations)):
        if len(values) != rank or min(values) < 1:
            raise ValueError(f"the {name} {list(values)} should be {rank} positive numbers, one for each spatial axis")
    return zip(shape, kernel, strides, dilations, strict=True)


def split_padding(total: int, odd_one: str) -> tuple[int, int]:
    half = total // 2
    return (half, total - half) if odd_one == "same_end" else (total - half, half)


def steps_of(window: Window) -> tuple[int, ...]:
    return tuple([slide.steps for slide in window])


def overlaps(window: Window) -> Iterator[tuple[Index, Index, Index]]:
    """Yield `Slide.overlaps` for all the axes together, with the taps in row-major order."""
    for found in product(*(slide.overlaps() for slide in window)):
        tap, steps, met = zip(*found, strict=True)
        yield tap, steps, met


def unfold(data: Array, window: Window) -> Array:
    """Return what each tap meets at each step, as a view [..., *taps, *steps]. The padding is zeros."""
    outer = data.shape[: -len(window)]
    if any(slide.before or slide.reach > slide.length for slide in window):
        padded = np.zeros((*outer, *[max(s.reach, s.before + s.length) for s in window]), data.dtype)
        inside: Index = (..., *[slice(s.before, s.before + s.length) for s in window])
        padded[inside] = data
    else:
        padded = np.ascontiguousarray(data)
    moves = list(zip(window, padded.strides[len(outer) :], strict=True))
    shape = (*outer, *[slide.taps for slide in window], *steps_of(window))
    strides = (*padded.strides[: len(outer)], *[s.dilation * n for s, n in moves], *[s.stride * n for s, n in moves])
    return np.ndarray(shape, data.dtype, padded, 0, strides)


def fold(columns: Array, window: Window, zero: object = 0) -> Array:
    """Add each entry of [..., *taps, *steps] to the place that `unfold` takes it from."""
    image = np.full((*columns.shape[: -2 * len(window)], *[slide.length for slide in window]), zero, columns.dtype)
    for tap, steps, met in overlaps(window):
        part = image[(..., *met)]
        part += columns[(..., *tap, *steps)]
    return image
