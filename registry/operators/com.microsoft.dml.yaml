# Only DirectML's builds have these, so they are read from ONNX Runtime 1.24's source and not imported.
format: 2
domain: com.microsoft.dml
operators:
  - op: DmlFusedAdd
    version: 1
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes:
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
  - op: DmlFusedBatchNormalization
    version: 1
    inputs: {X: T, scale: T, B: T, mean: T, var: T}
    outputs: {Y: T, mean: optional T, var: optional T, saved_mean: optional T, saved_var: optional T}
    types: {T: [floats]}
    attributes:
      epsilon: float = 1e-05
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
      momentum: float = 0.9
      spatial: int = 1
      training_mode: int = 0
  - op: DmlFusedConv
    version: 1
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
      group: int = 1
      kernel_shape: ints
      pads: ints
      strides: ints
  - op: DmlFusedConvTranspose
    version: 1
    inputs: {X: T, W: T, B: optional T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      dilations: ints
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
      group: int = 1
      kernel_shape: ints
      output_padding: ints
      output_shape: ints
      pads: ints
      strides: ints
  - op: DmlFusedGemm
    version: 1
    inputs: {A: T, B: T, C: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      alpha: float = 1.0
      beta: float = 1.0
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
      transA: int = 0
      transB: int = 0
  - op: DmlFusedInstanceNormalization
    version: 1
    inputs: {input: T, scale: T, B: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes:
      epsilon: float = 1e-05
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
  - op: DmlFusedMatMul
    version: 1
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
  - op: DmlFusedMeanVarianceNormalization
    version: 1
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes:
      across_channels: int = 0
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
      normalize_variance: int = 1
  - op: DmlFusedSum
    version: 1
    inputs: {data_0: variadic T}
    outputs: {sum: T}
    types: {T: [floats]}
    attributes:
      fused_activation: required string
      fused_activation_domain: required string
      fused_activation_since_version: required int
      fused_alpha: float
      fused_beta: float
      fused_gamma: float
      fused_ratio: float
