format: 2
target: numpy-tflite
kernels:
  - {op: BROADCAST_ARGS, opset: 1+}
  - {op: BROADCAST_TO, opset: 1+}
  - {op: CONCATENATION, opset: 1+}
  - {op: EXPAND_DIMS, opset: 1+}
  - {op: FILL, opset: 1+}
  - {op: PACK, opset: 1+}
  - {op: RANGE, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: RANK, opset: 1+}
  - {op: RESHAPE, opset: 1+}
  - {op: SHAPE, opset: 1+}
  - {op: SPLIT, opset: 1+}
  - {op: SPLIT_V, opset: 1+}
  - {op: SQUEEZE, opset: 1+}
  - {op: TILE, opset: 1+}
  - {op: TRANSPOSE, opset: 1+}
  - {op: UNPACK, opset: 1+}
  - {op: ZEROS_LIKE, opset: 1+}
