"""Recurrent layers. `output_sequence` only lets a node leave its first output out, so it changes no value."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmatrix.graph.values import Array

from .numerics import activations as functions
from .numerics.recurrent import Activation, Cell, gru_cell, lstm_cell, run_cell, simple_cell
from .numerics.vectors import listed
from .registration import kernel

Floats = Sequence[float]

# Each function, with the defaults of the alpha and the beta that it takes.
_ACTIVATIONS: dict[str, tuple[Callable[..., Any], Floats]] = {
    "relu": (functions.relu, ()),
    "tanh": (np.tanh, ()),
    "sigmoid": (functions.sigmoid, ()),
    "affine": (lambda x, alpha, beta: alpha * x + beta, (1.0, 0.0)),
    "leakyrelu": (functions.leaky_relu, (0.01,)),
    "thresholdedrelu": (lambda x, alpha: np.where(x >= alpha, x, 0), (1.0,)),
    "scaledtanh": (lambda x, alpha, beta: alpha * np.tanh(beta * x), (1.0, 1.0)),
    "hardsigmoid": (functions.hard_sigmoid, (0.2, 0.5)),
    "elu": (functions.elu, (1.0,)),
    "softsign": (lambda x: x / (1 + np.abs(x)), ()),
    "softplus": (functions.softplus, ()),
}
_REVERSED = {"forward": [False], "reverse": [True], "bidirectional": [False, True]}


def activations_of(
    names: Sequence[str], usual: Sequence[str], alphas: Floats, betas: Floats, clip: float | None, direction: str
) -> list[list[Activation]]:
    """Return the functions of each direction. Only those that take an alpha or a beta use one up."""
    if direction not in _REVERSED:
        raise ValueError(f"the direction is '{direction}', not forward, reverse or bidirectional")
    each, directions = len(usual), len(_REVERSED[direction])
    names = names or [*usual] * directions
    if len(names) not in (each * directions, each * 2):  # RNN's default has two, whatever the direction
        raise ValueError(f"there are {len(names)} activations, not {each * directions}")
    supplies = iter(alphas), iter(betas)

    def bind(name: str) -> Activation:
        if name.lower() not in _ACTIVATIONS:
            raise ValueError(f"the activation '{name}' is unknown")
        function, defaults = _ACTIVATIONS[name.lower()]
        parameters = list(map(next, supplies, defaults))
        return lambda x: function(x if clip is None else x.clip(-clip, clip), *parameters)

    return [list(map(bind, names[way * each : (way + 1) * each])) for way in range(directions)]


def _check_shape(name: str, value: Array | None, *shape: int) -> None:
    if value is not None and value.shape != shape:
        raise ValueError(f"{name} has the shape {list(value.shape)}, not {list(shape)}")


def biases_of(x: Array, w: Array, r: Array, b: Array | None, gates: int, size: int | None, directions: int) -> Array:
    """Check the weights, and return the input's and the recurrence's biases as [2, directions, gates * hidden]."""
    if x.ndim != 3 or r.ndim != 3:
        raise ValueError("X and R should each have three axes")
    size = size or r.shape[2]
    _check_shape("W", w, directions, gates * size, x.shape[2])
    _check_shape("R", r, directions, gates * size, size)
    _check_shape("B", b, directions, 2 * gates * size)
    return np.zeros((2, directions, gates * size), x.dtype) if b is None else np.stack(np.split(b, 2, 1))


def run_cells(
    cells: Sequence[Cell],
    x: Array,
    w: Array,
    biases: Array,
    lengths: Array | None,
    initial: Sequence[Array | None],
    size: int,
    direction: str,
    layout: int,
    inner: Sequence[Array] = (),
) -> tuple[Array, ...]:
    """Return all the outputs, then each last state. A sequence of length 0 has no last state, and gives zeros.

    A cell may have `inner` states after those, which are not returned.
    """
    if layout:
        x, initial = x.swapaxes(0, 1), [None if state is None else state.swapaxes(0, 1) for state in initial]
    time, batch, features = x.shape
    _check_shape("sequence_lens", lengths, batch)
    if lengths is not None and ((lengths < 0) | (lengths > time)).any():
        raise ValueError(f"the sequence lengths {listed(lengths)} should be from 0 to {time}")
    states = np.zeros((len(initial), len(cells), batch, size), x.dtype)
    for state, given in zip(states, initial, strict=True):
        _check_shape("with the directions first, an initial state", given, *state.shape)
        state[...] = 0 if given is None else given
    outputs = np.empty((time, len(cells), batch, size), x.dtype)
    for way, (cell, reverse) in enumerate(zip(cells, _REVERSED[direction], strict=True)):
        inputs = (x.reshape(time * batch, features) @ w[way].T).reshape(time, batch, w.shape[1])
        inputs += biases[way]
        outputs[:, way], last = run_cell(cell, inputs, [*states[:, way], *inner], lengths, reverse=reverse)
        states[:, way] = last[: len(states)]
    states[:, :, np.full(batch, time == 0) if lengths is None else lengths == 0] = 0
    return (outputs.transpose(2, 0, 1, 3), *states.swapaxes(1, 2)) if layout else (outputs, *states)


@kernel("RNN", "1+", wide=True)
def rnn(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None = None,
    sequence_lens: Array | None = None,
    initial_h: Array | None = None,
    *,
    activation_alpha: Floats = (),
    activation_beta: Floats = (),
    activations: Sequence[str] = ("Tanh", "Tanh"),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int | None = None,
    layout: int = 0,
    output_sequence: int = 0,
) -> tuple[Array, ...]:
    chosen = activations_of(activations, ["Tanh"], activation_alpha, activation_beta, clip, direction)
    biases = biases_of(x, w, r, b, 1, hidden_size, len(chosen)).sum(0)
    cells = [simple_cell(r[way], f) for way, (f,) in enumerate(chosen)]
    return run_cells(cells, x, w, biases, sequence_lens, [initial_h], r.shape[2], direction, layout)


@kernel("GRU", "3+", wide=True)
def gru(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None = None,
    sequence_lens: Array | None = None,
    initial_h: Array | None = None,
    *,
    activation_alpha: Floats = (),
    activation_beta: Floats = (),
    activations: Sequence[str] = (),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int | None = None,
    layout: int = 0,
    linear_before_reset: int = 0,
    output_sequence: int = 0,
) -> tuple[Array, ...]:
    chosen = activations_of(activations, ["Sigmoid", "Tanh"], activation_alpha, activation_beta, clip, direction)
    biases, recurrent_biases = biases_of(x, w, r, b, 3, hidden_size, len(chosen))
    size = r.shape[2]
    merged = (2 if linear_before_reset else 3) * size  # the rest is scaled by the reset gate
    biases[:, :merged] += recurrent_biases[:, :merged]
    cells = [
        gru_cell(r[way], f, g, recurrent_biases[way, merged:] if linear_before_reset else None)
        for way, (f, g) in enumerate(chosen)
    ]
    return run_cells(cells, x, w, biases, sequence_lens, [initial_h], size, direction, layout)


@kernel("GRU", "1", wide=True)
def gru_1(
    *inputs: Any,
    activation_alpha: Floats = (),
    activation_beta: Floats = (),
    activations: Sequence[str] = (),
    clip: float | None = None,
    direction: str = "foward",
    hidden_size: int | None = None,
    output_sequence: int = 0,
) -> tuple[Array, ...]:
    """The default direction is misspelt in this version's signature."""
    return gru(
        *inputs,
        activation_alpha=activation_alpha,
        activation_beta=activation_beta,
        activations=activations,
        clip=clip,
        direction="forward" if direction == "foward" else direction,
        hidden_size=hidden_size,
    )


@kernel("LSTM", "1+", wide=True)
def lstm(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None = None,
    sequence_lens: Array | None = None,
    initial_h: Array | None = None,
    initial_c: Array | None = None,
    p: Array | None = None,
    *,
    activation_alpha: Floats = (),
    activation_beta: Floats = (),
    activations: Sequence[str] = (),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int | None = None,
    input_forget: int = 0,
    layout: int = 0,
    output_sequence: int = 0,
) -> tuple[Array, ...]:
    chosen = activations_of(
        activations, ["Sigmoid", "Tanh", "Tanh"], activation_alpha, activation_beta, clip, direction
    )
    biases = biases_of(x, w, r, b, 4, hidden_size, len(chosen)).sum(0)
    size = r.shape[2]
    _check_shape("P", p, len(chosen), 3 * size)
    cells = [
        lstm_cell(r[way], f, g, h, None if p is None else p[way].reshape(3, size), coupled=bool(input_forget))
        for way, (f, g, h) in enumerate(chosen)
    ]
    return run_cells(cells, x, w, biases, sequence_lens, [initial_h, initial_c], size, direction, layout)
