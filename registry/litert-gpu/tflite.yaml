format: 2
target: litert-gpu
kernels:
  - {op: ABS, opset: 1-5, types: {T: [float, int16, int32, qint8, qint16, qint32]}}
  - op: ADD
    opset: 1-6
    types:
      T: [float, float16, bfloat16, int16, int32, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - {op: ADD_N, opset: 1, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - op: ARG_MAX
    opset: 1-3
    types:
      I: [int32]
      J: [int32]
      T: [float, int8, int32, uint8, bool, qint8, quint8, qint32]
  - {op: ATAN2, opset: 1, types: {T: [float, float16, bfloat16]}}
  - op: AVERAGE_POOL_2D
    opset: 1-2
    types:
      T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [float, float16, qint8, quint8], T: [float], W: [float]}}
  - op: BATCH_MATMUL
    opset: 1-5
    types:
      O: [float, float16, qint8, quint8]
      T: [float, int8, qint8]
      W: [int8, qint8]
  - op: BITCAST
    opset: 1
    types:
      O:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, qint8, quint8, qint16, quint16,
         qint32]
  - op: BITCAST
    opset: 1
    types:
      O: [int8, uint8, bool, int4, int2, qint8, quint8, qint4, qint2]
      T: [int4, int2, qint4, qint2]
  - op: CAST
    opset: 1-10
    types:
      O:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, string, int4, int2, qint8, quint8,
         qint16, quint16, qint32, qint4, qint2]
  - {op: CEIL, opset: 1, types: {T: [float]}}
  - op: CONCATENATION
    opset: 1-6
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint32, bool, int4, qint8, quint8, qint16, qint32, qint4]
  - {op: CONV_2D, opset: 1-6, types: {B: [float], T: [float], W: [float, float16, qint8, quint8, qint16, qint4, qint2]}}
  - {op: CONV_2D, opset: 1-6, types: {B: [qint32], T: [qint8, quint8], W: [qint8, qint4]}}
  - {op: CONV_2D, opset: 1-6, types: {B: [qint32], T: [quint8], W: [quint8, qint16, qint2]}}
  - {op: COS, opset: 1-2, types: {T: [float, float16]}}
  - {op: CUMSUM, opset: 1, types: {I: [int32], T: [float]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-6, types: {B: [float], T: [float], W: [float, qint8, qint4]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-6, types: {B: [qint32], T: [qint8], W: [qint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-6, types: {B: [qint32], T: [qint8, quint8], W: [qint4]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-6, types: {B: [qint32], T: [quint8], W: [quint8]}}
  - {op: DEPTH_TO_SPACE, opset: 1-2, types: {T: [float, int8, uint8, qint8, quint8]}}
  - op: DEQUANTIZE
    opset: 1-3
    types:
      O:
        [float, double, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64,
         complex128, float8e4m3fn, float8e5m2, int4, uint4, int2, qint8, quint8, qint16, quint16, qint32, qint64, qint4,
         quint4, qint2]
      T: [qint8, quint8, qint4, qint2]
  - op: DIV
    opset: 1-2
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - op: DYNAMIC_UPDATE_SLICE
    opset: 1-6
    types:
      I: [int32]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - op: EQUAL
    opset: 1-2
    types:
      T:
        [float, float16, int8, int16, int32, uint8, uint16, uint32, bool, string, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - {op: ELU, opset: 1, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - op: EMBEDDING_LOOKUP
    opset: 1-6
    types:
      I: [int32]
      O: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
      T: [float, qint8, qint4, qint2]
  - {op: EXP, opset: 1-2, types: {T: [float, float16, bfloat16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - {op: FLOOR, opset: 1, types: {T: [float, float16, bfloat16]}}
  - {op: FLOOR_DIV, opset: 1-3, types: {T: [float, int8, int16, int32, qint8, qint16, qint32]}}
  - {op: FLOOR_MOD, opset: 1-2, types: {T: [float, int8, int16, int32, qint8, qint16, qint32]}}
  - {op: FULLY_CONNECTED, opset: 1-14, types: {B: [float], O: [float], T: [float], W: [float, qint8, qint4, qint2]}}
  - op: FULLY_CONNECTED
    opset: 1-14
    types:
      B: [qint32, qint64]
      O: [qint8, quint8]
      T: [qint8, quint8]
      W: [qint8, qint4, qint2]
  - op: GATHER
    opset: 1-8
    types:
      I: [int32]
      T: [float, float16, bfloat16, int8, int16, int32, uint8, bool, int4, qint8, quint8, qint16, qint32, qint4]
  - {op: GELU, opset: 1-3, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - op: GREATER
    opset: 1-2
    types:
      T:
        [float, float16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16, quint16,
         qint32, qint4, qint2]
  - op: GREATER_EQUAL
    opset: 1-2
    types:
      T:
        [float, float16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16, quint16,
         qint32, qint4, qint2]
  - {op: HARD_SWISH, opset: 1, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - op: LESS
    opset: 1-2
    types:
      T:
        [float, float16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16, quint16,
         qint32, qint4, qint2]
  - op: LESS_EQUAL
    opset: 1-2
    types:
      T:
        [float, float16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16, quint16,
         qint32, qint4, qint2]
  - {op: LOGICAL_AND, opset: 1, types: {T: [bool]}}
  - {op: LOGICAL_NOT, opset: 1, types: {T: [bool]}}
  - {op: LOGICAL_OR, opset: 1, types: {T: [bool]}}
  - {op: LOGISTIC, opset: 1-2, types: {T: [float, float16, bfloat16, int4, int2, qint8, quint8, qint4, qint2]}}
  - {op: LOG, opset: 1-2, types: {T: [float, qint8]}}
  - op: MAXIMUM
    opset: 1-4
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - {op: MAX_POOL_2D, opset: 1-2, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - {op: MEAN, opset: 1-3, types: {I: [int32], T: [float, int8, uint8, qint8, quint8]}}
  - op: MINIMUM
    opset: 1-4
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - op: MIRROR_PAD
    opset: 1-3
    types:
      I: [int32]
      T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
  - op: MUL
    opset: 1-8
    types:
      O:
        [float, float16, bfloat16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, bool, string, int4, int2, qint8, quint8, qint16, qint32,
         qint4, qint2]
  - op: NEG
    opset: 1
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - op: NOT_EQUAL
    opset: 1-2
    types:
      T:
        [float, float16, int8, int16, int32, uint8, uint16, uint32, bool, string, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - {op: ONE_HOT, opset: 1, types: {I: [int32], T: [float, int8, uint8, qint8, quint8]}}
  - {op: PACK, opset: 1-5, types: {T: [float, int8, int16, int32, uint8, uint32, qint8, quint8, qint16, qint32]}}
  - op: PAD
    opset: 1-5
    types:
      I: [int32]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - op: PADV2
    opset: 1-5
    types:
      I: [int32]
      T: [float, float16, int8, int32, uint8, int4, qint8, quint8, qint32, qint4]
  - {op: POW, opset: 1, types: {T: [float]}}
  - {op: REDUCE_ALL, opset: 1, types: {I: [int32], T: [bool]}}
  - {op: REDUCE_ANY, opset: 1, types: {I: [int32], T: [bool]}}
  - op: REDUCE_MAX
    opset: 1-3
    types:
      I: [int32]
      T: [float, int8, int16, int32, uint8, qint8, quint8, qint16, qint32]
  - op: REDUCE_MIN
    opset: 1-3
    types:
      I: [int32]
      T: [float, int8, int16, int32, uint8, qint8, quint8, qint16, qint32]
  - {op: REDUCE_PROD, opset: 1-2, types: {I: [int32], T: [float, int8, int16, int32, uint8, qint8, qint16]}}
  - {op: QUANTIZE, opset: 1-3, types: {O: [qint8, quint8], T: [int8, uint8, qint8, quint8]}}
  - {op: QUANTIZE, opset: 1-3, types: {O: [qint8, quint8, qint4], T: [float, float16]}}
  - {op: RELU, opset: 1-2, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - {op: RELU6, opset: 1-2, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - {op: RELU_N1_TO_1, opset: 1, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - {op: LEAKY_RELU, opset: 1-2, types: {T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - op: PRELU
    opset: 1
    types:
      A: [float, float16, int8, int32, uint8, int4, qint8, quint8, qint32, qint4]
      T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
  - op: PRELU
    opset: 1
    types:
      A: [int8, int32, uint8, int4]
      T:
        [double, bfloat16, int16, int32, int64, uint16, uint32, uint64, bool, complex64, complex128, float8e4m3fn,
         float8e5m2, uint4, qint16, quint16, qint32, qint64, quint4]
  - op: RESHAPE
    opset: 1
    types:
      I: [int32, int64]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - op: RESIZE_BILINEAR
    opset: 1-3
    types:
      I: [int32]
      T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
  - op: RESIZE_NEAREST_NEIGHBOR
    opset: 1-3
    types:
      I: [int32]
      T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
  - op: REVERSE_V2
    opset: 1-4
    types:
      I: [int32]
      T: [float, float16, bfloat16, int8, int16, int32, uint8, bool, qint8, quint8, qint16, qint32]
  - {op: ROUND, opset: 1, types: {T: [float, float16, bfloat16]}}
  - {op: RSQRT, opset: 1-2, types: {T: [float, qint8]}}
  - op: SELECT
    opset: 1
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - op: SELECT_V2
    opset: 1
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - op: RIGHT_SHIFT
    opset: 1
    types:
      T: [float, float16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - op: SIGN
    opset: 1-2
    types:
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - {op: SIN, opset: 1-2, types: {T: [float, float16]}}
  - op: SLICE
    opset: 1-8
    types:
      I: [int32]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - op: SOFTMAX
    opset: 1-4
    types:
      O: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
      T: [float, float16, uint8, bool, string, int4, int2, quint8, qint4, qint2]
  - op: SOFTMAX
    opset: 1-4
    types:
      O: [float, float16, uint8, int4, int2, qint8, quint8, qint4, qint2]
      T: [int8, qint8]
  - {op: SPACE_TO_DEPTH, opset: 1-2, types: {T: [float, int8, uint8, qint8, quint8]}}
  - {op: SPLIT, opset: 1-5, types: {I: [int32, int64], T: [float, int8, uint8, qint8, quint8]}}
  - {op: SPLIT_V, opset: 1-3, types: {I: [int32, int64], J: [int32, int64], T: [float, int8, uint8, qint8, quint8]}}
  - {op: SQRT, opset: 1-2, types: {T: [float, qint8]}}
  - {op: SQUARE, opset: 1, types: {T: [float]}}
  - {op: SQUARED_DIFFERENCE, opset: 1-2, types: {T: [float, float16, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - op: STRIDED_SLICE
    opset: 1-2
    types:
      I: [int32]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - op: SUB
    opset: 1-2
    types:
      T: [float, float16, bfloat16, int32, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - {op: SUM, opset: 1-2, types: {I: [int32], T: [float, int8, int16, int32, uint8, qint8, quint8, qint16, qint32]}}
  - {op: TANH, opset: 1-2, types: {T: [float, float16, bfloat16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]}}
  - op: TILE
    opset: 1-3
    types:
      I: [int32, int64]
      T: [float, float16, int8, int16, int32, uint8, int4, int2, qint8, quint8, qint16, qint32, qint4, qint2]
  - op: TOPK_V2
    opset: 1
    types:
      I: [int16, int32]
      J: [int32]
      T: [float, float16, int8, uint8, int4, int2, qint8, quint8, qint4, qint2]
  - op: TRANSPOSE
    opset: 1-9
    types:
      I: [int32]
      T:
        [float, float16, bfloat16, int8, int16, int32, uint8, uint16, uint32, bool, int4, int2, qint8, quint8, qint16,
         quint16, qint32, qint4, qint2]
  - {op: TRANSPOSE_CONV, opset: 1-3, types: {B: [float], I: [int32], T: [float], W: [float, qint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-3, types: {B: [qint32], I: [int32], T: [qint8], W: [qint8]}}
  - {op: TRANSPOSE_CONV, opset: 1-3, types: {B: [qint32], I: [int32], T: [quint8], W: [quint8]}}
  - {op: UNPACK, opset: 1-6, types: {T: [float, float16, int8, uint8, qint8, quint8]}}
