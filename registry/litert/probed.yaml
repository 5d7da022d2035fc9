format: 2
target: litert
domain: tflite
probed:
  - op:
      [ABS, ADD, ADD_N, ARG_MAX, ARG_MIN, ASSIGN_VARIABLE, ATAN2, AVERAGE_POOL_2D, BATCH_TO_SPACE_ND, BITCAST,
       BITWISE_XOR, BROADCAST_ARGS, BROADCAST_TO, BUCKETIZE, CALL_ONCE, CAST, CEIL, COMPLEX_ABS, CONCATENATION, COS,
       CUMSUM, DENSIFY, DEPTH_TO_SPACE, DEQUANTIZE, DILATE, DIV, DYNAMIC_UPDATE_SLICE, ELU, EMBEDDING_LOOKUP,
       EMBEDDING_LOOKUP_SPARSE, EQUAL, EXP, EXPAND_DIMS, FAKE_QUANT, FILL, FLOOR, FLOOR_DIV, FLOOR_MOD, GATHER,
       GATHER_ND, GELU, GREATER, GREATER_EQUAL, HARD_SWISH, HASHTABLE, HASHTABLE_FIND, HASHTABLE_IMPORT,
       HASHTABLE_LOOKUP, HASHTABLE_SIZE, IMAG, L2_NORMALIZATION, L2_POOL_2D, LEAKY_RELU, LESS, LESS_EQUAL,
       LOCAL_RESPONSE_NORMALIZATION, LOG, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, LOGISTIC, LOG_SOFTMAX,
       LSH_PROJECTION, MATRIX_DIAG, MATRIX_SET_DIAG, MAXIMUM, MAX_POOL_2D, MEAN, MINIMUM, MIRROR_PAD, MUL,
       MULTINOMIAL, NEG, NON_MAX_SUPPRESSION_V4, NON_MAX_SUPPRESSION_V5, NOT_EQUAL, ONE_HOT, PACK, PAD, PADV2, POW,
       PRELU, QUANTIZE, RANDOM_STANDARD_NORMAL, RANDOM_UNIFORM, RANGE, RANK, READ_VARIABLE, REAL, REDUCE_ALL,
       REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, REDUCE_WINDOW, RELU, RELU6, RELU_0_TO_1, RELU_N1_TO_1,
       RESHAPE, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, REVERSE_SEQUENCE, REVERSE_V2, RIGHT_SHIFT, ROUND, RSQRT,
       SCATTER_ND, SEGMENT_SUM, SELECT, SELECT_V2, SHAPE, SIGN, SIN, SKIP_GRAM, SLICE, SOFTMAX, SPACE_TO_BATCH_ND,
       SPACE_TO_DEPTH, SPARSE_TO_DENSE, SPLIT, SPLIT_V, SQRT, SQUARE, SQUARED_DIFFERENCE, SQUEEZE, STABLEHLO_ADD,
       STABLEHLO_AND, STABLEHLO_GATHER, STABLEHLO_MAXIMUM, STABLEHLO_MINIMUM, STABLEHLO_MULTIPLY, STABLEHLO_PAD,
       STABLEHLO_REDUCE_WINDOW, STABLEHLO_RNG_BIT_GENERATOR, STABLEHLO_SCATTER, STABLEHLO_SHIFT_LEFT, STRIDED_SLICE,
       SUB, SUM, TANH, TILE, TOPK_V2, TRANSPOSE, UNIQUE, UNPACK, UNSORTED_SEGMENT_MAX, UNSORTED_SEGMENT_MIN,
       UNSORTED_SEGMENT_PROD, UNSORTED_SEGMENT_SUM, VAR_HANDLE, WHERE, ZEROS_LIKE]
  - op: BATCH_MATMUL
    types:
      O: [float, float16, any_int32, qint8, quint8, qint16]
      T: [float, float16, any_int8, int32, quint8, qint16]
      W: [float, float16, any_int8, int32, quint8, qint16, qint4, qint2]
  - op: BATCH_MATMUL
    types: {O: [float, float16], T: [int8], W: [int8]}
    inconclusive: No probe could judge these types.
  - {op: BATCH_MATMUL, types: {O: [int32], T: [float], W: [float]}, inconclusive: No probe could judge these types.}
  - op: BATCH_MATMUL
    types: {O: [int32], T: [float, any_int8, qint16 since 2.1.4], W: [qint8]}
    inconclusive: No probe could judge these types.
  - op: BATCH_MATMUL
    types: {O: [int32], T: [qint8, float until 2.3, qint16 since 2.1.4], W: [int8]}
    inconclusive: No probe could judge these types.
  - {op: BATCH_MATMUL, types: {O: [int32], T: [qint16], W: [qint16]}, inconclusive: No probe could judge these types.}
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    types:
      B: [float, qint32]
      P: [float, qint8, quint8, qint16]
      T: [float, float16, qint8, quint8, qint16]
      W: [float, float16, qint8, quint8]
  - op: [BIDIRECTIONAL_SEQUENCE_RNN, RNN, UNIDIRECTIONAL_SEQUENCE_RNN]
    types: {W: [float, float16, qint8, quint8, qint16, qint4]}
  - op: BITCAST
    types:
      O: [int4, qint4, int2 since 2.1, qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2]
      T:
        [numbers, bfloat16, bool, complex, qint8, quint8, qint16, quint16, qint32, qint64, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
    inconclusive: No probe could judge these types.
  - op: BITCAST
    types:
      O:
        [any_8bit, bool, int4, qint4, int2 since 2.1, qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2,
         float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
      T: [int4, qint4, int2 since 2.1, qint2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2]
    inconclusive: No probe could judge these types.
  - op: [BITWISE_XOR, RIGHT_SHIFT]
    types: {T: [qint8, quint8, qint16, quint16, qint32]}
    inconclusive: No probe could judge these types.
  - op: [CONV_2D, CONV_3D, CONV_3D_TRANSPOSE, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
    types:
      B: [float, float16, qint32, qint64]
      T: [float, float16, qint8, quint8, qint16]
      W: [float, float16, qint8, quint8, qint16, qint4, qint2]
  - op: DEQUANTIZE
    types: {O: [float], T: [int8, int16, uint8, int4, int2 since 2.1, uint4 since 2.1.3]}
    inconclusive: No probe could judge these types.
  - {op: ELU, types: {T: [int8]}, inconclusive: No probe could judge these types.}
  - op: EMBEDDING_LOOKUP
    types:
      I: [int32]
      O: [floats, bfloat16, bool, string, complex, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
      T:
        [int8, uint8, int4, int16_to_64 since 2.1.2, uint16 since 2.1.2, uint32 since 2.1.2, uint64 since 2.1.2,
         uint4 since 2.1.2, int2 since 2.1.2]
    inconclusive: No probe could judge these types.
  - op: EMBEDDING_LOOKUP
    types:
      I: [int32]
      O: [integers, bool, string, complex, int4, int2 since 2.1, uint4 since 2.1.2]
      T:
        [float, qint8, quint8, qint4, double since 2.1.2, float16 since 2.1.2, bfloat16 since 2.1.2,
         qint16 since 2.1.2, quint16 since 2.1.2, qint32 since 2.1.2, qint64 since 2.1.2, quint4 since 2.1.2,
         qint2 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
    inconclusive: No probe could judge these types.
  - op: EMBEDDING_LOOKUP
    types:
      I: [int32]
      O:
        [numbers, bfloat16, bool, complex, int4, uint4, int2, quantized, float8e4m3fn since 2.1.6,
         float8e5m2 since 2.1.6]
      T: [string]
    since: "2.1.2"
    inconclusive: No probe could judge these types.
  - op: EMBEDDING_LOOKUP
    types:
      I: [int32]
      O: [basic, bfloat16, int4, uint4, int2, quantized, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
      T: [complex]
    since: "2.1.2"
    inconclusive: No probe could judge these types.
  - op: EMBEDDING_LOOKUP
    types:
      I: [int32]
      O: [numbers, bfloat16, string, complex, int4, uint4, int2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
      T: [bool]
    since: "2.1.2"
    inconclusive: No probe could judge these types.
  - {op: EXP, types: {T: [int8, int16]}, inconclusive: No probe could judge these types.}
  - op: FAKE_QUANT
    types: {T: [integers, bool, string, complex, int4, int2 since 2.1, uint4 since 2.1.2]}
    inconclusive: No probe could judge these types.
  - op: FULLY_CONNECTED
    types:
      B: [float, float16, qint32, qint64]
      O: [float, float16, qint8, quint8, qint16]
      S: [absent]
      T: [float, float16, qint8, quint8, qint16]
      W: [float, float16, qint8, quint8, qint16, qint4, qint2]
  - {op: GELU, types: {T: [int8, uint8, int16 since 1.3]}, inconclusive: No probe could judge these types.}
  - {op: [HARD_SWISH, TANH], types: {T: [int8, uint8]}, inconclusive: No probe could judge these types.}
  - {op: [IF, STABLEHLO_COMPOSITE, WHILE], types: {V: [tflite_tensors]}}
  - {op: LEAKY_RELU, types: {T: [int8, int16, uint8]}, inconclusive: No probe could judge these types.}
  - {op: [LOG, RSQRT], types: {T: [int16]}, inconclusive: No probe could judge these types.}
  - {op: LSH_PROJECTION, types: {T: [string]}, inconclusive: No probe could judge these types.}
  - op: LSTM
    types:
      B: [float, qint32]
      C: [float, qint16]
      N: [float, qint16]
      P: [float, qint8, quint8, qint16]
      S: [absent]
      T: [float, float16, qint8, quint8, qint16]
      W: [float, float16, qint8, quint8]
  - op: LSTM
    types: {T: [float, float16], W: [float, float16, qint8, quint8]}
    inconclusive: No probe could judge these types.
  - op: MUL
    types: {O: [float, complex64, float16 since 2.1.6], T: [integers, int4, int2 since 2.1, uint4 since 2.1.2]}
    inconclusive: No probe could judge these types.
  - op: MUL
    types: {O: [float, int16_to_64, uint32, complex64, qint32, qint64, float16 since 2.1.6], T: [bool, string]}
    inconclusive: No probe could judge these types.
  - op: MUL
    types: {O: [float, int16_to_64, uint32, qint32, qint64, float16 since 2.1.6], T: [complex]}
    inconclusive: No probe could judge these types.
  - op: MUL
    types:
      O: [int16_to_64, uint32, complex64]
      T:
        [floats, bfloat16, quint16, qint32, qint64, qint4, qint2 since 2.1, quint4 since 2.1.2,
         float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
    inconclusive: No probe could judge these types.
  - op: MUL
    types: {O: [int16_to_64, uint8, uint32, complex64], T: [quint8]}
    inconclusive: No probe could judge these types.
  - {op: MUL, types: {O: [signed, uint32, complex64], T: [qint8]}, inconclusive: No probe could judge these types.}
  - op: MUL
    types: {O: [signed, uint8, uint32, complex64], T: [qint16]}
    inconclusive: No probe could judge these types.
  - op: PRELU
    types:
      A:
        [int8, int16_to_64 since 2.0, unsigned since 2.0, bool since 2.0, string since 2.0, complex since 2.0,
         int4 since 2.0, int2 since 2.1, uint4 since 2.1.2]
      T: [qint8, float since 2.0, quint8 since 2.0, qint16 since 2.0]
    inconclusive: No probe could judge these types.
  - op: PRELU
    types:
      A:
        [any_int8, floats since 2.0, bfloat16 since 2.0, int16_to_64 since 2.0, unsigned since 2.0, bool since 2.0,
         string since 2.0, complex since 2.0, int4 since 2.0, quint8 since 2.0, qint16 since 2.0, quint16 since 2.0,
         qint32 since 2.0, qint64 since 2.0, qint4 since 2.0, int2 since 2.1, qint2 since 2.1, uint4 since 2.1.2,
         quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
      T: [int8, int16 since 2.0, uint8 since 2.0]
    inconclusive: No probe could judge these types.
  - {op: PRELU, types: {A: [uint8], T: [quint8]}, until: "1.4", inconclusive: No probe could judge these types.}
  - {op: PRELU, types: {A: [any_uint8], T: [uint8]}, until: "1.4", inconclusive: No probe could judge these types.}
  - {op: RFFT2D, types: {O: [complex]}}
  - op: SOFTMAX
    types:
      O:
        [floats, bfloat16, int8, int32, int64, unsigned, bool, string, complex, int4, quint8, quint16,
         int2 since 2.1, uint4 since 2.1.2, quint4 since 2.1.2, float8e4m3fn since 2.1.6, float8e5m2 since 2.1.6]
      T: [int16]
    inconclusive: No probe could judge these types.
  - {op: SOFTMAX, types: {O: [int16], T: [qint8]}, inconclusive: No probe could judge these types.}
  - {op: SOFTMAX, types: {O: [int16, qint8, qint16], T: [int8]}, inconclusive: No probe could judge these types.}
  - {op: SOFTMAX, types: {O: [int16, uint8], T: [quint8]}, inconclusive: No probe could judge these types.}
  - {op: SOFTMAX, types: {O: [int16, any_uint8, qint16], T: [uint8]}, inconclusive: No probe could judge these types.}
  - op: SOFTMAX
    types:
      O: [integers, bool, string, complex, int4, int2 since 2.1, uint4 since 2.1.2]
      T: [float, float16 since 2.1.6]
    inconclusive: No probe could judge these types.
  - op: SOFTMAX
    types:
      O: [int8, int32, int64, unsigned, bool, string, complex, int4, int2 since 2.1, uint4 since 2.1.2]
      T: [qint16]
    inconclusive: No probe could judge these types.
  - {op: SQRT, types: {T: [int16]}, since: "2.0", inconclusive: No probe could judge these types.}
  - op: STABLEHLO_AND
    types: {T: [qint8, quint8, qint16, quint16, qint32, qint64, floats until 2.1.5]}
    since: "1.1"
    inconclusive: No probe could judge these types.
  - {op: STABLEHLO_CASE, until: "1.0"}
  - {op: STABLEHLO_CASE, types: {V: [tflite_tensors]}, since: "1.1"}
  - {op: STABLEHLO_RNG_BIT_GENERATOR, types: {T: [qint32, qint64]}, inconclusive: No probe could judge these types.}
  - op: STABLEHLO_SHIFT_LEFT
    types: {T: [qint8, qint16, qint32]}
    since: "1.1"
    inconclusive: No probe could judge these types.
  - op: SVDF
    types:
      B: [float, qint32]
      S: [float, qint8, qint16]
      T: [float, float16, qint8, quint8, qint16]
      V: [float, float16, qint8, quint8, qint16]
      W: [float, float16, qint8, quint8]
  - op: SVDF
    types:
      S: [qint8, qint16]
      T: [float, float16]
      V: [float, float16, qint8, quint8, qint16]
      W: [float, float16, qint8, quint8]
    inconclusive: No probe could judge these types.
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    types:
      B: [float, qint32]
      C: [float, qint16]
      N: [float, qint16]
      P: [float, qint8, quint8, qint16]
      T: [float, float16, qint8, quint8, qint16]
      W: [float, float16, qint8, quint8]
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    types: {B: [float, qint32], C: [qint16], T: [float, float16], W: [float, float16, qint8, quint8]}
    inconclusive: No probe could judge these types.
  - {op: WHILE, types: {V: [string]}, inconclusive: No probe could judge these types.}
  - {op: [AudioSpectrogram, Mfcc, NumericVerify, aeq.hadamard_rotation], domain: tflite.custom}
  - op: TFLite_Detection_PostProcess
    domain: tflite.custom
    types:
      A: [float, float16, qint8, quint8, qint16]
      S: [float, float16, qint8, quint8, qint16]
      T: [float, float16, qint8, quint8, qint16]
  - op: aeq.hadamard_rotation
    domain: tflite.custom
    types: {T: [int32]}
    since: "1.3"
    inconclusive: No probe could judge these types.
