"""Branches, loops, and optionals, which are held as their content or None."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array, Subgraph, Value, dtype_of

from .numerics.borders import blank, pad_with_value
from .numerics.vectors import listed
from .registration import kernel


@kernel("If", "1+")
def if_(condition: Array, *, then_branch: Subgraph, else_branch: Subgraph) -> tuple[Value, ...]:
    return tuple(then_branch() if condition.item() else else_branch())


@kernel("Loop", "1+")
def loop(
    trip_count: Array | None = None, condition: Array | None = None, *initial: Value, body: Subgraph
) -> tuple[Value, ...]:
    """Return the final state, then each further output of the body, stacked over the iterations.

    The body takes the iteration's number, the condition and the state. Its own condition counts only if one was given.
    """
    if trip_count is None and condition is None:
        raise ValueError("a loop with neither a trip count nor a condition never ends")
    limit = np.iinfo(np.int64).max if trip_count is None else trip_count.item()
    going, state, count = np.array(True) if condition is None else condition, list(initial), len(initial)
    steps = []
    for iteration in range(limit):
        if condition is not None and not going.item():
            break
        going, *results = body(np.array(iteration, np.int64), going, *state)
        state = results[:count]
        steps.append(results[count:])
    return (*state, *_stacked(steps, body, 1 + count))


@kernel("Scan", "8")
def scan_8(
    lengths: Array | None, *inputs: Array, body: Subgraph, num_scan_inputs: int, directions: Sequence[int] = ()
) -> tuple[Array, ...]:
    """Scan each sample of a batch along axis 1, as far as its own length. What lies beyond is left blank."""
    count = _state_count(inputs, num_scan_inputs)
    batch, longest = inputs[-1].shape[:2]
    lengths = np.full(batch, longest) if lengths is None else lengths
    if any(len(x) != batch for x in inputs) or any(x.shape[1] != longest for x in inputs[count:]):
        raise ValueError("the inputs must have one batch size, and the scanned ones one length")
    if lengths.shape != (batch,) or ((lengths < 0) | (lengths > longest)).any():
        raise ValueError(f"there must be {batch} lengths, each from 0 to {longest}")
    samples = []
    for sample, length in enumerate(listed(lengths)):
        parts = [x[sample, ...] for x in inputs[:count]] + [x[sample, :length] for x in inputs[count:]]
        samples.append(scan(*parts, body=body, num_scan_inputs=num_scan_inputs, scan_input_directions=directions))
    if not samples:
        return (*inputs[:count], *(x.reshape(0, longest, *x.shape[1:]) for x in _stacked([], body, count)))
    columns = list(zip(*samples, strict=True))
    return (*map(np.stack, columns[:count]), *(_padded_batch(column, longest) for column in columns[count:]))


@kernel("Scan", "9+")
def scan(
    *inputs: Array,
    body: Subgraph,
    num_scan_inputs: int,
    scan_input_axes: Sequence[int] = (),
    scan_input_directions: Sequence[int] = (),
    scan_output_axes: Sequence[int] = (),
    scan_output_directions: Sequence[int] = (),
) -> tuple[Array, ...]:
    """The body takes the state and a slice of each scanned input. It returns the state and a slice of each output."""
    count = _state_count(inputs, num_scan_inputs)
    state = list(inputs[:count])
    scanned = [
        np.moveaxis(x, axis, 0)[::step]
        for x, axis, step in _oriented(inputs[count:], scan_input_axes, scan_input_directions)
    ]
    if any(len(x) != len(scanned[0]) for x in scanned):
        raise ValueError("the scanned inputs must be equally long")
    steps = []
    for position in range(len(scanned[0])):
        results = body(*state, *[x[position, ...] for x in scanned])
        state = results[:count]
        steps.append(results[count:])
    outputs = _oriented(_stacked(steps, body, count), scan_output_axes, scan_output_directions)
    return (*state, *(np.moveaxis(x[::step], 0, axis) for x, axis, step in outputs))


@kernel("Optional", "15+")
def optional(content: Value = None, *, type: str | None = None) -> Value:
    if content is None and type is None:
        raise ValueError("an empty optional needs the attribute 'type'")
    return content


@kernel("OptionalHasElement", "15+")
def optional_has_element(content: Value = None) -> Array:
    return np.array(content is not None)


@kernel("OptionalGetElement", "15+")
def optional_get_element(content: Value) -> Value:
    if content is None:
        raise ValueError("the optional is empty")
    return content


def _state_count(inputs: Sequence[Array], scanned: int) -> int:
    if not 1 <= scanned <= len(inputs):
        raise ValueError(f"num_scan_inputs must be from 1 to {len(inputs)}, not {scanned}")
    return len(inputs) - scanned


def _oriented(tensors: Sequence[Array], axes: Sequence[int], backwards: Sequence[int]) -> list[tuple[Array, int, int]]:
    """Return each tensor with its axis and its step along it."""
    if {len(axes), len(backwards)} - {0, len(tensors)}:
        raise ValueError(f"there must be an axis and a direction for each of {len(tensors)} tensors")
    return [(x, axes[n] if axes else 0, -1 if backwards and backwards[n] else 1) for n, x in enumerate(tensors)]


def _stacked(steps: Sequence[Sequence[Array]], body: Subgraph, first: int) -> list[Array]:
    """Stack the body's outputs from `first` on. With no step, only its declarations tell their types and shapes."""
    if steps:
        return [np.stack(column) for column in zip(*steps, strict=True)]
    empty = []
    for type_, shape in body.outputs[first:]:
        if type_ is None:
            raise ValueError("the body never ran, and does not declare its outputs' types")
        empty.append(np.empty((0, *(length or 0 for length in shape or ())), dtype_of(type_)))
    return empty


def _padded_batch(sequences: Sequence[Array], length: int) -> Array:
    fullest = max(sequences, key=len)
    widths = [(0, 0)] * (fullest.ndim - 1)
    shaped = (x if len(x) else fullest[:0] for x in sequences)
    return np.stack([pad_with_value(x, [(0, length - len(x)), *widths], blank(x)) for x in shaped])
