format: 2
target: numpy
kernels:
  - {op: BitCast, opset: 26+}
  - {op: Cast, opset: 1+}
  - {op: CastLike, opset: 15+}
