format: 2
target: litert
domain: tflite
kernels:
  - {op: SCATTER_ND, opset: 1, types: {I: [int32], T: [float, any_8bit, any_int32, any_int64, bool]}}
  - {op: SEGMENT_SUM, opset: 1, types: {I: [int32], T: [float, int32]}}
  - op: SELECT
    opset: 1-4
    types:
      T:
        [float, any_8bit, int16_to_64, uint32, bool, qint16, qint32, qint64, float16 since 2.1.2,
         bfloat16 since 2.1.2, uint16 since 2.1.2, uint64 since 2.1.2, quint16 since 2.1.2, double since 2.1.3,
         complex64 since 2.1.3, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - op: SELECT_V2
    opset: 1-2
    types:
      T:
        [float, any_8bit, int16_to_64, uint32, bool, qint16, qint32, qint64, float16 since 2.1.2,
         bfloat16 since 2.1.2, uint16 since 2.1.2, uint64 since 2.1.2, quint16 since 2.1.2, double since 2.1.3,
         complex64 since 2.1.3, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - op: SHAPE
    opset: 1
    types:
      J: [int32, int64]
      T:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: SIGN, opset: 1-2, types: {T: [float, double, int32]}}
  - {op: SIN, opset: 1-2, types: {T: [float, float16]}, since: "2.1.6"}
  - {op: SIN, opset: 1, types: {T: [float]}, until: "2.1.5"}
  - {op: SKIP_GRAM, opset: 1}
  - op: SLICE
    opset: 1-8
    types:
      I: [int32, int64]
      T:
        [basic, bfloat16, complex64, float8e4m3fn, float8e5m2, int4, qint8, quint8, qint16, quint16, qint32, qint64,
         qint4]
    since: "2.1.6"
  - op: SLICE
    opset: 1-7
    types:
      I: [int32, int64]
      T:
        [float, float16, bfloat16, any_8bit, int16_to_64, uint32, bool, string, int4, qint16, qint32, qint64, qint4,
         double since 2.1.3, uint16 since 2.1.3, uint64 since 2.1.3, complex64 since 2.1.3, quint16 since 2.1.3]
    since: "2.1"
    until: "2.1.5"
  - op: SLICE
    opset: 1-6
    types:
      I: [int32, int64]
      T:
        [float, any_8bit, int16_to_64, uint32, bool, string, qint16, qint32, qint64, float16 since 1.3,
         bfloat16 since 1.3]
    until: "2.0"
  - {op: SOFTMAX, opset: 1-4, types: {O: [float], T: [float]}, since: "2.1.6"}
  - {op: SOFTMAX, opset: 1-4, types: {O: [float16], T: [float16]}, since: "2.1.6"}
  - {op: SOFTMAX, opset: 1-4, types: {O: [qint16], T: [qint16]}, since: "2.1.6"}
  - {op: SOFTMAX, opset: 1-4, types: {O: [qint8, qint16], T: [qint8]}, since: "2.1.6"}
  - {op: SOFTMAX, opset: 1-4, types: {O: [quint8, qint16], T: [quint8]}, since: "2.1.6"}
  - {op: SOFTMAX, opset: 1-3, types: {O: [float], T: [float]}, until: "2.1.5"}
  - {op: SOFTMAX, opset: 1-3, types: {O: [qint16], T: [qint16]}, until: "2.1.5"}
  - {op: SOFTMAX, opset: 1-3, types: {O: [qint8, qint16], T: [qint8]}, until: "2.1.5"}
  - {op: SOFTMAX, opset: 1-3, types: {O: [quint8, qint16], T: [quint8]}, until: "2.1.5"}
  - op: SPACE_TO_BATCH_ND
    opset: 1-4
    types:
      I: [int32]
      T:
        [float, any_8bit, int16_to_64, qint16, qint32, qint64, double since 2.1.3, float16 since 2.1.3,
         bfloat16 since 2.1.3, uint16 since 2.1.3, uint32 since 2.1.3, uint64 since 2.1.3, bool since 2.1.3,
         complex64 since 2.1.3, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: SPACE_TO_DEPTH, opset: 1-2, types: {T: [float, any_8bit, any_int32, any_int64]}}
  - op: SPARSE_TO_DENSE
    opset: 1-3
    types: {I: [int32, int64], J: [int32, int64], T: [float, any_8bit, any_int32, any_int64]}
  - op: SPLIT
    opset: 1-5
    types: {I: [int32, int64], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}
    since: "2.2"
  - op: SPLIT
    opset: 1-4
    types: {I: [int32, int64], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}
    until: "2.1.6"
  - op: SPLIT_V
    opset: 1-3
    types: {I: [int32, int64], J: [int32, int64], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}
    since: "2.2"
  - op: SPLIT_V
    opset: 1-2
    types: {I: [int32, int64], J: [int32, int64], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}
    until: "2.1.6"
  - {op: SQRT, opset: 1, types: {T: [float]}, until: "1.4"}
  - {op: SQRT, opset: 1-2, types: {T: [float, qint8, qint16]}, since: "2.0"}
  - {op: SQUARE, opset: 1, types: {T: [float]}}
  - {op: SQUARED_DIFFERENCE, opset: 1-2, types: {T: [float, int32, qint8]}}
  - op: SQUEEZE
    opset: 1-2
    types:
      T:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: STABLEHLO_ADD, opset: 1, types: {T: [numbers, qint32, qint64, bool since 1.1]}}
  - {op: STABLEHLO_AND, opset: 1, types: {T: [integers, bool]}, since: "1.1"}
  - op: STABLEHLO_CASE
    opset: 1
    types:
      V:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
    since: "1.1"
  - op: STABLEHLO_COMPOSITE
    opset: 1
    types:
      V:
        [basic, bfloat16, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4, int2 since 2.1,
         qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - op: STABLEHLO_GATHER
    opset: 1
    types:
      I: [int32, int64]
      T:
        [numbers, qint8, quint8, qint16, quint16, qint32, qint64, bfloat16 since 2.1.6, bool since 2.1.6,
         complex64 since 2.1.6, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - op: STABLEHLO_MAXIMUM
    opset: 1
    types: {T: [numbers, qint8, quint8, qint16, quint16, qint32, qint64, bool since 1.1]}
  - op: STABLEHLO_MINIMUM
    opset: 1
    types: {T: [numbers, qint8, quint8, qint16, quint16, qint32, qint64, bool since 1.1]}
  - {op: STABLEHLO_MULTIPLY, opset: 1, types: {T: [numbers, bool since 1.1]}}
  - op: STABLEHLO_PAD
    opset: 1
    types:
      T:
        [numbers, bfloat16, bool, complex, qint8, quint8, qint16, quint16, qint32, qint64, qint2 since 2.1,
         float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - op: STABLEHLO_REDUCE_WINDOW
    opset: 1
    types: {T: [float, double, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
  - {op: STABLEHLO_RNG_BIT_GENERATOR, opset: 1, types: {T: [int32, int64, uint32, uint64]}}
  - op: STABLEHLO_SCATTER
    opset: 1
    types: {I: [int32, int64], T: [numbers, qint8, quint8, qint16, quint16, qint32, qint64, bool since 1.3]}
  - {op: STABLEHLO_SHIFT_LEFT, opset: 1, types: {T: [int8, int16, int32]}, since: "1.1"}
  - op: STRIDED_SLICE
    opset: 1-8
    types:
      I: [int32]
      T:
        [float, any_8bit, int16_to_64, uint32, bool, string, qint16, qint32, qint64, float16 since 1.3,
         bfloat16 since 1.3, double since 2.1.3, uint16 since 2.1.3, uint64 since 2.1.3, complex64 since 2.1.3,
         quint16 since 2.1.3, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
  - {op: SUB, opset: 1-5, types: {T: [float, int32, int64, qint8, quint8, qint16]}}
  - {op: SUM, opset: 1-2, types: {I: [int32], T: [float, any_int32, any_int64, qint8, quint8, qint16, int16 until 1.2]}}
  - {op: SVDF, opset: 1-4, types: {B: [float], S: [float], T: [float], V: [qint8], W: [qint8]}}
  - {op: SVDF, opset: 1-4, types: {B: [float], S: [float], T: [float], V: [quint8], W: [quint8]}}
  - {op: SVDF, opset: 1-4, types: {B: [float, qint32], S: [float], T: [float], V: [float], W: [float]}}
  - {op: SVDF, opset: 1-4, types: {B: [qint32], S: [qint16], T: [qint8], V: [qint16], W: [qint8]}}
  - {op: TANH, opset: 1-3, types: {T: [float, qint8, quint8, qint16, float16 since 1.3, bfloat16 since 1.3]}}
  - op: TILE
    opset: 1-3
    types:
      I: [int32, int64]
      T:
        [float, any_8bit, any_int32, any_int64, bool, string, double since 2.1.3, float16 since 2.1.3,
         bfloat16 since 2.1.3, int16 since 2.1.3, uint16 since 2.1.3, uint32 since 2.1.3, uint64 since 2.1.3,
         complex64 since 2.1.3, qint16 since 2.1.3, quint16 since 2.1.3, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - op: TOPK_V2
    opset: 1-3
    types: {I: [int16, int32], J: [int16, int32], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}
  - op: TRANSPOSE
    opset: 1-9
    types:
      I: [int32]
      T:
        [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, int4, uint4, qint8, quint8, qint16, quint16,
         qint32, qint64, qint4, quint4]
    since: "2.1.6"
  - op: TRANSPOSE
    opset: 1-6
    types: {I: [int32], T: [float, any_8bit, int16_to_64, bool, qint16, qint32, qint64]}
    until: "1.1"
  - op: TRANSPOSE
    opset: 1-7
    types:
      I: [int32]
      T:
        [float, any_8bit, int16_to_64, bool, int4, qint16, qint32, qint64, qint4, double since 2.1.3,
         float16 since 2.1.3, bfloat16 since 2.1.3, uint16 since 2.1.3, uint32 since 2.1.3, uint64 since 2.1.3,
         complex64 since 2.1.3, uint4 since 2.1.3, quint16 since 2.1.3, quint4 since 2.1.3]
    since: "1.2"
    until: "2.1.5"
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [float], I: [int32], T: [float], W: [float, qint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [qint32], I: [int32], T: [qint8], W: [qint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [qint32], I: [int32], T: [quint8], W: [quint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [qint32, qint64], I: [int32], T: [qint16], W: [qint8]}}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types: {B: [float], C: [float], N: [float], P: [float], T: [float], W: [float]}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types: {B: [float], C: [float], N: [float], P: [qint8], T: [float], W: [qint8]}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types: {B: [float], C: [float], N: [float], P: [quint8], T: [float], W: [quint8]}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types: {B: [qint32], C: [qint16], N: [qint16], P: [qint16], T: [qint8], W: [qint8]}
  - {op: UNIDIRECTIONAL_SEQUENCE_RNN, opset: 1-3, types: {T: [float], W: [float, qint8, quint8]}}
  - {op: UNIQUE, opset: 1, types: {J: [int32, int64], T: [float, any_8bit, int16_to_64, qint16, qint32, qint64]}}
  - op: UNPACK
    opset: 1-6
    types: {T: [float, float16, bfloat16, any_8bit, int16, any_int32, bool, qint16]}
    since: "2.2"
  - op: UNPACK
    opset: 1-5
    types: {T: [float, float16, bfloat16, any_8bit, int16, any_int32, bool, qint16]}
    since: "2.1.3"
    until: "2.1.6"
  - {op: UNPACK, opset: 1-4, types: {T: [float, any_8bit, int16, any_int32, bool, qint16]}, until: "2.1.2"}
  - {op: UNSORTED_SEGMENT_MAX, opset: 1, types: {I: [int32], T: [float, any_int32]}}
  - {op: UNSORTED_SEGMENT_MIN, opset: 1, types: {I: [int32], T: [float, any_int32]}}
  - {op: UNSORTED_SEGMENT_PROD, opset: 1, types: {I: [int32], T: [float, int32]}}
  - {op: UNSORTED_SEGMENT_SUM, opset: 1, types: {I: [int32], T: [float, int32]}}
  - {op: VAR_HANDLE, opset: 1}
  - {op: WHERE, opset: 1-2, types: {T: [float, any_8bit, any_int32, any_int64, uint32, bool]}}
  - op: WHILE
    opset: 1
    types:
      V:
        [numbers, bfloat16, bool, complex, int4, qint8, quint8, qint16, quint16, qint32, qint64, qint4,
         int2 since 2.1, qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
  - {op: ZEROS_LIKE, opset: 1, types: {T: [float, any_int32, any_int64]}}
