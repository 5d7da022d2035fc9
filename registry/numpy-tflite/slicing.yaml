format: 2
target: numpy-tflite
kernels:
  - {op: DILATE, opset: 1+}
  - {op: DYNAMIC_UPDATE_SLICE, opset: 1+}
  - {op: MIRROR_PAD, opset: 1+}
  - {op: PAD, opset: 1+}
  - {op: PADV2, opset: 1+}
  - {op: REVERSE_SEQUENCE, opset: 1+}
  - {op: REVERSE_V2, opset: 1+}
  - {op: SLICE, opset: 1+}
  - {op: STRIDED_SLICE, opset: 1+}
