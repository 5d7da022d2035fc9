format: 2
target: numpy
kernels:
  - {op: If, opset: 1+}
  - {op: Loop, opset: 1+}
  - {op: Optional, opset: 15+}
  - {op: OptionalGetElement, opset: 15+}
  - {op: OptionalHasElement, opset: 15+}
  - {op: Scan, opset: 8+}
