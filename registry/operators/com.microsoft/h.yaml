format: 2
domain: com.microsoft
operators:
  - op: HyperConnectionLowRankMix
    version: 1
    from: [onnxruntime since 1.32]
    inputs:
      streams: T
      norm_scale: T
      down_weight: T
      up_weight: T
      inject_weight: T
      prev_block_output: optional T
      prev_post_gate: optional T
    outputs: {pre_output: T, post_gate: T, streams_out: optional T}
    types: {T: [float, float16, bfloat16]}
    attributes:
      epsilon: float = 1e-05
      gate_div: float = 1.0
      gate_mul: float = 1.0
      num_branches: required int
      reduction_scale: float = 1.0
      silu_alpha: float = 1.0
  - op: HyperConnectionPostMix
    version: 1
    from: [onnxruntime since 1.31]
    inputs: {streams: T, block_output: T, post_mix: M, stream_mix: optional M}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], M: [float, float16, bfloat16]}
    attributes: {num_branches: int = 0}
  - op: HyperConnectionPreMix
    version: 1
    from: [onnxruntime since 1.31]
    inputs: {streams: T, pre_mix: M}
    outputs: {output: T}
    types: {T: [float, float16, bfloat16], M: [float, float16, bfloat16]}
    attributes: {num_branches: int = 0, reduction_scale: float = 1.0}
