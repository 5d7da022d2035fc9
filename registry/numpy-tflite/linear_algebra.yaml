format: 2
target: numpy-tflite
kernels:
  - {op: BATCH_MATMUL, opset: 1+, types: {T: [tflite_numbers], W: [tflite_numbers], O: [tflite_numbers]}}
  - op: FULLY_CONNECTED
    opset: 1+
    types:
      T: [tflite_numbers]
      W: [tflite_numbers]
      B: [tflite_numbers]
      O: [tflite_numbers]
      S: [tflite_numbers]
  - {op: [MATRIX_DIAG, MATRIX_SET_DIAG], opset: 1+}
  - {op: aeq.hadamard_rotation, domain: tflite.custom, opset: 1+, types: {T: [tflite_reals]}}
