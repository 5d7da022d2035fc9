format: 2
domain: com.microsoft
operators:
  - op: FastGelu
    version: 1
    from: [onnxruntime since 1.21]
    function_from: 1
    inputs: {X: T, bias: optional T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: FastGelu
    version: 1
    from: [onnxruntime until 1.20]
    function_from: 1
    inputs: {X: T, bias: optional T}
    outputs: {Y: T}
    types: {T: [float, float16, bfloat16]}
  - op: FusedConv
    version: 1
    from: [onnxruntime]
    inputs: {X: T, W: T, B: optional T, Z: optional T}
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
  - op: FusedGemm
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T, C: optional T}
    outputs: {Y: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes:
      activation: string
      activation_alpha: float
      activation_beta: float
      activation_gamma: float
      alpha: float = 1.0
      beta: float = 1.0
      transA: int = 0
      transB: int = 0
  - op: FusedMatMul
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.0, transA: int = 0, transB: int = 0, transBatchA: int = 0, transBatchB: int = 0}
  - op: FusedMatMulActivation
    version: 1
    from: [onnxruntime]
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes:
      activation: required string
      activation_alpha: float
      activation_axis: int
      activation_beta: float
      activation_gamma: float
      alpha: float = 1.0
      transA: int = 0
      transB: int = 0
      transBatchA: int = 0
      transBatchB: int = 0
