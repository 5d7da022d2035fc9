format: 2
domain: ai.onnx
operators:
  - op: Unique
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T, indices: optional int64, inverse_indices: optional int64, counts: optional int64}
    types: {T: [basic, complex]}
    attributes: {axis: int, sorted: int = 1}
  - op: Unique
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {X: T}
    outputs: {Y: T, indices: optional int64, inverse_indices: optional int64, counts: optional int64}
    types: {T: [basic, bfloat16, complex]}
    attributes: {axis: int, sorted: int = 1}
  - op: Unpack
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {X: TStorage, count: int64}
    outputs: {Y: T}
    types: {T: [uint8], TStorage: [uint8, uint32]}
    attributes: {axis: int = -1, bits: int, group_size: int, radix: int}
  - op: Unsqueeze
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {expanded: T}
    types: {T: [basic, complex]}
    attributes: {axes: required ints}
  - op: Unsqueeze
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {expanded: T}
    types: {T: [basic, complex]}
    attributes: {axes: required ints}
  - op: Unsqueeze
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, axes: int64}
    outputs: {expanded: T}
    types: {T: [basic, bfloat16, complex]}
  - op: Unsqueeze
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {data: T, axes: int64}
    outputs: {expanded: T}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4]}
  - op: Unsqueeze
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {data: T, axes: int64}
    outputs: {expanded: T}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4]}
  - op: Unsqueeze
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, axes: int64}
    outputs: {expanded: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
  - op: Unsqueeze
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, axes: int64}
    outputs: {expanded: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
  - op: Upsample
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, int32, int64, bool]}
    attributes: {height_scale: required float, mode: string = nearest, width_scale: required float}
  - op: Upsample
    version: 7
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [basic, complex]}
    attributes: {mode: string = nearest, scales: required floats}
  - op: Upsample
    version: 9
    from: [onnx, onnxruntime]
    inputs: {X: T, scales: float}
    outputs: {Y: T}
    types: {T: [basic, complex]}
    attributes: {mode: string = nearest}
  - op: Upsample
    version: 10
    from: [onnx, onnxruntime]
    deprecated: true
    inputs: {X: T, scales: float}
    outputs: {Y: T}
    types: {T: [basic, complex]}
    attributes: {mode: string = nearest}
