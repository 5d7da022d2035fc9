format: 2
target: ort-cuda
domain: ai.onnx
kernels:
  - {op: Neg, opset: 6-12, types: {T: [floats, signed]}, until: "1.23"}
  - {op: Neg, opset: 6-12, each: T, types: {T: [floats, signed]}, since: "1.24"}
  - {op: Neg, opset: 13+, types: {T: [floats, bfloat16, signed]}, until: "1.23"}
  - {op: Neg, opset: 13+, each: T, types: {T: [floats, bfloat16, signed]}, since: "1.24"}
  - {op: NonMaxSuppression, opset: 10, since: "1.24"}
  - {op: NonMaxSuppression, opset: 11+, since: "1.24"}
  - {op: NonZero, opset: 9-12, types: {T: [float, float16, int32, int64, uint8, bool]}, until: "1.23"}
  - {op: NonZero, opset: 9-12, each: T, types: {T: [float, float16, int32, int64, uint8, bool]}, since: "1.24"}
  - {op: NonZero, opset: 13+, types: {T: [float, float16, int32, int64, uint8, bool]}, until: "1.23"}
  - {op: NonZero, opset: 13+, each: T, types: {T: [float, float16, int32, int64, uint8, bool]}, since: "1.24"}
  - {op: Not, opset: 1+, types: {T: [bool]}}
  - op: OneHot
    opset: 11+
    types: {T1: [int32, int64], T2: [int32, int64], T3: [float, float16, int64]}
    until: "1.23"
  - {op: OneHot, opset: 11-27, each: T3, types: {T1: [int32], T2: [int32], T3: [float, float16]}, since: "1.32"}
  - {op: OneHot, opset: 11-27, each: T3, types: {T1: [int64], T2: [int64], T3: [float, float16, int64]}, since: "1.32"}
  - op: OneHot
    opset: 11+
    each: T3
    types: {T1: [int32], T2: [int32], T3: [float, float16]}
    since: "1.24"
    until: "1.24"
  - op: OneHot
    opset: 11+
    each: T3
    types: {T1: [int64], T2: [int64], T3: [float, float16, int64]}
    since: "1.24"
    until: "1.24"
  - {op: OneHot, opset: 28+, each: T3, types: {T1: [int32], T2: [int32], T3: [float, float16, bfloat16]}, since: "1.32"}
  - op: OneHot
    opset: 28+
    each: T3
    types: {T1: [int64], T2: [int64], T3: [float, float16, bfloat16, int64]}
    since: "1.32"
  - {op: Or, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: PRelu, opset: 7-8, types: {T: [floats]}, until: "1.23"}
  - {op: PRelu, opset: 7-8, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: PRelu, opset: 9-15, types: {T: [floats]}, until: "1.23"}
  - {op: PRelu, opset: 9-15, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: PRelu, opset: 16+, types: {T: [floats]}, until: "1.23"}
  - {op: PRelu, opset: 16+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Pad, opset: 2-10, types: {T: [floats]}, until: "1.23"}
  - {op: Pad, opset: 2-10, each: T, types: {T: [floats, bfloat16 since 1.32]}, since: "1.24", imported: true}
  - {op: Pad, opset: 11-12, types: {T: [floats]}, until: "1.23"}
  - {op: Pad, opset: 11-12, each: T, types: {T: [floats, bfloat16 since 1.32]}, since: "1.24", imported: true}
  - {op: Pad, opset: 13-17, types: {T: [floats, bool]}, until: "1.23"}
  - {op: Pad, opset: 13-17, each: T, types: {T: [floats, bool, bfloat16 since 1.32]}, since: "1.24"}
  - {op: Pad, opset: 18+, each: T, types: {T: [floats, bool]}, since: "1.24", until: "1.24"}
  - {op: Pad, opset: 18, each: T, types: {T: [floats, bfloat16, bool]}, since: "1.32"}
  - {op: Pad, opset: 18+, types: {T: [floats, bool]}, until: "1.23"}
  - {op: Pad, opset: 19-20, each: T, types: {T: [floats, bfloat16, bool]}, since: "1.32"}
  - {op: Pad, opset: 21-22, each: T, types: {T: [floats, bfloat16, bool]}, since: "1.32"}
  - {op: Pad, opset: 23, each: T, types: {T: [floats, bfloat16, bool]}, since: "1.32"}
  - {op: Pad, opset: 24, each: T, types: {T: [floats, bfloat16, bool]}, since: "1.32"}
  - {op: Pad, opset: 25+, each: T, types: {T: [floats, bfloat16, bool]}, since: "1.32"}
  - {op: ParametricSoftplus, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: ParametricSoftplus, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Pow, opset: 7-11, types: {T: [floats]}, until: "1.23"}
  - {op: Pow, opset: 7-11, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Pow, opset: 12, types: {T: [floats, int32, int64], T1: [floats, int32, int64]}}
  - {op: Pow, opset: 13-14, types: {T: [floats, int32, int64, bfloat16 since 1.24], T1: [floats, int32, int64]}}
  - op: Pow
    opset: 15+
    types: {T: [floats, int32, int64, bfloat16 since 1.24], T1: [floats, int32, int64, bfloat16 since 1.24]}
  - {op: QuantizeLinear, opset: 10-12, types: {T1: [float], T2: [int8, uint8 until 1.23]}}
  - {op: QuantizeLinear, opset: 10-12, types: {T1: [float], T2: [uint8]}, since: "1.24"}
  - {op: QuantizeLinear, opset: 13-18, types: {T1: [float], T2: [int8, uint8 until 1.23]}}
  - {op: QuantizeLinear, opset: 13-18, types: {T1: [float], T2: [uint8]}, since: "1.24"}
  - op: QuantizeLinear
    opset: 19-20
    types: {T1: [float, float16], T2: [int8, uint8, float8e4m3fn, float8e5m2]}
    until: "1.23"
  - op: QuantizeLinear
    opset: 19-20
    each: T2
    types: {T1: [float], T2: [int8, uint8, float8e4m3fn, float8e5m2]}
    since: "1.24"
  - op: QuantizeLinear
    opset: 19-20
    each: T2
    types: {T1: [float16], T2: [int8, uint8, float8e4m3fn, float8e5m2]}
    since: "1.24"
  - op: QuantizeLinear
    opset: 21+
    types: {T1: [float, float16], T2: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    until: "1.23"
  - op: QuantizeLinear
    opset: 21-22
    each: T2
    types: {T1: [float], T2: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.32"
  - op: QuantizeLinear
    opset: 21-22
    each: T2
    types: {T1: [float16], T2: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.32"
  - op: QuantizeLinear
    opset: 21+
    each: T2
    types: {T1: [float], T2: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.24"
    until: "1.24"
  - op: QuantizeLinear
    opset: 21+
    each: T2
    types: {T1: [float16], T2: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.24"
    until: "1.24"
  - op: QuantizeLinear
    opset: 23-24
    each: T3
    types: {T1: [float], T2: [float], T3: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.32"
  - op: QuantizeLinear
    opset: 23-24
    each: T3
    types: {T1: [float16], T2: [float16], T3: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.32"
  - op: QuantizeLinear
    opset: 25+
    each: T3
    types: {T1: [float], T2: [float], T3: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.32"
  - op: QuantizeLinear
    opset: 25+
    each: T3
    types: {T1: [float16], T2: [float16], T3: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4]}
    since: "1.32"
  - {op: RMSNormalization, opset: 23+, types: {T: [floats, bfloat16], V: [floats, bfloat16]}, until: "1.23"}
  - {op: RMSNormalization, opset: 23+, types: {T: [bfloat16], V: [bfloat16]}, since: "1.24"}
  - {op: RMSNormalization, opset: 23+, types: {T: [double], V: [double]}, since: "1.24"}
  - {op: RMSNormalization, opset: 23+, each: T, types: {T: [float, float16], V: [float]}, since: "1.24"}
  - {op: RMSNormalization, opset: 23+, each: T, types: {T: [float, float16], V: [float16]}, since: "1.24"}
  - {op: RNN, opset: 7-13, types: {T: [floats], T1: [int32]}, until: "1.23"}
  - {op: RNN, opset: 7-13, each: T, types: {T: [floats], T1: [int32]}, since: "1.24"}
  - {op: RNN, opset: 14+, each: T, types: {T: [floats], T1: [int32]}, since: "1.24", until: "1.24"}
  - {op: RNN, opset: 14-21, each: T, types: {T: [floats], T1: [int32]}, since: "1.32"}
  - {op: RNN, opset: 14+, types: {T: [floats], T1: [int32]}, until: "1.23"}
  - {op: RNN, opset: 22+, each: T, types: {T: [floats], T1: [int32]}, since: "1.32"}
  - {op: RandomNormal, opset: 1+, types: {T: [floats]}, until: "1.24"}
  - {op: RandomNormal, opset: 1-21, types: {T: [floats]}, since: "1.32"}
  - {op: RandomNormal, opset: 22+, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: RandomNormalLike, opset: 1+, types: {T1: [basic, bfloat16], T2: [floats]}, until: "1.24", imported: true}
  - {op: RandomNormalLike, opset: 1-21, types: {T1: [basic, bfloat16], T2: [floats]}, since: "1.32", imported: true}
  - {op: RandomNormalLike, opset: 22+, types: {T1: [basic, bfloat16], T2: [floats, bfloat16]}, since: "1.32"}
  - {op: RandomUniform, opset: 1+, types: {T: [floats]}, until: "1.24"}
  - {op: RandomUniform, opset: 1-21, types: {T: [floats]}, since: "1.32"}
  - {op: RandomUniform, opset: 22+, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: RandomUniformLike, opset: 1+, types: {T1: [basic, bfloat16], T2: [floats]}, until: "1.24", imported: true}
  - {op: RandomUniformLike, opset: 1-21, types: {T1: [basic, bfloat16], T2: [floats]}, since: "1.32", imported: true}
  - {op: RandomUniformLike, opset: 22+, types: {T1: [basic, bfloat16], T2: [floats, bfloat16]}, since: "1.32"}
  - {op: Range, opset: 11+, types: {T: [float, double, int16, int32, int64]}, until: "1.24"}
  - {op: Range, opset: 11-26, types: {T: [float, double, int16, int32, int64]}, since: "1.32"}
  - {op: Range, opset: 27+, types: {T: [float, double, int16, int32, int64]}, since: "1.32"}
  - {op: Reciprocal, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Reciprocal, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Reciprocal, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: Reciprocal, opset: 13+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ReduceL1, opset: 1-17, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceL1, opset: 1-17, each: T, types: {T: [floats, int32]}, since: "1.24"}
  - {op: ReduceL1, opset: 18+, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceL1, opset: 18+, each: T, types: {T: [floats, int32]}, since: "1.24"}
  - {op: ReduceL2, opset: 1-17, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceL2, opset: 1-17, each: T, types: {T: [floats, int32]}, since: "1.24"}
  - {op: ReduceL2, opset: 18+, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceL2, opset: 18+, each: T, types: {T: [floats, int32]}, since: "1.24"}
  - {op: ReduceLogSum, opset: 1-17, types: {T: [floats]}, until: "1.23"}
  - {op: ReduceLogSum, opset: 1-17, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ReduceLogSum, opset: 18+, types: {T: [floats]}, until: "1.23"}
  - {op: ReduceLogSum, opset: 18+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ReduceLogSumExp, opset: 1-17, types: {T: [floats]}, until: "1.23"}
  - {op: ReduceLogSumExp, opset: 1-17, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ReduceLogSumExp, opset: 18+, types: {T: [floats]}, until: "1.23"}
  - {op: ReduceLogSumExp, opset: 18+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ReduceMax, opset: 1-17, types: {T: [floats, int32, int64]}, until: "1.23"}
  - op: ReduceMax
    opset: 1-17
    each: T
    types: {T: [floats, int32, int64, int8 since 1.32, uint8 since 1.32]}
    since: "1.24"
  - {op: ReduceMax, opset: 18+, each: T, types: {T: [floats, int32, int64]}, since: "1.24", until: "1.24"}
  - {op: ReduceMax, opset: 18-19, each: T, types: {T: [floats, int8, int32, int64, uint8]}, since: "1.32"}
  - {op: ReduceMax, opset: 18+, types: {T: [floats, int32, int64]}, until: "1.23"}
  - {op: ReduceMax, opset: 20+, each: T, types: {T: [floats, int8, int32, int64, uint8]}, since: "1.32"}
  - {op: ReduceMean, opset: 1-17, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceMean, opset: 1-17, each: T, types: {T: [floats, int32, bfloat16 since 1.32]}, since: "1.24"}
  - {op: ReduceMean, opset: 18+, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceMean, opset: 18+, each: T, types: {T: [floats, int32, bfloat16 since 1.32]}, since: "1.24"}
  - {op: ReduceMin, opset: 1-17, types: {T: [floats, int8, int32, int64, uint8]}, until: "1.23"}
  - {op: ReduceMin, opset: 1-17, each: T, types: {T: [floats, int8, int32, int64, uint8]}, since: "1.24"}
  - {op: ReduceMin, opset: 18+, each: T, types: {T: [floats, int8, int32, int64, uint8]}, since: "1.24", until: "1.24"}
  - {op: ReduceMin, opset: 18-19, each: T, types: {T: [floats, int8, int32, int64, uint8]}, since: "1.32"}
  - {op: ReduceMin, opset: 18+, types: {T: [floats, int8, int32, int64, uint8]}, until: "1.23"}
  - {op: ReduceMin, opset: 20+, each: T, types: {T: [floats, int8, int32, int64, uint8]}, since: "1.32"}
  - {op: ReduceProd, opset: 1-17, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceProd, opset: 1-17, each: T, types: {T: [floats, int32]}, since: "1.24"}
  - {op: ReduceProd, opset: 18+, types: {T: [floats, int32]}, until: "1.23"}
  - {op: ReduceProd, opset: 18+, each: T, types: {T: [floats, int32]}, since: "1.24"}
  - {op: ReduceSum, opset: 1-12, types: {T: [floats, int32, int64]}, until: "1.23"}
  - {op: ReduceSum, opset: 1-12, each: T, types: {T: [floats, int32, int64]}, since: "1.24"}
  - {op: ReduceSum, opset: 13+, types: {T: [floats, bfloat16, int32, int64]}, until: "1.23"}
  - {op: ReduceSum, opset: 13+, each: T, types: {T: [floats, bfloat16, int32, int64]}, since: "1.24"}
  - {op: ReduceSumSquare, opset: 1-17, types: {T: [floats]}, until: "1.23"}
  - {op: ReduceSumSquare, opset: 1-17, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ReduceSumSquare, opset: 18+, types: {T: [floats]}, until: "1.23"}
  - {op: ReduceSumSquare, opset: 18+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Relu, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Relu, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Relu, opset: 13, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Relu, opset: 13, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Relu, opset: 14+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Relu, opset: 14+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Reshape, opset: 1-4, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Reshape, opset: 5-12, types: {T: [numbers, bfloat16, bool], shape: [int64]}, imported: true}
  - {op: Reshape, opset: 13, types: {T: [numbers, bfloat16, bool], shape: [int64]}}
  - {op: Reshape, opset: 14-18, types: {T: [numbers, bfloat16, bool], shape: [int64]}}
  - {op: Reshape, opset: 19+, types: {T: [numbers, bfloat16, bool, float8s], shape: [int64]}, until: "1.23"}
  - {op: Reshape, opset: 19-20, types: {T: [numbers, bfloat16, bool, float8s], shape: [int64]}, since: "1.24"}
  - {op: Reshape, opset: 21-22, types: {T: [numbers, bfloat16, bool, float8s], shape: [int64]}, since: "1.24"}
  - op: Reshape
    opset: 23+
    types: {T: [numbers, bfloat16, bool, float8s], shape: [int64]}
    since: "1.24"
    until: "1.24"
  - {op: Reshape, opset: 23-24, types: {T: [numbers, bfloat16, bool, float8s], shape: [int64]}, since: "1.32"}
  - {op: Reshape, opset: 25+, types: {T: [numbers, bfloat16, bool, float8s], shape: [int64]}, since: "1.32"}
  - {op: Resize, opset: 10, types: {T: [floats, int32, uint8]}, until: "1.23"}
  - {op: Resize, opset: 10, each: T, types: {T: [floats, int32, uint8]}, since: "1.24"}
  - {op: Resize, opset: 11-12, types: {T1: [floats, int32, uint8]}, until: "1.23"}
  - {op: Resize, opset: 11-12, each: T1, types: {T1: [floats, int32, uint8]}, since: "1.24"}
  - {op: Resize, opset: 13-17, types: {T1: [floats, int32, uint8]}, until: "1.23"}
  - {op: Resize, opset: 13-17, each: T1, types: {T1: [floats, int32, uint8]}, since: "1.24"}
  - {op: Resize, opset: 18+, each: T1, types: {T1: [floats, int32, uint8]}, since: "1.24", until: "1.24"}
  - {op: Resize, opset: 18, each: T1, types: {T1: [floats, int32, uint8]}, since: "1.32"}
  - {op: Resize, opset: 18+, types: {T1: [floats, int32, uint8]}, until: "1.23"}
  - {op: Resize, opset: 19+, each: T1, types: {T1: [floats, int32, uint8]}, since: "1.32"}
  - {op: ReverseSequence, opset: 10+, types: {T: [numbers, bfloat16, bool]}, until: "1.24", imported: true}
  - {op: ReverseSequence, opset: 10-27, types: {T: [numbers, bfloat16, bool]}, since: "1.32", imported: true}
  - {op: ReverseSequence, opset: 28+, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: RoiAlign, opset: 10+, types: {T1: [float, double until 1.23], T2: [int64]}, until: "1.24"}
  - {op: RoiAlign, opset: 10-15, each: T1, types: {T1: [float, double], T2: [int64]}, since: "1.32"}
  - {op: RoiAlign, opset: 10+, types: {T1: [double], T2: [int64]}, since: "1.24", until: "1.24"}
  - {op: RoiAlign, opset: 16-21, each: T1, types: {T1: [floats], T2: [int64]}, since: "1.32"}
  - {op: RoiAlign, opset: 22+, each: T1, types: {T1: [floats, bfloat16], T2: [int64]}, since: "1.32"}
  - {op: RotaryEmbedding, opset: 23+, types: {M: [int64], T: [float, float16, bfloat16]}, until: "1.23"}
  - {op: RotaryEmbedding, opset: 23+, each: T, types: {M: [int64], T: [float, float16, bfloat16]}, since: "1.24"}
  - {op: Round, opset: 11+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: Round, opset: 11-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: Round, opset: 11+, types: {T: [floats]}, until: "1.23"}
  - {op: Round, opset: 22+, each: T, types: {T: [floats]}, since: "1.32"}
