"""The numbers of the TFLite schema: its operators, its enums, and the layout of each table of options."""

from collections.abc import Iterator
from typing import NamedTuple

from . import ENUMS as ENUMS

# By opcode.
BUILTINS = """
    ADD AVERAGE_POOL_2D CONCATENATION CONV_2D DEPTHWISE_CONV_2D DEPTH_TO_SPACE DEQUANTIZE EMBEDDING_LOOKUP FLOOR
    FULLY_CONNECTED HASHTABLE_LOOKUP L2_NORMALIZATION L2_POOL_2D LOCAL_RESPONSE_NORMALIZATION LOGISTIC LSH_PROJECTION
    LSTM MAX_POOL_2D MUL RELU RELU_N1_TO_1 RELU6 RESHAPE RESIZE_BILINEAR RNN SOFTMAX SPACE_TO_DEPTH SVDF TANH
    CONCAT_EMBEDDINGS SKIP_GRAM CALL CUSTOM EMBEDDING_LOOKUP_SPARSE PAD UNIDIRECTIONAL_SEQUENCE_RNN GATHER
    BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND TRANSPOSE MEAN SUB DIV SQUEEZE UNIDIRECTIONAL_SEQUENCE_LSTM STRIDED_SLICE
    BIDIRECTIONAL_SEQUENCE_RNN EXP TOPK_V2 SPLIT LOG_SOFTMAX DELEGATE BIDIRECTIONAL_SEQUENCE_LSTM CAST PRELU MAXIMUM
    ARG_MAX MINIMUM LESS NEG PADV2 GREATER GREATER_EQUAL LESS_EQUAL SELECT SLICE SIN TRANSPOSE_CONV SPARSE_TO_DENSE
    TILE EXPAND_DIMS EQUAL NOT_EQUAL LOG SUM SQRT RSQRT SHAPE POW ARG_MIN FAKE_QUANT REDUCE_PROD REDUCE_MAX PACK
    LOGICAL_OR ONE_HOT LOGICAL_AND LOGICAL_NOT UNPACK REDUCE_MIN FLOOR_DIV REDUCE_ANY SQUARE ZEROS_LIKE FILL FLOOR_MOD
    RANGE RESIZE_NEAREST_NEIGHBOR LEAKY_RELU SQUARED_DIFFERENCE MIRROR_PAD ABS SPLIT_V UNIQUE CEIL REVERSE_V2 ADD_N
    GATHER_ND COS WHERE RANK ELU REVERSE_SEQUENCE MATRIX_DIAG QUANTIZE MATRIX_SET_DIAG ROUND HARD_SWISH IF WHILE
    NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5 SCATTER_ND SELECT_V2 DENSIFY SEGMENT_SUM BATCH_MATMUL
    PLACEHOLDER_FOR_GREATER_OP_CODES CUMSUM CALL_ONCE BROADCAST_TO RFFT2D CONV_3D IMAG REAL COMPLEX_ABS HASHTABLE
    HASHTABLE_FIND HASHTABLE_IMPORT HASHTABLE_SIZE REDUCE_ALL CONV_3D_TRANSPOSE VAR_HANDLE READ_VARIABLE
    ASSIGN_VARIABLE BROADCAST_ARGS RANDOM_STANDARD_NORMAL BUCKETIZE RANDOM_UNIFORM MULTINOMIAL GELU
    DYNAMIC_UPDATE_SLICE RELU_0_TO_1 UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_SUM ATAN2
    UNSORTED_SEGMENT_MIN SIGN BITCAST BITWISE_XOR RIGHT_SHIFT STABLEHLO_LOGISTIC STABLEHLO_ADD STABLEHLO_DIVIDE
    STABLEHLO_MULTIPLY STABLEHLO_MAXIMUM STABLEHLO_RESHAPE STABLEHLO_CLAMP STABLEHLO_CONCATENATE
    STABLEHLO_BROADCAST_IN_DIM STABLEHLO_CONVOLUTION STABLEHLO_SLICE STABLEHLO_CUSTOM_CALL STABLEHLO_REDUCE
    STABLEHLO_ABS STABLEHLO_AND STABLEHLO_COSINE STABLEHLO_EXPONENTIAL STABLEHLO_FLOOR STABLEHLO_LOG STABLEHLO_MINIMUM
    STABLEHLO_NEGATE STABLEHLO_OR STABLEHLO_POWER STABLEHLO_REMAINDER STABLEHLO_RSQRT STABLEHLO_SELECT
    STABLEHLO_SUBTRACT STABLEHLO_TANH STABLEHLO_SCATTER STABLEHLO_COMPARE STABLEHLO_CONVERT STABLEHLO_DYNAMIC_SLICE
    STABLEHLO_DYNAMIC_UPDATE_SLICE STABLEHLO_PAD STABLEHLO_IOTA STABLEHLO_DOT_GENERAL STABLEHLO_REDUCE_WINDOW
    STABLEHLO_SORT STABLEHLO_WHILE STABLEHLO_GATHER STABLEHLO_TRANSPOSE DILATE STABLEHLO_RNG_BIT_GENERATOR
    REDUCE_WINDOW STABLEHLO_COMPOSITE STABLEHLO_SHIFT_LEFT STABLEHLO_CBRT STABLEHLO_CASE
""".split()  # noqa: SIM905


# Each table of options, by its code in its union and the operators that have it. A field is `name:kind`, with
# `=default` unless that is 0, or `-` if it is unused. A kind is a `struct` code, a vector of one such as `[i]`, an
# enum, `text`, `graph` or `graphs`.
_ACTIVATION = "fused_activation_function:ActivationFunctionType"
_ASYMMETRIC = "asymmetric_quantize_inputs:?"
_DILATIONS = "dilation_w_factor:i=1 dilation_h_factor:i=1"
_STRIDES = "padding:Padding stride_w:i stride_h:i"
_FIRST_UNION = {
    (
        1,
        "CONV_2D",
    ): f"{_STRIDES} {_ACTIVATION} {_DILATIONS} quantized_bias_type:TensorType",
    (
        2,
        "DEPTHWISE_CONV_2D",
    ): f"{_STRIDES} depth_multiplier:i {_ACTIVATION} {_DILATIONS}",
    (4, "LSH_PROJECTION"): "type:LSHProjectionType",
    (5, "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D"): f"{_STRIDES} filter_width:i filter_height:i {_ACTIVATION}",
    (6, "SVDF"): f"rank:i {_ACTIVATION} {_ASYMMETRIC}",
    (7, "RNN"): f"{_ACTIVATION} {_ASYMMETRIC}",
    (8, "FULLY_CONNECTED"): f"{_ACTIVATION} weights_format:FullyConnectedOptionsWeightsFormat keep_num_dims:? "
    f"{_ASYMMETRIC} quantized_bias_type:TensorType",
    (9, "SOFTMAX"): "beta:f",
    (10, "CONCATENATION"): f"axis:i {_ACTIVATION}",
    (11, "ADD"): f"{_ACTIVATION} pot_scale_int16:?=1",
    (12, "L2_NORMALIZATION"): _ACTIVATION,
    (13, "LOCAL_RESPONSE_NORMALIZATION"): "radius:i bias:f alpha:f beta:f",
    (14, "LSTM"): f"{_ACTIVATION} cell_clip:f proj_clip:f kernel_type:LSTMKernelType {_ASYMMETRIC}",
    (15, "RESIZE_BILINEAR"): "- - align_corners:? half_pixel_centers:?",
    (17, "RESHAPE"): "new_shape:[i]",
    (18, "SKIP_GRAM"): "ngram_size:i max_skip_size:i include_all_ngrams:?",
    (19, "SPACE_TO_DEPTH"): "block_size:i",
    (20, "EMBEDDING_LOOKUP_SPARSE"): "combiner:CombinerType",
    (21, "MUL"): _ACTIVATION,
    (23, "GATHER"): "axis:i batch_dims:i",
    (27, "MEAN SUM REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD"): "keep_dims:?",
    (28, "SUB"): f"{_ACTIVATION} pot_scale_int16:?=1",
    (29, "DIV"): _ACTIVATION,
    (30, "SQUEEZE"): "squeeze_dims:[i]",
    (31, "UNIDIRECTIONAL_SEQUENCE_RNN"): f"time_major:? {_ACTIVATION} {_ASYMMETRIC}",
    (32, "STRIDED_SLICE"): "begin_mask:i end_mask:i ellipsis_mask:i new_axis_mask:i shrink_axis_mask:i offset:?",
    (35, "SPLIT"): "num_splits:i",
    (37, "CAST"): "in_data_type:TensorType out_data_type:TensorType",
    (40, "ARG_MAX"): "output_type:TensorType",
    (49, "TRANSPOSE_CONV"): f"{_STRIDES} {_ACTIVATION} quantized_bias_type:TensorType",
    (50, "SPARSE_TO_DENSE"): "validate_indices:?",
    (55, "SHAPE"): "out_type:TensorType",
    (57, "ARG_MIN"): "output_type:TensorType",
    (58, "FAKE_QUANT"): "min:f max:f num_bits:i narrow_range:?",
    (59, "PACK"): "values_count:i axis:i",
    (61, "ONE_HOT"): "axis:i",
    (64, "UNPACK"): "num:i axis:i",
    (69, "BIDIRECTIONAL_SEQUENCE_LSTM"): f"{_ACTIVATION} cell_clip:f proj_clip:f merge_outputs:? time_major:?=1 "
    f"{_ASYMMETRIC}",
    (70, "BIDIRECTIONAL_SEQUENCE_RNN"): f"time_major:? {_ACTIVATION} merge_outputs:? {_ASYMMETRIC}",
    (71, "UNIDIRECTIONAL_SEQUENCE_LSTM"): f"{_ACTIVATION} cell_clip:f proj_clip:f time_major:? {_ASYMMETRIC} "
    "diagonal_recurrent_tensors:?",
    (74, "RESIZE_NEAREST_NEIGHBOR"): "align_corners:? half_pixel_centers:?",
    (75, "LEAKY_RELU"): "alpha:f",
    (77, "MIRROR_PAD"): "mode:MirrorPadMode",
    (79, "SPLIT_V"): "num_splits:i",
    (80, "UNIQUE"): "idx_out_type:TensorType=2",
    (87, "REVERSE_SEQUENCE"): "seq_dim:i batch_dim:i",
    (92, "IF"): "then_subgraph:graph else_subgraph:graph",
    (93, "WHILE"): "cond_subgraph:graph body_subgraph:graph",
    (94, "DEPTH_TO_SPACE"): "block_size:i",
    (101, "BATCH_MATMUL"): f"adj_x:? adj_y:? {_ASYMMETRIC}",
    (102, "CUMSUM"): "exclusive:? reverse:?",
    (103, "CALL_ONCE"): "init_subgraph:graph",
    (106, "CONV_3D CONV_3D_TRANSPOSE"): f"padding:Padding stride_d:i stride_w:i stride_h:i {_ACTIVATION} "
    f"dilation_d_factor:i=1 {_DILATIONS}",
    (107, "HASHTABLE"): "table_id:i key_dtype:TensorType value_dtype:TensorType",
    (111, "VAR_HANDLE"): "container:text shared_name:text",
    (114, "RANDOM_UNIFORM RANDOM_STANDARD_NORMAL MULTINOMIAL"): "seed:q seed2:q",
    (115, "BUCKETIZE"): "boundaries:[f]",
    (116, "GELU"): "approximate:?",
}
_SECOND_UNION = {
    (7, "STABLEHLO_SCATTER"): "indices_are_sorted:? update_window_dims:[q] inserted_window_dims:[q] "
    "scatter_dims_to_operand_dims:[q] index_vector_dim:q unique_indices:? update_computation_subgraph:graph",
    (10, "STABLEHLO_PAD"): "edge_padding_low:[q] edge_padding_high:[q] interior_padding:[q]",
    (13, "STABLEHLO_REDUCE_WINDOW"): "window_dimensions:[q] window_strides:[q] base_dilations:[q] window_dilations:[q] "
    "padding:[q] body_subgraph:graph",
    (16, "STABLEHLO_GATHER"): "offset_dims:[q] collapsed_slice_dims:[q] start_index_map:[q] index_vector_dim:q "
    "slice_sizes:[q] indices_are_sorted:?",
    (19, "STABLEHLO_RNG_BIT_GENERATOR"): "algorithm:RngAlgorithm",
    (20, "REDUCE_WINDOW"): "reduce_function:ReduceWindowFunction",
    (21, "STABLEHLO_COMPOSITE"): "name:text decomposition_subgraph:graph - - version:i",
    (23, "STABLEHLO_CASE"): "branch_subgraphs:graphs",
}


class Option(NamedTuple):
    slot: int
    name: str
    kind: str
    default: int


class Options(NamedTuple):
    code_slot: int  # an operator holds the code here, and the table in the next slot
    code: int
    fields: list[Option]


def _parsed(fields: str) -> Iterator[Option]:
    for slot, field in enumerate(fields.split()):
        declared, _, default = field.partition("=")
        name, _, kind = declared.partition(":")
        if name != "-":
            yield Option(slot, name, kind, int(default or 0))


OPTIONS = {
    operator: Options(code_slot, code, list(_parsed(fields)))
    for code_slot, union in ((3, _FIRST_UNION), (11, _SECOND_UNION))
    for (code, operators), fields in union.items()
    for operator in operators.split()
}

# The custom operators whose options are known to be a FlexBuffers map.
_WINDOW = ("padding", "stride_w", "stride_h")
WITH_STRUCTS = {
    "Convolution2DTransposeBias": _WINDOW,
    "MaxPoolingWithArgmax2D": (*_WINDOW, "filter_width", "filter_height"),
    "MaxUnpooling2D": (*_WINDOW, "filter_width", "filter_height"),
}
"""MediaPipe's custom operators, whose options are a C struct that begins with these integers."""

WITH_FLEXBUFFERS = (
    "NumericVerify",
    "Mfcc",
    "AudioSpectrogram",
    "TFLite_Detection_PostProcess",
    "aeq.hadamard_rotation",
)
