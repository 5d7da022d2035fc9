format: 2
target: litert
domain: tflite
kernels:
  - {op: ABS, opset: 1-5, types: {T: [float, int16, int32, qint8, qint16]}}
  - {op: ADD, opset: 1-6, types: {T: [float, float16, int16_to_64, qint8, quint8, qint16]}, since: "2.1.6"}
  - {op: ADD, opset: 1-5, types: {T: [float, int16_to_64, qint8, quint8, qint16]}, until: "2.1.5"}
  - {op: ADD_N, opset: 1, types: {T: [float, int32]}}
  - {op: ARG_MAX, opset: 1-3, types: {I: [int32, int64], J: [int32, int64], T: [float, any_8bit, any_int32, bool]}}
  - {op: ARG_MIN, opset: 1-3, types: {I: [int32, int64], J: [int32, int64], T: [float, any_8bit, any_int32, bool]}}
  - op: ASSIGN_VARIABLE
    opset: 1
    types:
      T:
        [numbers, bfloat16, bool, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4,
         int2 since 2.1, qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - {op: ATAN2, opset: 1, types: {T: [float, double, float16 since 1.3, bfloat16 since 1.3]}}
  - {op: AVERAGE_POOL_2D, opset: 1-3, types: {T: [float, any_8bit, int16, qint16]}}
  - {op: BATCH_MATMUL, opset: 1-4, types: {O: [float], T: [float], W: [float, qint8]}, until: "2.3"}
  - {op: BATCH_MATMUL, opset: 1-4, types: {O: [int32], T: [int8], W: [int8]}, until: "2.3"}
  - {op: BATCH_MATMUL, opset: 1-4, types: {O: [qint32], T: [qint8], W: [int8]}, until: "2.3"}
  - {op: BATCH_MATMUL, opset: 1-4, types: {O: [qint8, qint32], T: [qint8], W: [qint8]}, until: "2.3"}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [float], T: [float], W: [float, qint8]}, since: "2.4"}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [int32], T: [int8], W: [int8]}, since: "2.4"}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [qint16], T: [qint16], W: [qint8, qint16]}, since: "2.4"}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [qint32], T: [qint8], W: [int8]}, since: "2.4"}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [qint8, qint32], T: [qint8], W: [qint8]}, since: "2.4"}
  - {op: BATCH_MATMUL, opset: 1-4, types: {O: [qint16], T: [qint16], W: [qint16, qint8 since 2.1.4]}, until: "2.3"}
  - op: BATCH_TO_SPACE_ND
    opset: 1-4
    types:
      I: [int32]
      T:
        [float, any_8bit, int16_to_64, qint16, qint32, qint64, double since 2.1.3, float16 since 2.1.3,
         bfloat16 since 2.1.3, uint16 since 2.1.3, uint32 since 2.1.3, uint64 since 2.1.3, bool since 2.1.3,
         complex64 since 2.1.3, quint16 since 2.1.3, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: BIDIRECTIONAL_SEQUENCE_LSTM, opset: 1-3, types: {B: [float], P: [float], T: [float], W: [float]}}
  - {op: BIDIRECTIONAL_SEQUENCE_LSTM, opset: 1-3, types: {B: [float], P: [qint8], T: [float], W: [qint8]}}
  - {op: BIDIRECTIONAL_SEQUENCE_LSTM, opset: 1-3, types: {B: [float], P: [quint8], T: [float], W: [quint8]}}
  - {op: BIDIRECTIONAL_SEQUENCE_RNN, opset: 1-3, types: {T: [float], W: [float, qint8, quint8]}}
  - op: BITCAST
    opset: 1
    types:
      O:
        [numbers, bfloat16, bool, complex, qint8, quint8, qint16, quint16, qint32, qint64, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
      T:
        [numbers, bfloat16, bool, complex, qint8, quint8, qint16, quint16, qint32, qint64, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - {op: BITWISE_XOR, opset: 1, types: {T: [int8, int16, int32, uint8, uint16, uint32]}}
  - {op: BROADCAST_ARGS, opset: 1, types: {I: [int32, int64]}}
  - op: BROADCAST_TO
    opset: 2-5
    types:
      I: [int32, int64]
      T: [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
    since: "2.4"
  - op: BROADCAST_TO
    opset: 2-4
    types:
      I: [int32, int64]
      T: [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
    since: "2.2"
    until: "2.3"
  - op: BROADCAST_TO
    opset: 2-3
    types:
      I: [int32, int64]
      T:
        [numbers, bool, complex, qint8, quint8, qint16, quint16, qint32, qint64, bfloat16 since 2.1.3,
         float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
    until: "2.1.6"
  - {op: BUCKETIZE, opset: 1, types: {T: [float, double, int32, int64]}}
  - {op: CALL_ONCE, opset: 1}
  - op: CAST
    opset: 1-10
    types:
      O: [floats, bfloat16, signed, uint8, uint16, uint32, bool, complex64, int4, uint4, int2, quantized]
      T: [float]
    since: "2.4"
  - op: CAST
    opset: 1-10
    types:
      O: [floats, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32, qint64]
      T: [double, float16, bfloat16, signed, uint8, uint16, uint32, bool, complex64, int4, uint4, int2, quantized]
    since: "2.4"
  - op: CAST
    opset: 1-9
    types: {O: [float], T: [int4, uint4, int2, qint4, quint4, qint2]}
    since: "2.2"
    until: "2.3"
  - op: CAST
    opset: 1-9
    types:
      O: [floats, bfloat16, signed, uint8, uint16, uint32, bool, complex64, int4, uint4, int2, quantized]
      T: [float]
    since: "2.2"
    until: "2.3"
  - op: CAST
    opset: 1-9
    types:
      O: [floats, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32, qint64]
      T:
        [double, float16, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32,
         qint64]
    since: "2.2"
    until: "2.3"
  - op: CAST
    opset: 1-8
    types: {O: [float], T: [int4, int2, qint4, qint2, uint4 since 2.1.2, quint4 since 2.1.2]}
    since: "2.1"
    until: "2.1.6"
  - op: CAST
    opset: 1-8
    types:
      O:
        [floats, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, int4, int2, qint16, quint16,
         qint32, qint64, qint4, qint2, uint4 since 2.1.2, quint4 since 2.1.2]
      T: [float]
    since: "2.1"
    until: "2.1.6"
  - op: CAST
    opset: 1-8
    types:
      O: [floats, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32, qint64]
      T:
        [double, float16, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32,
         qint64]
    since: "2.1"
    until: "2.1.6"
  - {op: CAST, opset: 1-6, types: {O: [float], T: [int4, qint4]}, until: "1.0"}
  - op: CAST
    opset: 1-6
    types:
      O: [floats, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32, qint64]
      T: [floats, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32, qint64]
    until: "1.0"
  - {op: CAST, opset: 1-7, types: {O: [float], T: [int4, qint4]}, since: "1.1", until: "2.0"}
  - op: CAST
    opset: 1-7
    types:
      O: [floats, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32, qint64]
      T: [floats, bfloat16, any_8bit, int16_to_64, uint16, uint32, bool, complex64, qint16, quint16, qint32, qint64]
    since: "1.1"
    until: "2.0"
  - {op: CEIL, opset: 1, types: {T: [float]}}
  - {op: COMPLEX_ABS, opset: 1, types: {O: [double], T: [complex128]}}
  - {op: COMPLEX_ABS, opset: 1, types: {O: [float], T: [complex64]}}
  - op: CONCATENATION
    opset: 1-7
    types: {T: [float, float16, bfloat16, any_8bit, int16_to_64, uint32, bool, int4, qint16, qint32, qint64, qint4]}
    since: "2.2"
  - op: CONCATENATION
    opset: 1-6
    types: {T: [float, float16, bfloat16, any_8bit, int16_to_64, uint32, bool, int4, qint16, qint32, qint64, qint4]}
    since: "2.1.6"
    until: "2.1.6"
  - op: CONCATENATION
    opset: 1-5
    types: {T: [float, float16, bfloat16, any_8bit, int16_to_64, uint32, bool, int4, qint16, qint32, qint64, qint4]}
    since: "2.1.2"
    until: "2.1.5"
  - op: CONCATENATION
    opset: 1-4
    types:
      T: [float, any_8bit, int16_to_64, uint32, bool, qint16, qint32, qint64, float16 since 1.3, bfloat16 since 1.3]
    until: "2.1.1"
  - {op: CONV_2D, opset: 1-8, types: {B: [qint32], T: [qint8], W: [qint8, qint4]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [qint32], T: [quint8], W: [quint8]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [float], T: [float], W: [float, qint8, quint8, qint4 since 1.1]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [qint32, qint64], T: [qint16], W: [qint8, qint4 since 1.1]}}
  - {op: CONV_3D, opset: 1, types: {B: [float], T: [float], W: [float]}}
  - {op: CONV_3D_TRANSPOSE, opset: 1, types: {B: [float], I: [int32], T: [float], W: [float]}}
  - {op: COS, opset: 1-2, types: {T: [float, float16]}, since: "2.1.6"}
  - {op: COS, opset: 1, types: {T: [float]}, until: "2.1.5"}
  - {op: CUMSUM, opset: 1, types: {I: [int32], T: [float, int32, int64]}}
  - {op: DENSIFY, opset: 1, types: {T: [float, float16, any_int8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [float], T: [float], W: [float, qint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [qint32], T: [qint8], W: [qint8, qint4]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [qint32], T: [quint8], W: [quint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [qint64], T: [qint16], W: [qint8]}}
  - {op: DEPTH_TO_SPACE, opset: 1-2, types: {T: [float, any_8bit, any_int32, any_int64]}}
  - op: DEQUANTIZE
    opset: 1-10
    types: {O: [float], T: [float16, qint8, quint8, qint16, qint4, quint4, qint2]}
    since: "2.4"
  - op: DEQUANTIZE
    opset: 1-9
    types: {O: [float], T: [float16, qint8, quint8, qint16, qint4, quint4, qint2]}
    since: "2.2"
    until: "2.3"
  - op: DEQUANTIZE
    opset: 1-8
    types: {O: [float], T: [float16, qint8, quint8, qint16, qint4, quint4, qint2]}
    since: "2.1.3"
    until: "2.1.6"
  - {op: DEQUANTIZE, opset: 1-6, types: {O: [float], T: [float16, qint8, quint8, qint16, qint4]}, until: "2.0"}
  - op: DEQUANTIZE
    opset: 1-7
    types: {O: [float], T: [float16, qint8, quint8, qint16, qint4, qint2]}
    since: "2.1"
    until: "2.1.2"
  - op: DILATE
    opset: 1
    types:
      I: [int32]
      T:
        [numbers, bfloat16, bool, complex, qint8, quint8, qint16, quint16, qint32, qint64, qint2 since 2.1,
         float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: DIV, opset: 1-2, types: {T: [float, int32, quint8, qint8 since 1.4, qint16 since 2.0]}}
  - op: DYNAMIC_UPDATE_SLICE
    opset: 1-6
    types:
      I: [int32, int64]
      T:
        [float, float16, bfloat16, signed, bool, int4, qint8, qint16, qint32, qint64, qint4, double since 2.2,
         unsigned since 2.2, complex since 2.2, float8e4m3fn since 2.2, float8e5m2 since 2.2, quint8 since 2.2,
         quint16 since 2.2]
    since: "2.1.6"
  - op: DYNAMIC_UPDATE_SLICE
    opset: 1-5
    types: {I: [int32, int64], T: [float, float16, signed, bool, int4, qint8, qint16, qint32, qint64, qint4]}
    since: "2.1.2"
    until: "2.1.5"
  - op: DYNAMIC_UPDATE_SLICE
    opset: 1-4
    types: {I: [int32, int64], T: [float, float16, signed, bool, qint8, qint16, qint32, qint64]}
    since: "1.3"
    until: "2.1.1"
  - op: DYNAMIC_UPDATE_SLICE
    opset: 1-2
    types: {I: [int32, int64], T: [float, any_int8, any_int32, any_int64, bool]}
    until: "1.0"
  - op: DYNAMIC_UPDATE_SLICE
    opset: 1-3
    types: {I: [int32, int64], T: [float, float16, any_int8, any_int32, any_int64, bool]}
    since: "1.1"
    until: "1.2"
  - {op: ELU, opset: 1, types: {T: [float, qint8]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [bfloat16], T: [bfloat16]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [bool], T: [bool]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [complex128], T: [complex128]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [complex64], T: [complex64]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [double], T: [double]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float], T: [float]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, qint2], T: [qint2]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, qint4], T: [qint4]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, qint8], T: [qint8]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, quint8], T: [quint8]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float16], T: [float16]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float8e4m3fn], T: [float8e4m3fn]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float8e5m2], T: [float8e5m2]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int16, uint16], T: [int16, uint16]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int2, qint2], T: [int2]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int32, uint32], T: [int32, uint32]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int4, uint4], T: [int4, uint4]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int64, uint64], T: [int64, uint64]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int8, uint8], T: [int8, uint8]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [qint16], T: [qint16]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [qint32], T: [qint32]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [qint64], T: [qint64]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [quint16], T: [quint16]}, since: "2.4"}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [quint4], T: [quint4]}, since: "2.4"}
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [float8e4m3fn], T: [float8e4m3fn]}
    since: "2.1.6"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [float8e5m2], T: [float8e5m2]}
    since: "2.1.6"
    until: "2.3"
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [bfloat16], T: [bfloat16]}, since: "2.1.2", until: "2.3"}
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [bool], T: [bool]}, since: "2.1.2", until: "2.3"}
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [complex128], T: [complex128]}
    since: "2.1.2"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [complex64], T: [complex64]}
    since: "2.1.2"
    until: "2.3"
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [double], T: [double]}, since: "2.1.2", until: "2.3"}
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [float], T: [float]}, since: "2.1.2", until: "2.3"}
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [float, float16, qint2], T: [qint2]}
    since: "2.1.2"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [float, float16, qint4], T: [qint4]}
    since: "2.1.2"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [float, float16, qint8], T: [qint8]}
    since: "2.1.2"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [float, float16, quint8], T: [quint8]}
    since: "2.1.2"
    until: "2.3"
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [float16], T: [float16]}, since: "2.1.2", until: "2.3"}
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [int16, uint16], T: [int16, uint16]}
    since: "2.1.2"
    until: "2.3"
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [int2, qint2], T: [int2]}, since: "2.1.2", until: "2.3"}
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [int32, uint32], T: [int32, uint32]}
    since: "2.1.2"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [int4, uint4], T: [int4, uint4]}
    since: "2.1.2"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [int64, uint64], T: [int64, uint64]}
    since: "2.1.2"
    until: "2.3"
  - op: EMBEDDING_LOOKUP
    opset: 1-5
    types: {I: [int32], O: [int8, uint8], T: [int8, uint8]}
    since: "2.1.2"
    until: "2.3"
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [qint16], T: [qint16]}, since: "2.1.2", until: "2.3"}
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [qint32], T: [qint32]}, since: "2.1.2", until: "2.3"}
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [qint64], T: [qint64]}, since: "2.1.2", until: "2.3"}
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [quint16], T: [quint16]}, since: "2.1.2", until: "2.3"}
  - {op: EMBEDDING_LOOKUP, opset: 1-5, types: {I: [int32], O: [quint4], T: [quint4]}, since: "2.1.2", until: "2.3"}
  - {op: EMBEDDING_LOOKUP, opset: 1-4, types: {I: [int32], O: [float], T: [float, qint4]}, until: "2.1.1"}
  - {op: EMBEDDING_LOOKUP, opset: 1-4, types: {I: [int32], O: [float, qint8], T: [qint8]}, until: "2.1.1"}
  - {op: EMBEDDING_LOOKUP, opset: 1-4, types: {I: [int32], O: [float, quint8], T: [quint8]}, until: "2.1.1"}
  - {op: EMBEDDING_LOOKUP, opset: 1-4, types: {I: [int32], O: [int8, uint8], T: [int8, uint8]}, until: "2.1.1"}
  - {op: EMBEDDING_LOOKUP_SPARSE, opset: 1, types: {I: [int32], T: [float]}}
  - op: EQUAL
    opset: 1-4
    types: {T: [float, int16_to_64, bool, string, qint8, quint8, qint16, qint32, qint64]}
    until: "2.0"
  - op: EQUAL
    opset: 1-5
    types: {T: [float, int16_to_64, bool, string, qint8, quint8, qint16, qint32, qint64, float16 since 2.1.2]}
    since: "2.1"
  - {op: EXP, opset: 1-2, types: {T: [float, qint8, qint16]}}
  - op: EXPAND_DIMS
    opset: 1
    types:
      I: [int32, int64]
      T:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: FAKE_QUANT, opset: 1-2, types: {T: [float]}}
  - op: FILL
    opset: 1-5
    types:
      I: [int32, int64]
      T: [basic, bfloat16, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
    since: "2.2"
  - op: FILL
    opset: 1-4
    types:
      I: [int32, int64]
      T:
        [float, float16, signed, bool, string, qint8, qint16, qint32, qint64, double since 2.1.3,
         bfloat16 since 2.1.3, unsigned since 2.1.3, complex64 since 2.1.3, quint8 since 2.1.3, quint16 since 2.1.3,
         float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
    until: "2.1.6"
  - {op: FLOOR, opset: 1, types: {T: [float, float16 since 1.3, bfloat16 since 1.3]}}
  - {op: FLOOR_DIV, opset: 1-3, types: {T: [float, int8, int16, int32]}}
  - {op: FLOOR_MOD, opset: 1-2, types: {T: [float, signed, qint16, qint32, qint64]}}
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [float], O: [float], S: [absent], T: [float], W: [float, qint8, quint8, qint4, qint2]}
    since: "2.4"
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [qint32], O: [qint8], S: [absent], T: [qint8], W: [qint8, qint4, qint2]}
    since: "2.4"
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [qint32], O: [quint8, qint16], S: [absent], T: [quint8], W: [quint8]}
    since: "2.4"
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [qint32, qint64], O: [qint16], S: [absent], T: [qint16], W: [qint8, qint16, qint4, qint2]}
    since: "2.4"
  - op: FULLY_CONNECTED
    opset: 1-13
    types: {B: [float], O: [float], S: [absent], T: [float], W: [float, qint8, quint8, qint4]}
    until: "2.0"
  - op: FULLY_CONNECTED
    opset: 1-13
    types: {B: [qint32], O: [qint8], S: [absent], T: [qint8], W: [qint8, qint4]}
    until: "2.0"
  - op: FULLY_CONNECTED
    opset: 1-13
    types: {B: [qint32], O: [quint8, qint16], S: [absent], T: [quint8], W: [quint8]}
    until: "2.0"
  - op: FULLY_CONNECTED
    opset: 1-13
    types: {B: [qint32, qint64], O: [qint16], S: [absent], T: [qint16], W: [qint8, qint4]}
    until: "2.0"
  - op: FULLY_CONNECTED
    opset: 1-14
    types: {B: [float], O: [float], S: [absent], T: [float], W: [float, qint8, quint8, qint4, qint2 since 2.1.2]}
    since: "2.1"
    until: "2.3"
  - op: FULLY_CONNECTED
    opset: 1-14
    types: {B: [qint32], O: [qint8], S: [absent], T: [qint8], W: [qint8, qint4, qint2]}
    since: "2.1"
    until: "2.3"
  - op: FULLY_CONNECTED
    opset: 1-14
    types: {B: [qint32], O: [quint8, qint16], S: [absent], T: [quint8], W: [quint8]}
    since: "2.1"
    until: "2.3"
  - op: FULLY_CONNECTED
    opset: 1-14
    types: {B: [qint32, qint64], O: [qint16], S: [absent], T: [qint16], W: [qint8, qint4, qint2, qint16 since 2.1.4]}
    since: "2.1"
    until: "2.3"
