format: 2
domain: ai.onnx
operators:
  - op: QLinearConv
    version: 10
    from: [onnx, onnxruntime]
    inputs:
      x: T1
      x_scale: float
      x_zero_point: T1
      w: T2
      w_scale: float
      w_zero_point: T2
      y_scale: float
      y_zero_point: T3
      B: optional T4
    outputs: {y: T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8], T4: [int32]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: QLinearMatMul
    version: 10
    from: [onnx, onnxruntime]
    inputs:
      a: T1
      a_scale: float
      a_zero_point: T1
      b: T2
      b_scale: float
      b_zero_point: T2
      y_scale: float
      y_zero_point: T3
    outputs: {y: T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8]}
  - op: QLinearMatMul
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {a: T1, a_scale: TS, a_zero_point: T1, b: T2, b_scale: TS, b_zero_point: T2, y_scale: TS, y_zero_point: T3}
    outputs: {y: T3}
    types:
      TS: [float, float16, bfloat16]
      T1: [int8, uint8, float8s]
      T2: [int8, uint8, float8s]
      T3: [int8, uint8, float8s]
  - op: QuantizeLinear
    version: 10
    from: [onnx, onnxruntime]
    inputs: {x: T1, y_scale: float, y_zero_point: optional T2}
    outputs: {y: T2}
    types: {T1: [float, int32], T2: [int8, uint8]}
  - op: QuantizeLinear
    version: 13
    from: [onnx, onnxruntime]
    inputs: {x: T1, y_scale: float, y_zero_point: optional T2}
    outputs: {y: T2}
    types: {T1: [float, int32], T2: [int8, uint8]}
    attributes: {axis: int = 1}
  - op: QuantizeLinear
    version: 19
    from: [onnx, onnxruntime]
    inputs: {x: T1, y_scale: T1, y_zero_point: optional T2}
    outputs: {y: T2}
    types: {T1: [float, float16, bfloat16, int32], T2: [int8, uint8, float8s]}
    attributes: {axis: int = 1, saturate: int = 1}
  - op: QuantizeLinear
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {x: T1, y_scale: T1, y_zero_point: optional T2}
    outputs: {y: T2}
    types: {T1: [float, float16, bfloat16, int32], T2: [int8, int16, uint8, uint16, float8s, int4, uint4]}
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0, saturate: int = 1}
  - op: QuantizeLinear
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {x: T1, y_scale: T2, y_zero_point: optional T3}
    outputs: {y: T3}
    types:
      T1: [float, float16, bfloat16, int32]
      T2: [float, float16, bfloat16, int32]
      T3: [int8, int16, uint8, uint16, float8s, float4e2m1, int4, uint4]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0, precision: int = 0, saturate: int = 1}
  - op: QuantizeLinear
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {x: T1, y_scale: T2, y_zero_point: optional T3}
    outputs: {y: T3}
    types:
      T1: [float, float16, bfloat16, int32]
      T2: [float, float16, bfloat16, int32, float8e8m0]
      T3: [int8, int16, uint8, uint16, float8s, float4e2m1, int4, uint4]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0, precision: int = 0, saturate: int = 1}
  - op: QuantizeLinear
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {x: T1, y_scale: T2, y_zero_point: optional T3}
    outputs: {y: T3}
    types:
      T1: [float, float16, bfloat16, int32]
      T2: [float, float16, bfloat16, int32, float8e8m0]
      T3: [int8, int16, uint8, uint16, float8s, float4e2m1, int4, uint4, int2, uint2]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0, precision: int = 0, saturate: int = 1}
  - op: QuantizeLinear
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {x: T1, y_scale: T2, y_zero_point: optional T3}
    outputs: {y: T3}
    types:
      T1: [float, float16, bfloat16, int32]
      T2: [float, float16, bfloat16, int32, float8e8m0]
      T3: [int8, int16, uint8, uint16, float8s, float6e2m3, float6e3m2, float4e2m1, int4, uint4, int2, uint2]
    attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0, precision: int = 0, saturate: int = 1}
