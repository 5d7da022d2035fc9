format: 2
target: numpy
domain: ai.onnx.preview.training
kernels:
  - {op: [Adagrad, Adam, Momentum], opset: 1+}
