format: 2
target: numpy
kernels:
  - {op: [AveragePool, GlobalAveragePool, GlobalLpPool, GlobalMaxPool, LpPool, MaxPool], opset: 1+}
  - {op: MaxUnpool, opset: 9+}
