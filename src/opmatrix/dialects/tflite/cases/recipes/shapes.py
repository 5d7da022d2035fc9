"""Operators that move, pick or make elements.

Axes are negative, so that a kernel which reads a narrow one as int32 is not right by luck.
"""

from .....trials.forms import Draw, holds, lacks
from ..forms import Form, Operand, Recipes, centred, fed, form, over, per_channel, quantised, type_name, weights
from .graphs import combining

CUBE = (2, 3, 4)
IMAGE = (1, 4, 4, 4)
_WIDE = over(-10, 12)
_PADDINGS = [[1, 0], [1, 2], [0, 1]]
_RESHAPE = form(CUBE, [4, -1])
_SLICE = form(CUBE, [0, 1, 1], [2, 3, 4], [1, 1, 2])
_ROWS = form(fed([2, 0, 2]), weights(4, 8))
_SCATTER_ND = form(fed([[3], [1]]), (2, 3), [4, 3])
_SCATTER = form(
    (4, 3), [[2], [1]], (2, 3), update_window_dims=[1], inserted_window_dims=[0], scatter_dims_to_operand_dims=[0],
    index_vector_dim=1, update_computation_subgraph_index=combining("STABLEHLO_MAXIMUM"),
)  # fmt: skip
_WINDOW = form(
    (4, 5), -1, window_dimensions=[2, 2], window_strides=[2, 1], base_dilations=[1, 1], window_dilations=[1, 2],
    padding=[0, 1, 1, 0], body_subgraph_index=combining("STABLEHLO_MAXIMUM"),
)  # fmt: skip
_GATHER = form(
    (4, 3), [[2], [1]], offset_dims=[1], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1,
    slice_sizes=[1, 3],
)  # fmt: skip
_SPARSE_ROWS = form([1, 3, 0], [[0, 0], [1, 0], [1, 1]], [2, 2], fed([1, 2, 3]), (4, 3), combiner="SUM")


def _fed_too(plain: Form, **choices: list[object]) -> list[Form]:
    return [*plain.varied(**choices), plain.fed()]


RECIPES: Recipes = {
    "RESHAPE": [_RESHAPE.but(new_shape=[4, -1]), *_fed_too(_RESHAPE), form(CUBE, new_shape=[4, 6])],
    "SQUEEZE": form((2, 1, 3, 1)).varied(squeeze_dims=[[1]]),
    "EXPAND_DIMS": [form(CUBE, -2), form(CUBE, fed(1)).called("fed axis")],
    "TRANSPOSE": [*_fed_too(form(CUBE, [2, 0, 1])), form((2,) * 6, [5, 0, 4, 1, 3, 2]).called("6-D")],
    "SHAPE": [form(CUBE, out_type=type_name("J"))],
    "RANK WHERE": [form(CUBE)],
    "MATRIX_DIAG": centred(form(CUBE)),
    "MATRIX_SET_DIAG": [form(CUBE, (2, 3))],
    "CONCATENATION": form(CUBE, CUBE, axis=1).varied(axis=[-1], fused_activation_function=["RELU"]),
    "PACK": form(CUBE, CUBE, values_count=2, axis=1).varied(axis=[-1]),
    "UNPACK": form((3, 2, 2), num=2, axis=1).giving(2).varied(axis=[-1]),
    "SPLIT": [form(-1, CUBE, num_splits=2).giving(2), form(fed(0), CUBE, num_splits=2).giving(2).called("fed axis")],
    "SPLIT_V": _fed_too(form(CUBE, [1, -1], -1, num_splits=2).giving(2)),
    "SLICE": [
        *_fed_too(form(CUBE, [0, 1, 2], [2, 2, -1])),
        form(CUBE, [0, 1, 2], [2, 2, 1]).called("stated sizes"),
        form((2,) * 6, [1, 0] * 3, [1, 2] * 3).called("6-D"),
    ],
    "STRIDED_SLICE": [
        form(CUBE, [0, 1, 1], [2, 3, 4], [1, 1, 1]).called("unit strides"),
        *_fed_too(_SLICE, begin_mask=[2], end_mask=[4], shrink_axis_mask=[1], new_axis_mask=[1], ellipsis_mask=[1]),
        form((2,) * 6, [1, 0] * 3, [2] * 6, [1] * 6).called("6-D"),
    ],
    "PAD": [*_fed_too(form(CUBE, _PADDINGS)), form((1,) * 6, [[0, 1]] * 6).called("6-D")],
    "PADV2": [*_fed_too(form(CUBE, _PADDINGS, 1)), form((1,) * 6, [[0, 1]] * 6, 1).called("6-D")],
    "MIRROR_PAD": _fed_too(form(CUBE, _PADDINGS, mode="REFLECT"), mode=["SYMMETRIC"]),
    "TILE": _fed_too(form((2, 4), [3, 2])),
    "BROADCAST_TO": _fed_too(form((3, 1), [2, 3, 4])),
    "BROADCAST_ARGS": _fed_too(form([3, 1], [2, 1, 4])),
    "REVERSE_V2": [*_fed_too(form(CUBE, [1])), form(CUBE, [1, 2]).called("two axes")],
    "REVERSE_SEQUENCE": [form(CUBE, [3, 2], seq_dim=1, batch_dim=0)],
    "DEPTH_TO_SPACE SPACE_TO_DEPTH": [form(IMAGE, block_size=2)],
    "SPACE_TO_BATCH_ND": _fed_too(form(IMAGE, [2, 3], [[1, 1], [0, 2]])),
    "BATCH_TO_SPACE_ND": _fed_too(form((4, 2, 2, 2), [2, 2], [[1, 0], [0, 1]])),
    "DILATE": _fed_too(form((2, 3), [2, 3], 1)),
    "FILL": [form(fed([2, 3]), 1), form([2, 3], 1).called("constant")],
    "RANGE": [form(0, 4, 1), form(fed(0), 4, 2).called("fed start")],
    "ONE_HOT": form(fed([2, 0, 1]), 4, 1, 0, axis=-1).varied(axis=[0]),
    "GATHER": [
        form((5,), fed([3, 1])).when(holds("T", "string")).called("1-D"),
        *form(CUBE, fed([[1, 0], [0, 1]])).varied(axis=[-1]),
        form(CUBE, fed([[1], [2]]), axis=1, batch_dims=1),
        form(CUBE, fed([2, 0]), axis=1).when(lacks("T", "string")).called("1-D indices"),
    ],
    "GATHER_ND": [form(CUBE, fed([[1, 2], [0, 1]]))],
    "SCATTER_ND": [*centred(_SCATTER_ND), _SCATTER_ND.fed()],
    "SPARSE_TO_DENSE": _fed_too(form(fed([[0, 1], [1, 2]]), [2, 3], fed([1, 3]), 0)),
    "DYNAMIC_UPDATE_SLICE": [form((4, 6), (2, 2), fed([1, 2]))],
    "TOPK_V2": [form(fed([[1, 0, 3, 2], [0, 2, -3, 1]]), 2).giving(2)],
    "UNIQUE": [form(fed([1, 0, 1, 3, 0, -2]), idx_out_type=type_name("J")).giving(2)],
    "SEGMENT_SUM": _fed_too(form((4, 3), [0, 0, 1, 2]).to(_WIDE)),
    "UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN": _fed_too(form((4, 3), [1, 0, 1, 2], 3)),
    "UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM": _fed_too(form((4, 3), [1, 0, 1, 2], 3).to(_WIDE)),
    "EMBEDDING_LOOKUP": [
        # Rows that are dequantised must have no zero point, which leaves an unsigned type half of its range.
        form(fed([2, 0, 2]), Operand(Draw((4, 8), 0, 1), over(0, 2), constant=True))
        .when(holds("T", "quint8")).when(lacks("O", "quint8")),
        _ROWS.to(over(-1, 1, symmetric=True)),
        form(fed([2, 0, 2]), weights(4, 8, grid=per_channel(0))).when(quantised("T")).when(holds("O", "float"))
        .called("per channel"),
    ],
    "EMBEDDING_LOOKUP_SPARSE": _SPARSE_ROWS.varied(combiner=["MEAN", "SQRTN"]),
    "HASHTABLE_LOOKUP": [form(fed([7, 4, 2]), [2, 5, 7], (3,)).giving(2)],
    "LSH_PROJECTION": form(weights(3, 2), fed([[1, 2], [3, 0], [1, 1]]), type="SPARSE").varied(type=["DENSE"]),
    "SKIP_GRAM": form(fed(["a b c d"]), ngram_size=2, max_skip_size=1).varied(include_all_ngrams=[True]),
    "REDUCE_WINDOW": form((4, 5), -1, [2, 2], [2, 1], [1, 2], reduce_function="MAXIMUM").varied(
        reduce_function=["ADD", "MUL", "MINIMUM"]
    ),
    "STABLEHLO_PAD": [form((2, 3), 1, edge_padding_low=[1, -1], edge_padding_high=[0, 2], interior_padding=[1, 1])],
    "STABLEHLO_GATHER": [_GATHER.shaped(2, 3)],
    "STABLEHLO_SCATTER": [_SCATTER],
    "STABLEHLO_REDUCE_WINDOW": [_WINDOW],
}  # fmt: skip
