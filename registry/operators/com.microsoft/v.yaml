format: 2
domain: com.microsoft
operators:
  - op: VarlenCausalConvWithState
    version: 1
    from: [onnxruntime since 1.30 until 1.31]
    inputs:
      input: T
      weight: T
      cumulative_sequence_length: M
      bias: optional T
      initial_state: T
      capture_count: optional M
    outputs: {output: T, final_state: T, state_update: optional T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes: {activation: string = none, dilation: int = 1, state_update_capacity: int = 0}
  - op: VarlenCausalConvWithState
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      input: T
      weight: T
      cumulative_sequence_length: M
      bias: optional T
      initial_state: T
      capture_count: optional M
      kernel_delta: optional T
      previous_mask: optional T
    outputs: {output: T, final_state: T, state_update: optional T}
    types: {T: [float, float16, bfloat16], M: [int32]}
    attributes:
      activation: string = none
      delta_offset: int = 0
      dilation: int = 1
      group_size: int = 1
      state_update_capacity: int = 0
  - op: VarlenNGramHashMapping
    version: 1
    from: [onnxruntime since 1.31]
    inputs:
      input_ids: M
      multipliers: M
      vocab_sizes: M
      cumulative_sequence_length: S
      past_ids: optional M
      head_offsets: optional M
      eos_token_id: optional M
      segment_ids: optional int32
      past_segment_ids: optional S
      capture_count: optional S
    outputs: {hash_ids: M, present_ids: optional M, present_segment_ids: optional S, state_update: optional M}
    types: {M: [int32, int64], S: [int32]}
    attributes:
      max_ngram_size: required int
      n_head_per_ngram: required int
      pad_id: required int
      reset_on_eos: int = 0
      state_update_capacity: int = 0
