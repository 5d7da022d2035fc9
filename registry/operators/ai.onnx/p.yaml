format: 2
domain: ai.onnx
operators:
  - op: PRelu
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, slope: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: PRelu
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T, slope: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: PRelu
    version: 7
    from: [onnx, onnxruntime]
    inputs: {X: T, slope: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: PRelu
    version: 9
    from: [onnx, onnxruntime]
    inputs: {X: T, slope: T}
    outputs: {Y: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
  - op: PRelu
    version: 16
    from: [onnx, onnxruntime]
    function_from: 16
    inputs: {X: T, slope: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
  - op: Pack
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {X: T}
    outputs: {Y: TStorage}
    types: {T: [uint8], TStorage: [uint8, uint32]}
    attributes: {axis: int = -1, bits: int, group_size: int, output_type: int = 2, radix: int}
  - op: Pad
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {mode: string = constant, paddings: required ints, value: float = 0.0}
  - op: Pad
    version: 2
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {mode: string = constant, pads: required ints, value: float = 0.0}
  - op: Pad
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T, pads: int64, constant_value: optional T}
    outputs: {output: T}
    types: {T: [numbers]}
    attributes: {mode: string = constant}
  - op: Pad
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, pads: int64, constant_value: optional T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {mode: string = constant}
  - op: Pad
    version: 18
    from: [onnx, onnxruntime]
    inputs: {data: T, pads: int64, constant_value: optional T, axes: optional Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {mode: string = constant}
  - op: Pad
    version: 19
    from: [onnx, onnxruntime]
    inputs: {data: T, pads: int64, constant_value: optional T, axes: optional Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {mode: string = constant}
  - op: Pad
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {data: T, pads: int64, constant_value: optional T, axes: optional Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4], Tind: [int32, int64]}
    attributes: {mode: string = constant}
  - op: Pad
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {data: T, pads: int64, constant_value: optional T, axes: optional Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4], Tind: [int32, int64]}
    attributes: {mode: string = constant}
  - op: Pad
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, pads: int64, constant_value: optional T, axes: optional Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4], Tind: [int32, int64]}
    attributes: {mode: string = constant}
  - op: Pad
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, pads: int64, constant_value: optional T, axes: optional Tind}
    outputs: {output: T}
    types:
      T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]
      Tind: [int32, int64]
    attributes: {mode: string = constant}
  - op: ParametricSoftplus
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float, beta: float}
  - op: ParametricSoftplus
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float, beta: float}
  - op: Pow
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, Y: T}
    outputs: {Z: T}
    types: {T: [floats]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Pow
    version: 7
    from: [onnx, onnxruntime]
    inputs: {X: T, Y: T}
    outputs: {Z: T}
    types: {T: [floats]}
  - op: Pow
    version: 12
    from: [onnx, onnxruntime]
    inputs: {X: T, Y: T1}
    outputs: {Z: T}
    types: {T: [floats, int32, int64], T1: [numbers]}
  - op: Pow
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T, Y: T1}
    outputs: {Z: T}
    types: {T: [floats, bfloat16, int32, int64], T1: [numbers]}
  - op: Pow
    version: 15
    from: [onnx, onnxruntime]
    inputs: {X: T, Y: T1}
    outputs: {Z: T}
    types: {T: [floats, bfloat16, int32, int64], T1: [numbers, bfloat16]}
  - op: PyramidROIAlign_TRT
    version: 1
    from: [onnxruntime]
    inputs: {boxes: T, feature_map_0: T, feature_map_1: T, feature_map_2: T, feature_map_3: T}
    outputs: {patches: T}
    types: {T: [float]}
    attributes: {plugin_version: required string, pooled_size: required int}
