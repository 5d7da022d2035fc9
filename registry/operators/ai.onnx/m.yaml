format: 2
domain: ai.onnx
operators:
  - op: MatMul
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: MatMul
    version: 9
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
  - op: MatMul
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
  - op: MatMulInteger
    version: 10
    from: [onnx, onnxruntime]
    inputs: {A: T1, B: T2, a_zero_point: optional T1, b_zero_point: optional T2}
    outputs: {Y: T3}
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int32]}
  - op: Max
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {max: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Max
    version: 6
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {max: T}
    types: {T: [floats]}
  - op: Max
    version: 8
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {max: T}
    types: {T: [floats]}
  - op: Max
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {max: T}
    types: {T: [numbers]}
  - op: Max
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {max: T}
    types: {T: [numbers, bfloat16]}
  - op: MaxPool
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {auto_pad: string = NOTSET, kernel_shape: required ints, pads: ints, strides: ints}
  - op: MaxPool
    version: 8
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats], I: [int64]}
    attributes:
      auto_pad: string = NOTSET
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxPool
    version: 10
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats], I: [int64]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxPool
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats], I: [int64]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxPool
    version: 12
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats, int8, uint8], I: [int64]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxPool
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats, bfloat16, int8, uint8], I: [int64]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxRoiPool
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, rois: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {pooled_shape: required ints, spatial_scale: float = 1.0}
  - op: MaxRoiPool
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T, rois: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {pooled_shape: required ints, spatial_scale: float = 1.0}
  - op: MaxUnpool
    version: 9
    from: [onnx, onnxruntime]
    inputs: {X: T1, I: T2, output_shape: optional T2}
    outputs: {output: T1}
    types: {T1: [floats], T2: [int64]}
    attributes: {kernel_shape: required ints, pads: ints, strides: ints}
  - op: MaxUnpool
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T1, I: T2, output_shape: optional T2}
    outputs: {output: T1}
    types: {T1: [floats], T2: [int64]}
    attributes: {kernel_shape: required ints, pads: ints, strides: ints}
  - op: MaxUnpool
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T1, I: T2, output_shape: optional T2}
    outputs: {output: T1}
    types: {T1: [floats, bfloat16], T2: [int64]}
    attributes: {kernel_shape: required ints, pads: ints, strides: ints}
  - op: Mean
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {mean: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Mean
    version: 6
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {mean: T}
    types: {T: [floats]}
  - op: Mean
    version: 8
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {mean: T}
    types: {T: [floats]}
  - op: Mean
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {mean: T}
    types: {T: [floats, bfloat16]}
  - op: MeanVarianceNormalization
    version: 1
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {across_channels: int = 0, normalize_variance: int = 1}
  - op: MeanVarianceNormalization
    version: 9
    from: [onnx, onnxruntime]
    function_from: 9
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {axes: "ints = [0, 2, 3]"}
  - op: MeanVarianceNormalization
    version: 13
    from: [onnx, onnxruntime]
    function_from: 13
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {axes: "ints = [0, 2, 3]"}
  - op: MeanVarianceNormalization
    version: 29
    from: [onnx]
    function_from: 13
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {axes: "ints = [0, 2, 3]", epsilon: float = 1e-09}
  - op: MelWeightMatrix
    version: 17
    from: [onnx, onnxruntime]
    inputs: {num_mel_bins: T1, dft_length: T1, sample_rate: T1, lower_edge_hertz: T2, upper_edge_hertz: T2}
    outputs: {output: T3}
    types: {T1: [int32, int64], T2: [floats, bfloat16], T3: [numbers, bfloat16]}
    attributes: {output_datatype: int = 1}
  - op: MemcpyFromHost
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [numbers, bfloat16, bool, complex, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(complex)]}
  - op: MemcpyToHost
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [numbers, bfloat16, bool, complex, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(complex)]}
  - op: Min
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {min: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Min
    version: 6
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {min: T}
    types: {T: [floats]}
  - op: Min
    version: 8
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {min: T}
    types: {T: [floats]}
  - op: Min
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {min: T}
    types: {T: [numbers]}
  - op: Min
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {min: T}
    types: {T: [numbers, bfloat16]}
  - op: Mish
    version: 18
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Mish
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 22
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Mod
    version: 10
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [numbers]}
    attributes: {fmod: int = 0}
  - op: Mod
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [numbers, bfloat16]}
    attributes: {fmod: int = 0}
  - op: Mod
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [numbers, bfloat16]}
    attributes: {fmod: int = 0}
  - op: Mul
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats]}
    attributes: {axis: int, broadcast: int = 0, consumed_inputs: ints}
  - op: Mul
    version: 6
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Mul
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
  - op: Mul
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
  - op: Mul
    version: 14
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [numbers, bfloat16]}
  - op: MultilevelCropAndResize_TRT
    version: 1
    from: [onnxruntime]
    inputs: {boxes: T, feature_map_0: T, feature_map_1: T, feature_map_2: T, feature_map_3: T}
    outputs: {patches: T}
    types: {T: [float]}
    attributes: {image_size: required ints, plugin_version: required string, pooled_size: required int}
  - op: Multinomial
    version: 7
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [floats], T2: [int32, int64]}
    attributes: {dtype: int = 6, sample_size: int = 1, seed: float}
  - op: Multinomial
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [floats, bfloat16], T2: [int32, int64]}
    attributes: {dtype: int = 6, sample_size: int = 1, seed: float}
