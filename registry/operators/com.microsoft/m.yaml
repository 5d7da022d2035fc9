format: 2
domain: com.microsoft
operators:
  - op: MRotaryEmbedding
    version: 1
    from: [onnxruntime since 1.29]
    inputs: {input: T, position_ids: M, cos_cache: T, sin_cache: T}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], M: [int64]}
    attributes:
      interleaved: int
      is_packed_batching: int
      mrope_layout: int
      mrope_section: required ints
      num_heads: int
      rotary_embedding_dim: int
      scale: float
  - op: Mamba2Verify
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      projection: T
      conv_state: T
      ssm_state: F
      conv_weight: T
      conv_bias: T
      dt_bias: F
      A_negative: F
      D: F
      norm_weight: F
      state_row: I
    outputs: {Y: T, conv_snapshots: T, ssm_snapshots: F, xbc: optional T, readout: optional F}
    types: {T: [bfloat16], F: [float], I: [int32]}
    attributes:
      d_state: int = 128
      epsilon: float = 1e-05
      head_dim: int = 64
      heads: required int
      n_groups: required int
      time_step_min: float = 0.001
  - op: MatMulBlockQuantizedFp4Weight
    version: 1
    from: [onnxruntime since 1.29]
    inputs: {A: T, B: T1, weight_scale: T2, weight_scale_2: T3, input_scale: optional T3, bias: optional T}
    outputs: {Y: T}
    types: {T: [float16, bfloat16], T1: [uint8], T2: [uint8], T3: [float]}
    attributes: {block_size: int = 16}
  - op: MatMulBlockQuantizedFp8Weight
    version: 1
    from: [onnxruntime since 1.29]
    inputs: {A: T, B: T1, b_scale: T2, a_scale: optional T2, bias: optional T}
    outputs: {Y: T}
    types: {T: [float16, bfloat16], T1: [float8e4m3fn], T2: [float]}
    attributes: {block_size: int = 128}
  - op: MatMulBnb4
    version: 1
    from: [onnxruntime since 1.17]
    inputs: {A: T1, B: T2, absmax: T1}
    outputs: {Y: T1}
    types: {T1: [float, float16, bfloat16], T2: [uint8]}
    attributes:
      K: required int
      N: required int
      block_size: required int
      quant_type: required int
      training_mode: int = 0
      transB: int = 1
  - op: MatMulBnb4
    version: 1
    from: [onnxruntime since 1.16.2 until 1.16.2]
    inputs: {A: T1, B: T2, absmax: T1}
    outputs: {Y: T1}
    types: {T1: [float, float16], T2: [uint8]}
    attributes: {K: required int, N: required int, block_size: required int, quant_type: required int}
  - op: MatMulFpQ4
    version: 1
    from: [onnxruntime]
    inputs: {A: T1, B: T2, B_shape: T3}
    outputs: {Y: T1}
    types: {T1: [float], T2: [uint8], T3: [int64]}
    attributes: {blk_quant_type: int = 1}
  - op: MatMulInteger16
    version: 1
    from: [onnxruntime]
    inputs: {A: T1, B: T2}
    outputs: {Y: T3}
    types: {T1: [int16, uint16], T2: [int16, uint16], T3: [int32, uint32]}
  - op: MatMulIntegerToFloat
    version: 1
    from: [onnxruntime since 1.18]
    inputs:
      A: T1
      B: T2
      a_scale: T3
      b_scale: T3
      a_zero_point: optional T1
      b_zero_point: optional T2
      bias: optional T3
    outputs: {Y: T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [float, float16]}
  - op: MatMulIntegerToFloat
    version: 1
    from: [onnxruntime until 1.17.0]
    inputs:
      A: T1
      B: T2
      a_scale: T3
      b_scale: T3
      a_zero_point: optional T1
      b_zero_point: optional T2
      bias: optional T3
    outputs: {Y: T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [float]}
  - op: MatMulNBits
    version: 1
    from: [onnxruntime since 1.17 until 1.17.0]
    inputs: {A: T1, B: T2, scales: T1, zero_points: optional T2}
    outputs: {Y: T1}
    types: {T1: [float, float16], T2: [uint8]}
    attributes:
      K: required int
      N: required int
      accuracy_level: int = 0
      bits: required int
      block_size: required int
  - op: MatMulNBits
    version: 1
    from: [onnxruntime since 1.18 until 1.18.0]
    inputs: {A: T1, B: T2, scales: T1, zero_points: optional T3, g_idx: optional T4}
    outputs: {Y: T1}
    types: {T1: [float, float16], T2: [int32, uint8], T3: [float, float16, int32, uint8], T4: [int32]}
    attributes:
      K: required int
      N: required int
      accuracy_level: int = 0
      bits: required int
      block_size: required int
  - op: MatMulNBits
    version: 1
    from: [onnxruntime since 1.19 until 1.22]
    inputs: {A: T1, B: T2, scales: T1, zero_points: optional T3, g_idx: optional T4, bias: optional T1}
    outputs: {Y: T1}
    types: {T1: [float, float16], T2: [int32, uint8], T3: [float, float16, int32, uint8], T4: [int32]}
    attributes:
      K: required int
      N: required int
      accuracy_level: int = 0
      bits: required int
      block_size: required int
  - op: MatMulNBits
    version: 1
    from: [onnxruntime since 1.23 until 1.27]
    inputs: {A: T1, B: T2, scales: T1, zero_points: optional T3, g_idx: optional T4, bias: optional T1}
    outputs: {Y: T1}
    types: {T1: [float, float16, bfloat16], T2: [uint8], T3: [float, float16, bfloat16, uint8], T4: [int32]}
    attributes: {K: required int, N: required int, accuracy_level: int = 0, bits: int = 4, block_size: required int}
  - op: MatMulNBits
    version: 1
    from: [onnxruntime since 1.28]
    inputs: {A: T1, B: T2, scales: T1, zero_points: optional T3, g_idx: optional T4, bias: optional T1}
    outputs: {Y: T1}
    types: {T1: [float, float16, bfloat16], T2: [uint8], T3: [float, float16, bfloat16, uint8], T4: [int32]}
    attributes:
      K: required int
      N: required int
      accuracy_level: int = 0
      bits: int = 4
      block_size: required int
      weight_prepacked: int = 0
  - op: MatMulNBits
    version: 1
    from: [onnxruntime since 1.16.2 until 1.16.2]
    inputs: {A: T1, B: T2, scales: T1, zero_points: optional T2}
    outputs: {Y: T1}
    types: {T1: [float, float16], T2: [uint8]}
    attributes: {K: required int, N: required int, bits: required int, block_size: required int}
  - op: MatMulNBitsMlp
    version: 1
    from: [onnxruntime since 1.27]
    inputs:
      A: T1
      skip: optional T1
      norm_scale: optional T1
      gate_B: T2
      gate_scales: T1
      gate_bias: optional T1
      up_B: T2
      up_scales: T1
      up_bias: optional T1
    outputs: {Y: T1, input_skip_bias_sum: optional T1}
    types: {T1: [float, float16, bfloat16], T2: [uint8]}
    attributes:
      K: required int
      N: required int
      accuracy_level: int = 0
      activation: required string
      bits: int = 4
      block_size: required int
      epsilon: float = 1e-05
  - op: MatMulNBitsQLoRA
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {X: T, W: TQ, scales: T, lora_A: TQ, lora_A_scales: T, lora_B: TQ, lora_B_scales: T}
    outputs: {Y: T}
    types: {T: [float, float16], TQ: [uint8]}
    attributes:
      K: required int
      N: required int
      accuracy_level: int = 0
      bits: int = 4
      block_size: int = 32
      lora_bits: int = 8
      lora_block_size: int = 32
  - op: MatMulNBitsQkv
    version: 1
    from: [onnxruntime since 1.27]
    inputs:
      A: T1
      skip: optional T1
      norm_scale: T1
      q_B: T2
      q_scales: T1
      q_bias: optional T1
      k_B: T2
      k_scales: T1
      k_bias: optional T1
      v_B: T2
      v_scales: T1
      v_bias: optional T1
    outputs: {Q: T1, K: T1, V: T1, input_skip_bias_sum: optional T1}
    types: {T1: [float, float16, bfloat16], T2: [uint8]}
    attributes:
      K: required int
      Nkv: required int
      Nq: required int
      accuracy_level: int = 0
      bits: int = 4
      block_size: required int
      epsilon: float = 1e-06
  - op: MatMulPacked
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {A: T1, B: T2, global_scale: optional Tscale}
    outputs: {Y: T1}
    types: {T1: [float16, bfloat16], T2: [uint8], Tscale: [float]}
    attributes: {K: required int, N: required int, activation_type: string = none, packed_type: required int}
  - op: MaxpoolWithMask
    version: 1
    from: [onnxruntime]
    inputs: {X: T, M: int32}
    outputs: {Y: T}
    types: {T: [float]}
    attributes: {auto_pad: string = NOTSET, kernel_shape: ints, pads: ints, storage_order: int = 0, strides: ints}
  - op: MoE
    version: 1
    from: [onnxruntime since 1.17 until 1.17.0]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T
      fc2_experts_weights: T
      fc1_experts_bias: optional T
      fc2_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16]}
    attributes: {activation_type: string = relu, k: int = 1}
  - op: MoE
    version: 1
    from: [onnxruntime since 1.18 until 1.18.0, onnxruntime since 1.19.0 until 1.19.0]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T
      fc1_experts_bias: optional T
      fc2_experts_weights: T
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16]}
    attributes: {activation_type: string = relu, k: int = 1, normalize_routing_weights: int = 0}
  - op: MoE
    version: 1
    from: [onnxruntime since 1.19 until 1.19, onnxruntime since 1.20 until 1.22]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T
      fc1_experts_bias: optional T
      fc2_experts_weights: T
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16]}
    attributes:
      activation_type: string = relu
      k: int = 1
      normalize_routing_weights: int = 0
      use_sparse_mixer: int = 0
  - op: MoE
    version: 1
    from: [onnxruntime since 1.23 until 1.31]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T
      fc1_experts_bias: optional T
      fc2_experts_weights: T
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16, bfloat16]}
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      k: int = 1
      normalize_routing_weights: int = 0
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
  - op: MoE
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T
      fc1_experts_bias: optional T
      fc2_experts_weights: T
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16, bfloat16]}
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      k: int = 1
      normalize_routing_weights: int = 0
      swiglu_fusion: int = 0
      swiglu_limit: float
      swiglu_limit_after_activation: int = 0
      use_sparse_mixer: int = 0
  - op: MoEGroupRouter
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {logits: T, expert_bias: TF, projection_weight: optional T}
    outputs: {router_probs: optional T, selection_scores: optional TF, router_weights: optional TF}
    types: {T: [float, float16, bfloat16], TF: [float]}
    attributes:
      group_topk: int = 2
      n_group: int = 1
      router_sentinel: float = -10000.0
      top_k: required int
      topk_group: int = 1
  - op: MoEPacked
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      input: T
      router_probs: TR
      gate_experts_weights: T2
      up_experts_weights: optional T2
      down_experts_weights: T2
      router_weights: optional TR
    outputs: {output: T}
    types: {T: [float16, bfloat16], T2: [uint8], TR: [float, float16, bfloat16]}
    attributes:
      activation_type: string = swiglu
      down_type: required int
      gate_type: required int
      k: int = 1
      normalize_routing_weights: int = 1
      routed_scaling_factor: float = 1.0
      routing_epsilon: float = 0.0
      up_type: int = -1
  - op: MulInteger
    version: 1
    from: [onnxruntime]
    inputs: {A: T, A_zero_point: optional T, B: T, B_zero_point: optional T}
    outputs: {C: T1}
    types: {T: [int8, uint8], T1: [int32]}
  - op: MultiHeadAttention
    version: 1
    from: [onnxruntime until 1.16.2]
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      key_padding_mask: optional M
      relative_position_bias: optional T
      past_key: optional T
      past_value: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T}
    types: {T: [float, float16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, scale: float}
  - op: MultiHeadAttention
    version: 1
    from: [onnxruntime since 1.17 until 1.19.0]
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      key_padding_mask: optional M
      relative_position_bias: optional T
      past_key: optional T
      past_value: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T}
    types: {T: [float, float16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, scale: float, unidirectional: int = 0}
  - op: MultiHeadAttention
    version: 1
    from: [onnxruntime since 1.20 until 1.21]
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      key_padding_mask: optional M
      attention_bias: optional T
      past_key: optional T
      past_value: optional T
    outputs: {output: T, present_key: optional T, present_value: optional T}
    types: {T: [float, float16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, scale: float, unidirectional: int = 0}
  - op: MultiHeadAttention
    version: 1
    from: [onnxruntime since 1.22 until 1.23.1]
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      key_padding_mask: optional M
      attention_bias: optional T
      past_key: optional T
      past_value: optional T
      past_sequence_length: optional M
      cache_indirection: optional M
    outputs: {output: T, present_key: optional T, present_value: optional T, qk: optional QK}
    types: {T: [float, float16], QK: [float, float16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, scale: float, unidirectional: int = 0}
  - op: MultiHeadAttention
    version: 1
    from: [onnxruntime since 1.24]
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      key_padding_mask: optional M
      attention_bias: optional T
      past_key: optional T
      past_value: optional T
      past_sequence_length: optional M
      cache_indirection: optional M
    outputs: {output: T, present_key: optional T, present_value: optional T, qk: optional QK}
    types: {T: [float, float16, bfloat16], QK: [float, float16, bfloat16], M: [int32]}
    attributes: {mask_filter_value: float, num_heads: required int, scale: float, unidirectional: int = 0}
  - op: MurmurHash3
    version: 1
    from: [onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [float, double, int32, int64, uint32, uint64, string], T2: [int32, uint32]}
    attributes: {positive: int = 1, seed: int = 0}
