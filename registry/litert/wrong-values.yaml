format: 2
target: litert
# Nodes that run without complaint, and give wrong values.
wrong_values:
  - &moves-codes
    id: does-not-rescale
    ops:
      [AVERAGE_POOL_2D, BROADCAST_TO, DEPTH_TO_SPACE, DILATE, DYNAMIC_UPDATE_SLICE, FLOOR_MOD, GATHER, GATHER_ND,
       MATRIX_DIAG, MATRIX_SET_DIAG, MAX_POOL_2D, NEG, PAD, REDUCE_WINDOW, RESHAPE, RESIZE_BILINEAR,
       RESIZE_NEAREST_NEIGHBOR, REVERSE_SEQUENCE, REVERSE_V2, SLICE, SPACE_TO_DEPTH, SPLIT_V, SQUEEZE,
       STABLEHLO_GATHER, STABLEHLO_PAD, STRIDED_SLICE, TILE, TOPK_V2, TRANSPOSE, UNIQUE, UNSORTED_SEGMENT_MAX,
       UNSORTED_SEGMENT_MIN]
    if: >-
      type of T is qint2, qint4, quint4, qint8, quint8, qint16, quint16, qint32 or qint64 and
      quantisation of the first input is not that of the output
    reason: The kernel works on the codes, and does not rescale them.
    instead: Give the output the input's scale and zero point, and change them in a QUANTIZE node.
  - <<: *moves-codes
    ops: [MAXIMUM, MINIMUM, STABLEHLO_MAXIMUM, STABLEHLO_MINIMUM]
    if: >-
      type of T is qint8, quint8, qint16, quint16, qint32 or qint64 and
      quantisation of the first input is not that of the output or
      quantisation of the second input is not that of the output
  - <<: *moves-codes
    ops: [CONCATENATION]
    if: >-
      type of T is qint4, qint16, qint32 or qint64 and
      quantisation of the first input is not that of the output or
      quantisation of the second input is not that of the output
  - <<: *moves-codes
    ops:
      [BATCH_TO_SPACE_ND, MEAN, MIRROR_PAD, PADV2, RANGE, REDUCE_MAX, REDUCE_MIN, SPACE_TO_BATCH_ND, STABLEHLO_ADD, SUM]
    if: type of T is quint16, qint32 or qint64 and quantisation of the first input is not that of the output
  - <<: *moves-codes
    ops: [SCATTER_ND, SPLIT]
    if: >-
      type of T is qint8, quint8, qint16, qint32 or qint64 and
      quantisation of the second input is not that of the output
  - <<: *moves-codes
    ops: [HASHTABLE_LOOKUP, ONE_HOT, SPARSE_TO_DENSE]
    if: >-
      type of T is qint8, quint8, qint16, quint16, qint32 or qint64 and
      quantisation of the third input is not that of the output
  - <<: *moves-codes
    ops: [SELECT, SELECT_V2]
    if: >-
      type of T is qint8, quint8, qint16, quint16, qint32 or qint64 and
      quantisation of the second input is not that of the output or
      quantisation of the third input is not that of the output
  - id: compares-codes
    ops: [GREATER, GREATER_EQUAL, LESS, LESS_EQUAL]
    if: type of T is qint16, qint32 or qint64 and quantisation of the two inputs is not the same
    reason: Beyond 8 bits, the codes are compared as they are.
    instead: Give both inputs one scale and zero point.
  - &no-zero-point
    id: ignores-zero-point
    ops: [FLOOR_MOD, GELU]
    if: type of T is qint16 and zero point of the first input is not 0
    reason: The 16-bit kernels assume that there is no zero point, as the quantisation specification says.
    instead: Quantise it symmetrically.
  - <<: *no-zero-point
    ops: [EMBEDDING_LOOKUP]
    if: type of O is qint16 and zero point of values is not 0 or zero point of output is not 0
  - id: copies-whole-bytes
    ops: [GATHER]
    if: >-
      type of T is int4 or qint4 and axis counted from the end of input is -1 or
      product of entries (axis counted from the end of input plus 1) to -1 of shape of input is not a multiple of 2
    reason: Packed values are copied by the byte, so each slice must have an even number.
  - &reduces-codes
    id: reduces-codes
    ops: [REDUCE_WINDOW]
    if: >-
      type of T is qint8, quint8, qint16, qint32 or qint64 and attribute reduce_function is ADD or MUL and
      attribute reduce_function is MUL or zero point of input is not 0
    reason: The codes of quantised values are added or multiplied as they are.
  - <<: *reduces-codes
    if: type of T is qint8, quint8 or qint16 and attribute reduce_function is ADD
    only_with: sums beyond the output's range
  - id: unsigned-limits
    ops: [MUL]
    if: >-
      type of O is uint32 and attribute fused_activation_function is not NONE and
      type of T is int32 or attribute fused_activation_function is RELU_N1_TO_1
    only_with: products of 0 or less
    reason: The activation's limits are taken in the output's unsigned type.
  - id: stale-output-type
    ops: [NEG]
    if: own type of input is qint8 or qint16 and own type of output is float
    reason: The kernel writes codes where the model declares floats, and they have no scale.
    instead: Put a DEQUANTIZE before the node.
  - id: ignored-zero-point
    ops: [MATRIX_DIAG, NEG, SCATTER_ND]
    if: type of T is qint8, quint8 or qint16 and zero point of output is not 0
    reason: The kernel takes the code 0 for the value 0.
    instead: Quantise the node symmetrically, or leave it in float.
  - &hybrid-zero-point
    id: hybrid-zero-point
    ops: [CONV_2D, SVDF, RNN, UNIDIRECTIONAL_SEQUENCE_RNN, BIDIRECTIONAL_SEQUENCE_RNN]
    if: type of input is float and type of W is quint8 and zero point of the second input is not 0
    reason: A hybrid kernel reads these weights as int8, which is how old converters stored them.
    instead: Quantise the weights to int8.
  - <<: *hybrid-zero-point
    ops: [LSTM, UNIDIRECTIONAL_SEQUENCE_LSTM, BIDIRECTIONAL_SEQUENCE_LSTM]
    if: type of input is float and type of W is quint8 and zero point of the third input is not 0
  - id: matmul-sums
    ops: [BATCH_MATMUL]
    if: type of output is qint32 and zero point of input1 is not 0
    reason: The kernel gives the sums of the codes' products as they are, without rescaling.
  - id: pool-activation-scale
    ops: [AVERAGE_POOL_2D, MAX_POOL_2D]
    if: type of T is int8, int16 or uint8 and attribute fused_activation_function is RELU, RELU6 or RELU_N1_TO_1
    reason: The activation's limits are divided by a scale, which these types lack.
    instead: Give the values a scale, or apply the activation in a node of its own.
