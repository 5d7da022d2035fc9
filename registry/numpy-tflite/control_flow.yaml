format: 2
target: numpy-tflite
kernels:
  - {op: [CALL_ONCE, IF, STABLEHLO_CASE, STABLEHLO_COMPOSITE, WHILE], opset: 1+}
