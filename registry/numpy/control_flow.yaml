format: 2
target: numpy
kernels:
  - {op: [If, Loop], opset: 1+}
  - {op: [Optional, OptionalGetElement, OptionalHasElement], opset: 15+}
  - {op: Scan, opset: 8+}
