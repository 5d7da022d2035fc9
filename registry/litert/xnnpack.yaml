# What changes because the default interpreter offers each node to XNNPACK first. Found in the delegate's source, and
# dated by running each wheel with it and without. Only what decides whether a model runs is here.
format: 2
target: litert
evidence: run
options: {xnnpack: ["on", "off"]}
xnnpack:
  # The nodes that it takes, by type.
  - ops:
      [ABS, ADD, AVERAGE_POOL_2D, CEIL, CONCATENATION, DEPTH_TO_SPACE, DIV, ELU, FLOOR, GELU, HARD_SWISH, LEAKY_RELU,
       LOGISTIC, MAXIMUM, MAX_POOL_2D, MEAN, MINIMUM, NEG, PAD, RELU, RELU6, RELU_N1_TO_1, RESHAPE, RESIZE_BILINEAR,
       ROUND, RSQRT, SLICE, SOFTMAX, SPACE_TO_DEPTH, SPLIT, SQRT, SQUARE, SQUARED_DIFFERENCE, SUB, TANH, TRANSPOSE]
    if: type of T is float
  - ops:
      [ADD, CONCATENATION, DEPTH_TO_SPACE, LEAKY_RELU, LOGISTIC, MAX_POOL_2D, PAD, RESHAPE, RESIZE_BILINEAR, SLICE,
       SPACE_TO_DEPTH, SPLIT, SUB, TANH, TRANSPOSE]
    if: type of T is qint8 or quint8
  - {ops: ELU, if: type of T is qint8}
  - {ops: MUL, if: "type of T is float, qint8 or quint8 and type of O is the same as type of T"}
  - {ops: PRELU, if: type of T is float and type of A is float}
  - {ops: [MEAN, STRIDED_SLICE, SUM], if: "type of T is float, qint8 or quint8", since: "1.1"}
  - {ops: [REDUCE_MAX, REDUCE_MIN], if: "type of T is float, qint8 or quint8", since: "1.3"}
  - {ops: [COS, EXP, SIN], if: type of T is float, since: "1.3"}
  - ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: type of T is float and type of W is float
  - {ops: [CONV_2D, TRANSPOSE_CONV], if: type of T is float and type of W is qint8}
  - ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: type of T is qint8 or quint8 and type of W is the same as type of T
  - {ops: [BATCH_MATMUL, FULLY_CONNECTED], if: type of T is float and type of W is float or qint8 and type of O is float}
  - {ops: FULLY_CONNECTED, if: type of T is float and type of W is qint4 and type of O is float}
  - ops: FULLY_CONNECTED
    if: type of T is qint8 or quint8 and type of W is the same as type of T and type of O is the same as type of T
  - {ops: FULLY_CONNECTED, if: type of T is qint8 and type of W is qint4 and type of O is qint8, since: "2.1.5"}
  - {ops: BATCH_MATMUL, if: type of T is qint8 and type of W is qint8 and type of O is qint8, since: "2.0"}
  - {ops: [Convolution2DTransposeBias, MaxPoolingWithArgmax2D, MaxUnpooling2D], domain: tflite.custom, if: type of T is float}

  # float16, which most builtin kernels lack.
  - ops: [ABS, CEIL, COS, EXP, FLOOR, GELU, HARD_SWISH, NEG, RELU, RELU6, RELU_N1_TO_1, ROUND, RSQRT, SIN, SQRT, SQUARE]
    if: type of T is float16
    since: "1.3"
  - ops:
      [ADD, CONCATENATION, DIV, ELU, LEAKY_RELU, LOGISTIC, MAXIMUM, MINIMUM, RESHAPE, SLICE, SPLIT, SQUARED_DIFFERENCE,
       STRIDED_SLICE, SUB, TANH, TRANSPOSE]
    if: type of T is float16
    since: "2.1.3"
  - {ops: MUL, if: type of T is float16 and type of O is float16, since: "2.1.3"}
  - {ops: PRELU, if: type of T is float16 and type of A is float16, since: "2.1.3"}
  - {ops: QUANTIZE, if: "type of T is float or float16 and type of O is float, float16, qint8 or quint8", since: "2.1.3"}
  - {ops: DEQUANTIZE, if: type of T is qint8 or quint8 and type of O is float16, since: "2.1.3"}
  - {ops: LOG, if: type of T is float16, since: "2.1.6"}
  - ops: [AVERAGE_POOL_2D, DEPTH_TO_SPACE, MEAN, PAD, REDUCE_MAX, REDUCE_MIN, SOFTMAX, SUM]
    if: type of T is float16
    since: "2.2"
  - {ops: [CONV_2D, DEPTHWISE_CONV_2D], if: type of T is float16 and type of W is float16, since: "2.2"}
  - ops: [BATCH_MATMUL, FULLY_CONNECTED]
    if: type of T is float16 and type of W is float16 and type of O is float16
    since: "2.2"
  - {ops: TRANSPOSE_CONV, if: type of T is float and type of W is float16, since: "2.2"}

  # Those of them that it leaves to the builtin kernels.
  - ops: &unary
      [ABS, CEIL, COS, DEQUANTIZE, ELU, EXP, FLOOR, GELU, HARD_SWISH, LEAKY_RELU, LOG, LOGISTIC, NEG, QUANTIZE, RELU,
       RELU6, RELU_N1_TO_1, ROUND, RSQRT, SIN, SQRT, SQUARE, TANH]
    require: rank of input is at most 6
    since: "1.3"
  - {ops: *unary, require: shape of input is at least 1, since: "1.3"}
  - {ops: &binary [ADD, DIV, MAXIMUM, MINIMUM, MUL, PRELU, SQUARED_DIFFERENCE, SUB], require: rank of every input is at most 6}
  - {ops: *binary, require: shape of every input is at least 1}
  - {ops: [PAD, RESHAPE, TRANSPOSE], require: rank of input is at most 6}
  - {ops: RESHAPE, require: rank of output is at most 6}
  - ops: [CONV_2D, DEPTHWISE_CONV_2D, PAD, RESHAPE, RESIZE_BILINEAR, TRANSPOSE, TRANSPOSE_CONV]
    require: shape of input is at least 1
  - ops: [CONV_2D, DEPTHWISE_CONV_2D, RESIZE_BILINEAR, TRANSPOSE_CONV]
    require: rank of output is 4
  - {ops: [DEQUANTIZE, LOGISTIC, TANH], require: scale count of input is at most 1}
  - {ops: QUANTIZE, require: scale count of output is at most 1}
  - ops: [ADD, AVERAGE_POOL_2D, CONV_2D, DEPTHWISE_CONV_2D, DIV, FULLY_CONNECTED, MAX_POOL_2D, MUL, SUB, TRANSPOSE_CONV]
    require: attribute fused_activation_function is NONE, RELU, RELU6 or RELU_N1_TO_1
  - {ops: [ADD, SUB], require: scales of every input are below scale of output times 256, if: type of T is qint8 or quint8}
  - {ops: [ADD, SUB], require: scales of every input are at least scale of output over 1024, if: type of T is qint8 or quint8}
  - {ops: [CONV_2D, DEPTHWISE_CONV_2D], require: bias is present}
  - ops: &weighted [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
    if: type of filter is not float
    require: filter is constant
  - ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    require: filter is constant or maker of filter is DEQUANTIZE or DENSIFY
  - ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    require: bias is constant or maker of bias is DEQUANTIZE or DENSIFY
  - {ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV], require: rank of bias is 1}
  - {ops: FULLY_CONNECTED, if: type of bias is not float, require: bias is constant}
  - {ops: *weighted, if: type of T is float, require: type of bias is float or float16}
  - {ops: *weighted, if: type of T is float16, require: type of bias is float or float16}
  - {ops: *weighted, if: type of T is qint8 or quint8, require: type of bias is qint32}
  - {ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED], if: type of filter is float, require: type of bias is float}
  - {ops: *weighted, if: type of T is quint8, require: scale count of filter is 1}
  - ops: [CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
    require: scale count of filter is at most 1 or scale count of filter is the same as entry 0 of shape of filter
  - ops: DEPTHWISE_CONV_2D
    require: scale count of filter is at most 1 or scale count of filter is the same as entry 3 of shape of filter
  - {ops: DEPTHWISE_CONV_2D, require: attribute depth_multiplier is at least 1}
  - {ops: DEPTHWISE_CONV_2D, require: entry 3 of shape of filter is a multiple of attribute depth_multiplier}
  - ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: scale count of filter is at least 2
    require: zero points of filter are 0
    since: "2.1.4"
  - {ops: FULLY_CONNECTED, require: output count is 1}
  - {ops: FULLY_CONNECTED, require: attribute weights_format is DEFAULT}
  - {ops: FULLY_CONNECTED, if: type of input is qint8 and type of filter is qint8, require: zero point of filter is 0}
  - {ops: FULLY_CONNECTED, if: type of filter is qint4, require: entry 1 of shape of filter is a multiple of 2}
  - {ops: FULLY_CONNECTED, if: type of filter is qint4, require: scale count of filter is not 1, since: "1.3", until: "2.1.4"}
  - {ops: BATCH_MATMUL, if: scale count of input2 is at least 2, require: zero points of input2 are 0, since: "2.1.4"}
  - {ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV], require: zero point of bias is 0}
  - {ops: FULLY_CONNECTED, if: type of filter is qint4, require: bias is constant, until: "1.2"}
  - {ops: BATCH_MATMUL, require: rank of every input is at least 2}
  - {ops: BATCH_MATMUL, if: type of T is qint8, require: zero points of input2 are 0, since: "2.1.3"}
  - ops: BATCH_MATMUL
    if: attribute adj_y is 0
    require: scale count of input2 is at most 1 or scale count of input2 is the same as entry -1 of shape of input2
  - ops: BATCH_MATMUL
    if: attribute adj_y is 1
    require: scale count of input2 is at most 1 or scale count of input2 is the same as entry -2 of shape of input2
  - {ops: [AVERAGE_POOL_2D, MAX_POOL_2D], require: attribute stride_w is at most attribute filter_width}
  - {ops: [AVERAGE_POOL_2D, MAX_POOL_2D], require: attribute stride_h is at most attribute filter_height}
  - {ops: PRELU, require: rank of alpha is at most rank of input, until: "1.2"}
  - {ops: PRELU, require: alpha is constant or maker of alpha is DEQUANTIZE or DENSIFY}
  - {ops: LEAKY_RELU, require: attribute alpha is not 0}
  - {ops: SOFTMAX, require: attribute beta is 1}
  - {ops: &reductions [MEAN, REDUCE_MAX, REDUCE_MIN, SUM], require: axes is constant}
  - {ops: *reductions, require: type of axes is int32}
  - {ops: *reductions, require: rank of axes is at most 1}
  - {ops: *reductions, require: "size of axes is 1, 2, 3, 4, 5 or 6"}
  - {ops: *reductions, if: rank of input is 0, require: values of axes are not 0}
  - {ops: MEAN, require: rank of input is 4, until: "1.0"}
  - {ops: CONCATENATION, require: "input count is 2, 3, 4 or 5"}
  - {ops: CONCATENATION, require: scale of every input is the same as scale of output}
  - {ops: CONCATENATION, require: zero point of every input is the same as zero point of output}
  - {ops: SPLIT, require: "output count is 2, 3 or 4"}
  - {ops: SPLIT, require: axis is constant}
  - {ops: [DEPTH_TO_SPACE, SPACE_TO_DEPTH], require: attribute block_size is at least 2}
  - {ops: PAD, require: input count is 2}
  - {ops: PAD, require: paddings is constant}
  - {ops: PAD, require: type of paddings is int32}
  - {ops: RESHAPE, require: shape is constant}
  - {ops: RESHAPE, require: type of shape is int32}
  - {ops: RESIZE_BILINEAR, require: size is constant}
  - {ops: RESIZE_BILINEAR, require: type of size is int32}
  - {ops: TRANSPOSE, require: permutation is constant}
  - {ops: TRANSPOSE, require: type of permutation is int32}
  - {ops: TRANSPOSE, require: rank of input is at least 1}
  - {ops: TRANSPOSE_CONV, require: output_shape is constant}
  - {ops: TRANSPOSE_CONV, require: type of output_shape is int32}
  - {ops: TRANSPOSE_CONV, require: entry 3 of values of output_shape is the same as entry 0 of shape of filter}
  - {ops: TRANSPOSE_CONV, if: attribute padding is SAME, require: transposed output is consistent}
  - {ops: TRANSPOSE_CONV, if: attribute padding is SAME, require: attribute stride_h is at most entry 1 of shape of filter}
  - {ops: TRANSPOSE_CONV, if: attribute padding is SAME, require: attribute stride_w is at most entry 2 of shape of filter}
  - {ops: [SLICE, STRIDED_SLICE], require: rank of input is at most 6, since: "2.3"}
  - {ops: SLICE, require: begin is constant}
  - {ops: SLICE, require: size is constant}
  - {ops: SLICE, require: values of size are at least 1}
  - {ops: STRIDED_SLICE, require: begin is constant}
  - {ops: STRIDED_SLICE, require: end is constant}
  - {ops: STRIDED_SLICE, require: strides is constant}
  - {ops: STRIDED_SLICE, require: type of begin is int32}
  - {ops: STRIDED_SLICE, require: values of strides are 1}
  - {ops: STRIDED_SLICE, require: size of begin is the same as rank of input}
  - {ops: STRIDED_SLICE, require: attribute ellipsis_mask plus attribute new_axis_mask plus attribute shrink_axis_mask is 0}
  - ops: &mediapipe [Convolution2DTransposeBias, MaxPoolingWithArgmax2D, MaxUnpooling2D]
    domain: tflite.custom
    require: rank of input is 4
  - {ops: *mediapipe, domain: tflite.custom, require: rank of output is 4}
  - {ops: *mediapipe, domain: tflite.custom, require: attribute padding is SAME or VALID}
  - {ops: *mediapipe, domain: tflite.custom, require: attribute stride_w times attribute stride_h is at least 1}
  - ops: Convolution2DTransposeBias
    domain: tflite.custom
    require: filter is constant or maker of filter is DEQUANTIZE or DENSIFY
  - ops: Convolution2DTransposeBias
    domain: tflite.custom
    require: bias is constant or maker of bias is DEQUANTIZE or DENSIFY
  - ops: [MaxPoolingWithArgmax2D, MaxUnpooling2D]
    domain: tflite.custom
    require: attribute filter_width is the same as attribute stride_w
  - ops: [MaxPoolingWithArgmax2D, MaxUnpooling2D]
    domain: tflite.custom
    require: attribute filter_height is the same as attribute stride_h

  # Those that it takes, and then fails on.
  - id: xnnpack-requantisation
    ops: *weighted
    if: type of input is qint8 or quint8
    require: scale of input times greatest of scales of filter over scale of output is below 256
    reason: Quantise again, with data that gives the output its real range.
    fails: true
  - id: xnnpack-matmul-requantisation
    ops: BATCH_MATMUL
    if: type of T is qint8
    require: scale of input1 times greatest of scales of input2 over scale of output is below 256
    reason: Quantise again, with data that gives the output its real range.
    fails: true
  - id: xnnpack-same-scale
    ops: &movers [DEPTH_TO_SPACE, MAX_POOL_2D, PAD, RESIZE_BILINEAR, SLICE, SPACE_TO_DEPTH, STRIDED_SLICE]
    require: scale of output is the same as scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    fails: true
  - id: xnnpack-same-zero-point
    ops: *movers
    require: zero point of output is the same as zero point of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    fails: true
  - id: xnnpack-transpose-scale
    ops: TRANSPOSE
    require: scale of output is the same as scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    fails: true
    since: "1.1"
  - id: xnnpack-transpose-zero-point
    ops: TRANSPOSE
    require: zero point of output is the same as zero point of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    fails: true
    since: "1.1"
  - id: xnnpack-split-scale
    ops: SPLIT
    require: scale of outputs is at least scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    fails: true
    since: "2.1.5"
  - id: xnnpack-split-coarser-scale
    ops: SPLIT
    require: scale of outputs is at most scale of input
    reason: It does not requantise. Put a QUANTIZE after the node.
    fails: true
    since: "2.1.5"
  - id: xnnpack-split-zero-point
    ops: SPLIT
    require: sum of zero point of outputs is the same as zero point of input times output count
    reason: It does not requantise. Put a QUANTIZE after the node.
    fails: true
    since: "2.1.5"
  - id: xnnpack-logistic-scale
    ops: LOGISTIC
    if: type of T is qint8 or quint8
    require: scale of output is 0.00390625
    reason: It computes in steps of 1/256.
    fails: true
    until: "1.0"
  - id: xnnpack-logistic-zero-point
    ops: LOGISTIC
    if: type of T is qint8 or quint8
    require: zero point of output is -128 or 0
    reason: The lowest code must stand for 0.
    fails: true
    until: "1.0"
  - id: xnnpack-tanh-scale
    ops: TANH
    if: type of T is qint8 or quint8
    require: scale of output is 0.0078125
    reason: It computes in steps of 1/128.
    fails: true
    until: "1.0"
  - id: xnnpack-tanh-zero-point
    ops: TANH
    if: type of T is qint8 or quint8
    require: zero point of output is 0 or 128
    reason: The middle code must stand for 0.
    fails: true
    until: "1.0"
  - id: xnnpack-channel-scales
    ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: type of input is qint8
    require: scale count of bias is the same as scale count of filter
    reason: Quantise the filter and the bias both by channel, or both as a whole.
    fails: true
  - id: xnnpack-dense-channel-scales
    ops: FULLY_CONNECTED
    if: type of input is qint8
    require: scale count of bias is the same as scale count of filter
    reason: Quantise the filter and the bias both by channel, or both as a whole.
    fails: true
    until: "2.1.4"
  - id: xnnpack-symmetric-filter
    ops: [CONV_2D, DEPTHWISE_CONV_2D]
    if: type of input is qint8 and scale count of filter is 1
    require: zero point of filter is 0
    reason: Quantise the weights symmetrically.
    fails: true
  - id: xnnpack-symmetric-channels
    ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    if: scale count of filter is at least 2
    require: zero points of filter are 0
    reason: Quantise the weights symmetrically.
    fails: true
    until: "2.1.3"
  - id: xnnpack-symmetric-rows
    ops: FULLY_CONNECTED
    if: type of filter is qint4 or scale count of filter is at least 2
    require: zero points of filter are 0
    reason: Quantise the weights symmetrically.
    fails: true
  - id: xnnpack-symmetric-hybrid
    ops: [BATCH_MATMUL, FULLY_CONNECTED]
    if: type of T is float and type of W is qint8
    require: zero points of the second input are 0
    reason: Quantise the weights symmetrically.
    fails: true
    since: "2.1.4"
  - id: xnnpack-constant-weights
    ops: BATCH_MATMUL
    if: type of T is float and type of W is qint8
    require: input2 is constant
    reason: It packs quantised weights as the model loads.
    fails: true
    until: "2.1.5"
  - id: xnnpack-int4-scales
    ops: FULLY_CONNECTED
    if: type of filter is qint4
    require: scale count of filter is not 1
    reason: Give 4-bit weights a scale for each channel.
    fails: true
    until: "1.2"
  - id: xnnpack-unary-rank
    ops: *unary
    require: rank of input is at most 6
    reason: Its tensors have up to six dimensions.
    fails: true
    until: "1.2"
  - id: xnnpack-rank
    ops: [BATCH_MATMUL, CONCATENATION, FULLY_CONNECTED, MEAN, REDUCE_MAX, REDUCE_MIN, SLICE, SOFTMAX, SPLIT, STRIDED_SLICE, SUM]
    require: rank of every input is at most 6
    reason: Its tensors have up to six dimensions. Merge some with a RESHAPE.
    fails: true
  - id: xnnpack-scalar-reduction
    ops: *reductions
    require: rank of input is at least 1
    reason: A scalar has no axis.
    fails: true
  - id: xnnpack-whole-rows
    ops: FULLY_CONNECTED
    require: size of input is a multiple of entry 1 of shape of filter
    reason: The input must divide into rows of the filter's length.
    fails: true
    since: "1.4"
  - id: xnnpack-depth-multiplier
    ops: DEPTHWISE_CONV_2D
    require: entry 3 of shape of filter is the same as entry 3 of shape of input times attribute depth_multiplier
    reason: It goes by depth_multiplier, which the builtin kernel ignores.
    fails: true
    since: "2.2"
  - id: xnnpack-permutation
    ops: TRANSPOSE
    require: permutation of axes is complete
    reason: Each axis must be named once.
    fails: true
  - id: xnnpack-empty-channels
    ops: [AVERAGE_POOL_2D, DEPTH_TO_SPACE, MAX_POOL_2D, SOFTMAX, SPACE_TO_DEPTH]
    require: entry -1 of shape of input is at least 1
    reason: It cannot size an empty tensor.
    fails: true
  - id: xnnpack-slice-begin
    ops: SLICE
    require: values of begin are at least 0
    reason: SLICE does not count from the end.
    fails: true
    since: "2.3"
  - id: xnnpack-slice-start
    ops: SLICE
    require: values of begin are at least 0
    reason: SLICE does not count from the end.
    fails: true
    until: "1.2"
  - id: xnnpack-slice-end
    ops: SLICE
    if: size of begin is the same as rank of input
    require: values of begin plus values of size are at most shape of input
    reason: The slice goes past the end.
    fails: true
    until: "1.2"
  - id: xnnpack-slice-length
    ops: SLICE
    require: size of begin is the same as rank of input
    reason: It fails, or slices other axes.
    fails: true
  - id: xnnpack-split-axis
    ops: SPLIT
    require: split axis is in range
    reason: The input has no such axis.
    fails: true
  - id: xnnpack-even-split
    ops: SPLIT
    require: entry (values of axis) of shape of input is a multiple of attribute num_splits
    reason: The parts must be equal.
    fails: true
  - id: xnnpack-bias-zero-point
    ops: *weighted
    if: scale count of bias is at least 2
    require: zero points of bias are 0
    reason: Quantise the bias symmetrically.
    fails: true
  - id: xnnpack-uint8-bias-scales
    ops: *weighted
    if: type of input is quint8
    require: scale count of bias is 1
    reason: Only the signed kernels take a scale for each channel.
    fails: true
  - id: xnnpack-empty-matrix
    ops: BATCH_MATMUL
    require: entry -1 of shape of input2 is at least 1
    reason: It cannot size an empty tensor.
    fails: true
  - id: xnnpack-unpooling-padding
    ops: MaxUnpooling2D
    domain: tflite.custom
    require: attribute padding is VALID
    reason: An application that registers the operator itself can run it without XNNPACK.
    fails: true
