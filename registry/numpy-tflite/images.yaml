format: 2
target: numpy-tflite
kernels:
  - {op: [BATCH_TO_SPACE_ND, DEPTH_TO_SPACE, RESIZE_NEAREST_NEIGHBOR, SPACE_TO_BATCH_ND, SPACE_TO_DEPTH], opset: 1+}
  - {op: RESIZE_BILINEAR, opset: 1+, types: {T: [tflite_numbers]}}
