# Nodes that the accelerator takes, and then fails on. Found by running the wheel, and most explained by its source.
format: 2
target: litert-gpu
evidence: run
conditions:
  - <<: &fails {fails: true, presumed: true}
    id: repeated-input
    ops: [CONV_2D, DYNAMIC_UPDATE_SLICE, FULLY_CONNECTED, SELECT, SELECT_V2]
    require: repeated input count is 0
    reason: It aborts.
  - <<: *fails
    id: repeated-input
    ops: BATCH_MATMUL
    if: repeated input count is 1
    require: entry 0 of shape of input1 is at least 2
    reason: It aborts.
  - <<: *fails
    id: repeated-dynamic-input
    ops: BATCH_MATMUL
    if: repeated input count is 1
    require: entry 0 of shape of input1 is static
    reason: It is compiled for the batch of 1 that the file stores, and aborts.
  - <<: *fails
    id: repeated-input
    ops: PACK
    if: repeated input count is at least 1
    require: packed value is reshaped first
    reason: It aborts. Use TILE.
  - <<: *fails
    id: unread-output
    ops: [SPLIT, SPLIT_V, UNPACK]
    if: type of T is qint8 or quint8
    require: outputs is read
    reason: It crashes. Use a SLICE for each part that is needed.
  - <<: *fails
    id: unread-values
    ops: TOPK_V2
    if: type of T is qint8 or quint8
    require: the first output is read
    reason: It crashes.
  - <<: *fails
    id: computed-bias
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED]
    if: filter is constant
    require: bias is constant
    reason: It aborts.
  - <<: *fails
    id: constant-data
    ops: DYNAMIC_UPDATE_SLICE
    require: every input is not constant
    reason: It aborts.
  - &constant-type
    <<: *fails
    id: constant-type
    ops:
      [ADD, ADD_N, CONCATENATION, DIV, EQUAL, FLOOR_DIV, FLOOR_MOD, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, MAXIMUM,
       MINIMUM, MUL, NOT_EQUAL, PACK, RIGHT_SHIFT, SUB]
    if: type of T is int8, uint8, int16, uint16, uint32, qint16 or quint16
    require: every input is not constant
    reason: It aborts on a constant of this type.
  - {<<: *constant-type, ops: GATHER, require: input is not constant}
  - {<<: *constant-type, ops: [SELECT, SELECT_V2], require: x is not constant}
  - {<<: *constant-type, id: other-constant-type, ops: [SELECT, SELECT_V2], require: y is not constant}
  - <<: *fails
    id: weights-layout
    ops: DEQUANTIZE
    if: input is constant and type of T is not float16 and rank of input is 2 or 3
    require: entry 0 of shape of input is 1
    reason: It lays the constant out otherwise than its readers. Keep these weights in float or float16.
  - <<: *fails
    id: flattened-rows
    ops: FULLY_CONNECTED
    if: >-
      type of W is qint8, qint4 or qint2 and filter is constant and rank of input is at least 3 and
      entry 0 of shape of input is 1 and rank of output is 2
    require: entry 0 of shape of output is at most 16
    reason: Set keep_num_dims, or flatten the input with a RESHAPE.
  - <<: *fails
    id: condition-batch
    ops: SELECT_V2
    if: rank of condition is below rank of output and entry 0 of shape of output is 1
    require: entry 0 of shape of condition is 1 or rank of condition is 0
    reason: It takes the first axis for the batch. Give the condition the output's rank.
  - <<: *fails
    id: slope-batch
    ops: PRELU
    if: size of alpha is above entry -1 of shape of alpha
    require: entry 0 of shape of input is 1
    reason: A slope for each element serves only a batch of one.
  - <<: *fails
    id: short-rows
    ops: TOPK_V2
    require: entry -1 of shape of input is at least 4
    reason: It crashes.
  - <<: *fails
    id: narrow-count
    ops: TOPK_V2
    require: type of I is int32
    reason: It reads k as an int32, and aborts.
  - <<: *fails
    id: negative-axes
    ops: TRANSPOSE
    require: values of permutation are at least 0
    reason: It crashes. Count the axes from the front.
  - <<: *fails
    id: flat-table
    ops: EMBEDDING_LOOKUP
    require: rank of values is 2
    reason: It aborts.
  - <<: *fails
    id: negative-axis
    ops: CUMSUM
    require: values of axis is at least rank of input minus 4
    reason: It looks the axis up out of bounds. Count it from the start.
  - <<: *fails
    id: not-empty
    ops:
      [ABS, ADD, ADD_N, ARG_MAX, ATAN2, AVERAGE_POOL_2D, BATCH_MATMUL, BITCAST, CAST, CEIL, CONCATENATION, CONV_2D, COS,
       CUMSUM, DEPTHWISE_CONV_2D, DEPTH_TO_SPACE, DEQUANTIZE, DIV, DYNAMIC_UPDATE_SLICE, ELU, EMBEDDING_LOOKUP, EQUAL,
       EXP, FLOOR, FLOOR_DIV, FLOOR_MOD, FULLY_CONNECTED, GATHER, GELU, GREATER, GREATER_EQUAL, HARD_SWISH, LEAKY_RELU,
       LESS, LESS_EQUAL, LOG, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, LOGISTIC, MAXIMUM, MAX_POOL_2D, MEAN, MINIMUM,
       MIRROR_PAD, MUL, NEG, NOT_EQUAL, ONE_HOT, PACK, PAD, PADV2, POW, PRELU, QUANTIZE, REDUCE_ALL, REDUCE_ANY,
       REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, RELU, RELU6, RELU_N1_TO_1, RESHAPE, RESIZE_BILINEAR,
       RESIZE_NEAREST_NEIGHBOR, REVERSE_V2, RIGHT_SHIFT, ROUND, RSQRT, SELECT, SELECT_V2, SIGN, SIN, SLICE, SOFTMAX,
       SPACE_TO_DEPTH, SQRT, SQUARE, SQUARED_DIFFERENCE, STRIDED_SLICE, SUB, SUM, TANH, TILE, TOPK_V2, TRANSPOSE,
       TRANSPOSE_CONV]
    require: shape of the first output is at least 1
    reason: It cannot make an empty texture.
  - <<: *fails
    id: not-empty
    ops: [SPLIT_V]
    require: size of outputs is at least 1
    reason: It cannot make an empty texture.

  # Its checks let these types through.
  - &packed
    <<: *fails
    id: packed-integers
    ops:
      [ADD, ADD_N, AVERAGE_POOL_2D, BITCAST, CAST, CONCATENATION, DIV, DYNAMIC_UPDATE_SLICE, ELU, EQUAL, EXP, GATHER, GELU,
       GREATER, GREATER_EQUAL, HARD_SWISH, LEAKY_RELU, LESS, LESS_EQUAL, LOGISTIC, MAXIMUM, MAX_POOL_2D, MINIMUM,
       MIRROR_PAD, MUL, NEG, NOT_EQUAL, PAD, PADV2, PRELU, RELU, RELU6, RELU_N1_TO_1, RESHAPE, RESIZE_BILINEAR,
       RESIZE_NEAREST_NEIGHBOR, RIGHT_SHIFT, SELECT, SELECT_V2, SIGN, SLICE, SOFTMAX, SQUARED_DIFFERENCE, STRIDED_SLICE,
       SUB, TANH, TILE, TOPK_V2, TRANSPOSE]
    require: type of T is not int4, int2 or string
    reason: It has no storage for this type.
  - {<<: *packed, id: packed-output, ops: [BITCAST, CAST, EMBEDDING_LOOKUP, MUL, SOFTMAX], require: type of O is not int4 or int2}
  - <<: *fails
    id: weights-type
    ops: [BATCH_MATMUL, CONV_2D]
    if: the second input is constant
    require: type of W is not qint16 or int8
    reason: It cannot unpack these weights.
  - {<<: *fails, id: two-bit-filter, ops: CONV_2D, require: type of W is not qint2, reason: It cannot unpack these weights.}
  - {<<: *fails, id: bias-type, ops: FULLY_CONNECTED, require: type of B is not qint64, reason: It cannot unpack this bias.}
  - &mixed
    id: mixed-types
    ops: MUL
    require: type of O is the same as type of T
    reason: Some mixtures fail, and some give wrong values.
    uncertain: true
    presumed: true
  - {<<: *mixed, ops: BATCH_MATMUL, require: type of T is float or qint8}
  - {<<: *mixed, id: half-output, ops: BATCH_MATMUL, require: type of O is not float16}
  - {<<: *mixed, ops: BITCAST, require: "type of T is float, int32 or uint32"}
  - {<<: *mixed, id: mixed-output, ops: BITCAST, require: "type of O is float, int32 or uint32"}
  - <<: *mixed
    id: packed-broadcast
    ops: [ADD, DIV, EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, MAXIMUM, MINIMUM, MUL, NOT_EQUAL, RIGHT_SHIFT, SQUARED_DIFFERENCE, SUB]
    if: type of T is qint4 or qint2
    require: shape of input1 is the same as shape of input2
    fails: true
    reason: It cannot reshape these codes.
  - {<<: *mixed, id: padded-integers, ops: PADV2, require: "type of T is float, float16, qint8 or quint8", fails: true, reason: It may crash.}
