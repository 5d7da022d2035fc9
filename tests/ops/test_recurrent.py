import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from window_cases import CLOSE, assert_like_float, every_version_and_type, ints

import opmatrix
from opmatrix.messages.errors import RunError
from oracle import assert_agrees, assert_same, sample

GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}
FUNCTIONS = {"RNN": 1, "GRU": 2, "LSTM": 3}
OUTPUTS = {"RNN": 2, "GRU": 2, "LSTM": 3}
OPTIONS = {"RNN": {}, "GRU": {"linear_before_reset": 1}, "LSTM": {"input_forget": 1}}
OPS = st.sampled_from(list(GATES))
DIRECTIONS = st.sampled_from(["forward", "reverse", "bidirectional"])


def layer(op, direction="forward", lengths=(4, 2, 3)):
    """Return all the inputs, for 4 times, a batch of 3, 2 features and a hidden size of 5."""
    ways, rows = 1 + (direction == "bidirectional"), GATES[op] * 5
    shapes = [(4, 3, 2), (ways, rows, 2), (ways, rows, 5), (ways, 2 * rows), (ways, 3, 5)]
    shapes += [(ways, 3, 5), (ways, 15)] if op == "LSTM" else []
    inputs = [sample("float", shape, seed) / 2 for seed, shape in enumerate(shapes)]
    return [*inputs[:4], np.array(lengths, np.int32), *inputs[4:]]


def agrees(op, inputs, **attributes):
    return assert_agrees(op, *inputs, opset=22, outputs=OUTPUTS[op], hidden_size=5, **attributes, **CLOSE)


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(GATES))
def test_every_version_and_type(op, version, type_):
    assert_like_float(op, version, type_, layer(op), OUTPUTS[op], hidden_size=5)


@given(OPS, DIRECTIONS, ints(3, 0, 4), st.booleans(), st.sets(st.integers(3, 7)))
def test_directions_lengths_and_optional_inputs(op, direction, lengths, with_option, left_out):
    inputs = [None if place in left_out else x for place, x in enumerate(layer(op, direction, lengths))]
    agrees(op, inputs, direction=direction, **(OPTIONS[op] if with_option else {}))


@pytest.mark.parametrize("op", GATES)
@pytest.mark.parametrize(
    ("name", "parameters"),
    [(name, 0) for name in ("Relu", "Tanh", "Sigmoid", "Softsign", "Softplus")]
    + [(name, 1) for name in ("LeakyRelu", "ThresholdedRelu", "Elu")]
    + [(name, 2) for name in ("Affine", "ScaledTanh", "HardSigmoid")],
)
def test_activations(op, name, parameters):
    count = 2 * FUNCTIONS[op]
    values = [np.linspace(0.2, 0.5, count).tolist(), np.linspace(0.4, 0.1, count).tolist()]
    attributes = dict(zip(["activation_alpha", "activation_beta"][:parameters], values, strict=False))
    inputs = layer(op, "bidirectional", (2, 1, 2))
    agrees(op, inputs, direction="bidirectional", activations=[name] * count, **attributes)


def test_only_functions_that_take_a_parameter_use_one_up():
    agrees("LSTM", layer("LSTM"), activations=["Sigmoid", "Elu", "HardSigmoid"], activation_alpha=[0.3])


@pytest.mark.parametrize(("name", "expected"), [("ThresholdedRelu", [0, 2]), ("Affine", [0.5, 2])])
def test_parameters_default_to_those_of_the_operators(name, expected):
    # onnxruntime takes 0 for these two functions' alpha, which is 1 in the operators.
    x, one = np.array([[[0.5], [2]]], np.float32), np.ones((1, 1, 1), np.float32)
    assert opmatrix.call("RNN", x, one, one, attributes={"activations": [name]}).ravel().tolist() == expected


@pytest.mark.parametrize("op", ["RNN", "GRU"])
def test_clip(op):
    agrees(op, layer(op), clip=0.3)


def test_clip_bounds_the_input_of_each_of_the_lstms_activations():
    # The specification clips "the input of activations". onnxruntime leaves that of h, the cell state, unclipped.
    ones = [np.ones(shape, np.float32) for shape in ((1, 1, 1), (1, 4, 1), (1, 4, 1))]
    inputs = *ones, None, None, None, 9 * ones[0]
    _, hidden, cell = opmatrix.call("LSTM", *inputs, attributes={"clip": 0.5}, outputs=3)
    gate = 1 / (1 + np.exp(-0.5))
    np.testing.assert_allclose([hidden.item(), cell.item()], [gate * np.tanh(0.5), gate * (9 + np.tanh(0.5))], 1e-6)


@pytest.mark.parametrize("op", GATES)
def test_layout_1_puts_the_batch_first(op):
    inputs = layer(op, "bidirectional")
    outputs, *states = agrees(op, inputs, direction="bidirectional")
    inputs = [x.swapaxes(0, 1) if place in (0, 5, 6) else x for place, x in enumerate(inputs)]
    actual = opmatrix.call(op, *inputs, attributes={"direction": "bidirectional", "layout": 1}, outputs=OUTPUTS[op])
    assert_same(actual, [outputs.transpose(2, 0, 1, 3), *(state.swapaxes(0, 1) for state in states)], **CLOSE)


@pytest.mark.parametrize(
    ("lengths", "attributes", "message"),
    [
        ((5, 1, 1), {}, "should be from 0 to 4"),
        ((1, 1), {}, "sequence_lens has the shape"),
        ((1, 1, 1), {"hidden_size": 4}, "W has the shape"),
        ((1, 1, 1), {"direction": "back"}, "the direction is 'back'"),
        ((1, 1, 1), {"activations": ["Tanh"]}, "1 activations, not 2"),
        ((1, 1, 1), {"activations": ["Tanh", "Sine"]}, "'Sine' is unknown"),
    ],
)
def test_an_invalid_layer_says_why(lengths, attributes, message):
    with pytest.raises(RunError, match=message):
        opmatrix.call("GRU", *layer("GRU", lengths=lengths), attributes=attributes)
