# What LiteRT does with a model before it hands parts of it to a delegate. Written by hand, from the kernels' source.
format: 2
target: litert
habits:
  - {id: reads-only-shapes, ops: [RANK, SHAPE], reason: Their outputs are known before a run.}
  - id: computes-at-load
    ops: [BROADCAST_ARGS, CONCATENATION, GATHER, MUL, RANGE, REDUCE_PROD, RESHAPE, STRIDED_SLICE, TILE]
    reason: So are theirs, if their inputs are.
  - {id: keeps-order, ops: [CALL_ONCE, IF, WHILE], reason: Partitioning keeps them in order with nodes on resources.}
  - id: counts-arguments
    ops:
      [ABS, ADD, ADD_N, ARG_MAX, ARG_MIN, AVERAGE_POOL_2D, BATCH_TO_SPACE_ND, BITCAST, BITWISE_XOR, BROADCAST_ARGS,
       BROADCAST_TO, CAST, CEIL, CONV_2D, CONV_3D, COS, CUMSUM, DEPTHWISE_CONV_2D, DEPTH_TO_SPACE, DEQUANTIZE, DIV,
       DYNAMIC_UPDATE_SLICE, ELU, EMBEDDING_LOOKUP, EQUAL, EXP, EXPAND_DIMS, FILL, FLOOR, FLOOR_DIV, FLOOR_MOD,
       FULLY_CONNECTED, GATHER, GATHER_ND, GELU, GREATER, GREATER_EQUAL, HARD_SWISH, L2_NORMALIZATION, L2_POOL_2D,
       LEAKY_RELU, LESS, LESS_EQUAL, LOCAL_RESPONSE_NORMALIZATION, LOG, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR,
       LOGISTIC, LOG_SOFTMAX, MATRIX_DIAG, MAXIMUM, MAX_POOL_2D, MEAN, MINIMUM, MUL, NEG, NOT_EQUAL, ONE_HOT, PACK,
       PAD, PADV2, POW, PRELU, QUANTIZE, RANGE, RANK, REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD,
       RELU, RELU6, RELU_0_TO_1, RELU_N1_TO_1, RESHAPE, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, REVERSE_SEQUENCE,
       REVERSE_V2, RIGHT_SHIFT, RNN, ROUND, RSQRT, SCATTER_ND, SEGMENT_SUM, SELECT, SELECT_V2, SHAPE, SIN, SOFTMAX,
       SPACE_TO_BATCH_ND, SPACE_TO_DEPTH, SPLIT, SPLIT_V, SQRT, SQUARE, SQUARED_DIFFERENCE, SQUEEZE, SUB, SUM, TANH,
       TILE, TOPK_V2, TRANSPOSE, TRANSPOSE_CONV, UNIDIRECTIONAL_SEQUENCE_RNN, UNIQUE, UNPACK, UNSORTED_SEGMENT_SUM,
       WHERE, ZEROS_LIKE]
    reason: The model fails with too many inputs or outputs, or too few.
  - id: needs-arguments
    ops:
      [BATCH_MATMUL, CONCATENATION, MIRROR_PAD, SIGN, SLICE, STRIDED_SLICE]
    reason: The kernel or XNNPACK overlooks further ones.
  - id: checks-conditions-early
    ops: [CONCATENATION, LOGISTIC, MIRROR_PAD, SOFTMAX, SQUARED_DIFFERENCE, TANH]
    reason: Their limits are checked as they are prepared, so the GPU accelerator cannot spare a node.
  - id: checks-types-early
    ops:
      [ABS, BATCH_MATMUL, CEIL, CONV_2D, DEPTHWISE_CONV_2D, DEPTH_TO_SPACE, FULLY_CONNECTED, LOG, MEAN, QUANTIZE,
       REDUCE_MAX, REDUCE_MIN, RSQRT, SPLIT, SQRT, SQUARE, SUM]
    reason: They refuse float16 as they are prepared, which is before the GPU accelerator or XNNPACK sees them.
  - id: checks-input-types
    ops:
      [ADD, ADD_N, CONCATENATION, DIV, DYNAMIC_UPDATE_SLICE, EQUAL, FLOOR_DIV, FLOOR_MOD, GREATER, GREATER_EQUAL,
       LESS, LESS_EQUAL, MAXIMUM, MINIMUM, MUL, NOT_EQUAL, ONE_HOT, PACK, PADV2, POW, SELECT, SELECT_V2,
       SQUARED_DIFFERENCE, SUB]
    reason: The model fails to load if their inputs differ in type.
  - id: checks-output-type
    ops:
      [ABS, AVERAGE_POOL_2D, BATCH_TO_SPACE_ND, BROADCAST_TO, CONCATENATION, CONV_2D, CONV_3D, COS, DEPTHWISE_CONV_2D,
       DEPTH_TO_SPACE, ELU, GELU, HARD_SWISH, L2_NORMALIZATION, L2_POOL_2D, LEAKY_RELU, LOCAL_RESPONSE_NORMALIZATION,
       LOG, LOGISTIC, LOG_SOFTMAX, MAX_POOL_2D, PACK, PAD, PADV2, RELU, RELU6, RELU_0_TO_1, RELU_N1_TO_1,
       REVERSE_SEQUENCE, REVERSE_V2, RSQRT, SIGN, SIN, SLICE, SPACE_TO_BATCH_ND, SPACE_TO_DEPTH, SQRT, SQUARE,
       STRIDED_SLICE, TANH, TILE, TOPK_V2, TRANSPOSE, TRANSPOSE_CONV, UNPACK]
    reason: The model fails if the output's type is not that of the input.
  - id: sets-output-type
    ops:
      [ADD_N, CEIL, DYNAMIC_UPDATE_SLICE, FLOOR, FLOOR_DIV, FLOOR_MOD, GATHER, GATHER_ND, MAXIMUM, MINIMUM, NEG,
       ONE_HOT, POW, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, ROUND, SELECT, SELECT_V2, SPLIT, SPLIT_V, ZEROS_LIKE]
    reason: The kernel gives the output its input's type, whatever the model declares.

# An output of type string or variant is also sized at run time.
dynamic_outputs:
  - {ops: [ARG_MAX, ARG_MIN, EXPAND_DIMS, SPLIT], sized_by: axis}
  - {ops: [MEAN, REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, SUM], sized_by: axes}
  - {ops: [BROADCAST_TO, FILL, RANDOM_STANDARD_NORMAL, RANDOM_UNIFORM, RESHAPE, SCATTER_ND], sized_by: shape}
  - {ops: [CONV_3D_TRANSPOSE, SPARSE_TO_DENSE, TRANSPOSE_CONV], sized_by: output_shape}
  - {ops: [PAD, PADV2], sized_by: paddings, if: rank of input is not 0}
  - {ops: [NON_MAX_SUPPRESSION_V4, NON_MAX_SUPPRESSION_V5], sized_by: max_output_size}
  - {ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR], sized_by: size}
  - ops: [UNSORTED_SEGMENT_MAX, UNSORTED_SEGMENT_MIN, UNSORTED_SEGMENT_PROD, UNSORTED_SEGMENT_SUM]
    sized_by: [segment_ids, num_segments]
  - {ops: BATCH_TO_SPACE_ND, sized_by: [block_shape, crops]}
  - {ops: DILATE, sized_by: dilations}
  - {ops: MIRROR_PAD, sized_by: paddings}
  - {ops: MULTINOMIAL, sized_by: [logits, num_samples]}
  - {ops: ONE_HOT, sized_by: depth}
  - {ops: RANGE, sized_by: [start, limit, delta]}
  - {ops: READ_VARIABLE, if: rank of output is 0}
  - {ops: RFFT2D, sized_by: fft_length}
  - {ops: SEGMENT_SUM, sized_by: [input, segment_ids]}
  - {ops: SLICE, sized_by: [begin, size], resizable: input, unless_declared: true}
  - {ops: SPACE_TO_BATCH_ND, sized_by: [block_shape, paddings]}
  - {ops: SPLIT_V, sized_by: [size_splits, axis]}
  - {ops: STRIDED_SLICE, sized_by: strides}
  - {ops: STRIDED_SLICE, sized_by: [begin, end], if: attribute offset is 0}
  - {ops: TILE, sized_by: multiples}
  - {ops: TOPK_V2, sized_by: k, resizable: input}
  - {ops: TRANSPOSE, sized_by: permutation}
  - {ops: [EMBEDDING_LOOKUP_SPARSE, HASHTABLE, UNIQUE]}
  - {ops: WHERE, sized_by: condition}
  - {ops: [IF, STABLEHLO_CASE, STABLEHLO_COMPOSITE, WHILE], perhaps: true}
