"""Control flow, variables, tables, random numbers, and the custom operators."""

from .....trials.forms import Draw, positive
from ..forms import Asked, Operand, Recipes, fed, form, over
from . import graphs
from .graphs import VALUE, choosing

_TABLE = Operand((1,))
_COUNT = Operand([0], type="int32")
_IF = form(fed([True]), VALUE, VALUE, then_subgraph_index=choosing(1), else_subgraph_index=choosing(0)).shaped(*VALUE)
_CASE = form(fed([1]), VALUE, VALUE, branch_subgraph_indices=lambda context: [choosing(n)(context) for n in (0, 1)])
_WHILE = form(_COUNT, VALUE, cond_subgraph_index=graphs.below_three, body_subgraph_index=graphs.counting)
_BOXES = fed([[0, 0, 1, 1], [0, 0, 1, 2], [2, 2, 3, 3], [0, 2, 1, 3]])
_SUPPRESSION = form(_BOXES, fed([3, 2, 1, 4]), 3, 0.4, 0)
_DETECTION = form(
    Draw((1, 4, 4), -1, 1), fed([[[0, 0.9, 0.2], [0, 0.3, 0.7], [0, 0.5, 0.1], [0, 0.1, 0.4]]], over(0, 1)),
    Operand([[1, 1, 1, 1], [1, 3, 1, 1], [3, 1, 1, 1], [3, 3, 1, 1]], over(0, 4), constant=True),
    max_detections=3, max_classes_per_detection=1, nms_score_threshold=0.0, nms_iou_threshold=0.5, num_classes=2,
    y_scale=10.0, x_scale=10.0, h_scale=5.0, w_scale=5.0,
)  # fmt: skip
_MFCC = form(
    positive(1, 2, 129), [16000],
    upper_frequency_limit=4000, lower_frequency_limit=20, filterbank_channel_count=20, dct_coefficient_count=8,
)  # fmt: skip

RECIPES: Recipes = {
    "IF": [_IF, _IF.with_input(0, fed([False]), "else")],
    "WHILE": [_WHILE.to(Operand((1,), type="int32"), Operand(VALUE))],
    "STABLEHLO_CASE": [_CASE.shaped(*VALUE)],
    "STABLEHLO_COMPOSITE": [
        form(
            VALUE, VALUE, name="acme.second", decomposition_subgraph_index=choosing(1), composite_attributes=[0]
        ).shaped(*VALUE)
    ],
    "CALL_ONCE": [form(init_subgraph_index=graphs.initialising).to().within(graphs.before_reading)],
    "VAR_HANDLE": [form(container="", shared_name="v").within(graphs.written_and_read)],
    "ASSIGN_VARIABLE": [form((), VALUE).to().within(graphs.written_and_read)],
    "READ_VARIABLE": [form(()).shaped(4).within(graphs.after_assignment)],
    "HASHTABLE": [form(table_id=1, key_dtype="int64", value_dtype="string").to(_TABLE).within(graphs.in_a_table)],
    "HASHTABLE_IMPORT": [form(_TABLE, [1, 0], [0, 1]).to().within(graphs.in_a_table)],
    "HASHTABLE_FIND": [form(_TABLE, [1, 0], [1]).within(graphs.in_a_table)],
    "HASHTABLE_SIZE": [form(_TABLE).within(graphs.in_a_table)],
    "RANDOM_UNIFORM RANDOM_STANDARD_NORMAL": [form([2, 4], seed=7, seed2=11)],
    "MULTINOMIAL": [form((2, 5), 6, seed=7, seed2=11)],
    "STABLEHLO_RNG_BIT_GENERATOR": form(fed([1, 2]), algorithm="THREEFRY")
    .to(Operand((2,)), Operand((2, 4)))
    .varied(algorithm=["PHILOX", "DEFAULT"]),
    "NON_MAX_SUPPRESSION_V4": [_SUPPRESSION.giving(2)],
    "NON_MAX_SUPPRESSION_V5": [_SUPPRESSION.with_input(5, 0, "").giving(3)],
    "RFFT2D": [form((2, 4, 6), [4, 8])],
}

CUSTOM: Recipes = {
    "AudioSpectrogram": form((32, 2), window_size=8, stride=4, magnitude_squared=False).varied(
        magnitude_squared=[True]
    ),
    "Mfcc": [_MFCC],
    "NumericVerify": [form(VALUE, VALUE, tolerance=5.0, log_if_failed=False)],
    "TFLite_Detection_PostProcess": _DETECTION.giving(4).varied(use_regular_nms=[True]),
    "aeq.hadamard_rotation": [form((2, 16), hadamard_size=8, random_binary_vector=[1] * 8).shaped(2, 16)],
}

_BOX_TYPES = "float float16 qint8 quint8 qint16"
ASKED: Asked = {"RFFT2D": {"O": "complex64 complex128"}}
CUSTOM_ASKED: Asked = {"TFLite_Detection_PostProcess": {"T": _BOX_TYPES, "S": _BOX_TYPES, "A": _BOX_TYPES}}
