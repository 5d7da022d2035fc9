format: 2
target: numpy
kernels:
  - {op: Det, opset: 11+}
  - {op: Einsum, opset: 12+}
  - {op: [Gemm, MatMul], opset: 1+}
  - {op: GroupedMatMul, opset: 29+}
