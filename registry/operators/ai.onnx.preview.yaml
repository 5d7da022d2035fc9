format: 2
domain: ai.onnx.preview
operators:
  - op: FlexAttention
    version: 1
    from: [onnx]
    function_from: 1
    inputs: {Q: T1, K: T1, V: T1}
    outputs: {Y: T1}
    types: {T1: [floats, bfloat16]}
    attributes: {prob_mod: graph, scale: float, score_mod: graph, softmax_precision: int}
