format: 2
target: numpy-tflite
kernels:
  - {op: BATCH_TO_SPACE_ND, opset: 1+}
  - {op: DEPTH_TO_SPACE, opset: 1+}
  - {op: RESIZE_BILINEAR, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: RESIZE_NEAREST_NEIGHBOR, opset: 1+}
  - {op: SPACE_TO_BATCH_ND, opset: 1+}
  - {op: SPACE_TO_DEPTH, opset: 1+}
