format: 2
domain: com.ms.internal.nhwc
operators:
  - op: AveragePool
    version: 7
    from: [onnxruntime since 1.17]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: AveragePool
    version: 10
    from: [onnxruntime since 1.17]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: AveragePool
    version: 11
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: AveragePool
    version: 19
    from: [onnxruntime since 1.17]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: BatchNormalization
    version: 7
    from: [onnxruntime since 1.17]
    inputs: {X: T, scale: T, B: T, mean: T, var: T}
    outputs: {Y: T, mean: optional T, var: optional T, saved_mean: optional T, saved_var: optional T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      epsilon: float = 1e-05
      momentum: float = 0.9
      spatial: int = 1
  - op: BatchNormalization
    version: 9
    from: [onnxruntime]
    inputs: {X: T, scale: T, B: T, mean: T, var: T}
    outputs: {Y: T, mean: optional T, var: optional T, saved_mean: optional T, saved_var: optional T}
    types: {T: [floats]}
    attributes: {activation: string, activation_params: floats, epsilon: float = 1e-05, momentum: float = 0.9}
  - op: BatchNormalization
    version: 14
    from: [onnxruntime]
    inputs: {X: T, scale: T, B: T, input_mean: U, input_var: U}
    outputs: {Y: T, running_mean: optional U, running_var: optional U}
    types: {T: [floats, bfloat16], U: [floats, bfloat16]}
    attributes:
      activation: string
      activation_params: floats
      epsilon: float = 1e-05
      momentum: float = 0.9
      training_mode: int = 0
  - op: BatchNormalization
    version: 15
    from: [onnxruntime]
    inputs: {X: T, scale: T1, B: T1, input_mean: T2, input_var: T2}
    outputs: {Y: T, running_mean: optional T2, running_var: optional T2}
    types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [floats, bfloat16]}
    attributes:
      activation: string
      activation_params: floats
      epsilon: float = 1e-05
      momentum: float = 0.9
      training_mode: int = 0
  - op: Conv
    version: 1
    from: [onnxruntime since 1.17]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: Conv
    version: 11
    from: [onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: ConvTranspose
    version: 1
    from: [onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      output_padding: ints
      output_shape: ints
      pads: ints
      strides: ints
  - op: ConvTranspose
    version: 11
    from: [onnxruntime]
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      output_padding: ints
      output_shape: ints
      pads: ints
      strides: ints
  - op: DepthToSpace
    version: 1
    from: [onnxruntime since 1.18]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {blocksize: required int}
  - op: DepthToSpace
    version: 11
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
  - op: DepthToSpace
    version: 13
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
  - op: DepthToSpace
    version: 28
    from: [onnxruntime since 1.32]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
  - op: GlobalAveragePool
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: GlobalLpPool
    version: 2
    from: [onnxruntime since 1.21 until 1.22]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {p: int = 2}
  - op: GlobalLpPool
    version: 2
    from: [onnxruntime until 1.20, onnxruntime since 1.23]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {p: int = 2}
  - op: GlobalMaxPool
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: GridSample
    version: 16
    from: [onnxruntime]
    inputs: {X: T1, grid: T2}
    outputs: {Y: T1}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {align_corners: int = 0, mode: string = bilinear, padding_mode: string = zeros}
  - op: GridSample
    version: 20
    from: [onnxruntime since 1.17]
    inputs: {X: T1, grid: T2}
    outputs: {Y: T1}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {align_corners: int = 0, mode: string = linear, padding_mode: string = zeros}
  - op: InstanceNormalization
    version: 6
    from: [onnxruntime]
    inputs: {input: T, scale: T, B: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {activation: string, activation_params: floats, epsilon: float = 1e-05}
  - op: LRN
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 0.0001, beta: float = 0.75, bias: float = 1.0, size: required int}
  - op: LRN
    version: 13
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 0.0001, beta: float = 0.75, bias: float = 1.0, size: required int}
  - op: LpPool
    version: 11
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {auto_pad: string = NOTSET, kernel_shape: required ints, p: int = 2, pads: ints, strides: ints}
  - op: LpPool
    version: 18
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      p: int = 2
      pads: ints
      strides: ints
  - op: MaxPool
    version: 1
    from: [onnxruntime since 1.17]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: MaxPool
    version: 8
    from: [onnxruntime since 1.17]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats], I: [int64]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxPool
    version: 10
    from: [onnxruntime since 1.17]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats], I: [int64]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxPool
    version: 11
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats], I: [int64]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxPool
    version: 12
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T, Indices: optional I}
    types: {T: [floats, int8, uint8], I: [int64]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: MaxUnpool
    version: 9
    from: [onnxruntime]
    inputs: {X: T1, I: T2, output_shape: optional T2}
    outputs: {output: T1}
    types: {T1: [floats], T2: [int64]}
    attributes: {activation: string, activation_params: floats, kernel_shape: required ints, pads: ints, strides: ints}
  - op: MaxUnpool
    version: 11
    from: [onnxruntime]
    inputs: {X: T1, I: T2, output_shape: optional T2}
    outputs: {output: T1}
    types: {T1: [floats], T2: [int64]}
    attributes: {activation: string, activation_params: floats, kernel_shape: required ints, pads: ints, strides: ints}
  - op: QLinearAveragePool
    version: 1
    from: [onnxruntime]
    inputs: {X: T, x_scale: float, x_zero_point: optional T, y_scale: float, y_zero_point: optional T}
    outputs: {Y: T}
    types: {T: [int8, uint8]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      channels_last: int = 0
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: QLinearConv
    version: 10
    from: [onnxruntime]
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
  - op: QLinearConvTranspose
    version: 1
    from: [onnxruntime]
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
      output_padding: ints
      output_shape: ints
      pads: ints
      strides: ints
  - op: Resize
    version: 11
    from: [onnxruntime]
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
    from: [onnxruntime]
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
    from: [onnxruntime]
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
    from: [onnxruntime]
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
  - op: SpaceToDepth
    version: 1
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {blocksize: required int}
  - op: SpaceToDepth
    version: 13
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int}
  - op: SpaceToDepth
    version: 28
    from: [onnxruntime since 1.32]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
