format: 1
target: litert
domain: tflite
kernels:
  - op: GATHER
    opset: 1-8
    types:
      I: [tflite_indices]
      T: [float, float16, bfloat16, signed, uint8, bool, string, int4, qint8, quint8, qint16, qint32, qint64, qint4]
  - op: GATHER_ND
    opset: 1-6
    types:
      I: [tflite_indices]
      T: [float, float16, bfloat16, signed, uint8, bool, string, qint8, quint8, qint16, qint32, qint64]
  - {op: GELU, opset: 1-3, types: {T: [float, float16, qint8, quint8, qint16]}}
  - {op: GELU, opset: 1-3, types: {T: [int8, int16, uint8]}, unknown: "It ran, with no reference value to judge it by."}
  - op: GREATER
    opset: 1-3
    types: {T: [float, float16, bfloat16, tflite_indices, qint8, quint8, qint16, qint32, qint64]}
  - {op: GREATER_EQUAL, opset: 1-3, types: {T: [float, float16, tflite_indices, qint8, quint8, qint16, qint32, qint64]}}
  - {op: HARD_SWISH, opset: 1, types: {T: [float, qint8, quint8]}}
  - {op: HARD_SWISH, opset: 1, types: {T: [int8, uint8]}, unknown: "It ran, with no reference value to judge it by."}
  - {op: HASHTABLE, opset: 1, unknown: No probe of this operator ran.}
  - {op: HASHTABLE_FIND, opset: 1, types: {K: [int64, qint64], T: [string]}}
  - {op: HASHTABLE_FIND, opset: 1, types: {K: [string], T: [int64, qint64]}}
  - {op: HASHTABLE_IMPORT, opset: 1, unknown: No probe of this operator ran.}
  - op: HASHTABLE_LOOKUP
    opset: 1
    types:
      I: [int32]
      T: [basic, bfloat16, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: HASHTABLE_SIZE, opset: 1}
  - {op: IF, opset: 1, types: {V: [tflite_tensors]}}
  - {op: IF, opset: 1, types: {V: [resource, variant]}, unknown: Not probed.}
  - {op: IMAG, opset: 1, types: {O: [double], T: [complex128]}}
  - {op: IMAG, opset: 1, types: {O: [float], T: [complex64]}}
  - {op: L2_NORMALIZATION, opset: 1-2, types: {T: [float, qint8, quint8]}}
  - {op: L2_POOL_2D, opset: 1, types: {T: [float]}}
  - {op: LEAKY_RELU, opset: 1-2, types: {T: [float, qint8, quint8, qint16]}}
  - op: LEAKY_RELU
    opset: 1-2
    types: {T: [int8, int16, uint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: LESS
    opset: 1-3
    types: {T: [float, float16, bfloat16, tflite_indices, qint8, quint8, qint16, qint32, qint64]}
  - {op: LESS_EQUAL, opset: 1-2, types: {T: [float, float16, tflite_indices, qint8, quint8, qint16, qint32, qint64]}}
  - {op: LOCAL_RESPONSE_NORMALIZATION, opset: 1, types: {T: [float]}}
  - {op: LOG, opset: 1-2, types: {T: [float, qint8, qint16]}}
  - {op: LOG, opset: 1-2, types: {T: [int16]}, unknown: "It ran, with no reference value to judge it by."}
  - {op: LOGICAL_AND, opset: 1, types: {T: [bool]}}
  - {op: LOGICAL_NOT, opset: 1, types: {T: [bool]}}
  - {op: LOGICAL_OR, opset: 1, types: {T: [bool]}}
  - {op: LOGISTIC, opset: 1-3, types: {T: [float, float16, bfloat16, qint8, quint8, qint16]}}
  - {op: LOG_SOFTMAX, opset: 1-2, types: {T: [float, qint8, quint8]}}
  - op: LSH_PROJECTION
    opset: 1
    types:
      T: [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: LSH_PROJECTION, opset: 1, types: {T: [string]}, unknown: "It ran, with no reference value to judge it by."}
  - op: LSTM
    opset: 1-4
    types: {B: [absent], C: [absent], N: [absent], P: [absent], S: [float], T: [float], W: [float]}
  - op: LSTM
    opset: 1-4
    types: {B: [float], C: [float, qint16], N: [float], P: [float], S: [absent], T: [float], W: [float]}
  - op: LSTM
    opset: 1-4
    types: {B: [float], C: [float, qint16], N: [float], P: [qint8], S: [absent], T: [float], W: [qint8]}
  - op: LSTM
    opset: 1-4
    types: {B: [float], C: [float, qint16], N: [float], P: [quint8], S: [absent], T: [float], W: [quint8]}
  - op: LSTM
    opset: 1-4
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, qint16,
         quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: LSTM
    opset: 1-4
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: LSTM
    opset: 1-4
    types:
      B:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: LSTM
    opset: 1-4
    types:
      C:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: LSTM
    opset: 1-4
    types:
      N:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: LSTM
    opset: 1-4
    types:
      P:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: LSTM, opset: 1-4, types: {S: [tflite_tensors]}, unknown: Not probed.}
  - {op: MATRIX_DIAG, opset: 1, types: {T: [float, signed, uint8, uint32, qint8, quint8, qint16, qint32, qint64]}}
  - {op: MATRIX_SET_DIAG, opset: 1, types: {T: [float, signed, uint8, uint32, qint8, quint8, qint16, qint32, qint64]}}
  - op: MAXIMUM
    opset: 1-4
    types: {T: [float, float16, bfloat16, signed, uint8, qint8, quint8, qint16, qint32, qint64]}
  - {op: MAX_POOL_2D, opset: 1-3, types: {T: [float, int8, int16, uint8, qint8, quint8, qint16]}}
  - {op: MEAN, opset: 1-3, types: {I: [int32], T: [float, int32, int64, qint8, quint8, qint16, qint32, qint64]}}
  - op: MINIMUM
    opset: 1-4
    types: {T: [float, float16, bfloat16, signed, uint8, qint8, quint8, qint16, qint32, qint64]}
  - op: MIRROR_PAD
    opset: 1-3
    types:
      I: [int32, int64]
      T: [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: MUL, opset: 1-8, types: {O: [complex64], T: [complex64]}}
  - {op: MUL, opset: 1-8, types: {O: [float], T: [float]}}
  - {op: MUL, opset: 1-8, types: {O: [float16], T: [float16]}}
  - {op: MUL, opset: 1-8, types: {O: [int16], T: [int16, uint16]}}
  - {op: MUL, opset: 1-8, types: {O: [int32, uint32], T: [int32, uint32]}}
  - {op: MUL, opset: 1-8, types: {O: [int64], T: [int64, uint64]}}
  - {op: MUL, opset: 1-8, types: {O: [qint16], T: [qint16]}}
  - {op: MUL, opset: 1-8, types: {O: [qint8], T: [qint8]}}
  - {op: MUL, opset: 1-8, types: {O: [quint8], T: [quint8]}}
  - op: MUL
    opset: 1-8
    types: {O: [float, float16, complex64], T: [integers, int4, uint4, int2]}
    unknown: "It ran, with no reference value to judge it by."
  - op: MUL
    opset: 1-8
    types: {O: [float, float16, tflite_indices, uint32, complex64, qint32, qint64], T: [bool, string]}
    unknown: "It ran, with no reference value to judge it by."
  - op: MUL
    opset: 1-8
    types: {O: [float, float16, tflite_indices, uint32, qint32, qint64], T: [complex]}
    unknown: "It ran, with no reference value to judge it by."
  - op: MUL
    opset: 1-8
    types:
      O: [tflite_indices, uint32, complex64]
      T: [floats, bfloat16, float8e4m3fn, float8e5m2, quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: "It ran, with no reference value to judge it by."
  - op: MUL
    opset: 1-8
    types: {O: [tflite_indices, uint8, uint32, complex64], T: [quint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: MUL
    opset: 1-8
    types: {O: [signed, uint32, complex64], T: [qint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: MUL
    opset: 1-8
    types: {O: [signed, uint8, uint32, complex64], T: [qint16]}
    unknown: "It ran, with no reference value to judge it by."
  - {op: MULTINOMIAL, opset: 1, types: {J: [int32, int64], T: [float]}}
