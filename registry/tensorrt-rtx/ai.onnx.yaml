format: 2
target: tensorrt-rtx
domain: ai.onnx
kernels:
  - {op: Abs, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Acos, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Acosh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: Add, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: And, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: ArgMax, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: ArgMin, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Asin, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Asinh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: Atan, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Atanh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: Attention, opset: 23+, types: {T1: [bfloat16], T2: [bfloat16], U: [float16, bfloat16, bool]}}
  - {op: Attention, opset: 23+, types: {T1: [float16], T2: [float16], U: [float16, bfloat16, bool]}}
  - {op: AveragePool, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: BatchNormalization, opset: 1-14, types: {T: [floats, bfloat16], U: [floats, bfloat16]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [floats, bfloat16]}}
  - {op: BlackmanWindow, opset: 17+, types: {T1: [int32, int64], T2: [float]}}
  - op: Cast
    opset: 6+
    types:
      T1: [floats, bfloat16, int8, int32, int64, uint8, bool]
      T2: [floats, bfloat16, int8, int32, int64, uint8, bool]
  - op: CastLike
    opset: 15+
    types:
      T1: [floats, bfloat16, int8, int32, int64, uint8, bool]
      T2: [floats, bfloat16, int8, int32, int64, uint8, bool]
  - {op: Ceil, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Celu, opset: 12+, types: {T: [float, double]}}
  - {op: Clip, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Concat, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: Constant, opset: 1+, types: {T: [floats, bfloat16, int32, int64, bool]}}
  - {op: ConstantOfShape, opset: 9+, types: {T1: [int64], T2: [floats, bfloat16, int32, int64, bool]}}
  - {op: Conv, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: ConvTranspose, opset: 1+, types: {T: [floats]}}
  - {op: Cos, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Cosh, opset: 9+, types: {T: [floats, bfloat16]}}
  - {op: CumSum, opset: 11+, types: {T: [floats, bfloat16, int32, int64], T2: [int32, int64]}}
  - {op: DepthToSpace, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: DequantizeLinear, opset: 10-18, types: {T: [int8, uint8]}}
  - {op: DequantizeLinear, opset: 19+, types: {T1: [int8, uint8, float8e4m3fn, int4], T2: [float], T3: [float]}}
  - {op: DequantizeLinear, opset: 19+, types: {T1: [int8, uint8, float8e4m3fn, int4], T2: [float16], T3: [float16]}}
  - {op: DequantizeLinear, opset: 19+, types: {T1: [int8, float8e4m3fn, int4], T2: [bfloat16], T3: [bfloat16]}}
  - {op: DequantizeLinear, opset: 19+, types: {T1: [float8e4m3fn], T2: [float], T3: [float16, bfloat16]}}
  - {op: Div, opset: 7+, types: {T: [floats, bfloat16, int32, int64]}}
  - {op: Dropout, opset: 1-11, types: {T: [floats], T1: [bool]}}
  - op: Dropout
    opset: 12+
    types: {T: [floats, bfloat16, float8e4m3fn], T1: [floats, bfloat16, float8e4m3fn], T2: [bool]}
  - {op: Einsum, opset: 12+, types: {T: [floats, bfloat16]}}
  - {op: Elu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Equal, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64, uint8, bool], T1: [bool]}}
  - {op: Erf, opset: 9-12, types: {T: [floats, int8]}}
  - {op: Erf, opset: 13+, types: {T: [floats, bfloat16]}}
  - {op: Exp, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Expand, opset: 8+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
  - op: EyeLike
    opset: 9+
    types: {T1: [floats, bfloat16, int8, int32, int64, bool], T2: [floats, bfloat16, int8, int32, int64, uint8, bool]}
  - {op: Flatten, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool, float8e4m3fn, int4]}}
  - {op: Floor, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GRU, opset: 1+, types: {T: [floats], T1: [int32]}}
  - {op: Gather, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: GatherElements, opset: 11+, types: {T: [floats, bfloat16, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: GatherND, opset: 11+, types: {T: [floats, bfloat16, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: Gelu, opset: 20+, types: {T: [floats, bfloat16]}}
  - {op: Gemm, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GlobalLpPool, opset: 1+, types: {T: [floats]}}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Greater, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64], T1: [bool]}}
  - {op: GreaterOrEqual, opset: 12+, types: {T: [floats, bfloat16, int8, int32, int64], T1: [bool]}}
  - {op: GridSample, opset: 16+, types: {T1: [bfloat16], T2: [bfloat16]}}
  - {op: GridSample, opset: 16+, types: {T1: [float, double], T2: [float, double]}}
  - {op: GridSample, opset: 16+, types: {T1: [float16], T2: [float16]}}
  - {op: GroupNormalization, opset: 18+, types: {T: [floats, bfloat16]}}
  - {op: HammingWindow, opset: 17+, types: {T1: [int32, int64], T2: [float]}}
  - {op: HannWindow, opset: 17+, types: {T1: [int32, int64], T2: [float]}}
  - {op: HardSigmoid, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: HardSwish, opset: 14+, types: {T: [floats]}}
  - {op: Hardmax, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Identity, opset: 1-13, types: {T: [floats, bfloat16, int8, int32, int64, uint8, bool]}}
  - {op: Identity, opset: 14+, types: {V: [floats, bfloat16, int8, int32, int64, uint8, bool, float8e4m3fn, int4]}}
  - {op: If, opset: 1+, types: {B: [bool], V: [floats, bfloat16, int32, int64, bool]}}
  - {op: ImageScaler, opset: 1+, types: {T: [float, double]}}
  - {op: InstanceNormalization, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: IsInf, opset: 10+, types: {T1: [floats, bfloat16], T2: [bool]}}
  - {op: IsNaN, opset: 9+, types: {T1: [floats, bfloat16], T2: [bool]}}
  - {op: LRN, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: LSTM, opset: 1+, types: {T: [floats, bfloat16], T1: [int32]}}
  - {op: LayerNormalization, opset: 7-16, types: {T: [bfloat16], U: [absent], V: [bfloat16]}}
  - {op: LayerNormalization, opset: 7-16, types: {T: [float, double], U: [absent], V: [float, double]}}
  - {op: LayerNormalization, opset: 7-16, types: {T: [float16], U: [absent], V: [float16]}}
  - {op: LayerNormalization, opset: 17+, types: {T: [floats, bfloat16], U: [absent]}}
  - {op: LeakyRelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Less, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64], T1: [bool]}}
  - {op: LessOrEqual, opset: 12+, types: {T: [floats, bfloat16, int8, int32, int64], T1: [bool]}}
  - {op: Log, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: LogSoftmax, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Loop, opset: 1+, types: {B: [bool], I: [int64], V: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: LpNormalization, opset: 7+, types: {T: [floats]}}
  - {op: LpPool, opset: 1+, types: {T: [floats]}}
  - {op: MatMul, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Max, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64, uint8]}}
  - {op: MaxPool, opset: 1+, types: {I: [absent], T: [floats, bfloat16, int8]}}
  - {op: Mean, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: MeanVarianceNormalization, opset: 1+, types: {T: [float, double]}}
  - {op: Min, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64, uint8]}}
  - {op: Mish, opset: 18+, types: {T: [floats]}}
  - {op: Mod, opset: 10+, types: {T: [floats, bfloat16, int32, int64]}}
  - {op: Mul, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Neg, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Not, opset: 1+, types: {T: [bool]}}
  - op: OneHot
    opset: 9+
    types:
      T1: [floats, int8, int32, int64]
      T2: [floats, int32, int64, uint8]
      T3: [floats, bfloat16, int32, int64, bool]
  - {op: Or, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: PRelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Pad, opset: 2+, types: {T: [floats, bfloat16, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: ParametricSoftplus, opset: 1+, types: {T: [floats]}}
  - op: Pow
    opset: 7+
    types: {T: [floats, bfloat16, int32, int64], T1: [floats, bfloat16, int8, int32, int64, uint8]}
  - {op: QuantizeLinear, opset: 10-20, types: {T1: [float, float16, bfloat16], T2: [int8, uint8, float8e4m3fn]}}
  - {op: QuantizeLinear, opset: 21-22, types: {T1: [float, float16, bfloat16], T2: [int8, uint8, float8e4m3fn, int4]}}
  - {op: QuantizeLinear, opset: 23+, types: {T1: [bfloat16], T2: [bfloat16], T3: [float8e4m3fn, int4]}}
  - {op: QuantizeLinear, opset: 23+, types: {T1: [float, float16, bfloat16], T2: [float], T3: [float8e4m3fn, int4]}}
  - op: QuantizeLinear
    opset: 23+
    types: {T1: [float, float16, bfloat16], T2: [float, float16, bfloat16], T3: [int8, uint8]}
  - {op: QuantizeLinear, opset: 23+, types: {T1: [float16], T2: [float16], T3: [float8e4m3fn, int4]}}
  - {op: RMSNormalization, opset: 23+, types: {T: [floats, bfloat16], V: [floats, bfloat16]}}
  - {op: RNN, opset: 1+, types: {T: [floats, bfloat16], T1: [int32]}}
  - {op: RandomNormal, opset: 1+, types: {T: [float, float16]}}
  - op: RandomNormalLike
    opset: 1+
    types: {T1: [floats, bfloat16, int8, int32, int64, uint8, bool], T2: [float, float16]}
  - {op: RandomUniform, opset: 1+, types: {T: [float, float16]}}
  - op: RandomUniformLike
    opset: 1+
    types: {T1: [floats, bfloat16, int8, int32, int64, uint8, bool], T2: [float, float16]}
  - {op: Range, opset: 11+, types: {T: [float, double, int32, int64]}}
  - {op: Reciprocal, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: ReduceL1, opset: 1+, types: {T: [floats, bfloat16, int32, int64]}}
  - {op: ReduceL2, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: ReduceLogSum, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: ReduceLogSumExp, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: ReduceMax, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: ReduceMean, opset: 1+, types: {T: [floats, bfloat16, int32, int64]}}
  - {op: ReduceMin, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: ReduceProd, opset: 1+, types: {T: [floats, bfloat16, int32, int64]}}
  - {op: ReduceSum, opset: 1+, types: {T: [floats, bfloat16, int32, int64]}}
  - {op: ReduceSumSquare, opset: 1+, types: {T: [floats, bfloat16, int32, int64]}}
  - {op: Relu, opset: 1+, types: {T: [floats, bfloat16, int8, int64]}}
  - {op: Reshape, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool, float8e4m3fn, int4]}}
  - {op: Resize, opset: 10, types: {T: [floats, int8]}}
  - {op: Resize, opset: 11-12, types: {T1: [floats, int8], T2: [floats]}}
  - {op: Resize, opset: 13+, types: {T1: [floats, bfloat16, int8], T2: [floats]}}
  - {op: ReverseSequence, opset: 10+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: RotaryEmbedding, opset: 23+, types: {M: [int64], T: [float, float16, bfloat16]}}
  - {op: Round, opset: 11+, types: {T: [floats, bfloat16]}}
  - {op: STFT, opset: 17+, types: {T1: [floats, bfloat16], T2: [int32, int64]}}
  - {op: ScaledTanh, opset: 1+, types: {T: [floats]}}
  - {op: Scan, opset: 8, types: {I: [absent], V: [floats, int8, int32, int64, bool]}}
  - {op: Scan, opset: 9+, types: {V: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: Scatter, opset: 9+, types: {T: [floats, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: ScatterElements, opset: 11+, types: {T: [floats, bfloat16, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: ScatterND, opset: 11+, types: {T: [floats, bfloat16, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: Selu, opset: 1+, types: {T: [floats, bfloat16]}}
  - op: Shape
    opset: 1+
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, bool, float8e4m3fn, float4e2m1, int4], T1: [int64]}
  - {op: Shrink, opset: 9+, types: {T: [floats, int8, int32, int64]}}
  - {op: Sigmoid, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Sign, opset: 9+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: SimplifiedLayerNormalization, opset: 7+, types: {T: [floats, bfloat16], U: [absent], V: [floats, bfloat16]}}
  - {op: Sin, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Sinh, opset: 9+, types: {T: [floats, bfloat16]}}
  - op: Size
    opset: 1+
    types: {T: [floats, bfloat16, int8, int32, int64, uint8, bool, float8e4m3fn, float4e2m1, int4], T1: [int64]}
  - {op: Slice, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: Softmax, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Softplus, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Softsign, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: SpaceToDepth, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Split, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: Sqrt, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Squeeze, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: Sub, opset: 7+, types: {T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Sum, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Swish, opset: 24+, types: {T: [floats, bfloat16]}}
  - {op: Tan, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Tanh, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: TensorScatter, opset: 24+, types: {T: [floats, bfloat16]}}
  - {op: ThresholdedRelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: Tile, opset: 6+, types: {T: [floats, bfloat16, int8, int32, int64, bool], T1: [int64]}}
  - {op: TopK, opset: 1+, types: {I: [int64], T: [floats, bfloat16, int8, int32, int64]}}
  - {op: Transpose, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool, float8e4m3fn, int4]}}
  - {op: Trilu, opset: 14+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: Unsqueeze, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: Upsample, opset: 7+, types: {T: [floats, int8]}}
  - {op: Where, opset: 9+, types: {B: [bool], T: [floats, bfloat16, int8, int32, int64, bool]}}
  - {op: Xor, opset: 7+, types: {T: [bool], T1: [bool]}}
