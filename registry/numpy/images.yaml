format: 2
target: numpy
kernels:
  - {op: ImageDecoder, opset: 20+}
