format: 2
domain: ai.onnx
operators:
  - op: Neg
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats]}
    attributes: {consumed_inputs: ints}
  - op: Neg
    version: 6
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, signed]}
  - op: Neg
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [floats, bfloat16, signed]}
  - op: NegativeLogLikelihoodLoss
    version: 12
    from: [onnx, onnxruntime]
    function_from: 12
    inputs: {input: T, target: Tind, weight: optional T}
    outputs: {loss: T}
    types: {T: [floats], Tind: [int32, int64]}
    attributes: {ignore_index: int, reduction: string = mean}
  - op: NegativeLogLikelihoodLoss
    version: 13
    from: [onnx, onnxruntime]
    function_from: 13
    inputs: {input: T, target: Tind, weight: optional T}
    outputs: {loss: T}
    types: {T: [floats], Tind: [int32, int64]}
    attributes: {ignore_index: int, reduction: string = mean}
  - op: NegativeLogLikelihoodLoss
    version: 22
    from: [onnx, onnxruntime since 1.21]
    function_from: 22
    inputs: {input: T, target: Tind, weight: optional T}
    outputs: {loss: T}
    types: {T: [floats, bfloat16], Tind: [int32, int64]}
    attributes: {ignore_index: int, reduction: string = mean}
  - op: NonMaxSuppression
    version: 10
    from: [onnx, onnxruntime]
    inputs:
      boxes: float
      scores: float
      max_output_boxes_per_class: optional int64
      iou_threshold: optional float
      score_threshold: optional float
    outputs: {selected_indices: int64}
    attributes: {center_point_box: int = 0}
  - op: NonMaxSuppression
    version: 11
    from: [onnx, onnxruntime]
    inputs:
      boxes: float
      scores: float
      max_output_boxes_per_class: optional int64
      iou_threshold: optional float
      score_threshold: optional float
    outputs: {selected_indices: int64}
    attributes: {center_point_box: int = 0}
  - op: NonZero
    version: 9
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: int64}
    types: {T: [basic, complex]}
  - op: NonZero
    version: 13
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: int64}
    types: {T: [basic, bfloat16, complex]}
  - op: Not
    version: 1
    from: [onnx, onnxruntime]
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: [bool]}
