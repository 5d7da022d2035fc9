format: 2
target: numpy-tflite
kernels:
  - {op: REDUCE_WINDOW, opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: STABLEHLO_GATHER, opset: 1+}
  - {op: STABLEHLO_PAD, opset: 1+}
  - {op: STABLEHLO_REDUCE_WINDOW, opset: 1+}
  - {op: STABLEHLO_SCATTER, opset: 1+}
