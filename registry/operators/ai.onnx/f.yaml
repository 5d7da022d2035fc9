format: 2
domain: ai.onnx
operators:
  - op: Flatten
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1}
  - op: Flatten
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {axis: int = 1}
  - op: Flatten
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {axis: int = 1}
  - op: Flatten
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {axis: int = 1}
  - op: Flatten
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4]}
    attributes: {axis: int = 1}
  - op: Flatten
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4]}
    attributes: {axis: int = 1}
  - op: Flatten
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
    attributes: {axis: int = 1}
  - op: Flatten
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
    attributes: {axis: int = 1}
  - op: Floor
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Floor
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Floor
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
