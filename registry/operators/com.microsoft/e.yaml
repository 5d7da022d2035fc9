format: 2
domain: com.microsoft
operators:
  - op: EPContext
    version: 1
    from: [onnxruntime since 1.17 until 1.17.0, onnxruntime since 1.18.0 until 1.18.0]
    inputs: {inputs: variadic mixed T}
    outputs: {outputs: variadic mixed T}
    types: {T: [numbers]}
    attributes:
      embed_mode: int = 1
      ep_cache_context: string
      ep_sdk_version: string
      hardware_architecture: string
      main_context: int = 1
      notes: string
      partition_name: string
      source: string
  - op: EPContext
    version: 1
    from: [onnxruntime since 1.18 until 1.18, onnxruntime since 1.19 until 1.20]
    inputs: {inputs: variadic mixed T}
    outputs: {outputs: variadic mixed T}
    types: {T: [numbers]}
    attributes:
      embed_mode: int = 1
      ep_cache_context: string
      ep_sdk_version: string
      hardware_architecture: string
      main_context: int = 1
      notes: string
      onnx_model_filename: string
      partition_name: string
      source: string
  - op: EPContext
    version: 1
    from: [onnxruntime since 1.21 until 1.21]
    inputs: {inputs: variadic mixed T}
    outputs: {outputs: variadic mixed T}
    types: {T: [numbers, bfloat16]}
    attributes:
      embed_mode: int = 1
      ep_cache_context: string
      ep_sdk_version: string
      hardware_architecture: string
      main_context: int = 1
      max_size: int = 0
      notes: string
      onnx_model_filename: string
      partition_name: string
      source: string
  - op: EPContext
    version: 1
    from: [onnxruntime since 1.22 until 1.28]
    inputs: {inputs: variadic mixed T}
    outputs: {outputs: variadic mixed T}
    types: {T: [numbers, bfloat16, bool]}
    attributes:
      embed_mode: int = 1
      ep_cache_context: string
      ep_sdk_version: string
      hardware_architecture: string
      main_context: int = 1
      max_size: int = 0
      notes: string
      onnx_model_filename: string
      partition_name: string
      source: string
  - op: EPContext
    version: 1
    from: [onnxruntime since 1.29]
    inputs: {inputs: optional variadic mixed T}
    outputs: {outputs: variadic mixed T}
    types: {T: [numbers, bfloat16, bool]}
    attributes:
      embed_mode: int = 1
      ep_cache_context: string
      ep_sdk_version: string
      hardware_architecture: string
      main_context: int = 1
      max_size: int = 0
      notes: string
      onnx_model_filename: string
      partition_name: string
      source: string
  - op: EmbedLayerNormalization
    version: 1
    from: [onnxruntime]
    inputs:
      input_ids: T1
      segment_ids: optional T1
      word_embedding: T
      position_embedding: T
      segment_embedding: optional T
      gamma: T
      beta: T
      mask: optional T1
      position_ids: optional T1
    outputs: {output: T, mask_index: optional T1, embedding_sum: optional T}
    types: {T1: [int32], T: [float, float16]}
    attributes: {epsilon: float = 1e-12, mask_index_type: int}
  - op: EngramGate
    version: 1
    from: [onnxruntime since 1.30 until 1.30]
    inputs: {key: T, query: T, value: T, key_norm_scale: T, query_norm_scale: T}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16]}
    attributes: {epsilon: float = 1e-05}
  - op: EngramGate
    version: 1
    from: [onnxruntime since 1.31]
    inputs: {key: T, query: T, value: T, key_norm_scale: T, query_norm_scale: T, conv_norm_scale: optional T}
    outputs: {output: T, gated_value_normed: optional T}
    types: {T: [float, float16, bfloat16]}
    attributes: {epsilon: float = 1e-05}
  - op: ExpandDims
    version: 1
    from: [onnxruntime]
    inputs: {X: T, axis: int32}
    outputs: {Y: T}
    types: {T: [basic, complex]}
