format: 2
target: ort-webgpu
evidence: run
domain: com.microsoft
# Measured on 0.5.0 with a software Vulkan driver.
conditions:
  # Nodes that the provider declines.
  - id: attention-mask
    ops: [Attention]
    require: mask_index is not present
    reason: Masks are not implemented.
  - id: attention-past
    ops: [Attention]
    require: past is not present
    reason: Caches are not implemented.
  - id: attention-past-length
    ops: [Attention]
    require: past_sequence_length is not present
    reason: Caches are not implemented.
  - id: attention-present
    ops: [Attention]
    require: present is not present
    reason: Caches are not implemented.
  - id: attention-shared-buffer
    ops: [Attention]
    require: attribute past_present_share_buffer is 0
    reason: Caches are not implemented.

  # Nodes that it takes, and then fails on.
  - id: attention-bias
    ops: [Attention]
    require: bias is present
    fails: true
    presumed: true
    reason: The process crashes without one. Give a bias of zeros.
  - id: multi-head-attention-mask
    ops: [MultiHeadAttention]
    require: key_padding_mask is not present
    fails: true
    presumed: true
    reason: Padding masks are not implemented. Add the mask to attention_bias.
  - id: multi-head-attention-packed
    ops: [MultiHeadAttention]
    require: value is present
    fails: true
    presumed: true
    reason: Packed inputs are not implemented. Give the query, the key and the value apart.
  - id: multi-head-attention-past-width
    ops: [MultiHeadAttention]
    require: entry 3 of shape of past_value is the same as entry 3 of shape of past_key
    fails: true
    presumed: true
    reason: With a past, the heads of keys and values must be of one size, or the kernel fails when it runs.
  - id: multi-head-attention-split-heads
    ops: [MultiHeadAttention]
    if: rank of key is 4
    require: entries 1 to 3 of shape of value is the same as entries 1 to 3 of shape of key
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: multi-head-attention-bias-length
    ops: [MultiHeadAttention]
    if: rank of value is 3
    require: size of bias is the same as 2 times entry 2 of shape of query plus entry 2 of shape of value
    fails: true
    presumed: true
    reason: It holds the biases of query, key and value, or the kernel fails when it runs.
  - id: multi-head-attention-split-bias-length
    ops: [MultiHeadAttention]
    if: rank of value is 4
    require: size of bias is the same as 3 times entry 2 of shape of query
    fails: true
    presumed: true
    reason: It holds the biases of query, key and value, or the kernel fails when it runs.
  - id: multi-head-attention-bias-rank
    ops: [MultiHeadAttention]
    require: rank of bias is 1
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: grouped-attention-head-size
    ops: [GroupQueryAttention]
    if: key is present
    require: entry 2 of shape of query is a multiple of 8 times attribute num_heads
    fails: true
    presumed: true
    reason: The head size must be a multiple of 8, or the kernel fails when it runs.
  - id: grouped-attention-packed-head-size
    ops: [GroupQueryAttention]
    if: key is not present
    require: entry 2 of shape of query is a multiple of 8 times (attribute num_heads plus 2 times attribute
      kv_num_heads)
    fails: true
    presumed: true
    reason: The head size must be a multiple of 8, or the kernel fails when it runs.
  - id: grouped-attention-rotary-head-size
    ops: [GroupQueryAttention]
    if: key is present and cos_cache is present
    require: entry 2 of shape of query is a multiple of 16 times attribute num_heads
    fails: true
    presumed: true
    reason: With rotary caches, the head size must be a multiple of 16, or the kernel fails when it runs.
  - id: grouped-attention-packed-rotary-head-size
    ops: [GroupQueryAttention]
    if: key is not present and cos_cache is present
    require: entry 2 of shape of query is a multiple of 16 times (attribute num_heads plus 2 times attribute
      kv_num_heads)
    fails: true
    presumed: true
    reason: With rotary caches, the head size must be a multiple of 16, or the kernel fails when it runs.
  - id: grouped-attention-rotary-width
    ops: [GroupQueryAttention]
    require: entry 1 of shape of cos_cache is a multiple of 8
    fails: true
    presumed: true
    reason: The rotated part of a head must be a multiple of 16, or the kernel fails when it runs.
  - id: grouped-attention-cache-shapes
    ops: [GroupQueryAttention]
    require: shape of sin_cache is the same as shape of cos_cache
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: grouped-attention-lengths
    ops: [GroupQueryAttention]
    if: query_seqlens is not present
    require: size of seqlens_k is the same as entry 0 of shape of query
    fails: true
    presumed: true
    reason: It needs a length for each sequence, and fails when it runs.
  - id: grouped-attention-lengths-rank
    ops: [GroupQueryAttention]
    require: rank of seqlens_k is at least 1
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: grouped-attention-later-prompt
    ops: [GroupQueryAttention]
    if: total_sequence_length is constant and query_seqlens is not present and entry 1 of shape of query is above 1 and
      values of total_sequence_length is not the same as entry 1 of shape of query
    require: entry 0 of shape of query is 1
    fails: true
    presumed: true
    reason: Several tokens after a past are implemented for one sequence only, and fail when they run.
  - id: grouped-attention-causal
    ops: [GroupQueryAttention]
    require: attribute causal is not 0
    fails: true
    presumed: true
    reason: Only causal attention is implemented.
  - id: grouped-attention-sliding-cache
    ops: [GroupQueryAttention]
    require: attribute sliding_window_cache is 0
    fails: true
    presumed: true
    reason: A sliding cache is not implemented.
  - id: grouped-attention-scores
    ops: [GroupQueryAttention]
    require: attribute qk_output is 0
    fails: true
    presumed: true
    reason: The output of scores is not implemented.
  - id: grouped-attention-norms
    ops: [GroupQueryAttention]
    if: q_norm_weight is present
    require: attribute do_rotary is 1
    fails: true
    presumed: true
    reason: The norms are applied only with the rotation.
  - id: grouped-attention-norms-alone
    ops: [GroupQueryAttention]
    if: q_norm_weight is present
    require: attribute do_rotary is present
    fails: true
    presumed: true
    reason: The norms are applied only with the rotation.
  - id: grouped-attention-key-norm
    ops: [GroupQueryAttention]
    if: q_norm_weight is present
    require: k_norm_weight is present
    fails: true
    presumed: true
    reason: The two norms come together.
  - id: grouped-attention-query-norm
    ops: [GroupQueryAttention]
    if: k_norm_weight is present
    require: q_norm_weight is present
    fails: true
    presumed: true
    reason: The two norms come together.
  - id: rotary-embedding-cache-width
    ops: [MRotaryEmbedding]
    if: rank of input is 4 and attribute rotary_embedding_dim is not present or attribute rotary_embedding_dim is 0
    require: entry 3 of shape of input minus 2 times entry 1 of shape of cos_cache is 0 or 1
    fails: true
    presumed: true
    reason: The caches must be half as wide as a head, or the kernel fails when it runs. To rotate a part of it, set
      rotary_embedding_dim.
  - id: rotary-embedding-flat-cache-width
    ops: [MRotaryEmbedding]
    if: rank of input is 3 and attribute rotary_embedding_dim is not present or attribute rotary_embedding_dim is 0 and
      attribute num_heads is above 0
    require: entry 2 of shape of input over attribute num_heads minus 2 times entry 1 of shape of cos_cache is 0 or 1
    fails: true
    presumed: true
    reason: The caches must be half as wide as a head, or the kernel fails when it runs. To rotate a part of it, set
      rotary_embedding_dim.
  - id: recurrent-state-window
    ops: [CausalConvWithState, LinearAttention]
    require: attribute state_window is 0
    fails: true
    presumed: true
    reason: A window of states is not implemented, and the model fails to load.
  - id: matmul-nbits-order
    ops: [MatMulNBits]
    require: g_idx is not present
    fails: true
    presumed: true
    reason: Reordered weights are not implemented. Quantise without act-order.
  - id: matmul-nbits-widths
    ops: [MatMulNBits]
    require: attribute bits is 2, 4 or 8
    fails: true
    presumed: true
    reason: Other widths are not implemented.
  - id: matmul-bnb4-weights
    ops: [MatMulBnb4]
    require: size of B times 2 is at least attribute K times attribute N
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: matmul-bnb4-scales
    ops: [MatMulBnb4]
    require: size of absmax times attribute block_size is at least attribute K times attribute N
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: gather-blocks-size
    ops: [GatherBlockQuantized]
    if: type of data is int4, uint4 or uint8 and attribute block_size is at most 1024
    require: attribute block_size is 16, 32, 64, 128, 256, 512 or 1024
    fails: true
    presumed: true
    reason: Quantise in blocks whose size is a power of 2, from 16 up.
  - id: gather-blocks-uint8-axis
    ops: [GatherBlockQuantized]
    if: type of data is uint8
    require: attribute quantize_axis is -1 or attribute quantize_axis is the same as rank of data minus 1
    fails: true
    presumed: true
    reason: Packed data is quantised along its last axis, or the kernel fails when it runs.
  - id: gather-blocks-packed-zero-points
    ops: [GatherBlockQuantized]
    if: type of data is uint8
    require: gathered zero point is packed like the data
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: gather-blocks-int4-bits
    ops: [GatherBlockQuantized]
    if: type of data is int4 or uint4
    require: attribute bits is 4
    fails: true
    presumed: true
    reason: The model fails to load otherwise.
  - id: matmul-bnb4-inner-size
    ops: [MatMulBnb4]
    require: entry -1 of shape of A is the same as attribute K
    fails: true
    presumed: true
    reason: That holds whatever transB says.
  - id: experts-fusion
    ops: [MoE, QMoE]
    if: attribute activation_type is not swiglu
    require: attribute swiglu_fusion is 0
    fails: true
    presumed: true
    reason: Only SwiGLU can be fused.
  - id: experts-sparse-mixer
    ops: [MoE, QMoE]
    require: attribute use_sparse_mixer is 0
    fails: true
    presumed: true
    reason: The sparse mixer is not implemented.
  - id: experts-row-zero-points
    ops: [QMoE]
    if: attribute block_size is not present or attribute block_size is 0
    require: fc1_zero_points is not present
    fails: true
    presumed: true
    reason: Zero points need weights that are quantised in blocks.
  - id: bias-rank
    ops: [BiasAdd, BiasSplitGelu]
    require: rank of X is 3
    fails: true
    presumed: true
    reason: The kernel takes a batch of sequences.
  - id: bias-split-width
    ops: [BiasSplitGelu]
    require: entry -1 of shape of X is a multiple of 8
    fails: true
    presumed: true
    reason: The shader reads each half four values at a time.
  - id: fused-conv-unnamed-bias
    ops: [FusedConv]
    if: input count is at least 3
    require: B is present
    fails: true
    presumed: true
    reason: The process crashes on an empty name. Give a bias of zeros.
  - id: group-norm-layout
    ops: [GroupNorm, SkipGroupNorm]
    require: attribute channels_last is 1
    fails: true
    presumed: true
    reason: Channels first is not implemented.
  - id: skip-norm-mean
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    require: length of readers of mean is 0
    fails: true
    presumed: true
    reason: The kernel does not write that output.
  - id: skip-norm-deviation
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    require: length of readers of inv_std_var is 0
    fails: true
    presumed: true
    reason: The kernel does not write that output.
  - id: fused-conv-volume-groups
    ops: [FusedConv]
    if: attribute group is not 1
    require: rank of X is not 5
    fails: true
    presumed: true
    reason: Groups are not implemented for three spatial axes.
  - id: contrib-conv-same-dilated
    ops: [FusedConv]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER
    require: attribute dilations is 1
    fails: true
    presumed: true
    reason: The kernel fails when it runs. Give the pads themselves in place of auto_pad.
  - id: fused-conv-parameters
    ops: [FusedConv]
    if: attribute activation is Clip, HardSigmoid or LeakyRelu
    require: attribute activation_params is present
    fails: true
    presumed: true
    reason: They have no default, and the model fails to load.
  - id: fused-conv-one-parameter
    ops: [FusedConv]
    if: attribute activation is LeakyRelu
    require: length of attribute activation_params is 1
    fails: true
    presumed: true
    reason: The model fails to load otherwise.
  - id: fused-conv-two-parameters
    ops: [FusedConv]
    if: attribute activation is Clip or HardSigmoid
    require: length of attribute activation_params is 2
    fails: true
    presumed: true
    reason: The model fails to load otherwise.
  - id: gather-blocks-odd-count
    ops: [GatherBlockQuantized]
    if: type of data is uint8 and zero_points is present and attribute bits is 4
    require: entry -1 of shape of scales is a multiple of 2
    fails: true
    presumed: true
    reason: Packed zero points must fill their bytes. Use another block size, or quantise symmetrically.
  - id: paged-attention-softcap
    ops: [PagedAttention]
    require: attribute softcap is 0
    fails: true
    presumed: true
    reason: It is not implemented.
  - id: paged-attention-slots
    ops: [PagedAttention]
    require: slot_mapping is not present
    fails: true
    presumed: true
    reason: It is not implemented.
  - id: paged-attention-rotary-offset
    ops: [PagedAttention, SparsePagedAttention]
    require: attribute rotary_offset is 0
    fails: true
    presumed: true
    reason: It is not implemented.
  - id: paged-attention-rotary-width
    ops: [PagedAttention, SparsePagedAttention]
    require: entry 1 of shape of cos_cache is a multiple of 8
    fails: true
    presumed: true
    reason: The kernel refuses the others.
  - id: sparse-paged-attention-query-norm
    ops: [SparsePagedAttention]
    require: q_norm_weight is not present
    fails: true
    presumed: true
    reason: The norms are not implemented.
  - id: sparse-paged-attention-key-norm
    ops: [SparsePagedAttention]
    require: k_norm_weight is not present
    fails: true
    presumed: true
    reason: The norms are not implemented.
  - id: indexer-past-length
    ops: [SparseAttentionIndexer]
    require: past_sequence_length is not present
    fails: true
    presumed: true
    reason: It is not implemented.
  - id: matmul-nbits-query-bias
    ops: [MatMulNBitsQkv]
    require: q_bias is not present
    fails: true
    presumed: true
    reason: Biases are not implemented.
  - id: matmul-nbits-key-bias
    ops: [MatMulNBitsQkv]
    require: k_bias is not present
    fails: true
    presumed: true
    reason: Biases are not implemented.
  - id: matmul-nbits-value-bias
    ops: [MatMulNBitsQkv]
    require: v_bias is not present
    fails: true
    presumed: true
    reason: Biases are not implemented.
  - id: bias-split-type
    ops: [BiasSplitGelu]
    require: type of T is float
    fails: true
    presumed: true
    reason: The shader compiles for no other type. Cast the input.
  - id: sparse-attention-cache-type
    ops: [DynamicSparseAttention]
    require: type of past_key is the same as type of query
    fails: true
    presumed: true
    reason: The shader has one type.
  - id: grouped-attention-cache-type
    ops: [GroupQueryAttention]
    require: type of past_key is the same as type of query
    fails: true
    presumed: true
    reason: Quantised caches are not implemented with the default options.
  - id: delta-net-gate
    ops: [GatedDeltaNet]
    require: attribute gate_activation is none or qwen
    fails: true
    presumed: true
    reason: No other activation is implemented.
  - id: delta-net-decay
    ops: [GatedDeltaNet]
    if: key is present
    require: rank of decay is below rank of query
    fails: true
    presumed: true
    reason: A decay for each feature is not implemented.
  - id: linear-attention-state-type
    ops: [LinearAttention]
    require: type of past_state is the same as type of query
    fails: true
    presumed: true
    reason: The shader has one type.
  - id: experts-float8
    ops: [QMoE]
    if: attribute quant_type is int
    require: type of T1 is uint8
    fails: true
    presumed: true
    reason: Integer weights are stored as uint8.
  - id: experts-bits
    ops: [QMoE]
    require: attribute expert_weight_bits is 2, 4 or 8
    fails: true
    presumed: true
    reason: Other widths are not implemented.
