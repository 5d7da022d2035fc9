format: 2
target: ort-cuda
domain: ai.onnx
kernels:
  - {op: GRU, opset: 7-13, types: {T: [floats], T1: [int32]}, until: "1.23"}
  - {op: GRU, opset: 7-13, each: T, types: {T: [floats], T1: [int32]}, since: "1.24"}
  - {op: GRU, opset: 14+, each: T, types: {T: [floats], T1: [int32]}, since: "1.24", until: "1.24"}
  - {op: GRU, opset: 14-21, each: T, types: {T: [floats], T1: [int32]}, since: "1.32"}
  - {op: GRU, opset: 14+, types: {T: [floats], T1: [int32]}, until: "1.23"}
  - {op: GRU, opset: 22+, each: T, types: {T: [floats], T1: [int32]}, since: "1.32"}
  - {op: Gather, opset: 1-10, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}, imported: true}
  - {op: Gather, opset: 11-12, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}, imported: true}
  - {op: Gather, opset: 13+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: GatherElements, opset: 11-12, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}, imported: true}
  - {op: GatherElements, opset: 13+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: GatherND, opset: 11, types: {T: [floats, int64, bool], indices: [int64]}}
  - {op: GatherND, opset: 12, types: {T: [floats, int64, bool], indices: [int64]}}
  - {op: GatherND, opset: 13+, types: {T: [floats, bfloat16, int64, bool], indices: [int64]}}
  - {op: Gelu, opset: 20+, types: {T: [floats]}, until: "1.23"}
  - {op: Gelu, opset: 20+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Gemm, opset: 7-8, types: {T: [floats]}, until: "1.23"}
  - {op: Gemm, opset: 7-8, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Gemm, opset: 9-10, types: {T: [floats]}, until: "1.23"}
  - {op: Gemm, opset: 9-10, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Gemm, opset: 11-12, types: {T: [floats]}, until: "1.23"}
  - {op: Gemm, opset: 11-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Gemm, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Gemm, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: GlobalAveragePool, opset: 1+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: GlobalAveragePool, opset: 1-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: GlobalAveragePool, opset: 22+, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: GlobalMaxPool, opset: 1+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: GlobalMaxPool, opset: 1-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: GlobalMaxPool, opset: 22+, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: Greater, opset: 7-8, types: {T: [floats]}, until: "1.23"}
  - {op: Greater, opset: 7-8, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Greater, opset: 9-12, types: {T: [floats, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Greater, opset: 9-12, each: T, types: {T: [floats, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Greater, opset: 13+, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, until: "1.23"}
  - {op: Greater, opset: 13+, each: T, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, since: "1.24"}
  - {op: GreaterOrEqual, opset: 12-15, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, until: "1.23"}
  - op: GreaterOrEqual
    opset: 12-15
    each: T
    types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}
    since: "1.24"
  - {op: GreaterOrEqual, opset: 16+, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, until: "1.23"}
  - op: GreaterOrEqual
    opset: 16+
    each: T
    types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}
    since: "1.24"
  - {op: GridSample, opset: 16+, types: {T1: [float], T2: [float]}, until: "1.24"}
  - {op: GridSample, opset: 16-19, types: {T1: [float], T2: [float]}, since: "1.32"}
  - {op: GridSample, opset: 20-21, types: {T1: [float], T2: [float]}, since: "1.32"}
  - {op: GridSample, opset: 22+, types: {T1: [float], T2: [float]}, since: "1.32"}
  - {op: HardSigmoid, opset: 6+, types: {T: [floats]}, until: "1.23"}
  - {op: HardSigmoid, opset: 6-21, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: HardSigmoid, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: HardSwish, opset: 14-21, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: HardSwish, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Identity, opset: 1-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Identity, opset: 13, types: {T: [numbers, bfloat16, bool]}}
  - op: Identity
    opset: 14-18
    types: {V: [numbers, bfloat16, bool, seq(numbers), seq(bfloat16), seq(bool)]}
    imported: true
  - op: Identity
    opset: 19+
    types: {V: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    until: "1.24"
    imported: true
  - op: Identity
    opset: 19-20
    types: {V: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.32"
    imported: true
  - op: Identity
    opset: 21-22
    types: {V: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.32"
    imported: true
  - op: Identity
    opset: 23-24
    types: {V: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.32"
    imported: true
  - op: Identity
    opset: 25+
    types: {V: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    since: "1.32"
    imported: true
  - {op: If, opset: 1-10, types: {B: [bool], V: [numbers, bfloat16, bool]}, imported: true}
  - {op: If, opset: 11-12, types: {B: [bool], V: [numbers, bfloat16, bool]}, imported: true}
  - {op: If, opset: 13-18, types: {B: [bool], V: [basic, bfloat16, seq(basic), seq(bfloat16)]}}
  - op: If
    opset: 19+
    types: {B: [bool], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    until: "1.24"
  - op: If
    opset: 19-20
    types: {B: [bool], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - op: If
    opset: 21-22
    types: {B: [bool], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - op: If
    opset: 23-24
    types: {B: [bool], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - op: If
    opset: 25+
    types: {B: [bool], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - {op: ImageScaler, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: ImageScaler, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: InstanceNormalization, opset: 6+, types: {T: [floats]}, until: "1.23"}
  - {op: InstanceNormalization, opset: 6+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: IsInf, opset: 10-19, types: {T1: [float, double], T2: [bool]}}
  - {op: IsInf, opset: 20+, types: {T1: [floats, bfloat16, float8s], T2: [bool]}}
  - {op: IsNaN, opset: 9-12, types: {T1: [floats], T2: [bool]}}
  - {op: IsNaN, opset: 13-19, types: {T1: [floats, bfloat16], T2: [bool]}}
  - {op: IsNaN, opset: 20+, types: {T1: [floats, bfloat16, float8s], T2: [bool]}}
  - {op: LRN, opset: 1-12, types: {T: [floats]}, until: "1.23"}
  - {op: LRN, opset: 1-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LRN, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: LRN, opset: 13+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LSTM, opset: 7-13, types: {T: [floats], T1: [int32]}, until: "1.23"}
  - {op: LSTM, opset: 7-13, each: T, types: {T: [floats], T1: [int32]}, since: "1.24"}
  - {op: LSTM, opset: 14+, each: T, types: {T: [floats], T1: [int32]}, since: "1.24", until: "1.24"}
  - {op: LSTM, opset: 14-21, each: T, types: {T: [floats], T1: [int32]}, since: "1.32"}
  - {op: LSTM, opset: 14+, types: {T: [floats], T1: [int32]}, until: "1.23"}
  - {op: LSTM, opset: 22+, each: T, types: {T: [floats], T1: [int32]}, since: "1.32"}
  - op: LayerNormalization
    opset: 1-16
    types: {T: [floats, bfloat16], U: [float, double], V: [floats, bfloat16]}
    until: "1.23"
  - {op: LayerNormalization, opset: 1-16, types: {T: [bfloat16], U: [float], V: [bfloat16]}, since: "1.24"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [double], U: [double], V: [double]}, since: "1.24"}
  - {op: LayerNormalization, opset: 1-16, each: T, types: {T: [float, float16], U: [float], V: [float]}, since: "1.24"}
  - op: LayerNormalization
    opset: 1-16
    each: T
    types: {T: [float, float16], U: [float], V: [float16]}
    since: "1.24"
  - {op: LayerNormalization, opset: 17+, types: {T: [floats, bfloat16], U: [float]}, until: "1.23"}
  - {op: LayerNormalization, opset: 17+, each: T, types: {T: [floats, bfloat16], U: [float]}, since: "1.24"}
  - {op: LeakyRelu, opset: 6-15, types: {T: [floats]}, until: "1.23"}
  - {op: LeakyRelu, opset: 6-15, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LeakyRelu, opset: 16+, types: {T: [floats]}, until: "1.23"}
  - {op: LeakyRelu, opset: 16+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Less, opset: 7-8, types: {T: [floats]}, until: "1.23"}
  - {op: Less, opset: 7-8, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Less, opset: 9-12, types: {T: [floats, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Less, opset: 9-12, each: T, types: {T: [floats, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Less, opset: 13+, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, until: "1.23"}
  - {op: Less, opset: 13+, each: T, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, since: "1.24"}
  - {op: LessOrEqual, opset: 12-15, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, until: "1.23"}
  - op: LessOrEqual
    opset: 12-15
    each: T
    types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}
    since: "1.24"
  - {op: LessOrEqual, opset: 16+, types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}, until: "1.23"}
  - op: LessOrEqual
    opset: 16+
    each: T
    types: {T: [floats, int32, int64, uint32, uint64], T1: [bool]}
    since: "1.24"
  - {op: Log, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Log, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Log, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: Log, opset: 13+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LogSoftmax, opset: 1-10, types: {T: [floats]}, until: "1.23"}
  - {op: LogSoftmax, opset: 1-10, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LogSoftmax, opset: 11-12, types: {T: [floats]}, until: "1.23"}
  - {op: LogSoftmax, opset: 11-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LogSoftmax, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: LogSoftmax, opset: 13+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Loop, opset: 1-10, types: {B: [bool], I: [int64], V: [numbers, bfloat16, bool]}, imported: true}
  - {op: Loop, opset: 11-12, types: {B: [bool], I: [int64], V: [numbers, bfloat16, bool]}, imported: true}
  - {op: Loop, opset: 13-18, types: {B: [bool], I: [int64], V: [basic, bfloat16, seq(basic), seq(bfloat16)]}}
  - op: Loop
    opset: 19+
    types: {B: [bool], I: [int64], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    until: "1.24"
  - op: Loop
    opset: 19-20
    types: {B: [bool], I: [int64], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - op: Loop
    opset: 21-22
    types: {B: [bool], I: [int64], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - op: Loop
    opset: 23-24
    types: {B: [bool], I: [int64], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - op: Loop
    opset: 25+
    types: {B: [bool], I: [int64], V: [basic, bfloat16, float8s, seq(basic), seq(bfloat16), seq(float8s)]}
    since: "1.32"
  - {op: LpNormalization, opset: 1-21, each: T, types: {T: [float, float16]}, since: "1.32"}
  - {op: LpNormalization, opset: 22+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - {op: MatMul, opset: 1-8, types: {T: [floats]}, until: "1.23"}
  - {op: MatMul, opset: 1-8, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: MatMul, opset: 9-12, types: {T: [floats]}, until: "1.23"}
  - {op: MatMul, opset: 9-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: MatMul, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: MatMul, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: MatMulInteger, opset: 10+, types: {T1: [int8], T2: [int8], T3: [int32]}}
  - {op: Max, opset: 6-11, types: {T: [floats, bfloat16]}, imported: true}
  - {op: Max, opset: 12, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, imported: true}
  - {op: Max, opset: 13+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: MaxPool, opset: 1-7, types: {T: [floats]}, until: "1.23"}
  - {op: MaxPool, opset: 1-7, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: MaxPool, opset: 8-9, types: {I: [int64], T: [floats]}, until: "1.23"}
  - {op: MaxPool, opset: 8-9, each: T, types: {I: [int64], T: [floats]}, since: "1.24"}
  - {op: MaxPool, opset: 10, types: {I: [int64], T: [floats]}, until: "1.23"}
  - {op: MaxPool, opset: 10, each: T, types: {I: [int64], T: [floats]}, since: "1.24"}
  - {op: MaxPool, opset: 11, types: {I: [int64], T: [floats]}, until: "1.23"}
  - {op: MaxPool, opset: 11, each: T, types: {I: [int64], T: [floats]}, since: "1.24"}
  - {op: MaxPool, opset: 12+, types: {I: [int64], T: [floats, int8, uint8]}, until: "1.23"}
  - {op: MaxPool, opset: 12+, each: T, types: {I: [int64], T: [floats, int8, uint8]}, since: "1.24"}
  - op: MemcpyFromHost
    opset: 1+
    types: {T: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    imported: true
  - op: MemcpyToHost
    opset: 1+
    types: {T: [numbers, bfloat16, bool, float8s, seq(numbers), seq(bfloat16), seq(bool), seq(float8s)]}
    imported: true
  - {op: Min, opset: 6-11, types: {T: [floats, bfloat16]}, imported: true}
  - {op: Min, opset: 12, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, imported: true}
  - {op: Min, opset: 13+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: Mod, opset: 10-12, types: {T: [floats, int32, int64, uint32, uint64]}}
  - {op: Mod, opset: 13+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, until: "1.24"}
  - {op: Mod, opset: 13-27, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, since: "1.32"}
  - {op: Mod, opset: 28+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, since: "1.32"}
  - {op: Mul, opset: 7-12, types: {T: [floats, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Mul, opset: 7-12, each: T, types: {T: [floats, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Mul, opset: 13, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Mul, opset: 13, each: T, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Mul, opset: 14+, types: {T: [numbers, bfloat16]}, until: "1.23"}
  - {op: Mul, opset: 14+, each: T, types: {T: [numbers, bfloat16]}, since: "1.24"}
