"""The numbers of the TFLite schema: its operators, its enums, and the layout of each table of options."""

from typing import NamedTuple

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

# The width of each as a `struct` code, and its names by number.
ENUMS = {
    "TensorType": (
        "b",
        "FLOAT32 FLOAT16 INT32 UINT8 INT64 STRING BOOL INT16 COMPLEX64 INT8 FLOAT64 COMPLEX128 UINT64 RESOURCE "
        "VARIANT UINT32 UINT16 INT4 BFLOAT16 INT2 UINT4 FLOAT8_E4M3FN FLOAT8_E5M2",
    ),
    "RngAlgorithm": ("b", "DEFAULT PHILOX THREEFRY"),
    "Padding": ("b", "SAME VALID"),
    "ActivationFunctionType": ("b", "NONE RELU RELU_N1_TO_1 RELU6 TANH SIGN_BIT"),
    "LSHProjectionType": ("b", "UNKNOWN SPARSE DENSE"),
    "FullyConnectedOptionsWeightsFormat": ("b", "DEFAULT SHUFFLED4x16INT8"),
    "LSTMKernelType": ("b", "FULL BASIC"),
    "CombinerType": ("b", "SUM MEAN SQRTN"),
    "MirrorPadMode": ("b", "REFLECT SYMMETRIC"),
    "ReduceWindowFunction": ("i", "UNSUPPORTED ADD MUL MINIMUM MAXIMUM ALL ANY"),
}


class Options(NamedTuple):
    """A table of options. Each field is ``name:kind``, with ``=default`` unless that is 0, or ``-`` if it is unused.

    A kind is a `struct` code, a vector of one such as ``[i]``, an enum, ``text``, ``graph`` or ``graphs``.
    """

    operators: str
    union: int  # 1 for builtin_options, 2 for builtin_options_2
    code: int  # within that union
    fields: str


_TABLES = (
    Options(
        "CONV_2D",
        1,
        1,
        "padding:Padding stride_w:i stride_h:i fused_activation_function:ActivationFunctionType "
        "dilation_w_factor:i=1 dilation_h_factor:i=1 quantized_bias_type:TensorType",
    ),
    Options(
        "DEPTHWISE_CONV_2D",
        1,
        2,
        "padding:Padding stride_w:i stride_h:i depth_multiplier:i fused_activation_function:ActivationFunctionType "
        "dilation_w_factor:i=1 dilation_h_factor:i=1",
    ),
    Options("LSH_PROJECTION", 1, 4, "type:LSHProjectionType"),
    Options(
        "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D",
        1,
        5,
        "padding:Padding stride_w:i stride_h:i filter_width:i filter_height:i "
        "fused_activation_function:ActivationFunctionType",
    ),
    Options("SVDF", 1, 6, "rank:i fused_activation_function:ActivationFunctionType asymmetric_quantize_inputs:?"),
    Options("RNN", 1, 7, "fused_activation_function:ActivationFunctionType asymmetric_quantize_inputs:?"),
    Options(
        "FULLY_CONNECTED",
        1,
        8,
        "fused_activation_function:ActivationFunctionType weights_format:FullyConnectedOptionsWeightsFormat "
        "keep_num_dims:? asymmetric_quantize_inputs:? quantized_bias_type:TensorType",
    ),
    Options("SOFTMAX", 1, 9, "beta:f"),
    Options("CONCATENATION", 1, 10, "axis:i fused_activation_function:ActivationFunctionType"),
    Options("ADD", 1, 11, "fused_activation_function:ActivationFunctionType pot_scale_int16:?=1"),
    Options("L2_NORMALIZATION", 1, 12, "fused_activation_function:ActivationFunctionType"),
    Options("LOCAL_RESPONSE_NORMALIZATION", 1, 13, "radius:i bias:f alpha:f beta:f"),
    Options(
        "LSTM",
        1,
        14,
        "fused_activation_function:ActivationFunctionType cell_clip:f proj_clip:f kernel_type:LSTMKernelType "
        "asymmetric_quantize_inputs:?",
    ),
    Options("RESIZE_BILINEAR", 1, 15, "- - align_corners:? half_pixel_centers:?"),
    Options("RESHAPE", 1, 17, "new_shape:[i]"),
    Options("SKIP_GRAM", 1, 18, "ngram_size:i max_skip_size:i include_all_ngrams:?"),
    Options("SPACE_TO_DEPTH", 1, 19, "block_size:i"),
    Options("EMBEDDING_LOOKUP_SPARSE", 1, 20, "combiner:CombinerType"),
    Options("MUL", 1, 21, "fused_activation_function:ActivationFunctionType"),
    Options("GATHER", 1, 23, "axis:i batch_dims:i"),
    Options("MEAN SUM REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD", 1, 27, "keep_dims:?"),
    Options("SUB", 1, 28, "fused_activation_function:ActivationFunctionType pot_scale_int16:?=1"),
    Options("DIV", 1, 29, "fused_activation_function:ActivationFunctionType"),
    Options("SQUEEZE", 1, 30, "squeeze_dims:[i]"),
    Options(
        "UNIDIRECTIONAL_SEQUENCE_RNN",
        1,
        31,
        "time_major:? fused_activation_function:ActivationFunctionType asymmetric_quantize_inputs:?",
    ),
    Options(
        "STRIDED_SLICE", 1, 32, "begin_mask:i end_mask:i ellipsis_mask:i new_axis_mask:i shrink_axis_mask:i offset:?"
    ),
    Options("SPLIT", 1, 35, "num_splits:i"),
    Options("CAST", 1, 37, "in_data_type:TensorType out_data_type:TensorType"),
    Options("ARG_MAX", 1, 40, "output_type:TensorType"),
    Options(
        "TRANSPOSE_CONV",
        1,
        49,
        "padding:Padding stride_w:i stride_h:i fused_activation_function:ActivationFunctionType "
        "quantized_bias_type:TensorType",
    ),
    Options("SPARSE_TO_DENSE", 1, 50, "validate_indices:?"),
    Options("SHAPE", 1, 55, "out_type:TensorType"),
    Options("ARG_MIN", 1, 57, "output_type:TensorType"),
    Options("FAKE_QUANT", 1, 58, "min:f max:f num_bits:i narrow_range:?"),
    Options("PACK", 1, 59, "values_count:i axis:i"),
    Options("ONE_HOT", 1, 61, "axis:i"),
    Options("UNPACK", 1, 64, "num:i axis:i"),
    Options(
        "BIDIRECTIONAL_SEQUENCE_LSTM",
        1,
        69,
        "fused_activation_function:ActivationFunctionType cell_clip:f proj_clip:f merge_outputs:? time_major:?=1 "
        "asymmetric_quantize_inputs:?",
    ),
    Options(
        "BIDIRECTIONAL_SEQUENCE_RNN",
        1,
        70,
        "time_major:? fused_activation_function:ActivationFunctionType merge_outputs:? asymmetric_quantize_inputs:?",
    ),
    Options(
        "UNIDIRECTIONAL_SEQUENCE_LSTM",
        1,
        71,
        "fused_activation_function:ActivationFunctionType cell_clip:f proj_clip:f time_major:? "
        "asymmetric_quantize_inputs:? diagonal_recurrent_tensors:?",
    ),
    Options("RESIZE_NEAREST_NEIGHBOR", 1, 74, "align_corners:? half_pixel_centers:?"),
    Options("LEAKY_RELU", 1, 75, "alpha:f"),
    Options("MIRROR_PAD", 1, 77, "mode:MirrorPadMode"),
    Options("SPLIT_V", 1, 79, "num_splits:i"),
    Options("UNIQUE", 1, 80, "idx_out_type:TensorType=2"),
    Options("REVERSE_SEQUENCE", 1, 87, "seq_dim:i batch_dim:i"),
    Options("IF", 1, 92, "then_subgraph:graph else_subgraph:graph"),
    Options("WHILE", 1, 93, "cond_subgraph:graph body_subgraph:graph"),
    Options("DEPTH_TO_SPACE", 1, 94, "block_size:i"),
    Options("BATCH_MATMUL", 1, 101, "adj_x:? adj_y:? asymmetric_quantize_inputs:?"),
    Options("CUMSUM", 1, 102, "exclusive:? reverse:?"),
    Options("CALL_ONCE", 1, 103, "init_subgraph:graph"),
    Options(
        "CONV_3D CONV_3D_TRANSPOSE",
        1,
        106,
        "padding:Padding stride_d:i stride_w:i stride_h:i fused_activation_function:ActivationFunctionType "
        "dilation_d_factor:i=1 dilation_w_factor:i=1 dilation_h_factor:i=1",
    ),
    Options("HASHTABLE", 1, 107, "table_id:i key_dtype:TensorType value_dtype:TensorType"),
    Options("VAR_HANDLE", 1, 111, "container:text shared_name:text"),
    Options("RANDOM_UNIFORM RANDOM_STANDARD_NORMAL MULTINOMIAL", 1, 114, "seed:q seed2:q"),
    Options("BUCKETIZE", 1, 115, "boundaries:[f]"),
    Options("GELU", 1, 116, "approximate:?"),
    Options(
        "STABLEHLO_SCATTER",
        2,
        7,
        "indices_are_sorted:? update_window_dims:[q] inserted_window_dims:[q] scatter_dims_to_operand_dims:[q] "
        "index_vector_dim:q unique_indices:? update_computation_subgraph:graph",
    ),
    Options("STABLEHLO_PAD", 2, 10, "edge_padding_low:[q] edge_padding_high:[q] interior_padding:[q]"),
    Options(
        "STABLEHLO_REDUCE_WINDOW",
        2,
        13,
        "window_dimensions:[q] window_strides:[q] base_dilations:[q] window_dilations:[q] padding:[q] "
        "body_subgraph:graph",
    ),
    Options(
        "STABLEHLO_GATHER",
        2,
        16,
        "offset_dims:[q] collapsed_slice_dims:[q] start_index_map:[q] index_vector_dim:q slice_sizes:[q] "
        "indices_are_sorted:?",
    ),
    Options("STABLEHLO_RNG_BIT_GENERATOR", 2, 19, "algorithm:RngAlgorithm"),
    Options("REDUCE_WINDOW", 2, 20, "reduce_function:ReduceWindowFunction"),
    Options("STABLEHLO_COMPOSITE", 2, 21, "name:text decomposition_subgraph:graph - - version:i"),
    Options("STABLEHLO_CASE", 2, 23, "branch_subgraphs:graphs"),
)
OPTIONS = {name: table for table in _TABLES for name in table.operators.split()}

# The custom operators whose options are known to be a FlexBuffers map.
WITH_FLEXBUFFERS = (
    "NumericVerify",
    "Mfcc",
    "AudioSpectrogram",
    "TFLite_Detection_PostProcess",
    "aeq.hadamard_rotation",
)
