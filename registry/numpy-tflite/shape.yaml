format: 2
target: numpy-tflite
kernels:
  - {op: [BROADCAST_ARGS, BROADCAST_TO, CONCATENATION, EXPAND_DIMS, FILL, PACK, RANK, RESHAPE, SHAPE, SPLIT], opset: 1+}
  - {op: RANGE, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: [SPLIT_V, SQUEEZE, TILE, TRANSPOSE, UNPACK, ZEROS_LIKE], opset: 1+}
