format: 2
domain: ai.onnx
operators:
  - op: BatchNormalization
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, scale: T, B: T, mean: T, var: T}
    outputs: {Y: T, mean: optional T, var: optional T, saved_mean: optional T, saved_var: optional T}
    types: {T: [floats]}
    attributes:
      consumed_inputs: required ints
      epsilon: float = 1e-05
      is_test: int = 0
      momentum: float = 0.9
      spatial: int = 1
  - op: BatchNormalization
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T, scale: T, B: T, mean: T, var: T}
    outputs: {Y: T, mean: optional T, var: optional T, saved_mean: optional T, saved_var: optional T}
    types: {T: [floats]}
    attributes: {epsilon: float = 1e-05, is_test: int = 0, momentum: float = 0.9, spatial: int = 1}
  - op: BatchNormalization
    version: 7
    from: [onnx, onnxruntime]
    inputs: {X: T, scale: T, B: T, mean: T, var: T}
    outputs: {Y: T, mean: optional T, var: optional T, saved_mean: optional T, saved_var: optional T}
    types: {T: [floats]}
    attributes: {epsilon: float = 1e-05, momentum: float = 0.9, spatial: int = 1}
  - op: BatchNormalization
    version: 9
    from: [onnx, onnxruntime]
    inputs: {X: T, scale: T, B: T, mean: T, var: T}
    outputs: {Y: T, mean: optional T, var: optional T, saved_mean: optional T, saved_var: optional T}
    types: {T: [floats]}
    attributes: {epsilon: float = 1e-05, momentum: float = 0.9}
  - op: BatchNormalization
    version: 14
    from: [onnx, onnxruntime]
    inputs: {X: T, scale: T, B: T, input_mean: U, input_var: U}
    outputs: {Y: T, running_mean: optional U, running_var: optional U}
    types: {T: [floats, bfloat16], U: [floats, bfloat16]}
    attributes: {epsilon: float = 1e-05, momentum: float = 0.9, training_mode: int = 0}
  - op: BatchNormalization
    version: 15
    from: [onnx, onnxruntime]
    inputs: {X: T, scale: T1, B: T1, input_mean: T2, input_var: T2}
    outputs: {Y: T, running_mean: optional T2, running_var: optional T2}
    types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [floats, bfloat16]}
    attributes: {epsilon: float = 1e-05, momentum: float = 0.9, training_mode: int = 0}
  - op: Bernoulli
    version: 15
    from: [onnx, onnxruntime]
    function_from: 15
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [floats], T2: [numbers, bfloat16, bool]}
    attributes: {dtype: int, seed: float}
  - op: Bernoulli
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 22
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [floats, bfloat16], T2: [numbers, bfloat16, bool]}
    attributes: {dtype: int, seed: float}
  - op: BitCast
    version: 26
    from: [onnx, onnxruntime since 1.25]
    inputs: {input: T1}
    outputs: {output: T2}
    types:
      T1: [numbers, bfloat16, bool, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]
      T2: [numbers, bfloat16, bool, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]
    attributes: {to: required int}
  - op: BitShift
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T, Y: T}
    outputs: {Z: T}
    types: {T: [unsigned]}
    attributes: {direction: required string}
  - op: BitShift
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {X: T, Y: T}
    outputs: {Z: T}
    types: {T: [integers]}
    attributes: {direction: required string}
  - op: BitwiseAnd
    version: 18
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [integers]}
  - op: BitwiseNot
    version: 18
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [integers]}
  - op: BitwiseOr
    version: 18
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [integers]}
  - op: BitwiseXor
    version: 18
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [integers]}
  - op: BlackmanWindow
    version: 17
    from: [onnx, onnxruntime]
    function_from: 17
    inputs: {size: T1}
    outputs: {output: T2}
    types: {T1: [int32, int64], T2: [numbers, bfloat16]}
    attributes: {output_datatype: int = 1, periodic: int = 1}
