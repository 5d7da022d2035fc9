format: 2
target: numpy
kernels:
  - {op: Concat, opset: 1+}
  - {op: Split, opset: 1+}
