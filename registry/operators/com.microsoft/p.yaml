format: 2
domain: com.microsoft
operators:
  - op: PackedAttention
    version: 1
    from: [onnxruntime since 1.20]
    inputs: {input: T, weights: T, bias: T, token_offset: M, cumulative_sequence_length: M, attention_bias: optional T}
    outputs: {output: T}
    types: {T: [float, float16], M: [int32]}
    attributes: {num_heads: required int, qkv_hidden_sizes: ints, scale: float}
  - op: PackedAttention
    version: 1
    from: [onnxruntime until 1.19.0]
    inputs:
      input: T
      weights: T
      bias: T
      token_offset: M
      cumulative_sequence_length: M
      relative_position_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16], M: [int32]}
    attributes: {num_heads: required int, qkv_hidden_sizes: ints, scale: float}
  - op: PackedMultiHeadAttention
    version: 1
    from: [onnxruntime since 1.20]
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      token_offset: M
      cumulative_sequence_length: M
      attention_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, scale: float}
  - op: PackedMultiHeadAttention
    version: 1
    from: [onnxruntime until 1.19.0]
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      token_offset: M
      cumulative_sequence_length: M
      relative_position_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, scale: float}
  - op: PackedSparseAttentionIndexer
    version: 1
    from: [onnxruntime since 1.31 until 1.31]
    inputs:
      query: T
      key: optional T
      query_norm_weight: T
      key_norm_weight: T
      cos_cache: T
      sin_cache: T
      cumulative_sequence_lengths: M
      past_sequence_lengths: M
      gate: optional T
      position_bias: optional T
      head_weights: optional T
      position_ids: optional I
      past_key_state: T
      past_kv_buffer: T
      past_gate_buffer: optional T
      past_state_lengths: M
      state_update_capture_count: optional M
      state_update_active: optional M
    outputs:
      selected_indices: M
      selected_counts: M
      present_key_state: T
      present_kv_buffer: T
      present_gate_buffer: optional T
      present_state_lengths: M
      state_update: optional T
    types: {T: [float, float16, bfloat16], I: [int64], M: [int32]}
    attributes:
      compress_ratio: required int
      epsilon: float = 1e-06
      head_weight_scale: float
      index_topk: int
      policy_mode: required string
      scale: float
      state_capacity: required int
      state_update_capacity: int = 0
      token_budget: int
  - op: PackedSparseAttentionIndexer
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      query: T
      key: optional T
      query_norm_weight: T
      key_norm_weight: T
      cos_cache: T
      sin_cache: T
      cumulative_sequence_lengths: M
      past_sequence_lengths: M
      gate: optional T
      position_bias: optional T
      head_weights: optional T
      position_ids: optional I
      past_key_state: T_KEY
      past_kv_buffer: T
      past_gate_buffer: optional T
      past_state_lengths: M
      state_update_capture_count: optional M
      state_update_active: optional M
      indexshare_mode: optional M
      merged_indices: optional M
      merged_counts: optional M
      merged_status: optional M
    outputs:
      selected_indices: M
      selected_counts: M
      present_key_state: T_KEY
      present_kv_buffer: T
      present_gate_buffer: optional T
      present_state_lengths: M
      state_update: optional T
      indexshare_status: optional M
      state_status: optional M
    types: {T: [float, float16, bfloat16], T_KEY: [float, float16, bfloat16], I: [int64], M: [int32]}
    attributes:
      compress_ratio: required int
      epsilon: float = 1e-06
      head_weight_scale: float
      index_topk: int
      indexshare_state_policy: string = default
      max_output_entries: int = 0
      policy_mode: required string
      scale: float
      state_capacity: required int
      state_update_capacity: int = 0
      token_budget: int
  - op: PackedSparseAttentionIndexerMerge
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      base_indices: T
      base_counts: T
      base_row_indices: T
      range_starts: optional T
      range_ends: optional T
      additional_indices: optional T
      additional_counts: optional T
    outputs: {selected_indices: T, selected_counts: T, status: T}
    types: {T: [int32]}
    attributes: {max_output_entries: required int, policy_mode: required string}
  - op: Pad
    version: 1
    from: [onnxruntime]
    inputs: {data: T, pads: int64, value: optional T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {mode: string = constant}
  - op: PagedAttention
    version: 1
    from: [onnxruntime since 1.23 until 1.28]
    inputs:
      query: T
      key: optional T
      value: optional T
      key_cache: T
      value_cache: T
      cumulative_sequence_length: S
      past_seqlens: S
      block_table: S
      cos_cache: optional T
      sin_cache: optional T
    outputs: {output: T, key_cache_out: optional T, value_cache_out: optional T}
    types: {T: [float16, bfloat16], S: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      rotary_interleaved: int
      scale: float
      softcap: float
  - op: PagedAttention
    version: 1
    from: [onnxruntime since 1.29 until 1.29]
    inputs:
      query: T
      key: optional T
      value: optional T
      key_cache: T_CACHE
      value_cache: optional T_CACHE
      cumulative_sequence_length: S
      past_seqlens: S
      block_table: S
      cos_cache: optional T
      sin_cache: optional T
      slot_mapping: optional S
      head_sink: optional T
      q_norm_weight: optional T
      k_norm_weight: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
      attention_metadata: optional S
    outputs: {output: T, key_cache_out: optional T_CACHE, value_cache_out: optional T_CACHE}
    types: {T: [float16, bfloat16], T_CACHE: [float16, bfloat16, int8, float8e4m3fn], T_KV_SCALE: [float], S: [int32]}
    attributes:
      do_rotary: int
      k_cache_dtype: "string = \"\""
      k_quant_type: string = NONE
      kv_cache_layout: string = SEPARATE
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_norm_epsilon: float
      rotary_interleaved: int
      rotary_offset: int
      scale: float
      softcap: float
      v_cache_dtype: "string = \"\""
      v_head_size: int
      v_quant_type: string = NONE
  - op: PagedAttention
    version: 1
    from: [onnxruntime since 1.30]
    inputs:
      query: T
      key: optional T
      value: optional T
      key_cache: T_CACHE
      value_cache: optional T_CACHE
      cumulative_sequence_length: S
      past_seqlens: S
      block_table: S
      cos_cache: optional T
      sin_cache: optional T
      slot_mapping: optional S
      head_sink: optional T
      q_norm_weight: optional T
      k_norm_weight: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
      attention_metadata: optional S
    outputs: {output: T, key_cache_out: optional T_CACHE, value_cache_out: optional T_CACHE}
    types:
      T: [float16, bfloat16]
      T_CACHE: [float16, bfloat16, int8, uint8, float8e4m3fn]
      T_KV_SCALE: [float]
      S: [int32]
    attributes:
      do_rotary: int
      is_causal: int = 1
      k_cache_dtype: "string = \"\""
      k_quant_type: string = NONE
      kv_cache_layout: string = SEPARATE
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_norm_epsilon: float
      rotary_interleaved: int
      rotary_offset: int
      scale: float
      softcap: float
      v_cache_dtype: "string = \"\""
      v_head_size: int
      v_quant_type: string = NONE
