"""Recurrent cells, and running one over a batch of sequences.

A cell takes one time step's inputs, already multiplied by the input weights and with their biases added, and the
states, each [batch, hidden]. It returns the new states, of which the first is its output. Recurrent weights are
[gates * hidden, hidden].
"""

from collections.abc import Callable, Sequence

import numpy as np

from opmatrix.graph.values import Array

Activation = Callable[[Array], Array]
States = Sequence[Array]
Cell = Callable[[Array, States], States]


def simple_cell(recurrence: Array, activation: Activation) -> Cell:
    recurrence = np.ascontiguousarray(recurrence.T)
    return lambda inputs, states: (activation(inputs + states[0] @ recurrence),)


def gru_cell(recurrence: Array, gate: Activation, propose: Activation, reset_bias: Array | None = None) -> Cell:
    """The gates are in the order update, reset, proposal.

    The reset gate scales the state before the recurrent weights or, given a `reset_bias`, after them and that bias.
    """
    size = recurrence.shape[1]
    to_gates, to_proposal = (np.ascontiguousarray(part.T) for part in np.split(recurrence, [2 * size]))

    def step(inputs: Array, states: States) -> States:
        (hidden,) = states
        gates = gate(inputs[:, : 2 * size] + hidden @ to_gates)
        update, reset = gates[:, :size], gates[:, size:]
        recalled = (reset * hidden) @ to_proposal if reset_bias is None else reset * (hidden @ to_proposal + reset_bias)
        return ((1 - update) * propose(inputs[:, 2 * size :] + recalled) + update * hidden,)

    return step


def lstm_cell(
    recurrence: Array,
    gate: Activation,
    propose: Activation,
    emit: Activation,
    peepholes: Array | None = None,
    *,
    coupled: bool = False,
) -> Cell:
    """The gates are in the order input, output, forget, proposal, and the peepholes, [3, hidden], likewise.

    A `coupled` cell forgets as much as it lets in.
    """
    size = recurrence.shape[1]
    recurrence = np.ascontiguousarray(recurrence.T)

    def step(inputs: Array, states: States) -> States:
        hidden, memory = states
        sums = (inputs + hidden @ recurrence).reshape(len(hidden), 4, size).swapaxes(0, 1)
        admit, show, keep = gate(sums[:3] if peepholes is None else sums[:3] + peepholes[:, None] * memory)
        memory = (1 - admit if coupled else keep) * memory + admit * propose(sums[3])
        if peepholes is not None:  # the output gate sees the new memory
            show = gate(sums[1] + peepholes[1] * memory)
        return show * emit(memory), memory

    return step


def run_cell(
    cell: Cell, inputs: Array, states: States, lengths: Array | None = None, *, reverse: bool = False
) -> tuple[Array, States]:
    """Return the outputs, [time, batch, hidden], and the last states. Past a sequence's length, it gives zeros."""
    outputs = np.zeros((len(inputs), *states[0].shape), inputs.dtype)
    shortest = len(inputs) if lengths is None else lengths.min(initial=len(inputs))
    times = range(len(inputs) if lengths is None else lengths.max(initial=0))
    for time in reversed(times) if reverse else times:
        stepped = cell(inputs[time], states)
        if lengths is None or time < shortest:
            outputs[time], states = stepped[0], stepped
        else:
            running = (time < lengths)[:, None]
            np.copyto(outputs[time], stepped[0], where=running)
            states = [np.where(running, new, old) for new, old in zip(stepped, states, strict=True)]
    return outputs, states
