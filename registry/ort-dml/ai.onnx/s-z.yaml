format: 2
target: ort-dml
domain: ai.onnx
kernels:
  - {op: STFT, opset: 17+, types: {T1: [float, float16], T2: [int32, int64]}}
  - {op: ScaledTanh, opset: 1+, types: {T: [float, float16]}}
  - {op: Scatter, opset: 9+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: Scatter, opset: 11+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: Scatter, opset: 13+, types: {T: [numbers, bool], Tind: [int32, int64]}, imported: true}
  - {op: ScatterElements, opset: 11+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 13+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 16+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: ScatterND, opset: 11+, types: {T: [numbers, bool]}}
  - {op: ScatterND, opset: 13+, types: {T: [numbers, bool]}}
  - {op: ScatterND, opset: 16+, types: {T: [numbers, bool]}}
  - {op: Selu, opset: 6+, types: {T: [float, float16]}}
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
  - op: Shape
    opset: 1+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - op: Shape
    opset: 13+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - op: Shape
    opset: 15+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - op: Shape
    opset: 19+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - op: Shape
    opset: 21+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - {op: Shrink, opset: 9+, types: {T: [float, float16, int8, int16, int32, uint8, uint16, uint32]}}
  - {op: Sigmoid, opset: 6+, types: {T: [float, float16]}}
  - {op: Sigmoid, opset: 13+, types: {T: [float, float16]}}
  - {op: Sign, opset: 9+, types: {T: [float, float16, integers]}}
  - {op: Sign, opset: 13+, types: {T: [float, float16, integers]}}
  - op: SimplifiedLayerNormalization
    opset: 1+
    types: {T: [float, float16], U: [float, float16], V: [float, float16]}
    imported: true
  - {op: Sin, opset: 7+, types: {T: [float, float16]}}
  - {op: Sinh, opset: 9+, types: {T: [float, float16]}}
  - op: Size
    opset: 1+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - op: Size
    opset: 13+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - op: Size
    opset: 19+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - op: Size
    opset: 21+
    types: {T: [numbers, bool, int4, uint4, seq(numbers), seq(bool)], T1: [int64]}
    imported: true
  - {op: Slice, opset: 1+, types: {T: [numbers, bool]}}
  - {op: Slice, opset: 10+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: Slice, opset: 11+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: Slice, opset: 13+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: Softmax, opset: 1+, types: {T: [float, float16]}}
  - {op: Softmax, opset: 11+, types: {T: [float, float16]}}
  - {op: Softmax, opset: 13+, types: {T: [float, float16]}}
  - {op: Softplus, opset: 1+, types: {T: [float, float16]}}
  - {op: Softsign, opset: 1+, types: {T: [float, float16]}}
  - {op: SpaceToDepth, opset: 1+, types: {T: [numbers, bool]}}
  - {op: SpaceToDepth, opset: 13+, types: {T: [numbers, bool]}}
  - {op: Split, opset: 2+, types: {T: [numbers, bool]}}
  - {op: Split, opset: 11+, types: {T: [numbers, bool]}}
  - {op: Split, opset: 13+, types: {T: [numbers, bool]}}
  - {op: Split, opset: 18+, types: {T: [numbers, bool]}}
  - {op: Sqrt, opset: 6+, types: {T: [float, float16]}}
  - {op: Sqrt, opset: 13+, types: {T: [float, float16]}}
  - {op: Squeeze, opset: 1+, types: {T: [numbers, bool]}}
  - {op: Squeeze, opset: 11+, types: {T: [numbers, bool]}}
  - {op: Squeeze, opset: 13+, types: {T: [numbers, bool]}}
  - {op: Squeeze, opset: 21+, types: {T: [numbers, bool]}}
  - {op: Sub, opset: 7+, types: {T: [float, float16, integers]}, imported: true}
  - {op: Sub, opset: 13+, types: {T: [float, float16, integers]}, imported: true}
  - {op: Sub, opset: 14+, types: {T: [float, float16, integers]}}
  - {op: Sum, opset: 6+, types: {T: [float, float16]}}
  - {op: Sum, opset: 8+, types: {T: [float, float16]}}
  - {op: Sum, opset: 13+, types: {T: [float, float16]}}
  - {op: Tan, opset: 7+, types: {T: [float, float16]}}
  - {op: Tanh, opset: 6+, types: {T: [float, float16]}}
  - {op: Tanh, opset: 13+, types: {T: [float, float16]}}
  - {op: ThresholdedRelu, opset: 1+, types: {T: [float, float16]}}
  - {op: ThresholdedRelu, opset: 10+, types: {T: [float, float16]}}
  - {op: Tile, opset: 6+, types: {T: [numbers, bool]}}
  - {op: Tile, opset: 13+, types: {T: [numbers, bool]}}
  - {op: TopK, opset: 1+, types: {I: [int64], T: [float, float16, integers]}, imported: true}
  - {op: TopK, opset: 10+, types: {I: [int64], T: [float, float16, integers]}, imported: true}
  - {op: TopK, opset: 11+, types: {I: [int64], T: [float, float16, integers]}}
  - {op: Transpose, opset: 1+, types: {T: [numbers, bool]}}
  - {op: Transpose, opset: 13+, types: {T: [numbers, bool]}}
  - {op: Transpose, opset: 21+, types: {T: [numbers, bool]}}
  - {op: Trilu, opset: 14+, types: {T: [numbers, bool]}}
  - {op: Unsqueeze, opset: 1+, types: {T: [numbers, bool]}}
  - {op: Unsqueeze, opset: 11+, types: {T: [numbers, bool]}}
  - {op: Unsqueeze, opset: 13+, types: {T: [numbers, bool]}}
  - {op: Unsqueeze, opset: 21+, types: {T: [numbers, bool]}}
  - {op: Upsample, opset: 7+, types: {T: [float, float16]}}
  - {op: Upsample, opset: 9+, types: {T: [float, float16]}}
  - {op: Upsample, opset: 10+, types: {T: [float, float16]}}
  - {op: Where, opset: 9+, types: {B: [bool], T: [numbers, bool]}}
  - {op: Where, opset: 16+, types: {B: [bool], T: [numbers, bool]}}
  - {op: Xor, opset: 7+, types: {T: [bool]}}
