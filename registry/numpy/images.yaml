format: 1
target: numpy
kernels:
  - {op: ImageDecoder, opset: 20+}
