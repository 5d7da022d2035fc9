format: 2
target: ort-dml
domain: ai.onnx
kernels:
  - {op: Neg, opset: 6+, types: {T: [float, float16, signed]}}
  - {op: Neg, opset: 13+, types: {T: [float, float16, signed]}}
  - {op: NonZero, opset: 9+, types: {T: [float, float16, int8, int16, int32, uint8, uint16, uint32, bool]}}
  - {op: NonZero, opset: 13+, types: {T: [float, float16, int8, int16, int32, uint8, uint16, uint32, bool]}}
  - {op: Not, opset: 1+, types: {T: [bool]}}
  - op: OneHot
    opset: 9+
    types: {T1: [int32, int64, uint32, uint64], T2: [numbers, bool], T3: [numbers, bool]}
    imported: true
  - op: OneHot
    opset: 11+
    types: {T1: [int32, int64, uint32, uint64], T2: [numbers, bool], T3: [numbers, bool]}
    imported: true
  - op: OptionalGetElement
    opset: 15+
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
    opset: 15+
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
  - {op: Or, opset: 7+, types: {T: [bool]}}
  - {op: PRelu, opset: 7+, types: {T: [float, float16]}}
  - {op: PRelu, opset: 9+, types: {T: [float, float16, int8, int16, int32]}, imported: true}
  - {op: PRelu, opset: 16+, types: {T: [float, float16, int8, int16, int32]}, imported: true}
  - {op: Pad, opset: 2+, types: {T: [numbers, bool]}, imported: true}
  - {op: Pad, opset: 11+, types: {T: [numbers, bool]}, imported: true}
  - {op: Pad, opset: 13+, types: {T: [numbers, bool]}}
  - {op: Pad, opset: 18+, types: {T: [numbers, bool]}}
  - {op: Pad, opset: 19+, types: {T: [numbers, bool]}}
  - {op: Pad, opset: 21+, types: {T: [numbers, bool]}}
  - {op: ParametricSoftplus, opset: 1+, types: {T: [float, float16]}}
  - {op: Pow, opset: 7+, types: {T: [float, float16]}}
  - op: Pow
    opset: 12+
    types: {T: [float, float16, int32], T1: [float, float16, int8, int16, int32, uint8, uint16, uint32]}
  - op: Pow
    opset: 13+
    types: {T: [float, float16, int32], T1: [float, float16, int8, int16, int32, uint8, uint16, uint32]}
  - op: Pow
    opset: 15+
    types: {T: [float, float16, int32], T1: [float, float16, int8, int16, int32, uint8, uint16, uint32]}
  - {op: QLinearConv, opset: 10+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8], T4: [int32]}}
  - {op: QLinearMatMul, opset: 10+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8]}}
  - {op: QLinearMatMul, opset: 21+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 10+, types: {T1: [float, int32], T2: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 13+, types: {T1: [float, int32], T2: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 19+, types: {T1: [float, float16, int32], T2: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 21+, types: {T1: [float, float16], T2: [int8, uint8, int4, uint4]}}
  - {op: RNN, opset: 7+, types: {T: [float, float16]}}
  - {op: RNN, opset: 14+, types: {T: [float, float16]}}
  - {op: Range, opset: 11+, types: {T: [float, int16, int32, int64]}}
  - {op: Reciprocal, opset: 6+, types: {T: [float, float16]}}
  - {op: Reciprocal, opset: 13+, types: {T: [float, float16]}}
  - {op: ReduceL1, opset: 1+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceL1, opset: 11+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceL1, opset: 13+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceL1, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceL2, opset: 1+, types: {T: [float, float16]}}
  - {op: ReduceL2, opset: 11+, types: {T: [float, float16]}}
  - {op: ReduceL2, opset: 13+, types: {T: [float, float16]}}
  - {op: ReduceL2, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceLogSum, opset: 1+, types: {T: [float, float16]}}
  - {op: ReduceLogSum, opset: 11+, types: {T: [float, float16]}}
  - {op: ReduceLogSum, opset: 13+, types: {T: [float, float16]}}
  - {op: ReduceLogSum, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceLogSumExp, opset: 1+, types: {T: [float, float16]}}
  - {op: ReduceLogSumExp, opset: 11+, types: {T: [float, float16]}}
  - {op: ReduceLogSumExp, opset: 13+, types: {T: [float, float16]}}
  - {op: ReduceLogSumExp, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceMax, opset: 1+, types: {T: [float, float16]}}
  - {op: ReduceMax, opset: 11+, types: {T: [float, float16]}}
  - {op: ReduceMax, opset: 12+, types: {T: [float, float16, integers]}, imported: true}
  - {op: ReduceMax, opset: 13+, types: {T: [float, float16, integers]}, imported: true}
  - {op: ReduceMax, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceMax, opset: 20+, types: {T: [numbers, bool]}, imported: true}
  - {op: ReduceMean, opset: 1+, types: {T: [float, float16]}}
  - {op: ReduceMean, opset: 11+, types: {T: [float, float16]}}
  - {op: ReduceMean, opset: 13+, types: {T: [float, float16]}}
  - {op: ReduceMean, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceMin, opset: 1+, types: {T: [float, float16]}}
  - {op: ReduceMin, opset: 11+, types: {T: [float, float16]}}
  - {op: ReduceMin, opset: 12+, types: {T: [float, float16, integers]}, imported: true}
  - {op: ReduceMin, opset: 13+, types: {T: [float, float16, integers]}, imported: true}
  - {op: ReduceMin, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceMin, opset: 20+, types: {T: [numbers, bool]}, imported: true}
  - {op: ReduceProd, opset: 1+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceProd, opset: 11+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceProd, opset: 13+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceProd, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceSum, opset: 1+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceSum, opset: 11+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceSum, opset: 13+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceSumSquare, opset: 1+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceSumSquare, opset: 11+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceSumSquare, opset: 13+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: ReduceSumSquare, opset: 18+, types: {T: [float, float16, int32, int64, uint32, uint64]}}
  - {op: Relu, opset: 6+, types: {T: [float, float16]}}
  - {op: Relu, opset: 13+, types: {T: [float, float16]}}
  - {op: Relu, opset: 14+, types: {T: [float, float16, int8, int16, int32]}}
  - {op: Reshape, opset: 5+, types: {T: [numbers, bool]}}
  - {op: Reshape, opset: 13+, types: {T: [numbers, bool]}}
  - {op: Reshape, opset: 14+, types: {T: [numbers, bool]}}
  - {op: Reshape, opset: 19+, types: {T: [numbers, bool]}}
  - {op: Reshape, opset: 21+, types: {T: [numbers, bool]}}
  - {op: Resize, opset: 10+, types: {T: [float, float16]}}
  - {op: Resize, opset: 11+, types: {T1: [float, float16, int8, uint8], T2: [float, float16]}}
  - {op: Resize, opset: 13+, types: {T1: [float, float16, int8, uint8], T2: [float, float16]}}
  - {op: Resize, opset: 18+, types: {T1: [float, float16, int8, uint8], T2: [float, float16]}}
  - {op: Resize, opset: 19+, types: {T1: [float, float16, int8, uint8], T2: [float, float16]}}
  - {op: ReverseSequence, opset: 10+, types: {T: [numbers, bool]}}
  - {op: RoiAlign, opset: 10+, types: {T1: [float, float16], T2: [int32, int64]}, imported: true}
  - {op: RoiAlign, opset: 16+, types: {T1: [float, float16], T2: [int32, int64]}, imported: true}
  - {op: Round, opset: 11+, types: {T: [float, float16]}}
