format: 2
target: numpy
kernels:
  - {op: Constant, opset: 1+}
  - {op: [ConstantOfShape, EyeLike, OneHot], opset: 9+}
  - {op: Range, opset: 11+}
