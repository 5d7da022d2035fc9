format: 2
domain: ai.onnx
operators:
  - op: DFT
    version: 17
    from: [onnx, onnxruntime]
    inputs: {input: T1, dft_length: optional T2}
    outputs: {output: T1}
    types: {T1: [floats, bfloat16], T2: [int32, int64]}
    attributes: {axis: int = 1, inverse: int = 0, onesided: int = 0}
  - op: DFT
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {input: T1, dft_length: optional T2, axis: optional int64}
    outputs: {output: T1}
    types: {T1: [floats, bfloat16], T2: [int32, int64]}
    attributes: {inverse: int = 0, onesided: int = 0}
  - op: DeformConv
    version: 19
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, offset: T, B: optional T, mask: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {dilations: ints, group: int = 1, kernel_shape: ints, offset_group: int = 1, pads: ints, strides: ints}
  - op: DeformConv
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T, W: T, offset: T, B: optional T, mask: optional T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {dilations: ints, group: int = 1, kernel_shape: ints, offset_group: int = 1, pads: ints, strides: ints}
  - op: DepthToSpace
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {blocksize: required int}
  - op: DepthToSpace
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
  - op: DepthToSpace
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
  - op: DepthToSpace
    version: 28
    from: [onnx, onnxruntime since 1.32]
    function_from: 28
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
  - op: DequantizeLinear
    version: 10
    from: [onnx, onnxruntime]
    inputs: {x: T, x_scale: float, x_zero_point: optional T}
    outputs: {y: float}
    types: {T: [int8, int32, uint8]}
  - op: DequantizeLinear
    version: 13
    from: [onnx, onnxruntime]
    inputs: {x: T, x_scale: float, x_zero_point: optional T}
    outputs: {y: float}
    types: {T: [int8, int32, uint8]}
    attributes: {axis: int = 1}
  - op: DequantizeLinear
    version: 19
    from: [onnx, onnxruntime]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T2}
    types: {T1: [int8, int32, uint8, float8s], T2: [float, float16, bfloat16]}
    attributes: {axis: int = 1}
  - op: DequantizeLinear
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T2}
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4], T2: [float, float16, bfloat16]}
    attributes: {axis: int = 1, block_size: int = 0}
  - op: DequantizeLinear
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T3}
    types:
      T1: [int8, int16, int32, uint8, uint16, float8s, float4e2m1, int4, uint4]
      T2: [float, float16, bfloat16]
      T3: [float, float16, bfloat16]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0}
  - op: DequantizeLinear
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T3}
    types:
      T1: [int8, int16, int32, uint8, uint16, float8s, float4e2m1, int4, uint4]
      T2: [float, float16, bfloat16, float8e8m0]
      T3: [float, float16, bfloat16]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0}
  - op: DequantizeLinear
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T3}
    types:
      T1: [int8, int16, int32, uint8, uint16, float8s, float4e2m1, int4, uint4, int2, uint2]
      T2: [float, float16, bfloat16, float8e8m0]
      T3: [float, float16, bfloat16]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0}
  - op: DequantizeLinear
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T3}
    types:
      T1: [int8, int16, int32, uint8, uint16, float8s, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2]
      T2: [float, float16, bfloat16, float8e8m0]
      T3: [float, float16, bfloat16]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0}
  - op: DequantizePacked
    version: 29
    from: [onnx]
    inputs: {x: uint8}
    outputs: {y: T}
    types: {T: [floats, bfloat16]}
    attributes: {format: required string, output_dtype: int = 1, shape: required ints}
  - op: Det
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Det
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: DisentangledAttention_TRT
    version: 1
    from: [onnxruntime]
    inputs: {c2c_attention: T, c2p_attention: T, p2c_attention: T}
    outputs: {disentangled_attention: T}
    types: {T: [float, float16]}
    attributes: {factor: required float, span: required int}
  - op: Div
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats]}
    attributes: {axis: int, broadcast: int = 0, consumed_inputs: ints}
  - op: Div
    version: 6
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Div
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
  - op: Div
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
  - op: Div
    version: 14
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [numbers, bfloat16]}
  - op: Dropout
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {output: T, mask: optional T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints, is_test: int = 0, ratio: float = 0.5}
  - op: Dropout
    version: 6
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {output: T, mask: optional T}
    types: {T: [floats]}
    attributes: {is_test: int = 0, ratio: float = 0.5}
  - op: Dropout
    version: 7
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {output: T, mask: optional T}
    types: {T: [floats]}
    attributes: {ratio: float = 0.5}
  - op: Dropout
    version: 10
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {output: T, mask: optional T1}
    types: {T: [floats], T1: [bool]}
    attributes: {ratio: float = 0.5}
  - op: Dropout
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data: T, ratio: optional T1, training_mode: optional T2}
    outputs: {output: T, mask: optional T2}
    types: {T: [floats], T1: [floats], T2: [bool]}
    attributes: {seed: int}
  - op: Dropout
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, ratio: optional T1, training_mode: optional T2}
    outputs: {output: T, mask: optional T2}
    types: {T: [floats, bfloat16], T1: [floats], T2: [bool]}
    attributes: {seed: int}
  - op: Dropout
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {data: T, ratio: optional T1, training_mode: optional T2}
    outputs: {output: T, mask: optional T2}
    types: {T: [floats, bfloat16, float8s], T1: [floats, bfloat16, float8s], T2: [bool]}
    attributes: {seed: int}
  - op: DynamicQuantizeLinear
    version: 11
    from: [onnx, onnxruntime]
    function_from: 11
    inputs: {x: T1}
    outputs: {y: T2, y_scale: float, y_zero_point: T2}
    types: {T1: [float], T2: [uint8]}
  - op: DynamicSlice
    version: 1
    from: [onnxruntime]
    inputs: {data: T, starts: Tind, ends: Tind, axes: optional Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
  - op: DynamicSlice
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {data: T, starts: Tind, ends: Tind, axes: optional Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
