"""Recurrent cells. Their state starts at zero, and the sequence operators run for three steps."""

from collections.abc import Sequence
from dataclasses import replace

from .....trials.forms import Draw, Test, holds
from ..forms import Asked, Form, Grid, Operand, Recipes, fixed, form, over, product_of, quantised, state, weights
from .networks import VALUES, bias, unsigned_hybrid

BATCH, FEATURES, UNITS = 2, 8, 4
_STEP, _STEPS = (BATCH, FEATURES), (BATCH, 3, FEATURES)
_BY_TIME = (3, BATCH, FEATURES)
_HIDDEN = fixed(-1, 1)
_CELL_STATE = state(BATCH, UNITS, grid=lambda value: Grid(2**-11))
_RNN = [weights(UNITS, FEATURES), weights(UNITS, UNITS), bias(UNITS, 0, 1), state(BATCH, UNITS)]
_GATES = [*[weights(UNITS, FEATURES)] * 4, *[weights(UNITS, UNITS)] * 4]
_BIASES = [bias(UNITS, 0, 1 + gate) for gate in range(4)]
_STATES = [state(BATCH, UNITS, grid=_HIDDEN), _CELL_STATE]
_PEEPHOLES = [weights(UNITS)] * 3
_NORMS = [Operand(Draw((UNITS,), 0.5, 1), over(-1, 1, symmetric=True), constant=True)] * 4
_NORMED_BIAS = Operand(Draw((UNITS,), -2, 2), lambda value: Grid(2**-10 / 32767), constant=True)
# An integer LSTM reads the scales of its four gates and of its hidden state from these.
_GATE_SUMS = (*[Operand((), lambda value: Grid(2**-11), type="qint16")] * 4, Operand((), _HIDDEN, type="qint8"))


def _state_fits(key: str) -> Test:
    """A float kernel never looks at its state's type. It would write past a narrower one, and be right by luck."""
    return lambda context: quantised("T")(context) or holds(key, "float")(context)


def _cells(plain: Form) -> list[Form]:
    return [
        unsigned_hybrid(plain),
        *plain.varied(asymmetric_quantize_inputs=[True], fused_activation_function=["RELU"]),
    ]


def _lstms(shape: tuple[int, ...]) -> list[Form]:
    def lstm(peepholes: Sequence[Operand | None], norms: Sequence[Operand | None], name: str) -> list[Form]:
        biases = [_NORMED_BIAS] * 4 if any(norms) else _BIASES
        inputs = [shape, *_GATES, *peepholes, *biases, None, None, *_STATES, *norms]
        plain = form(*inputs, fused_activation_function="TANH").to(_HIDDEN).called(name)
        plain = plain.when(_state_fits("C"))
        integer = replace(plain, intermediates=_GATE_SUMS).when(quantised("T"))
        return [integer, unsigned_hybrid(plain), plain.when(holds("T", "float", "float16"))]

    return [*lstm(_PEEPHOLES, _NORMS, "peepholes, layer norm"), *lstm([None] * 3, [None] * 4, "")]


_BOTH_WAYS = [*_GATES, *_PEEPHOLES, *_BIASES, None, None] * 2
_TWO_RNNS = form(_STEPS, *_RNN, *_RNN, None, None, None, fused_activation_function="TANH").giving(2)
_TWO_LSTMS = form(_STEPS, *_BOTH_WAYS, *_STATES * 2, *[None] * 9, fused_activation_function="TANH", time_major=False)
_BASIC = form(
    _STEP, (BATCH, UNITS), weights(4 * UNITS, FEATURES + UNITS), Draw((4 * UNITS,)), (BATCH, UNITS),
    kernel_type="BASIC", fused_activation_function="TANH",
)  # fmt: skip
_SVDF_STATE = state(BATCH, 3 * UNITS, grid=over(-16, 16))
_SVDF_BIAS = Operand(Draw((UNITS,), -2, 2), lambda value: Grid(16 * product_of(2, 2)(value).scale), constant=True)
_SVDF = form(_STEP, weights(UNITS, FEATURES), weights(UNITS, 3), _SVDF_BIAS)
_SVDF = _SVDF.but(rank=1, fused_activation_function="RELU").to(over(0, 8))

RECIPES: Recipes = {
    "RNN": _cells(form(_STEP, *_RNN, fused_activation_function="TANH")),
    "UNIDIRECTIONAL_SEQUENCE_RNN": _cells(form(_STEPS, *_RNN, fused_activation_function="TANH")),
    "BIDIRECTIONAL_SEQUENCE_RNN": [
        *_cells(_TWO_RNNS.but(asymmetric_quantize_inputs=True))[:2],
        _TWO_RNNS,
        _TWO_RNNS.but(_BY_TIME, time_major=True),
        _TWO_RNNS.but(_BY_TIME, asymmetric_quantize_inputs=True, time_major=True),
        _TWO_RNNS.but(asymmetric_quantize_inputs=True, merge_outputs=True).giving(1),
    ],
    "SVDF": _cells(_SVDF.with_input(4, _SVDF_STATE, "").when(_state_fits("S"))),
    "LSTM": [*_lstms(_STEP), _BASIC.giving(4).only(T="float", W="float", S="float")],
    "UNIDIRECTIONAL_SEQUENCE_LSTM": _lstms(_STEPS),
    "BIDIRECTIONAL_SEQUENCE_LSTM": [
        *_cells(_TWO_LSTMS.giving(2)),
        _TWO_LSTMS.but(merge_outputs=True),
        _TWO_LSTMS.but(_BY_TIME, merge_outputs=True, time_major=True),
    ],
}

_CELL_WEIGHTS = "float float16 qint8 quint8"
_LSTM = {"T": VALUES, "W": _CELL_WEIGHTS, "P": "float qint8 quint8 qint16", "B": "float qint32"}
ASKED: Asked = {
    "RNN UNIDIRECTIONAL_SEQUENCE_RNN BIDIRECTIONAL_SEQUENCE_RNN": {"W": f"{_CELL_WEIGHTS} qint16 qint4"},
    "SVDF": {"T": VALUES, "W": _CELL_WEIGHTS, "V": VALUES, "B": "float qint32", "S": "float qint8 qint16"},
    "LSTM UNIDIRECTIONAL_SEQUENCE_LSTM": _LSTM | {"C": "float qint16", "N": "float qint16"},
    "BIDIRECTIONAL_SEQUENCE_LSTM": _LSTM,
}
