format: 2
target: openvino
domain: ai.onnx
evidence: run
conditions:
  # Ranks, which it must know as it compiles, and what its front end reads as it converts.
  - {id: stored-axes, ops: [Unsqueeze], require: axes is constant, reason: &rank It must know the result's rank.}
  - {id: some-axes, ops: [Unsqueeze], require: length of attribute axes is at least 1, presumed: true}
  - {id: one-fed-axis, ops: [Squeeze], require: size of axes is 1, if: axes is not constant, reason: *rank}
  - id: known-ones
    ops: [Squeeze]
    require: shape of data is static
    if: attribute axes is not present and axes is not present
    reason: *rank
  - id: one-fed-axis
    ops: &reductions
      [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
       ReduceSumSquare]
    require: size of axes is at most 1
    if: axes is not constant and attribute keepdims is 0
    reason: *rank
  - {id: counted-axes, ops: *reductions, require: shape of axes is static, presumed: true, reason: *rank}
  - {id: few-axes, ops: *reductions, require: length of attribute axes is at most rank of data, presumed: true}
  - {id: counted-sizes, ops: [Expand], require: shape of shape is static, presumed: true, reason: *rank}
  - {id: listed-sizes, ops: [Expand], require: rank of shape is 1, presumed: true}
  - {id: counted-repeats, ops: [Tile], require: shape of repeats is static, presumed: true, reason: *rank}
  - {id: known-length, ops: [Compress], require: shape of every input is static, if: attribute axis is not present, reason: *rank}
  - id: fed-axes
    ops: [Slice]
    require: axes is constant
    if: starts is constant and ends is constant and shape of data is static
    reason: The process crashes.
  - {id: stored-training-mode, ops: [Dropout], require: training_mode is constant, reason: &read The front end reads it.}
  - {id: stored-step, ops: [STFT], require: frame_step is constant, until: "2025.4", reason: *read}
  - {id: known-channels, ops: [GlobalLpPool], require: entries 0 to 1 of shape of X are static, reason: *read}
  - {id: known-channels, ops: [ImageScaler], require: entry 1 of shape of input is static, reason: *read}
  - {id: known-regions, ops: [RoiAlign], require: entry 1 of shape of rois is static, reason: *read}
  - {id: known-cache, ops: [RotaryEmbedding], require: entry -1 of shape of cos_cache is static, reason: *read}
  - {id: stated-size, ops: [GRU, LSTM, RNN], require: attribute hidden_size is present, presumed: true, reason: *read}
  - {id: stated-alpha, ops: [Affine], require: alpha is explicit, presumed: true, reason: &no-default The front end has no default for it.}
  - {id: stated-beta, ops: [Affine], require: beta is explicit, presumed: true, reason: *no-default}

  # An optional input that is written as an empty name.
  - id: no-empty-name
    ops: [ConvTranspose]
    require: input count is 2
    if: B is not present
    presumed: true
    reason: &gap The front end takes an empty name for an input.
  - {id: no-empty-name, ops: [Gemm], require: input count is 2, if: C is not present, presumed: true, reason: *gap}
  - {id: no-empty-axes, ops: *reductions, require: input count is 1, if: axes is not present, presumed: true, reason: *gap}
  - {id: no-empty-axes, ops: [Squeeze], require: input count is 1, if: axes is not present, presumed: true, reason: *gap}
  - {id: both-zero-points, ops: [ConvInteger], require: x_zero_point is present, if: w_zero_point is present, reason: *gap}
  - {id: both-zero-points, ops: [MatMulInteger], require: input count is 2, if: a_zero_point is not present, presumed: true, reason: *gap}

  # Empty tensors and scalars.
  - id: some-elements
    ops: [AffineGrid, CenterCropPad, ConvTranspose, Expand, GRU, LSTM, NegativeLogLikelihoodLoss, RMSNormalization, RNN,
          SimplifiedLayerNormalization, SoftmaxCrossEntropyLoss]
    require: size of the first input is above 0
    presumed: true
    uncertain: true
    reason: Many such nodes fail on an empty tensor.
  - {id: some-images, ops: [AveragePool, LpPool, MaxPool], require: entries 0 to 1 of shape of X are above 0, presumed: true}
  - {id: some-sizes, ops: [AffineGrid, CenterCropPad], require: size of the first output is above 0, presumed: true, uncertain: true}
  - {id: gathers-from-something, ops: [Gather], require: size of data is above 0, presumed: true, reason: The process crashes.}
  - id: some-weights
    ops: [DequantizeLinear]
    require: size of x is above 0
    if: x is constant and size of x_scale is above 1
    presumed: true
    since: "2026.5"
    reason: An empty constant loses its shape.
  - {id: some-stored-values, ops: [DequantizeLinear], require: size of x is above 0, if: x is constant, presumed: true, uncertain: true, since: "2026.5"}
  - {id: some-result, ops: [AveragePool, LpPool, MaxPool], require: entries 2 to -1 of shape of Y are above 0, presumed: true, reason: The window must fit the padded input.}
  - {id: takes-some, ops: [TopK], require: values of K are at least 1, presumed: true, since: "2026.5"}
  - {id: no-scalar, ops: [ArgMax, ArgMin, Pad, Slice], require: rank of data is at least 1, presumed: true}
  - {id: no-scalar, ops: [CenterCropPad, Resize, Upsample], require: rank of the first input is at least 1, presumed: true, uncertain: true}
  - {id: scalar-size, ops: [BlackmanWindow, HammingWindow, HannWindow], require: rank of size is 0, presumed: true}

  # Windows.
  - id: three-spatial-axes
    ops: [AveragePool, Conv, ConvInteger, ConvTranspose, LRN, LpPool, MaxPool, QLinearConv]
    require: rank of the first input is at most 5
    presumed: true
  - {id: images-only, ops: [DeformConv, GridSample], require: rank of X is 4}
  - {id: known-filters, ops: [Conv, ConvTranspose], require: shape of W is static, presumed: true}
  - {id: known-filters, ops: [ConvInteger, QLinearConv], require: shape of w is static, presumed: true}
  - id: padding-below-window
    ops: [AveragePool]
    require: attribute pads is below attribute kernel_shape
    if: attribute count_include_pad is not 1 and attribute dilations is not present
    presumed: true
    reason: &all-padding It refuses a window that holds nothing but padding.
  - id: padding-below-dilated-window
    ops: [AveragePool]
    require: attribute pads is at most (attribute kernel_shape minus 1) times attribute dilations
    if: attribute count_include_pad is not 1
    presumed: true
    reason: *all-padding

  # Resize and Pad.
  - id: coordinate-modes
    ops: [Resize]
    require: attribute coordinate_transformation_mode is not half_pixel_symmetric or tf_crop_and_resize
    reason: The front end has the other five modes.
  - id: keeps-batch
    ops: [Resize]
    require: entry 0 of shape of Y is the same as entry 0 of shape of X
    if: rank of X is 4 and shape of X is static and attribute axes is not present or length of attribute axes is above 2
    presumed: true
    reason: &spatial Its kernel resizes only the spatial axes.
  - id: keeps-batch-and-channels
    ops: [Resize]
    require: entries 0 to 1 of shape of Y are the same as entries 0 to 1 of shape of X
    if: rank of X is 5 and attribute mode is not cubic and attribute axes is not present or length of attribute axes is above 3
    presumed: true
    reason: *spatial
  - {id: keeps-batch, ops: [Upsample], require: entry 0 of shape of Y is the same as entry 0 of shape of X, if: rank of X is 4 or 5 and size of X is above 0, presumed: true, reason: *spatial}
  - {id: keeps-batch-by-scales, ops: [Resize, Upsample], require: entry 0 of values of scales is 1, if: rank of X is 4 and size of scales is 4 and size of X is above 0, presumed: true, reason: *spatial}
  - {id: keeps-volume-channels, ops: [Upsample], require: entry 1 of shape of Y is the same as entry 1 of shape of X, if: rank of X is 5, presumed: true, reason: *spatial}
  - {id: keeps-batch-of-open-images, ops: [Resize], require: entry 0 of shape of Y is the same as entry 0 of shape of X, if: rank of X is 4 and shape of X is not static, presumed: true, uncertain: true, reason: *spatial}
  - id: keeps-open-batch
    ops: [Resize, Upsample]
    require: entry 0 of values of scales is 1
    if: rank of X is 4 and size of scales is 4 and entry 0 of shape of X is not static
    presumed: true
    reason: *spatial
  - id: keeps-channels
    ops: [Resize, Upsample]
    require: entries 0 to 1 of shape of Y are the same as entries 0 to 1 of shape of X
    if: rank of X is 3 or 4
    presumed: true
    until: "2024.6"
    reason: *spatial
  - id: usual-ranks
    ops: [Resize, Upsample]
    require: rank of X is at most 4 or attribute mode is not cubic
    if: type of X is int32 or int64
    presumed: true
    reason: &fallback Its fallback for such nodes lacks the type.
  - {id: five-axes, ops: [Resize, Upsample], require: rank of X is at most 5, if: type of X is int32 or int64, presumed: true, reason: *fallback}
  - {id: five-linear-axes, ops: [Resize, Upsample], require: rank of X is at most 5, if: attribute mode is linear, presumed: true, uncertain: true, reason: The process crashed on some such nodes.}
  - {id: every-axis, ops: [Resize], require: length of attribute axes is the same as rank of X, until: "2024.6", reason: The front end ignores the axes.}
  - {id: axes-from-the-front, ops: [Resize], require: attribute axes is at least 0, since: "2025.4", until: "2025.4"}
  - {id: no-wrapping, ops: [Pad], require: attribute mode is not wrap, reason: The front end has no such mode.}
  - id: reflects-once
    ops: [Pad]
    require: values of pads are below shape of data
    if: attribute mode is reflect and pads is constant and axes is not present
    presumed: true
    reason: &reflection A reflection may not reach past the other end.
  - {id: reflects-once-by-axes, ops: [Pad], require: unreflected lengths among the axes is above 0, if: attribute mode is reflect, presumed: true, reason: *reflection}
  - {id: reflects-once-by-attribute, ops: [Pad], require: attribute pads is below shape of data, if: attribute mode is reflect, presumed: true, reason: *reflection}
  - {id: every-axis, ops: [Pad], require: size of axes is the same as rank of data, until: "2025.4", reason: The front end ignores the axes.}

  # Normalisation and recurrence.
  - id: whole-scale
    ops: [LayerNormalization]
    require: size of Scale is the same as product of entries (axis counted from the end of X) to -1 of shape of X
    if: shape of Scale is not [1] or axis counted from the end of X is below -1
    presumed: true
    since: "2026.5"
    reason: &reshaped It is reshaped to the normalised axes, and not broadcast.
  - id: whole-bias
    ops: [LayerNormalization]
    require: size of B is the same as product of entries (axis counted from the end of X) to -1 of shape of X
    if: shape of B is not [1] or axis counted from the end of X is below -1
    presumed: true
    since: "2026.5"
    reason: *reshaped
  - {id: one-output, ops: [LayerNormalization], require: output count is 1, presumed: true, until: "2025.4"}
  - {id: axis-from-the-end, ops: [SimplifiedLayerNormalization], require: attribute axis is below 0, presumed: true}
  - {id: no-training, ops: [BatchNormalization], require: attribute training_mode is 0, until: "2025.4"}
  - {id: one-output, ops: [BatchNormalization], require: output count is 1, presumed: true, until: "2025.4"}
  - {id: channel-axis, ops: [BatchNormalization], require: rank of X is at least 2, presumed: true}
  - {id: spatial, ops: [BatchNormalization], require: attribute spatial is 1, presumed: true}
  - id: scale-for-each-group
    ops: [GroupNormalization]
    require: size of scale is the same as attribute num_groups
    until: "2025.4"
    reason: The front end knows only version 18.
  - {id: inference-dropout, ops: [Dropout], require: values of training_mode are 0, if: training_mode is constant, reason: &training There is no training mode.}
  - {id: test-dropout, ops: [Dropout], require: attribute is_test is 1, reason: *training}
  - {id: three-activations, ops: [GRU, LSTM, RNN], require: "attribute activations is Sigmoid, Tanh or Relu", reason: Its recurrent cells have no other.}
  - {id: known-recurrence, ops: [GRU, LSTM, RNN], require: shape of R is static, presumed: true, uncertain: true, reason: Most such nodes failed to compile.}
  - {id: states-by-direction, ops: [GRU, LSTM, RNN], require: attribute layout is 0, if: initial_h is present and entry 0 of shape of X is not the same as entry 1 of shape of X, presumed: true, until: "2025.4", reason: The layout is ignored.}
  - {id: no-peepholes, ops: [LSTM], require: P is not present, until: "2024.6"}
  - {id: uncoupled-gates, ops: [LSTM], require: attribute input_forget is 0, until: "2024.6"}

  # Quantisation.
  - id: whole-blocks
    ops: [DequantizeLinear, QuantizeLinear]
    require: entry (attribute axis) of shape of x is a multiple of attribute block_size
    if: attribute block_size is above 0 and rank of the second input is above 0
    presumed: true
    since: "2025.4"
    reason: It has no partial block.
  - {id: known-blocks, ops: [DequantizeLinear, QuantizeLinear], require: shape of x is static, if: attribute block_size is above 0 and rank of the second input is above 0, reason: *read}
  - {id: scale-for-each-block, ops: [DequantizeLinear], require: rank of x_scale is the same as rank of x, if: attribute block_size is above 0, presumed: true, since: "2026.5"}
  - {id: zero-point-for-each-block, ops: [QuantizeLinear], require: y_zero_point is present, if: attribute block_size is above 0 and rank of y_scale is above 0}
  - {id: known-scales, ops: [QuantizeLinear], require: shape of y_scale is static, presumed: true, uncertain: true, reason: *read}
  - {id: known-zero-points, ops: [QuantizeLinear], require: shape of y_zero_point is static, presumed: true, uncertain: true, reason: *read}
  - {id: zero-point-for-each-scale, ops: [QuantizeLinear], require: y_zero_point is present, if: size of y_scale is above 1, until: "2025.4"}
  - id: scalar-quantisation
    ops: [QuantizeLinear]
    require: rank of y_scale is 0 or entry (attribute axis) of shape of x is the same as size of y_scale
    if: version is at least 13 and rank of y_scale is 1
    until: "2024.6"
    reason: &vector A scale with one axis is taken for one for each channel.
  - id: zero-point-given
    ops: [QuantizeLinear]
    require: y_zero_point is present
    if: version is at least 13 and rank of x is below 2 or entry (attribute axis) of shape of x is not 1
    until: "2024.6"
  - {id: no-blocks, ops: [QuantizeLinear], require: rank of y_scale is at most 1, if: entry (attribute axis) of shape of y_scale is above 1, until: "2024.6"}
  - {id: blocks-from-the-front, ops: [DequantizeLinear], require: attribute axis is at least 0, if: attribute block_size is above 0, until: "2025.4"}
  - {id: blocks-of-matrices, ops: [DequantizeLinear], require: rank of x is above 1, if: attribute block_size is above 0 and size of x_scale is above 1, until: "2025.4"}
  - {id: blocks-of-rows, ops: [DequantizeLinear], require: attribute axis is 0, if: attribute block_size is above 0 and size of x_scale is above 1, until: "2024.6"}
  - {id: other-blocks, ops: [DequantizeLinear], require: rank of x_scale is at most 1, uncertain: true, until: "2024.6", reason: Only some types and ranks were taken.}
  - id: weight-scale-by-input-channel
    ops: [QLinearConv]
    require: size of w_scale is the same as entry 1 of shape of w
    if: rank of w_scale is 1
    reason: The front end applies the scales along the input channels.
  - &shifted
    id: signed-weights
    ops: [QLinearConv]
    require: type of w is int8
    if: >-
      w is constant and y_scale is constant and y_zero_point is constant and values of x_zero_point are not 0 and values of
      w_zero_point are 0
    presumed: true
    since: "2025.4"
    reason: With a zero point for the input alone, the only kernel is for uint8 values and int8 weights.
  - {<<: *shifted, id: unsigned-input, require: type of x is uint8 or maker of x is not nothing}
  - {id: known-weight-scale, ops: [QLinearMatMul], require: shape of b_scale is static, presumed: true}
  - {id: scalar-input-scale, ops: [QLinearConv], require: size of x_scale is the same as entry 1 of shape of x, if: rank of x_scale is 1, reason: *vector}
  - {id: scalar-zero-points, ops: [QLinearConv], require: rank of x_zero_point is at most rank of x_scale, presumed: true, uncertain: true, reason: *vector}
  - {id: scalar-weight-zero-point, ops: [QLinearConv], require: rank of w_zero_point is at most rank of w_scale, presumed: true, uncertain: true, reason: *vector}
  - {id: scalar-scales, ops: [QLinearMatMul], require: size of a_scale times size of b_scale times size of a_zero_point times size of b_zero_point is 1, reason: It has no scale or zero point for each row or column.}
  - {id: matrices, ops: [QLinearMatMul], require: rank of a is at least 2, presumed: true}
  - {id: weight-matrices, ops: [QLinearMatMul], require: rank of b is at least 2, presumed: true}

  # Rare types.
  - {id: stored-text, ops: [Cast, CastLike], require: input is constant, if: type of T1 is string, reason: &folded Only a constant is converted.}
  - {id: stored-doubles, ops: [Cast, CastLike], require: input is constant, if: type of T1 is double and type of T2 is float8e8m0 or float4e2m1, reason: *folded}
  - {id: stored-float8, ops: [Cast, CastLike], require: input is constant, if: type of T1 is float8e4m3fn or float8e5m2 and type of T2 is bool, reason: *folded}
  - id: stored-axes-for-bfloat16
    ops: [ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare]
    require: axes is constant
    if: type of T is bfloat16
    reason: *fallback
  - {id: stored-axes-for-integers, ops: [ReduceL2], require: axes is constant, if: "type of T is int32, int64, uint32 or uint64", reason: *fallback}
  - {id: no-bfloat16-indices, ops: [MaxPool], require: Indices is not present, if: type of T is bfloat16, presumed: true, uncertain: true, reason: *fallback}
  - id: plain-optionals
    ops: [Loop]
    require: >-
      type of V is not optional(bfloat16), optional(float8e4m3fn), optional(float8e5m2), optional(float8e8m0),
      optional(float4e2m1), optional(int4) or optional(uint4)
    uncertain: true
    reason: Some such nodes failed to convert.
  - {id: no-text, ops: [Split], require: type of T is not string, uncertain: true, reason: &corrupts The process crashed on many such nodes.}
  - {id: no-text-states, ops: [Loop], require: type of V is not string or optional(string), uncertain: true, reason: Some such nodes failed to run.}
  - {id: whole-bytes, ops: [TensorScatter, Transpose], require: type of T is not float4e2m1, uncertain: true, reason: *corrupts}
  - {id: no-4-bit-cache, ops: [TensorScatter], require: type of T is not int4 or uint4, uncertain: true, reason: It transposes such tensors only up to rank 3.}

  # The rest.
  - {id: signal-axes, ops: [DFT], require: rank of input is at least 3, presumed: true}
  - {id: axis-from-the-front, ops: [DFT], require: attribute axis is at least -2, presumed: true, uncertain: true, reason: It counts from the last axis of the signal.}
  - {id: flat-bias, ops: [GroupNormalization], require: rank of bias is 1, presumed: true}
  - {id: same-images, ops: [MaxUnpool], require: entries 0 to 1 of values of output_shape are the same as entries 0 to 1 of shape of X, presumed: true}
  - {id: five-axes, ops: [MeanVarianceNormalization], require: rank of the first input is at most 5, if: version is below 9, presumed: true, uncertain: true}
  - {id: fed-boxes, ops: [NonMaxSuppression], require: boxes is not constant or scores is not constant, presumed: true, uncertain: true, reason: Some such nodes failed to compile.}
  - {id: value-as-tensor, ops: [Constant], require: attribute value_float is not present, if: version is 12, presumed: true}
  - id: whole-rows
    ops: [GatherElements]
    require: size of indices times entry (attribute axis) of shape of data is the same as size of data times entry (attribute axis) of shape of indices
    presumed: true
    reason: The indices must be as large as the data along every other axis.
  - {id: mask-type, ops: [Attention], require: type of U is bool or type of U is the same as type of T1, reason: The mask is not converted.}
  - {id: mask-axes, ops: [Attention], require: rank of attn_mask is at least 2, if: attribute is_causal is 0, presumed: true}
  - {id: both-presents, ops: [Attention], require: present_value is present, if: present_key is present}
  - {id: positive-softcap, ops: [Attention], require: attribute softcap is at least 0, presumed: true}
  - {id: trailing-axes, ops: [And, Equal, Greater, Less, Or, Pow, Xor], require: attribute axis is not present, presumed: true, uncertain: true, reason: The axis is ignored.}
  - {id: float-remainder, ops: [Mod], require: attribute fmod is 1, if: "type of T is float, double, float16 or bfloat16", presumed: true}
  - {id: ordered-bounds, ops: [Clip], require: attribute min is at most attribute max, presumed: true}
  - {id: ordered-bounds, ops: [RandomUniform, RandomUniformLike], require: attribute low is below attribute high, presumed: true}
  - {id: positive-scale, ops: [MaxRoiPool], require: attribute spatial_scale is above 0, presumed: true}
  - {id: positive-lambda, ops: [Shrink], require: attribute lambd is at least 0, presumed: true}
  - {id: first-two-axes, ops: [ReverseSequence], require: attribute batch_axis is 0 or 1, presumed: true}
  - {id: no-mean, ops: [ScatterElements, ScatterND], require: attribute reduction is not mean, presumed: true}
  - {id: no-reduction, ops: [ScatterND], require: attribute reduction is none, until: "2025.4"}
  - {id: no-empty-part, ops: [Split], require: last part is longer than 0, presumed: true}
  - {id: even-parts-from-the-end, ops: [Split], require: entry (attribute axis) of shape of input is a multiple of attribute num_outputs, if: attribute axis is below 0, presumed: true}
  - {id: even-parts, ops: [Split], require: entry (attribute axis) of shape of input is a multiple of attribute num_outputs, presumed: true, until: "2024.6"}
  - {id: no-ellipsis, ops: [Einsum], require: equation is free of an ellipsis, until: "2024.6"}
  - {id: two-operands, ops: [Einsum], require: input count is above 1, uncertain: true, until: "2024.6", reason: It takes no diagonal.}
  - {id: older-mode-name, ops: [GridSample], require: attribute mode is not linear or cubic, if: mode is explicit, until: "2025.4", reason: The front end knows only the names of version 16.}
  - {id: some-sizes, ops: [Shape], require: size of shape is above 0, presumed: true, until: "2024.6", reason: The process crashes.}

  # Corners that later releases have mended.
  - {id: no-empty-name, ops: [LayerNormalization, QuantizeLinear], require: input count is 2, if: the third input is not present, presumed: true, until: "2025.4", reason: *gap}
  - {id: no-empty-name, ops: [Split], require: input count is 1, if: split is not present, presumed: true, until: "2024.6", reason: *gap}
  - {id: no-scalar, ops: [LeakyRelu], require: rank of X is at least 1, presumed: true, until: "2025.4"}
  - {id: stored-weight-scale, ops: [QLinearConv], require: w_scale is constant, until: "2025.4", uncertain: true, reason: *corrupts}
  - {id: takes-some, ops: [TopK], require: values of K are at least 1, presumed: true, uncertain: true, until: "2025.4", reason: *corrupts}
  - {id: some-operands, ops: [Expand, MatMulInteger, Reshape, Unsqueeze], require: size of every input is above 0, presumed: true, uncertain: true, until: "2025.4"}
  - {id: some-operands, ops: [Einsum, Gemm, MatMul, QLinearMatMul, Tile, Unique], require: size of every input is above 0, presumed: true, uncertain: true, until: "2024.6"}
  - {id: stored-float8, ops: [Cast, CastLike], require: input is constant, if: type of T1 is float8e4m3fn or float8e5m2, until: "2024.6", reason: *folded}
  - {id: stored-float8-like, ops: [CastLike], require: target_type is constant, if: type of T2 is float8e4m3fn or float8e5m2, until: "2024.6"}
  - {id: no-float8, ops: [QLinearMatMul], require: own type of every input is not float8e4m3fn or float8e5m2, uncertain: true, until: "2024.6"}
  - {id: no-float8-result, ops: [ConstantOfShape], require: type of T2 is not float8e4m3fn or float8e5m2, uncertain: true, until: "2024.6"}
  - {id: no-text, ops: [Transpose], require: type of T is not string, uncertain: true, until: "2024.6", reason: *corrupts}
  - {id: known-signal, ops: [DFT], require: shape of input is static, uncertain: true, until: "2024.6"}
  - {id: every-axis, ops: [CenterCropPad], require: attribute axes is not present, until: "2024.6"}
  - {id: undilated-padding, ops: [AveragePool], require: attribute pads is below attribute kernel_shape, if: attribute count_include_pad is not 1, presumed: true, until: "2024.6", reason: *all-padding}
  - {id: even-nibbles, ops: [DequantizeLinear], require: size of x is a multiple of 2, if: x is constant and type of x is int4 or uint4, presumed: true, uncertain: true, until: "2024.6", reason: A constant with half a byte left over may lose its shape.}
  - id: default-precision
    ops: [Softmax]
    require: maker of input is not Add, Cast or Div
    if: readers of output are MatMul or Cast
    presumed: true
    uncertain: true
    since: "2025.4"
    until: "2025.4"
    reason: On a processor with bfloat16, most such attention failed to compile in the default precision.
