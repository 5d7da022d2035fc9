# Written by opmatrix probe, which keeps your reasons and comments. Put conditions of your own in another file.
format: 2
target: openvino
domain: ai.onnx
evidence: run
conditions:
  - id: axis-not-present
    ops: [Add, And, Equal, Mul, Sub]
    require: attribute axis is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: greatest-rank-every-input-at-least-1
    ops: [ArgMax]
    require: greatest of rank of every input is at least 1
    reason: 'In one case: Shape inference input shapes {[],[]} Input rank must be greater than 0.'
  - id: rank-every-input-at-most-5
    ops: [AveragePool, Conv, ConvInteger, ConvTranspose, MaxPool, QLinearConv]
    require: rank of every input is at most 5
    reason: 'In one case of AveragePool: Expected a 3D, 4D or 5D tensor for the input. Got: [1,2,3,3,3,3].'
  - id: size-y-above-0
    ops: [AveragePool, MaxPool]
    require: size of Y is above 0
    presumed: true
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
  - id: block-size-at-most-0
    ops: [DequantizeLinear]
    require: attribute block_size is at most 0
    if: rank of x_scale is below 2
    reason: 'In one case: DequantizeLinear x_scale shape [] is incompatible with the rank of X [3,4].'
  - id: seed-not-present
    ops: [Dropout]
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
  - id: size-every-input-above-0
    ops: [Expand]
    require: size of every input is above 0
    if: shape is constant
    presumed: true
    reason: 'In one case: ... THROWN: Input shape dimension equal 0 cannot be broadcasted (numpy mode) to 1. Allowed input
      dimension value would be 1.'
  - id: hidden-size-present
    ops: [GRU]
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
    ops: [GRU]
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
  - id: axis-not-present
    ops: [Less]
    require: attribute axis is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: b-zero-point-not-present
    ops: [MatMulInteger]
    require: b_zero_point is not present
    if: a_zero_point is not present
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support NullNode operation with dynamic rank. Operation name:
      NullNode.'
  - id: axis-not-0
    ops: [Or]
    require: attribute axis is not 0
    uncertain: true
    reason: 'In one case: Argument shapes are inconsistent.'
  - id: greatest-rank-every-input-at-least-1
    ops: [Slice]
    require: greatest of rank of every input is at least 1
    reason: 'In one case of Pad: Pad node has incorrect number of input/output dimensions!'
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
  - id: stash-type-1
    ops: [Range]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    reason: Not probed.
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
    since: '2025.4'
    reason: 'In one case of GRU: ... node : Invalid "start","stride","end" values in an iteration component: "start" = 0,
      "stride" = 1, "end" = -1.'
  - id: size-x-above-0
    ops: [SimplifiedLayerNormalization]
    require: size of X is above 0
    presumed: true
    uncertain: true
    reason: 'In one case: Accessing out-of-range dimension.'
    since: '2025.4'
  - id: axes-constant
    ops: [Slice]
    require: axes is constant
    if: starts is constant
    uncertain: true
    reason: 'In one case: the process crashed (Segmentation fault).'
  - id: size-starts-above-0
    ops: [Slice]
    require: size of starts is above 0
    presumed: true
    reason: 'In one case: Broadcast target_shape has smaller rank 0 than arg shape 1.'
  - id: axis-0
    ops: [Split]
    require: attribute axis is 0
    if: type of T is string
    reason: 'In one case: the process crashed (Segmentation fault).'
  - id: entry-0-shape-input-static
    ops: [Split]
    require: entry 0 of shape of input is static
    if: type of T is string
    reason: 'In one case: the process crashed (Aborted): munmap_chunk(): invalid pointer.'
  - id: axes-constant
    ops: [Squeeze]
    require: axes is constant
    if: least of size of every input is 0
    presumed: true
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Squeeze operation with dynamic rank. Operation name:
      y0.'
  - id: shape-every-input-static
    ops: [Squeeze]
    require: shape of every input is static
    if: attribute axes is not present and axes is not present
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Squeeze operation with dynamic rank. Operation name:
      y0.'
  - id: shape-repeats-static
    ops: [Tile]
    require: shape of repeats is static
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Tile operation with dynamic rank. Operation name: y0.'
  - id: greatest-values-k-at-least-1
    ops: [TopK]
    require: greatest of values of K is at least 1
    uncertain: true
    reason: 'In one case: TopK node K (0) must be greater or equal to 1.'
  - id: rank-every-input-at-most-4
    ops: [Transpose]
    require: rank of every input is at most 4
    if: type of T is float4e2m1
    reason: 'In one case: the process crashed (Aborted): free(): invalid next size (fast).'
  - id: type-t-not-float4e2m1
    ops: [Transpose]
    require: type of T is not float4e2m1
    uncertain: true
    reason: 'In one case: the process crashed (Aborted): free(): invalid next size (fast).'
  - id: axes-constant
    ops: [Unsqueeze]
    require: axes is constant
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support Unsqueeze operation with dynamic rank. Operation name:
      y0.'
  - id: length-axes-at-least-1
    ops: [Unsqueeze]
    require: length of attribute axes is at least 1
    reason: 'In one case: ''axes'' input is mandatory.'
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
  - id: rank-b-at-least-2
    ops: [FusedMatMul]
    domain: com.microsoft
    require: rank of B is at least 2
    uncertain: true
    reason: 'In one case: ... dimension. First input dimension=4 at COL_INDEX_DIM=2 doesn''t match the second input dimension=1
      at ROW_INDEX_DIM=0.'
    since: '2025.4'
  - id: transbatchb-0
    ops: [FusedMatMul]
    domain: com.microsoft
    require: attribute transBatchB is 0
    uncertain: true
    reason: 'In one case: ... dimension. First input dimension=4 at COL_INDEX_DIM=2 doesn''t match the second input dimension=2
      at ROW_INDEX_DIM=1.'
    since: '2025.4'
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
    reason: 'In one case: Expected a 3D, 4D or 5D tensor for the input. Got: [2,4,6,7,2,2].'
    since: '2025.4'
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
  - id: alpha-at-most-1
    ops: [QuickGelu]
    domain: com.microsoft
    require: attribute alpha is at most 1
    if: attribute alpha is below 1.702
    uncertain: true
    until: '2025.4'
    reason: 'In one case: Errors during ONNX translation: Node (): unknown attribute ''alpha''.'
  - id: scale-not-present
    ops: [RotaryEmbedding]
    domain: com.microsoft
    require: attribute scale is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: input-skip-bias-sum-not-present
    ops: [SkipLayerNormalization]
    domain: com.microsoft
    require: input_skip_bias_sum is not present
    presumed: true
    uncertain: true
    reason: Not probed.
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
    if: beta is not present
    uncertain: true
    presumed: true
    reason: 'In one case: Unexpected: CPU plug-in doesn''t support NullNode operation with dynamic rank. Operation name:
      NullNode.'
