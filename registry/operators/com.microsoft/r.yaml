format: 2
domain: com.microsoft
operators:
  - op: RMSNormRotary
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {X: T, scale: F, position_ids: I, cosine: TCos, sine: TCos, prefill_numerics: optional TI}
    outputs: {Y: TOut, normalized_fp32: optional F}
    types:
      T: [float16, bfloat16]
      TCos: [float, bfloat16]
      TOut: [float16, bfloat16]
      F: [float]
      I: [int64]
      TI: [int32]
    attributes:
      epsilon: float = 1e-06
      flatten_batch: int = 0
      input_start: int = 0
      input_width: int = 0
      output_fp16: int = 0
      rotary_embedding_dim: required int
      use_fp32_arithmetic: int = 1
  - op: Range
    version: 1
    from: [onnxruntime]
    inputs: {start: T, limit: T, delta: optional T}
    outputs: {Y: T}
    types: {T: [float, double, int16, int32, int64]}
  - op: ReduceSumInteger
    version: 1
    from: [onnxruntime]
    inputs: {data: T1}
    outputs: {reduced: T2}
    types: {T1: [int8, uint8], T2: [int32, uint32]}
    attributes: {axes: required ints, keepdims: required int}
  - op: RelativePositionBias
    version: 1
    from: [onnxruntime]
    inputs: {bias_table: T, query_length: U, key_length: U}
    outputs: {output: T}
    types: {T: [float, float16], U: [int64]}
    attributes: {is_bidirectional: int = 0, max_distance: required int}
  - op: RemovePadding
    version: 1
    from: [onnxruntime]
    inputs: {input: T, sequence_token_count: M}
    outputs: {output: T, token_offset: M, cumulated_seq_len: M, max_seq_len: M}
    types: {T: [float, float16], M: [int32]}
  - op: RestorePadding
    version: 1
    from: [onnxruntime]
    inputs: {input: T, token_offset: M}
    outputs: {output: T}
    types: {T: [float, float16], M: [int32]}
  - op: Rfft
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {normalized: int = 0, onesided: int = 1, signal_ndim: int = 1}
  - op: RotaryEmbedding
    version: 1
    from: [onnxruntime since 1.17 until 1.18.0]
    inputs: {input: T, position_ids: M, cos_cache: T, sin_cache: T}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], M: [int64]}
    attributes: {interleaved: int, num_heads: int, rotary_embedding_dim: int, scale: float}
  - op: RotaryEmbedding
    version: 1
    from: [onnxruntime since 1.19]
    inputs: {input: T, position_ids: M, cos_cache: T, sin_cache: T}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], M: [int64]}
    attributes: {interleaved: int, is_packed_batching: int, num_heads: int, rotary_embedding_dim: int, scale: float}
  - op: RotaryEmbedding
    version: 1
    from: [onnxruntime since 1.16.2 until 1.16.2]
    inputs: {input: T, position_ids: M, cos_cache: T, sin_cache: T}
    outputs: {output: T}
    types: {T: [float, float16], M: [int64]}
    attributes: {interleaved: int, scale: float}
  - op: RouterGateUpProj
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {X: T, W: T}
    outputs: {router: T, activated: T}
    types: {T: [float16, bfloat16]}
    attributes:
      activation: string = swiglu
      activation_alpha: float = 1.0
      activation_beta: float = 0.0
      limit: float = 0.0
      router_size: required int
