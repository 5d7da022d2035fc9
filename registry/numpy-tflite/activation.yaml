format: 2
target: numpy-tflite
kernels:
  - {op: ELU, opset: 1+, types: {T: [tflite_reals]}}
  - {op: GELU, opset: 1+, types: {T: [tflite_reals]}}
  - {op: HARD_SWISH, opset: 1+, types: {T: [tflite_reals]}}
  - {op: L2_NORMALIZATION, opset: 1+, types: {T: [tflite_reals]}}
  - {op: LEAKY_RELU, opset: 1+, types: {T: [tflite_reals]}}
  - {op: LOCAL_RESPONSE_NORMALIZATION, opset: 1+, types: {T: [tflite_reals]}}
  - {op: LOGISTIC, opset: 1+, types: {T: [tflite_reals]}}
  - {op: LOG_SOFTMAX, opset: 1+, types: {T: [tflite_reals]}}
  - {op: PRELU, opset: 1+, types: {T: [tflite_reals], A: [tflite_reals]}}
  - {op: RELU, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: RELU6, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: RELU_0_TO_1, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: RELU_N1_TO_1, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: SOFTMAX, opset: 1+, types: {T: [tflite_reals], O: [tflite_reals]}}
  - {op: TANH, opset: 1+, types: {T: [tflite_reals]}}
