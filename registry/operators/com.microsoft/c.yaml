format: 2
domain: com.microsoft
operators:
  - op: CDist
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [float, double]}
    attributes: {metric: string = sqeuclidean}
  - op: CausalConvWithState
    version: 1
    from: [onnxruntime since 1.25.1 until 1.28]
    inputs: {input: T, weight: T, bias: optional T, past_state: optional T}
    outputs: {output: T, present_state: T}
    types: {T: [float, float16, bfloat16]}
    attributes: {activation: string = none, ndim: int = 1}
  - op: CausalConvWithState
    version: 1
    from: [onnxruntime since 1.29 until 1.29]
    inputs: {input: T, weight: T, bias: optional T, past_state: optional T}
    outputs: {output: T, present_state: T}
    types: {T: [float, float16, bfloat16]}
    attributes: {activation: string = none, ndim: int = 1, state_window: int = 0}
  - op: CausalConvWithState
    version: 1
    from: [onnxruntime since 1.30 until 1.31]
    inputs: {input: T, weight: T, bias: optional T, past_state: optional T}
    outputs: {output: T, present_state: T}
    types: {T: [float, float16, bfloat16]}
    attributes:
      activation: string = none
      channels_last: int = 0
      dilation: int = 1
      ndim: int = 1
      state_window: int = 0
  - op: CausalConvWithState
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {input: T, weight: T, bias: optional T, past_state: optional T}
    outputs: {output: T, present_state: T, state_update: optional T}
    types: {T: [float, float16, bfloat16]}
    attributes:
      activation: string = none
      channels_last: int = 0
      dilation: int = 1
      input_channel_offset: int = 0
      input_channels: int = 0
      ndim: int = 1
      state_channels_last: int = -1
      state_length: int = 0
      state_update_capacity: int = 0
      state_window: int = 0
  - op: ComplexMul
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats]}
  - op: ComplexMulConj
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats]}
  - op: ConvStateReplay
    version: 1
    from: [onnxruntime since 1.32]
    inputs: {source_backing: T, capture_backing: T, destination_backing: T, metadata: TI}
    outputs: {destination_out: T}
    types: {T: [float, float16], TI: [int64]}
  - op: ConvTransposeWithDynamicPads
    version: 1
    from: [onnxruntime]
    inputs: {X: T, W: T, Pads: optional int64, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      group: int = 1
      kernel_shape: ints
      output_padding: ints
      strides: ints
  - op: CropAndResize
    version: 1
    from: [onnxruntime]
    inputs: {X: T1, rois: T1, batch_indices: T2, crop_size: T2}
    outputs: {Y: T1}
    types: {T1: [floats], T2: [int32]}
    attributes: {extrapolation_value: float = 0.0, mode: string = bilinear}
