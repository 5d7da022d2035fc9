format: 2
target: numpy-tflite
kernels:
  - {op: LSH_PROJECTION, opset: 1+, types: {T: [tflite_numbers, complex, bool]}}
  - {op: SKIP_GRAM, opset: 1+}
