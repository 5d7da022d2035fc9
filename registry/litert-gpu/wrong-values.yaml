format: 2
target: litert-gpu
# Nodes that run without an exception, and give wrong values.
wrong_values:
  # LiteRT only logs that a shader does not compile.
  - &no-shader
    id: no-shader
    ops: [ADD, DIV, FLOOR_DIV, FLOOR_MOD, MAXIMUM, MINIMUM, MUL, SQUARED_DIFFERENCE, SUB]
    if: type of T is qint8 or quint8 and every input is not constant and rank of input1 is not the same as rank of input2
    reason: The shader does not compile, and the output is never written.
    instead: Give both inputs one rank, with a RESHAPE.
  - <<: *no-shader
    ops: [ADD, DIV, MUL, SUB]
    if: type of T is int16, int32, qint16 or qint32 and attribute fused_activation_function is not NONE
    instead: Use MAXIMUM and MINIMUM in place of the activation.
  - {<<: *no-shader, ops: [PAD, PADV2], if: "type of T is not float, float16, qint8 or quint8", instead: Pad floats.}
  - <<: *no-shader
    ops: [ELU, EXP, GELU, HARD_SWISH, LEAKY_RELU, MAX_POOL_2D, MEAN, MIRROR_PAD, PRELU, RELU, RELU6, RELU_N1_TO_1, TOPK_V2]
    if: type of T is int8 or uint8
    instead: Give the values a scale.
  - {<<: *no-shader, ops: [ARG_MAX, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL], if: type of T is bool, instead: Cast to int32 first.}
  - {<<: *no-shader, ops: [NEG, SIGN], if: type of T is uint8, instead: Cast to int32 first.}
  - {<<: *no-shader, ops: [RIGHT_SHIFT], if: "type of T is float, float16, qint8 or quint8", instead: Shift plain integers.}
  - {<<: *no-shader, ops: [CONCATENATION], if: input count is 1 and entry 0 of shape of output is 1, instead: Remove the node.}
  - <<: *no-shader
    ops: [CUMSUM]
    if: values of axis is the same as rank of input minus 4 and entry 0 of shape of input is 1
    instead: Remove the node, or count the axis from the start.

  # It reads ranks 1, 2 and 3 as (batch), (batch, channels) and (batch, width, channels), and constants otherwise.
  - id: constant-layout
    ops:
      [ADD, ADD_N, ATAN2, DIV, EQUAL, FLOOR_DIV, FLOOR_MOD, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, LOGICAL_AND,
       LOGICAL_OR, MAXIMUM, MINIMUM, MUL, NOT_EQUAL, POW, SQUARED_DIFFERENCE, SUB]
    if: constant operand is not lined up with the other
    reason: It lines the axes of the constant up with other axes of the output.
    instead: Give all three values rank 4.
    presumed: true
  - id: flat-softmax
    ops: [SOFTMAX]
    if: rank of input is 1 and size of input is above 1
    reason: It takes the only axis for the batch, and gives 1 for every entry.
    instead: Reshape the input to one row.
    presumed: true
  - id: condition-layout
    ops: [SELECT_V2]
    if: rank of condition is 1, 2 or 3 and rank of condition is below rank of output and entry 0 of shape of condition is at least 2
    reason: It takes the first axis of the condition for the batch.
    instead: Give the condition the output's rank.
  - &rows
    id: flattens-rows
    ops: [FULLY_CONNECTED]
    if: entry -1 of shape of input is not the same as entry 1 of shape of filter or rank of input is 1
    reason: It does not regroup the input into rows.
    instead: Give it a matrix, with a RESHAPE.
    presumed: true
  - <<: *rows
    if: >-
      type of W is qint8, qint4 or qint2 and rank of output is 2 and
      product of entries 1 to -2 of shape of input is at least 2
  - id: padded-axes
    ops: [MIRROR_PAD, PAD, PADV2]
    if: rank of input is 3 and entry 0 of shape of output is at least 2
    reason: It pads the batch by one, and takes the first axis for the height.
    instead: Give the input rank 4.
  - id: padded-batch
    ops: [PAD, PADV2]
    if: rank of input is 4 and entry 0 of shape of input is 1 and entry 0 of shape of output is at least 2
    reason: It repeats a batch of one in place of padding it.
    presumed: true
  - id: update-position
    ops: [DYNAMIC_UPDATE_SLICE]
    if: rank of input is at most 3 and entry 0 of shape of input is at least 2
    only_with: a start other than 0 along the first axis
    reason: It lines the starts up with other axes.
    instead: Give the input rank 4.
  - id: summed-axis
    ops: [CUMSUM]
    if: values of axis is at most 0 and rank of input is at most 3 and entry (values of axis) of shape of input is at least 2
    reason: It sums along another axis.
    instead: Give the input rank 4, and count the axis from the start.
  - id: one-index
    ops: [ONE_HOT]
    if: rank of indices is at least 3 and entry -1 of shape of indices is at least 2
    reason: It reads only the first index along the last axis.
    instead: Flatten the indices.

  # What it overlooks.
  - id: ignores-direction
    ops: [CUMSUM]
    if: attribute exclusive is 1 or attribute reverse is 1
    reason: It ignores exclusive and reverse.
  - id: ignores-activation
    ops: [TRANSPOSE_CONV]
    if: attribute fused_activation_function is not NONE
    reason: It ignores the fused activation.
    instead: Apply it in a node of its own.
  - id: pads-by-the-input
    ops: [TRANSPOSE_CONV]
    if: >-
      attribute padding is SAME and
      (entry 1 of shape of input modulo attribute stride_h) plus (entry 2 of shape of input modulo attribute stride_w) is above 0
    only_with: most filters of odd size
    reason: It works the padding out from the size of the input, which shifts the output.
    instead: Make the input's height and width multiples of the strides, or use VALID and a SLICE.
    presumed: true
  - id: ignores-strides
    ops: [CONV_2D]
    if: >-
      type of W is qint8 or qint4 and entries 1 to 2 of shape of filter are 1 and
      attribute stride_h times attribute stride_w is at least 2
    reason: It runs a quantised 1×1 filter as a dense layer, without the strides.
    instead: Keep this filter in float, or slice the input first.
  - id: ignores-groups
    ops: [CONV_2D]
    if: filter is not constant and entry 3 of shape of filter is below entry 3 of shape of input
    reason: It finds groups only in a constant filter.
    presumed: true
  - id: ignores-bias
    ops: [FULLY_CONNECTED]
    if: filter is not constant and bias is present
    reason: It adds a bias only with a constant filter.
    instead: Add the bias in a node of its own.
    presumed: true
  - id: pointwise-multiplier
    ops: [DEPTHWISE_CONV_2D]
    if: >-
      entries 1 to 2 of shape of filter are 1 and attribute depth_multiplier is at least 2 and
      entry 3 of shape of input is at least 2
    reason: It reads a 1×1 filter in another order.
  - id: ignores-scales
    ops: [ABS, ADD, DIV, FLOOR_DIV, FLOOR_MOD, MUL, REDUCE_PROD, SIGN, SUB, SUM]
    if: type of T is qint16 or qint32
    only_with: scales that differ, or a product
    reason: It computes on the codes as plain integers.
    instead: Quantise to 8 bits, or keep the model in float.
  - id: packed-codes
    ops:
      [ADD, ADD_N, AVERAGE_POOL_2D, CAST, CONCATENATION, DIV, DYNAMIC_UPDATE_SLICE, ELU, EQUAL, EXP, GATHER, GELU, GREATER,
       GREATER_EQUAL, HARD_SWISH, LEAKY_RELU, LESS, LESS_EQUAL, LOGISTIC, MAXIMUM, MAX_POOL_2D, MINIMUM, MIRROR_PAD, MUL,
       NEG, NOT_EQUAL, PAD, PADV2, PRELU, RELU, RELU6, RELU_N1_TO_1, RESHAPE, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR,
       RIGHT_SHIFT, SELECT, SELECT_V2, SIGN, SLICE, SOFTMAX, SQUARED_DIFFERENCE, STRIDED_SLICE, SUB, TANH, TILE, TOPK_V2,
       TRANSPOSE]
    if: type of T is qint4 or qint2
    reason: It reads 4-bit and 2-bit codes rightly only as weights.
    instead: Quantise to 8 bits.
  - id: packed-output
    ops: [CAST, EMBEDDING_LOOKUP, QUANTIZE, SOFTMAX]
    if: type of O is qint4 or qint2
    reason: It does not write 4-bit or 2-bit codes rightly.
    instead: Quantise to 8 bits.
  - &reals
    id: casts-reals
    ops: [CAST]
    if: type of T is qint8 or quint8
    reason: It casts the real numbers, where the builtin kernel casts the codes.
    instead: Use DEQUANTIZE or QUANTIZE.
  - {<<: *reals, if: type of O is qint8 or quint8}
  - id: integer-average
    ops: [AVERAGE_POOL_2D, RESIZE_BILINEAR]
    if: type of T is int8 or uint8
    reason: It does not average plain integers as the builtin kernel does.
    instead: Give the values a scale.
  - id: unsigned-weights
    ops: [CONV_2D]
    if: type of T is float and type of W is quint8
    reason: Its results differ from those of the dequantised filter.
    instead: Quantise the filter to int8.
  - id: one-table-scale
    ops: [EMBEDDING_LOOKUP]
    if: scale count of values is 1
    reason: It expects a scale for each row.
    instead: Quantise the table by row.
  - id: half-values
    ops: [ONE_HOT]
    if: own type of on_value is float16
    reason: It reads float16 values as if they were float.
    presumed: true
  - id: ragged-rows
    ops: [TOPK_V2]
    if: entry -1 of shape of input is not a multiple of 4
    only_with: one of the greatest values in the last, partial group of four
    reason: It reads whole groups of four.
    instead: Pad the last axis with the lowest value.
  - {id: casts-codes, ops: [CAST], if: type of T is qint16 or quint16, only_with: a zero point, reason: It casts the codes as they are.}
  - {id: negates-reals, ops: [NEG], if: type of T is qint8 or quint8, only_with: a zero point, reason: "It negates the real numbers, and not the codes."}
  - {id: byte-values, ops: [ONE_HOT], if: "type of T is int8, uint8, qint8 or quint8", reason: It reads the two values as if they were float.}
  - {id: dequantises-codes, ops: [DEQUANTIZE], if: type of O is not float or float16, reason: It writes real numbers in place of codes., presumed: true}
  - id: rounded-comparison
    ops: [EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, NOT_EQUAL]
    if: type of T is qint8 or quint8 and rank of input1 is not the same as rank of input2
    only_with: some values
    reason: Some results differ from the reference's.
