format: 2
target: numpy-tflite
kernels:
  - {op: REDUCE_WINDOW, opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: [STABLEHLO_GATHER, STABLEHLO_PAD, STABLEHLO_REDUCE_WINDOW, STABLEHLO_SCATTER], opset: 1+}
