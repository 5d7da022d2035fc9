format: 2
target: ort-webgpu
domain: ai.onnx
kernels:
  - {op: Abs, opset: 6-12, types: {T: [float, float16]}}
  - {op: Abs, opset: 13+, types: {T: [float, float16]}}
  - {op: Acos, opset: 7+, types: {T: [float, float16]}}
  - {op: Acosh, opset: 9+, types: {T: [float, float16]}}
  - {op: Add, opset: 7-12, types: {T: [float, float16, int32, uint32]}}
  - {op: Add, opset: 13, types: {T: [float, float16, int32, uint32]}}
  - {op: Add, opset: 14+, types: {T: [float, float16, int32, uint32]}}
  - {op: And, opset: 7+, types: {T: [bool]}}
  - {op: ArgMax, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ArgMax, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ArgMax, opset: 13+, types: {T: [float, float16, int32, uint32]}}
  - {op: ArgMin, opset: 1-10, types: {T: [float, float16, int32, uint32]}}
  - {op: ArgMin, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: ArgMin, opset: 13+, types: {T: [float, float16, int32, uint32]}}
  - {op: Asin, opset: 7+, types: {T: [float, float16]}}
  - {op: Asinh, opset: 9+, types: {T: [float, float16]}}
  - {op: Atan, opset: 7+, types: {T: [float, float16]}}
  - {op: Atanh, opset: 9+, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 7-9, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 10, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 11-18, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 19-21, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 22+, types: {T: [float, float16]}}
  - {op: BatchNormalization, opset: 7-8, types: {T: [float, float16]}}
  - {op: BatchNormalization, opset: 9-13, types: {T: [float, float16]}}
  - {op: BatchNormalization, opset: 14, types: {T: [float, float16]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float, float16]}}
  - op: Cast
    opset: 6-8
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - op: Cast
    opset: 9-12
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - op: Cast
    opset: 13-18
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - op: Cast
    opset: 19-20
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - op: Cast
    opset: 21-22
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - op: Cast
    opset: 23
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - op: Cast
    opset: 24
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - op: Cast
    opset: 25+
    types: {T1: [float, float16, int32, uint8, uint32, bool], T2: [float, float16, int32, int64, uint8, uint32, bool]}
  - {op: Ceil, opset: 6-12, types: {T: [float, float16]}}
  - {op: Ceil, opset: 13+, types: {T: [float, float16]}}
  - {op: Clip, opset: 11, each: T, types: {T: [float, float16]}}
  - {op: Clip, opset: 12, each: T, types: {T: [float, float16, int32, uint32]}}
  - {op: Clip, opset: 13+, each: T, types: {T: [float, float16, int32, uint32]}}
  - {op: Concat, opset: 1-3, types: {T: [float, float16, int32, uint32]}, imported: true}
  - {op: Concat, opset: 4-10, types: {T: [float, float16, int32, uint32]}}
  - {op: Concat, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: Concat, opset: 13+, types: {T: [float, float16, int32, uint32]}}
  - {op: Conv, opset: 1-10, types: {T: [float, float16]}}
  - {op: Conv, opset: 11-21, types: {T: [float, float16]}}
  - {op: Conv, opset: 22+, types: {T: [float, float16]}}
  - {op: ConvTranspose, opset: 1-10, types: {T: [float, float16]}}
  - {op: ConvTranspose, opset: 11+, types: {T: [float, float16]}}
  - {op: Cos, opset: 7+, types: {T: [float, float16]}}
  - {op: Cosh, opset: 9+, types: {T: [float, float16]}}
  - {op: CumSum, opset: 11-13, types: {T: [float, float16, int32, uint32], T2: [int32, int64]}, imported: true}
  - {op: CumSum, opset: 14+, types: {T: [float, float16, int32, uint32], T2: [int32, int64]}}
  - {op: DFT, opset: 17-19, types: {T1: [float, float16], T2: [int32, int64]}}
  - {op: DFT, opset: 20+, types: {T1: [float, float16], T2: [int32, int64]}}
  - {op: DepthToSpace, opset: 11-12, types: {T: [float, float16]}}
  - {op: DepthToSpace, opset: 13+, types: {T: [float, float16]}}
  - {op: DequantizeLinear, opset: 10-12, types: {T: [int8, int32, uint8, int4, uint4]}, imported: true}
  - {op: DequantizeLinear, opset: 13-18, types: {T: [int8, int32, uint8, int4, uint4]}, imported: true}
  - op: DequantizeLinear
    opset: 19-20
    types: {T1: [int8, int32, uint8, int4, uint4], T2: [float, float16]}
    imported: true
  - {op: DequantizeLinear, opset: 21-22, types: {T1: [int8, int32, uint8, int4, uint4], T2: [float, float16]}}
  - {op: DequantizeLinear, opset: 23+, types: {T1: [int8, int32, uint8, int4, uint4], T2: [float, float16]}}
  - {op: Div, opset: 7-12, types: {T: [float, float16, int32, uint32]}}
  - {op: Div, opset: 13, types: {T: [float, float16, int32, uint32]}}
  - {op: Div, opset: 14+, types: {T: [float, float16, int32, uint32]}}
  - {op: Einsum, opset: 12+, types: {T: [float, float16]}}
  - {op: Elu, opset: 6+, types: {T: [float, float16]}}
  - {op: Equal, opset: 7-10, types: {T: [float, float16, int32, uint32]}, imported: true}
  - {op: Equal, opset: 11-12, types: {T: [float, float16, int32, uint32]}}
  - {op: Equal, opset: 13-18, types: {T: [float, float16, int32, uint32]}}
  - {op: Equal, opset: 19+, types: {T: [float, float16, int32, uint32]}}
  - {op: Erf, opset: 9-12, types: {T: [float, float16]}}
  - {op: Erf, opset: 13+, types: {T: [float, float16]}}
  - {op: Exp, opset: 6-12, types: {T: [float, float16]}}
  - {op: Exp, opset: 13+, types: {T: [float, float16]}}
  - {op: Expand, opset: 8-12, types: {T: [float, float16, int32, uint8, uint32, bool]}}
  - {op: Expand, opset: 13+, types: {T: [float, float16, int32, uint8, uint32, bool]}}
  - {op: Flatten, opset: 1-8, types: {T: [float, float16, int32, uint32, bool]}, imported: true}
  - {op: Flatten, opset: 9-10, types: {T: [float, float16, int32, uint32, bool]}}
  - {op: Flatten, opset: 11-12, types: {T: [float, float16, int32, uint32, bool]}}
  - {op: Flatten, opset: 13-20, types: {T: [float, float16, int32, uint32, bool]}}
  - {op: Flatten, opset: 21+, types: {T: [float, float16, int32, uint32, bool]}}
  - {op: Floor, opset: 6-12, types: {T: [float, float16]}}
  - {op: Floor, opset: 13+, types: {T: [float, float16]}}
