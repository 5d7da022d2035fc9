format: 2
target: ort-cpu
domain: com.microsoft
# What the other kernels of com.microsoft refuse, measured on each release's wheel.
conditions:
  - id: skip-norm-rank
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    require: rank of input is 2 or 3
    presumed: true
    reason: The kernel fails when it runs. Use Add and a plain layer norm.
  - id: skip-norm-half-skip
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    if: type of input is float16 or bfloat16
    require: entries -2 to -1 of shape of skip is the same as entries -2 to -1 of shape of input
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: skip-norm-half-gamma
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    if: type of input is float16 or bfloat16
    require: shape of gamma is the same as entry -1 of shape of input
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: skip-norm-half-beta
    ops: [SkipLayerNormalization]
    if: type of input is float16 or bfloat16
    require: shape of beta is the same as entry -1 of shape of input
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: skip-norm-half-bias
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    if: type of input is float16 or bfloat16
    require: shape of bias is the same as entry -1 of shape of input
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: skip-norm-half-given-skip
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    if: type of input is float16 and skip is not constant
    require: entries -2 to -1 of shape of skip is the same as entries -2 to -1 of shape of input
    presumed: true
    reason: The kernel fails when it runs.
    until: "1.28"
  - id: skip-norm-half-stored-skip-rank
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    if: type of input is float16 or bfloat16 and skip is constant
    require: rank of skip is at most rank of input
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: skip-norm-half-given-gamma
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    if: type of input is float16 and gamma is not constant
    require: shape of gamma is the same as entry -1 of shape of input
    presumed: true
    reason: The kernel fails when it runs.
    until: "1.28"
  - id: skip-norm-half-skip-rank
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    if: type of input is float16 or bfloat16 and skip is not constant
    require: rank of skip is at most rank of input
    presumed: true
    reason: The kernel fails when it runs.
  - id: embed-norm-mask-index
    ops: [EmbedLayerNormalization]
    if: attribute mask_index_type is not present or attribute mask_index_type is above 0
    require: output count is at least 2
    presumed: true
    reason: Type inference needs the output mask_index, and the model fails to load.
  - id: embed-norm-two-outputs
    ops: [EmbedLayerNormalization]
    if: attribute mask_index_type is 0
    require: output count is not 2
    presumed: true
    reason: The process crashes otherwise.
    until: "1.25.1"
  - id: embed-norm-unused-segments
    ops: [QEmbedLayerNormalization]
    if: segment_embedding is present
    require: segment_ids is present
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.30"

  - id: qlinear-first-zero-point
    ops: [QLinearAdd, QLinearMul]
    require: A_zero_point is present
    presumed: true
    reason: Type inference needs it, and the model fails to load.
  - id: qlinear-second-zero-point
    ops: [QLinearAdd, QLinearMul]
    require: B_zero_point is present
    presumed: true
    reason: Type inference needs it, and the model fails to load.
  - id: qlinear-last-zero-point
    ops: [QLinearAdd, QLinearMul]
    if: input count is 8
    require: C_zero_point is present
    presumed: true
    reason: Type inference refuses an empty name, and the model fails to load. Leave the input out.
  - id: qlinear-last-input
    ops: [QLinearLeakyRelu, QLinearSigmoid]
    require: input count is 5
    presumed: true
    reason: The process crashes otherwise. The last input may have an empty name.
  - id: qlinear-where-x-zero-point
    ops: [QLinearWhere]
    if: z_scale is constant and z_zero_point is constant
    require: x_zero_point is constant
    presumed: true
    reason: The process crashes otherwise.
  - id: qlinear-where-y-zero-point
    ops: [QLinearWhere]
    if: z_scale is constant and z_zero_point is constant
    require: y_zero_point is constant
    presumed: true
    reason: The process crashes otherwise.
  - id: qlinear-softmax-scale
    ops: [QLinearSoftmax]
    if: X_scale is constant
    require: size of X_scale is 1
    presumed: true
    reason: The model fails to load otherwise.
  - id: qlinear-pool-zero-point
    ops: [QLinearAveragePool]
    require: x_zero_point is present
    presumed: true
    reason: Type inference needs it, and the model fails to load.
  - id: qlinear-pool-last-zero-point
    ops: [QLinearAveragePool]
    if: input count is 5
    require: y_zero_point is present
    presumed: true
    reason: Type inference refuses an empty name, and the model fails to load. Leave the input out.
  - id: contrib-pool-axes
    ops: [QLinearAveragePool, MaxpoolWithMask]
    require: length of attribute kernel_shape is at most 3
    presumed: true
    reason: A pool takes at most three spatial axes, and fails when it runs.
  - id: contrib-pool-pads
    ops: [QLinearAveragePool, MaxpoolWithMask, NhwcMaxPool]
    require: attribute pads is below attribute kernel_shape
    presumed: true
    reason: Each pad must be smaller than the kernel, or the model fails to load.
  - id: contrib-pool-empty
    ops: [QLinearAveragePool, MaxpoolWithMask, NhwcMaxPool]
    if: entry 0 of shape of the first input is not 0
    require: entries 1 to -1 of shape of the first input is not 0
    presumed: true
    reason: Only the batch may be empty.
  - id: pool-mask-shape
    ops: [MaxpoolWithMask]
    require: entries 2 to -1 of shape of M is the same as entries 2 to -1 of shape of X
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.27"
  - id: dequantize-int32-zero-point
    ops: [DequantizeLinear]
    if: type of x is int32
    require: values of x_zero_point is 0
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.17"
    until: "1.23.1"

  - id: contrib-conv-same-dilated
    ops: [FusedConv, QLinearConv]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER
    require: attribute dilations is 1
    presumed: true
    reason: The kernel fails when it runs. Give the pads themselves in place of auto_pad.
  - id: fused-conv-activation
    ops: [FusedConv]
    require: attribute activation is Clip, HardSigmoid, HardSwish, LeakyRelu, Relu, Sigmoid or Tanh
    presumed: true
    reason: No other can be fused, and the model fails to load.
  - id: fused-conv-hard-swish
    ops: [FusedConv]
    require: attribute activation is not HardSwish
    presumed: true
    reason: It cannot be fused, and the model fails to load.
    until: "1.29"
  - id: fused-conv-parameters
    ops: [FusedConv]
    if: attribute activation is Clip, HardSigmoid or LeakyRelu
    require: attribute activation_params is present
    presumed: true
    reason: They have no default, and the model fails to load.
  - id: fused-conv-one-parameter
    ops: [FusedConv]
    if: attribute activation is LeakyRelu
    require: length of attribute activation_params is 1
    presumed: true
    reason: The model fails to load otherwise.
  - id: fused-conv-two-parameters
    ops: [FusedConv]
    if: attribute activation is Clip or HardSigmoid
    require: length of attribute activation_params is 2
    presumed: true
    reason: The model fails to load otherwise.
  - id: fused-conv-bias-shape
    ops: [FusedConv]
    require: shape of B is the same as entry 0 of shape of W
    presumed: true
    reason: It needs one value for each filter, and fails when it runs.
    since: "1.30"
  - id: contrib-qlinear-conv-bias-shape
    ops: [QLinearConv]
    require: shape of B is the same as entry 0 of shape of w
    presumed: true
    reason: It needs one value for each filter, and fails when it runs.
    since: "1.29"
  - id: contrib-qlinear-conv-zero-points
    ops: [QLinearConv]
    if: size of w_zero_point is at least 2
    require: least of values of w_zero_point is the same as greatest of values of w_zero_point
    presumed: true
    reason: The filters must share one zero point, or the kernel fails when it runs. Quantise the weights symmetrically.
    until: "1.26"
  - id: dynamic-pads-present
    ops: [ConvTransposeWithDynamicPads]
    require: Pads is present
    presumed: true
    reason: The kernel fails when it runs.
  - id: dynamic-pads-shape
    ops: [ConvTransposeWithDynamicPads]
    require: shape of Pads is the same as 2 times rank of X minus 4
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.27"
  - id: dynamic-pads-output-padding
    ops: [ConvTransposeWithDynamicPads]
    if: attribute dilations is not present or attribute dilations is 1
    require: attribute output_padding is below attribute strides
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.27"
  - id: dynamic-pads-padding-without-stride
    ops: [ConvTransposeWithDynamicPads]
    if: attribute strides is not present and attribute dilations is not present or attribute dilations is 1
    require: attribute output_padding is at most 0
    presumed: true
    reason: It must be below the stride, or the kernel fails when it runs.
    since: "1.27"
  - id: dynamic-pads-bias-shape
    ops: [ConvTransposeWithDynamicPads]
    require: shape of B is the same as entry 1 of shape of W times attribute group
    presumed: true
    reason: It needs one value for each filter, and fails when it runs.
    since: "1.25"

  - id: quantized-lstm-hidden-size
    ops: [DynamicQuantizeLSTM]
    require: attribute hidden_size is present
    presumed: true
    reason: The kernel does not take it from the weights, and the model fails to load.
  - id: quantized-lstm-clip
    ops: [DynamicQuantizeLSTM]
    require: attribute clip is above 0
    presumed: true
    reason: The model fails to load otherwise.
  - id: quantized-lstm-gates
    ops: [DynamicQuantizeLSTM]
    require: entries 2 to -1 of shape of W is the same as 4 times attribute hidden_size
    presumed: true
    reason: Its weights are those of LSTM, with the last two axes swapped.
    since: "1.29"
  - id: quantized-lstm-input-size
    ops: [DynamicQuantizeLSTM]
    require: entry 1 of shape of W is the same as entry 2 of shape of X
    presumed: true
    reason: Its weights are those of LSTM, with the last two axes swapped.
    since: "1.29"
  - id: quantized-lstm-recurrent-gates
    ops: [DynamicQuantizeLSTM]
    require: entries 2 to -1 of shape of R is the same as 4 times attribute hidden_size
    presumed: true
    reason: Its weights are those of LSTM, with the last two axes swapped.
    since: "1.29"
  - id: quantized-lstm-recurrent-size
    ops: [DynamicQuantizeLSTM]
    require: entry 1 of shape of R is the same as attribute hidden_size
    presumed: true
    reason: Its weights are those of LSTM, with the last two axes swapped.
    since: "1.29"
  - id: quantized-lstm-zero-points
    ops: [DynamicQuantizeLSTM]
    if: type of W is int8 and rank of W_zero_point is 2
    require: values of W_zero_point is 0
    presumed: true
    reason: Quantise signed weights symmetrically, or the kernel fails when it runs.
  - id: quantized-lstm-recurrent-zero-points
    ops: [DynamicQuantizeLSTM]
    if: type of R is int8 and rank of R_zero_point is 2
    require: values of R_zero_point is 0
    presumed: true
    reason: Quantise signed weights symmetrically, or the kernel fails when it runs.

  - id: unfold-tensor-types
    ops: [UnfoldTensor]
    require: type of T is float, double, int32 or int64
    reason: The kernel is registered for every type, and fails on the others when it runs.
    since: "1.20"
  - id: crop-size
    ops: [CropAndResize]
    require: size of crop_size is 2
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.28"
  - id: word-embedding-bias
    ops: [WordConvEmbedding]
    require: shape of B is the same as entry 0 of shape of W
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.27"
  - id: crop-and-resize-images
    ops: [CropAndResize]
    require: values of batch_indices is below entry 0 of shape of X
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.24"
  - id: crop-and-resize-negative-images
    ops: [CropAndResize]
    require: values of batch_indices is at least 0
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.24"
  - id: softmax-scale
    ops: [QLinearSoftmax]
    require: values of X_scale is above 0
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.32"
