format: 2
target: ort-cpu
domain: ai.onnx
kernels:
  - {op: Neg, opset: 6-12, each: T, types: {T: [float, double, int8, int32, int64, int16 since 1.21]}}
  - {op: Neg, opset: 13+, each: T, types: {T: [float, double, int8, int32, int64, int16 since 1.21]}}
  - {op: NonMaxSuppression, opset: 10}
  - {op: NonMaxSuppression, opset: 11+}
  - {op: NonZero, opset: 9-12, each: T, types: {T: [float, int32, int64, uint8, bool]}}
  - {op: NonZero, opset: 13+, each: T, types: {T: [float, int32, int64, uint8, bool]}}
  - {op: Not, opset: 1+, types: {T: [bool]}}
  - {op: OneHot, opset: 9-10, each: T1, types: {T1: [float, int32, int64], T2: [float], T3: [float]}}
  - {op: OneHot, opset: 9-10, each: T1, types: {T1: [float, int64], T2: [int64], T3: [int64]}}
  - {op: OneHot, opset: 9-10, each: T1, types: {T1: [float, int64], T2: [int64], T3: [string]}}
  - {op: OneHot, opset: 9-10, each: T1, types: {T1: [int32, int64], T2: [int32], T3: [float]}}
  - {op: OneHot, opset: 9-10, types: {T1: [int64], T2: [float], T3: [int32]}}
  - {op: OneHot, opset: 9-10, types: {T1: [int64], T2: [int64], T3: [float]}}
  - {op: OneHot, opset: 11+, each: T1, types: {T1: [float, int32, int64], T2: [float], T3: [float]}, until: "1.31"}
  - {op: OneHot, opset: 11+, each: T1, types: {T1: [float, int64], T2: [int64], T3: [int64]}, until: "1.31"}
  - {op: OneHot, opset: 11+, each: T1, types: {T1: [float, int64], T2: [int64], T3: [string]}, until: "1.31"}
  - {op: OneHot, opset: 11+, each: T1, types: {T1: [int32, int64], T2: [int32], T3: [float]}, until: "1.31"}
  - {op: OneHot, opset: 11+, types: {T1: [int64], T2: [float], T3: [int32]}, until: "1.31"}
  - {op: OneHot, opset: 11+, types: {T1: [int64], T2: [int64], T3: [float]}, until: "1.31"}
  - {op: OneHot, opset: 11-27, each: T1, types: {T1: [float, int32, int64], T2: [float], T3: [float]}, since: "1.32"}
  - {op: OneHot, opset: 11-27, each: T1, types: {T1: [float, int64], T2: [int64], T3: [int64]}, since: "1.32"}
  - {op: OneHot, opset: 11-27, each: T1, types: {T1: [float, int64], T2: [int64], T3: [string]}, since: "1.32"}
  - {op: OneHot, opset: 11-27, each: T1, types: {T1: [int32, int64], T2: [int32], T3: [float]}, since: "1.32"}
  - {op: OneHot, opset: 11-27, types: {T1: [int64], T2: [float], T3: [int32]}, since: "1.32"}
  - {op: OneHot, opset: 11-27, types: {T1: [int64], T2: [int64], T3: [float]}, since: "1.32"}
  - {op: OneHot, opset: 28+, types: {T1: [float], T2: [float], T3: [float]}, since: "1.32"}
  - {op: OneHot, opset: 28+, each: T3, types: {T1: [float], T2: [int64], T3: [int64, string]}, since: "1.32"}
  - {op: OneHot, opset: 28+, types: {T1: [int32], T2: [float], T3: [float]}, since: "1.32"}
  - {op: OneHot, opset: 28+, each: T3, types: {T1: [int32], T2: [int32], T3: [float, bfloat16]}, since: "1.32"}
  - {op: OneHot, opset: 28+, each: T3, types: {T1: [int64], T2: [float], T3: [float, int32]}, since: "1.32"}
  - {op: OneHot, opset: 28+, types: {T1: [int64], T2: [int32], T3: [float]}, since: "1.32"}
  - op: OneHot
    opset: 28+
    each: T3
    types: {T1: [int64], T2: [int64], T3: [float, bfloat16, int64, string]}
    since: "1.32"
  - op: Optional
    opset: 15+
    types:
      O: [optional(basic), optional(bfloat16), optional(seq(basic)), optional(seq(bfloat16))]
      V: [basic, bfloat16, seq(basic), seq(bfloat16)]
    imported: true
  - op: OptionalGetElement
    opset: 15-17
    types:
      O: [optional(basic), optional(bfloat16), optional(seq(basic)), optional(seq(bfloat16))]
      V: [basic, bfloat16, seq(basic), seq(bfloat16)]
    imported: true
  - op: OptionalGetElement
    opset: 18+
    types:
      O:
        [basic, bfloat16, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), optional(seq(basic)),
         optional(seq(bfloat16))]
      V: [basic, bfloat16, seq(basic), seq(bfloat16)]
    imported: true
  - op: OptionalHasElement
    opset: 15-17
    types: {B: [bool], O: [optional(basic), optional(bfloat16), optional(seq(basic)), optional(seq(bfloat16))]}
    imported: true
  - op: OptionalHasElement
    opset: 18+
    types:
      B: [bool]
      O:
        [basic, bfloat16, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), optional(seq(basic)),
         optional(seq(bfloat16))]
    imported: true
  - {op: Or, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: PRelu, opset: 7-8, types: {T: [float]}}
  - {op: PRelu, opset: 9-15, types: {T: [float]}}
  - {op: PRelu, opset: 16+, types: {T: [float]}}
  - {op: Pad, opset: 2-10, types: {T: [float, double]}}
  - {op: Pad, opset: 11-12, types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64]}}
  - {op: Pad, opset: 13-17, types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool]}}
  - {op: Pad, opset: 18, types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool]}}
  - {op: Pad, opset: 19+, types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool]}, until: "1.17.0"}
  - {op: Pad, opset: 19-20, types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool]}, since: "1.18"}
  - op: Pad
    opset: 21+
    types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool]}
    since: "1.18"
    until: "1.22"
  - op: Pad
    opset: 21-22
    types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool, bfloat16 since 1.32]}
    since: "1.23"
  - op: Pad
    opset: 23+
    types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool]}
    since: "1.23"
    until: "1.23.1"
  - op: Pad
    opset: 23
    types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool, bfloat16 since 1.32]}
    since: "1.24"
  - op: Pad
    opset: 24
    types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool, bfloat16 since 1.32]}
    since: "1.24"
  - op: Pad
    opset: 25+
    types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, bool, bfloat16 since 1.32]}
    since: "1.24"
  - {op: ParametricSoftplus, opset: 1+, types: {T: [float]}}
  - {op: Pow, opset: 7-11, types: {T: [float, double]}}
  - {op: Pow, opset: 12, types: {T: [float, double, int32, int64], T1: [float, double, int32, int64]}}
  - {op: Pow, opset: 13-14, types: {T: [float, double, int32, int64], T1: [float, double, int32, int64]}}
  - {op: Pow, opset: 15+, types: {T: [float, double, int32, int64], T1: [float, double, int32, int64]}}
  - {op: QLinearConv, opset: 10+, types: {T1: [int8], T2: [int8], T3: [int8], T4: [int32]}}
  - {op: QLinearConv, opset: 10+, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8], T4: [int32]}}
  - {op: QLinearMatMul, opset: 10+, types: {T1: [int8], T2: [int8], T3: [int8]}, until: "1.19.0"}
  - {op: QLinearMatMul, opset: 10+, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8]}, until: "1.19.0"}
  - {op: QLinearMatMul, opset: 10-20, types: {T1: [int8], T2: [int8], T3: [int8]}, since: "1.20"}
  - {op: QLinearMatMul, opset: 10-20, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8]}, since: "1.20"}
  - {op: QLinearMatMul, opset: 21+, types: {T1: [int8], T2: [int8], T3: [int8], TS: [float]}, since: "1.20"}
  - {op: QLinearMatMul, opset: 21+, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8], TS: [float]}, since: "1.20"}
  - {op: QuantizeLinear, opset: 10-12, each: T2, types: {T1: [float], T2: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 13-18, each: T2, types: {T1: [float], T2: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 19+, each: T2, types: {T1: [float, float16], T2: [int8, uint8, float8s]}, until: "1.17.0"}
  - op: QuantizeLinear
    opset: 19-20
    each: T2
    types: {T1: [float, float16], T2: [int8, uint8, float8s]}
    since: "1.18"
  - op: QuantizeLinear
    opset: 21+
    each: T2
    types: {T1: [float, float16], T2: [int8, int16, uint8, uint16, float8s, int4 since 1.19, uint4 since 1.19]}
    since: "1.18"
    until: "1.22"
  - op: QuantizeLinear
    opset: 21-22
    each: T2
    types: {T1: [float, float16], T2: [int8, int16, uint8, uint16, float8s, int4, uint4]}
    since: "1.23"
  - op: QuantizeLinear
    opset: 23+
    each: T2
    types: {T1: [float, float16], T2: [int8, int16, uint8, uint16, float8s, int4, uint4]}
    since: "1.23"
    until: "1.23.1"
    imported: true
  - op: QuantizeLinear
    opset: 23
    each: T3
    types: {T1: [float, float16], T2: [float, float16], T3: [int8, int16, uint8, uint16, float8s, int4, uint4]}
    since: "1.24"
  - op: QuantizeLinear
    opset: 24
    each: T3
    types: {T1: [float, float16], T2: [float, float16], T3: [int8, int16, uint8, uint16, float8s, int4, uint4]}
    since: "1.24"
  - op: QuantizeLinear
    opset: 25+
    each: T3
    types:
      T1: [float, float16]
      T2: [float, float16]
      T3: [int8, int16, uint8, uint16, float8s, int4, uint4, int2, uint2]
    since: "1.24"
  - {op: RMSNormalization, opset: 23+, types: {T: [double], V: [double]}, since: "1.23"}
  - {op: RMSNormalization, opset: 23+, types: {T: [float], V: [float]}, since: "1.23"}
  - {op: RMSNormalization, opset: 23+, types: {T: [float16], V: [float16]}, since: "1.23"}
  - {op: RNN, opset: 7-13, types: {T: [float], T1: [int32]}}
  - {op: RNN, opset: 14+, types: {T: [float], T1: [int32]}, until: "1.20"}
  - {op: RNN, opset: 14-21, types: {T: [float], T1: [int32]}, since: "1.21"}
  - {op: RNN, opset: 22+, types: {T: [float], T1: [int32]}, since: "1.21"}
  - {op: RandomNormal, opset: 1+, types: {T: [float, double]}}
  - {op: RandomNormalLike, opset: 1+, types: {T1: [basic, bfloat16], T2: [float, double]}, imported: true}
  - {op: RandomUniform, opset: 1+, types: {T: [float, double]}}
  - {op: RandomUniformLike, opset: 1+, types: {T1: [basic, bfloat16], T2: [float, double]}, imported: true}
  - {op: Range, opset: 11+, types: {T: [float, double, int16, int32, int64]}, until: "1.27"}
  - {op: Range, opset: 11-26, types: {T: [float, double, int16, int32, int64]}, since: "1.28"}
  - {op: Range, opset: 27+, types: {T: [float, double, int16, int32, int64]}, since: "1.28"}
  - {op: Reciprocal, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Reciprocal, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: ReduceL1, opset: 1-10, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceL1, opset: 11-12, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceL1, opset: 13-17, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceL1, opset: 18+, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceL2, opset: 1-10, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceL2, opset: 11-12, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceL2, opset: 13-17, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceL2, opset: 18+, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceLogSum, opset: 1-10, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceLogSum, opset: 11-12, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceLogSum, opset: 13-17, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceLogSum, opset: 18+, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceLogSumExp, opset: 1-10, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceLogSumExp, opset: 11-12, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceLogSumExp, opset: 13-17, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceLogSumExp, opset: 18+, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceMax, opset: 1-10, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceMax, opset: 11, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceMax, opset: 12, each: T, types: {T: [float, double, int8, int32, int64, uint8]}}
  - {op: ReduceMax, opset: 13-17, each: T, types: {T: [float, double, int8, int32, int64, uint8]}}
  - {op: ReduceMax, opset: 18+, each: T, types: {T: [float, double, int8, int32, int64, uint8]}, until: "1.16.2"}
  - {op: ReduceMax, opset: 18-19, each: T, types: {T: [float, double, int8, int32, int64, uint8]}, since: "1.17"}
  - {op: ReduceMax, opset: 20+, each: T, types: {T: [float, double, int8, int32, int64, uint8, bool]}, since: "1.17"}
  - {op: ReduceMean, opset: 1-10, each: T, types: {T: [float, double, int32, int64 since 1.20]}}
  - {op: ReduceMean, opset: 11-12, each: T, types: {T: [float, double, int32, int64 since 1.20]}}
  - {op: ReduceMean, opset: 13-17, each: T, types: {T: [float, double, int32, int64 since 1.20]}}
  - {op: ReduceMean, opset: 18+, each: T, types: {T: [float, double, int32, int64 since 1.20]}}
  - {op: ReduceMin, opset: 1-10, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceMin, opset: 11, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceMin, opset: 12, each: T, types: {T: [float, double, int8, int32, int64, uint8]}}
  - {op: ReduceMin, opset: 13-17, each: T, types: {T: [float, double, int8, int32, int64, uint8]}}
  - {op: ReduceMin, opset: 18+, each: T, types: {T: [float, double, int8, int32, int64, uint8]}, until: "1.16.2"}
  - {op: ReduceMin, opset: 18-19, each: T, types: {T: [float, double, int8, int32, int64, uint8]}, since: "1.17"}
  - {op: ReduceMin, opset: 20+, each: T, types: {T: [float, double, int8, int32, int64, uint8, bool]}, since: "1.17"}
  - {op: ReduceProd, opset: 1-10, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceProd, opset: 11-12, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceProd, opset: 13-17, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceProd, opset: 18+, each: T, types: {T: [float, int32, int64, double since 1.20]}}
  - {op: ReduceSum, opset: 1-10, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceSum, opset: 11-12, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceSum, opset: 13+, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceSumSquare, opset: 1-10, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceSumSquare, opset: 11-12, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceSumSquare, opset: 13-17, each: T, types: {T: [float, double, int32, int64]}}
  - {op: ReduceSumSquare, opset: 18+, each: T, types: {T: [float, double, int32, int64]}}
  - {op: RegexFullMatch, opset: 20+, types: {T1: [string], T2: [bool]}, since: "1.17"}
  - {op: Relu, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Relu, opset: 13, each: T, types: {T: [float, double]}}
  - {op: Relu, opset: 14+, each: T, types: {T: [float, double, int8, int32]}}
  - {op: Reshape, opset: 1-4, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Reshape, opset: 5-12, types: {T: [basic, bfloat16], shape: [int64]}, imported: true}
  - {op: Reshape, opset: 13, types: {T: [basic, bfloat16], shape: [int64]}}
  - {op: Reshape, opset: 14-18, types: {T: [basic, bfloat16], shape: [int64]}}
  - {op: Reshape, opset: 19+, types: {T: [basic, bfloat16, float8s], shape: [int64]}, until: "1.17.0"}
  - {op: Reshape, opset: 19-20, types: {T: [basic, bfloat16], shape: [int64]}, since: "1.18"}
  - {op: Reshape, opset: 21+, types: {T: [basic, bfloat16, float8s], shape: [int64]}, since: "1.18", until: "1.22"}
  - {op: Reshape, opset: 21-22, types: {T: [basic, bfloat16, float8s], shape: [int64]}, since: "1.23"}
  - {op: Reshape, opset: 23+, types: {T: [basic, bfloat16, float8s], shape: [int64]}, since: "1.23", until: "1.23.1"}
  - {op: Reshape, opset: 23, types: {T: [basic, bfloat16, float8s], shape: [int64]}, since: "1.24"}
  - {op: Reshape, opset: 24, types: {T: [basic, bfloat16, float8s], shape: [int64]}, since: "1.24"}
  - {op: Reshape, opset: 25+, types: {T: [basic, bfloat16, float8s], shape: [int64]}, since: "1.24"}
  - {op: Resize, opset: 10, each: T, types: {T: [float, int8, int32, uint8]}}
  - {op: Resize, opset: 11-12, each: T1, types: {T1: [float, int8, int32, uint8]}}
  - {op: Resize, opset: 13-17, each: T1, types: {T1: [float, int8, int32, uint8]}}
  - {op: Resize, opset: 18, each: T1, types: {T1: [float, int8, int32, uint8]}}
  - {op: Resize, opset: 19+, each: T1, types: {T1: [float, int8, int32, uint8]}}
  - {op: ReverseSequence, opset: 10+, types: {T: [basic, bfloat16]}, until: "1.31", imported: true}
  - {op: ReverseSequence, opset: 10-27, types: {T: [basic, bfloat16]}, since: "1.32", imported: true}
  - {op: ReverseSequence, opset: 28+, types: {T: [basic, bfloat16]}, since: "1.32"}
  - {op: RoiAlign, opset: 10-15, each: T1, types: {T1: [float, double], T2: [int64]}}
  - {op: RoiAlign, opset: 16+, each: T1, types: {T1: [float, double], T2: [int64]}}
  - {op: RotaryEmbedding, opset: 23+, each: T, types: {M: [int64], T: [float, float16]}, since: "1.23"}
  - {op: Round, opset: 11+, each: T, types: {T: [floats]}, until: "1.20"}
  - {op: Round, opset: 11-21, each: T, types: {T: [floats]}, since: "1.21"}
  - {op: Round, opset: 22+, each: T, types: {T: [floats]}, since: "1.21"}
