format: 2
target: litert-xnnpack
kernels:
  - {op: ABS, opset: 1-5, types: {T: [float, float16 since 1.3]}}
  - {op: [CEIL, FLOOR, HARD_SWISH, NEG, RELU_N1_TO_1, ROUND, SQUARE], opset: 1, types: {T: [float, float16 since 1.3]}}
  - {op: [GELU, RELU, RELU6, RSQRT], opset: 1-3, types: {T: [float, float16 since 1.3]}}
  - {op: SQRT, opset: 1-2, types: {T: [float, float16 since 1.3]}}
  - {op: [COS, EXP, SIN], opset: 1-2, types: {T: [float, float16]}, since: "1.3"}
  - {op: LOG, opset: 1-2, types: {T: [float, float16]}, since: "2.1.6"}
  - {op: [DIV, SQUARED_DIFFERENCE], opset: 1-2, types: {T: [float, float16 since 2.1.3]}}
  - {op: [MAXIMUM, MINIMUM], opset: 1-4, types: {T: [float, float16 since 2.1.3]}}
  - {op: ADD, opset: 1-6, types: {T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: CONCATENATION, opset: 1-7, types: {T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: LEAKY_RELU, opset: 1-2, types: {T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: [LOGISTIC, TANH], opset: 1-3, types: {T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: SUB, opset: 1-5, types: {T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: RESHAPE, opset: 1, types: {I: [int32], T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: SPLIT, opset: 1-5, types: {I: [int32], T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: SLICE, opset: 1-8, types: {I: [int32, int64], T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: TRANSPOSE, opset: 1-9, types: {I: [int16_to_64], T: [float, float16 since 2.1.3, qint8, quint8]}}
  - {op: STRIDED_SLICE, opset: 1-8, types: {I: [int32], T: [float, float16 since 2.1.3, qint8, quint8]}, since: "1.1"}
  - {op: ELU, opset: 1, types: {T: [float, float16 since 2.1.3, qint8]}}
  - {op: AVERAGE_POOL_2D, opset: 1-3, types: {T: [float, float16 since 2.2]}}
  - {op: SOFTMAX, opset: 1-4, types: {O: [float, float16 since 2.2], T: [float, float16 since 2.2]}}
  - {op: DEPTH_TO_SPACE, opset: 1-2, types: {T: [float, float16 since 2.2, qint8, quint8]}}
  - {op: MAX_POOL_2D, opset: 1-3, types: {T: [float, qint8, quint8]}}
  - {op: SPACE_TO_DEPTH, opset: 1-2, types: {T: [float, qint8, quint8]}}
  - {op: RESIZE_BILINEAR, opset: 1-4, types: {I: [int32], T: [float, qint8, quint8]}}
  - {op: PAD, opset: 1-6, types: {I: [int32], T: [float, float16 since 2.2, qint8, quint8]}}
  - {op: MEAN, opset: 1-3, types: {I: [int32], T: [float, float16 since 2.2, qint8, quint8]}}
  - {op: SUM, opset: 1-2, types: {I: [int32], T: [float, float16 since 2.2, qint8 since 1.1, quint8 since 1.1]}}
  - op: [REDUCE_MAX, REDUCE_MIN]
    opset: 1-3
    types: {I: [int32], T: [float, float16 since 2.2, qint8, quint8]}
    since: "1.3"
  - {op: MUL, opset: 1-8, types: {O: [float], T: [float]}}
  - {op: MUL, opset: 1-8, types: {O: [float16], T: [float16]}, since: "2.1.3"}
  - {op: MUL, opset: 1-8, types: {O: [qint8], T: [qint8]}}
  - {op: MUL, opset: 1-8, types: {O: [quint8], T: [quint8]}}
  - {op: PRELU, opset: 1, types: {A: [float, float16 since 2.1.3], T: [float, float16 since 2.1.3]}}
  - {op: QUANTIZE, opset: 1-6, types: {O: [float, float16, qint8, quint8], T: [float, float16]}, since: "2.1.3"}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8, quint8], T: [float]}, until: "2.1.2"}
  - {op: QUANTIZE, opset: 1-6, types: {O: [qint8], T: [qint8]}}
  - {op: QUANTIZE, opset: 1-6, types: {O: [quint8], T: [quint8]}}
  - {op: DEQUANTIZE, opset: 1-10, types: {O: [float], T: [float16]}}
  - {op: DEQUANTIZE, opset: 1-10, types: {O: [float, float16 since 2.1.3], T: [qint8, quint8]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [float], T: [float], W: [float]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [float], T: [float], W: [float]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [float, float16], T: [float16], W: [float16]}, since: "2.2"}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [float, float16], T: [float16], W: [float16]}, since: "2.2"}
  - {op: CONV_2D, opset: 1-8, types: {B: [float, float16, qint32], T: [float], W: [qint8]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [float, float16, qint32], T: [qint8], W: [qint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [float, float16, qint32], T: [qint8], W: [qint8]}}
  - {op: CONV_2D, opset: 1-8, types: {B: [float, float16, qint32], T: [quint8], W: [quint8]}}
  - {op: DEPTHWISE_CONV_2D, opset: 1-7, types: {B: [float, float16, qint32], T: [quint8], W: [quint8]}}
  - op: TRANSPOSE_CONV
    opset: 1-5
    types: {B: [float, float16, qint32], I: [int32], T: [float, qint8, quint8], W: [float, float16 since 2.2, qint8, quint8]}
  - {op: FULLY_CONNECTED, opset: 1-7, types: {B: [float], O: [float], T: [float], W: [float]}}
  - {op: FULLY_CONNECTED, opset: 9-17, types: {B: [float], O: [float], T: [float], W: [float]}}
  - op: FULLY_CONNECTED
    opset: 1-7
    types: {B: [float, float16, qint32], O: [float], T: [float], W: [qint8, qint4, qint2 since 2.1.2]}
  - op: FULLY_CONNECTED
    opset: 9-17
    types: {B: [float, float16, qint32], O: [float], T: [float], W: [qint8, qint4, qint2 since 2.1.2]}
  - op: FULLY_CONNECTED
    opset: 1-7
    types: {B: [float, float16], O: [float16], T: [float16], W: [float16]}
    since: "2.2"
  - op: FULLY_CONNECTED
    opset: 9-17
    types: {B: [float, float16], O: [float16], T: [float16], W: [float16]}
    since: "2.2"
  - op: FULLY_CONNECTED
    opset: 1-7
    types: {B: [float, float16, qint32], O: [qint8], T: [qint8], W: [qint8, qint4 since 1.3, qint2 since 2.1.2]}
  - op: FULLY_CONNECTED
    opset: 9-17
    types: {B: [float, float16, qint32], O: [qint8], T: [qint8], W: [qint8, qint4 since 1.3, qint2 since 2.1.2]}
  - op: FULLY_CONNECTED
    opset: 1-7
    types: {B: [float, float16, qint32], O: [float16], T: [float16], W: [qint8, qint4, qint2]}
    since: "2.3"
  - op: FULLY_CONNECTED
    opset: 9-17
    types: {B: [float, float16, qint32], O: [float16], T: [float16], W: [qint8, qint4, qint2]}
    since: "2.3"
  - {op: FULLY_CONNECTED, opset: 1-7, types: {B: [float, float16, qint32], O: [quint8], T: [quint8], W: [quint8]}}
  - {op: FULLY_CONNECTED, opset: 9-17, types: {B: [float, float16, qint32], O: [quint8], T: [quint8], W: [quint8]}}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [float, float16 since 2.2, qint8 since 2.0, quint8 since 2.0], T: [float], W: [float, qint8]}}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [float, float16, qint8, quint8], T: [float16], W: [float16]}, since: "2.2"}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [float, float16, qint8, quint8], T: [qint8], W: [qint8]}, since: "2.0"}
  - {op: BATCH_MATMUL, opset: 1-5, types: {O: [float, float16, qint8, quint8], T: [quint8], W: [quint8]}, since: "2.0"}
  - op: [ASSIGN_VARIABLE, READ_VARIABLE]
    opset: 1
    types: {T: [float, float16 since 2.1.3, qint8, quint8]}
    since: "1.3"
  - {op: VAR_HANDLE, opset: 1, since: "1.3"}
  - {op: DENSIFY, opset: 1, types: {T: [float, float16, any_int8]}}
