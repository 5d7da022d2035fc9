format: 2
target: tensorrt-rtx
domain: ai.onnx
evidence: run
conditions:
  - id: symmetric
    ops: [QuantizeLinear, DequantizeLinear]
    require: values of the third input are 0
    if: the third input is constant
    reason: Only symmetric quantisation is supported.
  - id: stored-zero-point
    ops: [QuantizeLinear, DequantizeLinear]
    require: the third input is constant
    if: type of the third input is not float8e4m3fn
    reason: The zero point must be an initializer.
  - id: static-scales
    ops: [QuantizeLinear, DequantizeLinear]
    require: shape of the second input is static
    uncertain: true
    reason: Some such nodes failed to build.
  - id: unblocked-or-4-bit
    ops: [QuantizeLinear, DequantizeLinear]
    require: attribute block_size is 0
    if: type of the first input is not int4
    uncertain: true
    presumed: true
    reason: Blocks were seen to build for some types and sizes only.
  - id: uint8-at-the-boundary
    ops: [Cast]
    require: readers of output are output
    if: type of output is uint8
    presumed: true
    reason: Only a model's inputs and outputs may be uint8.
  - id: one-output
    ops: [MaxPool, LayerNormalization]
    require: output count is 1
    presumed: true
    reason: The parser refuses the optional outputs.
  - id: padding-below-window
    ops: [AveragePool, MaxPool]
    require: attribute pads is below attribute kernel_shape
    uncertain: true
    presumed: true
    reason: An average that leaves padding out refuses a window with nothing else.
  - id: stored-axes
    ops: &reductions
      [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
       ReduceSumSquare]
    require: maker of axes is nothing, Constant, Identity or Cast
    presumed: true
    reason: The parser does not compute axes, even from constants.
  - {id: constant-axes, ops: *reductions, require: axes is constant, reason: Axes are fixed when the engine is built.}
  - id: plain-scatter
    ops: [ScatterND]
    require: attribute reduction is none
    reason: The parser has no reductions for it.
  - id: stored-training-mode
    ops: [Dropout]
    require: training_mode is constant
    reason: The parser reads it.
  - id: inference-dropout
    ops: [Dropout]
    require: values of training_mode are 0
    if: training_mode is constant
    reason: There is no training mode.
  - id: slice-every-axis
    ops: [Slice]
    require: size of starts is the same as rank of data
    if: version is at least 10 and axes is not present
    presumed: true
    reason: Without axes, the parser wants a start for every dimension.
  - id: no-antialias
    ops: [Resize]
    require: attribute antialias is 0
    reason: The parser has no antialiasing.
  - id: coordinate-modes
    ops: [Resize]
    require: attribute coordinate_transformation_mode is not half_pixel_symmetric or tf_crop_and_resize
    reason: The parser has the other five modes.
  - id: stretches
    ops: [Resize]
    require: attribute keep_aspect_ratio_policy is stretch
    reason: The parser has no other policy.
  - id: constant-scales
    ops: [Resize]
    require: scales is constant
    if: sizes is not present
    uncertain: true
    reason: Scales cannot be an input of the model, since a tensor that decides a shape must be an integer.
  - id: cubic-on-two-axes
    ops: [Resize]
    require: entries 0 to -3 of shape of Y is the same as entries 0 to -3 of shape of X
    if: attribute mode is cubic and rank of X is above 2
    presumed: true
    reason: Only the last two axes are interpolated.
  - id: linear-on-three-axes
    ops: [Resize]
    require: entries 0 to -4 of shape of Y is the same as entries 0 to -4 of shape of X
    if: attribute mode is linear and rank of X is above 3
    presumed: true
    reason: Only the last three axes are interpolated.
  - id: rotary-heads
    domain: com.microsoft
    ops: [RotaryEmbedding]
    require: attribute num_heads is present
    if: rank of input is 3
    reason: The parser does not infer the number of heads.
  - {id: context-only, domain: com.microsoft, ops: [MultiHeadAttention], require: output count is 1, presumed: true}
  - {id: no-bias, domain: com.microsoft, ops: [MultiHeadAttention], require: bias is not present}
  - {id: no-padding-mask, domain: com.microsoft, ops: [MultiHeadAttention], require: key_padding_mask is not present}
  - id: separate-value
    domain: com.microsoft
    ops: [MultiHeadAttention]
    require: value is present
    reason: The parser reads no packed inputs.
  - id: squeezes-known-sizes
    ops: [Squeeze]
    require: shape of data is static
    if: axes is not present and attribute axes is not present
    reason: The rank of the result must be known when the engine is built.
  - {id: constant-squeezed-axes, ops: [Squeeze], require: axes is constant}
  - id: up-to-four-axes
    ops: [InstanceNormalization]
    require: rank of input is at most 4
    if: shape of input is not static
    uncertain: true
    reason: Some such nodes failed to build.
  - {id: some-values, ops: [GroupNormalization, InstanceNormalization], require: size of the first input is above 0, presumed: true}
  - id: uint8-in-pairs
    ops: [DequantizeLinear]
    require: maker of x is QuantizeLinear
    if: type of x is uint8
    reason: Neither stored weights nor a model's input may be quantised as uint8.
  - id: uint8-by-default
    ops: [DequantizeLinear]
    require: x_zero_point is not present
    if: type of x is uint8
    uncertain: true
    reason: Only a pair without zero points was seen to build.
  - {id: flat-int8-pools, ops: [MaxPool], require: rank of X is at most 4, if: type of T is int8}
  - id: symmetric
    domain: com.microsoft
    ops: [QuantizeLinear, DequantizeLinear]
    require: values of the third input are 0
    if: the third input is constant
    reason: Only symmetric quantisation is supported.
  - id: stored-zero-point
    domain: com.microsoft
    ops: [QuantizeLinear, DequantizeLinear]
    require: the third input is constant
    reason: The zero point must be an initializer.
  - id: usual-half-pixels
    ops: [Resize]
    require: attribute coordinate_transformation_mode is not tf_half_pixel_for_nn
    uncertain: true
    reason: It is taken with some modes only.
  - id: no-quantised-scalar
    ops: [DequantizeLinear]
    require: rank of x is at least 1
    if: x is constant
    uncertain: true
    presumed: true
    reason: A quantised scalar builds beside some readers only.
  - {id: no-cache, domain: com.microsoft, ops: [MultiHeadAttention], require: past_key is not present}
