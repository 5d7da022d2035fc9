format: 2
target: ort-qnn
domain: ai.onnx.ml
kernels:
  - {op: ArrayFeatureExtractor, opset: 1+, types: {T: [float, int32, int64]}, since: "2.9"}
