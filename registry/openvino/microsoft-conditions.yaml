format: 2
target: openvino
domain: com.microsoft
evidence: run
conditions:
  - {id: stated-interleaving, ops: [RotaryEmbedding], require: interleaved is explicit, presumed: true, reason: &no-default The front end has no default for it.}
  - {id: stated-alpha, ops: [QLinearLeakyRelu], require: alpha is explicit, presumed: true, reason: *no-default}
  - {id: stated-alpha, ops: [QuickGelu], require: alpha is explicit, presumed: true, until: "2025.4", reason: *no-default}
  - {id: stated-epsilon, ops: [EmbedLayerNormalization], require: epsilon is explicit, presumed: true, reason: *no-default}
  - {id: stated-epsilon, ops: &skips [SkipLayerNormalization, SkipSimplifiedLayerNormalization], require: epsilon is explicit, presumed: true, until: "2025.4", reason: *no-default}

  # Attention and normalisation.
  - {id: with-bias, ops: [Attention], require: bias is present, presumed: true, reason: &gap The front end takes an empty name for an input.}
  - {id: past-or-bias, ops: [Attention], require: attention_bias is not present, if: past is present, reason: The front end takes one or the other.}
  - {id: mask-axes, ops: [Attention], require: rank of mask_index is at most 3}
  - {id: flat-mask-with-past, ops: [Attention], require: rank of mask_index is at most 2, if: past is present}
  - id: default-precision
    ops: [Attention]
    require: attribute num_heads is below 1
    uncertain: true
    since: "2025.4"
    until: "2025.4"
    reason: On a processor with bfloat16, these failed to compile in the default precision.
  - {id: whole-heads, ops: [RotaryEmbedding], require: entry -1 of shape of input is the same as 2 times entry -1 of shape of cos_cache, if: rank of input is 4, presumed: true, reason: It rotates a whole head.}
  - {id: known-cache, ops: [GroupQueryAttention, RotaryEmbedding], require: entry -1 of shape of cos_cache is static, reason: The front end reads it.}
  - {id: beta-before-bias, ops: [SkipLayerNormalization], require: input count is 3, if: beta is not present, presumed: true, reason: *gap}
  - {id: one-output, ops: [SkipLayerNormalization], require: output count is 1, until: "2025.4"}
  - {id: three-axes, ops: [SkipLayerNormalization], require: rank of input is at least 3, until: "2025.4"}
  - {id: no-sum, ops: [EmbedLayerNormalization], require: embedding_sum is not present}
  - {id: one-float-type, ops: [GroupNorm], require: type of M is the same as type of T, uncertain: true, reason: Some such nodes failed to compile.}
  - {id: gain-for-each-channel, ops: [GroupNorm], require: shape of gamma is the same as entry -1 of shape of X, if: attribute channels_last is 1, presumed: true}
  - {id: bias-for-each-channel, ops: [GroupNorm], require: shape of beta is the same as shape of gamma, presumed: true}
  - {id: some-elements, ops: [DynamicQuantizeLSTM, GroupNorm, QLinearAveragePool, SkipSimplifiedLayerNormalization], require: size of the first input is above 0, presumed: true, uncertain: true, reason: Many such nodes fail on an empty tensor.}
  - {id: known-weights, ops: [Attention], require: shape of weights is static, presumed: true, uncertain: true, reason: &open Some such nodes failed to compile.}
  - {id: known-recurrence, ops: [DynamicQuantizeLSTM], require: shape of R is static, presumed: true, uncertain: true, reason: *open}
  - {id: known-scales, ops: [QuantizeLinear], require: shape of y_scale is static, presumed: true, uncertain: true, reason: *open}
  - {id: known-zero-points, ops: [QuantizeLinear], require: shape of y_zero_point is static, presumed: true, uncertain: true, reason: *open}
  - {id: no-sliding-cache, ops: [GroupQueryAttention], require: attribute sliding_window_cache is 0, presumed: true, uncertain: true, reason: Most such nodes failed to convert.}
  - {id: causal-window, ops: [GroupQueryAttention], require: attribute causal is 1, if: attribute local_window_size is above -1, presumed: true}
  - {id: known-heads, ops: [GroupQueryAttention], require: entry -1 of shape of query is static, presumed: true, uncertain: true, reason: *open}
  - {id: quantised-past, ops: [GroupQueryAttention], require: past_key is present, if: attribute kv_cache_bit_width is above 0, presumed: true}
  - {id: positive-epsilon, ops: [GroupQueryAttention], require: attribute qk_norm_epsilon is above 0, presumed: true}
  - {id: shared-past, ops: [MultiHeadAttention], require: past_key is present, if: past_sequence_length is present}
  - {id: shared-beams, ops: [MultiHeadAttention], require: past_sequence_length is present, if: cache_indirection is present}
  - {id: like-key-and-value, ops: [MultiHeadAttention], require: rank of value is the same as rank of key, presumed: true}
  - {id: images-only, ops: [GroupNorm], require: rank of X is 4}

  # Quantised weights.
  - {id: stored-weights, ops: [MatMulNBits], require: B is constant, reason: &unpacked They are unpacked as the model is read.}
  - {id: stored-zero-points, ops: [GatherBlockQuantized, MatMulNBits], require: zero_points is constant, reason: *unpacked}
  - {id: stored-groups, ops: [MatMulNBits], require: g_idx is constant, reason: *unpacked}
  - {id: zero-point-type, ops: [MatMulNBits], require: type of T3 is uint8 or type of T3 is the same as type of T1}
  - {id: block-sizes, ops: [GatherBlockQuantized, MatMulNBits], require: "attribute block_size is 16, 32, 64, 128, 256, 512, 1024, 2048 or 4096", reason: The front end takes powers of two from 16.}
  - {id: bit-widths, ops: [MatMulNBits], require: "attribute bits is 2, 4 or 8"}
  - {id: ungrouped, ops: [MatMulNBits], require: g_idx is not present, if: attribute N is above 1, presumed: true, uncertain: true, since: "2026.5", reason: "On a processor with bfloat16, the process crashed in the default precision."}
  - {id: several-columns, ops: [MatMulNBits], require: attribute N is above 1, if: attribute K is above attribute block_size, presumed: true, uncertain: true, since: "2025.4", until: "2025.4"}
  - {id: no-2-bit-zero-points, ops: [MatMulNBits], require: zero_points is not present, if: attribute bits is 2, uncertain: true, since: "2025.4", until: "2025.4"}
  - {id: flat-scales, ops: [MatMulNBits], require: rank of scales is 1, if: attribute N is above 1 and attribute N is not the same as attribute K, until: "2024.6"}
  - {id: unpacked-zero-points, ops: [MatMulNBits], require: type of T3 is not uint8, until: "2024.6"}
  - {id: no-bias, ops: [MatMulNBits], require: bias is not present, if: g_idx is not present, until: "2024.6", reason: *gap}
  - id: whole-blocks
    ops: [GatherBlockQuantized]
    require: entry (attribute quantize_axis) of shape of data is a multiple of attribute block_size
    if: type of T1 is not uint8 or attribute bits is 8
    reason: It has no partial block.
  - id: two-axes
    ops: [GatherBlockQuantized]
    require: (attribute gather_axis minus attribute quantize_axis) modulo rank of data is not 0
    reason: It cannot gather along the axis that is quantised.
  - {id: stored-blocks, ops: [GatherBlockQuantized], require: data is constant, reason: *unpacked}
  - {id: stored-scales, ops: [GatherBlockQuantized], require: scales is constant, reason: *unpacked}
  - {id: one-input-scale, ops: [MatMulIntegerToFloat], require: size of a_scale is 1, presumed: true, uncertain: true, reason: It is broadcast over the input.}

  # Quantised and fused operators.
  - {id: output-zero-point, ops: [QLinearAveragePool], require: y_zero_point is present, presumed: true}
  - {id: output-zero-point, ops: [QLinearLeakyRelu, QLinearSigmoid], require: Y_zero_point is present, presumed: true}
  - {id: input-zero-point, ops: [QLinearAdd, QLinearMul], require: A_zero_point is present, presumed: true, until: "2025.4", reason: *gap}
  - {id: second-zero-point, ops: [QLinearAdd, QLinearMul], require: B_zero_point is present, presumed: true, until: "2025.4", reason: *gap}
  - {id: input-zero-point, ops: [QLinearLeakyRelu, QLinearSigmoid], require: X_zero_point is present, presumed: true, until: "2025.4", reason: *gap}
  - {id: input-zero-point, ops: [QLinearAveragePool, QLinearSoftmax], require: x_zero_point is present, presumed: true, until: "2025.4", reason: *gap}
  - {id: three-spatial-axes, ops: [FusedConv, QLinearAveragePool], require: rank of X is at most 5, presumed: true}
  - id: padding-below-window
    ops: [QLinearAveragePool]
    require: attribute pads is below attribute kernel_shape
    if: attribute count_include_pad is not 1
    presumed: true
    reason: It refuses a window that holds nothing but padding.
  - {id: known-filters, ops: [FusedConv], require: shape of W is static, presumed: true}
  - {id: float-hard-sigmoid, ops: [FusedConv], require: attribute activation is not HardSigmoid, if: type of T is not float}
  - {id: no-batch-transpose, ops: [FusedMatMul], require: attribute transBatchA plus attribute transBatchB is 0, presumed: true, uncertain: true, reason: "Other axes are moved, so the sizes seldom fit."}
  - {id: stated-size, ops: [DynamicQuantizeLSTM], require: attribute hidden_size is present, presumed: true}
  - {id: no-wrapping, ops: [Pad], require: attribute mode is not wrap, reason: The front end has no such mode.}
  - {id: scalar-bounds, ops: [Range], require: rank of every input is 0, presumed: true}
  - {id: no-scalar, ops: [Pad], require: rank of data is at least 1, presumed: true}
  - {id: bias-for-each-column, ops: [MatMulIntegerToFloat], require: size of bias is the same as entry -1 of shape of B, presumed: true}
  - {id: some-result, ops: [QLinearAveragePool], require: entries 2 to -1 of shape of Y are above 0, if: attribute channels_last is 0, presumed: true}

  # Corners that later releases have mended.
  - {id: weight-zero-point, ops: [DynamicQuantizeMatMul, MatMulIntegerToFloat], require: b_zero_point is present, presumed: true, uncertain: true, until: "2025.4", reason: *open}
  - {id: both-zero-points, ops: [MatMulIntegerToFloat], require: a_zero_point is present, if: b_zero_point is present, until: "2025.4", reason: *gap}
  - {id: known-sizes, ops: [QLinearAveragePool, QLinearSoftmax, RotaryEmbedding], require: shape of the first input is static, uncertain: true, until: "2025.4", reason: *open}
  - {id: one-head, ops: [RotaryEmbedding], require: entry -1 of shape of input is the same as 2 times entry -1 of shape of cos_cache, presumed: true, uncertain: true, until: "2025.4", reason: *open}
  - {id: zero-point-for-each-scale, ops: [QuantizeLinear], require: y_zero_point is present, if: size of y_scale is above 1, until: "2025.4"}
  - {id: zero-point-given, ops: [QuantizeLinear], require: y_zero_point is present, presumed: true, uncertain: true, until: "2024.6", reason: *open}
  - {id: scale-for-each-channel, ops: [QuantizeLinear], require: size of y_scale is above 1, if: rank of y_scale is 1, uncertain: true, until: "2024.6", reason: *open}
