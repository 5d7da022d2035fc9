format: 2
domain: com.microsoft.nchwc
operators:
  - op: AveragePool
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: Conv
    version: 1
    from: [onnxruntime]
    inputs: {X: T, W: T, B: optional T, Sum: optional T}
    outputs: {Y: T}
    types: {T: [float]}
    attributes:
      activation: string
      activation_params: floats
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: GlobalAveragePool
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
  - op: GlobalMaxPool
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
  - op: MaxPool
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      storage_order: int = 0
      strides: ints
  - op: ReorderInput
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
    attributes: {channels_last: int = 0}
  - op: ReorderOutput
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
    attributes: {channels: int = 0, channels_last: int = 0}
  - op: Upsample
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [float]}
    attributes: {coordinate_transformation_mode: string = asymmetric, mode: string = nearest, scales: ints}
