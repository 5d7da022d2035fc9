format: 2
domain: ai.onnx
operators:
  - op: RMSNormalization
    version: 23
    from: [onnx, onnxruntime since 1.23]
    function_from: 23
    inputs: {X: T, scale: V}
    outputs: {Y: V}
    types: {T: [floats, bfloat16], V: [floats, bfloat16]}
    attributes: {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}
  - op: RNN
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: "strings = [\"Tanh\", \"Tanh\"]"
      clip: float
      direction: string = forward
      hidden_size: int
      output_sequence: int = 0
  - op: RNN
    version: 7
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: "strings = [\"Tanh\", \"Tanh\"]"
      clip: float
      direction: string = forward
      hidden_size: int
  - op: RNN
    version: 14
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: "strings = [\"Tanh\", \"Tanh\"]"
      clip: float
      direction: string = forward
      hidden_size: int
      layout: int = 0
  - op: RNN
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats, bfloat16], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: "strings = [\"Tanh\", \"Tanh\"]"
      clip: float
      direction: string = forward
      hidden_size: int
      layout: int = 0
  - op: RandomNormal
    version: 1
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {dtype: int = 1, mean: float = 0.0, scale: float = 1.0, seed: float, shape: required ints}
  - op: RandomNormal
    version: 22
    from: [onnx, onnxruntime since 1.21]
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
    attributes: {dtype: int = 1, mean: float = 0.0, scale: float = 1.0, seed: float, shape: required ints}
  - op: RandomNormalLike
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {dtype: int, mean: float = 0.0, scale: float = 1.0, seed: float}
  - op: RandomNormalLike
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16, complex], T2: [floats, bfloat16]}
    attributes: {dtype: int, mean: float = 0.0, scale: float = 1.0, seed: float}
  - op: RandomUniform
    version: 1
    from: [onnx, onnxruntime]
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {dtype: int = 1, high: float = 1.0, low: float = 0.0, seed: float, shape: required ints}
  - op: RandomUniform
    version: 22
    from: [onnx, onnxruntime since 1.21]
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
    attributes: {dtype: int = 1, high: float = 1.0, low: float = 0.0, seed: float, shape: required ints}
  - op: RandomUniformLike
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {dtype: int, high: float = 1.0, low: float = 0.0, seed: float}
  - op: RandomUniformLike
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [basic, bfloat16, complex], T2: [floats, bfloat16]}
    attributes: {dtype: int, high: float = 1.0, low: float = 0.0, seed: float}
  - op: Range
    version: 11
    from: [onnx, onnxruntime]
    function_from: 11
    inputs: {start: T, limit: T, delta: T}
    outputs: {output: T}
    types: {T: [float, double, int16, int32, int64]}
  - op: Range
    version: 27
    from: [onnx, onnxruntime since 1.28]
    function_from: 27
    inputs: {start: T, limit: T, delta: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16, int16, int32, int64]}
    attributes: {stash_type: int = 1}
  - op: Reciprocal
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Reciprocal
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Reciprocal
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: ReduceL1
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceL1
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceL1
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceL1
    version: 18
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceL2
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceL2
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceL2
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceL2
    version: 18
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceLogSum
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceLogSum
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceLogSum
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceLogSum
    version: 18
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceLogSum
    version: 28
    from: [onnx, onnxruntime since 1.32]
    function_from: 28
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceLogSumExp
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceLogSumExp
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceLogSumExp
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceLogSumExp
    version: 18
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceLogSumExp
    version: 28
    from: [onnx, onnxruntime since 1.32]
    function_from: 28
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceMax
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMax
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMax
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int8, int32, int64, uint8, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMax
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMax
    version: 18
    from: [onnx, onnxruntime]
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceMax
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64, bool]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceMean
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMean
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMean
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMean
    version: 18
    from: [onnx, onnxruntime]
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceMin
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMin
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMin
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int8, int32, int64, uint8, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMin
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceMin
    version: 18
    from: [onnx, onnxruntime]
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceMin
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64, bool]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceProd
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceProd
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceProd
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceProd
    version: 18
    from: [onnx, onnxruntime]
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceSum
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceSum
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceSum
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: ReduceSumSquare
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceSumSquare
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceSumSquare
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {axes: ints, keepdims: int = 1}
  - op: ReduceSumSquare
    version: 18
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {data: T, axes: optional int64}
    outputs: {reduced: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  - op: RegexFullMatch
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [string], T2: [bool]}
    attributes: {pattern: string}
  - op: Relu
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Relu
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Relu
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Relu
    version: 14
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16, signed]}
  - op: Reshape
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reshaped: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints, shape: ints}
  - op: Reshape
    version: 5
    from: [onnx, onnxruntime]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, complex]}
  - op: Reshape
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, bfloat16, complex]}
  - op: Reshape
    version: 14
    from: [onnx, onnxruntime]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {allowzero: int = 0}
  - op: Reshape
    version: 19
    from: [onnx, onnxruntime]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, bfloat16, complex, float8s]}
    attributes: {allowzero: int = 0}
  - op: Reshape
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4]}
    attributes: {allowzero: int = 0}
  - op: Reshape
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4]}
    attributes: {allowzero: int = 0}
  - op: Reshape
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
    attributes: {allowzero: int = 0}
  - op: Reshape
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, shape: int64}
    outputs: {reshaped: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
    attributes: {allowzero: int = 0}
  - op: Resize
    version: 10
    from: [onnx, onnxruntime]
    inputs: {X: T, scales: float}
    outputs: {Y: T}
    types: {T: [basic, complex]}
    attributes: {mode: string = nearest}
  - op: Resize
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T1, roi: T2, scales: float, sizes: optional int64}
    outputs: {Y: T1}
    types: {T1: [basic, complex], T2: [floats]}
    attributes:
      coordinate_transformation_mode: string = half_pixel
      cubic_coeff_a: float = -0.75
      exclude_outside: int = 0
      extrapolation_value: float = 0.0
      mode: string = nearest
      nearest_mode: string = round_prefer_floor
  - op: Resize
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T1, roi: optional T2, scales: optional float, sizes: optional int64}
    outputs: {Y: T1}
    types: {T1: [basic, bfloat16, complex], T2: [floats]}
    attributes:
      coordinate_transformation_mode: string = half_pixel
      cubic_coeff_a: float = -0.75
      exclude_outside: int = 0
      extrapolation_value: float = 0.0
      mode: string = nearest
      nearest_mode: string = round_prefer_floor
  - op: Resize
    version: 18
    from: [onnx, onnxruntime]
    inputs: {X: T1, roi: optional T2, scales: optional float, sizes: optional int64}
    outputs: {Y: T1}
    types: {T1: [basic, bfloat16, complex], T2: [floats]}
    attributes:
      antialias: int = 0
      axes: ints
      coordinate_transformation_mode: string = half_pixel
      cubic_coeff_a: float = -0.75
      exclude_outside: int = 0
      extrapolation_value: float = 0.0
      keep_aspect_ratio_policy: string = stretch
      mode: string = nearest
      nearest_mode: string = round_prefer_floor
  - op: Resize
    version: 19
    from: [onnx, onnxruntime]
    inputs: {X: T1, roi: optional T2, scales: optional float, sizes: optional int64}
    outputs: {Y: T1}
    types: {T1: [basic, bfloat16, complex], T2: [floats]}
    attributes:
      antialias: int = 0
      axes: ints
      coordinate_transformation_mode: string = half_pixel
      cubic_coeff_a: float = -0.75
      exclude_outside: int = 0
      extrapolation_value: float = 0.0
      keep_aspect_ratio_policy: string = stretch
      mode: string = nearest
      nearest_mode: string = round_prefer_floor
  - op: ReverseSequence
    version: 10
    from: [onnx, onnxruntime]
    inputs: {input: T, sequence_lens: int64}
    outputs: {Y: T}
    types: {T: [basic, complex]}
    attributes: {batch_axis: int = 1, time_axis: int = 0}
  - op: ReverseSequence
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {input: T, sequence_lens: int64}
    outputs: {Y: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {batch_axis: int = 1, time_axis: int = 0}
  - op: RoiAlign
    version: 10
    from: [onnx, onnxruntime]
    inputs: {X: T1, rois: T1, batch_indices: T2}
    outputs: {Y: T1}
    types: {T1: [floats], T2: [int64]}
    attributes:
      mode: string = avg
      output_height: int = 1
      output_width: int = 1
      sampling_ratio: int = 0
      spatial_scale: float = 1.0
  - op: RoiAlign
    version: 16
    from: [onnx, onnxruntime]
    inputs: {X: T1, rois: T1, batch_indices: T2}
    outputs: {Y: T1}
    types: {T1: [floats], T2: [int64]}
    attributes:
      coordinate_transformation_mode: string = half_pixel
      mode: string = avg
      output_height: int = 1
      output_width: int = 1
      sampling_ratio: int = 0
      spatial_scale: float = 1.0
  - op: RoiAlign
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T1, rois: T1, batch_indices: T2}
    outputs: {Y: T1}
    types: {T1: [floats, bfloat16], T2: [int64]}
    attributes:
      coordinate_transformation_mode: string = half_pixel
      mode: string = avg
      output_height: int = 1
      output_width: int = 1
      sampling_ratio: int = 0
      spatial_scale: float = 1.0
  - op: RotaryEmbedding
    version: 23
    from: [onnx, onnxruntime since 1.23]
    function_from: 23
    inputs: {X: T, cos_cache: T, sin_cache: T, position_ids: optional M}
    outputs: {Y: T}
    types: {T: [float, float16, bfloat16], M: [int64]}
    attributes: {interleaved: int = 0, num_heads: int, rotary_embedding_dim: int = 0}
  - op: Round
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Round
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
