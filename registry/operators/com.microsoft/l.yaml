format: 2
domain: com.microsoft
operators:
  - op: LinearAttention
    version: 1
    from: [onnxruntime since 1.25.1 until 1.28]
    inputs: {query: T, key: T, value: T, past_state: optional S, decay: optional T, beta: optional T}
    outputs: {output: T, present_state: S}
    types: {T: [float, float16, bfloat16], S: [float, float16, bfloat16]}
    attributes:
      chunk_size: int = 64
      kv_num_heads: required int
      q_num_heads: required int
      scale: float = 0.0
      update_rule: string = gated_delta
  - op: LinearAttention
    version: 1
    from: [onnxruntime since 1.29]
    inputs: {query: T, key: T, value: T, past_state: optional S, decay: optional T, beta: optional T}
    outputs: {output: T, present_state: S}
    types: {T: [float, float16, bfloat16], S: [float, float16, bfloat16]}
    attributes:
      chunk_size: int = 64
      kv_num_heads: required int
      q_num_heads: required int
      scale: float = 0.0
      state_window: int = 0
      update_rule: string = gated_delta
  - op: LinearAttentionGate
    version: 1
    from: [onnxruntime since 1.29]
    inputs: {a: T, dt_bias: TF, decay_scale: TF, b: optional T}
    outputs: {decay: T, beta: optional T}
    types: {T: [float, float16, bfloat16], TF: [float]}
  - op: LongformerAttention
    version: 1
    from: [onnxruntime]
    inputs: {input: T, weight: T, bias: T, mask: T, global_weight: T, global_bias: T, global: G}
    outputs: {output: T}
    types: {T: [float, float16], G: [int32]}
    attributes: {num_heads: required int, window: required int}
