format: 2
domain: com.microsoft
operators:
  - op: SampleOp
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
  - op: Sampling
    version: 1
    from: [onnxruntime]
    inputs:
      input_ids: I
      max_length: I
      min_length: optional I
      repetition_penalty: optional T
      vocab_mask: optional I
      prefix_vocab_mask: optional I
      attention_mask: optional I
      presence_mask: optional I
      seed: optional I
    outputs: {sequences: I, filtered_logits: optional T}
    types: {T: [float], I: [int32]}
    attributes:
      custom: int = 0
      decoder: required graph
      decoder_start_token_id: int = -1
      encoder: graph
      eos_token_id: required int
      filter_value: float = -1e+20
      init_decoder: graph
      min_tokens_to_keep: int = 0
      model_type: int = 0
      no_repeat_ngram_size: int = 0
      pad_token_id: required int
      presence_penalty: float = 0.0
      temperature: float = 1.0
      top_p: float = 0.0
      vocab_size: int = -1
  - op: ScaledSiLU
    version: 1
    from: [onnxruntime since 1.31]
    inputs: {X: T, scale: optional M}
    outputs: {Y: T}
    types: {T: [float, float16, bfloat16], M: [float, float16, bfloat16]}
    attributes: {alpha: float = 1.0}
  - op: SkipGroupNorm
    version: 1
    from: [onnxruntime since 1.16.2]
    inputs: {X: T, gamma: M, beta: M, skip: T, bias: optional T}
    outputs: {Y: T, S: optional T}
    types: {T: [float, float16], M: [float, float16]}
    attributes: {activation: required int, channels_last: int = 1, epsilon: float = 1e-05, groups: required int}
  - op: SkipLayerNormalization
    version: 1
    from: [onnxruntime since 1.24]
    inputs: {input: T, skip: T, gamma: T, beta: optional T, bias: optional T}
    outputs: {output: T, mean: optional U, inv_std_var: optional U, input_skip_bias_sum: optional T}
    types: {T: [float, float16, bfloat16], U: [float]}
    attributes: {epsilon: float = 1e-12}
  - op: SkipLayerNormalization
    version: 1
    from: [onnxruntime until 1.23.1]
    inputs: {input: T, skip: T, gamma: T, beta: optional T, bias: optional T}
    outputs: {output: T, mean: optional U, inv_std_var: optional U, input_skip_bias_sum: optional T}
    types: {T: [float, float16], U: [float]}
    attributes: {epsilon: float = 1e-12}
  - op: SkipSimplifiedLayerNormalization
    version: 1
    from: [onnxruntime since 1.23]
    inputs: {input: T, skip: T, gamma: T, bias: optional T}
    outputs: {output: T, mean: optional U, inv_std_var: optional U, input_skip_bias_sum: optional T}
    types: {T: [float, float16, bfloat16], U: [float]}
    attributes: {epsilon: float = 1e-12}
  - op: SkipSimplifiedLayerNormalization
    version: 1
    from: [onnxruntime until 1.22]
    inputs: {input: T, skip: T, gamma: T, bias: optional T}
    outputs: {output: T, mean: optional U, inv_std_var: optional U, input_skip_bias_sum: optional T}
    types: {T: [float, float16], U: [float]}
    attributes: {epsilon: float = 1e-12}
  - op: Snpe
    version: 1
    from: [onnxruntime]
    inputs: {inputs: variadic T}
    outputs: {outputs: variadic T}
    types: {T: [float, uint8, uint16]}
    attributes: {DLC: required string, notes: string, snpe_version: string, target_device: string}
  - op: SparseAttention
    version: 1
    from: [onnxruntime since 1.18 until 1.18.0]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: T
      past_value: T
      block_row_indices: M
      block_col_indices: M
      total_sequence_length: M
      key_total_sequence_lengths: M
      cos_cache: optional T
      sin_cache: optional T
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      num_heads: required int
      rotary_interleaved: int
      scale: float
      sparse_block_size: required int
  - op: SparseAttention
    version: 1
    from: [onnxruntime since 1.19]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: T
      past_value: T
      block_row_indices: M
      block_col_indices: M
      total_sequence_length: M
      key_total_sequence_lengths: M
      cos_cache: optional T
      sin_cache: optional T
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      num_heads: required int
      rotary_interleaved: int
      scale: float
      sparse_block_size: required int
  - op: SparseAttentionIndexer
    version: 1
    from: [onnxruntime since 1.31]
    inputs:
      query: T
      key: optional T
      query_norm_weight: T
      key_norm_weight: T
      cos_cache: T
      sin_cache: T
      mask: optional TB
      past_key: T
      gate: optional T
      position_bias: optional T
      head_weights: optional T
      position_ids: optional I
      past_sequence_length: optional M
      past_proj_buffer: optional T
    outputs: {selected_indices: M, present_key: T, present_proj_buffer: optional T}
    types: {T: [float, float16, bfloat16], TB: [int64], I: [int64], M: [int32]}
    attributes:
      compress_ratio: required int
      epsilon: float = 1e-06
      head_weight_scale: float
      index_topk: int
      policy_mode: required string
      scale: float
      token_budget: int
  - op: SparsePagedAttention
    version: 1
    from: [onnxruntime since 1.31]
    inputs:
      query: T
      key: optional T
      value: optional T
      key_cache: T_CACHE
      value_cache: T_CACHE
      cumulative_sequence_length: S
      past_seqlens: S
      block_table: S
      slot_mapping: optional S
      selected_indices: S
      selected_counts: S
      auxiliary_key: optional T
      auxiliary_value: optional T
      auxiliary_lengths: optional S
      cos_cache: optional T
      sin_cache: optional T
      head_sink: optional T
      q_norm_weight: optional T
      k_norm_weight: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
      attention_metadata: optional S
    outputs: {output: T, key_cache_out: optional T_CACHE, value_cache_out: optional T_CACHE}
    types: {T: [float16, bfloat16], T_CACHE: [float16, bfloat16, int8], T_KV_SCALE: [float], S: [int32]}
    attributes:
      attention_mode: string = selected_only
      auxiliary_cache_layout: string = contiguous
      auxiliary_kv_shared: int = 0
      do_rotary: int = 0
      is_causal: int = 1
      k_quant_type: string = NONE
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_norm_epsilon: float = 1e-06
      rotary_interleaved: int = 0
      rotary_offset: int = 0
      scale: float
      selected_kv_source: string = main
      softcap: float
      v_quant_type: string = NONE
  - op: SparseToDenseMatMul
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T1}
    outputs: {Y: T1}
    types:
      T:
        [sparse_tensor(float), sparse_tensor(double), sparse_tensor(int32), sparse_tensor(int64),
         sparse_tensor(uint32), sparse_tensor(uint64)]
      T1: [float, double, int32, int64, uint32, uint64]
    attributes: {alpha: float = 1.0, transA: int = 0, transB: int = 0}
  - op: SpeculativePrefixCommit
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {next_tokens: I64, input_ids: I64, status: I32, ctl: I64, ctx_commit: I64, prefixes: I64, ptrs: I64}
    outputs: {head_c: I32, updated_ctl: I64, updated_ctx_commit: I64}
    types: {I64: [int64], I32: [int32]}
    attributes: {head_rows: int = 8}
  - op: SwiGLU
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {gate: T, up: optional T}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16]}
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      limit: float = 0.0
      round_activation: int = 0
