format: 2
domain: com.microsoft
operators:
  - op: UnfoldTensor
    version: 1
    from: [onnxruntime since 1.17]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {dim: int = -1, size: required int, step: int = 1}
  - op: Unique
    version: 1
    from: [onnxruntime]
    inputs: {x: T}
    outputs: {y: T, idx: int64, counts: int64}
    types: {T: [basic, complex]}
