format: 2
domain: ai.onnx
operators:
  - op: STFT
    version: 17
    from: [onnx, onnxruntime]
    inputs: {signal: T1, frame_step: T2, window: optional T1, frame_length: optional T2}
    outputs: {output: T1}
    types: {T1: [floats, bfloat16], T2: [int32, int64]}
    attributes: {onesided: int = 1}
  - op: Scale
    version: 1
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {scale: float = 1.0}
  - op: Scale
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {scale: float = 1.0}
  - op: ScaledTanh
    version: 1
    from: [onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {alpha: float, beta: float}
  - op: ScaledTanh
    version: 10
    from: [onnxruntime]
    deprecated: true
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {alpha: float, beta: float}
  - op: Scan
    version: 8
    from: [onnx, onnxruntime]
    inputs: {sequence_lens: optional I, initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {I: [int64], V: [basic, complex]}
    attributes: {body: required graph, directions: ints, num_scan_inputs: required int}
  - op: Scan
    version: 9
    from: [onnx, onnxruntime]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, complex]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scan
    version: 11
    from: [onnx, onnxruntime]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, complex]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scan
    version: 16
    from: [onnx, onnxruntime]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, bfloat16, complex]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scan
    version: 19
    from: [onnx, onnxruntime]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, bfloat16, complex, float8s]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scan
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, bfloat16, complex, float8s, int4, uint4]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scan
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scan
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scan
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {initial_state_and_scan_inputs: variadic mixed V}
    outputs: {final_state_and_scan_outputs: variadic mixed V}
    types: {V: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
    attributes:
      body: required graph
      num_scan_inputs: required int
      scan_input_axes: ints
      scan_input_directions: ints
      scan_output_axes: ints
      scan_output_directions: ints
  - op: Scatter
    version: 9
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: Scatter
    version: 11
    from: [onnx, onnxruntime]
    deprecated: true
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: ScatterElements
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: ScatterElements
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0}
  - op: ScatterElements
    version: 16
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0, reduction: string = none}
  - op: ScatterElements
    version: 18
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0, reduction: string = none}
  - op: ScatterElements
    version: 29
    from: [onnx]
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {axis: int = 0, reduction: string = none}
  - op: ScatterND
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: int64, updates: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
  - op: ScatterND
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: int64, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
  - op: ScatterND
    version: 16
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: int64, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {reduction: string = none}
  - op: ScatterND
    version: 18
    from: [onnx, onnxruntime]
    inputs: {data: T, indices: int64, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {reduction: string = none}
  - op: ScatterND
    version: 29
    from: [onnx]
    inputs: {data: T, indices: Tind, updates: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
    attributes: {reduction: string = none}
  - op: Selu
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.6732, consumed_inputs: ints, gamma: float = 1.0507}
  - op: Selu
    version: 6
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.6732632, gamma: float = 1.050701}
  - op: Selu
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.6732632, gamma: float = 1.050701}
  - op: SequenceAt
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input_sequence: S, position: I}
    outputs: {tensor: T}
    types: {S: [seq(basic), seq(complex)], T: [basic, complex], I: [int32, int64]}
  - op: SequenceConstruct
    version: 11
    from: [onnx, onnxruntime]
    inputs: {inputs: variadic T}
    outputs: {output_sequence: S}
    types: {T: [basic, complex], S: [seq(basic), seq(complex)]}
  - op: SequenceEmpty
    version: 11
    from: [onnx, onnxruntime]
    outputs: {output: S}
    types: {S: [seq(basic), seq(complex)]}
    attributes: {dtype: int}
  - op: SequenceErase
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input_sequence: S, position: optional I}
    outputs: {output_sequence: S}
    types: {S: [seq(basic), seq(complex)], I: [int32, int64]}
  - op: SequenceInsert
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input_sequence: S, tensor: T, position: optional I}
    outputs: {output_sequence: S}
    types: {T: [basic, complex], S: [seq(basic), seq(complex)], I: [int32, int64]}
  - op: SequenceLength
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input_sequence: S}
    outputs: {length: I}
    types: {S: [seq(basic), seq(complex)], I: [int64]}
  - op: SequenceMap
    version: 17
    from: [onnx, onnxruntime]
    function_from: 17
    inputs: {input_sequence: S, additional_inputs: optional variadic mixed V}
    outputs: {out_sequence: variadic mixed S}
    types: {S: [seq(basic), seq(complex)], V: [basic, complex, seq(basic), seq(complex)]}
    attributes: {body: required graph}
  - op: Shape
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, complex], T1: [int64]}
  - op: Shape
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, bfloat16, complex], T1: [int64]}
  - op: Shape
    version: 15
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, bfloat16, complex], T1: [int64]}
    attributes: {end: int, start: int = 0}
  - op: Shape
    version: 19
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, bfloat16, complex, float8s], T1: [int64]}
    attributes: {end: int, start: int = 0}
  - op: Shape
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4], T1: [int64]}
    attributes: {end: int, start: int = 0}
  - op: Shape
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4], T1: [int64]}
    attributes: {end: int, start: int = 0}
  - op: Shape
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4], T1: [int64]}
    attributes: {end: int, start: int = 0}
  - op: Shape
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T}
    outputs: {shape: T1}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2], T1: [int64]}
    attributes: {end: int, start: int = 0}
  - op: Shrink
    version: 9
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [numbers]}
    attributes: {bias: float = 0.0, lambd: float = 0.5}
  - op: Sigmoid
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Sigmoid
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Sigmoid
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Sign
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [numbers]}
  - op: Sign
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [numbers, bfloat16]}
  - op: SimplifiedLayerNormalization
    version: 1
    from: [onnxruntime]
    inputs: {X: T, scale: V}
    outputs: {Y: V, inv_std_var: optional U}
    types: {T: [floats, bfloat16], U: [float, double], V: [floats, bfloat16]}
    attributes: {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}
  - op: Sin
    version: 7
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Sin
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Sinh
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Sinh
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Size
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {size: T1}
    types: {T: [basic, complex], T1: [int64]}
  - op: Size
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {size: T1}
    types: {T: [basic, bfloat16, complex], T1: [int64]}
  - op: Size
    version: 19
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {size: T1}
    types: {T: [basic, bfloat16, complex, float8s], T1: [int64]}
  - op: Size
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {data: T}
    outputs: {size: T1}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4], T1: [int64]}
  - op: Size
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {data: T}
    outputs: {size: T1}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4], T1: [int64]}
  - op: Size
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T}
    outputs: {size: T1}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4], T1: [int64]}
  - op: Size
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T}
    outputs: {size: T1}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2], T1: [int64]}
  - op: Slice
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {axes: ints, ends: required ints, starts: required ints}
  - op: Slice
    version: 10
    from: [onnx, onnxruntime]
    inputs: {data: T, starts: Tind, ends: Tind, axes: optional Tind, steps: optional Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
  - op: Slice
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T, starts: Tind, ends: Tind, axes: optional Tind, steps: optional Tind}
    outputs: {output: T}
    types: {T: [basic, complex], Tind: [int32, int64]}
  - op: Slice
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, starts: Tind, ends: Tind, axes: optional Tind, steps: optional Tind}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex], Tind: [int32, int64]}
  - op: Softmax
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1}
  - op: Softmax
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1}
  - op: Softmax
    version: 13
    from: [onnx, onnxruntime]
    function_from: 13
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
    attributes: {axis: int = -1}
  - op: SoftmaxCrossEntropyLoss
    version: 12
    from: [onnx, onnxruntime]
    function_from: 12
    inputs: {scores: T, labels: Tind, weights: optional T}
    outputs: {output: T, log_prob: optional T}
    types: {T: [floats], Tind: [int32, int64]}
    attributes: {ignore_index: int, reduction: string = mean}
  - op: SoftmaxCrossEntropyLoss
    version: 13
    from: [onnx, onnxruntime]
    function_from: 13
    inputs: {scores: T, labels: Tind, weights: optional T}
    outputs: {output: T, log_prob: optional T}
    types: {T: [floats, bfloat16], Tind: [int32, int64]}
    attributes: {ignore_index: int, reduction: string = mean}
  - op: Softplus
    version: 1
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Softplus
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Softsign
    version: 1
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Softsign
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 18
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: SpaceToDepth
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, complex]}
    attributes: {blocksize: required int}
  - op: SpaceToDepth
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int}
  - op: SpaceToDepth
    version: 28
    from: [onnx, onnxruntime since 1.32]
    function_from: 28
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {blocksize: required int, mode: string = DCR}
  - op: Split
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T, split: optional T}
    outputs: {outputs...: variadic T}
    types: {T: [floats]}
    attributes: {axis: int, split: ints}
  - op: Split
    version: 2
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {outputs: variadic T}
    types: {T: [basic, complex]}
    attributes: {axis: int = 0, split: ints}
  - op: Split
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {outputs: variadic T}
    types: {T: [basic, complex]}
    attributes: {axis: int = 0, split: ints}
  - op: Split
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T, split: optional int64}
    outputs: {outputs: variadic T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {axis: int = 0}
  - op: Split
    version: 18
    from: [onnx, onnxruntime]
    inputs: {input: T, split: optional int64}
    outputs: {outputs: variadic T}
    types: {T: [basic, bfloat16, complex]}
    attributes: {axis: int = 0, num_outputs: int}
  - op: SplitToSequence
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T, split: optional I}
    outputs: {output_sequence: S}
    types: {T: [basic, complex], I: [int32, int64], S: [seq(basic), seq(complex)]}
    attributes: {axis: int = 0, keepdims: int = 1}
  - op: SplitToSequence
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T, split: optional I}
    outputs: {output_sequence: S}
    types: {T: [basic, bfloat16, complex], I: [int32, int64], S: [seq(basic), seq(bfloat16), seq(complex)]}
    attributes: {axis: int = 0, keepdims: int = 1}
  - op: Sqrt
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Sqrt
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: Sqrt
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Squeeze
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {squeezed: T}
    types: {T: [basic, complex]}
    attributes: {axes: ints}
  - op: Squeeze
    version: 11
    from: [onnx, onnxruntime]
    inputs: {data: T}
    outputs: {squeezed: T}
    types: {T: [basic, complex]}
    attributes: {axes: ints}
  - op: Squeeze
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data: T, axes: optional int64}
    outputs: {squeezed: T}
    types: {T: [basic, bfloat16, complex]}
  - op: Squeeze
    version: 21
    from: [onnx, onnxruntime since 1.18]
    inputs: {data: T, axes: optional int64}
    outputs: {squeezed: T}
    types: {T: [basic, bfloat16, complex, float8s, int4, uint4]}
  - op: Squeeze
    version: 23
    from: [onnx, onnxruntime since 1.23]
    inputs: {data: T, axes: optional int64}
    outputs: {squeezed: T}
    types: {T: [basic, bfloat16, complex, float8s, float4e2m1, int4, uint4]}
  - op: Squeeze
    version: 24
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, axes: optional int64}
    outputs: {squeezed: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4]}
  - op: Squeeze
    version: 25
    from: [onnx, onnxruntime since 1.24]
    inputs: {data: T, axes: optional int64}
    outputs: {squeezed: T}
    types: {T: [basic, bfloat16, complex, float8s, float8e8m0, float4e2m1, int4, uint4, int2, uint2]}
  - op: StringConcat
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {X: T, Y: T}
    outputs: {Z: T}
    types: {T: [string]}
  - op: StringNormalizer
    version: 10
    from: [onnx, onnxruntime]
    inputs: {X: string}
    outputs: {Y: string}
    attributes: {case_change_action: string = NONE, is_case_sensitive: int = 0, locale: string, stopwords: strings}
  - op: StringSplit
    version: 20
    from: [onnx, onnxruntime since 1.17]
    inputs: {X: T1}
    outputs: {Y: T2, Z: T3}
    types: {T1: [string], T2: [string], T3: [int64]}
    attributes: {delimiter: string, maxsplit: int}
  - op: Sub
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats]}
    attributes: {axis: int, broadcast: int = 0, consumed_inputs: ints}
  - op: Sub
    version: 6
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Sub
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, int32, int64, uint32, uint64]}
  - op: Sub
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}
  - op: Sub
    version: 14
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: [numbers, bfloat16]}
  - op: Sum
    version: 1
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {sum: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Sum
    version: 6
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {sum: T}
    types: {T: [floats]}
  - op: Sum
    version: 8
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {sum: T}
    types: {T: [floats]}
  - op: Sum
    version: 13
    from: [onnx, onnxruntime]
    inputs: {data_0: variadic T}
    outputs: {sum: T}
    types: {T: [floats, bfloat16]}
  - op: SwiGLU
    version: 28
    from: [onnx, onnxruntime since 1.32]
    function_from: 28
    inputs: {A: T, B: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.0}
  - op: Swish
    version: 24
    from: [onnx, onnxruntime since 1.24]
    function_from: 24
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.0}
