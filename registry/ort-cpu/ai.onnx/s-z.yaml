format: 2
target: ort-cpu
domain: ai.onnx
kernels:
  - {op: STFT, opset: 17+, types: {T1: [float, double], T2: [int32, int64]}}
  - {op: Scale, opset: 1+, types: {T: [float]}}
  - {op: ScaledTanh, opset: 1+, types: {T: [float]}}
  - {op: Scan, opset: 8, types: {I: [int64], V: [basic, bfloat16]}, imported: true}
  - {op: Scan, opset: 9-10, types: {V: [basic, bfloat16]}, imported: true}
  - {op: Scan, opset: 11-15, types: {V: [basic, bfloat16]}, imported: true}
  - {op: Scan, opset: 16-18, types: {V: [basic, bfloat16]}}
  - {op: Scan, opset: 19+, types: {V: [basic, bfloat16, float8s]}, until: "1.17.0"}
  - {op: Scan, opset: 19-20, types: {V: [basic, bfloat16, float8s]}, since: "1.18"}
  - {op: Scan, opset: 21+, types: {V: [basic, bfloat16, float8s]}, since: "1.18", until: "1.22"}
  - {op: Scan, opset: 21-22, types: {V: [basic, bfloat16, float8s]}, since: "1.23"}
  - {op: Scan, opset: 23+, types: {V: [basic, bfloat16, float8s]}, since: "1.23", until: "1.23.1"}
  - {op: Scan, opset: 23, types: {V: [basic, bfloat16, float8s]}, since: "1.24"}
  - {op: Scan, opset: 24, types: {V: [basic, bfloat16, float8s]}, since: "1.24"}
  - {op: Scan, opset: 25+, types: {V: [basic, bfloat16, float8s]}, since: "1.24"}
  - {op: Scatter, opset: 9-10, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: ScatterElements, opset: 11-12, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: ScatterElements, opset: 13-15, types: {T: [basic, bfloat16], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 16-17, types: {T: [basic, bfloat16], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 18+, types: {T: [basic, bfloat16], Tind: [int32, int64]}}
  - {op: ScatterND, opset: 11-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: ScatterND, opset: 13-15, types: {T: [basic, bfloat16]}}
  - {op: ScatterND, opset: 16-17, types: {T: [basic, bfloat16]}}
  - {op: ScatterND, opset: 18+, types: {T: [basic, bfloat16]}}
  - {op: Selu, opset: 6+, types: {T: [float]}, until: "1.20"}
  - {op: Selu, opset: 6-21, types: {T: [float]}, since: "1.21"}
  - {op: Selu, opset: 22+, types: {T: [float]}, since: "1.21"}
  - op: SequenceAt
    opset: 11+
    types: {I: [int32, int64], S: [seq(basic), seq(bfloat16)], T: [basic, bfloat16]}
    imported: true
  - {op: SequenceConstruct, opset: 11+, types: {S: [seq(basic), seq(bfloat16)], T: [basic, bfloat16]}, imported: true}
  - {op: SequenceEmpty, opset: 11+, types: {S: [seq(basic), seq(bfloat16)]}, imported: true}
  - {op: SequenceErase, opset: 11+, types: {I: [int32, int64], S: [seq(basic), seq(bfloat16)]}, imported: true}
  - {op: SequenceInsert, opset: 11+, types: {I: [int32, int64], S: [seq(basic), seq(bfloat16)]}, imported: true}
  - {op: SequenceLength, opset: 11+, types: {I: [int64], S: [seq(basic), seq(bfloat16)]}, imported: true}
  - {op: Shape, opset: 1-12, types: {T: [basic, bfloat16], T1: [int64]}, imported: true}
  - {op: Shape, opset: 13-14, types: {T: [basic, bfloat16], T1: [int64]}}
  - {op: Shape, opset: 15-18, types: {T: [basic, bfloat16], T1: [int64]}}
  - {op: Shape, opset: 19+, types: {T: [basic, bfloat16, float8s], T1: [int64]}, until: "1.17.0"}
  - {op: Shape, opset: 19-20, types: {T: [basic, bfloat16], T1: [int64]}, since: "1.18"}
  - {op: Shape, opset: 21+, types: {T: [basic, bfloat16, float8s], T1: [int64]}, since: "1.18", until: "1.22"}
  - {op: Shape, opset: 21-22, types: {T: [basic, bfloat16, float8s], T1: [int64]}, since: "1.23"}
  - {op: Shape, opset: 23+, types: {T: [basic, bfloat16, float8s], T1: [int64]}, since: "1.23", until: "1.23.1"}
  - {op: Shape, opset: 23, types: {T: [basic, bfloat16, float8s], T1: [int64]}, since: "1.24"}
  - {op: Shape, opset: 24, types: {T: [basic, bfloat16, float8s], T1: [int64]}, since: "1.24"}
  - {op: Shape, opset: 25+, types: {T: [basic, bfloat16, float8s], T1: [int64]}, since: "1.24"}
  - {op: Shrink, opset: 9+, types: {T: [numbers, bfloat16]}, imported: true}
  - {op: Sigmoid, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Sigmoid, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: Sign, opset: 9-12, types: {T: [numbers, bfloat16]}, imported: true}
  - {op: Sign, opset: 13+, types: {T: [numbers, bfloat16]}}
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [float], U: [float], V: [float]}}
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [double], U: [double], V: [double]}, until: "1.29"}
  - op: SimplifiedLayerNormalization
    opset: 1+
    types: {T: [float16], U: [float16], V: [float16]}
    since: "1.20"
    until: "1.29"
    imported: true
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [bfloat16], U: [float], V: [bfloat16]}, since: "1.30"}
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [double], U: [float], V: [double]}, since: "1.30"}
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [float16], U: [float], V: [float16]}, since: "1.30"}
  - {op: Sin, opset: 7+, each: T, types: {T: [float, double]}, until: "1.20"}
  - {op: Sin, opset: 7-21, each: T, types: {T: [float, double]}, since: "1.21"}
  - {op: Sin, opset: 22+, each: T, types: {T: [float, double]}, since: "1.21"}
  - {op: Sinh, opset: 9+, types: {T: [float]}, until: "1.20"}
  - {op: Sinh, opset: 9-21, types: {T: [float]}, since: "1.21"}
  - {op: Sinh, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Size, opset: 1-12, types: {T: [float, double, integers, bool, string], T1: [int64]}}
  - {op: Size, opset: 13-18, types: {T: [float, double, integers, bool, string], T1: [int64]}}
  - {op: Size, opset: 19+, types: {T: [float, double, integers, bool, string], T1: [int64]}, until: "1.17.0"}
  - {op: Size, opset: 19-20, types: {T: [float, double, integers, bool, string], T1: [int64]}, since: "1.18"}
  - op: Size
    opset: 21+
    types: {T: [float, double, integers, bool, string], T1: [int64]}
    since: "1.18"
    until: "1.22"
  - {op: Size, opset: 21-22, types: {T: [float, double, integers, bool, string], T1: [int64]}, since: "1.23"}
  - op: Size
    opset: 23+
    types: {T: [float, double, integers, bool, string], T1: [int64]}
    since: "1.23"
    until: "1.23.1"
  - {op: Size, opset: 23, types: {T: [float, double, integers, bool, string], T1: [int64]}, since: "1.24"}
  - {op: Size, opset: 24, types: {T: [float, double, integers, bool, string], T1: [int64]}, since: "1.24"}
  - {op: Size, opset: 25+, types: {T: [float, double, integers, bool, string], T1: [int64]}, since: "1.24"}
  - {op: Slice, opset: 1-9, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Slice, opset: 10, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: Slice, opset: 11-12, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: Slice, opset: 13+, types: {T: [basic, bfloat16], Tind: [int32, int64]}}
  - {op: Softmax, opset: 1-10, each: T, types: {T: [float, double]}}
  - {op: Softmax, opset: 11-12, each: T, types: {T: [float, double]}}
  - {op: Softmax, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: Softplus, opset: 1+, types: {T: [float]}, until: "1.20"}
  - {op: Softplus, opset: 1-21, types: {T: [float]}, since: "1.21"}
  - {op: Softplus, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Softsign, opset: 1+, types: {T: [float]}, until: "1.20"}
  - {op: Softsign, opset: 1-21, types: {T: [float]}, since: "1.21"}
  - {op: Softsign, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: SpaceToDepth, opset: 1-12, types: {T: [float, double, int8 since 1.28, uint8 since 1.28]}}
  - {op: SpaceToDepth, opset: 13+, types: {T: [float, double, int8 since 1.28, uint8 since 1.28]}, until: "1.31"}
  - {op: SpaceToDepth, opset: 13-27, types: {T: [float, double, int8, uint8]}, since: "1.32"}
  - {op: SpaceToDepth, opset: 28+, types: {T: [float, double, int8, uint8]}, since: "1.32"}
  - {op: Split, opset: 2-10, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Split, opset: 11-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Split, opset: 13-17, types: {T: [basic, bfloat16]}}
  - {op: Split, opset: 18+, types: {T: [basic, bfloat16]}}
  - op: SplitToSequence
    opset: 11+
    types:
      I: [int32, int64]
      S: [seq(basic), seq(bfloat16)]
      T: [float, double, int32, int64, string, float16 since 1.17, bool since 1.23]
    until: "1.23.1"
    imported: true
  - op: SplitToSequence
    opset: 11-23
    types: {I: [int32, int64], S: [seq(basic), seq(bfloat16)], T: [floats, int32, int64, bool, string]}
    since: "1.24"
    imported: true
  - op: SplitToSequence
    opset: 24+
    types: {I: [int32, int64], S: [seq(basic), seq(bfloat16)], T: [floats, int32, int64, bool, string]}
    since: "1.24"
  - {op: Sqrt, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Sqrt, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: Squeeze, opset: 1-10, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Squeeze, opset: 11-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Squeeze, opset: 13+, types: {T: [basic, bfloat16]}, until: "1.17.0"}
  - {op: Squeeze, opset: 13-20, types: {T: [basic, bfloat16]}, since: "1.18"}
  - {op: Squeeze, opset: 21+, types: {T: [basic, bfloat16]}, since: "1.18", until: "1.22"}
  - {op: Squeeze, opset: 21-22, types: {T: [basic, bfloat16]}, since: "1.23"}
  - {op: Squeeze, opset: 23+, types: {T: [basic, bfloat16]}, since: "1.23", until: "1.23.1"}
  - {op: Squeeze, opset: 23, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Squeeze, opset: 24, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Squeeze, opset: 25+, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: StringConcat, opset: 20+, types: {T: [string]}, since: "1.17"}
  - {op: StringNormalizer, opset: 10+, types: {X: [string]}}
  - {op: StringSplit, opset: 20+, types: {T1: [string], T2: [string], T3: [int64]}, since: "1.17"}
  - {op: Sub, opset: 7-12, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - {op: Sub, opset: 13, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - op: Sub
    opset: 14+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21]}
  - {op: Sum, opset: 6-7, each: T, types: {T: [float, double]}}
  - {op: Sum, opset: 8-12, each: T, types: {T: [float, double]}}
  - {op: Sum, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: Tan, opset: 7+, types: {T: [float]}, until: "1.20"}
  - {op: Tan, opset: 7-21, types: {T: [float]}, since: "1.21"}
  - {op: Tan, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Tanh, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Tanh, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: TensorScatter, opset: 24+, types: {T: [numbers, bfloat16, bool, string until 1.28]}, since: "1.25"}
  - {op: TfIdfVectorizer, opset: 9+, types: {T: [int32, int64, string], T1: [float]}}
  - {op: ThresholdedRelu, opset: 1-9, types: {T: [float]}}
  - {op: ThresholdedRelu, opset: 10+, types: {T: [float]}, until: "1.20"}
  - {op: ThresholdedRelu, opset: 10-21, types: {T: [float]}, since: "1.21"}
  - {op: ThresholdedRelu, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Tile, opset: 6-12, types: {T: [float, double, integers, bool, string], T1: [int64]}}
  - {op: Tile, opset: 13+, types: {T: [float, double, integers, bool, string], T1: [int64]}}
  - {op: TopK, opset: 1-9, each: T, types: {I: [int64], T: [float, double]}}
  - {op: TopK, opset: 10, each: T, types: {I: [int64], T: [float, double]}}
  - {op: TopK, opset: 11+, each: T, types: {I: [int64], T: [float, double, int32, int64]}, until: "1.23.1"}
  - op: TopK
    opset: 11-23
    each: T
    types: {I: [int64], T: [float, double, int32, int64, int8 since 1.26, int16 since 1.26, uint8 since 1.26]}
    since: "1.24"
  - op: TopK
    opset: 24+
    each: T
    types: {I: [int64], T: [float, double, int32, int64, int8 since 1.26, int16 since 1.26, uint8 since 1.26]}
    since: "1.24"
  - {op: Transpose, opset: 1-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Transpose, opset: 13+, types: {T: [basic, bfloat16]}, until: "1.17.0"}
  - {op: Transpose, opset: 13-20, types: {T: [basic, bfloat16]}, since: "1.18"}
  - op: Transpose
    opset: 21+
    types: {T: [basic, bfloat16, float8s since 1.19, int4 since 1.19, uint4 since 1.19]}
    since: "1.18"
    until: "1.22"
  - {op: Transpose, opset: 21-22, types: {T: [basic, bfloat16, float8s, int4, uint4]}, since: "1.23"}
  - {op: Transpose, opset: 23+, types: {T: [basic, bfloat16, float8s, int4, uint4]}, since: "1.23", until: "1.23.1"}
  - {op: Transpose, opset: 23, types: {T: [basic, bfloat16, float8s, int4, uint4]}, since: "1.24"}
  - {op: Transpose, opset: 24, types: {T: [basic, bfloat16, float8s, int4, uint4]}, since: "1.24"}
  - {op: Transpose, opset: 25+, types: {T: [basic, bfloat16, float8s, int4, uint4, int2, uint2]}, since: "1.24"}
  - {op: Trilu, opset: 14+, types: {T: [float, double, int64, bool since 1.19, int32 since 1.29]}}
  - {op: Unique, opset: 11+, types: {T: [float, double, int8, int64, string]}, until: "1.31"}
  - {op: Unique, opset: 11-27, types: {T: [float, double, int8, int64, string]}, since: "1.32"}
  - {op: Unique, opset: 28+, types: {T: [float, double, bfloat16, int8, int64, string]}, since: "1.32"}
  - {op: Unsqueeze, opset: 1-10, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Unsqueeze, opset: 11-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Unsqueeze, opset: 13+, types: {T: [basic, bfloat16]}, until: "1.17.0"}
  - {op: Unsqueeze, opset: 13-20, types: {T: [basic, bfloat16]}, since: "1.18"}
  - {op: Unsqueeze, opset: 21+, types: {T: [basic, bfloat16]}, since: "1.18", until: "1.22"}
  - {op: Unsqueeze, opset: 21-22, types: {T: [basic, bfloat16]}, since: "1.23"}
  - {op: Unsqueeze, opset: 23+, types: {T: [basic, bfloat16]}, since: "1.23", until: "1.23.1"}
  - {op: Unsqueeze, opset: 23, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Unsqueeze, opset: 24, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Unsqueeze, opset: 25+, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Upsample, opset: 7-8, each: T, types: {T: [float, int8, int32, uint8]}}
  - {op: Upsample, opset: 9, each: T, types: {T: [float, int8, int32, uint8]}}
  - op: Where
    opset: 9-15
    each: T
    types: {T: [float, double, int32, int64, uint8, string, int8 since 1.31, uint32 since 1.31]}
  - op: Where
    opset: 16+
    each: T
    types: {T: [float, double, int32, int64, uint8, string, int8 since 1.31, uint32 since 1.31]}
  - {op: Xor, opset: 7+, types: {T: [bool], T1: [bool]}}
