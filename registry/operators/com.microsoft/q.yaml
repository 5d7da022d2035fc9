format: 2
domain: com.microsoft
operators:
  - op: QAttention
    version: 1
    from: [onnxruntime]
    inputs:
      input: T1
      weight: T2
      bias: T3
      input_scale: T3
      weight_scale: T3
      mask_index: optional T4
      input_zero_point: optional T1
      weight_zero_point: optional T2
      past: optional T3
    outputs: {output: T3, present: optional T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [float, float16], T4: [int32]}
    attributes:
      do_rotary: int
      mask_filter_value: float
      num_heads: required int
      past_present_share_buffer: int
      scale: float
      unidirectional: int = 0
  - op: QEmbedLayerNormalization
    version: 1
    from: [onnxruntime]
    inputs:
      input_ids: T1
      segment_ids: optional T1
      word_embedding_quant: T2
      position_embedding_quant: T2
      segment_embedding: optional T2
      gamma_quant: T2
      beta_quant: T2
      mask: optional T1
      word_embedding_scale: T
      position_embedding_scale: T
      segment_embedding_scale: optional T
      gamma_scale: T
      beta_scale: T
      word_embedding_zero_point: T2
      position_embedding_zero_point: T2
      segment_embedding_zero_point: optional T2
      gamma_zero_point: T2
      beta_zero_point: T2
    outputs: {layernorm_out: T, mask_index_out: T1}
    types: {T1: [int32], T2: [int8, uint8], T: [float]}
    attributes: {epsilon: float = 1e-12}
  - op: QGemm
    version: 1
    from: [onnxruntime]
    inputs:
      A: TA
      a_scale: T
      a_zero_point: TA
      B: TB
      b_scale: T
      b_zero_point: TB
      C: optional TC
      y_scale: optional T
      y_zero_point: optional TYZ
    outputs: {Y: TY}
    types: {T: [float], TA: [int8, uint8], TB: [int8, uint8], TC: [int32], TYZ: [int8, uint8], TY: [float, int8, uint8]}
    attributes: {alpha: float = 1.0, transA: int = 0, transB: int = 0}
  - op: QLinearAdd
    version: 1
    from: [onnxruntime]
    inputs:
      A: T
      A_scale: float
      A_zero_point: optional T
      B: T
      B_scale: float
      B_zero_point: optional T
      C_scale: float
      C_zero_point: optional T
    outputs: {C: T}
    types: {T: [int8, uint8]}
  - op: QLinearAveragePool
    version: 1
    from: [onnxruntime]
    inputs: {X: T, x_scale: float, x_zero_point: optional T, y_scale: float, y_zero_point: optional T}
    outputs: {Y: T}
    types: {T: [int8, uint8]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      channels_last: int = 0
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: QLinearConcat
    version: 1
    from: [onnxruntime]
    inputs: {Y_scale: TF, Y_zero_point: T8, inputs: variadic mixed TV}
    outputs: {Y: T8}
    types: {T8: [int8, uint8], TF: [float], TV: [float, int8, uint8]}
    attributes: {axis: required int}
  - op: QLinearConv
    version: 1
    from: [onnxruntime]
    inputs:
      x: T1
      x_scale: float
      x_zero_point: T1
      w: T2
      w_scale: float
      w_zero_point: T2
      y_scale: float
      y_zero_point: T3
      B: optional T4
    outputs: {y: T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8], T4: [int32]}
    attributes:
      auto_pad: string = NOTSET
      channels_last: int = 0
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: QLinearGlobalAveragePool
    version: 1
    from: [onnxruntime]
    inputs: {X: T, x_scale: float, x_zero_point: T, y_scale: float, y_zero_point: T}
    outputs: {Y: T}
    types: {T: [int8, uint8]}
    attributes: {channels_last: int = 0}
  - op: QLinearLeakyRelu
    version: 1
    from: [onnxruntime]
    inputs: {X: T, X_scale: float, X_zero_point: optional T, Y_scale: float, Y_zero_point: optional T}
    outputs: {Y: T}
    types: {T: [int8, uint8]}
    attributes: {alpha: float = 0.01}
  - op: QLinearMul
    version: 1
    from: [onnxruntime]
    inputs:
      A: T
      A_scale: float
      A_zero_point: optional T
      B: T
      B_scale: float
      B_zero_point: optional T
      C_scale: float
      C_zero_point: optional T
    outputs: {C: T}
    types: {T: [int8, uint8]}
  - op: QLinearReduceMean
    version: 1
    from: [onnxruntime]
    inputs:
      data: T
      data_scale: float
      data_zero_point: optional T
      reduced_scale: float
      reduced_zero_point: optional T
    outputs: {reduced: T}
    types: {T: [int8, uint8]}
    attributes: {axes: required ints, keepdims: required int}
  - op: QLinearSigmoid
    version: 1
    from: [onnxruntime]
    inputs: {X: T, X_scale: float, X_zero_point: optional T, Y_scale: float, Y_zero_point: optional T}
    outputs: {Y: T}
    types: {T: [int8, uint8]}
  - op: QLinearSoftmax
    version: 1
    from: [onnxruntime]
    inputs: {X: T, X_scale: float, x_zero_point: optional T, y_scale: float, y_zero_point: T}
    outputs: {Y: T}
    types: {T: [int8, uint8]}
    attributes: {axis: int = -1, opset: required int}
  - op: QLinearWhere
    version: 1
    from: [onnxruntime]
    inputs:
      condition: B
      X: T
      x_scale: TF
      x_zero_point: T
      Y: T
      y_scale: TF
      y_zero_point: T
      z_scale: TF
      z_zero_point: T
    outputs: {Z: T}
    types: {B: [bool], TF: [float], T: [int8, uint8]}
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.18 until 1.18.0, onnxruntime since 1.19.0 until 1.19.0]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: T
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: T
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float16], T1: [uint8]}
    attributes: {activation_type: string = relu, k: int = 1, normalize_routing_weights: int = 0}
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.19 until 1.19, onnxruntime since 1.20 until 1.22]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: T
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: T
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float16], T1: [uint8]}
    attributes:
      activation_type: string = relu
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      use_sparse_mixer: int = 0
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.23 until 1.23]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], T1: [uint8], T2: [float, float16, bfloat16]}
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.24 until 1.24]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
      fc1_zero_points: optional T1
      fc2_zero_points: optional T1
      fc3_zero_points: optional T1
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], T1: [uint8], T2: [float, float16, bfloat16]}
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.25 until 1.26]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
      fc1_zero_points: optional T1
      fc2_zero_points: optional T1
      fc3_zero_points: optional T1
      router_weights: optional T
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], T1: [uint8], T2: [float, float16, bfloat16]}
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.27 until 1.27]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: optional T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: optional T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
      fc1_zero_points: optional T1
      fc2_zero_points: optional T1
      fc3_zero_points: optional T1
      router_weights: optional T
      fc1_global_scale: optional T4
      fc2_global_scale: optional T4
      fc1_act_scale: optional T4
      fc2_act_scale: optional T4
      fc1_act_block_scale: optional T2
      fc2_act_block_scale: optional T2
    outputs: {output: T}
    types:
      T: [float, float16, bfloat16]
      T1: [uint8, float8e4m3fn]
      T2: [float, float16, bfloat16, float8e8m0]
      T4: [float]
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      quant_type: string = int
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.28 until 1.28]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: optional T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: optional T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
      fc1_zero_points: optional T1
      fc2_zero_points: optional T1
      fc3_zero_points: optional T1
      router_weights: optional T
      fc1_global_scale: optional T4
      fc2_global_scale: optional T4
      fc1_act_scale: optional T4
      fc2_act_scale: optional T4
      fc1_act_block_scale: optional T2
      fc2_act_block_scale: optional T2
    outputs: {output: T}
    types:
      T: [float, float16, bfloat16]
      T1: [uint8, float8e4m3fn]
      T2: [float, float16, bfloat16, float8e8m0]
      T4: [float]
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      quant_type: string = int
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
      weights_prepacked: int = -1
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.29 until 1.30]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: optional T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: optional T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
      fc1_zero_points: optional T1
      fc2_zero_points: optional T1
      fc3_zero_points: optional T1
      router_weights: optional T
      fc1_global_scale: optional T4
      fc2_global_scale: optional T4
      fc1_act_scale: optional T4
      fc2_act_scale: optional T4
      fc1_act_block_scale: optional T2
      fc2_act_block_scale: optional T2
    outputs: {output: T}
    types:
      T: [float, float16, bfloat16]
      T1: [uint8, float8e4m3fn]
      T2: [float, float16, bfloat16, float8e4m3fn, float8e8m0]
      T4: [float]
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      quant_type: string = int
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
      weights_prepacked: int = -1
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.31 until 1.31]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: optional T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: optional T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
      fc1_zero_points: optional T1
      fc2_zero_points: optional T1
      fc3_zero_points: optional T1
      router_weights: optional T
      fc1_global_scale: optional T4
      fc2_global_scale: optional T4
      fc1_act_scale: optional T4
      fc2_act_scale: optional T4
      fc1_act_block_scale: optional T2
      fc2_act_block_scale: optional T2
    outputs: {output: T}
    types:
      T: [float, float16, bfloat16]
      T1: [uint8, float8e4m3fn]
      T2: [float, float16, bfloat16, float8e4m3fn, float8e8m0]
      T4: [float]
    attributes:
      accuracy_level: int = 0
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      fc1_expert_weight_bits: int
      fc2_expert_weight_bits: int
      fc3_expert_weight_bits: int
      k: int = 1
      normalize_routing_weights: int = 0
      quant_type: string = int
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
      weights_prepacked: int = -1
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: optional T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: optional T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
      fc1_zero_points: optional T1
      fc2_zero_points: optional T1
      fc3_zero_points: optional T1
      router_weights: optional T
      fc1_global_scale: optional T4
      fc2_global_scale: optional T4
      fc1_act_scale: optional T4
      fc2_act_scale: optional T4
      fc1_act_block_scale: optional T2
      fc2_act_block_scale: optional T2
    outputs: {output: T}
    types:
      T: [float, float16, bfloat16]
      T1: [uint8, float8e4m3fn]
      T2: [float, float16, bfloat16, float8e4m3fn, float8e8m0]
      T4: [float]
    attributes:
      accuracy_level: int = 0
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      block_size: int
      expert_weight_bits: int = 4
      fc1_expert_weight_bits: int
      fc2_expert_weight_bits: int
      fc3_expert_weight_bits: int
      k: int = 1
      normalize_routing_weights: int = 0
      quant_type: string = int
      swiglu_fusion: int = 0
      swiglu_limit: float
      swiglu_limit_after_activation: int = 0
      use_sparse_mixer: int = 0
      weights_prepacked: int = -1
  - op: QMoE
    version: 1
    from: [onnxruntime since 1.23.0 until 1.23.1]
    inputs:
      input: T
      router_probs: T
      fc1_experts_weights: T1
      fc1_scales: T2
      fc1_experts_bias: optional T
      fc2_experts_weights: T1
      fc2_scales: T2
      fc2_experts_bias: optional T
      fc3_experts_weights: optional T1
      fc3_scales: optional T2
      fc3_experts_bias: optional T
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], T1: [uint8], T2: [float, float16, bfloat16]}
    attributes:
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      activation_type: string = relu
      expert_weight_bits: int = 4
      k: int = 1
      normalize_routing_weights: int = 0
      swiglu_fusion: int = 0
      swiglu_limit: float
      use_sparse_mixer: int = 0
  - op: QOrderedAttention
    version: 1
    from: [onnxruntime since 1.20]
    inputs:
      input: Q
      scale_input: S
      scale_Q_gemm: S
      scale_K_gemm: S
      scale_V_gemm: S
      Q_weight: Q
      K_weight: Q
      V_weight: Q
      scale_Q_weight: S
      scale_K_weight: S
      scale_V_weight: S
      Q_bias: S
      K_bias: S
      V_bias: S
      scale_QKT_gemm: optional S
      scale_QKT_softmax: optional S
      scale_values_gemm: S
      mask_index: optional G
      past: optional Q
      attention_bias: optional S
    outputs: {output: Q}
    types: {Q: [int8], S: [float], G: [int32]}
    attributes:
      num_heads: required int
      order_input: required int
      order_output: required int
      order_weight: required int
      qkv_hidden_sizes: ints
      unidirectional: int = 0
  - op: QOrderedAttention
    version: 1
    from: [onnxruntime until 1.19.0]
    inputs:
      input: Q
      scale_input: S
      scale_Q_gemm: S
      scale_K_gemm: S
      scale_V_gemm: S
      Q_weight: Q
      K_weight: Q
      V_weight: Q
      scale_Q_weight: S
      scale_K_weight: S
      scale_V_weight: S
      Q_bias: S
      K_bias: S
      V_bias: S
      scale_QKT_gemm: optional S
      scale_QKT_softmax: optional S
      scale_values_gemm: S
      mask_index: optional G
      past: optional Q
      relative_position_bias: optional S
    outputs: {output: Q}
    types: {Q: [int8], S: [float], G: [int32]}
    attributes:
      num_heads: required int
      order_input: required int
      order_output: required int
      order_weight: required int
      qkv_hidden_sizes: ints
      unidirectional: int = 0
  - op: QOrderedGelu
    version: 1
    from: [onnxruntime]
    inputs: {X: Q, scale_X: S, scale_Y: S}
    outputs: {Y: Q}
    types: {Q: [int8], S: [float]}
    attributes: {order_X: int, order_Y: int}
  - op: QOrderedLayerNormalization
    version: 1
    from: [onnxruntime]
    inputs: {X: Q, scale_X: S, scale: F, B: optional F, scale_Y: S}
    outputs: {Y: Q}
    types: {F: [float, float16], S: [float], Q: [int8]}
    attributes: {axis: int = -1, epsilon: float = 1e-05, order_X: int = 1, order_Y: int = 1}
  - op: QOrderedLongformerAttention
    version: 1
    from: [onnxruntime]
    inputs:
      input: Q
      scale_input: S
      weight: Q
      scale_weight: S
      bias: S
      scale_bias: S
      scale_qkv_gemm: S
      mask: F
      global_weight: Q
      scale_global_weight: S
      global_bias: S
      scale_global_gemm: S
      global: G
      scale_output: S
    outputs: {output: Q}
    types: {Q: [int8], S: [float], G: [int32], F: [float16]}
    attributes:
      num_heads: required int
      order_global_weight: required int
      order_input: required int
      order_output: required int
      order_weight: required int
      window: required int
  - op: QOrderedMatMul
    version: 1
    from: [onnxruntime]
    inputs: {A: Q, scale_A: S, B: Q, scale_B: S, scale_Y: S, bias: optional S, C: optional Q, scale_C: optional S}
    outputs: {Y: Q}
    types: {Q: [int8], S: [float]}
    attributes: {order_A: required int, order_B: required int, order_Y: required int}
  - op: QuantizeBFP
    version: 1
    from: [onnxruntime]
    inputs: {x: T1}
    outputs: {y: T2, shape: T3, strides: T3}
    types: {T1: [float, float16, bfloat16], T2: [uint8], T3: [int64]}
    attributes: {bfp_type: required int, block_dim: int = -1}
  - op: QuantizeLinear
    version: 1
    from: [onnxruntime until 1.16.2]
    inputs: {x: T1, y_scale: T1, y_zero_point: T2}
    outputs: {y: T2}
    types: {T1: [float, float16], T2: [int8, uint8]}
    attributes: {axis: int}
  - op: QuantizeLinear
    version: 1
    from: [onnxruntime since 1.17 until 1.18.0]
    inputs: {x: T1, y_scale: T1, y_zero_point: optional T2}
    outputs: {y: T2}
    types: {T1: [float, float16], T2: [int8, int16, uint8, uint16]}
    attributes: {axis: int}
  - op: QuantizeLinear
    version: 1
    from: [onnxruntime since 1.19]
    inputs: {x: T1, y_scale: T1, y_zero_point: optional T2}
    outputs: {y: T2}
    types: {T1: [float, float16], T2: [int8, int16, uint8, uint16, int4, uint4]}
    attributes: {axis: int}
  - op: QuantizeWithOrder
    version: 1
    from: [onnxruntime]
    inputs: {input: F, scale_input: S}
    outputs: {output: Q}
    types: {Q: [int8], F: [float, float16], S: [float]}
    attributes: {order_input: required int, order_output: required int}
  - op: QuickGelu
    version: 1
    from: [onnxruntime]
    function_from: 1
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.702}
