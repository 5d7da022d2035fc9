format: 2
target: numpy
kernels:
  - {op: MaxRoiPool, opset: 1+}
  - {op: NonMaxSuppression, opset: 10+}
  - {op: RoiAlign, opset: 10+}
