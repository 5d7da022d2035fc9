format: 2
domain: ai.onnx
operators:
  - op: OneHot
    version: 9
    from: [onnx, onnxruntime]
    inputs: {indices: T1, depth: T2, values: T3}
    outputs: {output: T3}
    types: {T1: [numbers], T2: [numbers], T3: [basic, complex]}
    attributes: {axis: int = -1}
  - op: OneHot
    version: 11
    from: [onnx, onnxruntime]
    inputs: {indices: T1, depth: T2, values: T3}
    outputs: {output: T3}
    types: {T1: [numbers], T2: [numbers], T3: [basic, complex]}
    attributes: {axis: int = -1}
  - op: OneHot
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {indices: T1, depth: T2, values: T3}
    outputs: {output: T3}
    types: {T1: [numbers], T2: [numbers], T3: [basic, bfloat16, complex]}
    attributes: {axis: int = -1}
  - op: Optional
    version: 15
    from: [onnx, onnxruntime]
    inputs: {input: optional V}
    outputs: {output: O}
    types:
      V: [basic, complex, seq(basic), seq(complex)]
      O: [optional(basic), optional(complex), optional(seq(basic)), optional(seq(complex))]
    attributes: {type: type_proto}
  - op: Optional
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {input: optional V}
    outputs: {output: O}
    types:
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2,
         seq(basic), seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0), seq(float6e2m3), seq(float6e3m2),
         seq(float4e2m1), seq(int4), seq(uint4), seq(int2), seq(uint2)]
      O:
        [optional(basic), optional(bfloat16), optional(complex), optional(float8s), optional(float8e8m0),
         optional(float6e2m3), optional(float6e3m2), optional(float4e2m1), optional(int4), optional(uint4),
         optional(int2), optional(uint2), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex)),
         optional(seq(float8s)), optional(seq(float8e8m0)), optional(seq(float6e2m3)), optional(seq(float6e3m2)),
         optional(seq(float4e2m1)), optional(seq(int4)), optional(seq(uint4)), optional(seq(int2)),
         optional(seq(uint2))]
    attributes: {type: type_proto}
  - op: OptionalGetElement
    version: 15
    from: [onnx, onnxruntime]
    inputs: {input: O}
    outputs: {output: V}
    types:
      O: [optional(basic), optional(complex), optional(seq(basic)), optional(seq(complex))]
      V: [basic, complex, seq(basic), seq(complex)]
  - op: OptionalGetElement
    version: 18
    from: [onnx, onnxruntime]
    inputs: {input: O}
    outputs: {output: V}
    types:
      O:
        [basic, complex, optional(basic), optional(complex), seq(basic), seq(complex), optional(seq(basic)),
         optional(seq(complex))]
      V: [basic, complex, seq(basic), seq(complex)]
  - op: OptionalGetElement
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {input: O}
    outputs: {output: V}
    types:
      O:
        [basic, bfloat16, complex, float8s, float8e8m0, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2,
         optional(basic), optional(bfloat16), optional(complex), optional(float8s), optional(float8e8m0),
         optional(float6e2m3), optional(float6e3m2), optional(float4e2m1), optional(int4), optional(uint4),
         optional(int2), optional(uint2), seq(basic), seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0),
         seq(float6e2m3), seq(float6e3m2), seq(float4e2m1), seq(int4), seq(uint4), seq(int2), seq(uint2),
         optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex)), optional(seq(float8s)),
         optional(seq(float8e8m0)), optional(seq(float6e2m3)), optional(seq(float6e3m2)), optional(seq(float4e2m1)),
         optional(seq(int4)), optional(seq(uint4)), optional(seq(int2)), optional(seq(uint2))]
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2,
         seq(basic), seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0), seq(float6e2m3), seq(float6e3m2),
         seq(float4e2m1), seq(int4), seq(uint4), seq(int2), seq(uint2)]
  - op: OptionalHasElement
    version: 15
    from: [onnx, onnxruntime]
    inputs: {input: O}
    outputs: {output: B}
    types: {O: [optional(basic), optional(complex), optional(seq(basic)), optional(seq(complex))], B: [bool]}
  - op: OptionalHasElement
    version: 18
    from: [onnx, onnxruntime]
    inputs: {input: optional O}
    outputs: {output: B}
    types:
      O:
        [basic, complex, optional(basic), optional(complex), seq(basic), seq(complex), optional(seq(basic)),
         optional(seq(complex))]
      B: [bool]
  - op: OptionalHasElement
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {input: optional O}
    outputs: {output: B}
    types:
      O:
        [basic, bfloat16, complex, float8s, float8e8m0, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2,
         optional(basic), optional(bfloat16), optional(complex), optional(float8s), optional(float8e8m0),
         optional(float6e2m3), optional(float6e3m2), optional(float4e2m1), optional(int4), optional(uint4),
         optional(int2), optional(uint2), seq(basic), seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0),
         seq(float6e2m3), seq(float6e3m2), seq(float4e2m1), seq(int4), seq(uint4), seq(int2), seq(uint2),
         optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex)), optional(seq(float8s)),
         optional(seq(float8e8m0)), optional(seq(float6e2m3)), optional(seq(float6e3m2)), optional(seq(float4e2m1)),
         optional(seq(int4)), optional(seq(uint4)), optional(seq(int2)), optional(seq(uint2))]
      B: [bool]
  - op: Or
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [bool], T1: [bool]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Or
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [bool], T1: [bool]}
