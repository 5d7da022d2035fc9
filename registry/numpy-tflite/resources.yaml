format: 2
target: numpy-tflite
kernels:
  - {op: ASSIGN_VARIABLE, opset: 1+}
  - {op: HASHTABLE, opset: 1+}
  - {op: HASHTABLE_FIND, opset: 1+}
  - {op: HASHTABLE_IMPORT, opset: 1+}
  - {op: HASHTABLE_SIZE, opset: 1+}
  - {op: READ_VARIABLE, opset: 1+}
  - {op: VAR_HANDLE, opset: 1+}
