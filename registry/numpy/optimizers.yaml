format: 2
target: numpy
domain: ai.onnx.preview.training
kernels:
  - {op: Adagrad, opset: 1+}
  - {op: Adam, opset: 1+}
  - {op: Momentum, opset: 1+}
