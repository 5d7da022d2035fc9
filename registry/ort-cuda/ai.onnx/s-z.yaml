format: 2
target: ort-cuda
domain: ai.onnx
kernels:
  - {op: ScaledTanh, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: ScaledTanh, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Scan, opset: 8, types: {I: [int64], V: [basic, bfloat16]}, imported: true}
  - {op: Scan, opset: 9-10, types: {V: [numbers, bfloat16, bool]}, imported: true}
  - {op: Scan, opset: 11-15, types: {V: [numbers, bfloat16, bool]}, imported: true}
  - {op: Scan, opset: 16-18, types: {V: [numbers, bfloat16, bool]}}
  - {op: Scan, opset: 19+, types: {V: [numbers, bfloat16, bool, float8s]}, until: "1.24"}
  - {op: Scan, opset: 19-20, types: {V: [numbers, bfloat16, bool, float8s]}, since: "1.32"}
  - {op: Scan, opset: 21-22, types: {V: [numbers, bfloat16, bool, float8s]}, since: "1.32"}
  - {op: Scan, opset: 23-24, types: {V: [numbers, bfloat16, bool, float8s]}, since: "1.32"}
  - {op: Scan, opset: 25+, types: {V: [numbers, bfloat16, bool, float8s]}, since: "1.32"}
  - {op: Scatter, opset: 9-10, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}, imported: true}
  - {op: ScatterElements, opset: 11-12, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}, imported: true}
  - {op: ScatterElements, opset: 13-15, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 16-17, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 18+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: ScatterND, opset: 11-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: ScatterND, opset: 13-15, types: {T: [numbers, bfloat16, bool]}}
  - {op: ScatterND, opset: 16-17, types: {T: [numbers, bfloat16, bool]}}
  - {op: ScatterND, opset: 18+, types: {T: [numbers, bfloat16, bool]}}
  - {op: Selu, opset: 6+, types: {T: [floats]}, until: "1.23"}
  - {op: Selu, opset: 6+, each: T, types: {T: [floats]}, since: "1.24"}
  - op: SequenceAt
    opset: 11+
    types: {I: [int32, int64], S: [seq(numbers), seq(bfloat16), seq(bool)], T: [numbers, bfloat16, bool]}
    imported: true
  - op: SequenceConstruct
    opset: 11+
    types: {S: [seq(numbers), seq(bfloat16), seq(bool)], T: [numbers, bfloat16, bool]}
    imported: true
  - {op: SequenceEmpty, opset: 11+, types: {S: [seq(numbers), seq(bfloat16), seq(bool)]}, imported: true}
  - op: SequenceErase
    opset: 11+
    types: {I: [int32, int64], S: [seq(numbers), seq(bfloat16), seq(bool)]}
    imported: true
  - op: SequenceInsert
    opset: 11+
    types: {I: [int32, int64], S: [seq(numbers), seq(bfloat16), seq(bool)]}
    imported: true
  - {op: SequenceLength, opset: 11+, types: {I: [int64], S: [seq(numbers), seq(bfloat16), seq(bool)]}, imported: true}
  - {op: Shape, opset: 1-12, types: {T: [numbers, bfloat16, bool], T1: [int64]}, imported: true}
  - {op: Shape, opset: 13-14, types: {T: [numbers, bfloat16, bool], T1: [int64]}}
  - {op: Shape, opset: 15-18, types: {T: [numbers, bfloat16, bool], T1: [int64]}}
  - {op: Shape, opset: 19+, types: {T: [numbers, bfloat16, bool, float8s], T1: [int64]}, until: "1.23"}
  - {op: Shape, opset: 19-20, types: {T: [numbers, bfloat16, bool, float8s], T1: [int64]}, since: "1.24"}
  - {op: Shape, opset: 21-22, types: {T: [numbers, bfloat16, bool, float8s], T1: [int64]}, since: "1.24"}
  - {op: Shape, opset: 23+, types: {T: [numbers, bfloat16, bool, float8s], T1: [int64]}, since: "1.24", until: "1.24"}
  - {op: Shape, opset: 23-24, types: {T: [numbers, bfloat16, bool, float8s], T1: [int64]}, since: "1.32"}
  - {op: Shape, opset: 25+, types: {T: [numbers, bfloat16, bool, float8s], T1: [int64]}, since: "1.32"}
  - {op: Shrink, opset: 9+, types: {T: [numbers]}, until: "1.23"}
  - {op: Shrink, opset: 9+, each: T, types: {T: [numbers]}, since: "1.24"}
  - {op: Sigmoid, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Sigmoid, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Sigmoid, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Sigmoid, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Sign, opset: 13+, types: {T: [numbers, bfloat16]}, until: "1.23"}
  - {op: Sign, opset: 13+, each: T, types: {T: [numbers, bfloat16]}, since: "1.24"}
  - op: SimplifiedLayerNormalization
    opset: 1+
    types: {T: [floats, bfloat16], U: [float, double], V: [floats, bfloat16]}
    until: "1.23"
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [bfloat16], U: [float], V: [bfloat16]}, since: "1.24"}
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [double], U: [double], V: [double]}, since: "1.24"}
  - op: SimplifiedLayerNormalization
    opset: 1+
    each: T
    types: {T: [float, float16], U: [float], V: [float]}
    since: "1.24"
  - op: SimplifiedLayerNormalization
    opset: 1+
    each: T
    types: {T: [float, float16], U: [float], V: [float16]}
    since: "1.24"
  - {op: Sin, opset: 7+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: Sin, opset: 7-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: Sin, opset: 7+, types: {T: [floats]}, until: "1.23"}
  - {op: Sin, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: Size, opset: 1-12, types: {T: [basic, bfloat16], T1: [int64]}, imported: true}
  - {op: Size, opset: 13+, types: {T: [basic, bfloat16], T1: [int64]}, until: "1.24"}
  - {op: Size, opset: 13-20, types: {T: [basic, bfloat16], T1: [int64]}, since: "1.32"}
  - {op: Size, opset: 21-22, types: {T: [basic, bfloat16], T1: [int64]}, since: "1.32"}
  - {op: Size, opset: 23-24, types: {T: [basic, bfloat16], T1: [int64]}, since: "1.32"}
  - {op: Size, opset: 25+, types: {T: [basic, bfloat16], T1: [int64]}, since: "1.32"}
  - {op: Slice, opset: 1-9, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Slice, opset: 10, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64 until 1.23]}, imported: true}
  - {op: Slice, opset: 10, types: {T: [numbers, bfloat16, bool], Tind: [int64]}, since: "1.24", imported: true}
  - {op: Slice, opset: 11-12, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64 until 1.23]}, imported: true}
  - {op: Slice, opset: 11-12, types: {T: [numbers, bfloat16, bool], Tind: [int64]}, since: "1.24", imported: true}
  - {op: Slice, opset: 13+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64 until 1.23]}}
  - {op: Slice, opset: 13+, types: {T: [numbers, bfloat16, bool], Tind: [int64]}, since: "1.24"}
  - {op: Softmax, opset: 1-10, types: {T: [floats]}, until: "1.23"}
  - {op: Softmax, opset: 1-10, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Softmax, opset: 11-12, types: {T: [floats]}, until: "1.23"}
  - {op: Softmax, opset: 11-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Softmax, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Softmax, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Softplus, opset: 1+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: Softplus, opset: 1-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: Softplus, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: Softplus, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: Softsign, opset: 1+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: Softsign, opset: 1-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: Softsign, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: Softsign, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: SpaceToDepth, opset: 1-12, types: {T: [floats]}}
  - {op: SpaceToDepth, opset: 13+, types: {T: [floats]}, until: "1.24"}
  - {op: SpaceToDepth, opset: 13-27, types: {T: [floats]}, since: "1.32"}
  - {op: SpaceToDepth, opset: 28+, types: {T: [floats]}, since: "1.32"}
  - {op: Split, opset: 2-10, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Split, opset: 11-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Split, opset: 13-17, types: {T: [numbers, bfloat16, bool]}}
  - {op: Split, opset: 18+, types: {T: [numbers, bfloat16, bool]}}
  - {op: Sqrt, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Sqrt, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Sqrt, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Sqrt, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Squeeze, opset: 1-10, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Squeeze, opset: 11-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Squeeze, opset: 13+, types: {T: [numbers, bfloat16, bool]}, until: "1.23"}
  - {op: Squeeze, opset: 13-20, types: {T: [numbers, bfloat16, bool]}, since: "1.24"}
  - {op: Squeeze, opset: 21-22, types: {T: [numbers, bfloat16, bool]}, since: "1.24"}
  - {op: Squeeze, opset: 23+, types: {T: [numbers, bfloat16, bool]}, since: "1.24", until: "1.24"}
  - {op: Squeeze, opset: 23, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Squeeze, opset: 24, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Squeeze, opset: 25+, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Sub, opset: 7-12, types: {T: [floats, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Sub, opset: 7-12, each: T, types: {T: [floats, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Sub, opset: 13, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Sub, opset: 13, each: T, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Sub, opset: 14+, types: {T: [numbers, bfloat16]}, until: "1.23"}
  - {op: Sub, opset: 14+, each: T, types: {T: [numbers, bfloat16]}, since: "1.24"}
  - {op: Sum, opset: 6-7, types: {T: [floats, bfloat16]}, imported: true}
  - {op: Sum, opset: 8-12, types: {T: [floats, bfloat16]}, imported: true}
  - {op: Sum, opset: 13+, types: {T: [floats, bfloat16]}}
  - {op: Tanh, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Tanh, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Tanh, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Tanh, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: TensorScatter, opset: 24+, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: ThresholdedRelu, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: ThresholdedRelu, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ThresholdedRelu, opset: 10+, types: {T: [floats]}, until: "1.23"}
  - {op: ThresholdedRelu, opset: 10+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Tile, opset: 6-12, types: {T: [floats, int32, int64], T1: [int64]}}
  - {op: Tile, opset: 13+, types: {T: [floats, bfloat16, int32, int64], T1: [int64]}}
  - {op: TopK, opset: 1-9, types: {T: [floats, int32, int64]}, imported: true}
  - {op: TopK, opset: 10, types: {I: [int64], T: [floats, int32, int64]}, imported: true}
  - {op: TopK, opset: 11+, types: {I: [int64], T: [floats, int32, int64]}, until: "1.24"}
  - {op: TopK, opset: 11-23, types: {I: [int64], T: [floats, signed, uint8]}, since: "1.32"}
  - {op: TopK, opset: 24+, types: {I: [int64], T: [floats, bfloat16, signed, uint8]}, since: "1.32"}
  - {op: Transpose, opset: 1-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Transpose, opset: 13+, types: {T: [numbers, bfloat16, bool]}, until: "1.23"}
  - {op: Transpose, opset: 13-20, types: {T: [numbers, bfloat16, bool]}, since: "1.24"}
  - {op: Transpose, opset: 21-22, types: {T: [numbers, bfloat16, bool]}, since: "1.24"}
  - {op: Transpose, opset: 23+, types: {T: [numbers, bfloat16, bool]}, since: "1.24", until: "1.24"}
  - {op: Transpose, opset: 23-24, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Transpose, opset: 25+, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Trilu, opset: 14+, types: {T: [numbers, bfloat16, bool]}}
  - {op: Unsqueeze, opset: 1-10, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Unsqueeze, opset: 11-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Unsqueeze, opset: 13+, types: {T: [numbers, bfloat16, bool]}, until: "1.23"}
  - {op: Unsqueeze, opset: 13-20, types: {T: [numbers, bfloat16, bool]}, since: "1.24"}
  - {op: Unsqueeze, opset: 21-22, types: {T: [numbers, bfloat16, bool]}, since: "1.24"}
  - {op: Unsqueeze, opset: 23+, types: {T: [numbers, bfloat16, bool]}, since: "1.24", until: "1.24"}
  - {op: Unsqueeze, opset: 23, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Unsqueeze, opset: 24, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Unsqueeze, opset: 25+, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Upsample, opset: 7-8, types: {T: [floats, int32, uint8]}, until: "1.23"}
  - {op: Upsample, opset: 7-8, each: T, types: {T: [floats, int32, uint8]}, since: "1.24"}
  - {op: Upsample, opset: 9, types: {T: [floats, int32, uint8]}, until: "1.23"}
  - {op: Upsample, opset: 9, each: T, types: {T: [floats, int32, uint8]}, since: "1.24"}
  - {op: Where, opset: 9-15, types: {B: [bool], T: [floats, int32, int64, uint8]}, until: "1.23"}
  - {op: Where, opset: 9-15, each: T, types: {B: [bool], T: [floats, int32, int64, uint8]}, since: "1.24"}
  - {op: Where, opset: 16+, types: {B: [bool], T: [floats, bfloat16, int32, int64, uint8]}, until: "1.23"}
  - {op: Where, opset: 16+, each: T, types: {B: [bool], T: [floats, bfloat16, int32, int64, uint8]}, since: "1.24"}
  - {op: Xor, opset: 7+, types: {T: [bool], T1: [bool]}}
