format: 2
domain: com.microsoft
operators:
  - op: Tokenizer
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [string]}
    attributes:
      mark: required int
      mincharnum: required int
      pad_value: required string
      separators: strings
      tokenexp: string
  - op: TorchEmbedding
    version: 1
    from: [onnxruntime]
    inputs: {weight: T, indices: int64, padding_idx: optional int64, scale_grad_by_freq: optional bool}
    outputs: {Y: T}
    types: {T: [numbers, bfloat16]}
  - op: TransposeMatMul
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.0, transA: int = 0, transB: int = 0}
  - op: Trilu
    version: 1
    from: [onnxruntime]
    inputs: {X: T, k: optional int64}
    outputs: {Y: T}
    types: {T: [numbers, bfloat16, bool]}
    attributes: {upper: int = 1}
