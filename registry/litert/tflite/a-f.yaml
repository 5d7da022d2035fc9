format: 1
target: litert
domain: tflite
kernels:
  - {op: ABS, opset: 1-5, types: {T: [float, int16, int32, qint8, qint16]}}
  - {op: ADD, opset: 1-6, types: {T: [float, float16, tflite_indices, qint8, quint8, qint16]}}
  - {op: ADD_N, opset: 1, types: {T: [float, int32]}}
  - op: ARG_MAX
    opset: 1-3
    types: {I: [int32, int64], J: [int32, int64], T: [float, int8, int32, uint8, bool, qint8, quint8, qint32]}
  - op: ARG_MIN
    opset: 1-3
    types: {I: [int32, int64], J: [int32, int64], T: [float, int8, int32, uint8, bool, qint8, quint8, qint32]}
  - {op: ASSIGN_VARIABLE, opset: 1, types: {T: [tflite_numbers, bool, complex]}}
  - {op: ATAN2, opset: 1, types: {T: [floats, bfloat16]}}
  - {op: AVERAGE_POOL_2D, opset: 1-3, types: {T: [float, int8, int16, uint8, qint8, quint8, qint16]}}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [float], T: [float], W: [float, qint8]}}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [int32], T: [int8], W: [int8]}}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [qint16], T: [qint16], W: [qint8, qint16]}}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [qint8], T: [qint8], W: [qint8]}}
  - op: BATCH_MATMUL
    opset: 1-5
    types:
      T:
        [double, bfloat16, int16, int64, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4,
         int2, quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: BATCH_MATMUL
    opset: 1-5
    types:
      W:
        [double, bfloat16, int16, int64, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4,
         int2, quint16, qint32, qint64, quint4]
    unknown: Not probed.
  - op: BATCH_MATMUL
    opset: 1-5
    types:
      O:
        [double, bfloat16, int8, int16, int64, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4,
         uint4, int2, quint16, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: BATCH_MATMUL
    opset: 1-5
    types: {O: [float, float16], T: [int8], W: [int8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: BATCH_MATMUL
    opset: 1-5
    types: {O: [int32], T: [float], W: [float]}
    unknown: "It ran, with no reference value to judge it by."
  - op: BATCH_MATMUL
    opset: 1-5
    types: {O: [int32], T: [float, int8, qint8, qint16], W: [qint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: BATCH_MATMUL
    opset: 1-5
    types: {O: [int32], T: [qint16], W: [qint16]}
    unknown: "It ran, with no reference value to judge it by."
  - op: BATCH_MATMUL
    opset: 1-5
    types: {O: [int32], T: [qint8, qint16], W: [int8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: BATCH_TO_SPACE_ND
    opset: 1-4
    types:
      I: [int32]
      T: [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: BIDIRECTIONAL_SEQUENCE_LSTM, opset: 1-3, types: {B: [float], P: [float], T: [float], W: [float]}}
  - {op: BIDIRECTIONAL_SEQUENCE_LSTM, opset: 1-3, types: {B: [float], P: [qint8], T: [float], W: [qint8]}}
  - {op: BIDIRECTIONAL_SEQUENCE_LSTM, opset: 1-3, types: {B: [float], P: [quint8], T: [float], W: [quint8]}}
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-3
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, qint16,
         quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-3
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-3
    types:
      B:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-3
    types:
      P:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: BIDIRECTIONAL_SEQUENCE_RNN, opset: 1-3, types: {T: [float], W: [float, qint8, quint8]}}
  - op: BIDIRECTIONAL_SEQUENCE_RNN
    opset: 1-3
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4, qint2]
    unknown: Not probed.
  - op: BITCAST
    opset: 1
    types:
      O: [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
      T: [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - op: BITCAST
    opset: 1
    types:
      O: [int4, uint4, int2, qint4, quint4, qint2]
      T: [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
    unknown: "It ran, with no reference value to judge it by."
  - op: BITCAST
    opset: 1
    types:
      O: [int8, uint8, bool, float8e4m3fn, float8e5m2, int4, uint4, int2, qint8, quint8, qint4, quint4, qint2]
      T: [int4, uint4, int2, qint4, quint4, qint2]
    unknown: "It ran, with no reference value to judge it by."
  - {op: BITWISE_XOR, opset: 1, types: {T: [int8, int16, int32, uint8, uint16, uint32]}}
  - op: BITWISE_XOR
    opset: 1
    types: {T: [qint8, quint8, qint16, quint16, qint32]}
    unknown: "It ran, with no reference value to judge it by."
  - {op: BROADCAST_ARGS, opset: 1, types: {I: [int32, int64]}}
  - op: BROADCAST_TO
    opset: 2-5
    types:
      I: [int32, int64]
      T: [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: BUCKETIZE, opset: 1, types: {T: [float, double, int32, int64]}}
  - {op: CALL_ONCE, opset: 1, unknown: No probe of this operator ran.}
  - op: CAST
    opset: 1-10
    types:
      O:
        [floats, bfloat16, signed, uint8, uint16, uint32, bool, complex64, qint8, quint8, qint16, quint16, qint32,
         qint64]
      T: [double, float16, bfloat16, signed, uint8, uint16, uint32, bool, complex64, int4, uint4, int2, quantized]
  - op: CAST
    opset: 1-10
    types: {O: [floats, bfloat16, signed, uint8, uint16, uint32, bool, complex64, quantized], T: [float]}
  - {op: CEIL, opset: 1, types: {T: [float]}}
  - {op: COMPLEX_ABS, opset: 1, types: {O: [double], T: [complex128]}}
  - {op: COMPLEX_ABS, opset: 1, types: {O: [float], T: [complex64]}}
  - op: CONCATENATION
    opset: 1-7
    types:
      T: [float, float16, bfloat16, signed, uint8, uint32, bool, int4, qint8, quint8, qint16, qint32, qint64, qint4]
  - {op: CONV_2D, opset: 1-8, types: {B: [float], T: [float], W: [float, qint8, quint8, qint4]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [int32, int64, qint32, qint64], T: [qint16], W: [qint8, qint4]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [int32, qint32], T: [qint8], W: [qint8, qint4]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [int32, qint32], T: [quint8], W: [quint8]}}
  - op: CONV_2D
    opset: 1-8
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: CONV_2D
    opset: 1-8
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4]
    unknown: Not probed.
  - op: CONV_2D
    opset: 1-8
    types:
      B:
        [double, bfloat16, int8, int16, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: CONV_3D, opset: 1, types: {B: [float], T: [float], W: [float]}}
  - op: CONV_3D
    opset: 1
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: CONV_3D
    opset: 1
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4]
    unknown: Not probed.
  - op: CONV_3D
    opset: 1
    types:
      B:
        [double, bfloat16, int8, int16, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: CONV_3D_TRANSPOSE, opset: 1, types: {B: [float], I: [int32], T: [float], W: [float]}}
  - op: CONV_3D_TRANSPOSE
    opset: 1
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: CONV_3D_TRANSPOSE
    opset: 1
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4]
    unknown: Not probed.
  - op: CONV_3D_TRANSPOSE
    opset: 1
    types:
      B:
        [double, bfloat16, int8, int16, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: COS, opset: 1-2, types: {T: [float, float16]}}
  - {op: CUMSUM, opset: 1, types: {I: [int32], T: [float, int32, int64]}}
  - {op: DENSIFY, opset: 1, types: {T: [float, float16, int8, qint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [float], T: [float], W: [float, qint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [int32, qint32], T: [qint8], W: [qint8, qint4]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [int32, qint32], T: [quint8], W: [quint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [int64, qint64], T: [qint16], W: [qint8]}}
  - op: DEPTHWISE_CONV_2D
    opset: 1-7
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: DEPTHWISE_CONV_2D
    opset: 1-7
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4]
    unknown: Not probed.
  - op: DEPTHWISE_CONV_2D
    opset: 1-7
    types:
      B:
        [double, bfloat16, int8, int16, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: DEPTH_TO_SPACE, opset: 1-2, types: {T: [float, int8, int32, int64, uint8, qint8, quint8, qint32, qint64]}}
  - {op: DEQUANTIZE, opset: 1-10, types: {O: [float], T: [float16, qint8, quint8, qint16, qint4, quint4, qint2]}}
  - op: DEQUANTIZE
    opset: 1-10
    types: {O: [float], T: [int8, int16, uint8, int4, uint4, int2]}
    unknown: "It ran, with no reference value to judge it by."
  - op: DILATE
    opset: 1
    types:
      I: [int32]
      T:
        [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64,
         qint2]
  - {op: DIV, opset: 1-2, types: {T: [float, int32, qint8, quint8, qint16]}}
  - op: DYNAMIC_UPDATE_SLICE
    opset: 1-6
    types:
      I: [int32, int64]
      T:
        [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, int4, qint8, quint8, qint16, quint16, qint32,
         qint64, qint4]
  - {op: ELU, opset: 1, types: {T: [float, qint8]}}
  - {op: ELU, opset: 1, types: {T: [int8]}, unknown: "It ran, with no reference value to judge it by."}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [bfloat16], T: [bfloat16]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [bool, qint2], T: [bool]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [complex128], T: [complex128]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [complex64], T: [complex64]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [double], T: [double]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float], T: [float]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, qint2], T: [qint2]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, qint4], T: [qint4]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, qint8], T: [qint8]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float, float16, quint8], T: [quint8]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float16], T: [float16]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float8e4m3fn], T: [float8e4m3fn]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [float8e5m2], T: [float8e5m2]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int16, uint16], T: [int16]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int16, uint16, qint2], T: [uint16]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int2, qint2], T: [int2]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int32, uint32, qint2], T: [int32, uint32]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int4, uint4], T: [int4]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int4, uint4, qint2], T: [uint4]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int64, uint64], T: [int64, uint64]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int8, uint8], T: [int8]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [int8, uint8, qint2], T: [uint8]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [qint16], T: [qint16]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [qint32], T: [qint32]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [qint64], T: [qint64]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [quint16], T: [quint16]}}
  - {op: EMBEDDING_LOOKUP, opset: 1-6, types: {I: [int32], O: [quint4], T: [quint4]}}
  - op: EMBEDDING_LOOKUP
    opset: 1-6
    types:
      I: [int32]
      O: [floats, bfloat16, bool, string, complex, float8e4m3fn, float8e5m2]
      T: [integers, int4, uint4, int2]
    unknown: "It ran, with no reference value to judge it by."
  - op: EMBEDDING_LOOKUP
    opset: 1-6
    types: {I: [int32], O: [tflite_numbers, bool, complex], T: [string]}
    unknown: "It ran, with no reference value to judge it by."
  - op: EMBEDDING_LOOKUP
    opset: 1-6
    types: {I: [int32], O: [tflite_numbers, bool, string], T: [complex]}
    unknown: "It ran, with no reference value to judge it by."
  - op: EMBEDDING_LOOKUP
    opset: 1-6
    types: {I: [int32], O: [numbers, bfloat16, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2], T: [bool]}
    unknown: "It ran, with no reference value to judge it by."
  - op: EMBEDDING_LOOKUP
    opset: 1-6
    types: {I: [int32], O: [integers, bool, string, complex, int4, uint4, int2], T: [tflite_reals]}
    unknown: "It ran, with no reference value to judge it by."
  - {op: EMBEDDING_LOOKUP_SPARSE, opset: 1, types: {I: [int32], T: [float]}}
  - op: EQUAL
    opset: 1-5
    types: {T: [float, float16, tflite_indices, bool, string, qint8, quint8, qint16, qint32, qint64]}
  - {op: EXP, opset: 1-2, types: {T: [float, qint8]}}
  - {op: EXP, opset: 1-2, types: {T: [int8, int16]}, unknown: "It ran, with no reference value to judge it by."}
  - {op: EXPAND_DIMS, opset: 1, types: {I: [int32, int64], T: [tflite_tensors]}}
  - {op: FAKE_QUANT, opset: 1-2, types: {T: [float, qint2]}}
  - op: FAKE_QUANT
    opset: 1-2
    types: {T: [integers, bool, string, complex, int4, uint4, int2]}
    unknown: "It ran, with no reference value to judge it by."
  - op: FILL
    opset: 1-5
    types:
      I: [int32, int64]
      T: [basic, bfloat16, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: FLOOR, opset: 1, types: {T: [float, float16, bfloat16]}}
  - {op: FLOOR_DIV, opset: 1-3, types: {T: [float, int8, int16, int32]}}
  - {op: FLOOR_MOD, opset: 1-2, types: {T: [float, signed, qint16, qint32, qint64]}}
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [float], O: [float], S: [absent], T: [float], W: [float, qint8, quint8, qint4, qint2]}
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [int32, int64, qint32], O: [qint8], S: [absent], T: [qint8], W: [qint8]}
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [int32, int64, qint32], O: [quint8], S: [absent], T: [quint8], W: [quint8]}
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [int32, int64, qint32, qint64], O: [qint16], S: [absent], T: [qint16], W: [qint8, qint16]}
  - {op: FULLY_CONNECTED, opset: 1-17, types: {B: [qint32], O: [qint16], S: [absent], T: [quint8], W: [quint8]}}
  - {op: FULLY_CONNECTED, opset: 1-17, types: {B: [qint32], O: [qint8], S: [absent], T: [qint8], W: [qint4, qint2]}}
  - op: FULLY_CONNECTED
    opset: 1-17
    types: {B: [qint32, qint64], O: [qint16], S: [absent], T: [qint16], W: [qint4, qint2]}
  - op: FULLY_CONNECTED
    opset: 1-17
    types:
      O:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: FULLY_CONNECTED
    opset: 1-17
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: FULLY_CONNECTED
    opset: 1-17
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4]
    unknown: Not probed.
  - op: FULLY_CONNECTED
    opset: 1-17
    types:
      B:
        [double, bfloat16, int8, int16, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: FULLY_CONNECTED, opset: 1-17, types: {S: [tflite_tensors]}, unknown: Not probed.}
