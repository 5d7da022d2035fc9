format: 2
target: ort-webgpu
domain: ai.onnx
kernels:
  - {op: Neg, opset: 6-12, types: {T: [float, float16]}}
  - {op: Neg, opset: 13+, types: {T: [float, float16]}}
  - {op: Not, opset: 1+, types: {T: [bool]}}
  - {op: PRelu, opset: 7-8, types: {T: [float, float16]}}
  - {op: PRelu, opset: 9-15, types: {T: [float, float16]}}
  - {op: PRelu, opset: 16+, types: {T: [float, float16]}}
  - {op: Pad, opset: 2-10, types: {T: [float, float16, int32, uint32]}, imported: true}
  - {op: Pad, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: Pad, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: Pad, opset: 18, types: {T: [float, float16, int32, uint32]}}
  - {op: Pad, opset: 19-20, types: {T: [float, float16, int32, uint32]}}
  - {op: Pad, opset: 21-22, types: {T: [float, float16, int32, uint32]}}
  - {op: Pad, opset: 23+, types: {T: [float, float16, int32, uint32]}}
  - {op: Pow, opset: 7-11, types: {T: [float, float16, int32, uint32]}, imported: true}
  - op: Pow
    opset: 12
    types: {T: [float, float16, int32, uint32], T1: [float, float16, int32, uint32]}
    imported: true
  - op: Pow
    opset: 13-14
    types: {T: [float, float16, int32, uint32], T1: [float, float16, int32, uint32]}
    imported: true
  - op: Pow
    opset: 15+
    types: {T: [float, float16, int32, uint32], T1: [float, float16, int32, uint32]}
    imported: true
  - {op: RMSNormalization, opset: 23+, types: {T: [float, float16], V: [float, float16]}}
  - {op: Range, opset: 11+, each: T, types: {T: [float, int32]}}
  - {op: Reciprocal, opset: 6-12, types: {T: [float, float16]}}
  - {op: Reciprocal, opset: 13+, types: {T: [float, float16]}}
  - {op: ReduceL1, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceL1, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceL1, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceL1, opset: 18+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceL2, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceL2, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceL2, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceL2, opset: 18+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSum, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSum, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSum, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSum, opset: 18+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSumExp, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSumExp, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSumExp, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceLogSumExp, opset: 18+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMax, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMax, opset: 11, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMax, opset: 12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMax, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMax, opset: 18-19, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMax, opset: 20+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMean, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMean, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMean, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMean, opset: 18+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMin, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMin, opset: 11, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMin, opset: 12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMin, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMin, opset: 18-19, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceMin, opset: 20+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceProd, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceProd, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceProd, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceProd, opset: 18+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceSum, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceSum, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceSum, opset: 13+, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceSumSquare, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceSumSquare, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceSumSquare, opset: 13-17, types: {T: [float, float16, int32, uint32]}}
  - {op: ReduceSumSquare, opset: 18+, types: {T: [float, float16, int32, uint32]}}
  - {op: Relu, opset: 6-12, types: {T: [float, float16]}}
  - {op: Relu, opset: 13, types: {T: [float, float16]}}
  - {op: Relu, opset: 14+, types: {T: [float, float16]}}
  - {op: Reshape, opset: 5-12, types: {T: [float, float16, int32, uint8, uint32, bool], shape: [int64]}}
  - {op: Reshape, opset: 13, types: {T: [float, float16, int32, uint8, uint32, bool], shape: [int64]}}
  - {op: Reshape, opset: 14-18, types: {T: [float, float16, int32, uint8, uint32, bool], shape: [int64]}}
  - {op: Reshape, opset: 19-20, types: {T: [float, float16, int32, uint8, uint32, bool], shape: [int64]}}
  - {op: Reshape, opset: 21-22, types: {T: [float, float16, int32, uint8, uint32, bool], shape: [int64]}}
  - {op: Reshape, opset: 23-24, types: {T: [float, float16, int32, uint8, uint32, bool], shape: [int64]}}
  - {op: Reshape, opset: 25+, types: {T: [float, float16, int32, uint8, uint32, bool], shape: [int64]}}
  - {op: Resize, opset: 10, types: {T: [float, float16, int32, uint32]}}
  - {op: Resize, opset: 11-12, types: {T1: [float, float16, int32, uint32]}}
  - {op: Resize, opset: 13-17, types: {T1: [float, float16, int32, uint32]}}
  - {op: Resize, opset: 18, types: {T1: [float, float16, int32, uint32]}}
  - {op: Resize, opset: 19+, types: {T1: [float, float16, int32, uint32]}}
  - {op: RotaryEmbedding, opset: 23+, types: {M: [int64], T: [float, float16]}}
