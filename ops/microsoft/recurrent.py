"""An LSTM with quantised weights."""

from collections.abc import Sequence

from opmatrix.graph.values import Array

from ..numerics.quantization import dequantize, quantize_dynamically
from ..numerics.recurrent import Cell, lstm_cell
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


def _weights(codes: Array, scale: Array, zero_point: Array) -> Array:
    """Return floats in the standard operator's layout, which is the transpose."""
    return dequantize(codes, scale.reshape(len(codes), 1, -1), zero_point.reshape(len(codes), 1, -1)).mT


def _rounded(values: Array) -> Array:
    return dequantize(*quantize_dynamically(values))


def _on_rounded_state(cell: Cell) -> Cell:
    return lambda inputs, states: cell(inputs, (_rounded(states[0]), states[1]))
