format: 2
domain: ai.onnx
operators:
  - op: LRN
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 0.0001, beta: float = 0.75, bias: float = 1.0, size: required int}
  - op: LRN
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 0.0001, beta: float = 0.75, bias: float = 1.0, size: required int}
  - op: LSTM
    version: 1
    from: [onnx, onnxruntime]
    inputs:
      X: T
      W: T
      R: T
      B: optional T
      sequence_lens: optional T1
      initial_h: optional T
      initial_c: optional T
      P: optional T
    outputs: {Y: optional T, Y_h: optional T, Y_c: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      input_forget: int = 0
      output_sequence: int = 0
  - op: LSTM
    version: 7
    from: [onnx, onnxruntime]
    inputs:
      X: T
      W: T
      R: T
      B: optional T
      sequence_lens: optional T1
      initial_h: optional T
      initial_c: optional T
      P: optional T
    outputs: {Y: optional T, Y_h: optional T, Y_c: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      input_forget: int = 0
  - op: LSTM
    version: 14
    from: [onnx, onnxruntime]
    inputs:
      X: T
      W: T
      R: T
      B: optional T
      sequence_lens: optional T1
      initial_h: optional T
      initial_c: optional T
      P: optional T
    outputs: {Y: optional T, Y_h: optional T, Y_c: optional T}
    types: {T: [floats], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      input_forget: int = 0
      layout: int = 0
  - op: LSTM
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs:
      X: T
      W: T
      R: T
      B: optional T
      sequence_lens: optional T1
      initial_h: optional T
      initial_c: optional T
      P: optional T
    outputs: {Y: optional T, Y_h: optional T, Y_c: optional T}
    types: {T: [floats, bfloat16], T1: [int32]}
    attributes:
      activation_alpha: floats
      activation_beta: floats
      activations: strings
      clip: float
      direction: string = forward
      hidden_size: int
      input_forget: int = 0
      layout: int = 0
  - op: LayerNormalization
    version: 1
    from: [onnxruntime]
    function_from: 1
    inputs: {X: T, Scale: V, B: optional V}
    outputs: {Y: V, Mean: optional U, InvStdDev: optional U}
    types: {T: [floats, bfloat16], U: [float, double], V: [floats, bfloat16]}
    attributes: {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}
  - op: LayerNormalization
    version: 17
    from: [onnx, onnxruntime]
    function_from: 17
    inputs: {X: T, Scale: T, B: optional T}
    outputs: {Y: T, Mean: optional U, InvStdDev: optional U}
    types: {T: [floats, bfloat16], U: [float, bfloat16]}
    attributes: {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}
  - op: LeakyRelu
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 0.01, consumed_inputs: ints}
  - op: LeakyRelu
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 0.01}
  - op: LeakyRelu
    version: 16
    from: [onnx, onnxruntime]
    function_from: 16
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 0.01}
  - op: Less
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [floats], T1: [bool]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Less
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [floats], T1: [bool]}
  - op: Less
    version: 9
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers], T1: [bool]}
  - op: Less
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers, bfloat16], T1: [bool]}
  - op: LessOrEqual
    version: 12
    from: [onnx, onnxruntime]
    function_from: 12
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers], T1: [bool]}
  - op: LessOrEqual
    version: 16
    from: [onnx, onnxruntime]
    function_from: 16
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers, bfloat16], T1: [bool]}
  - op: LinearAttention
    version: 27
    from: [onnx, onnxruntime since 1.28]
    function_from: 27
    inputs: {query: T, key: T, value: T, past_state: optional S, decay: optional T, beta: optional T}
    outputs: {output: T, present_state: S}
    types: {T: [float, float16, bfloat16], S: [float, float16, bfloat16]}
    attributes:
      chunk_size: int = 64
      kv_num_heads: required int
      q_num_heads: required int
      scale: float = 0.0
      update_rule: string = gated_delta
  - op: LinearAttention
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {query: T, key: T, value: T, past_state: optional S, decay: optional T, beta: optional T}
    outputs: {output: T, present_state: S, states: optional S}
    types: {T: [float, float16, bfloat16], S: [float, float16, bfloat16]}
    attributes:
      chunk_size: int = 64
      kv_num_heads: required int
      q_num_heads: required int
      scale: float = 0.0
      update_rule: string = gated_delta
      v_num_heads: int = 0
  - op: Log
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Log
    version: 6
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Log
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Log1p
    version: 29
    from: [onnx]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: LogCumSumExp
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {axis: int = 0}
  - op: LogSoftmax
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1}
  - op: LogSoftmax
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1}
  - op: LogSoftmax
    version: 13
    from: [onnx, onnxruntime]
    function_from: 13
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
    attributes: {axis: int = -1}
  - op: Loop
    version: 1
    from: [onnx, onnxruntime]
    inputs: {M: optional I, cond: optional B, v_initial: variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types: {V: [basic, complex], I: [int64], B: [bool]}
    attributes: {body: required graph}
  - op: Loop
    version: 11
    from: [onnx, onnxruntime]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types: {V: [basic, complex], I: [int64], B: [bool]}
    attributes: {body: required graph}
  - op: Loop
    version: 13
    from: [onnx, onnxruntime]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types: {V: [basic, complex, seq(basic), seq(complex)], I: [int64], B: [bool]}
    attributes: {body: required graph}
  - op: Loop
    version: 16
    from: [onnx, onnxruntime]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, optional(basic), optional(bfloat16), optional(complex), seq(basic), seq(bfloat16),
         seq(complex), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      I: [int64]
      B: [bool]
    attributes: {body: required graph}
  - op: Loop
    version: 19
    from: [onnx, onnxruntime]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, optional(basic), optional(bfloat16), optional(complex),
         optional(float8s), seq(basic), seq(bfloat16), seq(complex), seq(float8s), optional(seq(basic)),
         optional(seq(bfloat16)), optional(seq(complex))]
      I: [int64]
      B: [bool]
    attributes: {body: required graph}
  - op: Loop
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, int4, uint4, optional(basic), optional(bfloat16), optional(complex),
         optional(float8s), optional(int4), optional(uint4), seq(basic), seq(bfloat16), seq(complex), seq(float8s),
         seq(int4), seq(uint4), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      I: [int64]
      B: [bool]
    attributes: {body: required graph}
  - op: Loop
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4, optional(basic), optional(bfloat16),
         optional(complex), optional(float8s), optional(float4e2m1), optional(int4), optional(uint4), seq(basic),
         seq(bfloat16), seq(complex), seq(float8s), seq(float4e2m1), seq(int4), seq(uint4), optional(seq(basic)),
         optional(seq(bfloat16)), optional(seq(complex))]
      I: [int64]
      B: [bool]
    attributes: {body: required graph}
  - op: Loop
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, optional(basic), optional(bfloat16),
         optional(complex), optional(float8s), optional(float8e8m0), optional(float4e2m1), optional(int4),
         optional(uint4), seq(basic), seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0), seq(float4e2m1),
         seq(int4), seq(uint4), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      I: [int64]
      B: [bool]
    attributes: {body: required graph}
  - op: Loop
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {M: optional I, cond: optional B, v_initial: optional variadic mixed V}
    outputs: {v_final_and_scan_outputs: variadic mixed V}
    types:
      V:
        [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2, optional(basic),
         optional(bfloat16), optional(complex), optional(float8s), optional(float8e8m0), optional(float4e2m1),
         optional(int4), optional(uint4), optional(int2), optional(uint2), seq(basic), seq(bfloat16), seq(complex),
         seq(float8s), seq(float8e8m0), seq(float4e2m1), seq(int4), seq(uint4), seq(int2), seq(uint2),
         optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
      I: [int64]
      B: [bool]
    attributes: {body: required graph}
  - op: LpNormalization
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = -1, p: int = 2}
  - op: LpNormalization
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
    attributes: {axis: int = -1, p: int = 2}
  - op: LpPool
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {auto_pad: string = NOTSET, kernel_shape: ints, p: float = 2.0, pads: ints, strides: ints}
  - op: LpPool
    version: 2
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {auto_pad: string = NOTSET, kernel_shape: required ints, p: int = 2, pads: ints, strides: ints}
  - op: LpPool
    version: 11
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {auto_pad: string = NOTSET, kernel_shape: required ints, p: int = 2, pads: ints, strides: ints}
  - op: LpPool
    version: 18
    from: [onnx, onnxruntime]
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
  - op: LpPool
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes:
      auto_pad: string = NOTSET
      ceil_mode: int = 0
      dilations: ints
      kernel_shape: required ints
      p: int = 2
      pads: ints
      strides: ints
