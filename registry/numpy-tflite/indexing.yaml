format: 2
target: numpy-tflite
kernels:
  - {op: EMBEDDING_LOOKUP, opset: 1+}
  - {op: EMBEDDING_LOOKUP_SPARSE, opset: 1+, types: {T: [tflite_reals]}}
  - {op: GATHER, opset: 1+}
  - {op: GATHER_ND, opset: 1+}
  - {op: HASHTABLE_LOOKUP, opset: 1+}
  - {op: ONE_HOT, opset: 1+}
  - {op: SCATTER_ND, opset: 1+, types: {T: [tflite_numbers, complex, bool]}}
  - {op: SPARSE_TO_DENSE, opset: 1+}
  - {op: WHERE, opset: 1+, types: {T: [tflite_numbers, complex, bool]}}
