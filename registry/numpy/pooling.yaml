format: 2
target: numpy
kernels:
  - {op: AveragePool, opset: 1+}
  - {op: GlobalAveragePool, opset: 1+}
  - {op: GlobalLpPool, opset: 1+}
  - {op: GlobalMaxPool, opset: 1+}
  - {op: LpPool, opset: 1+}
  - {op: MaxPool, opset: 1+}
  - {op: MaxUnpool, opset: 9+}
