format: 2
target: openvino
domain: ai.onnx
kernels:
  - {op: Abs, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Acos, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Acosh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: Add, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Affine, opset: 1+, types: {T: [float, double until 2025.4, float16 until 2025.4]}}
  - {op: AffineGrid, opset: 20+, types: {T1: [float], T2: [int64]}, since: "2025.4"}
  - {op: And, opset: 1+, types: {T: [bool], T1: [bool]}}
  - {op: ArgMax, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: ArgMin, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Asin, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Asinh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: Atan, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Atanh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: Attention, opset: 23+, types: {T1: [bfloat16], T2: [bfloat16], U: [floats, bfloat16, bool]}, since: "2026.5"}
  - {op: Attention, opset: 23+, types: {T1: [double], T2: [double], U: [floats, bfloat16, bool]}, since: "2026.5"}
  - {op: Attention, opset: 23+, types: {T1: [float], T2: [float], U: [floats, bfloat16, bool]}, since: "2026.5"}
  - {op: Attention, opset: 23+, types: {T1: [float16], T2: [float16], U: [floats, bfloat16, bool]}, since: "2026.5"}
  - {op: AveragePool, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: BatchNormalization, opset: 1-14, types: {T: [bfloat16], U: [bfloat16]}}
  - {op: BatchNormalization, opset: 1-14, types: {T: [double], U: [double]}}
  - {op: BatchNormalization, opset: 1-14, types: {T: [float], U: [float]}}
  - {op: BatchNormalization, opset: 1-14, types: {T: [float16], U: [float16]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [bfloat16], T1: [bfloat16], T2: [bfloat16]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [double], T1: [double], T2: [double]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float], T1: [float], T2: [float]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float16], T1: [float16], T2: [float16]}}
  - {op: BitShift, opset: 11+, types: {T: [integers]}}
  - {op: BitwiseAnd, opset: 18+, types: {T: [integers]}}
  - {op: BitwiseNot, opset: 18+, types: {T: [integers]}}
  - {op: BitwiseOr, opset: 18+, types: {T: [integers]}}
  - {op: BitwiseXor, opset: 18+, types: {T: [integers]}}
  - {op: BlackmanWindow, opset: 17+, types: {T1: [int32, int64], T2: [numbers, bfloat16]}}
  - op: Cast
    opset: 6+
    types: {T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1, int4, uint4], T2: [int8, uint8]}
    since: "2026.5"
  - op: Cast
    opset: 6+
    types:
      T1:
        [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
      T2:
        [floats, bfloat16, integers until 2025.4, bool until 2025.4, float8e4m3fn until 2025.4,
         float8e5m2 until 2025.4, int4 until 2025.4, uint4 until 2025.4]
  - op: Cast
    opset: 6+
    types:
      T1: [numbers, bfloat16, bool, int4, uint4]
      T2: [int4, uint4]
    since: "2026.5"
  - op: Cast
    opset: 6+
    types:
      T1: [string]
      T2: [string]
  - {op: Cast, opset: 6+, types: {T1: [floats, bfloat16, float8e8m0], T2: [float8e8m0]}, since: "2026.5"}
  - {op: Cast, opset: 6+, types: {T1: [floats, bfloat16, float4e2m1], T2: [float4e2m1]}, since: "2026.5"}
  - op: Cast
    opset: 6+
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]
      T2: [int16_to_64, uint16, uint32, uint64, bool, float8e4m3fn, float8e5m2]
    since: "2026.5"
  - op: CastLike
    opset: 15+
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float4e2m1, int4, uint4]
      T2: [int8, uint8, int4, uint4]
    since: "2026.5"
  - op: CastLike
    opset: 15+
    types:
      T1:
        [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
      T2:
        [floats, bfloat16, integers until 2025.4, bool until 2025.4, float8e4m3fn until 2025.4,
         float8e5m2 until 2025.4, int4 until 2025.4, uint4 until 2025.4]
  - op: CastLike
    opset: 15+
    types:
      T1: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4]
      T2: [int16_to_64, uint16, uint32, uint64, bool, float8e4m3fn, float8e5m2]
    since: "2026.5"
  - {op: CastLike, opset: 15+, types: {T1: [floats, bfloat16, float8e8m0], T2: [float8e8m0]}, since: "2026.5"}
  - {op: CastLike, opset: 15+, types: {T1: [floats, bfloat16, float4e2m1], T2: [float4e2m1]}, since: "2026.5"}
  - {op: CastLike, opset: 15+, types: {T1: [string], T2: [string]}}
  - {op: Ceil, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Celu, opset: 12+, types: {T: [float]}}
  - {op: CenterCropPad, opset: 18+, types: {T: [numbers, bfloat16, bool], Tind: [int64, int32 since 2025.4]}}
  - {op: Clip, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Col2Im, opset: 18+, types: {T: [basic, bfloat16]}, since: "2026.5"}
  - {op: Compress, opset: 9+, types: {T: [basic, bfloat16], T1: [bool]}}
  - {op: Concat, opset: 1+, types: {T: [basic, bfloat16]}}
  - op: Constant
    opset: 1+
    types:
      T:
        [basic, bfloat16, float8e4m3fn, float8e5m2, int4 since 2025.4, uint4 since 2025.4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
  - op: ConstantOfShape
    opset: 9+
    types:
      T1: [int64]
      T2:
        [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4 since 2025.4, uint4 since 2025.4,
         float8e8m0 since 2026.5, float4e2m1 since 2026.5]
  - {op: Conv, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: ConvInteger, opset: 10+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int32]}}
  - {op: ConvTranspose, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Cos, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Cosh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: Crop, opset: 1+, types: {T: [floats]}}
  - op: CumSum
    opset: 11+
    types: {T: [floats, bfloat16, int32, int64, uint32, uint64], T2: [int32, int64]}
  - {op: DFT, opset: 17+, types: {T1: [float, float16, bfloat16], T2: [int32, int64]}, since: "2026.5"}
  - {op: DFT, opset: 17+, types: {T1: [float, float16, bfloat16], T2: [absent]}, until: "2025.4"}
  - {op: DeformConv, opset: 19+, types: {T: [floats, bfloat16]}, since: "2026.5"}
  - {op: DepthToSpace, opset: 1+, types: {T: [numbers, bfloat16, bool, string since 2026.5]}}
  - {op: DequantizeLinear, opset: 10-18, types: {T: [int8, int32, uint8]}}
  - op: DequantizeLinear
    opset: 19+
    types:
      T1:
        [int8, int16, int32, uint8, uint16, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4,
         float4e2m1 since 2026.5]
      T2: [float, float16 since 2025.4, bfloat16 since 2025.4, float8e8m0 since 2026.5]
      T3: [float, float16, bfloat16]
  - {op: Div, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Dropout, opset: 1-11, types: {T: [floats], T1: [bool]}}
  - op: Dropout
    opset: 12+
    types:
      T: [floats, bfloat16, float8e4m3fn since 2025.4, float8e5m2 since 2025.4]
      T1: [floats, bfloat16, float8e4m3fn, float8e5m2]
      T2: [bool]
  - {op: DynamicQuantizeLinear, opset: 11+, types: {T1: [float], T2: [uint8]}}
  - {op: Einsum, opset: 12+, types: {T: [numbers, bfloat16]}}
  - {op: Elu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Equal, opset: 1+, types: {T: [numbers, bfloat16, bool], T1: [bool]}}
  - {op: Erf, opset: 9-12, types: {T: [numbers]}}
  - {op: Erf, opset: 13+, types: {T: [floats, bfloat16]}}
  - {op: Exp, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Expand, opset: 8+, types: {T: [numbers, bfloat16, bool]}}
  - {op: EyeLike, opset: 9+, types: {T1: [numbers, bfloat16, bool], T2: [numbers, bfloat16, bool]}}
  - op: Flatten
    opset: 1+
    types:
      T:
        [basic, bfloat16, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
  - {op: Floor, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GRU, opset: 1+, types: {T: [floats, bfloat16], T1: [int32]}}
  - {op: Gather, opset: 1+, types: {T: [basic, bfloat16], Tind: [int32, int64]}}
  - {op: GatherElements, opset: 11+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: GatherND, opset: 11+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: Gelu, opset: 20+, types: {T: [floats, bfloat16]}}
  - {op: Gemm, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GlobalLpPool, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Greater, opset: 1+, types: {T: [numbers, bfloat16], T1: [bool]}}
  - {op: GreaterOrEqual, opset: 12+, types: {T: [numbers, bfloat16], T1: [bool]}}
  - {op: GridSample, opset: 16+, types: {T1: [numbers, bfloat16, bool], T2: [floats, bfloat16]}}
  - {op: GroupNormalization, opset: 18-20, types: {T: [floats]}, since: "2026.5"}
  - {op: GroupNormalization, opset: 18+, types: {T: [floats]}, until: "2025.4"}
  - {op: GroupNormalization, opset: 21+, types: {T: [floats, bfloat16]}, since: "2026.5"}
  - {op: HammingWindow, opset: 17+, types: {T1: [int32, int64], T2: [numbers, bfloat16]}}
  - {op: HannWindow, opset: 17+, types: {T1: [int32, int64], T2: [numbers, bfloat16]}}
  - {op: HardSigmoid, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: HardSwish, opset: 14+, types: {T: [floats, bfloat16]}}
  - {op: Hardmax, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Identity, opset: 1-13, types: {T: [numbers, bfloat16, bool, string until 2024.6]}}
  - op: Identity
    opset: 14+
    types:
      V:
        [numbers, bfloat16, bool, int4, uint4, string until 2024.6, float8e4m3fn since 2025.4, float8e5m2 since 2025.4,
         float8e8m0 since 2026.5, float4e2m1 since 2026.5, optional(numbers) since 2026.5, optional(bool) since 2026.5]
  - op: If
    opset: 1+
    types:
      B: [bool]
      V: [basic, bfloat16, float8e4m3fn, float8e5m2, int4, uint4, float8e8m0 since 2026.5, float4e2m1 since 2026.5]
  - {op: ImageScaler, opset: 1+, types: {T: [floats]}}
  - {op: InstanceNormalization, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: IsInf, opset: 10+, types: {T1: [floats, bfloat16], T2: [bool]}}
  - {op: IsNaN, opset: 9+, types: {T1: [floats, bfloat16], T2: [bool]}}
  - {op: LRN, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: LSTM, opset: 1+, types: {T: [floats, bfloat16], T1: [int32]}}
  - {op: LayerNormalization, opset: 1-16, types: {T: [bfloat16], U: [float, double], V: [bfloat16]}, since: "2026.5"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [double], U: [float, double], V: [double]}, since: "2026.5"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [float], U: [float, double], V: [float]}, since: "2026.5"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [float16], U: [float, double], V: [float16]}, since: "2026.5"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [bfloat16], U: [absent], V: [bfloat16]}, until: "2025.4"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [double], U: [absent], V: [double]}, until: "2025.4"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [float], U: [absent], V: [float]}, until: "2025.4"}
  - {op: LayerNormalization, opset: 1-16, types: {T: [float16], U: [absent], V: [float16]}, until: "2025.4"}
  - {op: LayerNormalization, opset: 17+, types: {T: [floats, bfloat16], U: [float, bfloat16]}, since: "2026.5"}
  - {op: LayerNormalization, opset: 17+, types: {T: [floats, bfloat16], U: [absent]}, until: "2025.4"}
  - {op: LeakyRelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Less, opset: 1+, types: {T: [numbers, bfloat16], T1: [bool]}}
  - {op: LessOrEqual, opset: 12+, types: {T: [numbers, bfloat16], T1: [bool]}}
  - {op: Log, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: LogSoftmax, opset: 1+, types: {T: [floats, bfloat16]}}
  - op: Loop
    opset: 1+
    types:
      B: [bool]
      I: [int64]
      V:
        [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4, string until 2024.6, string since 2026.5,
         float8e8m0 since 2026.5, float4e2m1 since 2026.5, optional(basic) since 2026.5,
         optional(bfloat16) since 2026.5, optional(float8e4m3fn) since 2026.5, optional(float8e5m2) since 2026.5,
         optional(float8e8m0) since 2026.5, optional(float4e2m1) since 2026.5, optional(int4) since 2026.5,
         optional(uint4) since 2026.5]
  - {op: LpNormalization, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: LpPool, opset: 1+, types: {T: [floats, bfloat16]}, since: "2026.5"}
  - {op: MatMul, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: MatMulInteger, opset: 10+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int32]}}
  - {op: Max, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: MaxPool, opset: 1+, types: {I: [int64], T: [floats, bfloat16, int8, uint8]}}
  - {op: MaxRoiPool, opset: 1+, types: {T: [floats]}}
  - {op: MaxUnpool, opset: 9+, types: {T1: [floats, bfloat16], T2: [int64]}, since: "2026.5"}
  - {op: Mean, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: MeanVarianceNormalization, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Min, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Mish, opset: 18+, types: {T: [floats, bfloat16]}}
  - {op: Mod, opset: 10+, types: {T: [numbers, bfloat16]}}
  - {op: Mul, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Multinomial, opset: 7+, types: {T1: [floats, bfloat16], T2: [int32, int64]}}
  - {op: Neg, opset: 1+, types: {T: [floats, bfloat16, signed]}}
  - {op: NegativeLogLikelihoodLoss, opset: 12+, types: {T: [floats, bfloat16], Tind: [int32, int64]}}
  - {op: NonMaxSuppression, opset: 10+}
  - {op: NonZero, opset: 9+, types: {T: [numbers, bfloat16, bool]}}
  - {op: Not, opset: 1+, types: {T: [bool]}}
  - {op: OneHot, opset: 9+, types: {T1: [numbers], T2: [numbers], T3: [numbers, bfloat16, bool]}}
  - {op: Or, opset: 1+, types: {T: [bool], T1: [bool]}}
  - {op: PRelu, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - op: Pad
    opset: 1+
    types:
      T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float8e8m0, float4e2m1, int4, uint4]
      Tind: [int32, int64]
    since: "2026.5"
  - op: Pad
    opset: 1+
    types:
      T: [numbers, bfloat16, bool, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4]
      Tind: [int32, int64]
    until: "2025.4"
  - {op: Pow, opset: 1+, types: {T: [floats, bfloat16, int32, int64], T1: [numbers, bfloat16]}}
  - op: QLinearConv
    opset: 10+
    types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8], T4: [int32]}
  - op: QLinearMatMul
    opset: 10+
    types:
      T1: [int8, uint8, float8e4m3fn since 2025.4, float8e5m2 since 2025.4]
      T2: [int8, uint8, float8e4m3fn, float8e5m2]
      T3: [int8, uint8, float8e4m3fn since 2026.5, float8e5m2 since 2026.5]
      TS: [float, float16 since 2026.5, bfloat16 since 2026.5]
  - op: QuantizeLinear
    opset: 10-22
    types:
      T1: [float, float16, bfloat16, int32]
      T2:
        [int8, int16, uint8, uint16, int4 since 2025.4, uint4 since 2025.4, float8e4m3fn since 2026.5,
         float8e5m2 since 2026.5]
  - op: QuantizeLinear
    opset: 23+
    types:
      T1: [float, float16, bfloat16, int32]
      T2: [float, float16, bfloat16, int32, float8e8m0 since 2026.5]
      T3:
        [int8, int16, uint8, uint16, int4 since 2025.4, uint4 since 2025.4, float8e4m3fn since 2026.5,
         float8e5m2 since 2026.5]
  - {op: RMSNormalization, opset: 23+, types: {T: [bfloat16], V: [bfloat16]}, since: "2026.5"}
  - {op: RMSNormalization, opset: 23+, types: {T: [double], V: [double]}, since: "2026.5"}
  - {op: RMSNormalization, opset: 23+, types: {T: [float], V: [float]}, since: "2026.5"}
  - {op: RMSNormalization, opset: 23+, types: {T: [float16], V: [float16]}, since: "2026.5"}
  - {op: RNN, opset: 1+, types: {T: [floats, bfloat16], T1: [int32]}}
  - {op: RandomNormal, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: RandomNormalLike, opset: 1+, types: {T1: [basic, bfloat16], T2: [floats, bfloat16]}}
  - {op: RandomUniform, opset: 1+, types: {T: [float]}}
  - {op: RandomUniformLike, opset: 1+, types: {T1: [basic, bfloat16], T2: [float]}}
  - {op: Range, opset: 11+, types: {T: [floats, bfloat16, int16_to_64]}}
  - {op: Reciprocal, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: ReduceL1, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: ReduceL2, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: ReduceLogSum, opset: 1-27, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: ReduceLogSum, opset: 28+, types: {T: [floats, bfloat16]}}
  - {op: ReduceLogSumExp, opset: 1-27, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: ReduceLogSumExp, opset: 28+, types: {T: [floats, bfloat16]}}
  - {op: ReduceMax, opset: 1-12, types: {T: [floats, int32, int64, uint32, uint64]}}
  - {op: ReduceMax, opset: 13+, types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64, bool]}}
  - {op: ReduceMean, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: ReduceMin, opset: 1-12, types: {T: [floats, int32, int64, uint32, uint64]}}
  - op: ReduceMin
    opset: 13+
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, uint32, uint64, bool]}
  - {op: ReduceProd, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: ReduceSum, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: ReduceSumSquare, opset: 1+, types: {T: [floats, bfloat16, int32, int64, uint32, uint64]}}
  - {op: Relu, opset: 1+, types: {T: [floats, bfloat16, signed]}}
  - op: Reshape
    opset: 1+
    types:
      T:
        [basic, bfloat16, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
  - op: Resize
    opset: 10
    types: {T: [float, float16, int8, int32, int64, uint8, double since 2026.5]}
  - op: Resize
    opset: 11+
    types: {T1: [float, float16, bfloat16, int8, int32, int64, uint8, double since 2026.5], T2: [floats]}
  - {op: ReverseSequence, opset: 10+, types: {T: [numbers, bfloat16, bool]}}
  - {op: RoiAlign, opset: 10+, types: {T1: [floats, bfloat16], T2: [int64]}}
  - {op: RotaryEmbedding, opset: 23+, types: {M: [int64], T: [float, float16, bfloat16]}, since: "2026.5"}
  - {op: Round, opset: 11+, types: {T: [floats, bfloat16]}}
  - {op: STFT, opset: 17+, types: {T1: [floats, bfloat16], T2: [int32, int64]}, since: "2026.5"}
  - {op: Scan, opset: 8, types: {I: [absent], V: [numbers, bool]}, since: "2025.4"}
  - op: Scan
    opset: 9+
    types:
      V:
        [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, int4, uint4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
    since: "2025.4"
  - {op: Scatter, opset: 9+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 11+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: ScatterND, opset: 11+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: Selu, opset: 1+, types: {T: [floats, bfloat16]}}
  - op: Shape
    opset: 1+
    types:
      T:
        [basic, bfloat16, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
      T1: [int64]
  - {op: Shrink, opset: 9+, types: {T: [numbers]}}
  - {op: Sigmoid, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Sign, opset: 9+, types: {T: [numbers, bfloat16]}}
  - op: SimplifiedLayerNormalization
    opset: 1+
    types: {T: [bfloat16], U: [float, double], V: [bfloat16]}
    since: "2025.4"
  - op: SimplifiedLayerNormalization
    opset: 1+
    types: {T: [double], U: [float, double], V: [double]}
    since: "2025.4"
  - {op: SimplifiedLayerNormalization, opset: 1+, types: {T: [float], U: [float, double], V: [float]}, since: "2025.4"}
  - op: SimplifiedLayerNormalization
    opset: 1+
    types: {T: [float16], U: [float, double], V: [float16]}
    since: "2025.4"
  - {op: Sin, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Sinh, opset: 9+, types: {T: [floats, bfloat16]}}
  - op: Size
    opset: 1+
    types:
      T:
        [basic, bfloat16, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
      T1: [int64]
  - {op: Slice, opset: 1+, types: {T: [numbers, bfloat16, bool], Tind: [int32, int64]}}
  - {op: Softmax, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: SoftmaxCrossEntropyLoss, opset: 12+, types: {T: [floats, bfloat16], Tind: [int32, int64]}}
  - {op: Softplus, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Softsign, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: SpaceToDepth, opset: 1+, types: {T: [numbers, bfloat16, bool, string since 2026.5]}}
  - {op: Split, opset: 1+, types: {T: [basic, bfloat16]}, since: "2025.4"}
  - {op: Split, opset: 1-17, types: {T: [basic, bfloat16]}, until: "2024.6"}
  - {op: Split, opset: 18+, types: {T: [numbers, bfloat16, bool]}, until: "2024.6"}
  - {op: Sqrt, opset: 1+, types: {T: [floats, bfloat16]}}
  - op: Squeeze
    opset: 1+
    types:
      T:
        [basic, bfloat16, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
  - {op: Sub, opset: 1+, types: {T: [numbers, bfloat16]}}
  - {op: Sum, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Swish, opset: 24+, types: {T: [float, double since 2026.5, float16 since 2026.5, bfloat16 since 2026.5]}}
  - {op: Tan, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Tanh, opset: 1+, types: {T: [floats, bfloat16]}}
  - op: TensorScatter
    opset: 24+
    types: {T: [numbers, bfloat16, bool, float8e4m3fn, float8e5m2, float8e8m0, float4e2m1, int4, uint4]}
    since: "2026.5"
  - {op: ThresholdedRelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Tile, opset: 6+, types: {T: [numbers, bfloat16, bool], T1: [int64]}}
  - {op: TopK, opset: 1+, types: {I: [int64], T: [numbers, bfloat16]}}
  - op: Transpose
    opset: 1+
    types:
      T:
        [numbers, bfloat16, bool, int4, uint4, string until 2024.6, float8e4m3fn since 2025.4, float8e5m2 since 2025.4,
         string since 2026.5, float8e8m0 since 2026.5, float4e2m1 since 2026.5]
  - {op: Trilu, opset: 14+, types: {T: [numbers, bfloat16, bool]}}
  - {op: Unique, opset: 11+, types: {T: [numbers, bfloat16, bool]}}
  - op: Unsqueeze
    opset: 1+
    types:
      T:
        [basic, bfloat16, int4, uint4, float8e4m3fn since 2025.4, float8e5m2 since 2025.4, float8e8m0 since 2026.5,
         float4e2m1 since 2026.5]
  - op: Upsample
    opset: 7+
    types: {T: [float, float16, int8, int32, int64, uint8, double since 2026.5]}
  - {op: Where, opset: 9+, types: {B: [bool], T: [numbers, bfloat16, bool]}}
  - {op: Xor, opset: 1+, types: {T: [bool], T1: [bool]}}
