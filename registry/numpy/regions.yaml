format: 2
target: numpy
kernels:
  - {op: MaxRoiPool, opset: 1+}
  - {op: [NonMaxSuppression, RoiAlign], opset: 10+}
