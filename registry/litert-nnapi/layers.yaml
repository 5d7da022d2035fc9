format: 2
target: litert-nnapi
kernels:
  - {op: ELU, opset: 1, since: 30, types: {T: float}}
  - {op: HARD_SWISH, opset: 1+, types: {T: [float, any_8bit]}}
  - {op: [LEAKY_RELU, PRELU], opset: 1, since: 29, types: {T: [float, any_8bit]}}
  - {op: [LOGISTIC, RELU, RELU6, RELU_N1_TO_1, MAX_POOL_2D], opset: 1-2, types: {T: [float, any_8bit]}}
  - {op: LOG_SOFTMAX, opset: 1, since: 29, types: {T: float}}
  - {op: TANH, opset: 1-2, types: {T: [float, any_8bit since 29]}}
  - op: SOFTMAX
    opset: 1-2
    types: {T: [float, any_8bit], O: [float, any_8bit]}
    when:
      - {id: rank, require: rank of input is at most 4}
      - {id: rank-2-or-4, until: 28, require: rank of input is 2 or 4}

  - op: AVERAGE_POOL_2D
    opset: 1-2
    types: {T: [float, any_8bit]}
    when:
      - id: window-area
        if: type of input is not float and option accelerator is any
        require: attribute filter_width times attribute filter_height is at most 256
  - op: L2_POOL_2D
    opset: 1
    types: {T: float}
    when: [{id: no-activation, until: 28, require: attribute fused_activation_function is NONE}]
  - op: L2_NORMALIZATION
    opset: 1-2
    types: {T: [float, tflite_tensors since 29]}
    when:
      - {id: rank, until: 28, require: rank of input is 4}
      - {id: no-activation, require: attribute fused_activation_function is NONE}
  - {op: LOCAL_RESPONSE_NORMALIZATION, opset: 1, types: {T: all}}

  - op: CONV_2D
    opset: 1-5
    types: {T: [float, any_uint8, tflite_tensors since 29]}
    when:
      - {id: bias, require: input count is 3, reason: It needs a bias.}
      - {id: one-scale, until: 28, require: scale count of filter is at most 1}
      - id: ungrouped
        until: 28
        require: entry 3 of the shape of input is the same as entry 3 of the shape of filter
        reason: It has no grouped convolution.
  - {op: DEPTHWISE_CONV_2D, opset: 1-3, types: {T: [float, any_uint8, tflite_tensors since 29]}}
  - op: TRANSPOSE_CONV
    opset: 1-4
    since: 29
    when:
      - {id: constant-output-shape, require: output_shape is constant}
      - {id: constant-filter, require: filter is constant}
  - op: FULLY_CONNECTED
    opset: 1-5
    types: {T: [float, any_uint8, tflite_tensors since 29]}
    when:
      - {id: no-int16-output, require: type of output is not int16 or qint16}
      - {id: flattens, until: 29, require: attribute keep_num_dims is 0}
  - {op: BATCH_MATMUL, opset: 1-2, since: 1000006, types: {T: float, W: float}}
  - {op: BATCH_MATMUL, opset: 1-2, since: 1000006, types: {T: any_int8, W: any_int8}}
  - {op: BATCH_MATMUL, opset: 1-2, since: 1000006, types: {T: any_int32, W: any_int32}}

  - op: RESIZE_BILINEAR
    opset: 1-3
    types: {T: [float, any_8bit since 29]}
    when:
      - {id: rank, require: rank of input is 4}
      - id: square-output
        until: 28
        require: entry 1 of the shape of output is the same as entry 2 of the shape of output
  - {op: RESIZE_NEAREST_NEIGHBOR, opset: 1-3, since: 29, types: {T: [float, any_8bit]}}

conditions:
  - id: not-hybrid
    ops: [CONV_2D, FULLY_CONNECTED]
    until: 28
    if: type of input is float
    require: type of filter is not int8, uint8, qint8 or quint8
  - id: scale-product
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED]
    until: 28
    if: type of input is uint8 or quint8
    require: product of the input scales is below the output scale
    reason: That is the scale of the input times that of the filter, in float32.
  - {id: undilated-width, ops: [CONV_2D, DEPTHWISE_CONV_2D], until: 28, require: attribute dilation_w_factor is 1}
  - {id: undilated-height, ops: [CONV_2D, DEPTHWISE_CONV_2D], until: 28, require: attribute dilation_h_factor is 1}

  - {id: rank, ops: BATCH_MATMUL, require: "rank of input1 is 2, 3 or 4"}
  - {id: same-rank, ops: BATCH_MATMUL, require: rank of input2 is the same as the rank of input1}
  - id: same-batch
    ops: BATCH_MATMUL
    require: entries 0 to -3 of the shape of input2 are the same as entries 0 to -3 of the shape of input1

  - {id: size-input, ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR], require: input count is at least 2}
  - {id: constant-size, ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR], require: size is constant}
  - id: align-corners
    ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
    until: 29
    require: attribute align_corners is 0
  - id: half-pixel-centers
    ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
    until: 29
    require: attribute half_pixel_centers is 0
