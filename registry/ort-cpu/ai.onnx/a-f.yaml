format: 2
target: ort-cpu
domain: ai.onnx
kernels:
  - {op: Abs, opset: 6-12, each: T, types: {T: [float, double, integers]}}
  - {op: Abs, opset: 13+, each: T, types: {T: [float, double, integers]}}
  - {op: Acos, opset: 7+, types: {T: [float]}, until: "1.20"}
  - {op: Acos, opset: 7-21, types: {T: [float]}, since: "1.21"}
  - {op: Acos, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Acosh, opset: 9+, types: {T: [float]}, until: "1.20"}
  - {op: Acosh, opset: 9-21, types: {T: [float]}, since: "1.21"}
  - {op: Acosh, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Add, opset: 7-12, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - {op: Add, opset: 13, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - op: Add
    opset: 14+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21]}
  - {op: Affine, opset: 1+, types: {T: [float]}}
  - {op: AffineGrid, opset: 20+, each: T1, types: {T1: [float, double], T2: [int64]}, since: "1.17"}
  - {op: And, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: ArgMax, opset: 1-10, each: T, types: {T: [float, int8, int32, uint8, double since 1.20, int64 since 1.20]}}
  - {op: ArgMax, opset: 11-12, each: T, types: {T: [float, double, int8, int32, uint8, int64 since 1.20]}}
  - {op: ArgMax, opset: 13+, each: T, types: {T: [float, double, int8, int32, uint8, int64 since 1.20]}}
  - op: ArgMin
    opset: 1-10
    each: T
    types: {T: [float, int32, double since 1.20, int8 since 1.20, int64 since 1.20, uint8 since 1.20]}
  - op: ArgMin
    opset: 11-12
    each: T
    types: {T: [float, double, int32, int8 since 1.20, int64 since 1.20, uint8 since 1.20]}
  - op: ArgMin
    opset: 13+
    each: T
    types: {T: [float, double, int32, int8 since 1.20, int64 since 1.20, uint8 since 1.20]}
  - {op: Asin, opset: 7+, types: {T: [float]}, until: "1.20"}
  - {op: Asin, opset: 7-21, types: {T: [float]}, since: "1.21"}
  - {op: Asin, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Asinh, opset: 9+, types: {T: [float]}, until: "1.20"}
  - {op: Asinh, opset: 9-21, types: {T: [float]}, since: "1.21"}
  - {op: Asinh, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Atan, opset: 7+, types: {T: [float]}, until: "1.20"}
  - {op: Atan, opset: 7-21, types: {T: [float]}, since: "1.21"}
  - {op: Atan, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Atanh, opset: 9+, types: {T: [float]}, until: "1.20"}
  - {op: Atanh, opset: 9-21, types: {T: [float]}, since: "1.21"}
  - {op: Atanh, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Attention, opset: 23+, types: {T1: [float], T2: [float], U: [float, bool]}, since: "1.23", until: "1.23.1"}
  - {op: Attention, opset: 23+, types: {T1: [float16], T2: [float16], U: [float16, bool]}, since: "1.23", until: "1.23.1"}
  - {op: Attention, opset: 23, types: {T1: [float], T2: [float], U: [float, bool]}, since: "1.24"}
  - {op: Attention, opset: 23, types: {T1: [float16], T2: [float16], U: [float16, bool]}, since: "1.24"}
  - {op: Attention, opset: 24+, types: {T1: [float], T2: [float], U: [float, bool]}, since: "1.24"}
  - {op: Attention, opset: 24+, types: {T1: [float16], T2: [float16], U: [float16, bool]}, since: "1.24"}
  - {op: AveragePool, opset: 7-9, types: {T: [float]}}
  - {op: AveragePool, opset: 10, types: {T: [float]}}
  - {op: AveragePool, opset: 11-18, types: {T: [float]}}
  - {op: AveragePool, opset: 19+, types: {T: [float]}, until: "1.20"}
  - {op: AveragePool, opset: 19-21, types: {T: [float]}, since: "1.21"}
  - {op: AveragePool, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: BatchNormalization, opset: 7-8, each: T, types: {T: [float, double]}}
  - {op: BatchNormalization, opset: 9-13, each: T, types: {T: [float, double]}}
  - {op: BatchNormalization, opset: 14, types: {T: [double], U: [double]}}
  - {op: BatchNormalization, opset: 14, types: {T: [float], U: [float]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [double], T1: [double], T2: [double]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float], T1: [float], T2: [float]}}
  - {op: BitCast, opset: 26+, types: {T1: [numbers, bfloat16], T2: [numbers, bfloat16]}, since: "1.25"}
  - {op: BitShift, opset: 11+, each: T, types: {T: [uint8, uint32, uint64]}, until: "1.31"}
  - {op: BitShift, opset: 11-27, each: T, types: {T: [unsigned]}, since: "1.32"}
  - {op: BitShift, opset: 28+, each: T, types: {T: [integers]}, since: "1.32"}
  - {op: BitwiseAnd, opset: 18+, each: T, types: {T: [integers]}}
  - {op: BitwiseNot, opset: 18+, each: T, types: {T: [integers]}}
  - {op: BitwiseOr, opset: 18+, each: T, types: {T: [integers]}}
  - {op: BitwiseXor, opset: 18+, each: T, types: {T: [integers]}}
  - {op: BlackmanWindow, opset: 17+, types: {T1: [int32, int64], T2: [float, double, integers]}}
  - op: Cast
    opset: 6-12
    types:
      T1: [basic, bfloat16, float8s, int4 since 1.23, uint4 since 1.23, int2 since 1.24, uint2 since 1.24]
      T2: [basic, bfloat16, float8s, int4 since 1.23, uint4 since 1.23, int2 since 1.24, uint2 since 1.24]
    imported: true
  - op: Cast
    opset: 13-18
    types:
      T1: [basic, bfloat16, float8s, int4 since 1.23, uint4 since 1.23, int2 since 1.24, uint2 since 1.24]
      T2: [basic, bfloat16, float8s, int4 since 1.23, uint4 since 1.23, int2 since 1.24, uint2 since 1.24]
    imported: true
  - {op: Cast, opset: 19+, types: {T1: [basic, bfloat16, float8s], T2: [basic, bfloat16, float8s]}, until: "1.17.0"}
  - op: Cast
    opset: 19-20
    types:
      T1: [basic, bfloat16, float8s, int4 since 1.23, uint4 since 1.23, int2 since 1.24, uint2 since 1.24]
      T2: [basic, bfloat16, float8s, int4 since 1.23, uint4 since 1.23, int2 since 1.24, uint2 since 1.24]
    since: "1.18"
    imported: true
  - op: Cast
    opset: 21+
    types: {T1: [basic, bfloat16, float8s], T2: [basic, bfloat16, float8s]}
    since: "1.18"
    until: "1.22"
  - op: Cast
    opset: 21-22
    types:
      T1: [basic, bfloat16, float8s, int4, uint4, int2 since 1.24, uint2 since 1.24]
      T2: [basic, bfloat16, float8s, int4, uint4, int2 since 1.24, uint2 since 1.24]
    since: "1.23"
    imported: true
  - op: Cast
    opset: 23+
    types: {T1: [basic, bfloat16, float8s, int4, uint4], T2: [basic, bfloat16, float8s, int4, uint4]}
    since: "1.23"
    until: "1.23.1"
  - op: Cast
    opset: 23
    types:
      T1: [basic, bfloat16, float8s, int4, uint4, int2, uint2]
      T2: [basic, bfloat16, float8s, int4, uint4, int2, uint2]
    since: "1.24"
    imported: true
  - op: Cast
    opset: 24
    types:
      T1: [basic, bfloat16, float8s, int4, uint4, int2, uint2, float8e8m0 since 1.27]
      T2: [basic, bfloat16, float8s, int4, uint4, int2, uint2, float8e8m0 since 1.27]
    since: "1.24"
    imported: true
  - op: Cast
    opset: 25+
    types:
      T1: [basic, bfloat16, float8s, int4, uint4, int2, uint2, float8e8m0 since 1.27]
      T2: [basic, bfloat16, float8s, int4, uint4, int2, uint2, float8e8m0 since 1.27]
    since: "1.24"
    until: "1.31"
  - op: Cast
    opset: 25-27
    types:
      T1: [basic, bfloat16, float8s, float8e8m0, int4, uint4, int2, uint2]
      T2: [basic, bfloat16, float8s, float8e8m0, int4, uint4, int2, uint2]
    since: "1.32"
  - op: Cast
    opset: 28+
    types:
      T1: [basic, bfloat16, float8s, float8e8m0, int4, uint4, int2, uint2]
      T2: [basic, bfloat16, float8s, float8e8m0, int4, uint4, int2, uint2]
    since: "1.32"
  - {op: Ceil, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Ceil, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: Celu, opset: 12+, types: {T: [float]}, until: "1.31"}
  - {op: Celu, opset: 12-27, types: {T: [float]}, since: "1.32"}
  - {op: Celu, opset: 28+, each: T, types: {T: [floats, bfloat16]}, since: "1.32"}
  - {op: Clip, opset: 6-10, types: {T: [float]}}
  - {op: Clip, opset: 11, types: {T: [float]}}
  - {op: Clip, opset: 12, types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, float16 since 1.19]}}
  - {op: Clip, opset: 13+, types: {T: [float, double, int8, int32, int64, uint8, uint32, uint64, float16 since 1.19]}}
  - {op: Col2Im, opset: 18+, types: {T: [float]}}
  - {op: Compress, opset: 9-10, types: {T: [basic, bfloat16], T1: [bool]}, imported: true}
  - {op: Compress, opset: 11+, types: {T: [basic, bfloat16], T1: [bool]}, until: "1.31", imported: true}
  - {op: Compress, opset: 11-27, types: {T: [basic, bfloat16], T1: [bool]}, since: "1.32", imported: true}
  - {op: Compress, opset: 28+, types: {T: [basic, bfloat16], T1: [bool]}, since: "1.32"}
  - {op: Concat, opset: 4-10, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Concat, opset: 11-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Concat, opset: 13+, types: {T: [basic, bfloat16]}}
  - {op: ConcatFromSequence, opset: 11+, types: {S: [seq(basic), seq(bfloat16)]}, imported: true}
  - {op: ConstantOfShape, opset: 9+, types: {T1: [int64], T2: [numbers, bool]}, until: "1.16.2"}
  - op: ConstantOfShape
    opset: 9-19
    types: {T1: [int64], T2: [numbers, bool, bfloat16 since 1.18]}
    since: "1.17"
    imported: true
  - op: ConstantOfShape
    opset: 20+
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}
    since: "1.17"
    until: "1.17.0"
  - {op: ConstantOfShape, opset: 20, types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}, since: "1.18"}
  - op: ConstantOfShape
    opset: 21+
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}
    since: "1.18"
    until: "1.22"
  - {op: ConstantOfShape, opset: 21-22, types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}, since: "1.23"}
  - op: ConstantOfShape
    opset: 23+
    types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}
    since: "1.23"
    until: "1.23.1"
  - {op: ConstantOfShape, opset: 23, types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}, since: "1.24"}
  - {op: ConstantOfShape, opset: 24, types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}, since: "1.24"}
  - {op: ConstantOfShape, opset: 25+, types: {T1: [int64], T2: [numbers, bfloat16, bool, float8s]}, since: "1.24"}
  - {op: Conv, opset: 1-10, types: {T: [float]}}
  - {op: Conv, opset: 11+, types: {T: [float]}, until: "1.20"}
  - {op: Conv, opset: 11-21, types: {T: [float]}, since: "1.21"}
  - {op: Conv, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: ConvInteger, opset: 10+, types: {T1: [uint8, int8 since 1.24], T2: [uint8, int8 since 1.24], T3: [int32]}}
  - {op: ConvTranspose, opset: 1-10, types: {T: [float]}}
  - {op: ConvTranspose, opset: 11+, types: {T: [float]}, until: "1.20"}
  - {op: ConvTranspose, opset: 11-21, types: {T: [float]}, since: "1.21"}
  - {op: ConvTranspose, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Cos, opset: 7+, types: {T: [float]}, until: "1.20"}
  - {op: Cos, opset: 7-21, each: T, types: {T: [float, double since 1.29]}, since: "1.21"}
  - {op: Cos, opset: 22+, each: T, types: {T: [float, double since 1.29]}, since: "1.21"}
  - {op: Cosh, opset: 9+, types: {T: [float]}, until: "1.20"}
  - {op: Cosh, opset: 9-21, types: {T: [float]}, since: "1.21"}
  - {op: Cosh, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Crop, opset: 1+, types: {T: [float]}}
  - op: CumProd
    opset: 26+
    each: T
    types: {T: [float, double, int32, int64, uint32, uint64], T2: [int32, int64]}
    since: "1.25"
  - {op: CumSum, opset: 11-13, each: T, types: {T: [float, double, int32, int64], T2: [int32, int64]}}
  - {op: CumSum, opset: 14+, each: T, types: {T: [float, double, int32, int64], T2: [int32, int64]}}
  - {op: DFT, opset: 17+, types: {T1: [float, double], T2: [int32, int64]}, until: "1.16.2"}
  - {op: DFT, opset: 17-19, types: {T1: [float, double], T2: [int32, int64]}, since: "1.17"}
  - {op: DFT, opset: 20+, types: {T1: [float, double], T2: [int32, int64]}, since: "1.17"}
  - {op: DeformConv, opset: 19-21, each: T, types: {T: [float, double]}, since: "1.25"}
  - {op: DeformConv, opset: 22+, each: T, types: {T: [float, double]}, since: "1.25"}
  - {op: DepthToSpace, opset: 1-10, types: {T: [float, double]}}
  - {op: DepthToSpace, opset: 11-12, types: {T: [float, double, uint8 since 1.21, int8 since 1.28]}}
  - {op: DepthToSpace, opset: 13+, types: {T: [float, double, uint8 since 1.21, int8 since 1.28]}, until: "1.31"}
  - {op: DepthToSpace, opset: 13-27, types: {T: [float, double, int8, uint8]}, since: "1.32"}
  - {op: DepthToSpace, opset: 28+, types: {T: [float, double, int8, uint8]}, since: "1.32"}
  - {op: DequantizeLinear, opset: 10-12, each: T, types: {T: [int8, int32, uint8]}}
  - {op: DequantizeLinear, opset: 13-18, each: T, types: {T: [int8, int32, uint8]}}
  - op: DequantizeLinear
    opset: 19+
    each: T1
    types: {T1: [int8, int32, uint8, float8s], T2: [float, float16]}
    until: "1.17.0"
  - op: DequantizeLinear
    opset: 19-20
    each: T1
    types: {T1: [int8, int32, uint8, float8s], T2: [float, float16]}
    since: "1.18"
  - op: DequantizeLinear
    opset: 21+
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4 since 1.19, uint4 since 1.19], T2: [float, float16]}
    since: "1.18"
    until: "1.22"
  - op: DequantizeLinear
    opset: 21-22
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4], T2: [float, float16]}
    since: "1.23"
  - op: DequantizeLinear
    opset: 23+
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4], T2: [float, float16]}
    since: "1.23"
    until: "1.23.1"
  - op: DequantizeLinear
    opset: 23
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4], T2: [float, float16]}
    since: "1.24"
    until: "1.30"
  - op: DequantizeLinear
    opset: 23
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4], T2: [float, float16], T3: [float, float16]}
    since: "1.31"
  - op: DequantizeLinear
    opset: 24
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4], T2: [float, float16]}
    since: "1.24"
    until: "1.30"
  - op: DequantizeLinear
    opset: 24
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4], T2: [float, float16], T3: [float, float16]}
    since: "1.31"
  - op: DequantizeLinear
    opset: 25+
    each: T1
    types: {T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4, int2, uint2], T2: [float, float16]}
    since: "1.24"
    until: "1.30"
  - op: DequantizeLinear
    opset: 25+
    each: T1
    types:
      T1: [int8, int16, int32, uint8, uint16, float8s, int4, uint4, int2, uint2]
      T2: [float, float16]
      T3: [float, float16]
    since: "1.31"
  - {op: Det, opset: 11+, types: {T: [float]}, until: "1.20"}
  - {op: Det, opset: 11-21, types: {T: [float]}, since: "1.21"}
  - {op: Det, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Div, opset: 7-12, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - {op: Div, opset: 13, each: T, types: {T: [float, double, int32, int64, uint32 since 1.21, uint64 since 1.21]}}
  - op: Div
    opset: 14+
    each: T
    types: {T: [float, double, int32, int64, int8 since 1.21, int16 since 1.21, unsigned since 1.21]}
  - {op: Dropout, opset: 7-9, types: {T: [floats]}}
  - {op: Dropout, opset: 10-11, types: {T: [floats], T1: [bool]}}
  - {op: Dropout, opset: 12, each: T, types: {T: [float, double], T1: [double], T2: [bool]}}
  - {op: Dropout, opset: 12, each: T, types: {T: [float, double], T1: [float], T2: [bool]}}
  - {op: Dropout, opset: 13+, each: T, types: {T: [float, double], T1: [double], T2: [bool]}, until: "1.20"}
  - {op: Dropout, opset: 13+, each: T, types: {T: [float, double], T1: [float], T2: [bool]}, until: "1.20"}
  - {op: Dropout, opset: 13-21, each: T, types: {T: [float, double], T1: [double], T2: [bool]}, since: "1.21"}
  - {op: Dropout, opset: 13-21, each: T, types: {T: [float, double], T1: [float], T2: [bool]}, since: "1.21"}
  - {op: Dropout, opset: 22+, each: T, types: {T: [float, double], T1: [double], T2: [bool]}, since: "1.21"}
  - {op: Dropout, opset: 22+, each: T, types: {T: [float, double], T1: [float], T2: [bool]}, since: "1.21"}
  - {op: DynamicQuantizeLinear, opset: 11+, types: {T2: [uint8]}}
  - {op: DynamicSlice, opset: 1+, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
  - {op: Einsum, opset: 12+, types: {T: [float, double, int32, int64]}, until: "1.31"}
  - {op: Einsum, opset: 12-27, types: {T: [float, double, int32, int64]}, since: "1.32"}
  - {op: Einsum, opset: 28+, types: {T: [float, double, bfloat16, int32, int64]}, since: "1.32"}
  - {op: Elu, opset: 6+, types: {T: [float]}, until: "1.20"}
  - {op: Elu, opset: 6-21, types: {T: [float]}, since: "1.21"}
  - {op: Elu, opset: 22+, types: {T: [float]}, since: "1.21"}
  - {op: Equal, opset: 7-10, each: T, types: {T: [float, double, int32, int64, bool], T1: [bool]}, imported: true}
  - op: Equal
    opset: 11-12
    each: T
    types: {T: [float, double, int32, int64, bool, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: Equal
    opset: 13-18
    each: T
    types: {T: [float, double, int32, int64, bool, int8 since 1.21, int16 since 1.21, unsigned since 1.21], T1: [bool]}
  - op: Equal
    opset: 19+
    each: T
    types:
      T: [float, double, int32, int64, bool, string, int8 since 1.21, int16 since 1.21, unsigned since 1.21]
      T1: [bool]
  - {op: Erf, opset: 9-12, types: {T: [float]}}
  - {op: Erf, opset: 13+, types: {T: [float]}}
  - {op: Exp, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Exp, opset: 13+, each: T, types: {T: [float, double]}}
  - {op: Expand, opset: 8-12, each: T, types: {T: [basic]}}
  - {op: Expand, opset: 13+, each: T, types: {T: [basic]}}
  - op: EyeLike
    opset: 9+
    types: {T1: [float, double, int32, int64, uint64], T2: [float, double, int32, int64, uint64]}
    until: "1.20"
  - op: EyeLike
    opset: 9-21
    types: {T1: [float, double, int32, int64, uint64], T2: [float, double, int32, int64, uint64]}
    since: "1.21"
  - op: EyeLike
    opset: 22+
    types: {T1: [float, double, int32, int64, uint64], T2: [float, double, int32, int64, uint64]}
    since: "1.21"
  - {op: Flatten, opset: 1-8, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Flatten, opset: 9-10, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Flatten, opset: 11-12, types: {T: [basic, bfloat16]}, imported: true}
  - {op: Flatten, opset: 13+, types: {T: [basic, bfloat16]}, until: "1.17.0"}
  - {op: Flatten, opset: 13-20, types: {T: [basic, bfloat16]}, since: "1.18"}
  - {op: Flatten, opset: 21+, types: {T: [basic, bfloat16]}, since: "1.18", until: "1.22"}
  - {op: Flatten, opset: 21-22, types: {T: [basic, bfloat16]}, since: "1.23"}
  - {op: Flatten, opset: 23+, types: {T: [basic, bfloat16]}, since: "1.23", until: "1.23.1"}
  - {op: Flatten, opset: 23, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Flatten, opset: 24, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Flatten, opset: 25+, types: {T: [basic, bfloat16]}, since: "1.24"}
  - {op: Floor, opset: 6-12, each: T, types: {T: [float, double]}}
  - {op: Floor, opset: 13+, each: T, types: {T: [float, double]}}
