format: 2
domain: ai.onnx
operators:
  - op: Tan
    version: 7
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Tan
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Tanh
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Tanh
    version: 6
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Tanh
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: TensorScatter
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {past_cache: T, update: T, write_indices: optional int64}
    outputs: {present_cache: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
    attributes: {axis: int = -2, mode: string = linear}
  - op: TfIdfVectorizer
    version: 9
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T1}
    types: {T: [int32, int64, string], T1: [float]}
    attributes:
      max_gram_length: required int
      max_skip_count: required int
      min_gram_length: required int
      mode: required string
      ngram_counts: required ints
      ngram_indexes: required ints
      pool_int64s: ints
      pool_strings: strings
      weights: floats
  - op: ThresholdedRelu
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0}
  - op: ThresholdedRelu
    version: 10
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0}
  - op: ThresholdedRelu
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.0}
  - op: Tile
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T, tiles: T, axis: T}
    outputs: {output: T}
    types: {T: [floats], T1: [int64]}
  - op: Tile
    version: 6
    from: [onnx, onnxruntime]
    inputs: {input: T, repeats: T1}
    outputs: {output: T}
    types: {T: [basic, complex], T1: [int64]}
  - op: Tile
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T, repeats: T1}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], T1: [int64]}
  - op: TopK
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Values: T, Indices: I}
    types: {T: [floats], I: [int64]}
    attributes: {axis: int = -1, k: required int}
  - op: TopK
    version: 10
    from: [onnx, onnxruntime]
    inputs: {X: T, K: int64}
    outputs: {Values: T, Indices: I}
    types: {T: [floats], I: [int64]}
    attributes: {axis: int = -1}
  - op: TopK
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T, K: int64}
    outputs: {Values: T, Indices: I}
    types: {T: [numbers], I: [int64]}
    attributes: {axis: int = -1, largest: int = 1, sorted: int = 1}
  - op: TopK
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {X: T, K: int64}
    outputs: {Values: T, Indices: I}
    types: {T: [numbers, bfloat16], I: [int64]}
    attributes: {axis: int = -1, largest: int = 1, sorted: int = 1}
  - op: Transpose
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {transposed: T}
    types: {T: [basic, complex]}
    attributes: {perm: ints}
  - op: Transpose
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {transposed: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {perm: ints}
  - op: Transpose
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {data: T}
    outputs: {transposed: T}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4]}
    attributes: {perm: ints}
  - op: Transpose
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {data: T}
    outputs: {transposed: T}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4]}
    attributes: {perm: ints}
  - op: Transpose
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T}
    outputs: {transposed: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
    attributes: {perm: ints}
  - op: Transpose
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T}
    outputs: {transposed: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
    attributes: {perm: ints}
  - op: Trilu
    version: 14
    from: [onnx, onnxruntime]
    inputs: {input: T, k: optional int64}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {upper: int = 1}
