format: 2
target: numpy-tflite
kernels:
  - {op: [ASSIGN_VARIABLE, HASHTABLE, HASHTABLE_FIND, HASHTABLE_IMPORT, HASHTABLE_SIZE, READ_VARIABLE], opset: 1+}
  - {op: VAR_HANDLE, opset: 1+}
