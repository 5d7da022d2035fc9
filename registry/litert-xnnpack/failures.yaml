# Nodes that XNNPACK takes, and then fails on. Found in its source, and dated by running each wheel.
format: 2
target: litert-xnnpack
evidence: run
conditions:
  - <<: &fails {fails: true, presumed: true}
    id: xnnpack-requantisation
    ops: &weighted [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
    if: type of input is qint8 or quint8
    require: scale of input times greatest of scales of filter over scale of output is below 256
    reason: Quantise again, with data that gives the output its real range.
  - <<: *fails
    id: xnnpack-matmul-requantisation
    ops: BATCH_MATMUL
    if: type of T is qint8
    require: scale of input1 times greatest of scales of input2 over scale of output is below 256
    reason: Quantise again, with data that gives the output its real range.
  - <<: *fails
    id: xnnpack-same-scale
    ops: &movers [DEPTH_TO_SPACE, MAX_POOL_2D, PAD, RESIZE_BILINEAR, SLICE, SPACE_TO_DEPTH, STRIDED_SLICE]
    require: scale of output is the same as scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
  - <<: *fails
    id: xnnpack-same-zero-point
    ops: *movers
    require: zero point of output is the same as zero point of input
    reason: It does not requantise. Put a QUANTIZE after the node.
  - &joined
    <<: *fails
    id: xnnpack-joined-scale
    ops: CONCATENATION
    if: type of T is qint8
    require: scale of every input is the same as scale of output
    reason: It does not requantise. Put a QUANTIZE before the node.
  - {<<: *joined, id: xnnpack-joined-zero-point, require: zero point of every input is the same as zero point of output}
  - <<: *fails
    id: xnnpack-transpose-scale
    ops: TRANSPOSE
    require: scale of output is the same as scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    since: "1.1"
  - <<: *fails
    id: xnnpack-transpose-zero-point
    ops: TRANSPOSE
    require: zero point of output is the same as zero point of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    since: "1.1"
  - <<: *fails
    id: xnnpack-split-scale
    ops: SPLIT
    require: scale of outputs is at least scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    since: "2.1.5"
  - <<: *fails
    id: xnnpack-split-coarser-scale
    ops: SPLIT
    require: scale of outputs is at most scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    since: "2.1.5"
  - <<: *fails
    id: xnnpack-split-zero-point
    ops: SPLIT
    require: sum of zero point of outputs is the same as zero point of input times output count
    reason: It does not requantise. Put a QUANTIZE after the node.
    since: "2.1.5"
  - <<: *fails
    id: xnnpack-logistic-scale
    ops: LOGISTIC
    if: type of T is qint8 or quint8
    require: scale of output is 0.00390625
    reason: It computes in steps of 1/256.
    until: "1.0"
  - <<: *fails
    id: xnnpack-logistic-zero-point
    ops: LOGISTIC
    if: type of T is qint8 or quint8
    require: zero point of output is -128 or 0
    reason: The lowest code must stand for 0.
    until: "1.0"
  - <<: *fails
    id: xnnpack-tanh-scale
    ops: TANH
    if: type of T is qint8 or quint8
    require: scale of output is 0.0078125
    reason: It computes in steps of 1/128.
    until: "1.0"
  - <<: *fails
    id: xnnpack-tanh-zero-point
    ops: TANH
    if: type of T is qint8 or quint8
    require: zero point of output is 0 or 128
    reason: The middle code must stand for 0.
    until: "1.0"
  - <<: *fails
    id: xnnpack-channel-scales
    ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: type of input is qint8
    require: scale count of bias is the same as scale count of filter
    reason: Quantise the filter and the bias both by channel, or both as a whole.
  - <<: *fails
    id: xnnpack-dense-channel-scales
    ops: FULLY_CONNECTED
    if: type of input is qint8
    require: scale count of bias is the same as scale count of filter
    reason: Quantise the filter and the bias both by channel, or both as a whole.
    until: "2.1.4"
  - <<: *fails
    id: xnnpack-symmetric-filter
    ops: [CONV_2D, DEPTHWISE_CONV_2D]
    if: type of input is qint8 and scale count of filter is 1
    require: zero point of filter is 0
    reason: Quantise the weights symmetrically.
  - <<: *fails
    id: xnnpack-symmetric-channels
    ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: scale count of filter is at least 2
    require: zero points of filter are 0
    reason: Quantise the weights symmetrically.
    until: "2.1.3"
  - <<: *fails
    id: xnnpack-symmetric-rows
    ops: FULLY_CONNECTED
    if: type of filter is qint4 or scale count of filter is at least 2
    require: zero points of filter are 0
    reason: Quantise the weights symmetrically.
  - <<: *fails
    id: xnnpack-symmetric-hybrid
    ops: [BATCH_MATMUL, FULLY_CONNECTED]
    if: type of T is float and type of W is qint8
    require: zero points of the second input are 0
    reason: Quantise the weights symmetrically.
    since: "2.1.4"
  - <<: *fails
    id: xnnpack-constant-weights
    ops: BATCH_MATMUL
    if: type of T is float and type of W is qint8
    require: input2 is constant
    reason: It packs quantised weights as the model loads.
    until: "2.1.5"
  - <<: *fails
    id: xnnpack-int4-scales
    ops: FULLY_CONNECTED
    if: type of filter is qint4
    require: scale count of filter is not 1
    reason: Give 4-bit weights a scale for each channel.
    until: "1.2"
  - <<: *fails
    id: xnnpack-unary-rank
    ops:
      [ABS, CEIL, DEQUANTIZE, ELU, FLOOR, GELU, HARD_SWISH, LEAKY_RELU, LOGISTIC, NEG, QUANTIZE, RELU, RELU6,
       RELU_N1_TO_1, ROUND, RSQRT, SQRT, SQUARE, TANH]
    require: rank of input is at most 6
    reason: Its tensors have up to six dimensions.
    until: "1.2"
  - <<: *fails
    id: xnnpack-rank
    ops: [BATCH_MATMUL, CONCATENATION, FULLY_CONNECTED, MEAN, REDUCE_MAX, REDUCE_MIN, SLICE, SOFTMAX, SPLIT, STRIDED_SLICE, SUM]
    require: rank of every input is at most 6
    reason: Its tensors have up to six dimensions. Merge some with a RESHAPE.
  - <<: *fails
    id: xnnpack-scalar-reduction
    ops: [MEAN, REDUCE_MAX, REDUCE_MIN, SUM]
    require: rank of input is at least 1
    reason: A scalar has no axis.
  - <<: *fails
    id: xnnpack-whole-rows
    ops: FULLY_CONNECTED
    require: size of input is a multiple of entry 1 of shape of filter
    reason: The input must divide into rows of the filter's length.
    since: "1.4"
  - <<: *fails
    id: xnnpack-depth-multiplier
    ops: DEPTHWISE_CONV_2D
    require: entry 3 of shape of filter is the same as entry 3 of shape of input times attribute depth_multiplier
    reason: It goes by depth_multiplier, which the builtin kernel ignores.
    since: "2.2"
  - <<: *fails
    id: xnnpack-permutation
    ops: TRANSPOSE
    require: permutation of axes is complete
    reason: Each axis must be named once.
  - <<: *fails
    id: xnnpack-empty-channels
    ops: [AVERAGE_POOL_2D, DEPTH_TO_SPACE, MAX_POOL_2D, SOFTMAX, SPACE_TO_DEPTH]
    require: entry -1 of shape of input is at least 1
    reason: It cannot size an empty tensor.
  - <<: *fails
    id: xnnpack-slice-begin
    ops: SLICE
    require: values of begin are at least 0
    reason: SLICE does not count from the end.
    since: "2.3"
  - <<: *fails
    id: xnnpack-slice-start
    ops: SLICE
    require: values of begin are at least 0
    reason: SLICE does not count from the end.
    until: "1.2"
  - <<: *fails
    id: xnnpack-slice-end
    ops: SLICE
    if: size of begin is the same as rank of input
    require: values of begin plus values of size are at most shape of input
    reason: The slice goes past the end.
    until: "1.2"
  - <<: *fails
    id: xnnpack-slice-length
    ops: SLICE
    require: size of begin is the same as rank of input
    reason: It fails, or slices other axes.
  - <<: *fails
    id: xnnpack-split-axis
    ops: SPLIT
    require: split axis is in range
    reason: The input has no such axis.
  - <<: *fails
    id: xnnpack-even-split
    ops: SPLIT
    require: entry (values of axis) of shape of input is a multiple of attribute num_splits
    reason: The parts must be equal.
  - <<: *fails
    id: xnnpack-bias-zero-point
    ops: *weighted
    if: scale count of bias is at least 2
    require: zero points of bias are 0
    reason: Quantise the bias symmetrically.
  - <<: *fails
    id: xnnpack-uint8-bias-scales
    ops: *weighted
    if: type of input is quint8
    require: scale count of bias is 1
    reason: Only the signed kernels take a scale for each channel.
  - <<: *fails
    id: xnnpack-empty-matrix
    ops: BATCH_MATMUL
    require: entry -1 of shape of input2 is at least 1
    reason: It cannot size an empty tensor.
  - <<: *fails
    id: xnnpack-unpooling-padding
    ops: MaxUnpooling2D
    domain: tflite.custom
    require: attribute padding is VALID
    reason: An application that registers the operator itself can run it without XNNPACK.
  - <<: *fails
    id: xnnpack-unpacked-output
    ops: [DENSIFY, DEQUANTIZE]
    if: output is unpacked
    require: readers of output are not output
    reason: It never writes a constant that it unpacks.
  - id: xnnpack-float-bias
    ops: *weighted
    if: type of T is float or float16 and type of W is not float16
    require: type of B is float
    reason: It checks the type only as it builds the node.
    fails: true
  - id: xnnpack-quantised-bias
    ops: *weighted
    if: type of T is qint8 or quint8
    require: type of B is qint32
    reason: It checks the type only as it builds the node.
    fails: true
  - <<: *fails
    id: xnnpack-permutation-type
    ops: TRANSPOSE
    if: rank of input is at least 3
    require: type of I is not int64
    reason: It reads the permutation as int32.
  - id: xnnpack-short-permutation
    ops: TRANSPOSE
    require: type of I is not int16
    reason: It reads past the permutation, as if it were int32.
    uncertain: true
    presumed: true
  - <<: *fails
    id: xnnpack-matmul-output
    ops: BATCH_MATMUL
    require: type of O is the same as type of T
    reason: It checks the type only as it builds the node.
  - &one-float
    <<: *fails
    id: xnnpack-one-float
    ops: SOFTMAX
    require: type of O is the same as type of T
    reason: It checks the type only as it builds the node.
  - {<<: *one-float, ops: PRELU, require: type of A is the same as type of T}
  - {<<: *one-float, id: xnnpack-filter-type, ops: TRANSPOSE_CONV, if: type of T is not float, require: type of W is the same as type of T}
  - {<<: *one-float, id: xnnpack-unsigned-filter, ops: TRANSPOSE_CONV, if: type of T is float, require: type of W is not quint8}
  - {<<: *one-float, id: xnnpack-unsigned-matmul, ops: BATCH_MATMUL, require: type of T is not quint8}
  - {<<: *one-float, id: xnnpack-plain-weights, ops: DENSIFY, require: type of T is not int8}

  # Found by probing 2.4, and not tried on earlier releases.
  - <<: *fails
    id: xnnpack-empty-input
    ops: [AVERAGE_POOL_2D, DEPTH_TO_SPACE, MAX_POOL_2D, SLICE, SPACE_TO_DEPTH]
    require: size of input is above 0
    uncertain: true
    reason: It cannot size some empty outputs.
  - {<<: *fails, id: xnnpack-variable-rank, ops: ASSIGN_VARIABLE, require: rank of value is at most 6, since: "2.4"}
  - <<: *fails
    id: xnnpack-permutation-type
    ops: TRANSPOSE
    require: type of I is not int16
    uncertain: true
    reason: It reads the permutation as int32, and then fails or gives another shape.
  - {<<: *fails, id: xnnpack-half-filter-bias, ops: TRANSPOSE_CONV, if: type of W is float16, require: type of B is not qint32, since: "2.4"}
