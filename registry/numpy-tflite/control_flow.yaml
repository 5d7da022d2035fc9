format: 2
target: numpy-tflite
kernels:
  - {op: CALL_ONCE, opset: 1+}
  - {op: IF, opset: 1+}
  - {op: STABLEHLO_CASE, opset: 1+}
  - {op: STABLEHLO_COMPOSITE, opset: 1+}
  - {op: WHILE, opset: 1+}
