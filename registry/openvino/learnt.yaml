# Written by opmatrix probe, which keeps your reasons and comments. Put conditions of your own in another file.
format: 2
target: openvino
domain: ai.onnx
evidence: run
conditions:
  - id: axis-not-present
    ops: [Add, And, Equal, Mul]
    require: attribute axis is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: size-grid-above-0
    ops: [AffineGrid]
    require: size of grid is above 0
    presumed: true
    reason: 'In one case: ''start'' cannot be nan or infinite.'
  - id: greatest-rank-every-input-at-least-1
    ops: [ArgMax, ArgMin]
    require: greatest of rank of every input is at least 1
    reason: 'In one case: Shape inference input shapes {[],[]} Input rank must be greater than 0.'
  - id: present-key-not-present
    ops: [Attention]
    require: present_key is not present
    if: present_value is not present
    uncertain: true
    reason: 'In one case: present_key and present_value must be both present or both absent.'
    since: '2026.5'
  - id: softcap-at-least-0
    ops: [Attention]
    require: attribute softcap is at least 0
    uncertain: true
    reason: 'In one case: softcap must be non-negative, got: -1.'
    since: '2026.5'
  - id: rank-every-input-at-most-5
    ops: [AveragePool, Conv, ConvInteger, ConvTranspose, MaxPool, QLinearConv]
    require: rank of every input is at most 5
    reason: 'In one case of AveragePool: Expected a 3D, 4D or 5D tensor for the input. Got: [1,2,3,3,3,3].'
  - id: size-y-above-0
    ops: [AveragePool]
    require: size of Y is above 0
    presumed: true
    reason: 'In one case: ... ONNX translation: Kernel after dilation has size (dim: 3) larger than the data shape after
      padding (dim: 2) at axis 0.'
    uncertain: true
    until: '2024.6'
  - id: size-y-above-0
    ops: [AveragePool]
    require: size of Y is above 0
    presumed: true
    since: '2025.4'
    reason: 'In one case: Kernel after dilation has size (dim: 2) larger than the data shape after padding (dim: 1) at axis
      1.'
  - id: saved-mean-not-present
    ops: [BatchNormalization]
    require: saved_mean is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: saved-var-not-present
    ops: [BatchNormalization]
    require: saved_var is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: spatial-1
    ops: [BatchNormalization]
    require: attribute spatial is 1
    reason: 'In one case: Shape for gamma... ([4,3]) does not have rank 1.'
  - id: training-mode-0
    ops: [BatchNormalization]
    require: attribute training_mode is 0
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: Training mode of BatchNormalization is not supported.'
  - id: greatest-rank-every-input-0
    ops: [BlackmanWindow, HammingWindow, HannWindow]
    require: greatest of rank of every input is 0
    reason: 'In one case: ''stop'' input is not a scalar.'
  - id: size-shape-above-0
    ops: [CenterCropPad]
    require: size of shape is above 0
    presumed: true
    reason: 'In one case: ''stop'' input is not a scalar.'
  - id: min-at-most-minus-1
    ops: [Clip]
    require: attribute min is at most -1
    uncertain: true
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: Attribute ''min'' must be less or equal than ''max''. Got: 1 and
      0.25.'
    since: '2025.4'
  - id: dilations-not-present
    ops: [Col2Im, DeformConv]
    require: attribute dilations is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: shape-every-input-static
    ops: [Compress]
    require: shape of every input is static
    if: attribute axis is not present
    uncertain: true
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Squeeze operation with dynamic rank. Operation name:
      Squeeze.'
  - id: value-string-not-present
    ops: [Constant]
    require: attribute value_string is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: value-strings-not-present
    ops: [Constant]
    require: attribute value_strings is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: shape-w-static
    ops: [Conv, ConvTranspose]
    require: shape of W is static
    reason: Such nodes failed when probed.
  - id: shape-w-static
    ops: [ConvInteger]
    require: shape of w is static
    reason: Such nodes failed when probed.
  - id: size-w-above-0
    ops: [ConvTranspose]
    require: size of W is above 0
    presumed: true
    reason: 'In one case: ... primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic
      information.'
  - id: axis-1
    ops: [DFT]
    require: attribute axis is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: greatest-rank-every-input-at-least-3
    ops: [DFT]
    require: greatest of rank of every input is at least 3
    uncertain: true
    presumed: true
    reason: 'In one case: Axis 1 out of the tensor rank range [-1, 0].'
  - id: group-1
    ops: [DeformConv]
    require: attribute group is 1
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: kernel-shape-not-present
    ops: [DeformConv]
    require: attribute kernel_shape is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: offset-group-1
    ops: [DeformConv]
    require: attribute offset_group is 1
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: pads-not-present
    ops: [DeformConv, MaxUnpool]
    require: attribute pads is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: rank-every-input-at-most-4
    ops: [DeformConv]
    require: rank of every input is at most 4
    reason: 'In one case: Input must be of rank 4. Got: 5.'
    since: '2026.5'
  - id: strides-not-present
    ops: [DeformConv]
    require: attribute strides is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: block-size-at-most-0
    ops: [DequantizeLinear]
    require: attribute block_size is at most 0
    if: rank of x_scale is below 2
    reason: 'In one case: DequantizeLinear x_scale shape [] is incompatible with the rank of X [3,4].'
    since: '2026.5'
  - id: rank-x-scale-at-most-1
    ops: [DequantizeLinear]
    require: rank of x_scale is at most 1
    until: '2024.6'
    reason: 'In one case: Errors during ONNX translation: Axis != 0 isn''t supported.'
  - id: rank-x-scale-at-most-1
    ops: [DequantizeLinear]
    require: rank of x_scale is at most 1
    if: shape of every input is not static
    since: '2025.4'
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: DequantizeLinear cannot operate with dynamic shapes of input X.'
  - id: seed-not-present
    ops: [Dropout, Multinomial, RandomNormal, RandomNormalLike, RandomUniform, RandomUniformLike]
    require: attribute seed is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: test-1
    ops: [Dropout]
    require: attribute is_test is 1
    reason: 'In one case: Training mode is not supported for Dropout op.'
  - id: shape-shape-static
    ops: [Expand]
    require: shape of shape is static
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Broadcast operation with dynamic rank. Operation name:
      Broadcast.'
  - id: hidden-size-present
    ops: [GRU, RNN]
    require: attribute hidden_size is present
    reason: 'In one case: Any was not initialized.'
  - id: linear-before-reset-0
    ops: [GRU]
    require: attribute linear_before_reset is 0
    if: shape of every input is not static
    uncertain: true
    presumed: true
    reason: 'In one case: to_shape was called on a dynamic shape.'
  - id: size-every-input-above-0
    ops: [GRU, RNN]
    require: size of every input is above 0
    presumed: true
    uncertain: true
    reason: 'In one case of GRU: ... node : Invalid "start","stride","end" values in an iteration component: "start" = 0,
      "stride" = 1, "end" = -1.'
  - id: broadcast-0
    ops: [Gemm, Pow]
    require: attribute broadcast is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: size-every-input-above-0
    ops: [Gemm]
    require: size of every input is above 0
    presumed: true
    until: '2024.6'
    reason: 'In one case: Can''t create DnnlBlockedMemoryDesc with zero dim, but with non zero strides.'
  - id: entry-0-shape-x-static
    ops: [GlobalLpPool]
    require: entry 0 of shape of X is static
    reason: 'In one case: First dimension of input data must be static.'
  - id: entry-1-shape-x-static
    ops: [GlobalLpPool]
    require: entry 1 of shape of X is static
    reason: 'In one case: Channel dimension of input data must be static.'
  - id: greatest-rank-every-input-4
    ops: [GridSample]
    require: greatest of rank of every input is 4
    reason: 'In one case: GridSample is only supported for 4D input tensors. Got rank: 5.'
  - id: greatest-rank-every-input-at-least-3
    ops: [GroupNormalization]
    require: greatest of rank of every input is at least 3
    uncertain: true
    reason: Such nodes failed when probed.
  - id: stash-type-1
    ops: [GroupNormalization]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: entry-1-shape-input-static
    ops: [ImageScaler]
    require: entry 1 of shape of input is static
    reason: 'In one case: Cannot get length of dynamic dimension.'
  - id: rank-every-input-at-most-5
    ops: [LRN]
    require: rank of every input is at most 5
    reason: Such nodes failed when probed.
  - id: hidden-size-present
    ops: [LSTM]
    require: attribute hidden_size is present
    reason: 'In one case: Any was not initialized.'
  - id: output-sequence-0
    ops: [LSTM]
    require: attribute output_sequence is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: size-x-above-0
    ops: [LSTM]
    require: size of X is above 0
    if: shape of X is static
    presumed: true
    uncertain: true
    reason: 'In one case: ... node : Invalid "start","stride","end" values in an iteration component: "start" = 0, "stride"
      = 1, "end" = -1.'
  - id: greatest-rank-every-input-at-least-1
    ops: [LeakyRelu]
    require: greatest of rank of every input is at least 1
    until: '2025.4'
    reason: Such nodes failed when probed.
  - id: axis-not-present
    ops: [Less, Xor]
    require: attribute axis is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: entry-1-shape-x-static
    ops: [LpPool]
    require: entry 1 of shape of X is static
    if: greatest of attribute strides is below 3
    uncertain: true
    reason: 'In one case: Kernel after dilation has size (dim: 2) larger than the data shape after padding (dim: 1) at axis
      1.'
    since: '2026.5'
  - id: rank-every-input-at-most-5
    ops: [LpPool]
    require: rank of every input is at most 5
    since: '2026.5'
    reason: Such nodes failed when probed.
  - id: size-y-above-0
    ops: [LpPool]
    require: size of Y is above 0
    presumed: true
    reason: 'In one case: Kernel after dilation has size (dim: 2) larger than the data shape after padding (dim: 1) at axis
      1.'
    since: '2026.5'
  - id: size-a-above-0
    ops: [MatMul]
    require: size of A is above 0
    presumed: true
    uncertain: true
    until: '2024.6'
    reason: 'In one case: Can''t create DnnlBlockedMemoryDesc with zero dim, but with non zero strides.'
  - id: b-zero-point-not-present
    ops: [MatMulInteger]
    require: b_zero_point is not present
    if: a_zero_point is not present
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support NullNode operation with dynamic rank. Operation name:
      NullNode.'
  - id: size-a-above-0
    ops: [MatMulInteger]
    require: size of A is above 0
    if: B is not constant
    presumed: true
    until: '2025.4'
    reason: 'In one case: object is not initialized.'
  - id: size-y-above-0
    ops: [MaxPool]
    require: size of Y is above 0
    presumed: true
    reason: 'In one case: Kernel after dilation has size (dim: 2) larger than the data shape after padding (dim: 1) at axis
      1.'
  - id: spatial-scale-at-least-0-25
    ops: [MaxRoiPool]
    require: attribute spatial_scale is at least 0.25
    uncertain: true
    presumed: true
    reason: 'In one case: The spatial scale attribute should be a positive floating point number. Got: 0.'
  - id: rank-output-shape-0
    ops: [MaxUnpool]
    require: rank of output_shape is 0
    uncertain: true
    reason: 'In one case: ... ''output_shape'' batch and channel dimensions must match the input. Got: [ 6, 1, 4, 4 ] for
      input shape [1,1,2,2].'
    since: '2026.5'
  - id: fmod-1
    ops: [Mod]
    require: attribute fmod is 1
    if: rank of A is not 1
    uncertain: true
    reason: 'In one case: If the input type is floating point, then `fmod` attribute must be set to 1.'
  - id: boxes-not-constant
    ops: [NonMaxSuppression]
    require: boxes is not constant
    uncertain: true
    reason: 'In one case: Can not create StaticMemory object. The memory desc is undefined.'
  - id: axis-not-0
    ops: [Or]
    require: attribute axis is not 0
    uncertain: true
    reason: 'In one case: Argument shapes are inconsistent.'
  - id: axis-not-present
    ops: [Pow]
    require: attribute axis is not present
    presumed: true
    uncertain: true
    until: '2025.4'
    reason: Not probed.
  - id: rank-a-at-least-2
    ops: [QLinearMatMul]
    require: rank of a is at least 2
    reason: 'In one case: y0Parameter axis 1 out of tensor range [-1, 0].'
  - id: rank-b-at-least-2
    ops: [QLinearMatMul]
    require: rank of b is at least 2
    reason: 'In one case: y0Parameter axis 1 out of tensor range [-1, 0].'
  - id: rank-b-zero-point-0
    ops: [QLinearMatMul]
    require: rank of b_zero_point is 0
    uncertain: true
    reason: 'In one case: Scalar value can''t be derived from a node with [4].'
  - id: size-a-scale-at-most-1
    ops: [QLinearMatMul]
    require: size of a_scale is at most 1
    uncertain: true
    presumed: true
    reason: 'In one case: Scalar value can''t be derived from a node with [3].'
  - id: axis-not-0
    ops: [QuantizeLinear]
    require: attribute axis is not 0
    if: y_zero_point is not present
    uncertain: true
    until: '2025.4'
    reason: 'In one case: ... The number of quantization zero point elements 1 must match the number of respective input
      data axis size: 3.'
    since: '2025.4'
  - id: rank-y-scale-at-most-0
    ops: [QuantizeLinear]
    require: rank of y_scale is at most 0
    uncertain: true
    until: '2024.6'
    reason: 'In one case: ... translation: The number of quantization scale elements 1 must match the number of respective
      input data axis size: 4.'
  - id: rank-y-scale-at-most-1
    ops: [QuantizeLinear]
    require: rank of y_scale is at most 1
    until: '2024.6'
    reason: 'In one case: Errors during ONNX translation: Argument shapes are inconsistent.'
  - id: rank-y-scale-at-most-1
    ops: [QuantizeLinear]
    require: rank of y_scale is at most 1
    if: entry 1 of shape of x is below 4
    since: '2025.4'
    until: '2025.4'
    uncertain: true
    presumed: true
    reason: 'In one case: Errors during ONNX translation: The input data axis size: 3 must be divisible by the block size:
      2.'
  - id: shape-y-zero-point-static
    ops: [QuantizeLinear]
    require: shape of y_zero_point is static
    uncertain: true
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: Argument shapes are inconsistent.'
    since: '2025.4'
  - id: y-zero-point-present
    ops: [QuantizeLinear]
    require: y_zero_point is present
    if: attribute axis is above 0 and entry 1 of shape of x is above 1
    until: '2024.6'
    uncertain: true
    presumed: true
    reason: 'In one case: ... The number of quantization zero point elements 1 must match the number of respective input
      data axis size: 4.'
  - id: size-scale-above-0
    ops: [RMSNormalization]
    require: size of scale is above 0
    presumed: true
    reason: Such nodes failed when probed.
    since: '2026.5'
  - id: stash-type-1
    ops: [RMSNormalization]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    since: '2026.5'
    reason: Not probed.
  - id: output-sequence-0
    ops: [RNN]
    require: attribute output_sequence is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: dtype-1
    ops: [RandomUniform]
    require: attribute dtype is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: high-at-least-0-25
    ops: [RandomUniform]
    require: attribute high is at least 0.25
    uncertain: true
    presumed: true
    reason: 'In one case: Min value must be less than max value. Got min value: 0, max value: 0.'
  - id: low-at-most-0-25
    ops: [RandomUniform]
    require: attribute low is at most 0.25
    uncertain: true
    presumed: true
    reason: 'In one case: Min value must be less than max value. Got min value: 2, max value: 1.'
  - id: high-at-least-0-25
    ops: [RandomUniformLike]
    require: attribute high is at least 0.25
    if: attribute low is above -1
    uncertain: true
    presumed: true
    reason: 'In one case: Min value must be less than max value. Got min value: 0, max value: 0.'
  - id: low-at-most-0-25
    ops: [RandomUniformLike]
    require: attribute low is at most 0.25
    uncertain: true
    reason: 'In one case: Min value must be less than max value. Got min value: 2, max value: 1.'
  - id: stash-type-1
    ops: [Range]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: axes-constant
    ops: [ReduceL2, ReduceLogSum]
    require: axes is constant
    uncertain: true
    reason: Such nodes failed when probed.
  - id: length-axes-at-most-3
    ops: [ReduceLogSum]
    require: length of attribute axes is at most 3
    uncertain: true
    reason: 'In one case: Number of reduction axes (5) is larger than the input tensor''s rank (3).'
  - id: allowzero-0
    ops: [Reshape]
    require: attribute allowzero is 0
    uncertain: true
    until: '2024.6'
    reason: 'In one case: [CPU] Reshape node [cpu]reshape: the shape of input data (0.3) conflicts with the reshape pattern
      (3.0).'
  - id: shape-shape-static
    ops: [Reshape]
    require: shape of shape is static
    uncertain: true
    until: '2025.4'
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Reshape operation with dynamic rank. Operation name:
      y0.'
    since: '2025.4'
  - id: size-every-input-above-0
    ops: [Reshape]
    require: size of every input is above 0
    if: type of T is string
    presumed: true
    uncertain: true
    until: '2025.4'
    reason: 'In one case: the process crashed (Segmentation fault).'
    since: '2025.4'
  - id: size-shape-above-0
    ops: [Reshape]
    require: size of shape is above 0
    presumed: true
    uncertain: true
    until: '2024.6'
    reason: 'In one case: Errors during ONNX translation: The value of scalar shape pattern should be equal to 1!'
  - id: entry-1-shape-rois-static
    ops: [RoiAlign]
    require: entry 1 of shape of rois is static
    reason: 'In one case: ROIAlign node has invalid shape on 1st input: [2,18446744073709551615].'
  - id: entry-minus-1-shape-cos-cache-static
    ops: [RotaryEmbedding]
    require: entry -1 of shape of cos_cache is static
    reason: 'In one case: cos_cache must have static rank >= 2 and a static last dimension, got: [6,?].'
    since: '2026.5'
  - id: size-shape-above-0
    ops: [Shape]
    require: size of shape is above 0
    if: shape of every input is static
    presumed: true
    uncertain: true
    until: '2024.6'
    reason: 'In one case: the process crashed (Segmentation fault).'
  - id: axis-at-most-minus-1
    ops: [SimplifiedLayerNormalization]
    require: attribute axis is at most -1
    since: '2025.4'
    uncertain: true
    presumed: true
    reason: 'In one case: ''stop'' input is not a scalar.'
  - id: size-every-input-above-0
    ops: [SimplifiedLayerNormalization]
    require: size of every input is above 0
    presumed: true
    uncertain: true
    since: '2026.5'
    reason: 'In one case of GRU: ... node : Invalid "start","stride","end" values in an iteration component: "start" = 0,
      "stride" = 1, "end" = -1.'
  - id: size-x-above-0
    ops: [SimplifiedLayerNormalization]
    require: size of X is above 0
    presumed: true
    uncertain: true
    reason: 'In one case: Accessing out-of-range dimension.'
    since: '2026.5'
  - id: axes-constant
    ops: [Slice]
    require: axes is constant
    uncertain: true
    reason: 'In one case: the process crashed (Segmentation fault).'
    until: '2024.6'
  - id: axes-constant
    ops: [Slice]
    require: axes is constant
    if: starts is constant
    uncertain: true
    since: '2025.4'
    reason: 'In one case: the process crashed (Segmentation fault).'
  - id: greatest-rank-every-input-at-least-1
    ops: [Slice]
    require: greatest of rank of every input is at least 1
    since: '2026.5'
    reason: 'In one case of Pad: Pad node has incorrect number of input/output dimensions!'
  - id: greatest-rank-every-input-at-least-1
    ops: [Slice]
    require: greatest of rank of every input is at least 1
    uncertain: true
    until: '2024.6'
    reason: 'In one case: Errors during ONNX translation: Shape inference input shapes {[],[0],[0],[0],[0]} Slice `data`
      input can''t be a scalar.'
  - id: rank-data-at-least-1
    ops: [Slice]
    require: rank of data is at least 1
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: Shape inference input shapes {[],[0],[0],[0],[0]} Slice `data`
      input can''t be a scalar.'
    since: '2025.4'
  - id: size-starts-above-0
    ops: [Slice]
    require: size of starts is above 0
    presumed: true
    reason: 'In one case: Broadcast target_shape has smaller rank 0 than arg shape 1.'
    until: '2024.6'
  - id: size-starts-above-0
    ops: [Slice]
    require: size of starts is above 0
    presumed: true
    since: '2026.5'
    reason: 'In one case: Broadcast target_shape has smaller rank 0 than arg shape 1.'
  - id: size-labels-above-0
    ops: [SoftmaxCrossEntropyLoss]
    require: size of labels is above 0
    presumed: true
    uncertain: true
    reason: 'In one case: Axis 1 out of the tensor rank range [-1, 0].'
  - id: axis-0
    ops: [Split]
    require: attribute axis is 0
    if: type of T is string
    reason: 'In one case: the process crashed (Segmentation fault).'
    since: '2025.4'
  - id: entry-0-shape-input-static
    ops: [Split]
    require: entry 0 of shape of input is static
    if: type of T is string
    reason: 'In one case: the process crashed (Aborted): munmap_chunk(): invalid pointer.'
    since: '2025.4'
  - id: greatest-rank-every-input-not-4
    ops: [Split]
    require: greatest of rank of every input is not 4
    uncertain: true
    until: '2024.6'
    reason: 'In one case: the process crashed (Aborted): malloc_consolidate(): invalid chunk size.'
  - id: input-not-constant
    ops: [Split]
    require: input is not constant
    uncertain: true
    until: '2024.6'
    reason: 'In one case: the process crashed (Aborted): malloc_consolidate(): unaligned fastbin chunk detected.'
  - id: num-outputs-not-present
    ops: [Split]
    require: attribute num_outputs is not present
    uncertain: true
    until: '2024.6'
    reason: 'In one case: ... translation: Dimension of data input shape along ''axis'': 5 must be evenly divisible by ''num_splits''
      attribute value: 3.'
  - id: shape-every-input-static
    ops: [Split]
    require: shape of every input is static
    if: type of T is string
    uncertain: true
    until: '2024.6'
    reason: 'In one case: the process crashed (Aborted): corrupted size vs. prev_size in fastbins.'
  - id: axes-constant
    ops: [Squeeze]
    require: axes is constant
    if: least of size of every input is 0
    presumed: true
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Squeeze operation with dynamic rank. Operation name:
      y0.'
    since: '2026.5'
  - id: shape-axes-static
    ops: [Squeeze]
    require: shape of axes is static
    until: '2024.6'
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Squeeze operation with dynamic rank. Operation name:
      y0.'
    uncertain: true
  - id: shape-axes-static
    ops: [Squeeze]
    require: shape of axes is static
    since: '2025.4'
    until: '2025.4'
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Squeeze operation with dynamic rank. Operation name:
      y0.'
  - id: shape-every-input-static
    ops: [Squeeze]
    require: shape of every input is static
    if: attribute axes is not present and axes is not present
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Squeeze operation with dynamic rank. Operation name:
      y0.'
  - id: axis-not-present
    ops: [Sub]
    require: attribute axis is not present
    presumed: true
    uncertain: true
    since: '2025.4'
    reason: Not probed.
  - id: type-t-not-float4e2m1
    ops: [TensorScatter]
    require: type of T is not float4e2m1
    uncertain: true
    reason: 'In one case: the process crashed (Aborted): free(): invalid next size (fast).'
    since: '2026.5'
  - id: shape-repeats-static
    ops: [Tile]
    require: shape of repeats is static
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Tile operation with dynamic rank. Operation name: y0.'
  - id: size-repeats-above-0
    ops: [Tile]
    require: size of repeats is above 0
    presumed: true
    until: '2024.6'
    reason: 'In one case: Errors during ONNX translation: Tile repeats must be of rank 1.'
  - id: greatest-values-k-at-least-1
    ops: [TopK]
    require: greatest of values of K is at least 1
    uncertain: true
    reason: 'In one case: TopK node K (0) must be greater or equal to 1.'
  - id: rank-every-input-at-most-1
    ops: [Transpose]
    require: rank of every input is at most 1
    if: type of T is string
    until: '2024.6'
    reason: 'In one case: the process crashed (Aborted): malloc_consolidate(): invalid chunk size.'
  - id: rank-every-input-at-most-4
    ops: [Transpose]
    require: rank of every input is at most 4
    if: type of T is float4e2m1
    reason: 'In one case: the process crashed (Aborted): free(): invalid next size (fast).'
    since: '2026.5'
  - id: type-t-not-float4e2m1
    ops: [Transpose]
    require: type of T is not float4e2m1
    uncertain: true
    reason: 'In one case: the process crashed (Aborted): free(): invalid next size (fast).'
    since: '2026.5'
  - id: axes-constant
    ops: [Unsqueeze]
    require: axes is constant
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Unsqueeze operation with dynamic rank. Operation name:
      y0.'
  - id: length-axes-at-least-1
    ops: [Unsqueeze]
    require: length of attribute axes is at least 1
    reason: 'In one case: Errors during ONNX translation: ''axes'' input is mandatory.'
    uncertain: true
    until: '2025.4'
  - id: length-axes-at-least-1
    ops: [Unsqueeze]
    require: length of attribute axes is at least 1
    since: '2026.5'
    reason: 'In one case: ''axes'' input is mandatory.'
  - id: size-axes-above-0
    ops: [Unsqueeze]
    require: size of axes is above 0
    presumed: true
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: ''axes'' input is mandatory.'
    since: '2025.4'
  - id: greatest-rank-every-input-not-7
    ops: [Upsample]
    require: greatest of rank of every input is not 7
    if: shape of every input is not static
    uncertain: true
    reason: Such nodes failed when probed.
  - id: rank-every-input-at-most-7
    ops: [Upsample]
    require: rank of every input is at most 7
    if: shape of every input is not static
    uncertain: true
    reason: Such nodes failed when probed.
  - id: shape-every-input-not-static
    ops: [Upsample]
    require: shape of every input is not static
    uncertain: true
    reason: 'In one case: [CPU] Interpolate node only supports resize on spatial dimensions(depth, height and width).'
  - id: bias-present
    ops: [Attention]
    domain: com.microsoft
    require: bias is present
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support NullNode operation with dynamic rank. Operation name:
      NullNode.'
  - id: past-sequence-length-not-present
    ops: [Attention]
    domain: com.microsoft
    require: past_sequence_length is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: size-input-above-0
    ops: [Attention]
    domain: com.microsoft
    require: size of input is above 0
    if: shape of mask_index is static
    presumed: true
    reason: 'In one case: Cannot infer ''-1'' dimension with zero-size output dimension unless at least one input dimension
      is also zero-size.'
  - id: min-ngram-size-1
    ops: [BifurcationDetector]
    domain: com.microsoft
    require: attribute min_ngram_size is 1
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: pred-tokens-not-constant
    ops: [BifurcationDetector]
    domain: com.microsoft
    require: pred_tokens is not constant
    if: src_tokens is constant
    uncertain: true
    reason: 'In one case: Can not create StaticMemory object. The memory desc is undefined.'
    since: '2026.5'
  - id: activations-not-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: attribute activations is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: entry-minus-1-shape-r-static
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: entry -1 of shape of R is static
    uncertain: true
    reason: 'In one case: data size: 20 OC: 0.'
    since: '2026.5'
  - id: hidden-size-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: attribute hidden_size is present
    reason: 'In one case: Any was not initialized.'
    since: '2026.5'
  - id: initial-c-not-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: initial_c is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: initial-h-not-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: initial_h is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: p-not-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: P is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: sequence-lens-not-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: sequence_lens is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: size-every-input-above-0
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: size of every input is above 0
    presumed: true
    uncertain: true
    reason: 'In one case: ... node : Invalid "start","stride","end" values in an iteration component: "start" = 0, "stride"
      = 1, "end" = -1.'
    since: '2026.5'
  - id: activation-not-hardsigmoid
    ops: [FusedConv]
    domain: com.microsoft
    require: attribute activation is not HardSigmoid
    if: type of T is not float
    uncertain: true
    reason: 'In one case: The element types of both alpha and beta inputs must match the data input type.'
  - id: dilations-not-present
    ops: [FusedConv]
    domain: com.microsoft
    require: attribute dilations is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: group-1
    ops: [FusedConv]
    domain: com.microsoft
    require: attribute group is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: kernel-shape-not-present
    ops: [FusedConv]
    domain: com.microsoft
    require: attribute kernel_shape is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: pads-not-present
    ops: [FusedConv]
    domain: com.microsoft
    require: attribute pads is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-every-input-at-most-5
    ops: [FusedConv]
    domain: com.microsoft
    require: rank of every input is at most 5
    reason: 'In one case: Expected a 3D, 4D or 5D tensor for the input. Got: [2,4,6,7,2,2].'
  - id: shape-w-static
    ops: [FusedConv]
    domain: com.microsoft
    require: shape of W is static
    reason: Such nodes failed when probed.
  - id: strides-not-present
    ops: [FusedConv]
    domain: com.microsoft
    require: attribute strides is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: alpha-at-least-0
    ops: [FusedGemm]
    domain: com.microsoft
    require: attribute alpha is at least 0
    uncertain: true
    reason: 'In one case: -1 assigned value out of range for u32.'
  - id: rank-b-at-least-2
    ops: [FusedMatMul]
    domain: com.microsoft
    require: rank of B is at least 2
    uncertain: true
    reason: 'In one case: ... dimension. First input dimension=4 at COL_INDEX_DIM=2 doesn''t match the second input dimension=1
      at ROW_INDEX_DIM=0.'
    since: '2025.4'
  - id: transbatcha-0
    ops: [FusedMatMul]
    domain: com.microsoft
    require: attribute transBatchA is 0
    uncertain: true
    until: '2025.4'
    reason: 'In one case: ... dimension. First input dimension=4 at COL_INDEX_DIM=2 doesn''t match the second input dimension=2
      at ROW_INDEX_DIM=1.'
    since: '2025.4'
  - id: transbatchb-0
    ops: [FusedMatMul]
    domain: com.microsoft
    require: attribute transBatchB is 0
    reason: 'In one case: ... dimension. First input dimension=4 at COL_INDEX_DIM=2 doesn''t match the second input dimension=2
      at ROW_INDEX_DIM=1.'
    if: shape of every input is static
    until: '2025.4'
    since: '2025.4'
  - id: transbatchb-0
    ops: [FusedMatMul]
    domain: com.microsoft
    require: attribute transBatchB is 0
    uncertain: true
    since: '2026.5'
    reason: 'In one case: ... dimension. First input dimension=4 at COL_INDEX_DIM=2 doesn''t match the second input dimension=2
      at ROW_INDEX_DIM=1.'
  - id: channels-last-1
    ops: [GroupNorm]
    domain: com.microsoft
    require: attribute channels_last is 1
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: greatest-rank-every-input-4
    ops: [GroupNorm]
    domain: com.microsoft
    require: greatest of rank of every input is 4
    reason: 'In one case: Shape inference input shapes {[2,64],[4]} Input order must have shape [n], where n is the rank
      of arg.'
    since: '2026.5'
  - id: shape-beta-the-same-as-shape-gamma
    ops: [GroupNorm]
    domain: com.microsoft
    require: shape of beta is the same as shape of gamma
    reason: 'In one case: The scale input is required to be 1D.'
    since: '2026.5'
  - id: shape-every-input-static
    ops: [GroupNorm]
    domain: com.microsoft
    require: shape of every input is static
    if: type of T is not the same as type of M
    since: '2026.5'
    uncertain: true
    presumed: true
    reason: 'In one case: ... CALLBACK HAS THROWN: Arguments do not have the same element type (arg0 element type: f16,
      arg1 element type: f32).'
  - id: size-gamma-above-0
    ops: [GroupNorm]
    domain: com.microsoft
    require: size of gamma is above 0
    presumed: true
    reason: 'In one case of GroupNorm: The number of groups must not exceed the number of channels in the input tensor.'
    since: '2026.5'
  - id: attention-bias-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attention_bias is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: head-sink-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: head_sink is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: k-norm-weight-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: k_norm_weight is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: k-quant-type-none
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute k_quant_type is NONE
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: k-scale-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: k_scale is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: kv-cache-bit-width-0
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute kv_cache_bit_width is 0
    reason: 'In one case: GroupQueryAttention: a quantized KV cache (kv_cache_bit_width != 0) requires past_key and past_value.'
    since: '2025.4'
  - id: output-qk-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: output_qk is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: q-norm-weight-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: q_norm_weight is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: qk-norm-epsilon-at-least-1e-06
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute qk_norm_epsilon is at least 1e-06
    reason: 'In one case: GroupQueryAttention expects a finite qk_norm_epsilon > 0, got: 0.'
    since: '2025.4'
  - id: qk-output-0
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute qk_output is 0
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: query-seqlens-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: query_seqlens is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: sliding-window-cache-at-most-0
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute sliding_window_cache is at most 0
    reason: 'In one case: GroupQueryAttention sliding_window_cache is only supported for batch_size == 1, got batch_size
      = 2.'
    since: '2025.4'
  - id: v-quant-type-none
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute v_quant_type is NONE
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: v-scale-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: v_scale is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: g-idx-constant
    ops: [MatMulNBits]
    domain: com.microsoft
    require: g_idx is constant
    reason: 'In one case: MatMulNBits limitation: accepting only a constant as a B input.'
  - id: size-every-input-above-0
    ops: [MatMulNBits]
    domain: com.microsoft
    require: size of every input is above 0
    if: greatest of rank of every input is above 3
    presumed: true
    reason: 'In one case: Expected input B shape is static and compatible with shape [N][n_blocks_per_col][blob_size], got:
      [4,2,8,2].'
  - id: type-t3-uint8
    ops: [MatMulNBits]
    domain: com.microsoft
    require: type of T3 is uint8
    if: type of T1 is not the same as type of T3
    reason: 'In one case: Unexpected zero point type.'
  - id: weight-prepacked-0
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute weight_prepacked is 0
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: zero-points-constant
    ops: [MatMulNBits]
    domain: com.microsoft
    require: zero_points is constant
    reason: 'In one case: MatMulNBits limitation: accepting only a constant as a B input.'
  - id: cache-indirection-constant
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: cache_indirection is constant
    if: present_key is not present
    since: '2026.5'
    uncertain: true
    presumed: true
    reason: 'In one case: cache_indirection is only supported in buffer_sharing mode.'
  - id: cache-indirection-not-present
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: cache_indirection is not present
    if: past_sequence_length is not present
    uncertain: true
    reason: 'In one case: cache_indirection is only supported in buffer_sharing mode.'
    since: '2026.5'
  - id: rank-past-sequence-length-0
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: rank of past_sequence_length is 0
    if: present_key is not present
    since: '2026.5'
    uncertain: true
    presumed: true
    reason: 'In one case: buffer_sharing is supported when past key/value are present.'
  - id: rank-value-the-same-as-rank-key
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: rank of value is the same as rank of key
    uncertain: true
    reason: 'In one case: KV input rank must be 3 or 4, got: 43.'
    since: '2026.5'
  - id: mode-not-reflect
    ops: [Pad]
    domain: com.microsoft
    require: attribute mode is not reflect
    uncertain: true
    reason: 'In one case: REFLECT padding mode requires an input of dimension of at least 2 at each spatial axis.'
  - id: mode-not-wrap
    ops: [Pad]
    domain: com.microsoft
    require: attribute mode is not wrap
    reason: 'In one case: Unsupported padding mode: [wrap].'
  - id: a-zero-point-present
    ops: [QLinearAdd]
    domain: com.microsoft
    require: A_zero_point is present
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: to_shape was called on a dynamic shape.'
    since: '2025.4'
  - id: b-zero-point-present
    ops: [QLinearAdd]
    domain: com.microsoft
    require: B_zero_point is present
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: to_shape was called on a dynamic shape.'
    since: '2025.4'
  - id: ceil-mode-0
    ops: [QLinearAveragePool]
    domain: com.microsoft
    require: attribute ceil_mode is 0
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: rank-every-input-at-most-5
    ops: [QLinearAveragePool]
    domain: com.microsoft
    require: rank of every input is at most 5
    since: '2025.4'
    reason: 'In one case: Expected a 3D, 4D or 5D tensor for the input. Got: [2,4,6,7,2,2].'
  - id: size-y-above-0
    ops: [QLinearAveragePool]
    domain: com.microsoft
    require: size of Y is above 0
    if: attribute channels_last is 0
    presumed: true
    reason: 'In one case: Kernel after dilation has size (dim: 2) larger than the data shape after padding (dim: 1) at axis
      1.'
    since: '2025.4'
  - id: y-zero-point-present
    ops: [QLinearAveragePool]
    domain: com.microsoft
    require: y_zero_point is present
    reason: 'In one case: QLinearAveragePool expected at least 5 inputs, got: 4.'
    since: '2025.4'
  - id: y-zero-point-present
    ops: [QLinearLeakyRelu, QLinearSigmoid]
    domain: com.microsoft
    require: Y_zero_point is present
    reason: 'In one case of QLinearLeakyRelu: QLinearLeakyRelu expected at least 5 inputs, got: 4.'
    since: '2025.4'
  - id: shape-y-scale-static
    ops: [QuantizeLinear]
    domain: com.microsoft
    require: shape of y_scale is static
    uncertain: true
    reason: 'In one case: Argument shapes are inconsistent.'
  - id: alpha-at-most-1
    ops: [QuickGelu]
    domain: com.microsoft
    require: attribute alpha is at most 1
    if: attribute alpha is below 1.702
    uncertain: true
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: Node (): unknown attribute ''alpha''.'
  - id: greatest-rank-every-input-0
    ops: [Range]
    domain: com.microsoft
    require: greatest of rank of every input is 0
    reason: 'In one case: ''start'' input is not a scalar.'
    since: '2025.4'
  - id: scale-not-present
    ops: [RotaryEmbedding]
    domain: com.microsoft
    require: attribute scale is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: epsilon-at-least-0-001
    ops: [SkipLayerNormalization]
    domain: com.microsoft
    require: attribute epsilon is at least 0.001
    uncertain: true
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: Node (): unknown attribute ''epsilon''.'
  - id: greatest-rank-every-input-at-least-3
    ops: [SkipLayerNormalization]
    domain: com.microsoft
    require: greatest of rank of every input is at least 3
    until: '2025.4'
    reason: Such nodes failed when probed.
  - id: inv-std-var-not-present
    ops: [SkipLayerNormalization]
    domain: com.microsoft
    require: inv_std_var is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: mean-not-present
    ops: [SkipLayerNormalization]
    domain: com.microsoft
    require: mean is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: rank-bias-0
    ops: [SkipLayerNormalization]
    domain: com.microsoft
    require: rank of bias is 0
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support NullNode operation with dynamic rank. Operation name:
      NullNode.'
    uncertain: true
    until: '2025.4'
  - id: rank-bias-0
    ops: [SkipLayerNormalization]
    domain: com.microsoft
    require: rank of bias is 0
    if: beta is not present
    since: '2026.5'
    uncertain: true
    presumed: true
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support NullNode operation with dynamic rank. Operation name:
      NullNode.'
  - id: inv-std-var-not-present
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    require: inv_std_var is not present
    presumed: true
    uncertain: true
    since: '2025.4'
    reason: Not probed.
  - id: mean-not-present
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    require: mean is not present
    presumed: true
    uncertain: true
    since: '2025.4'
    reason: Not probed.
  - id: size-gamma-above-0
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    require: size of gamma is above 0
    presumed: true
    reason: 'In one case of GroupNorm: The number of groups must not exceed the number of channels in the input tensor.'
    since: '2025.4'
