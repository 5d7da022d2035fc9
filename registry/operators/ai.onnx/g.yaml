format: 2
domain: ai.onnx
operators:
  - op: GRU
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = foward
      hidden_size: int
      output_sequence: int = 0
  - op: GRU
    version: 3
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      linear_before_reset: int = 0
      output_sequence: int = 0
  - op: GRU
    version: 7
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      linear_before_reset: int = 0
  - op: GRU
    version: 14
    from: [onnx, onnxruntime]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      layout: int = 0
      linear_before_reset: int = 0
  - op: GRU
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T, W: T, R: T, B: optional T, sequence_lens: optional T1, initial_h: optional T}
    outputs: {Y: optional T, Y_h: optional T}
    types: {T: [floats, bfloat16], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      layout: int = 0
      linear_before_reset: int = 0
  - op: GRUUnit
    version: 1
    from: [onnxruntime]
    inputs: {hidden_prev: T, gates: T, seq_lengths: T, t: T}
    outputs: {hidden: T}
    types: {T: [floats]}
    attributes: {drop_states: int}
  - op: GRUUnit
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {hidden_prev: T, gates: T, seq_lengths: T, t: T}
    outputs: {hidden: T}
    types: {T: [floats]}
    attributes: {drop_states: int}
  - op: Gather
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: Gather
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: Gather
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: GatherElements
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: GatherElements
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: GatherND
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: int64}
    outputs: {output: T}
    types: {T: [basic, complex]}
  - op: GatherND
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: int64}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {batch_dims: int = 0}
  - op: GatherND
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: int64}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {batch_dims: int = 0}
  - op: GatherND
    version: 29
    from: [onnx]
    inputs: {data: T, indices: Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {batch_dims: int = 0}
  - op: GeGLU
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {approximate: string = none}
  - op: Gelu
    version: 20
    from: [onnx, onnxruntime since 1.17]
    function_from: 20
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {approximate: string = none}
  - op: Gemm
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T, C: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0, beta: float = 1.0, broadcast: int = 0, transA: int = 0, transB: int = 0}
  - op: Gemm
    version: 6
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T, C: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0, beta: float = 1.0, broadcast: int = 0, transA: int = 0, transB: int = 0}
  - op: Gemm
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T, C: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0, beta: float = 1.0, transA: int = 0, transB: int = 0}
  - op: Gemm
    version: 9
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T, C: T}
    outputs: {Y: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {alpha: float = 1.0, beta: float = 1.0, transA: int = 0, transB: int = 0}
  - op: Gemm
    version: 11
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T, C: optional T}
    outputs: {Y: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {alpha: float = 1.0, beta: float = 1.0, transA: int = 0, transB: int = 0}
  - op: Gemm
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T, C: optional T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {alpha: float = 1.0, beta: float = 1.0, transA: int = 0, transB: int = 0}
  - op: Gemm
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {A: T, B: T, C: optional T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
    attributes: {alpha: float = 1.0, beta: float = 1.0, transA: int = 0, transB: int = 0}
  - op: GivenTensorFill
    version: 1
    from: [onnxruntime]
    inputs: {shape: optional T}
    outputs: {X: T}
    types: {T: [floats]}
    attributes: {extra_shape: ints, input_as_shape: int, shape: ints, values: floats}
  - op: GivenTensorFill
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {shape: optional T}
    outputs: {X: T}
    types: {T: [floats]}
    attributes: {extra_shape: ints, input_as_shape: int, shape: ints, values: floats}
  - op: GlobalAveragePool
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: GlobalAveragePool
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: GlobalLpPool
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {p: float = 2.0}
  - op: GlobalLpPool
    version: 2
    from: [onnx, onnxruntime until 1.20, onnxruntime since 1.23]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {p: int = 2}
  - op: GlobalLpPool
    version: 2
    from: [onnxruntime since 1.21 until 1.22]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {p: int = 2}
  - op: GlobalLpPool
    version: 22
    from: [onnx, onnxruntime since 1.23]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {p: int = 2}
  - op: GlobalLpPool
    version: 22
    from: [onnxruntime since 1.21 until 1.22]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {p: int = 2}
  - op: GlobalMaxPool
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: GlobalMaxPool
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Greater
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [floats], T1: [bool]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Greater
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [floats], T1: [bool]}
  - op: Greater
    version: 9
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers], T1: [bool]}
  - op: Greater
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers, bfloat16], T1: [bool]}
  - op: GreaterOrEqual
    version: 12
    from: [onnx, onnxruntime]
    function_from: 12
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers], T1: [bool]}
  - op: GreaterOrEqual
    version: 16
    from: [onnx, onnxruntime]
    function_from: 16
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers, bfloat16], T1: [bool]}
  - op: GridSample
    version: 16
    from: [onnx, onnxruntime]
    inputs: {X: T1, grid: T2}
    outputs: {Y: T1}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {align_corners: int = 0, mode: string = bilinear, padding_mode: string = zeros}
  - op: GridSample
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {X: T1, grid: T2}
    outputs: {Y: T1}
    types: {T1: [basic, complex], T2: [floats]}
    attributes: {align_corners: int = 0, mode: string = linear, padding_mode: string = zeros}
  - op: GridSample
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T1, grid: T2}
    outputs: {Y: T1}
    types: {T1: [basic, bfloat16, complex], T2: [floats, bfloat16]}
    attributes: {align_corners: int = 0, mode: string = linear, padding_mode: string = zeros}
  - op: GroupNormalization
    version: 18
    from: [onnx]
    deprecated: true
    function_from: 18
    inputs: {X: T, scale: T, bias: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {epsilon: float = 1e-05, num_groups: required int}
  - op: GroupNormalization
    version: 18
    from: [onnxruntime]
    function_from: 18
    inputs: {X: T, scale: T, bias: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {epsilon: float = 1e-05, num_groups: required int}
  - op: GroupNormalization
    version: 21
    from: [onnx, onnxruntime since 1.18]
    function_from: 21
    inputs: {X: T, scale: T, bias: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {epsilon: float = 1e-05, num_groups: required int, stash_type: int = 1}
  - op: GroupedMatMul
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {input: T, weights: T, group_indices: Tind, bias: optional T}
    outputs: {output: T}
    types: {T: [floats, bfloat16], Tind: [int32, int64]}
    attributes: {transB: int = 0}
