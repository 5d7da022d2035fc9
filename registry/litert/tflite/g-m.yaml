format: 2
target: litert
domain: tflite
kernels:
  - op: GATHER
    opset: 1-8
    types:
      I: [int16_to_64]
      T: [float, float16, bfloat16, any_8bit, int16_to_64, bool, string, int4, qint16, qint32, qint64, qint4]
    since: "2.2"
  - op: GATHER
    opset: 1-7
    types:
      I: [int16_to_64]
      T:
        [float, any_8bit, int16_to_64, bool, string, int4, qint16, qint32, qint64, qint4, float16 since 1.3,
         bfloat16 since 1.3]
    until: "2.1.6"
  - op: GATHER_ND
    opset: 1-6
    types:
      I: [int16_to_64]
      T: [float, float16, bfloat16, any_8bit, int16_to_64, bool, string, qint16, qint32, qint64]
    since: "2.2"
  - op: GATHER_ND
    opset: 1-5
    types:
      I: [int16_to_64]
      T: [float, any_8bit, int16_to_64, bool, string, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]
    until: "2.1.6"
  - {op: GELU, opset: 1-3, types: {T: [float, float16, qint8, quint8, qint16]}, since: "2.1.6"}
  - {op: GELU, opset: 1-2, types: {T: [float, qint8, quint8, qint16 since 1.3]}, until: "2.1.5"}
  - op: GREATER
    opset: 1-3
    types: {T: [float, float16, bfloat16, int16_to_64, qint8, quint8, qint16, qint32, qint64]}
    since: "2.4"
  - op: GREATER
    opset: 1-2
    types:
      T:
        [float, any_int32, any_int64, qint8, quint8, float16 since 2.1.2, bfloat16 since 2.1.2, int16 since 2.1.2,
         qint16 since 2.1.2]
    until: "2.3"
  - op: GREATER_EQUAL
    opset: 1-3
    types: {T: [float, int16_to_64, qint8, quint8, qint16, qint32, qint64, float16 since 2.1.2]}
  - {op: HARD_SWISH, opset: 1, types: {T: [float, qint8, quint8]}}
  - {op: HASHTABLE, opset: 1}
  - {op: HASHTABLE_FIND, opset: 1, types: {K: [any_int64], T: [string]}}
  - {op: HASHTABLE_FIND, opset: 1, types: {K: [string], T: [any_int64]}}
  - {op: HASHTABLE_IMPORT, opset: 1, types: {K: [any_int64], T: [string]}}
  - {op: HASHTABLE_IMPORT, opset: 1, types: {K: [string], T: [any_int64]}}
  - op: HASHTABLE_LOOKUP
    opset: 1
    types:
      I: [int32]
      T:
        [basic, bfloat16, complex, qint8, quint8, qint16, quint16, qint32, qint64, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - {op: HASHTABLE_SIZE, opset: 1}
  - op: IF
    opset: 1
    types:
      V:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: IMAG, opset: 1, types: {O: [double], T: [complex128]}}
  - {op: IMAG, opset: 1, types: {O: [float], T: [complex64]}}
  - {op: L2_NORMALIZATION, opset: 1-2, types: {T: [float, qint8, quint8]}}
  - {op: L2_POOL_2D, opset: 1, types: {T: [float]}}
  - {op: LEAKY_RELU, opset: 1-2, types: {T: [float, qint8, quint8, qint16]}}
  - op: LESS
    opset: 1-3
    types: {T: [float, int16_to_64, qint8, quint8, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]}
  - op: LESS_EQUAL
    opset: 1-2
    types: {T: [float, any_int32, any_int64, qint8, quint8, float16 since 2.1.2, int16 since 2.1.2, qint16 since 2.1.2]}
  - {op: LOCAL_RESPONSE_NORMALIZATION, opset: 1, types: {T: [float]}}
  - {op: LOG, opset: 1-2, types: {T: [float, qint8, qint16]}}
  - {op: LOGICAL_AND, opset: 1, types: {T: [bool]}}
  - {op: LOGICAL_NOT, opset: 1, types: {T: [bool]}}
  - {op: LOGICAL_OR, opset: 1, types: {T: [bool]}}
  - {op: LOGISTIC, opset: 1-3, types: {T: [float, qint8, quint8, qint16, float16 since 1.3, bfloat16 since 1.3]}}
  - {op: LOG_SOFTMAX, opset: 1-2, types: {T: [float, qint8, quint8]}}
  - op: LSH_PROJECTION
    opset: 1
    types:
      T:
        [numbers, bfloat16, bool, complex, qint8, quint8, qint16, quint16, qint32, qint64, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - op: LSTM
    opset: 1-4
    types: {B: [absent], C: [absent], N: [absent], P: [absent], S: [float], T: [float], W: [float]}
  - {op: LSTM, opset: 1-4, types: {B: [float], C: [float], N: [float], P: [float], S: [absent], T: [float], W: [float]}}
  - {op: LSTM, opset: 1-4, types: {B: [float], C: [float], N: [float], P: [qint8], S: [absent], T: [float], W: [qint8]}}
  - op: LSTM
    opset: 1-4
    types: {B: [float], C: [float], N: [float], P: [quint8], S: [absent], T: [float], W: [quint8]}
  - op: LSTM
    opset: 1-4
    types: {B: [qint32], C: [qint16], N: [qint16], P: [qint16], S: [absent], T: [qint8], W: [qint8]}
  - {op: MATRIX_DIAG, opset: 1, types: {T: [float, any_8bit, int16_to_64, uint32, qint16, qint32, qint64]}}
  - {op: MATRIX_SET_DIAG, opset: 1, types: {T: [float, any_8bit, int16_to_64, uint32, qint16, qint32, qint64]}}
  - op: MAXIMUM
    opset: 1-4
    types: {T: [float, any_8bit, int16_to_64, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]}
  - {op: MAX_POOL_2D, opset: 1-3, types: {T: [float, any_8bit, int16, qint16]}}
  - {op: MEAN, opset: 1-3, types: {I: [int32], T: [float, any_int32, any_int64, qint8, quint8, qint16]}}
  - op: MINIMUM
    opset: 1-4
    types: {T: [float, any_8bit, int16_to_64, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]}
  - op: MIRROR_PAD
    opset: 1-3
    types:
      I: [int32, int64]
      T:
        [float, any_8bit, int16_to_64, qint16, qint32, qint64, double since 2.1.3, float16 since 2.1.3,
         bfloat16 since 2.1.3, uint16 since 2.1.3, uint32 since 2.1.3, uint64 since 2.1.3, bool since 2.1.3,
         complex64 since 2.1.3, quint16 since 2.1.3, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: MUL, opset: 1-8, types: {O: [complex64], T: [complex64]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [float], T: [float]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [float16], T: [float16]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [int16], T: [int16, uint16]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [int32, uint32], T: [int32, uint32]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [int64], T: [int64, uint64]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [qint16], T: [qint16]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [qint8], T: [qint8]}, since: "2.1.6"}
  - {op: MUL, opset: 1-8, types: {O: [quint8], T: [quint8]}, since: "2.1.6"}
  - {op: MUL, opset: 1-7, types: {O: [complex64], T: [complex64]}, until: "2.1.5"}
  - {op: MUL, opset: 1-7, types: {O: [float], T: [float]}, until: "2.1.5"}
  - {op: MUL, opset: 1-7, types: {O: [int16], T: [int16, uint16]}, until: "2.1.5"}
  - {op: MUL, opset: 1-7, types: {O: [int32, uint32], T: [int32, uint32]}, until: "2.1.5"}
  - {op: MUL, opset: 1-7, types: {O: [int64], T: [int64, uint64]}, until: "2.1.5"}
  - {op: MUL, opset: 1-7, types: {O: [qint16], T: [qint16]}, until: "2.1.5"}
  - {op: MUL, opset: 1-7, types: {O: [qint8], T: [qint8]}, until: "2.1.5"}
  - {op: MUL, opset: 1-7, types: {O: [quint8], T: [quint8]}, until: "2.1.5"}
  - {op: MULTINOMIAL, opset: 1, types: {J: [int32, int64], T: [float]}}
