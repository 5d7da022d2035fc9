format: 2
domain: ai.onnx
operators:
  - op: EfficientNMS_TRT
    version: 1
    from: [onnxruntime]
    inputs: {boxes: T, scores: T, anchors: optional T}
    outputs: {num_detections: int32, detection_boxes: T, detection_scores: T, detection_classes: int32}
    types: {T: [float, float16]}
    attributes:
      background_class: required int
      box_coding: required int
      iou_threshold: required float
      max_output_boxes: required int
      plugin_version: required string
      score_activation: required int
      score_threshold: required float
  - op: Einsum
    version: 12
    from: [onnx, onnxruntime]
    inputs: {Inputs: variadic T}
    outputs: {Output: T}
    types: {T: [numbers]}
    attributes: {equation: required string}
  - op: Einsum
    version: 28
    from: [onnx, onnxruntime since 1.32]
    inputs: {Inputs: variadic T}
    outputs: {Output: T}
    types: {T: [numbers, bfloat16]}
    attributes: {equation: required string}
  - op: Elu
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0, consumed_inputs: ints}
  - op: Elu
    version: 6
    from: [onnx, onnxruntime]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {alpha: float = 1.0}
  - op: Elu
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 18
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16]}
    attributes: {alpha: float = 1.0}
  - op: Equal
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [int32, int64, bool], T1: [bool]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Equal
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [int32, int64, bool], T1: [bool]}
  - op: Equal
    version: 11
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers, bool], T1: [bool]}
  - op: Equal
    version: 13
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [numbers, bfloat16, bool], T1: [bool]}
  - op: Equal
    version: 19
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [basic, bfloat16], T1: [bool]}
  - op: Erf
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [numbers]}
  - op: Erf
    version: 13
    from: [onnx, onnxruntime since 1.24]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Erf
    version: 13
    from: [onnxruntime until 1.23.1]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [numbers, bfloat16]}
  - op: Exp
    version: 1
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Exp
    version: 6
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats]}
  - op: Exp
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: Expand
    version: 8
    from: [onnx, onnxruntime]
    inputs: {input: T, shape: int64}
    outputs: {output: T}
    types: {T: [basic, complex]}
  - op: Expand
    version: 13
    from: [onnx, onnxruntime]
    inputs: {input: T, shape: int64}
    outputs: {output: T}
    types: {T: [basic, bfloat16, complex]}
  - op: Expm1
    version: 29
    from: [onnx]
    inputs: {input: T}
    outputs: {output: T}
    types: {T: [floats, bfloat16]}
  - op: EyeLike
    version: 9
    from: [onnx, onnxruntime]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [numbers, bool], T2: [numbers, bool]}
    attributes: {dtype: int, k: int = 0}
  - op: EyeLike
    version: 22
    from: [onnx, onnxruntime since 1.21]
    inputs: {input: T1}
    outputs: {output: T2}
    types: {T1: [numbers, bfloat16, bool], T2: [numbers, bfloat16, bool]}
    attributes: {dtype: int, k: int = 0}
