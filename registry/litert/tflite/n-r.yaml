format: 2
target: litert
domain: tflite
kernels:
  - op: NEG
    opset: 1
    types:
      T:
        [float, any_int32, any_int64, float16 since 1.3, bfloat16 since 1.3, any_int8 since 1.3, int16 since 1.3,
         qint16 since 1.3]
  - {op: NON_MAX_SUPPRESSION_V4, opset: 1, types: {T: [float]}}
  - {op: NON_MAX_SUPPRESSION_V5, opset: 1, types: {T: [float]}}
  - {op: NOT_EQUAL, opset: 1-3, types: {T: [float, any_int32, any_int64, bool, string, qint8, quint8]}, until: "2.0"}
  - op: NOT_EQUAL
    opset: 1-4
    types: {T: [float, any_int32, any_int64, bool, string, qint8, quint8, qint16, float16 since 2.1.2]}
    since: "2.1"
  - {op: ONE_HOT, opset: 1, types: {I: [int32, int64], T: [float, any_8bit, any_int32, any_int64, bool]}}
  - {op: PACK, opset: 1-5, types: {T: [float, any_8bit, int16_to_64, uint32, qint16, qint32, qint64]}, since: "2.2"}
  - {op: PACK, opset: 1-4, types: {T: [float, any_8bit, int16_to_64, uint32, qint16, qint32, qint64]}, until: "2.1.6"}
  - op: PAD
    opset: 1-6
    types: {I: [int16_to_64], T: [float, float16, bfloat16, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
    since: "2.2"
  - op: PAD
    opset: 1-5
    types: {I: [int16_to_64], T: [float, float16, bfloat16, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
    since: "2.0"
    until: "2.1.6"
  - op: PAD
    opset: 1-4
    types:
      I: [int32, int64, int16 since 1.3]
      T: [float, any_8bit, int16_to_64, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]
    until: "1.4"
  - op: PADV2
    opset: 1-6
    types: {I: [int16_to_64], T: [float, float16, bfloat16, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
    since: "2.2"
  - op: PADV2
    opset: 1-5
    types: {I: [int16_to_64], T: [float, float16, bfloat16, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
    since: "2.0"
    until: "2.1.6"
  - op: PADV2
    opset: 1-4
    types:
      I: [int32, int64, int16 since 1.3]
      T: [float, any_8bit, int16_to_64, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]
    until: "1.4"
  - {op: POW, opset: 1, types: {T: [float, int32]}}
  - {op: PRELU, opset: 1, types: {A: [float], T: [float]}}
  - {op: PRELU, opset: 1, types: {A: [quint8], T: [quint8]}}
  - {op: PRELU, opset: 1, types: {A: [qint8], T: [qint8, qint16 since 2.0]}}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, qint16], T: [qint32]}, since: "2.1.3"}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, qint16, qint32], T: [qint16]}, since: "2.1.3"}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, quint8, qint16], T: [qint8, quint8]}, since: "2.1.3"}
  - op: QUANTIZE
    opset: 1-6
    types: {O: [qint8, quint8, qint16, qint4, quint4], T: [float, float16 since 2.4]}
    since: "2.1.3"
  - {op: QUANTIZE, opset: 1-3, types: {O: [qint8, qint16], T: [qint32]}, until: "2.0"}
  - {op: QUANTIZE, opset: 1-3, types: {O: [qint8, qint16, qint32], T: [qint16]}, until: "2.0"}
  - {op: QUANTIZE, opset: 1-3, types: {O: [qint8, quint8], T: [qint8, quint8]}, until: "2.0"}
  - {op: QUANTIZE, opset: 1-3, types: {O: [qint8, quint8, qint16], T: [float]}, until: "2.0"}
  - {op: QUANTIZE, opset: 1-4, types: {O: [qint8, qint16], T: [qint32]}, since: "2.1", until: "2.1.2"}
  - {op: QUANTIZE, opset: 1-4, types: {O: [qint8, qint16, qint32], T: [qint16]}, since: "2.1", until: "2.1.2"}
  - {op: QUANTIZE, opset: 1-4, types: {O: [qint8, quint8], T: [qint8, quint8]}, since: "2.1", until: "2.1.2"}
  - op: QUANTIZE
    opset: 1-4
    types: {O: [qint8, quint8, qint16, qint4, quint4 since 2.1.2], T: [float]}
    since: "2.1"
    until: "2.1.2"
  - {op: RANDOM_STANDARD_NORMAL, opset: 1, types: {I: [int32], T: [float]}}
  - {op: RANDOM_UNIFORM, opset: 1, types: {I: [int32], T: [float]}}
  - {op: RANGE, opset: 1-2, types: {T: [float, any_int32, any_int64]}}
  - op: RANK
    opset: 1
    types:
      T:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - op: READ_VARIABLE
    opset: 1
    types:
      T:
        [numbers, bfloat16, bool, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4,
         int2 since 2.1, qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - {op: REAL, opset: 1, types: {O: [double], T: [complex128]}}
  - {op: REAL, opset: 1, types: {O: [float], T: [complex64]}}
  - {op: REDUCE_ALL, opset: 1, types: {I: [int32], T: [bool]}}
  - {op: REDUCE_ANY, opset: 1, types: {I: [int32], T: [bool]}}
  - {op: REDUCE_MAX, opset: 1-3, types: {I: [int32], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}}
  - {op: REDUCE_MIN, opset: 1-3, types: {I: [int32], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}}
  - {op: REDUCE_PROD, opset: 1-2, types: {I: [int32], T: [float, signed, uint8, qint8, qint16]}}
  - op: REDUCE_WINDOW
    opset: 1
    types: {I: [int64], T: [float, double, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
  - {op: RELU, opset: 1-3, types: {T: [float, qint8, quint8, qint16]}}
  - {op: RELU6, opset: 1-3, types: {T: [float, qint8, quint8, qint16]}}
  - {op: RELU_0_TO_1, opset: 1, types: {T: [float, qint8, quint8]}}
  - {op: RELU_N1_TO_1, opset: 1, types: {T: [float, qint8, quint8]}}
  - op: RESHAPE
    opset: 1
    types:
      I: [int16_to_64]
      T:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: RESIZE_BILINEAR, opset: 1-4, types: {I: [int32], T: [float, any_8bit, int16, qint16]}}
  - op: RESIZE_NEAREST_NEIGHBOR
    opset: 1-4
    types:
      I: [int32]
      T:
        [float, any_8bit, int16, qint16, float16 since 2.1.3, bfloat16 since 2.1.3, any_int32 since 2.1.3,
         uint16 since 2.1.3, uint32 since 2.1.3, bool since 2.1.3, quint16 since 2.1.3, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - op: REVERSE_SEQUENCE
    opset: 1
    types: {I: [int32, int64], T: [float, int16_to_64, any_uint8, qint16, qint32, qint64]}
  - op: REVERSE_V2
    opset: 1-4
    types: {I: [int32], T: [float, float16, bfloat16, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
    since: "2.2"
  - op: REVERSE_V2
    opset: 1-3
    types:
      I: [int32]
      T: [float, any_8bit, int16_to_64, bool, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]
    until: "2.1.6"
  - {op: RFFT2D, opset: 1, types: {I: [int32], O: [complex64], T: [float]}}
  - {op: RIGHT_SHIFT, opset: 1, types: {T: [int8, int16, int32, uint8, uint16, uint32]}}
  - {op: RNN, opset: 1-3, types: {T: [float], W: [float, qint8, quint8]}}
  - {op: ROUND, opset: 1, types: {T: [float, float16 since 1.3, bfloat16 since 1.3]}}
  - {op: RSQRT, opset: 1-3, types: {T: [float, qint8, qint16]}}
