format: 2
target: numpy-tflite
kernels:
  - {op: [AVERAGE_POOL_2D, MAX_POOL_2D], opset: 1+, types: {T: [tflite_numbers]}}
  - {op: [CONV_2D, CONV_3D], opset: 1+, types: {T: [tflite_numbers], W: [tflite_numbers], B: [tflite_numbers]}}
  - {op: CONV_3D_TRANSPOSE, opset: 1+, types: {W: [tflite_numbers], T: [tflite_numbers], B: [tflite_numbers]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1+, types: {T: [tflite_numbers], W: [tflite_numbers], B: [tflite_numbers]}}
  - {op: L2_POOL_2D, opset: 1+, types: {T: [tflite_reals]}}
  - {op: TRANSPOSE_CONV, opset: 1+, types: {W: [tflite_numbers], T: [tflite_numbers], B: [tflite_numbers]}}
