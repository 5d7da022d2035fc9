"""Recurrent layers. Their states are inputs that the model marks as variable, and each run leaves its last in them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from opmatrix.graph.values import Array, NodeContext

from ..numerics.activations import sigmoid
from ..numerics.normalization import layer_norm
from ..numerics.recurrent import States, run_cell
from .activation import activated
from .builtin import builtin
from .quantized import as_stored, hybrid_weights, quantization_of, relabelled, rounded_rows, store

Optionals = Sequence[Array | None]
_NORM_EPSILON = 1e-8


class _Layer(NamedTuple):
    """One direction of a layer: where its states are among the node's inputs, and how it treats its own."""

    context: NodeContext
    state: int
    activation: str
    rounded: Callable[[Array], Array]  # applied to whatever weights multiply
    reverse: bool = False

    def times(self, x: Array, weights: Array) -> Array:
        rows = self.rounded(x.reshape(-1, x.shape[-1]))
        return np.asarray(rows @ weights.T).reshape(*x.shape[:-1], len(weights))


def _layer(context: NodeContext, state: int, activation: str, asymmetric: int, weights: int = 1) -> _Layer:
    if any(declared.type and "(int" in declared.type.replace("(u", "(") for declared in context.inputs):
        raise ValueError("an integer has no scale")
    is_hybrid = hybrid_weights(context, weights=weights)
    return _Layer(
        context, state, activation, partial(rounded_rows, asymmetric=bool(asymmetric)) if is_hybrid else np.asarray
    )


def _by_time(x: Array, time_major: int) -> Array:
    """Put time first, or put it back."""
    if x.ndim != 3:
        raise ValueError("a sequence must have 3 axes")
    return x if time_major else x.swapaxes(0, 1)


def _rnn(layer: _Layer, sums: Array, recurrence: Array, hidden: Array) -> Array:
    def step(inputs: Array, states: States) -> States:
        return (activated(inputs + layer.times(states[0], recurrence), layer.activation),)

    outputs, (last,) = run_cell(step, sums, [hidden], reverse=layer.reverse)
    store(layer.context, layer.state, last)
    return outputs


@builtin("RNN", hybrid=True, stateful=True)
def rnn(
    x: Array,
    weights: Array,
    recurrence: Array,
    bias: Array,
    hidden: Array,
    *,
    fused_activation_function: str = "NONE",
    asymmetric_quantize_inputs: int = 0,
    context: NodeContext,
) -> Array:
    layer = _layer(context, 4, fused_activation_function, asymmetric_quantize_inputs)
    return np.asarray(_rnn(layer, layer.times(x[None], weights) + bias, recurrence, hidden)[0])


@builtin("UNIDIRECTIONAL_SEQUENCE_RNN", hybrid=True, stateful=True)
def unidirectional_sequence_rnn(
    x: Array,
    weights: Array,
    recurrence: Array,
    bias: Array,
    hidden: Array,
    *,
    time_major: int = 0,
    fused_activation_function: str = "NONE",
    asymmetric_quantize_inputs: int = 0,
    context: NodeContext,
) -> Array:
    layer = _layer(context, 4, fused_activation_function, asymmetric_quantize_inputs)
    return _by_time(_rnn(layer, layer.times(_by_time(x, time_major), weights) + bias, recurrence, hidden), time_major)


def _joined(both: Sequence[Array], time_major: int, merge: int) -> tuple[Array, ...]:
    return tuple(_by_time(outputs, time_major) for outputs in ([np.concatenate(both, -1)] if merge else both))


@builtin("BIDIRECTIONAL_SEQUENCE_RNN", hybrid=True, stateful=True)
def bidirectional_sequence_rnn(
    x: Array,
    *inputs: Array,
    time_major: int = 0,
    fused_activation_function: str = "NONE",
    merge_outputs: int = 0,
    asymmetric_quantize_inputs: int = 0,
    context: NodeContext,
) -> tuple[Array, ...]:
    """Each direction has the inputs of an RNN. An extra sequence follows, with weights for each direction.

    Without those weights, the extra sequence is what the backward direction reads.
    """
    extra, *extra_weights = (*inputs, None, None, None)[8:11]
    both = []
    for side, from_extra in enumerate(extra_weights):
        weights, recurrence, bias, hidden = inputs[4 * side : 4 * side + 4]
        layer = _layer(context, 4 + 4 * side, fused_activation_function, asymmetric_quantize_inputs)
        source = extra if side and extra is not None and from_extra is None else x
        sums = layer.times(source, weights) + bias
        if extra is not None and from_extra is not None:
            sums += layer.times(extra, from_extra)
        both.append(_rnn(layer._replace(reverse=bool(side)), _by_time(sums, time_major), recurrence, hidden))
    return _joined(both, time_major, merge_outputs)


def _stacked(parts: Optionals) -> Array:
    return np.concatenate([part for part in parts if part is not None])


def _lstm(
    layer: _Layer, sums: Array, parameters: Optionals, states: States, norms: Optionals, clips: tuple[float, float]
) -> Array:
    """Run over the inputs' share of the gates' sums. The gates are input, forget, proposal and output.

    The parameters are 4 recurrent weights, 3 peepholes, 4 biases, and the projection's weights and bias. Without an
    input gate, the cell lets in as much as it forgets.
    """
    recurrence, biases, (projection, shift) = _stacked(parameters[:4]), parameters[7:11], parameters[11:13]
    peepholes, norms = (*parameters[4:6], None, parameters[6]), (*norms, None, None, None, None)
    count = 3 if parameters[0] is None else 4
    # In integers, LiteRT copies codes: from the last intermediate to the state unless it projects, then to the output.
    context, state = layer.context, layer.context.inputs[layer.state]
    rounded_by = context.intermediates[4] if projection is None and len(context.intermediates) == 5 else state

    def gate(place: int, totals: Array, memory: Array) -> Array:
        total, peephole, norm = totals[:, place - 4], peepholes[place], norms[place]
        if peephole is not None:
            total = total + peephole * memory
        if norm is not None:
            total = layer_norm(total, norm, None, _NORM_EPSILON).values
        return np.asarray(total + biases[place])

    def step(inputs: Array, states: States) -> States:
        hidden, memory = states
        recalled = np.tile(hidden, count) * recurrence if recurrence.ndim == 1 else layer.times(hidden, recurrence)
        totals = (inputs + recalled).reshape(len(hidden), count, -1)
        keep = sigmoid(gate(1, totals, memory))
        admit = sigmoid(gate(0, totals, memory)) if count == 4 else 1 - keep
        memory = keep * memory + admit * activated(gate(2, totals, memory), layer.activation)
        memory = as_stored(context, layer.state + 1, _clipped(memory, clips[0]))
        hidden = sigmoid(gate(3, totals, memory)) * activated(memory, layer.activation)
        if projection is not None:
            hidden = _clipped(layer.times(hidden, projection) + (0 if shift is None else shift), clips[1])
        return relabelled(context, hidden, rounded_by, state), memory

    outputs, last = run_cell(step, sums, [each.reshape(sums.shape[1], -1) for each in states], reverse=layer.reverse)
    for position, values in enumerate(last, layer.state):
        store(context, position, values)
    return relabelled(context, outputs, state, context.outputs[0])


def _clipped(x: Array, limit: float) -> Array:
    return x.clip(-limit, limit) if limit > 0 else x


@builtin("LSTM", hybrid=True, stateful=True)
def lstm(
    x: Array,
    *inputs: Array,
    fused_activation_function: str = "NONE",
    cell_clip: float = 0.0,
    proj_clip: float = 0.0,
    kernel_type: str = "FULL",
    asymmetric_quantize_inputs: int = 0,
    context: NodeContext,
) -> Array | tuple[Array, ...]:
    """After the data come 4 input weights, the 13 parameters of `_lstm`, 2 states and any 4 normalising scales."""
    if kernel_type == "BASIC":
        return _basic_lstm(context, x, *inputs)
    layer = _layer(context, 18, fused_activation_function, asymmetric_quantize_inputs, weights=4)
    sums = layer.times(x[None], _stacked(inputs[:4]))
    return np.asarray(_lstm(layer, sums, inputs[4:17], inputs[17:19], inputs[19:], (cell_clip, proj_clip))[0])


def _basic_lstm(
    context: NodeContext, x: Array, hidden: Array, weights: Array, bias: Array, memory: Array
) -> tuple[Array, ...]:
    """One matrix weighs the data and the state together. The last two outputs are steps on the way."""
    joined = np.concatenate([x, hidden], -1)
    sums = joined @ weights.T + bias
    admit, proposal, keep, show = np.split(sums, 4, -1)
    memory = sigmoid(keep) * memory + sigmoid(admit) * np.tanh(proposal)
    hidden = sigmoid(show) * np.tanh(memory)
    store(context, 1, hidden)
    store(context, 4, memory)
    return hidden, memory, joined, sums


@builtin("UNIDIRECTIONAL_SEQUENCE_LSTM", hybrid=True, stateful=True)
def unidirectional_sequence_lstm(
    x: Array,
    *inputs: Array,
    fused_activation_function: str = "NONE",
    cell_clip: float = 0.0,
    proj_clip: float = 0.0,
    time_major: int = 0,
    asymmetric_quantize_inputs: int = 0,
    diagonal_recurrent_tensors: int = 0,
    context: NodeContext,
) -> Array:
    """The inputs are those of LSTM. Recurrent weights of one axis are diagonals, whatever the attribute says."""
    layer = _layer(context, 18, fused_activation_function, asymmetric_quantize_inputs, weights=4)
    sums = layer.times(_by_time(x, time_major), _stacked(inputs[:4]))
    return _by_time(_lstm(layer, sums, inputs[4:17], inputs[17:19], inputs[19:], (cell_clip, proj_clip)), time_major)


@builtin("BIDIRECTIONAL_SEQUENCE_LSTM", hybrid=True, stateful=True)
def bidirectional_sequence_lstm(
    x: Array,
    *inputs: Array,
    fused_activation_function: str = "NONE",
    cell_clip: float = 0.0,
    proj_clip: float = 0.0,
    merge_outputs: int = 0,
    time_major: int = 1,
    asymmetric_quantize_inputs: int = 0,
    context: NodeContext,
) -> tuple[Array, ...]:
    """Each direction has 17 weights and biases, then each has 2 states. An extra sequence is as for the RNN."""
    extra, *extra_weights = (*inputs, *[None] * 9)[38:47]
    both = []
    for side in range(2):
        own, from_extra = inputs[17 * side : 17 * side + 17], extra_weights[4 * side : 4 * side + 4]
        layer = _layer(context, 35 + 2 * side, fused_activation_function, asymmetric_quantize_inputs, weights=4)
        sums = layer.times(extra if side and extra is not None and from_extra[1] is None else x, _stacked(own[:4]))
        if extra is not None and from_extra[1] is not None:
            sums += layer.times(extra, _stacked(from_extra))
        states, sums = inputs[34 + 2 * side : 36 + 2 * side], _by_time(sums, time_major)
        both.append(_lstm(layer._replace(reverse=bool(side)), sums, own[4:], states, (), (cell_clip, proj_clip)))
    return _joined(both, time_major, merge_outputs)


@builtin("SVDF", product=(4, 2, 3), stateful=True)
def svdf(
    x: Array,
    features: Array,
    over_time: Array,
    bias: Array | None,
    history: Array,
    *,
    rank: int = 0,
    fused_activation_function: str = "NONE",
    asymmetric_quantize_inputs: int = 0,
    context: NodeContext,
) -> Array:
    """Each filter weighs the data, then its own latest results. A unit is the sum of `rank` filters."""
    if rank < 1 or len(features) % rank:
        raise ValueError(f"{len(features)} filters do not make units of rank {rank}")
    if hybrid_weights(context):
        x = rounded_rows(x, asymmetric=bool(asymmetric_quantize_inputs))
    newest = as_stored(context, 4, x @ features.T)
    history = np.concatenate([history.reshape(len(x), *over_time.shape)[..., 1:], newest[..., None]], -1)
    store(context, 4, history)
    units = np.vecdot(history, over_time).reshape(len(x), -1, rank).sum(-1)
    # In integers, LiteRT leaves any clamping to the output's own range.
    activation = "NONE" if quantization_of(context.inputs[0]) else fused_activation_function
    return activated(units if bias is None else units + bias, activation)
