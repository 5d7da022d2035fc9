format: 2
target: numpy
kernels:
  - {op: Col2Im, opset: 18+}
  - {op: [Conv, ConvTranspose], opset: 1+}
