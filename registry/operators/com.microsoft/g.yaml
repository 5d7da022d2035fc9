format: 2
domain: com.microsoft
operators:
  - op: GatedAdd
    version: 1
    from: [onnxruntime since 1.29 until 1.31]
    inputs: {X: T, Y: T, gate: T}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16]}
  - op: GatedAdd
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {X: T, Y: T, gate: T, gate_weight: optional T}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16]}
  - op: GatedDeltaNet
    version: 1
    from: [onnxruntime since 1.30 until 1.30]
    inputs:
      query: T
      key: T
      value: T
      cu_seqlens: optional TI
      decay: optional TS
      beta: optional TS
      initial_state: optional TS
      a_log: optional TS
      dt_bias: optional TS
      capture_count: optional TI
      state_update_active: optional TI
    outputs: {output: T, final_state: optional TS, state_update: optional TS}
    types: {T: [float, float16, bfloat16], TS: [float], TI: [int32]}
    attributes:
      beta_activation: string = none
      chunk_size: int = 64
      gate_activation: string = none
      qk_l2_norm: int = 0
      scale: float = 0.0
      state_update_capacity: int = 0
      update_rule: string = gated_delta
  - op: GatedDeltaNet
    version: 1
    from: [onnxruntime since 1.31 until 1.31]
    inputs:
      query: T
      key: optional T
      value: optional T
      cu_seqlens: optional TI
      decay: optional TS
      beta: optional TS
      initial_state: optional TS
      a_log: optional TS
      dt_bias: optional TS
      capture_count: optional TI
      state_update_active: optional TI
    outputs: {output: T, final_state: optional TS, state_update: optional TS}
    types: {T: [float, float16, bfloat16], TS: [float], TI: [int32]}
    attributes:
      beta_activation: string = none
      chunk_size: int = 64
      gate_activation: string = none
      qk_l2_norm: int = 0
      scale: float = 0.0
      state_update_capacity: int = 0
      update_rule: string = gated_delta
  - op: GatedDeltaNet
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      query: T
      key: optional T
      value: optional T
      cu_seqlens: optional TI
      decay: optional TG
      beta: optional TG
      initial_state: optional TS
      a_log: optional TS
      dt_bias: optional TS
      capture_count: optional TI
      state_update_active: optional TI
    outputs: {output: T, final_state: optional TS, state_update: optional TS}
    types: {T: [float, float16, bfloat16], TS: [float], TG: [float, float16, bfloat16], TI: [int32]}
    attributes:
      beta_activation: string = none
      chunk_size: int = 64
      gate_activation: string = none
      gate_lower_bound: float = -5.0
      qk_l2_norm: int = 0
      scale: float = 0.0
      state_update_capacity: int = 0
      update_rule: string = gated_delta
  - op: GatedDeltaNetStateReplay
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {source_backing: T, capsule_backing: T, destination_backing: T, metadata: TI}
    outputs: {destination_out: T}
    types: {T: [float], TI: [int64]}
  - op: GatedRMSNorm
    version: 1
    from: [onnxruntime since 1.29 until 1.30]
    inputs: {X: T, scale: T, gate: T}
    outputs: {Y: T}
    types: {T: [float, float16, bfloat16]}
    attributes: {epsilon: float = 1e-05}
  - op: GatedRMSNorm
    version: 1
    from: [onnxruntime since 1.31]
    inputs: {X: T, scale: T, gate: T}
    outputs: {Y: T}
    types: {T: [float, float16, bfloat16]}
    attributes: {activation: string = silu, epsilon: float = 1e-05}
  - op: GatedRelativePositionBias
    version: 1
    from: [onnxruntime]
    inputs: {query_layer: T, query_bias: T, rel_pos: T, weight: T, bias: T, eco_a: T, token_offset: optional M}
    outputs: {output: T}
    types: {T: [float, float16], M: [int32]}
    attributes: {num_heads: required int}
  - op: GatherBlockQuantized
    version: 1
    from: [onnxruntime since 1.20 until 1.21]
    inputs: {data: T1, indices: Tind, scales: T2, zero_points: optional T1}
    outputs: {output: T2}
    types: {T1: [int4, uint4], T2: [float, float16, bfloat16], Tind: [int32, int64]}
    attributes: {block_size: int = 128, gather_axis: int = 0, quantize_axis: int = 1}
  - op: GatherBlockQuantized
    version: 1
    from: [onnxruntime since 1.22 until 1.22]
    inputs: {data: T1, indices: Tind, scales: T2, zero_points: optional T1}
    outputs: {output: T2}
    types: {T1: [uint8, int4, uint4], T2: [float, float16, bfloat16], Tind: [int32, int64]}
    attributes: {block_size: int = 128, gather_axis: int = 0, quantize_axis: int = 1}
  - op: GatherBlockQuantized
    version: 1
    from: [onnxruntime since 1.23 until 1.30]
    inputs: {data: T1, indices: Tind, scales: T2, zero_points: optional T1}
    outputs: {output: T2}
    types: {T1: [uint8, int4, uint4], T2: [float, float16, bfloat16], Tind: [int32, int64]}
    attributes: {bits: int = 4, block_size: int = 128, gather_axis: int = 0, quantize_axis: int = 1}
  - op: GatherBlockQuantized
    version: 1
    from: [onnxruntime since 1.31]
    inputs: {data: T1, indices: Tind, scales: T2, zero_points: optional T1}
    outputs: {output: T2}
    types: {T1: [uint8, float8s, float4e2m1, int4, uint4], T2: [float, float16, bfloat16], Tind: [int32, int64]}
    attributes: {bits: int = 4, block_size: int = 128, gather_axis: int = 0, quantize_axis: int = 1}
  - op: GatherND
    version: 1
    from: [onnxruntime]
    inputs: {data: T, indices: Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
  - op: GatherPacked
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {data: T1, indices: Tind}
    outputs: {output: T2}
    types: {T1: [uint8], T2: [float, float16, bfloat16], Tind: [int32, int64]}
    attributes: {K: required int, output_dtype: int = 16, packed_type: required int}
  - op: Gelu
    version: 1
    from: [onnxruntime]
    function_from: 1
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: GemmFastGelu
    version: 1
    from: [onnxruntime]
    inputs: {X: T, W: T, bias: optional T}
    outputs: {Y: T}
    types: {T: [float, float16, bfloat16]}
  - op: GemmFloat8
    version: 1
    from: [onnxruntime since 1.17]
    inputs: {A: TA, B: TB, C: optional TC, scaleA: optional TS, scaleB: optional TS, scaleY: optional TS}
    outputs: {Y: TR}
    types:
      TA: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TB: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TC: [float, float16, bfloat16]
      TR: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TS: [float]
    attributes:
      activation: string
      alpha: float = 1.0
      beta: float = 0.0
      dtype: int = 1
      transA: int = 0
      transB: int = 0
  - op: GemmaRotaryEmbedding
    version: 1
    from: [onnxruntime since 1.18]
    inputs: {emb: U, q: T, q_rot: T, k: T, k_rot: T}
    outputs: {output1: T, output2: T}
    types: {T: [float16], U: [float]}
  - op: GreedySearch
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
    outputs: {sequences: I}
    types: {T: [float], I: [int32]}
    attributes:
      decoder: required graph
      decoder_start_token_id: int = -1
      encoder: graph
      eos_token_id: required int
      init_decoder: graph
      model_type: int = 0
      no_repeat_ngram_size: int = 0
      pad_token_id: required int
      vocab_size: int = -1
  - op: GridSample
    version: 1
    from: [onnxruntime]
    inputs: {X: T1, Grid: T1}
    outputs: {Y: T2}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {align_corners: int = 0, mode: string = bilinear, padding_mode: string = zeros}
  - op: GroupNorm
    version: 1
    from: [onnxruntime]
    inputs: {X: T, gamma: M, beta: M}
    outputs: {Y: T}
    types: {T: [float, float16], M: [float, float16]}
    attributes: {activation: required int, channels_last: int = 1, epsilon: float = 1e-05, groups: required int}
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.17 until 1.17.0]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T
      past_value: optional T
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      rotary_interleaved: int
      scale: float
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.18 until 1.18.0, onnxruntime since 1.19.0 until 1.19.0]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T
      past_value: optional T
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      rotary_interleaved: int
      scale: float
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.19 until 1.19]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T
      past_value: optional T
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      rotary_interleaved: int
      scale: float
      smooth_softmax: int = -1
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.20 until 1.21]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T
      past_value: optional T
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      rotary_interleaved: int
      scale: float
      smooth_softmax: int = -1
      softcap: float
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.22 until 1.22]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T
      past_value: optional T
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      rotary_interleaved: int
      scale: float
      smooth_softmax: int = -1
      softcap: float
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.23 until 1.24]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T
      past_value: optional T
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
    outputs: {output: T, present_key: T, present_value: T, output_qk: optional T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_output: int = 0
      rotary_interleaved: int
      scale: float
      smooth_softmax: int = -1
      softcap: float
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.25 until 1.26]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T_CACHE
      past_value: optional T_CACHE
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
    outputs: {output: T, present_key: T_CACHE, present_value: T_CACHE, output_qk: optional T}
    types:
      T: [float, float16, bfloat16]
      T_CACHE: [float, float16, bfloat16, int8, uint8, float8e4m3fn]
      T_KV_SCALE: [float]
      M: [int32]
    attributes:
      do_rotary: int
      k_quant_type: string = NONE
      kv_cache_bit_width: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_output: int = 0
      rotary_interleaved: int
      scale: float
      smooth_softmax: int = -1
      softcap: float
      v_quant_type: string = NONE
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.27 until 1.27]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T_CACHE
      past_value: optional T_CACHE
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
    outputs: {output: T, present_key: optional T_CACHE, present_value: optional T_CACHE, output_qk: optional T}
    types:
      T: [float, float16, bfloat16]
      T_CACHE: [float, float16, bfloat16, int8, uint8, float8e4m3fn]
      T_KV_SCALE: [float]
      M: [int32]
    attributes:
      do_rotary: int
      k_quant_type: string = NONE
      kv_cache_bit_width: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_output: int = 0
      rotary_interleaved: int
      scale: float
      smooth_softmax: int = -1
      softcap: float
      v_quant_type: string = NONE
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.28 until 1.28]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T_CACHE
      past_value: optional T_CACHE
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
      q_norm_weight: optional T
      k_norm_weight: optional T
    outputs: {output: T, present_key: optional T_CACHE, present_value: optional T_CACHE, output_qk: optional T}
    types:
      T: [float, float16, bfloat16]
      T_CACHE: [float, float16, bfloat16, int8, uint8, float8e4m3fn]
      T_KV_SCALE: [float]
      M: [int32]
    attributes:
      do_rotary: int
      k_quant_type: string = NONE
      kv_cache_bit_width: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_norm_epsilon: float = 1e-06
      qk_output: int = 0
      rotary_interleaved: int
      scale: float
      smooth_softmax: int = -1
      softcap: float
      v_quant_type: string = NONE
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.29 until 1.29]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T_CACHE
      past_value: optional T_CACHE
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
      q_norm_weight: optional T
      k_norm_weight: optional T
    outputs: {output: T, present_key: optional T_CACHE, present_value: optional T_CACHE, output_qk: optional T}
    types:
      T: [float, float16, bfloat16]
      T_CACHE: [float, float16, bfloat16, int8, uint8, float8e4m3fn]
      T_KV_SCALE: [float]
      M: [int32]
    attributes:
      do_rotary: int
      k_quant_type: string = NONE
      kv_cache_bit_width: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_norm_epsilon: float = 1e-06
      qk_output: int = 0
      rotary_interleaved: int
      scale: float
      sliding_window_cache: int = 0
      smooth_softmax: int = -1
      softcap: float
      v_quant_type: string = NONE
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.30 until 1.31]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T_CACHE
      past_value: optional T_CACHE
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
      q_norm_weight: optional T
      k_norm_weight: optional T
    outputs: {output: T, present_key: optional T_CACHE, present_value: optional T_CACHE, output_qk: optional T}
    types:
      T: [float, float16, bfloat16]
      T_CACHE: [float, float16, bfloat16, int8, uint8, float8e4m3fn]
      T_KV_SCALE: [float]
      M: [int32]
    attributes:
      causal: int = 1
      do_rotary: int
      k_quant_type: string = NONE
      kv_cache_bit_width: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      qk_norm_epsilon: float = 1e-06
      qk_output: int = 0
      rotary_interleaved: int
      scale: float
      sliding_window_cache: int = 0
      smooth_softmax: int = -1
      softcap: float
      v_quant_type: string = NONE
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T_CACHE
      past_value: optional T_CACHE
      seqlens_k: M
      total_sequence_length: M
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
      k_scale: optional T_KV_SCALE
      v_scale: optional T_KV_SCALE
      q_norm_weight: optional T
      k_norm_weight: optional T
      query_seqlens: optional M
    outputs: {output: T, present_key: optional T_CACHE, present_value: optional T_CACHE, output_qk: optional T}
    types:
      T: [float, float16, bfloat16]
      T_CACHE: [float, float16, bfloat16, int8, uint8, float8e4m3fn]
      T_KV_SCALE: [float]
      M: [int32]
    attributes:
      causal: int = 1
      do_rotary: int
      k_norm_epsilon: float
      k_quant_type: string = NONE
      kv_cache_bit_width: int
      kv_num_heads: required int
      local_window_size: int = -1
      num_heads: required int
      q_norm_epsilon: float
      qk_norm_epsilon: float = 1e-06
      qk_output: int = 0
      rotary_interleaved: int
      scale: float
      sliding_window_cache: int = 0
      smooth_softmax: int = -1
      softcap: float
      v_quant_type: string = NONE
  - op: GroupQueryAttention
    version: 1
    from: [onnxruntime since 1.16.2 until 1.16.2]
    inputs:
      query: T
      key: T
      value: T
      past_key: optional T
      past_value: optional T
      seqlens_k: M
      total_sequence_length: M
    outputs: {output: T, present_key: T, present_value: T}
    types: {T: [float16], M: [int32]}
    attributes: {kv_num_heads: required int, num_heads: required int, scale: float}
