format: 2
domain: ai.onnx
operators:
  - op: HammingWindow
    version: 17
    from: [onnx, onnxruntime]
    function_from: 17
    inputs: {size: T1}
    outputs: {output: T2}
    types: {T1: [int32, int64], T2: [numbers, bfloat16]}
    attributes: {output_datatype: int = 1, periodic: int = 1}
  - op: HammingWindow
    version: 29
    from: [onnx]
    function_from: 29
    inputs: {size: T1}
    outputs: {output: T2}
    types: {T1: [int32, int64], T2: [numbers, bfloat16]}
    attributes: {alpha: float = 0.54, beta: float = 0.46, output_datatype: int = 1, periodic: int = 1}
  - op: HannWindow
    version: 17
    from: [onnx, onnxruntime]
    function_from: 17
    inputs: {size: T1}
    outputs: {output: T2}
    types: {T1: [int32, int64], T2: [numbers, bfloat16]}
    attributes: {output_datatype: int = 1, periodic: int = 1}
  - op: HardSigmoid
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 0.2, beta: float = 0.5, consumed_inputs: ints}
  - op: HardSigmoid
    version: 6
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 0.2, beta: float = 0.5}
  - op: HardSigmoid
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 0.2, beta: float = 0.5}
  - op: HardSwish
    version: 14
    from: [onnx, onnxruntime]
    function_from: 14
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
  - op: HardSwish
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 22
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
  - op: Hardmax
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1}
  - op: Hardmax
    version: 11
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {axis: int = 1}
  - op: Hardmax
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
    attributes: {axis: int = -1}
