format: 2
target: numpy
kernels:
  - {op: [Concat, Split], opset: 1+}
