format: 2
target: ort-qnn
domain: ai.onnx
kernels:
  - {op: Abs, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Add, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: And, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: ArgMax, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}}
  - {op: ArgMin, opset: 7+, types: {T: [float, float16]}}
  - {op: Atan, opset: 7+, types: {T: [float, float16]}}
  - op: Attention
    opset: 23-24
    types: {T1: [floats, bfloat16], T2: [floats, bfloat16], U: [floats, bfloat16]}
    since: "2.9"
  - op: Attention
    opset: 25+
    types: {T1: [floats, bfloat16], T2: [floats, bfloat16], U: [floats, bfloat16, bool]}
    since: "2.9"
  - {op: AveragePool, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: BatchNormalization, opset: 7-14, types: {T: [float, float16], U: [floats]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float], T1: [float], T2: [floats]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float16], T1: [float16], T2: [floats]}}
  - op: Bernoulli
    opset: 15+
    types: {T1: [float, float16], T2: [float, float16, int32, uint8, uint32, bool]}
    since: "2.6"
  - op: Cast
    opset: 7+
    types: {T1: [float, float16, int32, int64, uint8, bool], T2: [float16]}
  - op: Cast
    opset: 7+
    types:
      T1: [float, float16, int32, int64, uint8, uint32, bool]
      T2: [float, int32, bool until 2.6]
  - op: Cast
    opset: 7+
    types: {T1: [float, int32, int64, uint8, uint32, bool], T2: [uint8, uint32, bool since 2.9]}
  - {op: Cast, opset: 7+, types: {T1: [int32, int64, uint32], T2: [int64]}}
  - op: CastLike
    opset: 15+
    types:
      T1: [float, float16, int32, int64, uint8, uint32, bool]
      T2: [float, int32, bool until 2.6]
    since: "2.6"
  - op: CastLike
    opset: 15+
    types: {T1: [float, float16, int32, int64, uint8, bool], T2: [float16]}
    since: "2.6"
  - op: CastLike
    opset: 15+
    types: {T1: [float, int32, int64, uint8, uint32, bool], T2: [uint8, uint32, bool since 2.9]}
    since: "2.6"
  - {op: CastLike, opset: 15+, types: {T1: [int32, int64, uint32], T2: [int64]}, since: "2.6"}
  - {op: Ceil, opset: 7+, types: {T: [float, float16]}}
  - {op: Clip, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Concat, opset: 7+, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Conv, opset: 7+, types: {T: [floats, bfloat16 until 2.6]}}
  - {op: ConvTranspose, opset: 7+, types: {T: [floats, bfloat16 until 2.6]}}
  - {op: Cos, opset: 7+, types: {T: [float, float16]}}
  - {op: CumSum, opset: 11+, types: {T: [float, float16, int32, int64], T2: [int32, int64]}}
  - {op: DepthToSpace, opset: 7+, types: {T: [numbers, bool]}}
  - {op: Div, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Einsum, opset: 12+, types: {T: [float, float16]}, since: "2.6"}
  - {op: Elu, opset: 7+, types: {T: [float, float16]}, since: "2.6"}
  - {op: Equal, opset: 7+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: Exp, opset: 7+, types: {T: [float, float16]}}
  - {op: Expand, opset: 8+, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Flatten, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Floor, opset: 7+, types: {T: [float, float16]}}
  - {op: GRU, opset: 7+, types: {T: [floats, bfloat16]}, since: "2.9"}
  - {op: Gather, opset: 7+, types: {T: [float, float16, int32, int64, uint32, bool], Tind: [int32, int64]}}
  - {op: GatherElements, opset: 11+, types: {T: [float, float16, int32, int64, bool], Tind: [int32, int64]}}
  - {op: GatherND, opset: 11+, types: {T: [float, float16, int32, int64 since 2.9, bool since 2.9]}}
  - {op: Gelu, opset: 20+, types: {T: [floats]}}
  - {op: Gemm, opset: 7+, types: {T: [float, float16]}}
  - {op: GlobalAveragePool, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: GlobalMaxPool, opset: 7+, types: {T: [floats, bfloat16]}, since: "2.6"}
  - {op: Greater, opset: 7+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: GreaterOrEqual, opset: 16+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: GridSample, opset: 16+, types: {T1: [numbers, bool], T2: [floats]}, since: "2.6"}
  - {op: GroupNormalization, opset: 18+, types: {T: [floats, bfloat16]}}
  - {op: HardSigmoid, opset: 7+, types: {T: [float, float16]}}
  - {op: HardSwish, opset: 14+, types: {T: [float, float16]}}
  - {op: Identity, opset: 7-13, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Identity, opset: 14+, types: {V: [float, float16, int32, int64, uint32, bool]}}
  - {op: If, opset: 7+, types: {B: [bool], V: [float, float16, int32]}, since: "2.9"}
  - {op: InstanceNormalization, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: IsNaN, opset: 9+, types: {T1: [float, float16], T2: [bool]}}
  - {op: LRN, opset: 7+, types: {T: [floats, bfloat16]}, since: "2.6"}
  - {op: LSTM, opset: 7+, types: {T: [floats]}, since: "2.9"}
  - {op: LayerNormalization, opset: 17+, types: {T: [float, float16], U: [float, bfloat16]}}
  - {op: LeakyRelu, opset: 7+, types: {T: [float, float16]}}
  - {op: Less, opset: 7+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: LessOrEqual, opset: 16+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: Log, opset: 7+, types: {T: [float, float16]}}
  - {op: LogSoftmax, opset: 7+, types: {T: [float, float16]}}
  - {op: LpNormalization, opset: 7+, types: {T: [float, float16]}, since: "2.6"}
  - {op: LpPool, opset: 7+, types: {T: [float, float16, bfloat16]}, since: "2.6"}
  - {op: MatMul, opset: 7+, types: {T: [float, float16]}}
  - {op: Max, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}, since: "2.9"}
  - {op: Max, opset: 8+, types: {T: [float, float16, int32, int64, uint32]}, until: "2.6"}
  - {op: MaxPool, opset: 7+, types: {I: [absent], T: [floats, bfloat16, int8, uint8]}}
  - {op: MaxRoiPool, opset: 7+, types: {T: [floats]}, since: "2.9"}
  - {op: Mean, opset: 7+, types: {T: [float, float16]}, since: "2.6"}
  - {op: Min, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}}
  - {op: Mod, opset: 10-27, types: {T: [integers]}, since: "2.6"}
  - {op: Mod, opset: 28+, types: {T: [numbers]}, since: "2.6"}
  - {op: Mul, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}}
  - {op: Neg, opset: 7+, types: {T: [float, float16]}}
  - {op: Not, opset: 7+, types: {T: [bool]}}
  - {op: OneHot, opset: 9+, types: {T1: [int32, int64], T2: [float, int32, int64], T3: [float, int32]}, since: "2.6"}
  - {op: Or, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: PRelu, opset: 7+, types: {T: [float, float16]}}
  - {op: Pad, opset: 7+, types: {T: [float, float16], Tind: [int32, int64]}}
  - {op: Pow, opset: 7+, types: {T: [float], T1: [float, double]}}
  - {op: Pow, opset: 7+, types: {T: [float16], T1: [float16]}}
  - {op: QLinearConv, opset: 10+, types: {T1: [int8], T2: [int8, uint8], T3: [int8], T4: [int32]}, since: "2.9"}
  - {op: QLinearConv, opset: 10+, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8], T4: [int32]}, since: "2.9"}
  - op: QLinearMatMul
    opset: 10+
    types: {T1: [int8], T2: [int8, uint8], T3: [int8], TS: [float, float16]}
    since: "2.6"
  - op: QLinearMatMul
    opset: 10+
    types: {T1: [uint8], T2: [int8, uint8], T3: [uint8], TS: [float, float16]}
    since: "2.6"
  - {op: RMSNormalization, opset: 23+, types: {T: [floats, bfloat16], V: [float, float16, bfloat16]}, since: "2.9"}
  - {op: RMSNormalization, opset: 23+, types: {T: [float, float16, bfloat16], V: [double]}, since: "2.9"}
  - {op: RandomNormalLike, opset: 7+, types: {T1: [numbers, bool], T2: [float, float16]}, since: "2.9"}
  - {op: RandomUniformLike, opset: 7+, types: {T1: [numbers, bool], T2: [float, float16]}, since: "2.9"}
  - {op: Reciprocal, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: ReduceL2, opset: 7+, types: {T: [float, float16]}}
  - {op: ReduceLogSumExp, opset: 7+, types: {T: [float, float16]}, since: "2.9"}
  - {op: ReduceMax, opset: 7+, types: {T: [float, float16, int32 since 2.9, int64 since 2.9]}}
  - {op: ReduceMean, opset: 7+, types: {T: [float, float16]}}
  - {op: ReduceMin, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: ReduceSum, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Relu, opset: 7+, types: {T: [float, float16]}}
  - {op: Reshape, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Resize, opset: 10, types: {T: [basic]}}
  - {op: Resize, opset: 11-12, types: {T1: [basic], T2: [floats]}}
  - {op: Resize, opset: 13+, types: {T1: [basic], T2: [floats]}}
  - {op: RoiAlign, opset: 10+, types: {T1: [floats], T2: [int64]}, since: "2.6"}
  - {op: RotaryEmbedding, opset: 23+, types: {M: [int64], T: [float, float16, bfloat16]}, since: "2.9"}
  - {op: Round, opset: 11+, types: {T: [float, float16]}, since: "2.6"}
  - {op: STFT, opset: 17+, types: {T1: [float, float16], T2: [int32, int64]}, since: "2.6"}
  - {op: ScatterElements, opset: 11+, types: {T: [float, float16, int32, int64, uint8, uint16], Tind: [int32, int64]}}
  - {op: ScatterND, opset: 11+, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Selu, opset: 7+, types: {T: [float, float16]}, since: "2.6"}
  - {op: Sigmoid, opset: 7+, types: {T: [float, float16]}}
  - {op: Sign, opset: 9+, types: {T: [float, float16, int32 since 2.9, int64 since 2.9]}, since: "2.6"}
  - {op: SimplifiedLayerNormalization, opset: 7+, types: {T: [float], V: [float]}, since: "2.9"}
  - {op: SimplifiedLayerNormalization, opset: 7+, types: {T: [float16], V: [float16]}, since: "2.9"}
  - {op: Sin, opset: 7+, types: {T: [float, float16]}}
  - {op: Slice, opset: 7+, types: {T: [float, float16, int32, int64, uint8, bool since 2.9], Tind: [int32, int64]}}
  - {op: Softmax, opset: 7+, types: {T: [float, float16]}}
  - {op: Softplus, opset: 7+, types: {T: [float, float16]}}
  - {op: SpaceToDepth, opset: 7+, types: {T: [numbers, bool]}, since: "2.6"}
  - {op: Split, opset: 7+, types: {T: [float, float16, int32, int64, bool]}}
  - {op: Sqrt, opset: 7+, types: {T: [float, float16]}}
  - {op: Squeeze, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Sub, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Sum, opset: 7+, types: {T: [float, float16]}, since: "2.9"}
  - {op: Sum, opset: 8+, types: {T: [float, float16]}, until: "2.6"}
  - {op: Swish, opset: 24+, types: {T: [float, float16]}, since: "2.9"}
  - {op: Tan, opset: 7+, types: {T: [float, float16]}}
  - {op: Tanh, opset: 7+, types: {T: [float, float16]}}
  - {op: ThresholdedRelu, opset: 7+, types: {T: [float, float16]}, since: "2.6"}
  - {op: Tile, opset: 7+, types: {T: [float, float16, int32, int64, bool], T1: [int64]}}
  - {op: TopK, opset: 10+, types: {I: [int64], T: [float, float16, int32, int64, uint32 until 2.3]}}
  - {op: Transpose, opset: 7+, types: {T: [float, float16, int32, uint32, bool]}}
  - {op: Unsqueeze, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Upsample, opset: 7-9, types: {T: [basic]}, since: "2.9"}
  - {op: Where, opset: 9+, types: {B: [bool], T: [float, float16, int32, int64]}}
  - {op: Xor, opset: 7+, types: {T: [bool], T1: [bool]}, since: "2.6"}
