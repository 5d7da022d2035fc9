format: 2
target: litert-coreml
dialect: tflite
runtime: litert
evidence: read
title: LiteRT's Core ML delegate
label: Core ML
group: Phone
fallback: litert
delegation: {min_nodes: 2, float16_weights: true, static_sizes: true}
# A release is the delegate's coreml_version.
releases:
  - {release: "2", source: the delegate's predicates in LiteRT f67457790c9c}
  - {release: "3", source: the delegate's predicates in LiteRT f67457790c9c}

kernels:
  - {op: [ADD, AVERAGE_POOL_2D, CONV_2D, HARD_SWISH, LOGISTIC, MAX_POOL_2D, MUL, PAD], opset: 1, types: {T: float}}
  - op: CONCATENATION
    opset: 1
    types: {T: float}
    when:
      - {id: two-inputs, require: input count is at least 2}
      - {id: rank, require: rank of the first input is 3 or 4}
      - id: last-axis
        require: axis counted from the end of the first input is -1
        reason: It joins only along the last axis, the channels.
  - {op: DEPTHWISE_CONV_2D, opset: 1-2, types: {T: float}}
  - op: FULLY_CONNECTED
    opset: 1-6
    types: {T: float, W: [float, float16], B: [float, float16]}
    when:
      - {id: weights-format, require: attribute weights_format is DEFAULT}
      - {id: no-scalar, require: rank of input is at least 1}
      - {id: one-row, require: entries 0 to -2 of the shape of input are 1, reason: It takes no batch of rows.}
  - op: MEAN
    opset: 1
    types: {T: float}
    when:
      - {id: keep-dims, require: attribute keep_dims is 1}
      - {id: rank, require: rank of input is 4}
      - {id: int32-axes, require: type of axes is int32}
      - id: spatial-axes
        require: values of axes are 1, 2, -3 or -2
        reason: It averages only over height and width.
  - op: MIRROR_PAD
    opset: 1
    types: {T: float}
    when: [{id: reflect, require: attribute mode is REFLECT}]
  - {op: [PADV2, RELU, RELU6, RELU_N1_TO_1, TANH], opset: 1, types: {T: float}}
  - op: RESHAPE
    opset: 1
    until: "2"
    types: {T: float, I: int32}
    when:
      - {id: new-shape-rank, if: input count is 1, require: length of attribute new_shape is 3 or 4}
      - {id: constant-shape, require: shape is constant}
      - {id: shape-vector, require: rank of shape is 1}
      - {id: shape-rank, require: size of shape is 3 or 4, reason: The output needs rank 3 or 4.}
  - op: RESIZE_BILINEAR
    opset: 1
    types: {T: float}
    when: [{id: constant-size, require: size is constant}]
  - op: SOFTMAX
    opset: 1
    types: {T: float}
    when: [{id: beta, require: attribute beta is 1}]
  - op: TRANSPOSE_CONV
    opset: 1
    types: {T: float}
    when: [{id: constant-output-shape, require: output_shape is constant}]

conditions:
  - {id: second-type, ops: [ADD, MUL], require: own type of input2 is float or float16}
  - {id: constant-float16, ops: [ADD, MUL], if: own type of input2 is float16, require: input2 is constant}
  - {id: rank, ops: [ADD, MUL], require: rank of every input is at most 4}
  - id: broadcast
    ops: [ADD, MUL]
    require: pair of inputs is broadcastable in NHWC
    reason: >-
      With both shapes padded to rank 4, the batches are equal or one input is a constant of one element, the heights
      and widths are equal or one pair is (1, 1), and the channels are equal or one is 1.

  - id: no-activation
    ops: [AVERAGE_POOL_2D, CONCATENATION, MAX_POOL_2D]
    require: attribute fused_activation_function is NONE
  - id: no-sign-bit
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED]
    require: attribute fused_activation_function is not SIGN_BIT
  - id: constant-filter
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
    require: filter is constant
  - id: constant-bias
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED]
    require: bias is constant
  - id: filter-size
    ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    require: entries 1 to 2 of the shape of filter are at most 16384

  - {id: constant-paddings, ops: [MIRROR_PAD, PAD, PADV2], require: paddings is constant}
  - id: four-paddings
    ops: [MIRROR_PAD, PAD, PADV2]
    require: entry 0 of the shape of paddings is 4
    reason: The input needs rank 4.
  - id: unpadded-batch
    ops: [MIRROR_PAD, PAD, PADV2]
    require: entries 0 to 1 of the values of paddings are 0
    reason: It cannot pad the batch.
  - id: unpadded-channels
    ops: [MIRROR_PAD, PAD, PADV2]
    require: entries 6 to 7 of the values of paddings are 0
    reason: It cannot pad the channels.
  - {id: int32-paddings, ops: [MIRROR_PAD, PAD, PADV2], require: own type of paddings is int32}
  - {id: padding-pairs, ops: [MIRROR_PAD, PAD, PADV2], require: entry 1 of shape of paddings is 2}
