format: 2
domain: ai.onnx
operators:
  - op: Identity
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
  - op: Identity
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
  - op: Identity
    version: 14
    from: [onnx, onnxruntime]
    inputs: {input: V}
    outputs: {output: V}
    types: {V: [basic, bfloat16, complex, seq(basic), seq(complex)]}
  - op: Identity
    version: 16
    from: [onnx, onnxruntime]
    inputs: {input: V}
    outputs: {output: V}
    types:
      V:
        [basic, bfloat16, complex, optional(basic), optional(complex), seq(basic), seq(complex),
         optional(seq(basic)), optional(seq(complex))]
  - op: Identity
    version: 19
    from: [onnx, onnxruntime]
    inputs: {input: V}
    outputs: {output: V}
    types:
      V:
        [basic, bfloat16, complex, float8s, optional(basic), optional(complex), seq(basic), seq(complex),
         optional(seq(basic)), optional(seq(complex))]
  - op: Identity
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {input: V}
    outputs: {output: V}
    types:
      V:
        [basic, bfloat16, complex, float8s, int4, uint4, optional(basic), optional(complex), seq(basic),
         seq(complex), optional(seq(basic)), optional(seq(complex))]
  - op: Identity
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {input: V}
    outputs: {output: V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4, optional(basic), optional(complex), seq(basic),
         seq(complex), optional(seq(basic)), optional(seq(complex))]
  - op: Identity
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: V}
    outputs: {output: V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, optional(basic), optional(complex),
         seq(basic), seq(complex), optional(seq(basic)), optional(seq(complex))]
  - op: Identity
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: V}
    outputs: {output: V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2, optional(basic),
         optional(complex), seq(basic), seq(complex), optional(seq(basic)), optional(seq(complex))]
  - op: If
    version: 1
    from: [onnx, onnxruntime]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types: {V: [basic, complex], B: [bool]}
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 11
    from: [onnx, onnxruntime]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types: {V: [basic, complex], B: [bool]}
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 13
    from: [onnx, onnxruntime]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types: {V: [basic, complex, seq(basic), seq(complex)], B: [bool]}
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 16
    from: [onnx, onnxruntime]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, optional(basic), optional(bfloat16), optional(complex), seq(basic), seq(bfloat16),
         seq(complex), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      B: [bool]
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 19
    from: [onnx, onnxruntime]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, optional(basic), optional(bfloat16), optional(complex),
         optional(float8s), seq(basic), seq(bfloat16), seq(complex), seq(float8s), optional(seq(basic)),
         optional(seq(bfloat16)), optional(seq(complex))]
      B: [bool]
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, int4, uint4, optional(basic), optional(bfloat16), optional(complex),
         optional(float8s), optional(int4), optional(uint4), seq(basic), seq(bfloat16), seq(complex), seq(float8s),
         seq(int4), seq(uint4), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      B: [bool]
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4, optional(basic), optional(bfloat16),
         optional(complex), optional(float8s), optional(float4e2m1), optional(int4), optional(uint4), seq(basic),
         seq(bfloat16), seq(complex), seq(float8s), seq(float4e2m1), seq(int4), seq(uint4), optional(seq(basic)),
         optional(seq(bfloat16)), optional(seq(complex))]
      B: [bool]
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, optional(basic), optional(bfloat16),
         optional(complex), optional(float8s), optional(float8e8m0), optional(float4e2m1), optional(int4),
         optional(uint4), seq(basic), seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0), seq(float4e2m1),
         seq(int4), seq(uint4), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      B: [bool]
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: If
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {cond: B}
    outputs: {outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2, optional(basic),
         optional(bfloat16), optional(complex), optional(float8s), optional(float8e8m0), optional(float4e2m1),
         optional(int4), optional(uint4), optional(int2), optional(uint2), seq(basic), seq(bfloat16), seq(complex),
         seq(float8s), seq(float8e8m0), seq(float4e2m1), seq(int4), seq(uint4), seq(int2), seq(uint2),
         optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      B: [bool]
    attributes: {else_branch: required graph, then_branch: required graph}
  - op: ImageDecoder
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {encoded_stream: T1}
    outputs: {image: T2}
    types: {T1: [uint8], T2: [uint8]}
    attributes: {pixel_format: string = RGB}
  - op: ImageScaler
    version: 1
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {bias: floats, scale: float = 1.0}
  - op: ImageScaler
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {bias: floats, scale: float = 1.0}
  - op: InstanceNormalization
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T, scale: T, B: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints, epsilon: float = 1e-05}
  - op: InstanceNormalization
    version: 6
    from: [onnx, onnxruntime]
    inputs: {input: T, scale: T, B: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {epsilon: float = 1e-05}
  - op: InstanceNormalization
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T, scale: T, B: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
    attributes: {epsilon: float = 1e-05}
  - op: IsInf
    version: 10
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [float, double], T2: [bool]}
    attributes: {detect_negative: int = 1, detect_positive: int = 1}
  - op: IsInf
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [floats, bfloat16, float8s], T2: [bool]}
    attributes: {detect_negative: int = 1, detect_positive: int = 1}
  - op: IsNaN
    version: 9
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [floats], T2: [bool]}
  - op: IsNaN
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [floats, bfloat16], T2: [bool]}
  - op: IsNaN
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {X: T1}
    outputs: {Y: T2}
    types: {T1: [floats, bfloat16, float8s], T2: [bool]}
