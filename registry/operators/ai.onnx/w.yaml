format: 2
domain: ai.onnx
operators:
  - op: Where
    version: 9
    from: [onnx, onnxruntime]
    inputs: {condition: B, X: T, Y: T}
    outputs: {output: T}
    types: {B: [bool], T: [basic, complex]}
  - op: Where
    version: 16
    from: [onnx, onnxruntime]
    inputs: {condition: B, X: T, Y: T}
    outputs: {output: T}
    types: {B: [bool], T: [basic, bfloat16, complex]}
