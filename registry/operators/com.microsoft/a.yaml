format: 2
domain: com.microsoft
operators:
  - op: Attention
    version: 1
    from: [onnxruntime until 1.16.2]
    inputs:
      input: T
      weights: T
      bias: optional T
      mask_index: optional M
      past: optional T
      relative_position_bias: optional T
      past_sequence_length: optional M
    outputs: {output: T, present: optional T}
    types: {T: [float, float16], M: [int32]}
    attributes:
      do_rotary: int
      mask_filter_value: float
      num_heads: required int
      past_present_share_buffer: int
      qkv_hidden_sizes: ints
      scale: float
      unidirectional: int = 0
  - op: Attention
    version: 1
    from: [onnxruntime since 1.17 until 1.19.0]
    inputs:
      input: T
      weights: T
      bias: optional T
      mask_index: optional M
      past: optional T
      relative_position_bias: optional T
      past_sequence_length: optional M
    outputs: {output: T, present: optional T}
    types: {T: [float, float16], M: [int32]}
    attributes:
      do_rotary: int
      mask_filter_value: float
      num_heads: required int
      past_present_share_buffer: int
      qkv_hidden_sizes: ints
      rotary_embedding_dim: int
      scale: float
      unidirectional: int = 0
  - op: Attention
    version: 1
    from: [onnxruntime since 1.20 until 1.23.1]
    inputs:
      input: T
      weights: T
      bias: optional T
      mask_index: optional M
      past: optional T
      attention_bias: optional T
      past_sequence_length: optional M
    outputs: {output: T, present: optional T}
    types: {T: [float, float16], M: [int32]}
    attributes:
      do_rotary: int
      mask_filter_value: float
      num_heads: required int
      past_present_share_buffer: int
      qkv_hidden_sizes: ints
      rotary_embedding_dim: int
      scale: float
      unidirectional: int = 0
  - op: Attention
    version: 1
    from: [onnxruntime since 1.24]
    inputs:
      input: T
      weights: T
      bias: optional T
      mask_index: optional M
      past: optional T
      attention_bias: optional T
      past_sequence_length: optional M
    outputs: {output: T, present: optional T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      do_rotary: int
      mask_filter_value: float
      num_heads: required int
      past_present_share_buffer: int
      qkv_hidden_sizes: ints
      rotary_embedding_dim: int
      scale: float
      unidirectional: int = 0
  - op: AttnLSTM
    version: 1
    from: [onnxruntime]
    inputs:
      X: T
      W: T
      R: T
      B: optional T
      sequence_lens: optional T1
      initial_h: optional T
      initial_c: optional T
      P: optional T
      QW: optional T
      MW: optional T
      V: optional T
      M: optional T
      memory_seq_lens: optional T1
      AW: optional T
    outputs: {Y: optional T, Y_h: optional T, Y_c: optional T}
    types: {T: [float, double], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      input_forget: int = 0
