format: 2
domain: com.microsoft
operators:
  - op: DecoderAttention
    version: 1
    from: [onnxruntime]
    inputs:
      query: T
      key: T
      q_weight: T
      kv_weight: T
      bias: T
      key_padding_mask: optional B
      key_cache: optional T
      value_cache: optional T
      static_kv: B
      use_past: B
      has_layer_state: B
      has_key_padding_mask: B
    outputs: {output: T, new_key_cache: optional T, new_value_cache: optional T}
    types: {T: [float, float16], B: [bool]}
    attributes: {mask_filter_value: float, num_heads: required int}
  - op: DecoderMaskedMultiHeadAttention
    version: 1
    from: [onnxruntime until 1.16.2]
    inputs:
      query: T
      key: optional T
      value: optional T
      mask_index: optional M
      relative_position_bias: optional T
      past_key: optional T
      past_value: optional T
      past_sequence_length: optional M
      beam_width: optional M
      cache_indirection: optional M
      bias: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T}
    types: {T: [float, float16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, past_present_share_buffer: int, scale: float}
  - op: DecoderMaskedMultiHeadAttention
    version: 1
    from: [onnxruntime since 1.17 until 1.19.0]
    inputs:
      query: T
      key: optional T
      value: optional T
      mask_index: optional M
      relative_position_bias: optional T
      past_key: optional T
      past_value: optional T
      past_sequence_length: optional M
      beam_width: optional M
      cache_indirection: optional M
      bias: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T, qk: optional V}
    types: {V: [float], T: [float, float16], M: [int32]}
    attributes:
      mask_filter_value: float
      num_heads: required int
      output_qk: int
      past_present_share_buffer: int
      scale: float
  - op: DecoderMaskedMultiHeadAttention
    version: 1
    from: [onnxruntime since 1.20 until 1.21]
    inputs:
      query: T
      key: optional T
      value: optional T
      mask_index: optional M
      attention_bias: optional T
      past_key: optional T
      past_value: optional T
      past_sequence_length: optional M
      beam_width: optional M
      cache_indirection: optional M
      bias: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T, qk: optional V}
    types: {V: [float], T: [float, float16], M: [int32]}
    attributes:
      mask_filter_value: float
      num_heads: required int
      output_qk: int
      past_present_share_buffer: int
      scale: float
  - op: DecoderMaskedMultiHeadAttention
    version: 1
    from: [onnxruntime since 1.22]
    inputs:
      query: T
      key: optional T
      value: optional T
      mask_index: optional M
      attention_bias: optional T
      past_key: optional T
      past_value: optional T
      past_sequence_length: optional M
      beam_width: optional M
      cache_indirection: optional M
      bias: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T, qk: optional QK}
    types: {T: [float, float16], QK: [float, float16], M: [int32]}
    attributes:
      mask_filter_value: float
      num_heads: required int
      output_qk: int
      past_present_share_buffer: int
      scale: float
  - op: DecoderMaskedSelfAttention
    version: 1
    from: [onnxruntime since 1.20]
    inputs:
      input: T
      weights: T
      bias: T
      mask_index: optional M
      past: T
      attention_bias: optional T
      past_sequence_length: M
      beam_width: optional M
      cache_indirection: optional M
    outputs: {output: T, present: T}
    types: {T: [float, float16], M: [int32]}
    attributes:
      do_rotary: int
      mask_filter_value: float
      num_heads: required int
      past_present_share_buffer: int
      scale: float
  - op: DecoderMaskedSelfAttention
    version: 1
    from: [onnxruntime until 1.19.0]
    inputs:
      input: T
      weights: T
      bias: T
      mask_index: optional M
      past: T
      relative_position_bias: optional T
      past_sequence_length: M
      beam_width: optional M
      cache_indirection: optional M
    outputs: {output: T, present: T}
    types: {T: [float, float16], M: [int32]}
    attributes:
      do_rotary: int
      mask_filter_value: float
      num_heads: required int
      past_present_share_buffer: int
      scale: float
  - op: DequantizeBFP
    version: 1
    from: [onnxruntime]
    inputs: {x: T1, shape: T2, strides: T2}
    outputs: {y: T3}
    types: {T1: [uint8], T2: [int64], T3: [float, float16, bfloat16]}
    attributes: {bfp_type: required int, block_dim: int = -1, dtype: int = 1}
  - op: DequantizeLinear
    version: 1
    from: [onnxruntime until 1.16.2]
    inputs: {x: T1, x_scale: T2, x_zero_point: T1}
    outputs: {y: T2}
    types: {T1: [int8, uint8], T2: [float, float16]}
    attributes: {axis: int}
  - op: DequantizeLinear
    version: 1
    from: [onnxruntime since 1.17 until 1.18.0]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T2}
    types: {T1: [int8, int16, int32, uint8, uint16], T2: [float, float16]}
    attributes: {axis: int}
  - op: DequantizeLinear
    version: 1
    from: [onnxruntime since 1.19]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T2}
    types: {T1: [int8, int16, int32, uint8, uint16, int4, uint4], T2: [float, float16]}
    attributes: {axis: int}
  - op: DequantizeWithOrder
    version: 1
    from: [onnxruntime]
    inputs: {input: Q, scale_input: S}
    outputs: {output: F}
    types: {Q: [int8], F: [float, float16], S: [float]}
    attributes: {order_input: required int, order_output: required int, to: required int}
  - op: DynamicQuantizeLSTM
    version: 1
    from: [onnxruntime]
    inputs:
      X: T
      W: T2
      R: T2
      B: optional T
      sequence_lens: optional T1
      initial_h: optional T
      initial_c: optional T
      P: optional T
      W_scale: T
      W_zero_point: T2
      R_scale: T
      R_zero_point: T2
    outputs: {Y: optional T, Y_h: optional T, Y_c: optional T}
    types: {T: [float], T1: [int32], T2: [int8, uint8]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      input_forget: int = 0
  - op: DynamicQuantizeMatMul
    version: 1
    from: [onnxruntime]
    inputs: {A: T1, B: T2, b_scale: T1, b_zero_point: optional T2, bias: optional T1}
    outputs: {Y: T1}
    types: {T1: [float], T2: [int8, uint8]}
  - op: DynamicSparseAttention
    version: 1
    from: [onnxruntime since 1.31 until 1.31]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T
      past_value: optional T
      auxiliary_key: optional T
      auxiliary_value: optional T
      selected_indices: M
      selected_counts: M
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      q_norm_weight: optional T
      k_norm_weight: optional T
      head_sink: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      attention_mode: string = selected_only
      auxiliary_kv_shared: int = 0
      do_rotary: int = 0
      is_causal: int = 1
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_norm_epsilon: float = 1e-06
      rotary_interleaved: int = 0
      rotary_offset: int = 0
      scale: float
      selected_kv_source: string = main
      smooth_softmax: int = 0
  - op: DynamicSparseAttention
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      query: TQuery
      key: optional TQuery
      value: optional TValue
      past_key: optional TCache
      past_value: optional TCache
      auxiliary_key: optional T
      auxiliary_value: optional T
      selected_indices: M
      selected_counts: M
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      q_norm_weight: optional T
      k_norm_weight: optional T
      head_sink: optional T
      committed_length: optional M
      key_scale: optional S
      value_scale: optional S
    outputs: {output: T, present_key: optional TCache, present_value: optional TCache, validation_status: optional M}
    types:
      T: [float, float16, bfloat16]
      TQuery: [float, float16, bfloat16]
      TValue: [float, float16, bfloat16]
      TCache: [float, float16, bfloat16, int8]
      S: [float]
      M: [int32]
    attributes:
      attention_mode: string = selected_only
      auxiliary_kv_shared: int = 0
      do_rotary: int = 0
      is_causal: int = 1
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      output_bf16: int = 0
      qk_norm_epsilon: float = 1e-06
      rotary_interleaved: int = 0
      rotary_offset: int = 0
      scale: float
      selected_kv_source: string = main
      smooth_softmax: int = 0
  - op: DynamicTimeWarping
    version: 1
    from: [onnxruntime since 1.17]
    inputs: {input: F}
    outputs: {output: I}
    types: {F: [float], I: [int32]}
