format: 2
target: ort-cuda
domain: ai.onnx
kernels:
  - {op: Abs, opset: 6-12, types: {T: [numbers]}, until: "1.23"}
  - {op: Abs, opset: 6-12, each: T, types: {T: [numbers]}, since: "1.24"}
  - {op: Abs, opset: 13+, types: {T: [numbers, bfloat16]}, until: "1.23"}
  - {op: Abs, opset: 13+, each: T, types: {T: [numbers, bfloat16]}, since: "1.24"}
  - {op: Add, opset: 7-12, types: {T: [floats, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Add, opset: 7-12, each: T, types: {T: [floats, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Add, opset: 13, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Add, opset: 13, each: T, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Add, opset: 14+, types: {T: [numbers, bfloat16]}, until: "1.23"}
  - {op: Add, opset: 14+, each: T, types: {T: [numbers, bfloat16]}, since: "1.24"}
  - {op: Affine, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: Affine, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: And, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: ArgMax, opset: 1-11, types: {T: [floats]}, until: "1.23"}
  - {op: ArgMax, opset: 1-11, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ArgMax, opset: 12, types: {T: [floats]}, until: "1.23"}
  - {op: ArgMax, opset: 12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ArgMax, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: ArgMax, opset: 13+, each: T, types: {T: [floats, bfloat16 since 1.32]}, since: "1.24"}
  - {op: ArgMin, opset: 1-11, types: {T: [floats]}, until: "1.23"}
  - {op: ArgMin, opset: 1-11, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ArgMin, opset: 12, types: {T: [floats]}, until: "1.23"}
  - {op: ArgMin, opset: 12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ArgMin, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: ArgMin, opset: 13+, each: T, types: {T: [floats, bfloat16 since 1.32]}, since: "1.24"}
  - {op: Attention, opset: 23, types: {T1: [bfloat16], T2: [bfloat16], U: [bfloat16, bool]}, since: "1.32"}
  - {op: Attention, opset: 23, types: {T1: [float], T2: [float], U: [float, bool]}, since: "1.32"}
  - {op: Attention, opset: 23, types: {T1: [float16], T2: [float16], U: [float16, bool]}, since: "1.32"}
  - {op: Attention, opset: 24+, types: {T1: [bfloat16], T2: [bfloat16], U: [bfloat16, bool]}, since: "1.32"}
  - {op: Attention, opset: 24+, types: {T1: [float], T2: [float], U: [float, bool]}, since: "1.32"}
  - {op: Attention, opset: 24+, types: {T1: [float16], T2: [float16], U: [float16, bool]}, since: "1.32"}
  - {op: AveragePool, opset: 7-9, types: {T: [floats]}, until: "1.23"}
  - {op: AveragePool, opset: 7-9, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: AveragePool, opset: 10, types: {T: [floats]}, until: "1.23"}
  - {op: AveragePool, opset: 10, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: AveragePool, opset: 11+, types: {T: [floats]}, until: "1.23"}
  - {op: AveragePool, opset: 11-18, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: AveragePool, opset: 19-21, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: AveragePool, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: BatchNormalization, opset: 7-8, types: {T: [floats]}, until: "1.23"}
  - {op: BatchNormalization, opset: 7-8, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: BatchNormalization, opset: 9-13, types: {T: [floats]}, until: "1.23"}
  - {op: BatchNormalization, opset: 9-13, each: T, types: {T: [floats]}, since: "1.24"}
  - op: BatchNormalization
    opset: 14
    types: {T: [float, double until 1.23, float16 until 1.23], U: [float, double until 1.23, float16 until 1.23]}
  - {op: BatchNormalization, opset: 14, types: {T: [double], U: [double]}, since: "1.24"}
  - {op: BatchNormalization, opset: 14, types: {T: [float16], U: [float16]}, since: "1.24"}
  - op: BatchNormalization
    opset: 15+
    types:
      T: [float, double until 1.23, float16 until 1.23]
      T1: [float, double until 1.23, float16 until 1.23]
      T2: [float, double until 1.23, float16 until 1.23]
  - {op: BatchNormalization, opset: 15+, types: {T: [double], T1: [double], T2: [double]}, since: "1.24"}
  - {op: BatchNormalization, opset: 15+, types: {T: [float16], T1: [float16], T2: [float16]}, since: "1.24"}
  - {op: BitShift, opset: 11-27, each: T, types: {T: [unsigned]}, since: "1.32"}
  - {op: BitShift, opset: 28+, each: T, types: {T: [integers]}, since: "1.32"}
  - {op: BitwiseAnd, opset: 18+, each: T, types: {T: [integers]}, since: "1.32"}
  - {op: BitwiseNot, opset: 18+, each: T, types: {T: [integers]}, since: "1.32"}
  - {op: BitwiseOr, opset: 18+, each: T, types: {T: [integers]}, since: "1.32"}
  - {op: BitwiseXor, opset: 18+, each: T, types: {T: [integers]}, since: "1.32"}
  - op: Cast
    opset: 6-8
    types: {T1: [numbers, bool], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}
    until: "1.23"
    imported: true
  - op: Cast
    opset: 6-8
    each: T1
    types: {T1: [numbers, bool], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]}
    since: "1.24"
    imported: true
  - op: Cast
    opset: 9-12
    types: {T1: [numbers, bool], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]}
    until: "1.23"
    imported: true
  - op: Cast
    opset: 9-12
    each: T1
    types: {T1: [numbers, bool], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]}
    since: "1.24"
    imported: true
  - op: Cast
    opset: 13-18
    types:
      T1: [numbers, bfloat16, bool]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
    until: "1.23"
    imported: true
  - op: Cast
    opset: 13-18
    each: T1
    types: {T1: [numbers, bfloat16, bool], T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]}
    since: "1.24"
    imported: true
  - op: Cast
    opset: 19+
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
    until: "1.23"
  - op: Cast
    opset: 19-20
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]
    since: "1.24"
    imported: true
    each: T1
  - op: Cast
    opset: 23+
    types:
      T1: [float4e2m1]
      T2: [float]
    since: "1.24"
    until: "1.24"
  - op: Cast
    opset: 21-22
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]
    since: "1.24"
    imported: true
    each: T1
  - op: Cast
    opset: 23+
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]
    since: "1.24"
    until: "1.24"
    each: T1
  - op: Cast
    opset: 23-24
    each: T1
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]
    since: "1.32"
  - {op: Cast, opset: 23-24, types: {T1: [float4e2m1], T2: [float]}, since: "1.32"}
  - op: Cast
    opset: 25-27
    each: T1
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]
    since: "1.32"
  - {op: Cast, opset: 25-27, types: {T1: [float4e2m1], T2: [float]}, since: "1.32"}
  - op: Cast
    opset: 28+
    each: T1
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2]
      T2: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1]
    since: "1.32"
  - {op: Cast, opset: 28+, types: {T1: [float4e2m1], T2: [float]}, since: "1.32"}
  - {op: Ceil, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Ceil, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Ceil, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: Ceil, opset: 13+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Clip, opset: 6-10, types: {T: [float]}}
  - {op: Clip, opset: 11, types: {T: [float]}}
  - {op: Clip, opset: 12, types: {T: [floats, int8, int64, uint8, uint64]}}
  - {op: Clip, opset: 13+, types: {T: [floats, int8, int64, uint8, uint64]}}
  - {op: Compress, opset: 9-10, types: {T: [numbers, bfloat16, bool], T1: [bool]}, imported: true}
  - {op: Compress, opset: 11+, types: {T: [numbers, bfloat16, bool], T1: [bool]}, until: "1.24", imported: true}
  - {op: Compress, opset: 11-27, types: {T: [numbers, bfloat16, bool], T1: [bool]}, since: "1.32", imported: true}
  - {op: Compress, opset: 28+, types: {T: [numbers, bfloat16, bool], T1: [bool]}, since: "1.32"}
  - {op: Concat, opset: 4-10, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Concat, opset: 11-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Concat, opset: 13+, types: {T: [numbers, bfloat16, bool]}}
  - {op: ConcatFromSequence, opset: 11+, types: {S: [seq(numbers), seq(bfloat16), seq(bool)]}, imported: true}
  - {op: ConstantOfShape, opset: 9+, types: {T1: [int64], T2: [numbers, bfloat16, bool]}, until: "1.24", imported: true}
  - {op: ConstantOfShape, opset: 9-20, types: {T1: [int64], T2: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: ConstantOfShape, opset: 21-22, types: {T1: [int64], T2: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: ConstantOfShape, opset: 23-24, types: {T1: [int64], T2: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: ConstantOfShape, opset: 25+, types: {T1: [int64], T2: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Conv, opset: 1-10, types: {T: [floats]}, until: "1.23"}
  - {op: Conv, opset: 1-10, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Conv, opset: 11+, types: {T: [floats]}, until: "1.23"}
  - {op: Conv, opset: 11-21, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Conv, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: ConvTranspose, opset: 1-10, types: {T: [floats]}, until: "1.23"}
  - {op: ConvTranspose, opset: 1-10, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: ConvTranspose, opset: 11+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: ConvTranspose, opset: 11-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: ConvTranspose, opset: 11+, types: {T: [floats]}, until: "1.23"}
  - {op: ConvTranspose, opset: 22+, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: Cos, opset: 7+, each: T, types: {T: [floats]}, since: "1.24", until: "1.24"}
  - {op: Cos, opset: 7-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: Cos, opset: 7+, types: {T: [floats]}, until: "1.23"}
  - {op: Cos, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: Crop, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: Crop, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: CumSum, opset: 11-13, types: {T: [float, double, int32, int64, uint32, uint64], T2: [int32, int64]}}
  - {op: CumSum, opset: 14+, types: {T: [floats, int32, int64, uint32, uint64], T2: [int32, int64]}}
  - {op: DeformConv, opset: 19-21, each: T, types: {T: [floats]}, since: "1.32"}
  - {op: DeformConv, opset: 22+, each: T, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: DepthToSpace, opset: 1-10, types: {T: [floats]}}
  - {op: DepthToSpace, opset: 11-12, types: {T: [floats]}}
  - {op: DepthToSpace, opset: 13+, types: {T: [floats]}, until: "1.24"}
  - {op: DepthToSpace, opset: 13-27, types: {T: [floats]}, since: "1.32"}
  - {op: DepthToSpace, opset: 28+, types: {T: [floats]}, since: "1.32"}
  - {op: DequantizeLinear, opset: 10-12, types: {T: [int8, uint8 until 1.23]}}
  - {op: DequantizeLinear, opset: 10-12, types: {T: [uint8]}, since: "1.24"}
  - {op: DequantizeLinear, opset: 13-18, types: {T: [int8, uint8 until 1.23]}}
  - {op: DequantizeLinear, opset: 13-18, types: {T: [uint8]}, since: "1.24"}
  - op: DequantizeLinear
    opset: 19-20
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2], T2: [float, float16]}
    until: "1.23"
  - op: DequantizeLinear
    opset: 19-20
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2], T2: [float]}
    since: "1.24"
  - op: DequantizeLinear
    opset: 19-20
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2], T2: [float16]}
    since: "1.24"
  - op: DequantizeLinear
    opset: 21+
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float, float16]}
    until: "1.23"
  - op: DequantizeLinear
    opset: 21-22
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float]}
    since: "1.32"
  - op: DequantizeLinear
    opset: 21-22
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float16]}
    since: "1.32"
  - op: DequantizeLinear
    opset: 21+
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float]}
    since: "1.24"
    until: "1.24"
  - op: DequantizeLinear
    opset: 21+
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float16]}
    since: "1.24"
    until: "1.24"
  - op: DequantizeLinear
    opset: 23-24
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float], T3: [float]}
    since: "1.32"
  - op: DequantizeLinear
    opset: 23-24
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float16], T3: [float16]}
    since: "1.32"
  - op: DequantizeLinear
    opset: 25+
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float], T3: [float]}
    since: "1.32"
  - op: DequantizeLinear
    opset: 25+
    each: T1
    types: {T1: [int8, uint8, float8e4m3fn, float8e5m2, int4, uint4], T2: [float16], T3: [float16]}
    since: "1.32"
  - {op: Div, opset: 7-12, types: {T: [floats, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Div, opset: 7-12, each: T, types: {T: [floats, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Div, opset: 13, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, until: "1.23"}
  - {op: Div, opset: 13, each: T, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}, since: "1.24"}
  - {op: Div, opset: 14+, types: {T: [numbers, bfloat16]}, until: "1.23"}
  - {op: Div, opset: 14+, each: T, types: {T: [numbers, bfloat16]}, since: "1.24"}
  - {op: Dropout, opset: 7-9, types: {T: [floats]}}
  - {op: Dropout, opset: 10-11, types: {T: [floats], T1: [bool]}}
  - {op: Dropout, opset: 12, types: {T: [floats], T1: [floats], T2: [bool]}}
  - {op: Dropout, opset: 13+, types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [bool]}, imported: true}
  - op: DynamicSlice
    opset: 1+
    types: {T: [numbers, bfloat16, bool], Tind: [int32, int64 until 1.23]}
    imported: true
  - {op: DynamicSlice, opset: 1+, types: {T: [numbers, bfloat16, bool], Tind: [int64]}, since: "1.24", imported: true}
  - {op: Einsum, opset: 12+, types: {T: [floats]}, until: "1.24"}
  - {op: Einsum, opset: 12-27, types: {T: [floats]}, since: "1.32"}
  - {op: Einsum, opset: 28+, types: {T: [floats]}, since: "1.32"}
  - {op: Elu, opset: 6+, types: {T: [floats]}, until: "1.23"}
  - {op: Elu, opset: 6+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Equal, opset: 7-10, types: {T: [int32, int64, bool]}, until: "1.23"}
  - {op: Equal, opset: 7-10, each: T, types: {T: [int32, int64, bool]}, since: "1.24"}
  - {op: Equal, opset: 11-12, types: {T: [floats, int32, int64, uint32, uint64, bool]}, until: "1.23"}
  - {op: Equal, opset: 11-12, each: T, types: {T: [floats, int32, int64, uint32, uint64, bool]}, since: "1.24"}
  - op: Equal
    opset: 13+
    each: T
    types: {T: [floats, int32, int64, uint32, uint64, bool], T1: [bool]}
    since: "1.24"
    until: "1.24"
  - op: Equal
    opset: 13-18
    each: T
    types: {T: [floats, int32, int64, uint32, uint64, bool], T1: [bool]}
    since: "1.32"
  - {op: Equal, opset: 13+, types: {T: [floats, int32, int64, uint32, uint64, bool], T1: [bool]}, until: "1.23"}
  - op: Equal
    opset: 19+
    each: T
    types: {T: [floats, int32, int64, uint32, uint64, bool], T1: [bool]}
    since: "1.32"
  - {op: Erf, opset: 9-12, types: {T: [floats]}, until: "1.23"}
  - {op: Erf, opset: 9-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Erf, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Erf, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Exp, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Exp, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Exp, opset: 13+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Exp, opset: 13+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Expand, opset: 8-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Expand, opset: 13+, types: {T: [numbers, bfloat16, bool]}}
  - op: EyeLike
    opset: 9+
    types: {T1: [float, double, int32, int64, uint64], T2: [float, double, int32, int64, uint64]}
  - {op: Flatten, opset: 1-8, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Flatten, opset: 9-10, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Flatten, opset: 11-12, types: {T: [numbers, bfloat16, bool]}, imported: true}
  - {op: Flatten, opset: 13+, types: {T: [numbers, bfloat16, bool]}, until: "1.24"}
  - {op: Flatten, opset: 13-20, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Flatten, opset: 21-22, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Flatten, opset: 23-24, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Flatten, opset: 25+, types: {T: [numbers, bfloat16, bool]}, since: "1.32"}
  - {op: Floor, opset: 6-12, types: {T: [floats]}, until: "1.23"}
  - {op: Floor, opset: 6-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: Floor, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: Floor, opset: 13+, each: T, types: {T: [floats]}, since: "1.24"}
