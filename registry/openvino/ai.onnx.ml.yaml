format: 2
target: openvino
domain: ai.onnx.ml
kernels:
  - {op: Normalizer, opset: 1+, types: {T: [float, double, int32, int64]}, since: "2026.5"}
