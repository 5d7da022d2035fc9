format: 2
target: numpy-tflite
kernels:
  - {op: [ELU, GELU, HARD_SWISH, L2_NORMALIZATION, LEAKY_RELU], opset: 1+, types: {T: [tflite_reals]}}
  - {op: [LOCAL_RESPONSE_NORMALIZATION, LOGISTIC, LOG_SOFTMAX, TANH], opset: 1+, types: {T: [tflite_reals]}}
  - {op: PRELU, opset: 1+, types: {T: [tflite_reals], A: [tflite_reals]}}
  - {op: [RELU, RELU6, RELU_0_TO_1, RELU_N1_TO_1], opset: 1+, types: {T: [tflite_numbers]}}
  - {op: SOFTMAX, opset: 1+, types: {T: [tflite_reals], O: [tflite_reals]}}
