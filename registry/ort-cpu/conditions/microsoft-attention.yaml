format: 2
target: ort-cpu
domain: com.microsoft
# What the kernels of attention and of rotary embeddings refuse, measured on each release's wheel.
conditions:
  - id: attention-rotary
    ops: [Attention]
    require: attribute do_rotary is not 1
    reason: Rotary embedding is not implemented, and fails when it runs.
    since: "1.17"
  - id: attention-bias
    ops: [Attention]
    require: bias is present
    presumed: true
    reason: The process crashes otherwise.
    until: "1.31"
  - id: attention-position-bias-with-past
    ops: [Attention]
    if: past is present
    require: relative_position_bias is not present
    presumed: true
    reason: The kernel takes only one of them, and fails when it runs.
    until: "1.19.0"
  - id: attention-square-mask
    ops: [Attention, QAttention]
    require: rank of mask_index is not 4
    presumed: true
    reason: A mask of rank 4 is not implemented, and fails when it runs. Use one of rank 2 or 3.
  - id: attention-bias-with-past
    ops: [Attention]
    if: past is present
    require: attention_bias is not present
    presumed: true
    reason: The kernel takes only one of them, and fails when it runs. Use MultiHeadAttention.
    since: "1.20"
  - id: attention-past-without-present
    ops: [Attention, QAttention]
    if: past is present
    require: output count is 2
    presumed: true
    reason: With a past, the kernel needs the output present, and fails when it runs.
  - id: attention-shared-buffer
    ops: [Attention, QAttention]
    if: past is present
    require: attribute past_present_share_buffer is 0
    presumed: true
    reason: A buffer that past and present share is not implemented, and fails when it runs.
  - id: attention-bias-for-each-head
    ops: [Attention, MultiHeadAttention]
    require: entry 1 of shape of relative_position_bias is the same as attribute num_heads
    presumed: true
    reason: The bias does not broadcast over the heads, and the kernel fails when it runs.
    until: "1.19.0"
  - id: quantized-attention-whole-heads
    ops: [QAttention]
    require: entry 1 of shape of weight is a multiple of 3 times attribute num_heads
    presumed: true
    reason: The heads must share the hidden size evenly, or the model fails.
    since: "1.27"
  - id: attention-whole-heads
    ops: [Attention]
    if: attribute qkv_hidden_sizes is not present
    require: entry 1 of shape of weights is a multiple of 3 times attribute num_heads
    presumed: true
    reason: The heads must share the hidden size evenly, or the model fails.
    since: "1.27"
  - id: attention-weight-scale
    ops: [QAttention]
    if: size of weight_scale is not 1
    require: shape of weight_scale is the same as entry 1 of shape of weight
    presumed: true
    reason: It needs one value, or one for each column, and fails when it runs.
    since: "1.27"
  - id: attention-weight-zero-point
    ops: [QAttention]
    if: size of weight_zero_point is not 1
    require: shape of weight_zero_point is the same as entry 1 of shape of weight
    presumed: true
    reason: It needs one value, or one for each column, and fails when it runs.
    since: "1.27"

  - id: multi-head-attention-packed
    ops: [MultiHeadAttention]
    require: value is present
    presumed: true
    reason: Packed QKV and packed KV are not implemented, and fail when they run.
  - id: multi-head-attention-past-width
    ops: [MultiHeadAttention, DecoderMaskedMultiHeadAttention]
    require: entry 3 of shape of past_value is the same as entry 3 of shape of past_key
    presumed: true
    reason: With a past, the heads of keys and values must be of one size, or the kernel fails when it runs.
  - id: multi-head-attention-split-heads
    ops: [MultiHeadAttention, DecoderMaskedMultiHeadAttention]
    if: rank of key is 4
    require: entries 1 to 3 of shape of value is the same as entries 1 to 3 of shape of key
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.19"
  - id: multi-head-attention-bias-length
    ops: [MultiHeadAttention, DecoderMaskedMultiHeadAttention]
    if: rank of value is 3
    require: size of bias is the same as 2 times entry 2 of shape of query plus entry 2 of shape of value
    presumed: true
    reason: It holds the biases of query, key and value, or the kernel fails when it runs.
    since: "1.19"
  - id: multi-head-attention-split-bias-length
    ops: [MultiHeadAttention, DecoderMaskedMultiHeadAttention]
    if: rank of value is 4
    require: size of bias is the same as 3 times entry 2 of shape of query
    presumed: true
    reason: It holds the biases of query, key and value, or the kernel fails when it runs.
    since: "1.19"
  - id: multi-head-attention-bias-rank
    ops: [MultiHeadAttention, DecoderMaskedMultiHeadAttention]
    require: rank of bias is 1
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.19"
  - id: multi-head-attention-mask-rank
    ops: [MultiHeadAttention]
    require: rank of key_padding_mask is at most 2
    presumed: true
    reason: A mask for each token is not implemented, and fails when it runs.
    until: "1.16"
  - id: multi-head-attention-mask-with-past
    ops: [MultiHeadAttention]
    if: past_key is present and rank of key_padding_mask is 2 and past_sequence_length is not present
    require: entry 1 of shape of key_padding_mask is the same as entry 2 of shape of past_key plus entry -2 of shape of
      key
    presumed: true
    reason: The mask must cover the past too, or the kernel fails when it runs.
    since: "1.19"
  - id: multi-head-attention-mask-without-past
    ops: [MultiHeadAttention]
    if: past_key is present and rank of key_padding_mask is 2
    require: entry 1 of shape of key_padding_mask is the same as entry -2 of shape of key
    presumed: true
    reason: A mask that covers the past is not implemented, and fails when it runs.
    until: "1.16"
  - id: multi-head-attention-one-present
    ops: [MultiHeadAttention]
    if: past_key is present
    require: output count is not 2
    presumed: true
    reason: The process crashes otherwise.
    since: "1.16.2"
    until: "1.27"
  - id: multi-head-attention-shared-outputs
    ops: [MultiHeadAttention, DecoderMaskedMultiHeadAttention]
    if: past_key is present and past_sequence_length is present
    require: output count is at least 3
    presumed: true
    reason: A buffer that past and present share needs both present outputs.
  - id: decoder-attention-one-token
    ops: [DecoderMaskedMultiHeadAttention]
    require: entry 1 of shape of query is 1
    presumed: true
    reason: It decodes one token at a time, and fails when it runs.
  - id: decoder-attention-head-sizes
    ops: [DecoderMaskedMultiHeadAttention]
    require: entry -1 of shape of value is the same as entry -1 of shape of key
    presumed: true
    reason: The kernel fails when it runs.
  - id: decoder-attention-packed
    ops: [DecoderMaskedMultiHeadAttention]
    if: key is present
    require: value is present
    presumed: true
    reason: Packed KV is not implemented, and fails when it runs.
  - id: decoder-attention-mask
    ops: [DecoderMaskedMultiHeadAttention]
    require: rank of mask_index is 2
    presumed: true
    reason: Only a mask of padding is implemented.
  - id: decoder-attention-cross-bias
    ops: [DecoderMaskedMultiHeadAttention]
    if: past_key is not present
    require: attention_bias is not present
    presumed: true
    reason: Cross-attention with a bias is not implemented, and fails when it runs.
  - id: decoder-attention-past-length
    ops: [DecoderMaskedMultiHeadAttention]
    if: past_key is present
    require: past_sequence_length is present
    presumed: true
    reason: The kernel fails when it runs.
  - id: decoder-attention-shared-buffer
    ops: [DecoderMaskedMultiHeadAttention]
    if: past_key is present and attribute past_present_share_buffer is present
    require: attribute past_present_share_buffer is 1
    presumed: true
    reason: The kernel fails when it runs.

  - id: grouped-attention-head-size
    ops: [GroupQueryAttention]
    if: key is present
    require: entry 2 of shape of query is a multiple of 8 times attribute num_heads
    presumed: true
    reason: The head size must be a multiple of 8, or the kernel fails when it runs.
  - id: grouped-attention-packed-head-size
    ops: [GroupQueryAttention]
    if: key is not present
    require: entry 2 of shape of query is a multiple of 8 times (attribute num_heads plus 2 times attribute
      kv_num_heads)
    presumed: true
    reason: The head size must be a multiple of 8, or the kernel fails when it runs.
  - id: grouped-attention-rotary-head-size
    ops: [GroupQueryAttention]
    if: key is present and cos_cache is present
    require: entry 2 of shape of query is a multiple of 16 times attribute num_heads
    presumed: true
    reason: With rotary caches, the head size must be a multiple of 16, or the kernel fails when it runs.
  - id: grouped-attention-packed-rotary-head-size
    ops: [GroupQueryAttention]
    if: key is not present and cos_cache is present
    require: entry 2 of shape of query is a multiple of 16 times (attribute num_heads plus 2 times attribute
      kv_num_heads)
    presumed: true
    reason: With rotary caches, the head size must be a multiple of 16, or the kernel fails when it runs.
  - id: grouped-attention-rotary-width
    ops: [GroupQueryAttention]
    require: entry 1 of shape of cos_cache is a multiple of 8
    presumed: true
    reason: The rotated part of a head must be a multiple of 16, or the kernel fails when it runs.
  - id: grouped-attention-cache-shapes
    ops: [GroupQueryAttention]
    require: shape of sin_cache is the same as shape of cos_cache
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.31"
  - id: grouped-attention-lengths
    ops: [GroupQueryAttention]
    if: query_seqlens is not present
    require: size of seqlens_k is the same as entry 0 of shape of query
    presumed: true
    reason: It needs a length for each sequence, and fails when it runs.
    since: "1.26"
  - id: grouped-attention-lengths-rank
    ops: [GroupQueryAttention]
    require: rank of seqlens_k is at least 1
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.26"
  - id: grouped-attention-lengths-first
    ops: [GroupQueryAttention]
    if: rank of seqlens_k is at least 2
    require: entry 0 of shape of seqlens_k is the same as entry 0 of shape of query
    presumed: true
    reason: The kernel fails when it runs.
    until: "1.25.1"
  - id: grouped-attention-later-prompt
    ops: [GroupQueryAttention]
    if: total_sequence_length is constant and query_seqlens is not present and entry 1 of shape of query is above 1 and
      values of total_sequence_length is not the same as entry 1 of shape of query
    require: entry 0 of shape of query is 1
    presumed: true
    reason: Several tokens after a past are implemented for one sequence only, and fail when they run.
    since: "1.20"
  - id: grouped-attention-empty-key
    ops: [GroupQueryAttention]
    if: past_key is present
    require: entry 1 of shape of key is not 0
    presumed: true
    reason: Reading a cache without adding to it is not implemented, and fails when it runs.
    until: "1.26"
  - id: grouped-attention-one-present
    ops: [GroupQueryAttention]
    require: output count is not 2
    presumed: true
    reason: It needs both present outputs, or neither.
    since: "1.31"
  - id: grouped-attention-norms
    ops: [GroupQueryAttention]
    require: q_norm_weight is not present
    presumed: true
    reason: Norms of queries and keys are not implemented, and fail when they run. Use separate nodes.
    since: "1.27"
  - id: grouped-attention-key-norms
    ops: [GroupQueryAttention]
    require: k_norm_weight is not present
    presumed: true
    reason: Norms of queries and keys are not implemented, and fail when they run. Use separate nodes.
    since: "1.27"
  - id: grouped-attention-cache-kinds
    ops: [GroupQueryAttention]
    require: attribute k_quant_type is the same as attribute v_quant_type
    presumed: true
    reason: Keys and values must be quantised alike, or the kernel fails when it runs.
    since: "1.27"
  - id: grouped-attention-plain-cache
    ops: [GroupQueryAttention]
    if: attribute k_quant_type is NONE
    require: attribute kv_cache_bit_width is 0
    presumed: true
    reason: A cache that is not quantised has no width, and the kernel fails when it runs.
    since: "1.27"
  - id: grouped-attention-sliding-cache
    ops: [GroupQueryAttention]
    if: attribute sliding_window_cache is 1
    require: attribute local_window_size is above 0
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.27"

  - id: rotary-embedding-rank
    ops: [RotaryEmbedding]
    require: rank of input is 3
    presumed: true
    reason: An input with an axis for the heads is refused when it runs.
    since: "1.16.2"
    until: "1.16.2"
  - id: rotary-embedding-cache-length
    ops: [RotaryEmbedding]
    if: attribute is_packed_batching is not present or attribute is_packed_batching is 0
    require: entry -2 of shape of input is at most entry 0 of shape of cos_cache
    presumed: true
    reason: The caches do not grow, and the kernel fails when it runs.
    since: "1.17"
  - id: rotary-embedding-cache-width
    ops: [RotaryEmbedding, MRotaryEmbedding]
    if: rank of input is 4 and attribute rotary_embedding_dim is not present or attribute rotary_embedding_dim is 0
    require: entry 3 of shape of input minus 2 times entry 1 of shape of cos_cache is 0 or 1
    presumed: true
    reason: The caches must be half as wide as a head, or the kernel fails when it runs. To rotate a part of it, set
      rotary_embedding_dim.
    since: "1.26"
  - id: rotary-embedding-flat-cache-width
    ops: [RotaryEmbedding, MRotaryEmbedding]
    if: rank of input is 3 and attribute rotary_embedding_dim is not present or attribute rotary_embedding_dim is 0 and
      attribute num_heads is above 0
    require: entry 2 of shape of input over attribute num_heads minus 2 times entry 1 of shape of cos_cache is 0 or 1
    presumed: true
    reason: The caches must be half as wide as a head, or the kernel fails when it runs. To rotate a part of it, set
      rotary_embedding_dim.
    since: "1.26"
  - id: rotary-embedding-implied-heads
    ops: [RotaryEmbedding, MRotaryEmbedding]
    if: rank of input is 3 and attribute rotary_embedding_dim is not present or attribute rotary_embedding_dim is 0 and
      attribute num_heads is not present or attribute num_heads is 0
    require: entry 2 of shape of input is a multiple of 2 times entry 1 of shape of cos_cache
    presumed: true
    reason: The caches must be half as wide as a head, or the kernel fails when it runs. To rotate a part of it, set
      rotary_embedding_dim.
    since: "1.26"
  - id: rotary-embedding-whole-heads
    ops: [RotaryEmbedding, MRotaryEmbedding]
    if: rank of input is 3 and attribute num_heads is above 0
    require: entry 2 of shape of input is a multiple of attribute num_heads
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.26"

  - id: recurrent-state-window
    ops: [CausalConvWithState, LinearAttention]
    require: attribute state_window is 0
    presumed: true
    reason: A window of states is not implemented, and the model fails to load.
    since: "1.27"
  - id: rotary-embedding-negative-heads
    ops: [RotaryEmbedding]
    require: attribute num_heads is at least 0
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.26"
  - id: rotary-embedding-negative-size
    ops: [RotaryEmbedding]
    require: attribute rotary_embedding_dim is at least 0
    presumed: true
    reason: The model fails to load, or crashes.
