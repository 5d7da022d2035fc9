format: 2
target: ort-cpu
domain: ai.onnx
kernels:
  - {op: GRU, opset: 7-13, types: {T: [float, double], T1: [int32]}}
  - {op: GRU, opset: 14+, types: {T: [float, double], T1: [int32]}, until: "1.20"}
  - {op: GRU, opset: 14-21, types: {T: [float, double], T1: [int32]}, since: "1.21"}
  - {op: GRU, opset: 22+, types: {T: [float, double], T1: [int32]}, since: "1.21"}
  - {op: Gather, opset: 1-10, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: Gather, opset: 11-12, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: Gather, opset: 13+, types: {T: [basic, bfloat16], Tind: [int32, int64]}}
  - {op: GatherElements, opset: 11-12, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: GatherElements, opset: 13+, types: {T: [basic, bfloat16], Tind: [int32, int64]}}
  - {op: GatherND, opset: 11, types: {T: [basic, bfloat16], indices: [int64]}, imported: true}
  - {op: GatherND, opset: 12, types: {T: [basic, bfloat16], indices: [int64]}, imported: true}
  - {op: GatherND, opset: 13+, types: {T: [basic, bfloat16], indices: [int64]}}
  - {op: Gelu, opset: 20+, types: {T: [float]}, since: "1.18"}
  - {op: Gemm, opset: 7-8, each: T, types: {T: [float, double, float16 since 1.29 until 1.29]}}
  - {op: Gemm, opset: 9-10, each: T, types: {T: [float, double, float16 since 1.29 until 1.29]}}
  - {op: Gemm, opset: 11-12, each: T, types: {T: [float, double, float16 since 1.29 until 1.29]}}
  - {op: Gemm, opset: 13+, each: T, types: {T: [float, double, float16 since 1.29 until 1.29]}}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [float]}, until: "1.20"}
  - {op: GlobalAveragePool, opset: 1-21, types: {T: [float]}, since: "1.21"}
  - {op: GlobalAveragePool, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: GlobalLpPool, opset: 2+, types: {T: [float]}}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [float]}, until: "1.20"}
  - {op: GlobalMaxPool, opset: 1-21, types: {T: [float]}, since: "1.21"}
  - {op: GlobalMaxPool, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Greater, opset: 7-8, each: T, types: {T: [float, double], T1: [bool]}}
  - op: Greater
    opset: 9-12
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: Greater
    opset: 13+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: GreaterOrEqual
    opset: 12-15
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: GreaterOrEqual
    opset: 16+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - {op: GridSample, opset: 16+, types: {T1: [float], T2: [float]}, until: "1.16.2"}
  - {op: GridSample, opset: 16-19, types: {T1: [float], T2: [float]}, since: "1.17"}
  - {op: GridSample, opset: 20+, types: {T1: [double], T2: [double]}, since: "1.17", until: "1.20"}
  - {op: GridSample, opset: 20+, types: {T1: [float], T2: [float]}, since: "1.17", until: "1.20"}
  - {op: GridSample, opset: 20-21, types: {T1: [double], T2: [double]}, since: "1.21"}
  - {op: GridSample, opset: 20-21, types: {T1: [float], T2: [float]}, since: "1.21"}
  - {op: GridSample, opset: 22+, types: {T1: [double], T2: [double]}, since: "1.21"}
  - {op: GridSample, opset: 22+, types: {T1: [float], T2: [float]}, since: "1.21"}
  - {op: HammingWindow, opset: 17+, types: {T1: [int32, int64], T2: [float, double, integers]}}
  - {op: HannWindow, opset: 17+, types: {T1: [int32, int64], T2: [float, double, integers]}}
  - {op: HardSigmoid, opset: 6+, types: {T: [float]}, until: "1.20"}
  - {op: HardSigmoid, opset: 6-21, types: {T: [float]}, since: "1.21"}
  - {op: HardSigmoid, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Hardmax, opset: 1-10, types: {T: [float]}}
  - {op: Hardmax, opset: 11-12, types: {T: [float]}}
  - {op: Hardmax, opset: 13+, types: {T: [float]}}
  - {op: Identity, opset: 1-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Identity, opset: 13, types: {T: [basic, bfloat16]}}
  - {op: Identity, opset: 14-15, types: {V: [basic, bfloat16, seq(basic), seq(bfloat16)]}, imported: true}
  - op: Identity
    opset: 16-18
    types:
      V:
        [basic, bfloat16, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), optional(seq(basic)),
         optional(seq(bfloat16))]
    imported: true
  - op: Identity
    opset: 19+
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    until: "1.17.0"
    imported: true
  - op: Identity
    opset: 19-20
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.18"
    imported: true
  - op: Identity
    opset: 21+
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.18"
    until: "1.22"
    imported: true
  - op: Identity
    opset: 21-22
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.23"
    imported: true
  - op: Identity
    opset: 23+
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.23"
    until: "1.23.1"
    imported: true
  - op: Identity
    opset: 23
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
    imported: true
  - op: Identity
    opset: 24
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
    imported: true
  - op: Identity
    opset: 25+
    types:
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
    imported: true
  - {op: If, opset: 1-10, types: {B: [bool], V: [basic, bfloat16]}, imported: true}
  - {op: If, opset: 11-12, types: {B: [bool], V: [basic, bfloat16]}, imported: true}
  - {op: If, opset: 13-15, types: {B: [bool], V: [basic, bfloat16, seq(basic), seq(bfloat16)]}, imported: true}
  - op: If
    opset: 16-18
    types:
      B: [bool]
      V:
        [basic, bfloat16, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), optional(seq(basic)),
         optional(seq(bfloat16))]
  - op: If
    opset: 19+
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    until: "1.17.0"
  - op: If
    opset: 19-20
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.18"
  - op: If
    opset: 21+
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.18"
    until: "1.22"
  - op: If
    opset: 21-22
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.23"
  - op: If
    opset: 23+
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.23"
    until: "1.23.1"
  - op: If
    opset: 23
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
  - op: If
    opset: 24
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
  - op: If
    opset: 25+
    types:
      B: [bool]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
  - {op: ImageScaler, opset: 1+, types: {T: [float]}}
  - {op: InstanceNormalization, opset: 6+, types: {T: [float]}, until: "1.20"}
  - {op: InstanceNormalization, opset: 6-21, types: {T: [float]}, since: "1.21"}
  - {op: InstanceNormalization, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: IsInf, opset: 10+, types: {T1: [float, double], T2: [bool]}, until: "1.16.2"}
  - {op: IsInf, opset: 10-19, types: {T1: [float, double], T2: [bool]}, since: "1.17"}
  - op: IsInf
    opset: 20+
    types: {T1: [float, double, float8s, float16 since 1.18, bfloat16 since 1.18], T2: [bool]}
    since: "1.17"
  - {op: IsNaN, opset: 9-12, each: T1, types: {T1: [floats], T2: [bool]}}
  - {op: IsNaN, opset: 13+, each: T1, types: {T1: [floats], T2: [bool]}, until: "1.16.2"}
  - {op: IsNaN, opset: 13-19, each: T1, types: {T1: [floats], T2: [bool]}, since: "1.17"}
  - {op: IsNaN, opset: 20+, each: T1, types: {T1: [floats, float8s, bfloat16 since 1.18], T2: [bool]}, since: "1.17"}
  - {op: LRN, opset: 1-12, types: {T: [float]}}
  - {op: LRN, opset: 13+, types: {T: [float]}}
  - {op: LSTM, opset: 7-13, types: {T: [float, double], T1: [int32]}}
  - {op: LSTM, opset: 14+, types: {T: [float, double], T1: [int32]}, until: "1.20"}
  - {op: LSTM, opset: 14-21, types: {T: [float, double], T1: [int32]}, since: "1.21"}
  - {op: LSTM, opset: 22+, types: {T: [float, double], T1: [int32]}, since: "1.21"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [float], U: [float], V: [float]}}
  - {op: LayerNormalization, opset: 1-16, types: {T: [double], U: [double], V: [double]}, until: "1.29"}
  - op: LayerNormalization
    opset: 1-16
    types: {T: [float16], U: [float16], V: [float16]}
    since: "1.20"
    until: "1.29"
    imported: true
  - {op: LayerNormalization, opset: 1-16, types: {T: [bfloat16], U: [float], V: [bfloat16]}, since: "1.30"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [double], U: [float], V: [double]}, since: "1.30"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [float16], U: [float], V: [float16]}, since: "1.30"}
  - op: LayerNormalization
    opset: 17+
    each: T
    types: {T: [float, double, float16 since 1.20, bfloat16 since 1.30], U: [float]}
  - {op: LeakyRelu, opset: 6-15, types: {T: [float]}}
  - {op: LeakyRelu, opset: 16+, types: {T: [float]}}
  - {op: Less, opset: 7-8, each: T, types: {T: [float, double], T1: [bool]}}
  - op: Less
    opset: 9-12
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: Less
    opset: 13+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: LessOrEqual
    opset: 12-15
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: LessOrEqual
    opset: 16+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - {op: Log, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Log, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: LogSoftmax, opset: 1-10, each: T, types: {T: [float, double]}}
  - {op: LogSoftmax, opset: 11-12, each: T, types: {T: [float, double]}}
  - {op: LogSoftmax, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: Loop, opset: 1-10, types: {B: [bool], I: [int64], V: [basic, bfloat16]}, imported: true}
  - {op: Loop, opset: 11-12, types: {B: [bool], I: [int64], V: [basic, bfloat16]}, imported: true}
  - op: Loop
    opset: 13-15
    types: {B: [bool], I: [int64], V: [basic, bfloat16, seq(basic), seq(bfloat16)]}
    imported: true
  - op: Loop
    opset: 16-18
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), optional(seq(basic)),
         optional(seq(bfloat16))]
  - op: Loop
    opset: 19+
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    until: "1.17.0"
  - op: Loop
    opset: 19-20
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.18"
  - op: Loop
    opset: 21+
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.18"
    until: "1.22"
  - op: Loop
    opset: 21-22
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.23"
  - op: Loop
    opset: 23+
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.23"
    until: "1.23.1"
  - op: Loop
    opset: 23
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
  - op: Loop
    opset: 24
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
  - op: Loop
    opset: 25+
    types:
      B: [bool]
      I: [int64]
      V:
        [basic, bfloat16, float8s, optional(basic), optional(bfloat16), seq(basic), seq(bfloat16), seq(float8s),
         optional(seq(basic)), optional(seq(bfloat16))]
    since: "1.24"
  - {op: LpNormalization, opset: 1+, each: T, types: {T: [float, double]}, until: "1.24"}
  - {op: LpNormalization, opset: 1-21, each: T, types: {T: [float, double]}, since: "1.25"}
  - {op: LpNormalization, opset: 22+, each: T, types: {T: [float, double]}, since: "1.25"}
  - {op: LpPool, opset: 2-10, types: {T: [float]}}
  - {op: LpPool, opset: 11-17, types: {T: [float]}}
  - {op: LpPool, opset: 18+, types: {T: [float]}, until: "1.20"}
  - {op: LpPool, opset: 18-21, types: {T: [float]}, since: "1.21"}
  - {op: LpPool, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: MatMul, opset: 1-8, each: T, types: {T: [float, double, float16 since 1.29 until 1.29]}}
  - {op: MatMul, opset: 9-12, types: {T: [int32, uint32]}}
  - {op: MatMul, opset: 9-12, types: {T: [int64, uint64]}}
  - {op: MatMul, opset: 9-12, each: T, types: {T: [float, double, float16 since 1.29 until 1.29]}}
  - {op: MatMul, opset: 13+, types: {T: [int32, uint32]}}
  - {op: MatMul, opset: 13+, types: {T: [int64, uint64]}}
  - {op: MatMul, opset: 13+, each: T, types: {T: [float, double, float16 since 1.29 until 1.29]}}
  - {op: MatMulInteger, opset: 10+, types: {T1: [uint8], T2: [int8, uint8], T3: [int32]}}
  - {op: MatMulInteger, opset: 10+, types: {T1: [int8], T2: [int8, uint8 since 1.24], T3: [int32]}}
  - {op: Max, opset: 6-7, types: {T: [float]}}
  - {op: Max, opset: 8-11, types: {T: [float, double]}}
  - {op: Max, opset: 12, types: {T: [floats, int32, int64, uint32, uint64, int8 since 1.24, uint8 since 1.24]}}
  - {op: Max, opset: 13+, types: {T: [floats, int32, int64, uint32, uint64, int8 since 1.24, uint8 since 1.24]}}
  - {op: MaxPool, opset: 1-7, types: {T: [float]}}
  - {op: MaxPool, opset: 8-11, types: {I: [int64], T: [float, double]}}
  - {op: MaxPool, opset: 12+, types: {I: [int64], T: [float, double, int8, uint8]}, until: "1.20"}
  - {op: MaxPool, opset: 12-21, types: {I: [int64], T: [float, double, int8, uint8]}, since: "1.21"}
  - {op: MaxPool, opset: 22+, types: {I: [int64], T: [float, double, int8, uint8]}, since: "1.21"}
  - {op: MaxRoiPool, opset: 1+, types: {T: [float]}}
  - {op: MaxUnpool, opset: 9-10, types: {T1: [float], T2: [int64]}}
  - {op: MaxUnpool, opset: 11+, types: {T1: [float], T2: [int64]}, until: "1.20"}
  - {op: MaxUnpool, opset: 11-21, types: {T1: [float], T2: [int64]}, since: "1.21"}
  - {op: MaxUnpool, opset: 22+, types: {T1: [float], T2: [int64]}, since: "1.21"}
  - {op: Mean, opset: 6-7, types: {T: [float]}}
  - {op: Mean, opset: 8-12, types: {T: [float]}}
  - {op: Mean, opset: 13+, types: {T: [float]}}
  - {op: MeanVarianceNormalization, opset: 1-8, types: {T: [float]}}
  - {op: MeanVarianceNormalization, opset: 9-12, types: {T: [float]}}
  - {op: MeanVarianceNormalization, opset: 13+, types: {T: [float]}}
  - {op: MelWeightMatrix, opset: 17+, types: {T1: [int32, int64], T2: [float], T3: [float, double, integers]}}
  - op: MemcpyFromHost
    opset: 1+
    types: {T: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.23"
    imported: true
    until: "1.23"
  - op: MemcpyFromHost
    opset: 1+
    types: {T: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.23.1"
    imported: true
  - op: MemcpyToHost
    opset: 1+
    types: {T: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.23"
    imported: true
    until: "1.23"
  - op: MemcpyToHost
    opset: 1+
    types: {T: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.23.1"
    imported: true
  - {op: Min, opset: 6-7, types: {T: [float]}}
  - {op: Min, opset: 8-11, types: {T: [float, double]}}
  - {op: Min, opset: 12, types: {T: [floats, int32, int64, uint32, uint64, int8 since 1.24, uint8 since 1.24]}}
  - {op: Min, opset: 13+, types: {T: [floats, int32, int64, uint32, uint64, int8 since 1.24, uint8 since 1.24]}}
  - {op: Mod, opset: 10-12, types: {T: [numbers]}}
  - {op: Mod, opset: 13+, types: {T: [numbers]}, until: "1.31"}
  - {op: Mod, opset: 13-27, types: {T: [numbers]}, since: "1.32"}
  - {op: Mod, opset: 28+, types: {T: [numbers]}, since: "1.32"}
  - {op: Mul, opset: 7-12, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - {op: Mul, opset: 13, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - op: Mul
    opset: 14+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21]}
  - {op: Multinomial, opset: 7+, types: {T1: [float], T2: [int32, int64]}}
