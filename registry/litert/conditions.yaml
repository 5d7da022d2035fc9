format: 2
target: litert
evidence: run
# Nodes that a kernel refuses or gets wrong although it takes their types, found by running each wheel.
conditions:
  - id: no-fused-activation
    ops: [CONCATENATION, L2_NORMALIZATION]
    require: attribute fused_activation_function is NONE
    reason: The kernel applies no activation, and the model fails to load.
  - id: clipping-activation
    ops: [FULLY_CONNECTED]
    if: type of filter is float
    require: attribute fused_activation_function is NONE, RELU, RELU6 or RELU_N1_TO_1
    reason: Only a hybrid kernel applies the others, and the model fails to load.
  - id: clipping-activation-quantized
    ops: [FULLY_CONNECTED]
    if: type of input is not float
    require: attribute fused_activation_function is NONE, RELU, RELU6 or RELU_N1_TO_1
    reason: Only a hybrid kernel applies the others, and the model fails to load.
  - id: complex-activation
    ops: [MUL]
    if: type of T is complex64
    require: attribute fused_activation_function is NONE
    reason: The model fails to load.
  - id: pool-activation-scale
    ops: [AVERAGE_POOL_2D]
    if: type of T is uint8
    require: attribute fused_activation_function is NONE
    reason: The activation's limits are divided by a scale, which this type lacks.
  - id: svdf-integer-activation
    ops: [SVDF]
    if: type of input is qint8
    require: attribute fused_activation_function is RELU
    reason: The kernel fails when it runs.
    presumed: true
  - id: fake-quant-narrow-range
    ops: [FAKE_QUANT]
    require: attribute narrow_range is 0
    reason: The model fails to load.

  - id: convolution-bias
    ops: [CONV_2D]
    require: bias is present
    reason: The model fails to load.
    presumed: true
  - id: depthwise-bias
    ops: [DEPTHWISE_CONV_2D]
    if: type of input is not qint16
    require: bias is present
    reason: The process crashes.
    presumed: true
  - id: hybrid-groups
    ops: [CONV_2D]
    if: type of input is float and type of filter is not float and scale count of filter is 1
    require: entry 3 of shape of filter is the same as entry 3 of shape of input
    reason: A hybrid convolution in groups needs a scale for each channel, and the model fails to load.
    presumed: true
  - id: pad-rank
    ops: [PAD, PADV2]
    require: rank of input is at most 5
    reason: The model fails to load.
    presumed: true
  - id: transpose-rank
    ops: [TRANSPOSE]
    require: rank of input is at most 8
    reason: The model fails to load.
    presumed: true
    since: "2.1.6"
  - id: matmul-rank
    ops: [BATCH_MATMUL]
    require: rank of every input is 2, 3, 4 or 5
    reason: The model fails to load.
    presumed: true
  - id: split-axis
    ops: [SPLIT]
    require: split axis is in range
    reason: The model fails to load.
    presumed: true
  - id: even-split
    ops: [SPLIT]
    require: entry (values of axis) of shape of input is a multiple of attribute num_splits
    reason: The parts must be equal, or the model fails to load.
    presumed: true
  - id: corners-or-centers
    ops: [RESIZE_BILINEAR]
    if: attribute half_pixel_centers is 1
    require: attribute align_corners is 0
    reason: The model fails to load.
    presumed: true
  - id: gather-string-rank
    ops: [GATHER]
    if: type of T is string
    require: rank of input is 1
    reason: The model fails to load.
  - id: atan2-shapes
    ops: [ATAN2]
    require: shape of input1 is the same as shape of input2
    reason: The kernel does not broadcast, and the model fails to load.
    presumed: true
  - id: reshape-shape-type
    ops: [RESHAPE]
    if: shape is present and type of shape is not int32
    require: length of attribute new_shape is at least 1
    reason: The kernel reads only an int32 shape, and otherwise goes by the option.

  - id: symmetric-filter
    ops: [CONV_2D]
    if: type of input is qint8 or qint16
    require: zero points of filter are 0
    reason: The kernel needs symmetric weights, and the model fails to load.
    presumed: true
  - id: symmetric-packed-filter
    ops: [FULLY_CONNECTED]
    if: type of filter is qint4 or qint2
    require: zero points of filter are 0
    reason: The kernel needs symmetric weights, and the model fails to load.
    presumed: true
  - id: symmetric-hybrid-filter
    ops: [FULLY_CONNECTED]
    if: type of input is float and type of filter is qint8
    require: zero points of filter are 0
    reason: The kernel needs symmetric weights, and the model fails to load.
    presumed: true
    since: "2.4"
  - id: uint8-channels
    ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED]
    if: type of input is quint8
    require: scale count of filter is at most 1
    reason: Only the signed kernels take a scale for each channel, and the model fails to load.
    presumed: true
  - id: bias-scale
    ops: [FULLY_CONNECTED]
    if: type of input is qint8, quint8 or qint16 and scale count of filter is 1
    require: bias scale error is at most 0.02
    reason: The bias must have about the scale of the input times that of the filter, or the model fails to load.
    presumed: true
  - id: convolution-bias-scale
    ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: type of input is quint8
    require: bias scale error is at most 0.02
    reason: The bias must have about the scale of the input times that of the filter, or the model fails to load.
    presumed: true
  - id: hybrid-zero-point
    ops: [FULLY_CONNECTED]
    if: type of input is float and type of W is quint8
    require: zero point of the second input is 0
    reason: A hybrid kernel reads these weights as int8, and refuses any other.
  - id: hybrid-lookup-zero-point
    ops: [EMBEDDING_LOOKUP]
    if: type of T is quint8, qint8 or qint4 and type of O is float or float16
    require: zero point of the second input is 0
    reason: The kernel refuses or ignores any other when it dequantises the rows.
  - id: hybrid-time-major
    ops: [BIDIRECTIONAL_SEQUENCE_RNN]
    if: type of W is not float
    require: attribute time_major is 0
    reason: The hybrid kernel gives wrong values, or crashes.
  - id: hybrid-depthwise-scales
    ops: [DEPTHWISE_CONV_2D]
    if: type of input is float and type of filter is qint8 and entry 3 of shape of filter is at least 2
    require: scale count of filter is at least 2
    reason: The hybrid kernel reads a scale for each channel, whether or not there is one.
    presumed: true
  - id: dequantize-channels
    ops: [DEQUANTIZE]
    if: type of input is qint16
    require: scale count of input is at most 1
    reason: The kernel fails when it runs.
    presumed: true
  - id: quantize-channels
    ops: [QUANTIZE]
    if: type of output is qint4 or quint4
    require: scale count of output is at most 1
    reason: The kernel fails when it runs.
    presumed: true
  - id: int16-zero-point
    ops:
      [ABS, ADD, BATCH_MATMUL, BATCH_TO_SPACE_ND, CONV_2D, DEPTHWISE_CONV_2D, DEQUANTIZE, EXP,
       EXPAND_DIMS, FULLY_CONNECTED, LEAKY_RELU, LOG, LOGISTIC, MEAN, MIRROR_PAD, MUL, REDUCE_MAX, REDUCE_MIN,
       REDUCE_PROD, RELU, RELU6, RSQRT, SOFTMAX, SPACE_TO_BATCH_ND, SQRT, SUB, SUM, TANH]
    if: type of T is qint16
    require: zero point of the first input is 0
    reason: The 16-bit kernel refuses any other.
    presumed: true
  - id: int16-joined-zero-point
    ops: [CONCATENATION]
    if: type of T is qint16
    require: zero point of every input is 0
    reason: The 16-bit kernel refuses any other.
    presumed: true
  - id: int16-output-zero-point
    ops: [CONCATENATION, FILL, QUANTIZE, TRANSPOSE_CONV]
    if: type of T is qint16 and type of output is qint16
    require: zero point of output is 0
    reason: The 16-bit kernel refuses any other.
    presumed: true
  - id: probability-scale
    ops: [LOGISTIC]
    if: type of output is qint8 or quint8
    require: scale of output is 0.00390625
    reason: The kernel computes in steps of 1/256, and the model fails to load.
    presumed: true
  - id: probability-scale-int16
    ops: [LOGISTIC, SOFTMAX, TANH]
    if: type of input is qint16
    require: scale of output is at most 0.0000306
    reason: The kernel computes in steps of 1/32768, and the model fails to load.
    presumed: true
  - id: softmax-scale
    ops: [SOFTMAX]
    if: type of input is qint8 and type of output is qint8
    require: scale of output is at most 0.003911
    reason: The kernel computes in steps of 1/256, and the model fails to load.
    presumed: true
  - id: log-softmax-scale
    ops: [LOG_SOFTMAX]
    if: type of output is qint8 or quint8
    require: scale of output is 0.0625
    reason: The kernel computes in steps of 1/16, and the model fails to load.
    presumed: true
  - id: unit-vector-scale
    ops: [L2_NORMALIZATION]
    if: type of output is qint8 or quint8
    require: scale of output is 0.0078125
    reason: The kernel computes in steps of 1/128, and the model fails to load.
    presumed: true
  - id: same-scale
    ops: [BATCH_TO_SPACE_ND, MIRROR_PAD, REDUCE_MAX, REDUCE_MIN, SPACE_TO_BATCH_ND]
    if: type of T is qint8, quint8 or qint16
    require: scale of output is the same as scale of input
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: same-scale-any-type
    ops: [EXPAND_DIMS, UNPACK]
    if: type of T is qint8, quint8, qint16, quint16, qint32, qint64, qint4, quint4 or qint2
    require: scale of the first output is the same as scale of the first input
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: concatenation-scale
    ops: [CONCATENATION]
    if: type of T is qint8
    require: scale of every input is the same as scale of output
    reason: Only the quint8 kernel requantises, and the model fails to load.
    presumed: true
  - id: concatenation-zero-point
    ops: [CONCATENATION]
    if: type of T is qint8
    require: zero point of every input is the same as zero point of output
    reason: Only the quint8 kernel requantises, and the model fails to load.
    presumed: true
  - id: pack-scale
    ops: [PACK]
    if: type of T is qint8, quint8, qint16, qint32 or qint64
    require: scale of every input is the same as scale of output
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: pack-zero-point
    ops: [PACK]
    if: type of T is qint8, quint8, qint16, qint32 or qint64
    require: zero point of every input is the same as zero point of output
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: pad-value-scale
    ops: [PAD, PADV2]
    if: type of T is qint8, quint8 or qint16
    require: scale of output is the same as scale of constant_value
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: fill-value-scale
    ops: [FILL]
    if: type of T is qint8, quint8, qint16, quint16, qint32 or qint64
    require: scale of output is the same as scale of value
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: int16-result-zero-point
    ops:
      [ABS, ADD, BATCH_MATMUL, CONV_2D, DEPTHWISE_CONV_2D, EXP, FULLY_CONNECTED, LEAKY_RELU, LOG, LOGISTIC, MEAN, MUL,
       REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, RELU, RELU6, RSQRT, SOFTMAX, SQRT, SUB, SUM, TANH]
    if: type of T is qint16 and type of output is qint16
    require: zero point of output is 0
    reason: The 16-bit kernel refuses any other.
    presumed: true
  - id: int16-second-zero-point
    ops: [ADD, BATCH_MATMUL, MUL, SUB]
    if: type of input1 is qint16
    require: zero point of input2 is 0
    reason: The 16-bit kernel refuses any other.
    presumed: true
  - id: int16-input-zero-point
    ops: [QUANTIZE, TRANSPOSE_CONV]
    if: type of input is qint16 and type of output is qint16
    require: zero point of input is 0
    reason: The 16-bit kernel refuses any other.
    presumed: true
  - id: same-zero-point
    ops: [BATCH_TO_SPACE_ND, EXPAND_DIMS, MIRROR_PAD, REDUCE_MAX, REDUCE_MIN, SPACE_TO_BATCH_ND, UNPACK]
    if: type of T is qint8, quint8 or qint16
    require: zero point of the first output is the same as zero point of the first input
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: fill-value-zero-point
    ops: [FILL]
    if: type of T is qint8, quint8 or qint16
    require: zero point of output is the same as zero point of value
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
  - id: pad-value-zero-point
    ops: [PAD, PADV2]
    if: type of T is qint8, quint8 or qint16
    require: zero point of output is the same as zero point of constant_value
    reason: The kernel does not requantise, and refuses the node.
    presumed: true
    since: "2.2"
  - id: bias-zero-point
    ops: [CONV_2D, DEPTHWISE_CONV_2D]
    if: type of input is qint8, quint8 or qint16
    require: zero point of bias is 0
    reason: The model fails to load.
    presumed: true
  - id: transposed-bias-zero-point
    ops: [TRANSPOSE_CONV]
    if: type of input is qint8 or qint16
    require: zero point of bias is 0
    reason: The model fails to load.
    presumed: true
  - id: filter-scale-count
    ops: [CONV_2D, TRANSPOSE_CONV]
    if: type of input is qint8 or qint16 and scale count of filter is at least 2
    require: scale count of filter is the same as entry 0 of shape of filter
    reason: The scales must run along the output channels, or the model fails to load.
    presumed: true
  - id: depthwise-scale-count
    ops: [DEPTHWISE_CONV_2D]
    if: type of input is qint8 or qint16 and scale count of filter is at least 2
    require: scale count of filter is the same as entry 3 of shape of filter
    reason: The scales must run along the output channels, or the model fails to load.
    presumed: true
  - id: dense-scale-count
    ops: [FULLY_CONNECTED]
    if: scale count of filter is at least 2
    require: scale count of filter is the same as entry 0 of shape of filter
    reason: The scales must run along the output channels. The kernel refuses or misreads any others.
    presumed: true
  - id: hybrid-scale-count
    ops: [CONV_2D]
    if: type of input is float and scale count of filter is at least 2
    require: scale count of filter is the same as entry 0 of shape of filter
    reason: The scales must run along the output channels. The kernel refuses or misreads any others.
    presumed: true
  - id: symmetric-hybrid-matmul
    ops: [BATCH_MATMUL]
    if: type of input1 is float and type of input2 is qint8
    require: zero points of input2 are 0
    reason: The kernel needs symmetric weights, and the model fails to load.
    presumed: true
    since: "2.4"
  - id: fine-output-scale
    ops: [LOGISTIC, SOFTMAX, TANH]
    if: type of input is qint16
    require: scale of output is at least 0.0000304
    reason: The kernel computes in steps of 1/32768, and the model fails to load.
    presumed: true
  - id: fine-softmax-scale
    ops: [SOFTMAX]
    if: type of input is qint8 and type of output is qint8
    require: scale of output is at least 0.003902
    reason: The kernel computes in steps of 1/256, and the model fails to load.
    presumed: true
  - id: softmax-zero-point
    ops: [SOFTMAX]
    if: type of input is qint8 and type of output is qint8
    require: zero point of output is -128
    reason: The model fails to load.
    presumed: true
  - id: log-softmax-zero-point
    ops: [LOG_SOFTMAX]
    if: type of output is qint8 or quint8
    require: zero point of output is 127 or 255
    reason: The highest code must stand for 0, or the model fails to load.
    presumed: true
  - id: unit-vector-zero-point
    ops: [L2_NORMALIZATION]
    if: type of output is qint8 or quint8
    require: zero point of output is 0 or 128
    reason: The middle code must stand for 0, or the model fails to load.
    presumed: true
  - id: sum-multiplier
    ops: [ADD]
    if: type of T is qint8 or quint8
    require: scales of every input are below scale of output times 524288
    reason: The multiplier overflows, and the process aborts. Quantise again, with data that gives the output its real range.
    presumed: true
  - id: int16-sum-multiplier
    ops: [ADD]
    if: type of T is qint16
    require: scales of every input are below scale of output times 16384
    reason: The multiplier overflows, and the process aborts. Quantise again, with data that gives the output its real range.
    presumed: true
  - id: difference-multiplier
    ops: [SQUARED_DIFFERENCE]
    if: type of T is qint8
    require: scales of every input times scales of every input are below scale of output times 4096
    reason: The multiplier overflows, and the process aborts. Quantise again, with data that gives the output its real range.
    presumed: true
  - id: hard-swish-multiplier
    ops: [HARD_SWISH]
    if: type of T is qint8 or quint8
    require: scale of input is below scale of output times 128
    reason: The model fails to load.
    presumed: true

  - id: variable-state
    ops: [UNIDIRECTIONAL_SEQUENCE_LSTM]
    require: output_state is variable
    reason: The model fails to load. Quantising to 16x8 loses that mark, so leave the LSTM in float or int8.
    presumed: true
  - id: variable-cell-state
    ops: [UNIDIRECTIONAL_SEQUENCE_LSTM]
    require: cell_state is variable
    reason: The model fails to load.
    presumed: true
  - id: several-addends
    ops: [ADD_N]
    require: input count is at least 2
    reason: The model fails to load.
    presumed: true
  - id: depthwise-filter-batch
    ops: [DEPTHWISE_CONV_2D]
    require: entry 0 of shape of filter is 1
    reason: The model fails to load.
    presumed: true
  - id: convolution-channels
    ops: [CONV_2D, DEPTHWISE_CONV_2D]
    require: entry 3 of shape of input is at least 1
    reason: The model fails to load, or the process crashes.
    presumed: true
  - id: transposed-batch
    ops: [TRANSPOSE_CONV]
    require: entry 0 of values of output_shape is the same as entry 0 of shape of input
    reason: The kernel fails when it runs.
    presumed: true
  - id: transposed-channels
    ops: [TRANSPOSE_CONV]
    require: entry 3 of values of output_shape is the same as entry 0 of shape of filter
    reason: The kernel fails when it runs.
    presumed: true
    since: "2.2"
  - id: transposed-size
    ops: [TRANSPOSE_CONV]
    require: transposed output is consistent
    reason: A convolution of the output, with the same strides and padding, must have the size of the input.
    presumed: true
    since: "2.2"
  - id: prelu-broadcast
    ops: [PRELU]
    if: rank of output is at least 1
    require: size of input is the same as size of output
    reason: Only alpha is broadcast, and the model fails to load.
    presumed: true
  - id: prelu-rank
    ops: [PRELU]
    require: rank of alpha is at most rank of input
    reason: Only alpha is broadcast, and the model fails to load.
    presumed: true
  - id: workspace-output
    ops: [FULLY_CONNECTED]
    if: attribute weights_format is DEFAULT
    require: workspace is not present
    reason: The model fails to load.
    presumed: true
  - id: permutation-rank
    ops: [TRANSPOSE]
    require: rank of permutation is 1
    reason: The model fails to load.
    presumed: true
  - id: neighbouring-axes
    ops: [REVERSE_V2]
    require: run of axes is unbroken
    reason: The kernel reverses only axes that are next to each other. Use a node for each.
    presumed: true
  - id: mirror-pad-reflect
    ops: [MIRROR_PAD]
    if: attribute mode is REFLECT
    require: widest padding less its axis is at most -1
    reason: It reflects no further than the input reaches, less its edge.
    presumed: true
    since: "2.2"
  - id: mirror-pad-symmetric
    ops: [MIRROR_PAD]
    require: widest padding less its axis is at most 0
    reason: It reflects no further than the input reaches.
    presumed: true
    since: "2.2"
  - id: slice-begin
    ops: [SLICE]
    require: values of begin are at least 0
    reason: SLICE does not count from the end, and the model fails to load.
    presumed: true
    since: "2.3"
  - id: slice-size
    ops: [SLICE]
    require: values of size are at least -1
    reason: The model fails to load.
    presumed: true
    since: "2.3"
  - id: slice-length
    ops: [SLICE]
    require: size of begin is the same as rank of input
    reason: The model fails to load.
    presumed: true
    since: "2.3"
  - id: slice-end
    ops: [SLICE]
    if: size of begin is the same as rank of input
    require: values of begin plus values of size are at most shape of input
    reason: The kernel refuses a slice that goes past the end, or reads what lies there.
    presumed: true
  - id: searched-axis
    ops: [ARG_MAX, ARG_MIN]
    require: entry (values of axis) of shape of input is at least 1
    reason: The model fails to load.
    presumed: true
    since: "2.2"
  - id: unpacked-size
    ops: [UNPACK]
    require: size of input is at least 1
    reason: The model fails to load.
    presumed: true
  - id: squeeze-rank
    ops: [REVERSE_V2, SQUEEZE]
    require: rank of input is at most 8
    reason: The model fails to load.
    presumed: true
  - id: matrix-rank
    ops: [MATRIX_DIAG]
    require: rank of input is at least 1
    reason: The model fails to load.
    presumed: true
  - id: normalisation-radius
    ops: [LOCAL_RESPONSE_NORMALIZATION]
    require: attribute radius is at least 0
    reason: The process crashes.
    presumed: true

  # Limits that later releases lifted.
  - id: broadcast-rank
    ops: &four_dimensional
      [BITWISE_XOR, EQUAL, FLOOR_DIV, FLOOR_MOD, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, LOGICAL_AND, LOGICAL_OR,
       NOT_EQUAL, POW, RIGHT_SHIFT]
    if: rank of input1 is at least 5
    require: shape of input1 is the same as shape of input2
    reason: The kernel broadcasts up to four dimensions, and aborts beyond.
    presumed: true
    until: "2.1.5"
  - id: broadcast-rank-second
    ops: *four_dimensional
    if: rank of input2 is at least 5
    require: shape of input1 is the same as shape of input2
    reason: The kernel broadcasts up to four dimensions, and aborts beyond.
    presumed: true
    until: "2.1.5"
  - id: squared-difference-rank
    ops: [SQUARED_DIFFERENCE]
    if: type of T is int32 and rank of input1 is at least 5
    require: shape of input1 is the same as shape of input2
    reason: The kernel broadcasts up to four dimensions, and aborts beyond.
    presumed: true
    until: "2.1.5"
  - id: squared-difference-float-rank
    ops: [SQUARED_DIFFERENCE]
    if: type of T is float and rank of input1 is at least 5
    require: shape of input1 is the same as shape of input2
    reason: The kernel broadcasts up to four dimensions, and aborts beyond.
    presumed: true
    since: "1.1"
    until: "2.1.5"
  - id: slice-rank
    ops: [SLICE, STRIDED_SLICE]
    require: rank of input is at most 5
    reason: The model fails to load.
    presumed: true
    until: "2.1.6"
  - id: transpose-rank-six
    ops: [TRANSPOSE]
    require: rank of input is at most 6
    reason: The model fails to load.
    presumed: true
    until: "2.1.5"
  - id: int4-channels
    ops: [FULLY_CONNECTED]
    if: type of input is qint8 and type of filter is qint4
    require: scale count of filter is 1
    reason: The model fails to load.
    until: "1.0"
  - id: hybrid-transpose-scales
    ops: [TRANSPOSE_CONV]
    if: type of input is float and type of filter is qint8 and entry 0 of shape of filter is at least 2
    require: scale count of filter is at least 2
    reason: The hybrid kernel needs a scale for each channel, and the model fails to load.
    presumed: true
    until: "1.0"
  - id: sum-scale
    ops: [SUM]
    if: type of T is qint16
    require: scale of output is the same as scale of input
    reason: The 16-bit kernel does not requantise, and fails when it runs.
    until: "1.2"
  - id: five-dimensions
    ops: [DIV, MAXIMUM, MINIMUM]
    if: greatest of rank of every input is at least 6
    require: shape of input1 is the same as shape of input2
    reason: The kernel broadcasts up to five dimensions, and aborts beyond.
    presumed: true
    until: "2.1.5"
  - id: select-rank
    ops: [SELECT_V2]
    if: greatest of rank of every input is at least 6
    require: shape of y is the same as shape of x
    reason: The kernel broadcasts up to five dimensions, and aborts beyond.
    presumed: true
    until: "2.1.5"
  - id: select-condition-rank
    ops: [SELECT_V2]
    if: greatest of rank of every input is at least 6
    require: shape of condition is the same as shape of x
    reason: The kernel broadcasts up to five dimensions, and aborts beyond.
    presumed: true
    until: "2.1.5"
  - id: squared-difference-second-rank
    ops: [SQUARED_DIFFERENCE]
    if: type of T is float or int32 and rank of input2 is at least 5
    require: shape of input1 is the same as shape of input2
    reason: The kernel broadcasts up to four dimensions, and aborts beyond.
    presumed: true
    since: "1.1"
    until: "2.1.5"
  - id: unit-vector-rank
    ops: [L2_NORMALIZATION]
    require: rank of input is at most 4
    reason: The model fails to load.
    presumed: true
    until: "2.1.5"
