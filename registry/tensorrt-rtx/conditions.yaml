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
    presumed: true
    reason: The parser reads no packed inputs.
  - id: squeezes-known-sizes
    ops: [Squeeze]
    require: shape of data is static
    if: axes is not present and attribute axes is not present
    reason: The rank of the result must be known when the engine is built.
  - {id: constant-squeezed-axes, ops: [Squeeze], require: axes is constant}
  - {id: some-values, ops: [GroupNormalization, InstanceNormalization], require: size of the first input is above 0, presumed: true}
  - id: uint8-in-pairs
    ops: [DequantizeLinear]
    require: maker of x is QuantizeLinear
    if: type of x is uint8
    reason: Neither stored weights nor a model's input may be quantised as uint8.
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
  - id: no-quantised-scalar
    ops: [DequantizeLinear]
    require: rank of x is at least 1
    if: x is constant
    uncertain: true
    presumed: true
    reason: A quantised scalar builds beside some readers only.
  - {id: no-cache, domain: com.microsoft, ops: [MultiHeadAttention], require: past_key is not present}
  - id: padding-below-window
    ops: [AveragePool]
    require: attribute pads is below attribute kernel_shape
    if: attribute count_include_pad is not 1
    presumed: true
    reason: &all-padding It refuses a window that may hold nothing but padding.
  - id: rounded-padding-below-window
    ops: [AveragePool]
    require: entries (length of attribute kernel_shape) to -1 of attribute pads plus attribute strides is at most attribute kernel_shape
    if: attribute count_include_pad is not 1 and attribute ceil_mode is 1
    presumed: true
    reason: *all-padding
  - id: strides-within-window
    ops: [AveragePool]
    require: attribute strides is at most attribute kernel_shape
    if: attribute count_include_pad is not 1 and attribute ceil_mode is 1 and attribute auto_pad is NOTSET
    presumed: true
    reason: *all-padding
  - {id: constant-scales, ops: [Resize], require: scales is constant or maker of scales is not nothing, if: sizes is not present, reason: An input that decides a shape must be an integer.}
  - {id: computed-scales, ops: [Resize], require: scales is constant, if: sizes is not present, uncertain: true}
  - {id: half-pixel-rounding, ops: [Resize], require: attribute nearest_mode is round_prefer_floor, if: attribute coordinate_transformation_mode is tf_half_pixel_for_nn}
  - {id: half-pixel-scales, ops: [Resize], require: sizes is not present, if: attribute coordinate_transformation_mode is tf_half_pixel_for_nn}
  - {id: linear-on-three-axes, ops: [Upsample], require: entries 0 to -4 of shape of Y is the same as entries 0 to -4 of shape of X, if: attribute mode is linear and rank of X is above 3, presumed: true}
  - {id: no-output-shape, ops: [ConvTranspose], require: attribute output_shape is not present, if: rank of X is 3}
  - {id: odd-window, ops: [LRN], require: "attribute size is 1, 3, 5, 7, 9, 11, 13 or 15"}
  - {id: usual-beta, ops: [LRN], require: attribute beta is at least 0.01, presumed: true}
  - {id: usual-bias, ops: [LRN], require: attribute bias is at least 0.00001, presumed: true}
  - {id: float-remainder, ops: [Mod], require: attribute fmod is 1, if: "type of T is float, double, float16 or bfloat16", presumed: true}
  - {id: states-by-direction, ops: [GRU, LSTM, RNN], require: attribute layout is 0, if: initial_h is present and entry 0 of shape of initial_h is not the same as entry 1 of shape of initial_h, reason: The initial state is not transposed.}
  - {id: some-sizes, ops: [ConstantOfShape], require: size of input is above 0, if: input is not constant, presumed: true}
  - {id: no-empty-name, ops: [Trilu], require: input count is 1, if: k is not present, presumed: true}
  - {id: no-empty-name, ops: [Gemm], require: input count is 2, if: C is not present, presumed: true}
  - {id: no-empty-name, domain: com.microsoft, ops: [Trilu], require: input count is 1, if: k is not present, presumed: true}
  - {id: no-empty-name, ops: [Clip], require: input count is not 2, if: min is not present, presumed: true}
  - {id: no-empty-name, ops: [Dropout], require: input count is not 3, if: training_mode is not present, presumed: true}
  - {id: stored-int8-bounds, ops: [Clip], require: min is constant, if: type of T is int8}
  - {id: stored-int8-upper-bound, ops: [Clip], require: max is constant, if: type of T is int8}
  - {id: no-empty-int8-bounds, ops: [Clip], require: input count is 1, if: type of T is int8 and min is not present, presumed: true}
  - {id: one-uint8, ops: [Max, Min], require: input count is 1, if: type of T is uint8}
  - {id: wide-heads, ops: [Attention], require: entry -1 of shape of K is above 8, if: rank of K is 4 and type of T1 is not float, reason: &fused It has only fused kernels.}
  - {id: wide-packed-heads, ops: [Attention], require: entry -1 of shape of K is above 8 times attribute kv_num_heads, if: rank of K is 3 and type of T1 is not float, reason: *fused}
  - {id: like-heads, ops: [Attention], require: entry -1 of shape of V is the same as entry -1 of shape of K}
  - {id: one-output, ops: [Attention], require: output count is 1, presumed: true}
  - id: whole-blocks
    ops: [QuantizeLinear, DequantizeLinear]
    require: entry (attribute axis) of shape of x is a multiple of entry (attribute axis) of shape of the second input
    if: attribute block_size is above 0
    presumed: true
  - {id: uint8-in-pairs, domain: com.microsoft, ops: [DequantizeLinear], require: maker of x is QuantizeLinear, if: type of x is uint8}
  - {id: even-4-bit-count, ops: [QuantizeLinear], require: size of x is a multiple of 2, if: type of y is int4, presumed: true}
  - {id: even-4-bit-count, ops: [DequantizeLinear], require: size of x is a multiple of 2, if: type of x is int4, presumed: true}
  - {id: even-4-bit-count, domain: com.microsoft, ops: [DequantizeLinear], require: size of x is a multiple of 2, if: type of x is int4, presumed: true}
  - {id: position-for-each-token, domain: com.microsoft, ops: [RotaryEmbedding], require: rank of position_ids is 2}
  - {id: lower-case, ops: [Einsum], require: spelling of the equation is in lower case, presumed: true}
  - id: output-within-reach
    ops: [ConvTranspose]
    require: attribute output_shape is at most entries 2 to -1 of shape of X plus entries 2 to -1 of shape of W
    if: attribute dilations is not present and attribute strides is not present or attribute strides is 1
    presumed: true
    reason: &negative It has no negative padding.
  - id: output-within-strides
    ops: [ConvTranspose]
    require: attribute output_shape is below entries 2 to -1 of shape of X times attribute strides plus entries 2 to -1 of shape of W
    presumed: true
    uncertain: true
    reason: *negative
  - {id: one-padding, ops: [MaxPool], require: greatest of attribute pads is 0, if: attribute auto_pad is SAME_UPPER or SAME_LOWER, presumed: true}
  - {id: narrow-heads, ops: [Attention], require: entry -1 of shape of K is at most 256, if: rank of K is 4, presumed: true, uncertain: true, reason: *fused}
  - {id: mask-type, ops: [Attention], require: type of U is bool or type of U is the same as type of T1, uncertain: true, reason: Some such nodes failed to build.}
