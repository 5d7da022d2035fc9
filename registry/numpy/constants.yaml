format: 2
target: numpy
kernels:
  - {op: Constant, opset: 1+}
  - {op: ConstantOfShape, opset: 9+}
  - {op: EyeLike, opset: 9+}
  - {op: OneHot, opset: 9+}
  - {op: Range, opset: 11+}
