"""Operators on quantised values."""

from .....trials.forms import CaseContext, Draw, Form, Recipes, alike, code_of, form, holds, is_integer, lacks
from .windows import FILTERS, IMAGE, WINDOW

ROUNDED = Form().compared(tolerance=1)
"""A result that is requantised in float may land on either side of a half."""


def codes(*shape: int) -> Draw:
    """Stay low enough that 16-bit sums of pairs, which some processors use, cannot saturate."""
    return Draw(shape, -50, 50)


def scales(*shape: int) -> Draw:
    return Draw(shape, 0.02, 0.05)


def _zero_point(name: str, *shape: int) -> object:
    """The specification fixes it at 0 for floats and for int32."""

    def described(context: CaseContext) -> Draw:
        is_free = is_integer(name)(context) and lacks(name, "int32")(context)
        return Draw(shape, -1, 1) if is_free else Draw(shape, 0, 0)

    return described


def _granularities(data: object, side: str, quantised: str) -> list[Form]:
    def one(scale: object, *shape: int, **named: object) -> Form:
        return form(data, scale, **{f"{side}_zero_point": _zero_point(quantised, *shape)}, **named)

    return [
        one(0.5),
        one([0.5, 0.25, 2], 3, axis=0),
        one([0.5, 0.25, 2, 1], 4, axis=1),
        one([[0.5, 1], [0.25, 2], [4, 0.5]], 3, 2, axis=1, block_size=2),
    ]


QUANTIZE = _granularities(Draw((3, 4), -20, 20), "y", "y")
DEQUANTIZE = _granularities(Draw((3, 4), -6, 100), "x", "x")
_SAME_OUTPUT = [each.when(alike("y", "x_scale")) for each in (*DEQUANTIZE, form(codes(3, 4), 0.5))]
_CONV = ROUNDED.but(codes(*IMAGE), 0.05, 3, codes(*FILTERS), 0.02, 0, 0.25, 10)
CONVOLUTIONS = [
    *_CONV.varied(B=[Draw((6,), -500, 500)], **WINDOW),
    _CONV.but(w_scale=scales(6), w_zero_point=[0] * 6),
    _CONV.but(w_zero_point=2),
    _CONV.but(w=codes(6, 2, 3, 2), group=2, kernel_shape=[3, 2]),
]
_PRODUCT = ROUNDED.but(codes(3, 8), 0.05, 3, codes(8, 4), 0.02, 2, 0.125, 10)

RECIPES: Recipes = {
    "QuantizeLinear": [
        *QUANTIZE,
        QUANTIZE[0].but(y_zero_point=0),
        form((3, 4), 0.5).when(holds("y", "uint8")),
        QUANTIZE[0].but(precision=1),
        form((3, 4), 0.5, output_dtype=code_of("y")),
        QUANTIZE[0].but([1, 60000, -60000], saturate=0).when(lambda context: "float8" in context.element("y").name),
    ],
    "DequantizeLinear": [*_SAME_OUTPUT, DEQUANTIZE[0].but(output_dtype=code_of("y"))],
    "ConvInteger": [
        *form(codes(*IMAGE), codes(*FILTERS)).varied(x_zero_point=[3], w_zero_point=[2, codes(6)], **WINDOW),
        form(codes(*IMAGE), codes(6, 2, 3, 2), group=2, kernel_shape=[3, 2]),
    ],
    "MatMulInteger": form(codes(3, 8), codes(8, 4)).varied(a_zero_point=[3, codes(3)], b_zero_point=[2, codes(4)]),
    "QLinearConv": CONVOLUTIONS,
    "QLinearMatMul": [
        _PRODUCT,
        _PRODUCT.but(b_scale=scales(4), b_zero_point=[1, 2, 3, 4]),
        _PRODUCT.but(a_scale=scales(3), a_zero_point=[1, 2, 3]),
    ],
}
