format: 2
target: numpy-tflite
kernels:
  - {op: [EMBEDDING_LOOKUP, GATHER, GATHER_ND, HASHTABLE_LOOKUP, ONE_HOT, SPARSE_TO_DENSE], opset: 1+}
  - {op: EMBEDDING_LOOKUP_SPARSE, opset: 1+, types: {T: [tflite_reals]}}
  - {op: [SCATTER_ND, WHERE], opset: 1+, types: {T: [tflite_numbers, complex, bool]}}
