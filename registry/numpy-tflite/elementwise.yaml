format: 2
target: numpy-tflite
kernels:
  - {op: [ABS, ADD, ADD_N, NEG, SQUARE, SUB], opset: 1+, types: {T: [tflite_numbers, complex]}}
  - {op: [ATAN2, COS, EXP, LOG, RSQRT, SIN, SQRT], opset: 1+, types: {T: [tflite_reals]}}
  - {op: [BITWISE_XOR, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, STABLEHLO_AND], opset: 1+, types: {T: [integers, bool]}}
  - {op: [BUCKETIZE, CEIL, DIV, FLOOR, FLOOR_DIV, FLOOR_MOD, POW, ROUND, SIGN], opset: 1+, types: {T: [tflite_numbers]}}
  - {op: [COMPLEX_ABS, IMAG, REAL], opset: 1+, types: {T: [complex], O: [float, double]}}
  - {op: [EQUAL, NOT_EQUAL, SELECT, SELECT_V2], opset: 1+}
  - {op: [GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, MAXIMUM, MINIMUM], opset: 1+, types: {T: [tflite_numbers, bool]}}
  - {op: MUL, opset: 1+, types: {T: [tflite_numbers, complex], O: [tflite_numbers, complex]}}
  - {op: [RIGHT_SHIFT, STABLEHLO_SHIFT_LEFT], opset: 1+, types: {T: [integers]}}
  - {op: SQUARED_DIFFERENCE, opset: 1+, types: {T: [tflite_numbers]}}
  - {op: [STABLEHLO_ADD, STABLEHLO_MULTIPLY], opset: 1+, types: {T: [tflite_numbers, complex, bool]}}
  - {op: [STABLEHLO_MAXIMUM, STABLEHLO_MINIMUM], opset: 1+, types: {T: [tflite_numbers, bool]}}
