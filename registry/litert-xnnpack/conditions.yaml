# Nodes that XNNPACK leaves to the builtin kernels. Found in the delegate's source, and dated by running each wheel.
format: 2
target: litert-xnnpack
evidence: run
kernels: # those that no recipe can probe
  - op: [Convolution2DTransposeBias, MaxPoolingWithArgmax2D, MaxUnpooling2D]
    domain: tflite.custom
    opset: 1+
    types: {T: [float]}
    when:
      - {id: rank, require: rank of input is 4}
      - {id: output-rank, require: rank of output is 4}
      - {id: padding, require: attribute padding is SAME or VALID}
      - {id: strides, require: attribute stride_w times attribute stride_h is at least 1}
  - {op: STABLEHLO_COMPOSITE, opset: 1+}
conditions:
  - {id: attention, ops: STABLEHLO_COMPOSITE, require: attribute name is odml.scaled_dot_product_attention, evidence: read}
  - id: attention-operands
    ops: STABLEHLO_COMPOSITE
    require: attribute name is not odml.scaled_dot_product_attention
    reason: Its rules for attention are not recorded.
    uncertain: true
    evidence: read
  # Ranks and sizes.
  - id: rank
    ops: &unary
      [ABS, CEIL, COS, DEQUANTIZE, ELU, EXP, FLOOR, GELU, HARD_SWISH, LEAKY_RELU, LOG, LOGISTIC, NEG, QUANTIZE, RELU,
       RELU6, RELU_N1_TO_1, ROUND, RSQRT, SIN, SQRT, SQUARE, TANH]
    require: rank of input is at most 6
    presumed: true
    since: "1.3"
  - {id: not-empty, ops: *unary, require: shape of input is at least 1, presumed: true, since: "1.3"}
  - id: rank
    ops: &binary [ADD, DIV, MAXIMUM, MINIMUM, MUL, PRELU, SQUARED_DIFFERENCE, SUB]
    require: rank of every input is at most 6
    presumed: true
  - {id: not-empty, ops: *binary, require: shape of every input is at least 1, presumed: true}
  - {id: rank, ops: [PAD, RESHAPE, TRANSPOSE], require: rank of input is at most 6, presumed: true}
  - {id: rank, ops: [SLICE, STRIDED_SLICE], require: rank of input is at most 6, presumed: true, since: "2.3"}
  - {id: no-scalar, ops: [PAD, TRANSPOSE], require: rank of input is at least 1, presumed: true, evidence: read}
  - {id: output-rank, ops: RESHAPE, require: rank of output is at most 6, presumed: true}
  - id: not-empty
    evidence: read
    ops: [CONV_2D, DEPTHWISE_CONV_2D, PAD, RESHAPE, RESIZE_BILINEAR, TRANSPOSE, TRANSPOSE_CONV]
    require: shape of input is at least 1
    presumed: true
  - id: output-rank
    evidence: read
    ops: [CONV_2D, DEPTHWISE_CONV_2D, RESIZE_BILINEAR, TRANSPOSE_CONV]
    require: rank of output is 4
    presumed: true

  # Element by element.
  - id: activation
    ops: [ADD, AVERAGE_POOL_2D, CONV_2D, DEPTHWISE_CONV_2D, DIV, FULLY_CONNECTED, MAX_POOL_2D, MUL, SUB, TRANSPOSE_CONV]
    require: attribute fused_activation_function is NONE, RELU, RELU6 or RELU_N1_TO_1
    presumed: true
  - {id: one-scale, ops: [LOGISTIC, TANH], require: scale count of input is at most 1, presumed: true, evidence: read}
  - {id: one-scale, ops: DEQUANTIZE, require: scale count of input is at most 1 or output is unpacked, presumed: true}
  - {id: weights, ops: DEQUANTIZE, if: type of T is float16, require: output is unpacked, reason: It widens only constants.}
  - {id: one-scale, ops: QUANTIZE, require: scale count of output is at most 1, presumed: true}
  - &ratio
    id: fine-output
    ops: [ADD, SUB]
    if: type of T is qint8 or quint8
    require: scales of every input are below scale of output times 256
    presumed: true
  - {<<: *ratio, id: coarse-output, require: scales of every input are at least scale of output over 1024}
  - {<<: *ratio, ops: MUL, require: scale of input1 times scale of input2 over scale of output is below 256}
  - <<: *ratio
    id: coarse-output
    ops: MUL
    require: scale of input1 times scale of input2 times 65536 is at least scale of output
  - {<<: *ratio, ops: [LEAKY_RELU, QUANTIZE], require: scale of input is at most scale of output times 128, evidence: read}
  - {<<: *ratio, id: coarse-output, ops: [LEAKY_RELU, QUANTIZE], require: scale of input is at least scale of output over 256}
  - <<: *ratio
    id: steep-slope
    evidence: read
    ops: LEAKY_RELU
    require: attribute alpha times scale of input over scale of output is at most 128
  - <<: *ratio
    id: flat-slope
    evidence: read
    ops: LEAKY_RELU
    require: >-
      attribute alpha times scale of input times 256 is at least scale of output or
      attribute alpha times scale of input times -256 is at least scale of output
  - {id: slope, ops: LEAKY_RELU, require: attribute alpha is not 0, presumed: true}
  - {id: slope-rank, ops: PRELU, require: rank of alpha is at most rank of input, presumed: true, until: "1.2"}
  - {id: constant-slope, ops: PRELU, require: alpha is constant or alpha is unpacked}
  - {id: channel-slope, ops: PRELU, require: entries 0 to -2 of shape of alpha are 1, presumed: true, until: "1.2"}
  - {id: some-slope, ops: PRELU, require: rank of alpha is at least 1, presumed: true, until: "1.2"}
  - {id: exact, ops: GELU, require: attribute approximate is 0, until: "1.1"}
  - {id: beta, ops: SOFTMAX, require: attribute beta is 1}

  # Layers with weights.
  - {id: bias, ops: [CONV_2D, DEPTHWISE_CONV_2D], require: bias is present, evidence: read}
  - id: constant-filter
    ops: &weighted [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
    require: filter is constant or filter is unpacked
  - {id: constant-bias, ops: *weighted, require: bias is constant or bias is unpacked}
  - id: float-bias
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED]
    if: type of W is float and filter is constant
    require: bias is not unpacked
    reason: A float16 bias needs a float16 filter.
    presumed: true
    since: "1.4"
  - {id: bias-rank, ops: &convolutions [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV], require: rank of bias is 1, presumed: true, evidence: read}
  - {id: bias-zero-point, ops: *convolutions, require: zero point of bias is 0, presumed: true, evidence: read}
  - id: one-scale
    evidence: read
    ops: *weighted
    if: type of T is quint8
    require: scale count of filter is 1
    presumed: true
  - id: channel-scales
    evidence: read
    ops: [CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
    require: scale count of filter is at most 1 or scale count of filter is the same as entry 0 of shape of filter
    presumed: true
  - id: channel-scales
    evidence: read
    ops: DEPTHWISE_CONV_2D
    require: scale count of filter is at most 1 or scale count of filter is the same as entry 3 of shape of filter
    presumed: true
  - id: symmetric-filter
    ops: *convolutions
    if: scale count of filter is at least 2
    require: zero points of filter are 0
    presumed: true
    since: "2.1.4"
  - {id: depth-multiplier, ops: DEPTHWISE_CONV_2D, require: attribute depth_multiplier is at least 1, presumed: true}
  - id: whole-groups
    ops: DEPTHWISE_CONV_2D
    require: entry 3 of shape of filter is a multiple of attribute depth_multiplier
    presumed: true
  - {id: constant-shape, ops: TRANSPOSE_CONV, require: output_shape is constant, evidence: read}
  - id: output-channels
    evidence: read
    ops: TRANSPOSE_CONV
    require: entry 3 of values of output_shape is the same as entry 0 of shape of filter
    presumed: true
  - &same {id: output-size, ops: TRANSPOSE_CONV, if: attribute padding is SAME, require: transposed output is consistent, presumed: true}
  - {<<: *same, id: stride-height, require: attribute stride_h is at most entry 1 of shape of filter}
  - {<<: *same, id: stride-width, require: attribute stride_w is at most entry 2 of shape of filter}
  - {id: one-output, ops: FULLY_CONNECTED, require: output count is 1, presumed: true, evidence: read}
  - {id: weights-format, ops: FULLY_CONNECTED, require: attribute weights_format is DEFAULT, presumed: true, evidence: read}
  - id: symmetric-filter
    evidence: read
    ops: FULLY_CONNECTED
    if: type of input is qint8 and type of filter is qint8
    require: zero point of filter is 0
    presumed: true
  - &int4
    id: even-rows
    ops: FULLY_CONNECTED
    if: type of filter is qint4
    require: entry 1 of shape of filter is a multiple of 2
  - {<<: *int4, id: int2-rows, if: type of filter is qint2, require: entry 1 of shape of filter is a multiple of 4, evidence: read}
  - {<<: *int4, id: int2-scales, if: type of filter is qint2, require: scale count of filter is at least 2}
  - {<<: *int4, id: int4-scales, require: scale count of filter is not 1, since: "1.3", until: "2.1.4"}
  - {<<: *int4, id: int4-bias, require: bias is constant, until: "1.2"}
  - {id: upright, ops: BATCH_MATMUL, require: attribute adj_x is 0, until: "1.0"}
  - {id: matrices, ops: BATCH_MATMUL, require: rank of every input is at least 2, presumed: true, evidence: read}
  - id: symmetric-channels
    ops: BATCH_MATMUL
    if: scale count of input2 is at least 2
    require: zero points of input2 are 0
    presumed: true
    since: "2.1.4"
  - {id: symmetric, ops: BATCH_MATMUL, if: type of T is qint8, require: zero points of input2 are 0, since: "2.1.3"}
  - id: column-scales
    evidence: read
    ops: BATCH_MATMUL
    if: attribute adj_y is 0
    require: scale count of input2 is at most 1 or scale count of input2 is the same as entry -1 of shape of input2
    presumed: true
  - id: row-scales
    evidence: read
    ops: BATCH_MATMUL
    if: attribute adj_y is 1
    require: scale count of input2 is at most 1 or scale count of input2 is the same as entry -2 of shape of input2
    presumed: true

  # Pools and reductions.
  - {id: stride-width, ops: &pools [AVERAGE_POOL_2D, MAX_POOL_2D], require: attribute stride_w is at most attribute filter_width}
  - {id: stride-height, ops: *pools, require: attribute stride_h is at most attribute filter_height}
  - {id: constant-axes, ops: &reductions [MEAN, REDUCE_MAX, REDUCE_MIN, SUM], require: axes is constant}
  - {id: axes-rank, ops: *reductions, require: rank of axes is at most 1, presumed: true, evidence: read}
  - {id: axes-count, ops: *reductions, require: "size of axes is 1, 2, 3, 4, 5 or 6", presumed: true, evidence: read}
  - {id: no-scalar, ops: *reductions, if: rank of input is 0, require: values of axes are not 0, presumed: true, evidence: read}
  - &spatial {id: rank, ops: MEAN, if: type of T is qint8 or quint8, require: rank of input is 4, until: "1.0"}
  - {<<: *spatial, id: spatial-axes, require: "values of axes are [2], [1, 2] or [2, 1]"}
  - {id: rank, ops: SUM, require: rank of input is 4, until: "1.0"}
  - {id: spatial-axes, ops: SUM, require: "values of axes are [2], [1, 2] or [2, 1]", until: "1.0"}

  # Moving elements.
  - {id: input-count, ops: CONCATENATION, require: "input count is 2, 3, 4 or 5"}
  - &unsigned
    id: same-scale
    ops: CONCATENATION
    if: type of T is quint8
    require: scale of every input is the same as scale of output
    presumed: true
  - {<<: *unsigned, id: same-zero-point, require: zero point of every input is the same as zero point of output}
  - {id: same-scale, ops: RESHAPE, require: scale of output is the same as scale of input, presumed: true, evidence: read}
  - {id: same-zero-point, ops: RESHAPE, require: zero point of output is the same as zero point of input, presumed: true, evidence: read}
  - {id: constant-shape, ops: RESHAPE, if: size of shape is at least 1, require: shape is constant}
  - id: no-flattening
    ops: RESHAPE
    if: size of shape is 1
    require: values of shape are not -1
    reason: State the length in place of -1.
    since: "2.1.3"
  - {id: no-flattening-attribute, ops: RESHAPE, if: input count is 1, require: "attribute new_shape is not [-1]", since: "2.1.3"}
  - {id: output-count, ops: SPLIT, require: "output count is 2, 3 or 4"}
  - {id: constant-axis, ops: SPLIT, require: axis is constant}
  - {id: block-size, ops: [DEPTH_TO_SPACE, SPACE_TO_DEPTH], require: attribute block_size is at least 2, presumed: true}
  - {id: zeros, ops: PAD, require: input count is 2, presumed: true, evidence: read}
  - {id: constant-paddings, ops: PAD, require: paddings is constant}
  - {id: constant-size, ops: [RESIZE_BILINEAR, SLICE], require: size is constant}
  - {id: constant-permutation, ops: TRANSPOSE, require: permutation is constant}
  - {id: constant-begin, ops: [SLICE, STRIDED_SLICE], require: begin is constant}
  - {id: stated-size, ops: SLICE, require: values of size are at least 1, reason: State each size in place of -1., until: "2.3"}
  - {id: some-size, ops: SLICE, require: values of size are not 0, presumed: true, since: "2.4"}
  - {id: constant-end, ops: STRIDED_SLICE, require: end is constant}
  - {id: constant-strides, ops: STRIDED_SLICE, require: strides is constant}
  - {id: unit-strides, ops: STRIDED_SLICE, require: values of strides are 1}
  - {id: every-axis, ops: STRIDED_SLICE, require: size of begin is the same as rank of input, presumed: true}
  - {id: end-within, ops: STRIDED_SLICE, require: values of end are at most shape of input, presumed: true, until: "1.3"}
  - {id: no-shrinking, ops: STRIDED_SLICE, require: attribute shrink_axis_mask is 0, reason: Drop the axis with a RESHAPE.}
  - {id: no-new-axis, ops: STRIDED_SLICE, require: attribute new_axis_mask is 0, reason: Add the axis with a RESHAPE.}
  - {id: no-ellipsis, ops: STRIDED_SLICE, require: attribute ellipsis_mask is 0}
  - {id: no-scalar, ops: READ_VARIABLE, require: rank of output is at least 1, evidence: read}

  # MediaPipe's.
  - {id: constant-filter, ops: Convolution2DTransposeBias, domain: tflite.custom, require: filter is constant or filter is unpacked, evidence: read}
  - {id: constant-bias, ops: Convolution2DTransposeBias, domain: tflite.custom, require: bias is constant or bias is unpacked, evidence: read}
  - id: stride-width
    evidence: read
    ops: &mediapipe [MaxPoolingWithArgmax2D, MaxUnpooling2D]
    domain: tflite.custom
    require: attribute filter_width is the same as attribute stride_w
  - {id: stride-height, ops: *mediapipe, domain: tflite.custom, require: attribute filter_height is the same as attribute stride_h, evidence: read}
