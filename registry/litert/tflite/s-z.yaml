format: 1
target: litert
domain: tflite
kernels:
  - op: SCATTER_ND
    opset: 1
    types: {I: [int32], T: [float, int8, int32, int64, uint8, bool, qint8, quint8, qint32, qint64]}
  - {op: SEGMENT_SUM, opset: 1, types: {I: [int32], T: [float, int32]}}
  - op: SELECT
    opset: 1-4
    types:
      T: [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - op: SELECT_V2
    opset: 1-2
    types:
      T: [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: SHAPE, opset: 1, types: {J: [int32, int64], T: [tflite_tensors]}}
  - {op: SIGN, opset: 1-2, types: {T: [float, double, int32]}}
  - {op: SIN, opset: 1-2, types: {T: [float, float16]}}
  - {op: SKIP_GRAM, opset: 1}
  - op: SLICE
    opset: 1-8
    types:
      I: [int32, int64]
      T:
        [basic, bfloat16, complex64, float8e4m3fn, float8e5m2, int4, qint8, quint8, qint16, quint16, qint32, qint64,
         qint4]
  - {op: SOFTMAX, opset: 1-4, types: {O: [float], T: [float]}}
  - {op: SOFTMAX, opset: 1-4, types: {O: [float16], T: [float16]}}
  - {op: SOFTMAX, opset: 1-4, types: {O: [qint16], T: [qint16]}}
  - {op: SOFTMAX, opset: 1-4, types: {O: [qint8, qint16], T: [qint8]}}
  - {op: SOFTMAX, opset: 1-4, types: {O: [quint8, qint16], T: [quint8]}}
  - op: SOFTMAX
    opset: 1-4
    types:
      O:
        [floats, bfloat16, int8, int32, int64, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4,
         uint4, int2, quint8, quint16, quint4]
      T: [int16]
    unknown: "It ran, with no reference value to judge it by."
  - op: SOFTMAX
    opset: 1-4
    types: {O: [int16], T: [qint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: SOFTMAX
    opset: 1-4
    types: {O: [int16, qint8, qint16], T: [int8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: SOFTMAX
    opset: 1-4
    types: {O: [int16, uint8], T: [quint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: SOFTMAX
    opset: 1-4
    types: {O: [int16, uint8, quint8, qint16], T: [uint8]}
    unknown: "It ran, with no reference value to judge it by."
  - op: SOFTMAX
    opset: 1-4
    types: {O: [integers, bool, string, complex, int4, uint4, int2], T: [float, float16]}
    unknown: "It ran, with no reference value to judge it by."
  - op: SOFTMAX
    opset: 1-4
    types: {O: [int8, int32, int64, unsigned, bool, string, complex, int4, uint4, int2], T: [qint16]}
    unknown: "It ran, with no reference value to judge it by."
  - op: SPACE_TO_BATCH_ND
    opset: 1-4
    types:
      I: [int32]
      T: [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, qint32, qint64]
  - {op: SPACE_TO_DEPTH, opset: 1-2, types: {T: [float, int8, int32, int64, uint8, qint8, quint8, qint32, qint64]}}
  - op: SPARSE_TO_DENSE
    opset: 1-3
    types: {I: [int32, int64], J: [int32, int64], T: [float, int8, int32, int64, uint8, qint8, quint8, qint32, qint64]}
  - op: SPLIT
    opset: 1-5
    types: {I: [int32, int64], T: [float, signed, uint8, qint8, quint8, qint16, qint32, qint64]}
  - op: SPLIT_V
    opset: 1-3
    types: {I: [int32, int64], J: [int32, int64], T: [float, signed, uint8, qint8, quint8, qint16, qint32, qint64]}
  - {op: SQRT, opset: 1-2, types: {T: [float, qint8, qint16]}}
  - {op: SQRT, opset: 1-2, types: {T: [int16]}, unknown: "It ran, with no reference value to judge it by."}
  - {op: SQUARE, opset: 1, types: {T: [float]}}
  - {op: SQUARED_DIFFERENCE, opset: 1-2, types: {T: [float, int32, qint8]}}
  - {op: SQUEEZE, opset: 1-2, types: {T: [tflite_tensors]}}
  - {op: STABLEHLO_ADD, opset: 1, types: {T: [numbers, bool, qint32, qint64]}}
  - {op: STABLEHLO_AND, opset: 1, types: {T: [integers, bool]}}
  - op: STABLEHLO_AND
    opset: 1
    types: {T: [qint8, quint8, qint16, quint16, qint32, qint64]}
    unknown: "It ran, with no reference value to judge it by."
  - {op: STABLEHLO_CASE, opset: 1, types: {V: [tflite_tensors]}}
  - {op: STABLEHLO_CASE, opset: 1, types: {V: [resource, variant]}, unknown: Not probed.}
  - {op: STABLEHLO_COMPOSITE, opset: 1, types: {V: [tflite_tensors]}}
  - {op: STABLEHLO_COMPOSITE, opset: 1, types: {V: [resource, variant]}, unknown: Not probed.}
  - op: STABLEHLO_GATHER
    opset: 1
    types:
      I: [int32, int64]
      T: [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: STABLEHLO_MAXIMUM, opset: 1, types: {T: [numbers, bool, qint8, quint8, qint16, quint16, qint32, qint64]}}
  - {op: STABLEHLO_MINIMUM, opset: 1, types: {T: [numbers, bool, qint8, quint8, qint16, quint16, qint32, qint64]}}
  - {op: STABLEHLO_MULTIPLY, opset: 1, types: {T: [numbers, bool]}}
  - op: STABLEHLO_PAD
    opset: 1
    types:
      T:
        [numbers, bfloat16, bool, complex, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64,
         qint2]
  - op: STABLEHLO_REDUCE_WINDOW
    opset: 1
    types: {T: [float, double, signed, uint8, bool, qint8, quint8, qint16, qint32, qint64]}
  - {op: STABLEHLO_RNG_BIT_GENERATOR, opset: 1, types: {T: [int32, int64, uint32, uint64]}}
  - op: STABLEHLO_RNG_BIT_GENERATOR
    opset: 1
    types: {T: [qint32, qint64]}
    unknown: "It ran, with no reference value to judge it by."
  - op: STABLEHLO_SCATTER
    opset: 1
    types: {I: [int32, int64], T: [numbers, bool, qint8, quint8, qint16, quint16, qint32, qint64]}
  - {op: STABLEHLO_SHIFT_LEFT, opset: 1, types: {T: [int8, int16, int32]}}
  - op: STABLEHLO_SHIFT_LEFT
    opset: 1
    types: {T: [qint8, qint16, qint32]}
    unknown: "It ran, with no reference value to judge it by."
  - op: STRIDED_SLICE
    opset: 1-8
    types:
      I: [int32]
      T: [basic, bfloat16, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: SUB, opset: 1-5, types: {T: [float, int32, int64, qint8, quint8, qint16]}}
  - {op: SUM, opset: 1-2, types: {I: [int32], T: [float, int32, int64, qint8, quint8, qint16]}}
  - {op: SVDF, opset: 1-4, types: {B: [float], S: [float], T: [float], V: [qint8], W: [qint8]}}
  - {op: SVDF, opset: 1-4, types: {B: [float], S: [float], T: [float], V: [quint8], W: [quint8]}}
  - {op: SVDF, opset: 1-4, types: {B: [float], S: [float, qint8, qint16], T: [float], V: [float], W: [float]}}
  - op: SVDF
    opset: 1-4
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, qint16,
         quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: SVDF
    opset: 1-4
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: SVDF
    opset: 1-4
    types:
      V:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: SVDF
    opset: 1-4
    types:
      B:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: SVDF
    opset: 1-4
    types:
      S:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         quint8, quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: TANH, opset: 1-3, types: {T: [float, float16, bfloat16, qint8, quint8]}}
  - {op: TANH, opset: 1-3, types: {T: [int8, uint8]}, unknown: "It ran, with no reference value to judge it by."}
  - op: TILE
    opset: 1-3
    types:
      I: [int32, int64]
      T: [basic, bfloat16, complex64, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - op: TOPK_V2
    opset: 1-3
    types: {I: [int16, int32], J: [int16, int32], T: [float, signed, uint8, qint8, quint8, qint16, qint32, qint64]}
  - op: TRANSPOSE
    opset: 1-9
    types:
      I: [int32]
      T:
        [numbers, bfloat16, bool, complex64, float8e4m3fn, float8e5m2, int4, uint4, qint8, quint8, qint16, quint16,
         qint32, qint64, qint4, quint4]
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [float], I: [int32], T: [float], W: [float, qint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [int32, int64, qint32, qint64], I: [int32], T: [qint16], W: [qint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [int32, qint32], I: [int32], T: [qint8], W: [qint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-5, types: {B: [int32, qint32], I: [int32], T: [quint8], W: [quint8]}}
  - op: TRANSPOSE_CONV
    opset: 1-5
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: TRANSPOSE_CONV
    opset: 1-5
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4]
    unknown: Not probed.
  - op: TRANSPOSE_CONV
    opset: 1-5
    types:
      B:
        [double, bfloat16, int8, int16, unsigned, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint4, quint4, qint2]
    unknown: Not probed.
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types: {B: [float], C: [float, qint16], N: [float], P: [float], T: [float], W: [float]}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types: {B: [float], C: [float, qint16], N: [float], P: [qint8], T: [float], W: [qint8]}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types: {B: [float], C: [float, qint16], N: [float], P: [quint8], T: [float], W: [quint8]}
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, qint16,
         quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types:
      B:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, qint16, quint16, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types:
      C:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types:
      N:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         qint8, quint8, quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1-4
    types:
      P:
        [double, float16, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2,
         quint16, qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: UNIDIRECTIONAL_SEQUENCE_RNN, opset: 1-3, types: {T: [float], W: [float, qint8, quint8]}}
  - op: UNIDIRECTIONAL_SEQUENCE_RNN
    opset: 1-3
    types:
      W:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, quint4, qint2]
    unknown: Not probed.
  - {op: UNIQUE, opset: 1, types: {J: [int32, int64], T: [float, signed, uint8, qint8, quint8, qint16, qint32, qint64]}}
  - op: UNPACK
    opset: 1-6
    types: {T: [float, float16, bfloat16, int8, int16, int32, uint8, bool, qint8, quint8, qint16, qint32]}
  - {op: UNSORTED_SEGMENT_MAX, opset: 1, types: {I: [int32], T: [float, int32, qint32]}}
  - {op: UNSORTED_SEGMENT_MIN, opset: 1, types: {I: [int32], T: [float, int32, qint32]}}
  - {op: UNSORTED_SEGMENT_PROD, opset: 1, types: {I: [int32], T: [float, int32]}}
  - {op: UNSORTED_SEGMENT_SUM, opset: 1, types: {I: [int32], T: [float, int32]}}
  - {op: VAR_HANDLE, opset: 1, unknown: No probe of this operator ran.}
  - {op: WHERE, opset: 1-2, types: {T: [float, int8, int32, int64, uint8, uint32, bool, qint8, quint8, qint32, qint64]}}
  - {op: WHILE, opset: 1, types: {V: [tflite_numbers, bool, complex]}}
  - {op: WHILE, opset: 1, types: {V: [resource, variant]}, unknown: Not probed.}
  - {op: WHILE, opset: 1, types: {V: [string]}, unknown: "It ran, with no reference value to judge it by."}
  - {op: ZEROS_LIKE, opset: 1, types: {T: [float, int32, int64, qint32, qint64]}}
