format: 1
target: litert
domain: tflite
kernels:
  - {op: NEG, opset: 1, types: {T: [float, float16, bfloat16, signed, qint8, qint16, qint32, qint64]}}
  - {op: NON_MAX_SUPPRESSION_V4, opset: 1, types: {T: [float]}}
  - {op: NON_MAX_SUPPRESSION_V5, opset: 1, types: {T: [float]}}
  - op: NOT_EQUAL
    opset: 1-4
    types: {T: [float, float16, int32, int64, bool, string, qint8, quint8, qint16, qint32, qint64]}
  - op: ONE_HOT
    opset: 1
    types: {I: [int32, int64], T: [float, int8, int32, int64, uint8, bool, qint8, quint8, qint32, qint64]}
  - {op: PACK, opset: 1-5, types: {T: [float, signed, uint8, uint32, qint8, quint8, qint16, qint32, qint64]}}
  - op: PAD
    opset: 1-6
    types:
      I: [tflite_indices]
      T: [float, float16, bfloat16, signed, uint8, bool, qint8, quint8, qint16, qint32, qint64]
  - op: PADV2
    opset: 1-6
    types:
      I: [tflite_indices]
      T: [float, float16, bfloat16, signed, uint8, bool, qint8, quint8, qint16, qint32, qint64]
  - {op: POW, opset: 1, types: {T: [float, int32]}}
  - {op: PRELU, opset: 1, types: {A: [float], T: [float]}}
  - {op: PRELU, opset: 1, types: {A: [qint8], T: [qint8, qint16]}}
  - {op: PRELU, opset: 1, types: {A: [quint8], T: [quint8]}}
  - op: PRELU
    opset: 1
    types: {A: [tflite_tensors], T: [int8, int16, uint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: PRELU
    opset: 1
    types: {A: [string, complex], T: [float, qint8, quint8, qint16]}
    unknown: "It ran, with no reference value to judge it by."
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, qint16], T: [qint32]}}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, qint16, qint32], T: [qint16]}}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, quint8, qint16], T: [qint8, quint8]}}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, quint8, qint16, qint4, quint4], T: [float, float16]}}
  - {op: RANDOM_STANDARD_NORMAL, opset: 1, types: {I: [int32], T: [float]}}
  - {op: RANDOM_UNIFORM, opset: 1, types: {I: [int32], T: [float]}}
  - {op: RANGE, opset: 1-2, types: {T: [float, int32, int64, qint32, qint64]}}
  - {op: RANK, opset: 1, types: {T: [tflite_tensors]}}
  - {op: READ_VARIABLE, opset: 1, types: {T: [tflite_numbers, bool, complex]}}
  - {op: REAL, opset: 1, types: {O: [double], T: [complex128]}}
  - {op: REAL, opset: 1, types: {O: [float], T: [complex64]}}
  - {op: REDUCE_ALL, opset: 1, types: {I: [int32], T: [bool]}}
  - {op: REDUCE_ANY, opset: 1, types: {I: [int32], T: [bool]}}
  - {op: REDUCE_MAX, opset: 1-3, types: {I: [int32], T: [float, signed, uint8, qint8, quint8, qint16, qint32, qint64]}}
  - {op: REDUCE_MIN, opset: 1-3, types: {I: [int32], T: [float, signed, uint8, qint8, quint8, qint16, qint32, qint64]}}
  - {op: REDUCE_PROD, opset: 1-2, types: {I: [int32], T: [float, signed, uint8, qint8, qint16]}}
  - op: REDUCE_WINDOW
    opset: 1
    types: {I: [int64], T: [float, double, signed, uint8, bool, qint8, quint8, qint16, qint32, qint64]}
  - {op: RELU, opset: 1-3, types: {T: [float, qint8, quint8, qint16]}}
  - {op: RELU6, opset: 1-3, types: {T: [float, qint8, quint8, qint16]}}
  - {op: RELU_0_TO_1, opset: 1, types: {T: [float, qint8, quint8]}}
  - {op: RELU_N1_TO_1, opset: 1, types: {T: [float, qint8, quint8]}}
  - {op: RESHAPE, opset: 1, types: {I: [int32], T: [tflite_tensors]}}
  - {op: RESIZE_BILINEAR, opset: 1-4, types: {I: [int32], T: [float, int8, int16, uint8, qint8, quint8]}}
  - op: RESIZE_NEAREST_NEIGHBOR
    opset: 1-4
    types:
      I: [int32]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, float8e4m3fn, float8e5m2, qint8,
         quint8, qint16, quint16, qint32]
  - op: REVERSE_SEQUENCE
    opset: 1
    types: {I: [int32, int64], T: [float, tflite_indices, uint8, quint8, qint16, qint32, qint64]}
  - op: REVERSE_V2
    opset: 1-4
    types: {I: [int32], T: [float, float16, bfloat16, signed, uint8, bool, qint8, quint8, qint16, qint32, qint64]}
  - {op: RFFT2D, opset: 1, types: {I: [int32], O: [complex64], T: [float]}}
  - {op: RFFT2D, opset: 1, types: {O: [tflite_numbers, bool, string]}, unknown: Not probed.}
  - {op: RIGHT_SHIFT, opset: 1, types: {T: [int8, int16, int32, uint8, uint16, uint32]}}
  - op: RIGHT_SHIFT
    opset: 1
    types: {T: [qint8, quint8, qint16, quint16, qint32]}
    unknown: "It ran, with no reference value to judge it by."
  - {op: RNN, opset: 1-3, types: {T: [float], W: [float, qint8, quint8]}}
  - op: RNN
    opset: 1-3
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4, qint2]
    unknown: Not probed.
  - {op: ROUND, opset: 1, types: {T: [float, float16, bfloat16]}}
  - {op: RSQRT, opset: 1-3, types: {T: [float, qint8, qint16]}}
  - {op: RSQRT, opset: 1-3, types: {T: [int16]}, unknown: "It ran, with no reference value to judge it by."}
