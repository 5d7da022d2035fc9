"""Operators that move, pick, make or convert elements."""

from .....graph.values import Array
from .....trials.forms import (
    CaseContext,
    Draw,
    Form,
    Recipes,
    Test,
    code_of,
    form,
    holds,
    is_float,
    lacks,
    literal,
    typed,
)

_SLICE = form((4, 5), starts=[1, 0], ends=[3, -1])
_PAD = form((3, 4), pads=[1, 0, 2, 2])
_ONE_HOT = form([[0, 2], [3, 1]], 4, [2, 5])
_RANDOM = Form().compared(random=True)


def _castable(context: CaseContext) -> Array:
    """Return values that both types hold, or round, since a cast out of range is undefined."""
    names = [context.element(key).name for key in ("T1", "T2")]
    values: list[float] = [1, 0, 1, 1, 0]
    if "float8e8m0" in names:
        values = [1] * 3 if {"int2", "bool"} & set(names) else [1, 2, 1]
    elif not any(name.startswith("uint") or name == "bool" for name in names):
        values += [-1, -2]
    if not any("int" in name or name in ("bool", "float8e8m0") for name in names):
        values += [0.3, -1.7, 2.6]
    return literal(values, context.dtype("T1"))


def _is_float_to_integer(context: CaseContext) -> bool:
    return is_float("T1")(context) and lacks("T1", "float8e8m0")(context) and "int" in context.element("T2").name


def _to(context: CaseContext) -> object:
    element = context.element("T2")
    return element.name.upper() if context.signature.version == 1 else element.code


def _casts(plain: Form) -> list[Form]:
    to_float8 = holds("T2", "float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz")
    large = plain.but([1e6, -1e6, 1]).when(to_float8).when(holds("T1", "float", "double", "bfloat16", "int32"))
    inexact = plain.but([0.3, 1.4, 1.6, 5]).when(holds("T2", "float8e8m0")).when(holds("T1", "float", "double"))
    return [
        plain,
        plain.but([0.25, 0.75, 1]).when(_is_float_to_integer).called("fractions"),
        *large.crossed(saturate=[0, 1]),
        *inexact.crossed(round_mode=["up", "down", "nearest"]),
    ]


def _reducing(plain: Form) -> list[Form]:
    product = plain.but(reduction="mul").when(lacks("T", "string"))
    return [plain.but(reduction="add"), product, *plain.at("18+").crossed(reduction=["min", "max"])]


_EXACT = Form().compared(tolerance=0, text_as_numbers=True)

RECIPES: Recipes = {
    "Cast": _casts(_EXACT.but(_castable, to=_to)),
    "CastLike": _casts(_EXACT.but(_castable, (1,))),
    "BitCast": [
        form(Draw((2, 3), 0, 1), to=code_of("T2")).compared(tolerance=0),
    ],
    "Constant": [form(value=typed("output", [1]))],
    "ConstantOfShape": [form([2, 3], value=typed("output", [1])), form([2, 3]).when(holds("T2", "float"))],
    "EyeLike": form((3, 4), dtype=code_of("T2")).varied(k=[1]),
    "Shape": form((2, 3, 4)).varied(start=[1], end=[-1]),
    "Reshape": [form((2, 3, 4), shape=[0, -1]), form((0, 3), shape=[3, 0], allowzero=1)],
    "Flatten": form((2, 3, 4)).varied(axis=[2]),
    "Squeeze": form((1, 3, 1, 2)).varied(axes=[[2]]),
    "Unsqueeze": [form((3, 2), axes=[0, 3])],
    "Transpose": form((2, 3, 4)).varied(perm=[[1, 0, 2]]),
    "Expand": [form((3, 1), [2, 1, 4])],
    "Tile": [form((2, 3), [2, 2]).at("6+")],
    "Concat": [form((2, 3), (2, 1), axis=1), form((1, 3), (2, 3), (1, 3), axis=0)],
    "Split": [
        form((4, 3)).giving(2).at("1-17"),
        form((3, 5), axis=1, split=[2, 3]).giving(2),
        form((5, 2), num_outputs=3).giving(3),
    ],
    "Slice DynamicSlice": [
        *_SLICE.varied(axes=[[1, 0]]),
        form((2, 4, 5), starts=[-3], ends=[2**31 - 1], axes=[1]),
        _SLICE.but(starts=[3, 4], ends=[0, 0], axes=[0, 1], steps=[-1, -2]),
    ],
    "Pad": [
        *_PAD.varied(mode=["reflect", "edge"], value=[2], constant_value=[1]),
        _PAD.but(mode="wrap").at("19+"),
        _PAD.but(pads=[1, 2], axes=[-1]),
        _PAD.but(pads=[-1, 0, 0, 1]).called("negative"),
        form((3, 4), paddings=[1, 0, 2, 2]),
    ],
    "CenterCropPad": [form((5, 4), [3, 6]), form((5, 4), [2], axes=[1])],
    "Crop": form((1, 2, 5, 6), border=[1, 1, 2, 1]).varied(scale=[[2, 2]]),
    "DepthToSpace": form((1, 8, 2, 3), blocksize=2).varied(mode=["CRD"]),
    "SpaceToDepth": form((1, 2, 4, 6), blocksize=2).varied(mode=["CRD"]),
    "ReverseSequence": [form((4, 3, 2), [4, 1, 3]), form((3, 4, 2), [4, 1, 3], batch_axis=0, time_axis=1)],
    "Trilu": form((2, 3, 4)).crossed(upper=[None, 0], k=[None, 1]),
    "Compress": [form((3, 2), [True, False, True]), form((3, 2), [False, True], axis=1)],
    "Gather": [form((4, 3), [[0, 3], [2, 2]]), form((4, 3), [-1, 0], axis=1).at("11+")],
    "GatherElements": form((3, 3), [[0, 2, 1], [-1, 0, 0]]).varied(axis=[1]),
    "GatherND": [
        form((2, 3, 4), [[0, 2], [1, 1]]),
        form((2, 3, 4), [[0, 2], [1, -1]]).called("negative"),
        form((2, 3, 4), [[2], [0]], batch_dims=1),
    ],
    "Scatter ScatterElements": form((3, 3), [[1, 0, 2], [0, 2, 1]], (2, 3)).varied(axis=[1])
    + _reducing(form((3, 3), [[1, 0, 2], [1, 2, 2]], (2, 3))),
    "ScatterND": [form((4, 3), [[2], [0]], (2, 3)), *_reducing(form((4, 3), [[2], [0], [2]], (3, 3)))],
    "TensorScatter": [
        *form((2, 2, 5, 3), (2, 2, 2, 3)).varied(write_indices=[[1, 3]]),
        form((2, 2, 5, 3), (2, 2, 2, 3), write_indices=[4, 1], mode="circular"),
    ],
    "OneHot": _ONE_HOT.varied(axis=[0]),
    "Unique": [*form((12,)).giving(4).varied(sorted=[0]), form([[2, 1], [1, 3], [2, 1]], axis=0)],
    "RandomNormal RandomUniform": [_RANDOM.but(shape=[2, 3], dtype=code_of("T"))],
    "RandomNormalLike RandomUniformLike": [_RANDOM.but((2, 3), dtype=code_of("T2"))],
    "Bernoulli": [_RANDOM.but(Draw((2, 3), 0, 1), dtype=code_of("T2"))],
    "Multinomial": [_RANDOM.but((2, 4), dtype=code_of("T2"), sample_size=3)],
}

TIES: dict[str, Test] = {"BitCast": lambda context: context.element("T1").bits == context.element("T2").bits}
