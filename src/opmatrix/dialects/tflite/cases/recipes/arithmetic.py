"""Operators that work element by element, reductions, and conversions."""

from .....catalog.types import EVERY_ELEMENT, element_name
from .....trials.forms import CaseContext, Draw, holds, positive
from ..forms import (
    Form,
    GridRule,
    Operand,
    Recipes,
    centred,
    fed,
    fixed,
    form,
    over,
    per_channel,
    quantised,
    type_name,
    weights,
)
from .graphs import before_a_reader, compressed_rows

SHAPE = (3, 7)
ACTIVATIONS = ["RELU", "RELU6", "RELU_N1_TO_1"]
_WIDE = over(-10, 12)
_LARGE = fed(Draw(SHAPE, -8, 8), over(-8, 9))
_CUBE = (2, 3, 4)


def _broadcasts(plain: Form) -> list[Form]:
    def shaped(first: tuple[int, ...], second: tuple[int, ...], name: str) -> Form:
        inputs = (Draw(shape, given.low, given.high) for shape, given in zip((first, second), draws, strict=True))
        return plain.but(*inputs).called(name)

    draws = [given if isinstance(given, Draw) else Draw(SHAPE) for given in plain.inputs]
    return [plain, shaped((2, 1, 4), (3, 1), "broadcast"), shaped((2, 1, 2, 1, 2), (2, 1, 2, 1), "5-D broadcast")]


def _fused(plain: Form) -> list[Form]:
    return [*_broadcasts(plain), *plain.varied(fused_activation_function=ACTIVATIONS)[1:]]


def _reductions(plain: Form) -> list[Form]:
    return [*plain.varied(keep_dims=[True]), plain.with_input(1, [-1], "last axis"), plain.fed()]


def _unary(described: object, grid: GridRule) -> list[Form]:
    return [form(described).to(grid)]


def _bounded(plain: Form, low: int, high: int, **choices: list[object]) -> list[Form]:
    other = plain.to(over(low * 1.5, high * 1.5)).when(quantised("T")).called("another output scale")
    return [*plain.to(fixed(low, high)).varied(**choices), other]


def _bitcast_shape(context: CaseContext) -> tuple[int, ...]:
    given, wanted = (EVERY_ELEMENT[element_name(context.type_of(key))].bits for key in "TO")
    return 3, max(wanted // (given or 8), 1)


_BINARY = form(SHAPE, SHAPE)
_DIVISION = form(Draw(SHAPE), Draw(SHAPE, 1, 3))
_SHIFT = form(Draw(SHAPE, -100, 100), Draw(SHAPE, 0, 3))
_ARG = form(fed([[1, 0, 3, 2], [0, 2, 1, 1], [3, 1, 0, 2]]), -1, output_type=type_name("J"))
_SPARSE = form(Operand([1, 2, 3, 1], constant=True, fields=compressed_rows))
_BITCAST = form(fed(lambda context: Draw(_bitcast_shape(context), 1, 3)))

RECIPES: Recipes = {
    "ADD SUB MUL": _fused(_BINARY.to(_WIDE)),
    "DIV": _fused(_DIVISION),
    "FLOOR_DIV FLOOR_MOD": _broadcasts(_DIVISION),
    "POW": _broadcasts(form(positive(*SHAPE), Draw(SHAPE, 0, 2)).to(_WIDE)),
    "SQUARED_DIFFERENCE": _broadcasts(_BINARY.to(over(0, 36))),
    "MAXIMUM MINIMUM ATAN2 LOGICAL_AND LOGICAL_OR BITWISE_XOR": _broadcasts(_BINARY),
    "PRELU": [_BINARY, form(_CUBE, (1, 4)).called("broadcast"), form(_CUBE, weights(4)).called("constant slope")],
    "EQUAL NOT_EQUAL GREATER GREATER_EQUAL LESS LESS_EQUAL": [
        form(fed([-2, 0, 1, 1, 3, -1, 0, 2]), fed([1, 0, -1, 1, 0, 2, 3, 3])),
        *_broadcasts(_BINARY)[1:],
        form(fed([-2, 0, 1, 3]), fed([1, -1, 2, 2], _WIDE)).when(quantised("T")).called("two scales"),
    ],
    "RIGHT_SHIFT": _broadcasts(_SHIFT),
    "STABLEHLO_ADD STABLEHLO_MULTIPLY STABLEHLO_AND STABLEHLO_MAXIMUM STABLEHLO_MINIMUM": [_BINARY],
    "STABLEHLO_SHIFT_LEFT": [form(Draw(SHAPE, -7, 7), Draw(SHAPE, 0, 3))],
    "ADD_N": [form(SHAPE, SHAPE, SHAPE).to(_WIDE), _BINARY.to(_WIDE).called("two")],
    "SELECT": [form(SHAPE, SHAPE, SHAPE), form((3,), SHAPE, SHAPE).called("by rows")],
    "SELECT_V2": [form(SHAPE, SHAPE, SHAPE), form((7,), (3, 1), SHAPE).called("broadcast")],
    "CEIL COS ELU FLOOR HARD_SWISH LOGICAL_NOT ROUND SIGN SIN ZEROS_LIKE": [form(SHAPE)],
    "NEG": centred(form(SHAPE)),
    "ABS RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1": _unary(_LARGE, _WIDE),
    "LEAKY_RELU": [form(SHAPE, alpha=0.25).to(_WIDE)],
    "GELU": form(SHAPE).varied(approximate=[True]),
    "EXP": _unary(Draw(SHAPE, -3, 2), over(0, 8)),
    "SQUARE": _unary(SHAPE, over(0, 10)),
    "LOG SQRT RSQRT": [form(positive(*SHAPE))],
    "LOGISTIC": _bounded(form(SHAPE), 0, 1),
    "TANH": _bounded(form(SHAPE), -1, 1),
    "L2_NORMALIZATION": _bounded(form(SHAPE), -1, 1, fused_activation_function=["RELU"]),
    "SOFTMAX": _bounded(form(SHAPE, beta=1.0), 0, 1, beta=[0.5]),
    "LOG_SOFTMAX": _bounded(form(SHAPE), -16, 0),
    "FAKE_QUANT": form(SHAPE, min=-2.0, max=2.5, num_bits=8).varied(num_bits=[4], narrow_range=[True]),
    "BUCKETIZE": [form(SHAPE, boundaries=[-1.5, 0, 2])],
    "MEAN REDUCE_MAX REDUCE_MIN": _reductions(form(_CUBE, [1])),
    "REDUCE_ALL REDUCE_ANY": _reductions(form((4, 2, 4), [1])),
    "SUM": _reductions(form(Draw(_CUBE, -1, 1), [1])),
    "REDUCE_PROD": _reductions(form(Draw((3, 2, 2), -2, 2), [1]).to(_WIDE)),
    "CUMSUM": form(_CUBE, 1).to(_WIDE).crossed(exclusive=[None, True], reverse=[None, True]),
    "ARG_MAX ARG_MIN": [_ARG, _ARG.with_input(1, fed(0), "fed axis")],
    # A float beyond an integer's range has no defined result.
    "CAST": [form(Draw((4, 8), 0, 3)), form(Operand(Draw((4, 8), 0, 3), constant=True)).called("constant")],
    "BITCAST": [_BITCAST],
    "QUANTIZE": [
        form(SHAPE).to(over(-4, 3.5)),
        form(SHAPE).to(Operand(SHAPE, per_channel(0))).when(holds("T", "float")).called("per channel"),
    ],
    "DEQUANTIZE": [
        form(SHAPE),
        form(fed(Draw(SHAPE, -1, 1), per_channel(0))).when(quantised("T")).called("per channel"),
        form(weights(1, 7)).within(before_a_reader).when(holds("O", "float")).called("weights"),
    ],
    "REAL IMAG COMPLEX_ABS": [form(SHAPE)],
    "DENSIFY": [
        _SPARSE,
        _SPARSE.within(before_a_reader).when(holds("T", "float", "float16", "qint8")).called("weights"),
    ],
}
