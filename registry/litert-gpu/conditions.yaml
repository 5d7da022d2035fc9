# Nodes that the accelerator leaves to the CPU. Found in its source, and tried on the wheel.
format: 2
target: litert-gpu
evidence: run
kernels: # those that no recipe can probe
  - {op: [Convolution2DTransposeBias, MaxPoolingWithArgmax2D, MaxUnpooling2D], domain: tflite.custom, opset: 1+, types: {T: [float]}}
  - {op: STABLEHLO_COMPOSITE, opset: 1+}
conditions:
  - id: named-composite
    ops: STABLEHLO_COMPOSITE
    require: input count is 0
    reason: It takes some composites by name, such as odml.rms_norm, and their rules are not recorded.
    uncertain: true
    evidence: read
  - id: rank
    ops:
      [ABS, ADD, ADD_N, ARG_MAX, ATAN2, BATCH_MATMUL, BITCAST, CAST, CEIL, CONCATENATION, COS, CUMSUM, DEQUANTIZE, DIV,
       DYNAMIC_UPDATE_SLICE, ELU, EQUAL, EXP, FLOOR, FLOOR_DIV, FLOOR_MOD, FULLY_CONNECTED, GATHER, GELU, GREATER,
       GREATER_EQUAL, HARD_SWISH, LEAKY_RELU, LESS, LESS_EQUAL, LOG, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, LOGISTIC,
       MAXIMUM, MEAN, MINIMUM, MUL, NEG, NOT_EQUAL, ONE_HOT, PACK, POW, PRELU, QUANTIZE, REDUCE_ALL, REDUCE_ANY,
       REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, RELU, RELU6, RELU_N1_TO_1, RESHAPE, REVERSE_V2, RIGHT_SHIFT, ROUND, RSQRT,
       SELECT, SELECT_V2, SIGN, SIN, SLICE, SOFTMAX, SPLIT, SPLIT_V, SQRT, SQUARE, SQUARED_DIFFERENCE, STRIDED_SLICE,
       SUB, SUM, TANH, TILE, TOPK_V2, TRANSPOSE, UNPACK]
    require: rank of every input is at most 4
    reason: Merge axes with a RESHAPE.
    presumed: true
  - id: output-rank
    ops: [BITCAST, ONE_HOT, PACK, RESHAPE]
    require: rank of output is at most 4
    presumed: true
  - id: computed-input
    ops:
      [ABS, ARG_MAX, AVERAGE_POOL_2D, BATCH_MATMUL, BITCAST, CAST, CEIL, CONV_2D, COS, DEPTH_TO_SPACE, ELU, EXP, FLOOR,
       FULLY_CONNECTED, GELU, HARD_SWISH, LEAKY_RELU, LOG, LOGICAL_NOT, LOGISTIC, MAX_POOL_2D, MEAN, MIRROR_PAD, NEG,
       PAD, PADV2, QUANTIZE, REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, RELU, RELU6, RELU_N1_TO_1,
       RESHAPE, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, REVERSE_V2, ROUND, RSQRT, SIGN, SIN, SLICE, SOFTMAX,
       SPACE_TO_DEPTH, SPLIT_V, SQRT, SQUARE, SUM, TANH, TILE, TOPK_V2, TRANSPOSE]
    require: the first input is not constant
    presumed: true
  - id: constant-operand
    ops:
      [ARG_MAX, CUMSUM, MEAN, MIRROR_PAD, PAD, PADV2, PRELU, REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN,
       REDUCE_PROD, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, REVERSE_V2, SLICE, SPLIT_V, STRIDED_SLICE, SUM, TILE,
       TOPK_V2, TRANSPOSE]
    require: the second input is constant
  - {id: constant-operand, ops: RESHAPE, if: size of shape is at least 1, require: shape is constant}
  - {id: constant-third-operand, ops: [PADV2, SLICE, SPLIT_V, STRIDED_SLICE], require: the third input is constant}
  - id: activation
    ops: [ADD, AVERAGE_POOL_2D, CONCATENATION, CONV_2D, DEPTHWISE_CONV_2D, DIV, FULLY_CONNECTED, MAX_POOL_2D, MUL, SUB]
    require: attribute fused_activation_function is not SIGN_BIT
    presumed: true

  # Element by element.
  - {id: two-inputs, ops: ADD_N, require: input count is 2}
  - id: distinct-inputs
    ops:
      [ATAN2, DIV, EQUAL, FLOOR_DIV, FLOOR_MOD, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, LOGICAL_AND, LOGICAL_OR,
       MAXIMUM, MINIMUM, NOT_EQUAL, POW, RIGHT_SHIFT, SQUARED_DIFFERENCE, SUB]
    require: repeated input count is 0
    presumed: true
  - id: computed-scalar
    ops: &binary
      [ADD, ADD_N, ATAN2, DIV, EQUAL, FLOOR_DIV, FLOOR_MOD, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, LOGICAL_AND,
       LOGICAL_OR, MAXIMUM, MINIMUM, MUL, NOT_EQUAL, POW, RIGHT_SHIFT, SQUARED_DIFFERENCE, SUB]
    if: every input is not constant and greatest of rank of every input is at least 1
    require: rank of every input is at least 1
    reason: Only a constant scalar is broadcast. Reshape it to one element.
  - &scalar
    id: scalar-type
    ops: *binary
    if: the second input is constant and size of the second input is 1
    require: own type of the second input is float, float16, int32, qint8, quint8 or qint32
  - <<: *scalar
    id: first-scalar-type
    if: the first input is constant and size of the first input is 1
    require: own type of the first input is float, float16, int32, qint8, quint8 or qint32
  - {id: beta, ops: SOFTMAX, require: attribute beta is 1}
  - {id: slope-shape, ops: PRELU, require: slope is given for each channel, reason: It may also be given for each element of an image.}
  - &select
    id: whole-or-scalar
    ops: [SELECT, SELECT_V2]
    if: rank of x is at least 2 or size of x is at least 2
    require: shape of x is the same as shape of output
    reason: It broadcasts only the condition, and scalars.
    presumed: true
  - <<: *select
    id: other-whole-or-scalar
    if: rank of y is at least 2 or size of y is at least 2
    require: shape of y is the same as shape of output
  - {id: weights-rank, ops: DEQUANTIZE, if: input is constant, require: rank of input is at least 2, presumed: true}
  - {id: one-scale, ops: DEQUANTIZE, require: scale count of input is at most 1 or input is constant, presumed: true}
  - {id: one-scale, ops: QUANTIZE, require: scale count of output is at most 1, presumed: true}

  # Layers with weights.
  - id: one-constant
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED]
    require: filter is constant or bias is constant
    presumed: true
  - {id: constant-bias, ops: TRANSPOSE_CONV, require: bias is constant}
  - id: depth-multiplier
    ops: DEPTHWISE_CONV_2D
    require: entry 3 of shape of filter is the same as entry 3 of shape of input times attribute depth_multiplier
    presumed: true
  - {id: weights-format, ops: FULLY_CONNECTED, require: attribute weights_format is DEFAULT, presumed: true, evidence: read}
  - id: same-batches
    ops: BATCH_MATMUL
    if: input2 is not constant or rank of input2 is at least 3
    require: product of entries 0 to -3 of shape of input2 is the same as product of entries 0 to -3 of shape of input1
    reason: It broadcasts only a constant matrix.
    presumed: true
  - {id: constant-table, ops: EMBEDDING_LOOKUP, if: type of values is float, require: values is constant}
  - {id: table-type, ops: EMBEDDING_LOOKUP, require: own type of values is not float16, presumed: true}
  - {id: table-rank, ops: EMBEDDING_LOOKUP, if: type of values is not float, require: rank of values is 2}
  - id: one-sampling
    ops: RESIZE_BILINEAR
    require: attribute align_corners plus attribute half_pixel_centers is at most 1
    evidence: read
    presumed: true

  # Moving elements.
  - {id: flat-indices, ops: GATHER, require: rank of indices is 1}
  - {id: one-computed-input, ops: GATHER, require: input is not constant or indices is not constant, presumed: true}
  - {id: last-axis, ops: ONE_HOT, require: attribute axis is -1 or attribute axis is the same as entry -1 of shape of indices}
  - {id: computed-start, ops: DYNAMIC_UPDATE_SLICE, require: start_indices is not constant}
  - id: one-type
    ops: DYNAMIC_UPDATE_SLICE
    require: own type of update is the same as own type of input
    evidence: read
    presumed: true
  - {id: padded-rank, ops: [MIRROR_PAD, PAD, PADV2], require: rank of input is 3 or 4}
  - {id: reflect, ops: MIRROR_PAD, require: attribute mode is REFLECT}
  - {id: two-axes, ops: TRANSPOSE, require: rank of input is at least 2, presumed: true}
  - {id: block-size, ops: [DEPTH_TO_SPACE, SPACE_TO_DEPTH], require: attribute block_size is at least 2, presumed: true}
  - {id: no-shrinking, ops: STRIDED_SLICE, require: attribute shrink_axis_mask is 0, reason: Drop the axis with a RESHAPE.}
  - {id: no-new-axis, ops: STRIDED_SLICE, require: attribute new_axis_mask is 0, reason: Add the axis with a RESHAPE.}
  - {id: no-ellipsis, ops: STRIDED_SLICE, require: attribute ellipsis_mask is 0}
  - {id: forwards, ops: STRIDED_SLICE, require: values of strides are at least 1}
  - {id: exact-bounds, ops: STRIDED_SLICE, require: slice is within the input as written, presumed: true}
