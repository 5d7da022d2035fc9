format: 2
domain: ai.onnx
operators:
  - op: Xor
    version: 1
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [bool], T1: [bool]}
    attributes: {axis: int, broadcast: int = 0}
  - op: Xor
    version: 7
    from: [onnx, onnxruntime]
    inputs: {A: T, B: T}
    outputs: {C: T1}
    types: {T: [bool], T1: [bool]}
