format: 2
target: ort-cpu
evidence: run
# Nodes that a registered kernel refuses, measured on each release's wheel with graph optimisation off.
conditions:
  - id: recurrent-layout
    ops: [GRU, LSTM, RNN]
    require: attribute layout is 0
    reason: The batch-first layout is not implemented, and the model fails to load.
  - id: recurrent-double
    ops: [GRU, LSTM]
    require: type of T is not double
    reason: The kernel is registered for double, and fails when it runs.
  - id: recurrent-hidden-size
    ops: [GRU, LSTM, RNN]
    require: attribute hidden_size is present
    presumed: true
    reason: The kernel does not take it from the weights, and the model fails to load.

  - id: mod-floats
    ops: [Mod]
    if: version is at most 13 and type of T is float, double or float16
    require: attribute fmod is 1
    presumed: true
    reason: Before opset 28, the other remainder is for integers only, and the kernel fails when it runs.

  - id: constant-of-shape-float8
    ops: [ConstantOfShape]
    require: type of T2 is not float8e4m3fn, float8e4m3fnuz, float8e5m2 or float8e5m2fnuz
    reason: The kernel cannot read such a value, and the model fails to load.
    since: "1.17"
  - id: constant-of-shape-bfloat16
    ops: [ConstantOfShape]
    require: type of T2 is not bfloat16
    reason: The kernel cannot read such a value, and the model fails to load.
    since: "1.17"
    until: "1.17.0"

  - id: resize-roi-type
    ops: [Resize]
    if: attribute coordinate_transformation_mode is tf_crop_and_resize
    require: type of roi is float
    reason: The kernel reads the region as float, and fails when it runs.
  - id: resize-cubic-integers
    ops: [Resize]
    if: attribute mode is cubic and version is at most 13
    require: type of X is not int8, uint8 or int32
    reason: Cubic interpolation reads its input as float, and fails when it runs.
  - id: resize-cubic-integers-without-antialias
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is 0
    require: type of X is not int8, uint8 or int32
    reason: Cubic interpolation reads its input as float, and fails when it runs.

  - id: scatter-add-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is add
    require: type of T is not float16 or bfloat16
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-mul-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is mul
    require: type of T is not float16, bfloat16 or string
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-min-max-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is min or max
    require: type of T is not bfloat16, bool or string
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-nd-min-max-float16
    ops: [ScatterND]
    if: attribute reduction is min or max
    require: type of T is not float16
    reason: The reduction is not implemented for it, and fails when it runs.
  - id: scatter-elements-min-max-float16
    ops: [ScatterElements]
    if: attribute reduction is min or max
    require: type of T is not float16
    reason: The reduction is not implemented for it, and fails when it runs.
    until: "1.17.0"

  - id: conv-integer-zero-point
    ops: [ConvInteger]
    require: size of w_zero_point is 1
    reason: A zero point per channel is not implemented, and fails when it runs.
  - id: conv-integer-lone-zero-point
    ops: [ConvInteger]
    if: w_zero_point is present
    require: x_zero_point is present
    reason: The process crashes otherwise.
    until: "1.21"
  - id: matmul-integer-zero-point
    ops: [MatMulInteger, QLinearMatMul]
    require: size of a_zero_point is 1
    presumed: true
    reason: A zero point per row is not implemented, and fails when it runs.

  - id: quantize-scale-type
    ops: [QuantizeLinear]
    if: version is at least 23
    require: type of y_scale is the same as type of x
    reason: The kernel reads the scale in the input's type, and fails when it runs.
    since: "1.24"
    until: "1.31"
  - id: dequantize-scale-type
    ops: [DequantizeLinear]
    if: version is at least 23
    require: type of y is the same as type of x_scale
    reason: The kernel writes its output in the scale's type, and fails when it runs.
    since: "1.23"
    until: "1.30"
  - id: quantize-blocks
    ops: [QuantizeLinear]
    if: attribute block_size is at least 2
    require: size of y_scale is 1
    reason: Blocks are not implemented, and the kernel fails when it runs.
    since: "1.18"
    until: "1.18.0"
  - id: dequantize-blocks
    ops: [DequantizeLinear]
    if: attribute block_size is at least 2
    require: size of x_scale is 1
    reason: Blocks are not implemented, and the kernel fails when it runs.
    since: "1.18"
    until: "1.18.0"

  - id: resize-cubic-rank
    ops: [Resize]
    if: attribute mode is cubic
    require: rank of X is 2 or 4
    presumed: true
    reason: Cubic interpolation is implemented for images only.
  - id: resize-linear-rank
    ops: [Resize]
    if: attribute mode is linear
    require: rank of X is 2, 3, 4 or 5
    presumed: true
    reason: Linear interpolation is implemented for images and volumes only.
  - id: resize-nearest-antialias
    ops: [Resize]
    if: attribute antialias is 1
    require: attribute mode is not nearest
    reason: The model fails to load otherwise.
  - id: resize-batch
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present and length of values of scales is at least 4
    require: entry 0 of values of scales is 1
    presumed: true
    reason: Interpolation across the batch is not implemented.
  - id: resize-image-channels
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present and length of values of scales is 4
      and entry 1 of values of scales is not 1
    require: entry 3 of values of scales is 1
    presumed: true
    reason: Interpolation across the channels of an image, first or last, is not implemented.
  - id: resize-volume-channels
    ops: [Resize]
    if: attribute mode is linear and attribute axes is not present and length of values of scales is 5
    require: entry 1 of values of scales is 1
    presumed: true
    reason: Interpolation across the channels of a volume is not implemented.
  - id: resize-cubic-channels-last
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is 0 and attribute axes is not present
      and length of values of scales is 4
    require: entry 1 of values of scales is 1
    presumed: true
    reason: Without antialias, cubic interpolation takes the channels first.
    until: "1.21"
  - id: grid-sample-old-modes
    ops: [GridSample]
    if: version is 16
    require: attribute mode is not linear or cubic
    reason: Before opset 20 they are named bilinear and bicubic, and the model fails to load.
  - id: grid-sample-cubic-rank
    ops: [GridSample]
    if: attribute mode is cubic and version is at least 20
    require: rank of X is 4
    presumed: true
    reason: Cubic interpolation is implemented for images only.
    since: "1.17"

  - id: lrn-even-size
    ops: [LRN]
    require: attribute size is not 2, 4, 6, 8 or 10
    presumed: true
    reason: The kernel takes odd sizes only, and the model fails to load.
  - id: layer-normalization-double-mean
    ops: [LayerNormalization]
    if: Mean is present and type of X is double
    require: attribute stash_type is not 11
    reason: The kernel writes its statistics as float, and fails when it runs.
    until: "1.29"
  - id: simplified-layer-normalization-double-statistics
    ops: [SimplifiedLayerNormalization]
    if: inv_std_var is present and type of X is double
    require: attribute stash_type is not 11
    reason: The kernel writes its statistics as float, and fails when it runs.
    until: "1.29"

  - id: reduce-no-axes
    ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSumSquare]
    if: attribute noop_with_empty_axes is 1 and size of data is at least 2
    require: input count is 2
    reason: Without an input for the axes, the kernel fails when it runs. An empty tensor of axes works.
    since: "1.17"
    until: "1.23.1"
  - id: reduce-sum-no-axes
    ops: [ReduceSum]
    if: attribute noop_with_empty_axes is 1 and size of data is at least 2
    require: input count is 2
    reason: Without an input for the axes, the kernel fails when it runs. An empty tensor of axes works.
    until: "1.23.1"

  - id: tensor-scatter-strings
    ops: [TensorScatter]
    require: type of T is not string
    reason: The kernel is registered for strings, and the process crashes.
    since: "1.25"
    until: "1.28"

  - id: qlinear-first-zero-point
    ops: [QLinearAdd, QLinearMul]
    domain: com.microsoft
    require: A_zero_point is present
    presumed: true
    reason: Type inference needs it, and the model fails to load.
  - id: qlinear-second-zero-point
    ops: [QLinearAdd, QLinearMul]
    domain: com.microsoft
    require: B_zero_point is present
    presumed: true
    reason: Type inference needs it, and the model fails to load.
  - id: qlinear-last-input
    ops: [QLinearLeakyRelu, QLinearSigmoid]
    domain: com.microsoft
    require: input count is 5
    presumed: true
    reason: The process crashes otherwise. The last input may have an empty name.
  - id: unfold-tensor-types
    ops: [UnfoldTensor]
    domain: com.microsoft
    require: type of T is float, double, int32 or int64
    reason: The kernel is registered for every type, and fails on the others when it runs.
    since: "1.20"
  - id: attention-rotary
    ops: [Attention]
    domain: com.microsoft
    require: attribute do_rotary is not 1
    reason: Rotary embedding is not implemented, and fails when it runs.
    since: "1.17"
  - id: attention-bias
    ops: [Attention]
    domain: com.microsoft
    require: bias is present
    presumed: true
    reason: The process crashes otherwise.
    until: "1.31"
  - id: multi-head-attention-packed
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: value is present
    presumed: true
    reason: Packed QKV and packed KV are not implemented, and fail when they run.
  - id: rotary-embedding-rank
    ops: [RotaryEmbedding]
    domain: com.microsoft
    require: rank of input is 3
    presumed: true
    reason: An input with an axis for the heads is refused when it runs.
    since: "1.16.2"
    until: "1.16.2"
  - id: matmul-nbits-widths
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute bits is 2, 4 or 8
    presumed: true
    reason: Other widths are not implemented.
    since: "1.16.2"
  - id: matmul-nbits-8-bits-accuracy
    ops: [MatMulNBits]
    domain: com.microsoft
    if: attribute bits is 8
    require: attribute accuracy_level is 4
    presumed: true
    reason: That width is implemented with int8 arithmetic only, and fails when it runs.
    since: "1.22"
    until: "1.22"
  - id: matmul-nbits-2-bits-float16
    ops: [MatMulNBits]
    domain: com.microsoft
    if: type of A is float16
    require: attribute bits is not 2
    presumed: true
    reason: That width is implemented for float only, and fails when it runs.
    since: "1.24"
    until: "1.27"
  - id: matmul-nbits-8-bits
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute bits is not 8
    presumed: true
    reason: That width is not implemented.
    since: "1.16.2"
    until: "1.21"
  - id: matmul-nbits-2-bits
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute bits is not 2
    presumed: true
    reason: That width is not implemented.
    since: "1.16.2"
    until: "1.23.1"

  - id: pool-axes
    ops: [AveragePool, LpPool, MaxPool]
    require: length of attribute kernel_shape is at most 3
    presumed: true
    reason: A pool takes at most three spatial axes, and fails when it runs.
  - id: pool-pads
    ops: [AveragePool, LpPool, MaxPool]
    require: attribute pads is below attribute kernel_shape
    presumed: true
    reason: Each pad must be smaller than the kernel, or the model fails to load.
  - id: global-pool-axes
    ops: [GlobalAveragePool, GlobalLpPool, GlobalMaxPool]
    require: rank of X is at most 5
    presumed: true
    reason: A pool takes at most three spatial axes, and fails when it runs.
  - id: two-spatial-axes
    ops: [DeformConv, LRN]
    require: rank of X is 4
    presumed: true
    reason: Only two spatial axes are implemented.
  - id: grid-sample-axes
    ops: [GridSample]
    require: rank of X is 4 or 5
    presumed: true
    reason: Only two or three spatial axes are implemented.
  - id: empty-bool-reduction
    ops: [ReduceMax, ReduceMin]
    if: type of T is bool
    require: size of data is not 0
    presumed: true
    reason: An empty set of bools is refused when it runs, although the specification gives its result.
    since: "1.17"
