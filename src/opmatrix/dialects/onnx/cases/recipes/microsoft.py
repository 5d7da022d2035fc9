"""The fused and quantised operators of com.microsoft."""

from .....trials.forms import (
    Draw,
    Form,
    Recipes,
    Test,
    alike,
    form,
    holds,
    is_float,
    is_integer,
    lacks,
    positive,
    small,
    typed,
)
from . import shapes, windows
from .quantisation import CONVOLUTIONS, DEQUANTIZE, QUANTIZE, ROUNDED, codes, scales
from .windows import FILTERS, IMAGE, POOLS

_PRODUCT = form((2, 4, 4), (2, 4, 4)).varied(alpha=[0.5], transA=[1], transB=[1])
_CONV = form(IMAGE, FILTERS)
_GEMM = form((4, 4), (4, 4), C=(4,))
_UNARY = ROUNDED.but(codes(2, 3, 4), 0.05, 3, 0.02, 10)
_BINARY = ROUNDED.but(codes(3, 4), 0.05, B=codes(4), B_scale=0.02, C_scale=0.04)
_LSTM = (
    form(
        small(3, 2, 4),
        codes(1, 4, 20),
        codes(1, 5, 20),
        hidden_size=5,
        W_scale=[0.02],
        W_zero_point=[0],
        R_scale=[0.01],
        R_zero_point=[0],
    )
    .giving(3)
    .compared(tolerance=0.01)
)
_POOLED = _UNARY.but(codes(*IMAGE))
_QGEMM = form(codes(4, 4), 0.05, 3, codes(4, 4), 0.02, 2)
_NBITS = form((3, 32), Draw((4, 2, 8), 0, 255), scales(4, 2), K=32, N=4, block_size=16)
_BLOCKS = form(codes(4, 32), [2, 0], scales(4, 2), block_size=16).when(lacks("T1", "uint8"))


def _qgemms(plain: Form) -> list[Form]:
    return plain.varied(alpha=[0.5], transA=[1], transB=[1], C=[codes(4)])


def _concatenated(values: list[list[int]], scale: float) -> list[object]:
    return [typed("T8", values), typed("TF", scale), typed("T8", 3)]


RECIPES: Recipes = {
    "BiasGelu": [form((2, 3, 4), (4,))],
    "FastGelu": form((2, 3, 4)).varied(bias=[(4,)]),
    "FusedMatMul TransposeMatMul": [*_PRODUCT, form((3, 2, 4), (4, 2, 5), transBatchA=1, transBatchB=1)],
    "FusedGemm": [
        *_GEMM.but(activation="Relu").varied(activation=["Tanh", "Sigmoid"], transB=[1], alpha=[0.5]),
        _GEMM.but(activation="LeakyRelu", activation_alpha=0.1),
    ],
    "FusedConv": [
        *_CONV.but(activation="Relu").varied(activation=["Tanh", "Sigmoid"], B=[(6,)], Z=[(2, 6, 4, 6)]),
        _CONV.but(activation="LeakyRelu", activation_params=[0.1]),
        _CONV.but(activation="Clip", activation_params=[-1, 2]),
        _CONV.but(activation="HardSigmoid", activation_params=[0.2, 0.5]),
    ],
    "ConvTransposeWithDynamicPads": form((1, 4, 3, 4), (4, 3, 3, 2), Pads=[1, 0, 1, 1]).varied(B=[(3,)]),
    "NhwcMaxPool": POOLS,
    "GridSample": windows.RECIPES["GridSample"],
    "Trilu": shapes.RECIPES["Trilu"],
    "GatherND": shapes.RECIPES["GatherND"],
    "Pad": [*form((3, 4), [1, 0, 2, 2]).varied(mode=["reflect", "edge"], value=[[2]])],
    "Range": form(1, 9).varied(delta=[2]),
    "ExpandDims": [form((2, 3), 1)],
    "Inverse": [form([[[2, 1], [1, 3]], [[0, 1], [2, 1]]])],
    "CropAndResize": form(IMAGE, [[0.1, 0.2, 0.8, 0.9], [0, 0.3, 1.2, 1]], [1, 0], [3, 2]).varied(
        mode=["nearest"], extrapolation_value=[7]
    ),
    "MurmurHash3": [
        *form((3, 4)).when(holds("T2", "uint32")).varied(seed=[7]),
        form((3, 4), positive=0).when(holds("T2", "int32")),
    ],
    "MatMulBnb4": form((3, 32), Draw((64,), 0, 255), positive(8), K=32, N=4, block_size=16).crossed(quant_type=[0, 1]),
    "NhwcConv": [form((2, 6, 7, 4), (6, 3, 2, 4))],
    "GemmFastGelu": form((3, 4), (4, 5)).varied(bias=[(5,)]),
    "BiasSplitGelu": [form((1, 2, 2560), (2560,))],
    "BiasSoftmax": [form((2, 3, 4), (1, 3, 4), axis=2, is_inner_broadcast=0)],
    "GroupNorm SkipGroupNorm": [
        each
        for skip in (None, (1, 2, 2, 64))
        for each in form((1, 2, 2, 64), (64,), (64,), skip=skip, groups=32).crossed(activation=[0, 1])
    ],
    "CDist": form((3, 4), (5, 4)).varied(metric=["euclidean"]),
    "QuantizeLinear": QUANTIZE,
    "DequantizeLinear": DEQUANTIZE,
    "QLinearAdd QLinearMul": _BINARY.crossed(A_zero_point=[3, None], B_zero_point=[2, None], C_zero_point=[10, None]),
    "QLinearSigmoid QLinearLeakyRelu": [
        *_UNARY.varied(alpha=[0.25]),
        *ROUNDED.but(codes(3, 4), 0.05, Y_scale=0.02).varied(X_zero_point=[3], Y_zero_point=[10]),
    ],
    "DynamicQuantizeLSTM": _LSTM.varied(B=[small(1, 40)], direction=["reverse"], sequence_lens=[[3, 3]]),
    "UnfoldTensor": form((2, 7), size=3).varied(step=[2]),
    "Unique": [form((12,))],
    "QLinearSoftmax": _UNARY.but(y_scale=1 / 256, y_zero_point=0).crossed(opset=[11, 13], axis=[1, -1]),
    "QLinearGlobalAveragePool": _POOLED.varied(channels_last=[1]),
    "QLinearAveragePool": _POOLED.but(kernel_shape=[3, 2]).varied(
        channels_last=[1], strides=[[2, 2]], pads=[[1, 0, 1, 1]], auto_pad=["SAME_UPPER"]
    ),
    "QLinearConcat": [ROUNDED.but(0.04, 10, *_concatenated([[1, 40]], 0.05), *_concatenated([[9, 70]], 0.02), axis=1)],
    "QLinearWhere": [ROUNDED.but((3, 4), codes(3, 4), 0.05, 3, codes(3, 4), 0.02, 2, 0.04, 10)],
    "QLinearConv": [*CONVOLUTIONS, CONVOLUTIONS[0].but(codes(2, 6, 7, 4), channels_last=1)],
    "QGemm": [
        *_qgemms(_QGEMM.when(is_float("TY"))),
        *_qgemms(_QGEMM.but(y_scale=0.125, y_zero_point=10).when(alike("TY", "TYZ")).compared(tolerance=1)),
    ],
    "MatMulInteger16": [form(codes(3, 4), codes(4, 5))],
    "MatMulIntegerToFloat": form(codes(3, 8), codes(8, 4), 0.05, 0.02).varied(
        a_zero_point=[3], b_zero_point=[2], bias=[(4,)], b_scale=[scales(4)]
    ),
    "DynamicQuantizeMatMul": form((3, 8), codes(8, 4), 0.02).varied(b_zero_point=[2], bias=[(4,)], b_scale=[scales(4)]),
    "MatMulNBits": [
        *_NBITS.varied(bias=[(4,)]),
        _NBITS.but((3, 32), Draw((4, 2, 8), 0, 255), scales(8)).called("flat scales"),
        _NBITS.but(zero_points=Draw((4, 1), 0, 255)).when(holds("T3", "uint8")),
        _NBITS.but(zero_points=Draw((4, 1), 0, 255), g_idx=[0, 1] * 16).when(holds("T3", "uint8")),
        *_NBITS.but(zero_points=positive(4, 2)).when(is_float("T3")).varied(g_idx=[[0, 1] * 16]),
        _NBITS.but(B=Draw((4, 2, 16), 0, 255), bits=8),
        _NBITS.but(B=Draw((4, 2, 4), 0, 255), bits=2),
    ],
    "GatherBlockQuantized": [
        _BLOCKS,
        _BLOCKS.but(zero_points=codes(4, 2)).when(is_integer("T1")),
        form(Draw((4, 16), 0, 255), [2, 0], scales(4, 2), block_size=16).when(holds("T1", "uint8")),
    ],
}

TIES: dict[str, Test] = {
    "GridSample": alike("T1", "T2"),
    "QLinearConcat": alike("T8", "TV"),
    "QGemm": lambda context: is_float("TY")(context) or alike("TY", "TYZ")(context),
}
