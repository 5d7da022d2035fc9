format: 2
target: numpy
kernels:
  - {op: Col2Im, opset: 18+}
  - {op: Conv, opset: 1+}
  - {op: ConvTranspose, opset: 1+}
