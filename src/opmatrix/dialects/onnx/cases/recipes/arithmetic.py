"""Elementwise operators whose inputs have a domain, reductions and matrix products."""

from math import inf, nan

from .....trials.forms import CaseContext, Draw, Form, Recipes, form, holds, is_float, is_integer, positive

_BINARY = form((2, 3, 4), (2, 3, 4))
_BROADCAST = [_BINARY, form((2, 1, 4), (3, 1)).at("7+").called("broadcast"), form((2, 3, 4), (4,), broadcast=1)]
_DIVISION = form(Draw((3, 4), -20, 20), [2, -3, 5, -7])
_LARGE = [2**60 + 3, 2**53 + 1, -(2**57) - 5, 7]  # a detour through double would change them
_NOTHING = form((2, 0, 3), axes=[1]).at("13+").called("empty")
_SPECIAL = form([0, 1, -2, nan, inf, -inf])


def _large(*inputs: object, **named: object) -> Form:
    def is_64_bit(context: CaseContext) -> bool:
        return holds(context.signature.inputs[0].name, "int64", "uint64")(context)

    return form(*inputs, **named).when(is_64_bit).called("large")


def _reductions(data: object) -> list[Form]:
    plain = form(data)
    along = plain.but(axes=[1])
    return [
        plain,
        *along.varied(keepdims=[0]),
        plain.but(axes=[0, -1]).at("11+").called("two axes"),
        plain.but(noop_with_empty_axes=1),
    ]


RECIPES: Recipes = {
    "Add Sub Mul And Or Xor BitwiseAnd BitwiseOr BitwiseXor": [*_BROADCAST, _large(_LARGE, [1, 2, 3, 4])],
    "Equal Greater Less GreaterOrEqual LessOrEqual": [*_BROADCAST, _large(_LARGE, [2**60, 2**53, -(2**57), 7])],
    "Div": [_DIVISION.at("7+"), _DIVISION.but(broadcast=1), _large(_LARGE, [1, 2, 3, 4])],
    "Mod": [
        _DIVISION.when(is_integer("A")),
        _DIVISION.when(is_float("A")).at("28+"),
        _DIVISION.but(fmod=1),
        *_large(_LARGE, [7, 2, 3, 4]).varied(fmod=[1]),
    ],
    "Pow": [
        form(positive(3, 4), Draw((3, 4), 0, 3)),
        form((3, 4), 2).at("7+").called("square"),
        _large([3, 7], [39, 21]).when(is_integer("Y")),
    ],
    "BitShift": form(Draw((3, 4), 0, 15), Draw((4,), 0, 3)).crossed(direction=["LEFT", "RIGHT"]),
    "Max Min Sum Mean": [
        form((3, 4)),
        form((3, 4), (3, 4), (3, 4)),
        form((3, 1), (4,)).at("8+").called("broadcast"),
        _large([2**31, 2**32 + 5, 2**60, -1], [1, 2**32 + 2**31, 2**60 + 1, -(2**31) - 1]),
    ],
    "Acos Asin Atanh Tan": [form(Draw((3, 7), -0.95, 0.95))],
    "Abs Neg Sign": [form((3, 7)), _large([*_LARGE, 2**31, 2**32 - 1])],
    "Acosh": [form(Draw((3, 7), 1, 5))],
    "Log Sqrt Reciprocal": [form(positive(3, 7))],
    "Round": [form((3, 7)), form([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5])],
    "IsNaN": [_SPECIAL],
    "IsInf": _SPECIAL.varied(detect_negative=[0], detect_positive=[0]),
    "Clip": form((3, 7)).crossed(min=[None, -1], max=[None, 2]),
    "Shrink": [form((3, 7)), form((3, 7), lambd=1.5, bias=1)],
    "Gelu": form((3, 7)).varied(approximate=["tanh"]),
    "PRelu": [form((2, 3, 4), (2, 3, 4)), form((2, 3, 4), (3, 1)).at("7+")],
    "Where": [form((3, 4), (3, 4), (3, 4)), form((3, 1), (4,), ())],
    "Softmax LogSoftmax Hardmax": form((2, 3, 4)).varied(axis=[0, 1, 2]),
    "ArgMax ArgMin": form((3, 4, 5)).varied(axis=[2], keepdims=[0], select_last_index=[1]),
    "ReduceL1 ReduceMax ReduceMin ReduceSum": [*_reductions((2, 3, 4)), _large(_LARGE), _NOTHING],
    "ReduceL2 ReduceSumSquare": [*_reductions((2, 3, 4)), _NOTHING],
    "ReduceMean": _reductions((2, 3, 4)),
    "ReduceLogSum ReduceLogSumExp": _reductions(positive(2, 3, 4)),
    "ReduceProd": _reductions(Draw((2, 3, 2), 0.5, 2)),
    "CumSum CumProd": form((3, 4), 1).crossed(exclusive=[None, 1], reverse=[None, 1]),
    "TopK": [
        form((3, 6), k=2),
        *form((3, 6), [2]).varied(axis=[0], largest=[0]),
    ],
    "MatMul": [
        form((3, 4), (4, 5)),
        form((2, 1, 3, 4), (3, 4, 2)),
        form((4,), (4, 3)).called("vector"),
        _large([_LARGE], [[1], [2], [3], [4]]),
    ],
    "Gemm": [
        form((3, 4), (4, 5)),
        *form((4, 4), (4, 4), C=(4, 4)).varied(transA=[1], transB=[1], alpha=[2], beta=[2]),
        form((3, 4), (4, 5), C=(5,)).at("7+"),
    ],
    "Einsum": [
        form((2, 3, 4), (2, 4, 5), equation="bij,bjk->bik"),
        form((3, 3), equation="ii->i"),
        form((2, 3, 4), equation="...ij->...j"),
    ],
    "Det": [form((3, 3)), form((2, 3, 3))],
    "Range": [form(1, 9, 2), form(9, 1, -3)],
}
