format: 2
domain: ai.onnx
operators:
  - op: Abs
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Abs
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [numbers]}
  - op: Abs
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [numbers, bfloat16]}
  - op: Acos
    version: 7
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Acos
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Acosh
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Acosh
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Add
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats]}
    attributes: {axis: int, broadcast: int = 0, consumed_inputs: ints}
  - op: Add
    version: 6
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Add
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
  - op: Add
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
  - op: Add
    version: 14
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [numbers, bfloat16]}
  - op: Affine
    version: 1
    from: [onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0, beta: float = 0.0}
  - op: Affine
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0, beta: float = 0.0}
  - op: AffineGrid
    version: 20
    from: [onnx, onnxruntime since 1.17]
    function_from: 20
    inputs: {theta: T1, size: T2}
    outputs: {grid: T1}
    types: {T1: [floats, bfloat16], T2: [int64]}
    attributes: {align_corners: int = 0}
  - op: And
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [bool], T1: [bool]}
    attributes: {axis: int, broadcast: int = 0}
  - op: And
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [bool], T1: [bool]}
  - op: ArgMax
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers]}
    attributes: {axis: int = 0, keepdims: int = 1}
  - op: ArgMax
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers]}
    attributes: {axis: int = 0, keepdims: int = 1}
  - op: ArgMax
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers]}
    attributes: {axis: int = 0, keepdims: int = 1, select_last_index: int = 0}
  - op: ArgMax
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers, bfloat16]}
    attributes: {axis: int = 0, keepdims: int = 1, select_last_index: int = 0}
  - op: ArgMin
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers]}
    attributes: {axis: int = 0, keepdims: int = 1}
  - op: ArgMin
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers]}
    attributes: {axis: int = 0, keepdims: int = 1}
  - op: ArgMin
    version: 12
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers]}
    attributes: {axis: int = 0, keepdims: int = 1, select_last_index: int = 0}
  - op: ArgMin
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {reduced: int64}
    types: {T: [numbers, bfloat16]}
    attributes: {axis: int = 0, keepdims: int = 1, select_last_index: int = 0}
  - op: Asin
    version: 7
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Asin
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Asinh
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Asinh
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Atan
    version: 7
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Atan
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Atanh
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Atanh
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Attention
    version: 23
    from: [onnx, onnxruntime since 1.23]
    function_from: 23
    inputs: {Q: T1, K: T1, V: T2, attn_mask: optional U, past_key: optional T1, past_value: optional T2}
    outputs: {Y: T1, present_key: optional T1, present_value: optional T2, qk_matmul_output: optional T1}
    types: {T1: [floats, bfloat16], T2: [floats, bfloat16], U: [numbers, bfloat16, bool]}
    attributes:
      is_causal: int = 0
      kv_num_heads: int
      q_num_heads: int
      qk_matmul_output_mode: int = 0
      scale: float
      softcap: float = 0.0
      softmax_precision: int
  - op: Attention
    version: 24
    from: [onnx, onnxruntime since 1.24]
    function_from: 24
    inputs:
      Q: T1
      K: T1
      V: T2
      attn_mask: optional U
      past_key: optional T1
      past_value: optional T2
      nonpad_kv_seqlen: optional int64
    outputs: {Y: T1, present_key: optional T1, present_value: optional T2, qk_matmul_output: optional T1}
    types: {T1: [floats, bfloat16], T2: [floats, bfloat16], U: [numbers, bfloat16, bool]}
    attributes:
      is_causal: int = 0
      kv_num_heads: int
      q_num_heads: int
      qk_matmul_output_mode: int = 0
      scale: float
      softcap: float = 0.0
      softmax_precision: int
  - op: Attention
    version: 25
    from: [onnx, onnxruntime since 1.32]
    function_from: 25
    inputs:
      Q: T1
      K: T1
      V: T2
      attn_mask: optional U
      past_key: optional T1
      past_value: optional T2
      nonpad_kv_seqlen: optional int64
    outputs: {Y: T1, present_key: optional T1, present_value: optional T2, qk_matmul_output: optional T1}
    types: {T1: [floats, bfloat16], T2: [floats, bfloat16], U: [numbers, bfloat16, bool]}
    attributes:
      is_causal: int = 0
      kv_num_heads: int
      left_window_size: int = -1
      q_num_heads: int
      qk_matmul_output_mode: int = 0
      right_window_size: int = -1
      scale: float
      softcap: float = 0.0
      softmax_precision: int
  - op: AveragePool
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {auto_pad: string = NOTSET, kernel_shape: required ints, pads: ints, strides: ints}
  - op: AveragePool
    version: 7
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: AveragePool
    version: 10
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: AveragePool
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: AveragePool
    version: 19
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      strides: ints
  - op: AveragePool
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      count_include_pad: int = 0
      dilations: ints
      kernel_shape: required ints
      pads: ints
      strides: ints
