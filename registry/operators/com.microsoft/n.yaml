format: 2
domain: com.microsoft
operators:
  - op: NGramHashMapping
    version: 1
    from: [onnxruntime since 1.30 until 1.30]
    inputs: {input_ids: M, multipliers: M, vocab_sizes: M, past_ids: optional M}
    outputs: {hash_ids: M, present_ids: optional M}
    types: {M: [int32, int64]}
    attributes: {max_ngram_size: required int, n_head_per_ngram: required int, pad_id: required int}
  - op: NGramHashMapping
    version: 1
    from: [onnxruntime since 1.31]
    inputs:
      input_ids: M
      multipliers: M
      vocab_sizes: M
      past_ids: optional M
      head_offsets: optional M
      eos_token_id: optional M
      segment_ids: optional int32
    outputs: {hash_ids: M, present_ids: optional M}
    types: {M: [int32, int64]}
    attributes:
      max_ngram_size: required int
      n_head_per_ngram: required int
      pad_id: required int
      reset_on_eos: int = 0
  - op: NGramRepeatBlock
    version: 1
    from: [onnxruntime]
    inputs: {input_ids: Tid, scores: T}
    outputs: {scores_out: T}
    types: {Tid: [int64], T: [float]}
    attributes: {ngram_size: required int}
  - op: NhwcConv
    version: 1
    from: [onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: NhwcFusedConv
    version: 1
    from: [onnxruntime since 1.27]
    inputs: {X: T, W: T, B: optional T, Z: optional T}
    outputs: {Y: T}
    types: {T: [float, float16]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: NhwcFusedConv
    version: 1
    from: [onnxruntime until 1.26]
    inputs: {X: T, W: T, B: optional T, Z: optional T}
    outputs: {Y: T}
    types: {T: [float16]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: NhwcMaxPool
    version: 1
    from: [onnxruntime]
    inputs: {x: T}
    outputs: {y: T}
    types: {T: [int8, uint8]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      strides: ints
