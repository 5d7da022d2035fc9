"""LSTMs with quantised weights, and with attention."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.activations import softmax
from ..numerics.quantization import dequantize, quantize_dynamically
from ..numerics.recurrent import Cell, States, lstm_cell
from ..recurrent import activations_of, biases_of, run_cells
from ..registration import MICROSOFT, kernel


@kernel("DynamicQuantizeLSTM", "1+", domain=MICROSOFT)
def dynamic_quantize_lstm(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None,
    sequence_lens: Array | None,
    initial_h: Array | None,
    initial_c: Array | None,
    p: Array | None,
    w_scale: Array,
    w_zero_point: Array,
    r_scale: Array,
    r_zero_point: Array,
    *,
    activation_alpha: Sequence[float] = (),
    activation_beta: Sequence[float] = (),
    activations: Sequence[str] = (),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int | None = None,
    input_forget: int = 0,
) -> tuple[Array, ...]:
    """What meets the weights is quantised first: the input as a whole, and the hidden state at each step."""
    usual = ["Sigmoid", "Tanh", "Tanh"]
    chosen = activations_of(activations, usual, activation_alpha, activation_beta, clip, direction)
    w, r = _weights(w, w_scale, w_zero_point), _weights(r, r_scale, r_zero_point)
    biases, size = biases_of(x, w, r, b, 4, hidden_size, len(chosen)).sum(0), r.shape[2]
    peepholes = [None] * len(chosen) if p is None else list(p.reshape(len(chosen), 3, size))
    cells = [
        _on_rounded_state(lstm_cell(r[way], f, g, h, peepholes[way], coupled=bool(input_forget)))
        for way, (f, g, h) in enumerate(chosen)
    ]
    return run_cells(cells, _rounded(x), w, biases, sequence_lens, [initial_h, initial_c], size, direction, 0)


@kernel("AttnLSTM", "1+", domain=MICROSOFT)
def attention_lstm(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None = None,
    sequence_lens: Array | None = None,
    initial_h: Array | None = None,
    initial_c: Array | None = None,
    p: Array | None = None,
    query_weights: Array | None = None,
    memory_weights: Array | None = None,
    v: Array | None = None,
    memory: Array | None = None,
    memory_lens: Array | None = None,
    attention_weights: Array | None = None,
    *,
    activation_alpha: Sequence[float] = (),
    activation_beta: Sequence[float] = (),
    activations: Sequence[str] = (),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int | None = None,
    input_forget: int = 0,
) -> tuple[Array, ...]:
    """After each step the hidden state attends to a memory. What it finds follows the next input, so W is wider."""
    if query_weights is None or memory_weights is None or v is None or memory is None:
        raise ValueError("QW, MW, V and M are needed")
    lengths = np.full(len(memory), memory.shape[1]) if memory_lens is None else memory_lens
    if ((lengths < 1) | (lengths > memory.shape[1])).any():
        raise ValueError(f"the memory's lengths should be from 1 to {memory.shape[1]}")
    usual, is_real = ["Sigmoid", "Tanh", "Tanh"], np.arange(memory.shape[1]) < lengths[:, None]
    chosen = activations_of(activations, usual, activation_alpha, activation_beta, clip, direction)
    w, from_attention = np.split(w, [x.shape[2]], 2)
    biases, size = biases_of(x, w, r, b, 4, hidden_size, len(chosen)).sum(0), r.shape[2]

    def attending(way: int) -> Cell:
        f, g, h = chosen[way]
        cell = lstm_cell(r[way], f, g, h, None if p is None else p[way].reshape(3, size), coupled=bool(input_forget))
        keys = memory @ memory_weights[way]

        def step(inputs: Array, states: States) -> States:
            hidden, kept = cell(inputs + states[2] @ from_attention[way].T, states[:2])
            scores = np.tanh(keys + (hidden @ query_weights[way])[:, None]) @ v[way]
            found = (softmax(np.where(is_real, scores, -np.inf))[:, None] @ memory)[:, 0]
            if attention_weights is not None:
                found = np.hstack([hidden, found]) @ attention_weights[way]
            return hidden, kept, found

        return step

    cells, extra = (
        [attending(way) for way in range(len(chosen))],
        [np.zeros((x.shape[1], from_attention.shape[2]), x.dtype)],
    )
    return run_cells(cells, x, w, biases, sequence_lens, [initial_h, initial_c], size, direction, 0, extra)


def _weights(codes: Array, scale: Array, zero_point: Array) -> Array:
    """Return floats in the standard operator's layout, which is the transpose."""
    return dequantize(codes, scale.reshape(len(codes), 1, -1), zero_point.reshape(len(codes), 1, -1)).mT


def _rounded(values: Array) -> Array:
    return dequantize(*quantize_dynamically(values))


def _on_rounded_state(cell: Cell) -> Cell:
    return lambda inputs, states: cell(inputs, (_rounded(states[0]), states[1]))
