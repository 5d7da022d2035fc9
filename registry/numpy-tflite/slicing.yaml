format: 2
target: numpy-tflite
kernels:
  - {op: [DILATE, DYNAMIC_UPDATE_SLICE, MIRROR_PAD, PAD, PADV2, REVERSE_SEQUENCE, REVERSE_V2, SLICE], opset: 1+}
  - {op: STRIDED_SLICE, opset: 1+}
