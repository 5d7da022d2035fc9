format: 2
target: ort-qnn
domain: ai.onnx
kernels:
  - {op: Abs, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Add, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: And, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: ArgMax, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}}
  - {op: ArgMin, opset: 7+, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: BatchNormalization, opset: 7-14, types: {T: [float, float16], U: [floats]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float], T1: [float], T2: [floats]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float16], T1: [float16], T2: [floats]}}
  - op: Cast
    opset: 7+
    types: {T1: [float, float16, int32, int64, uint8, bool], T2: [float16]}
  - op: Cast
    opset: 7+
    types:
      T1: [float, float16, int32, int64, uint8, uint32, bool]
      T2: [float, int32]
  - op: Cast
    opset: 7+
    types: {T1: [float, int32, int64, uint8, uint32, bool], T2: [uint8, uint32, bool]}
  - {op: Cast, opset: 7+, types: {T1: [int32, int64, uint32], T2: [int64]}}
  - {op: Ceil, opset: 7+, types: {T: [float, float16]}}
  - {op: Clip, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Concat, opset: 7+, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Conv, opset: 7+, types: {T: [floats]}}
  - {op: ConvTranspose, opset: 7+, types: {T: [floats]}}
  - {op: Cos, opset: 7+, types: {T: [float, float16]}}
  - {op: CumSum, opset: 11+, types: {T: [float, float16, int32, int64], T2: [int32, int64]}}
  - {op: DepthToSpace, opset: 7+, types: {T: [numbers, bool]}}
  - {op: Div, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Equal, opset: 7+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: Exp, opset: 7+, types: {T: [float, float16]}}
  - {op: Expand, opset: 8+, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Flatten, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Floor, opset: 7+, types: {T: [float, float16]}}
  - {op: Gather, opset: 7+, types: {T: [float, float16, int32, int64, uint32, bool], Tind: [int32, int64]}}
  - {op: GatherElements, opset: 11+, types: {T: [float, float16, int32, int64, bool], Tind: [int32, int64]}}
  - {op: GatherND, opset: 11+, types: {T: [float, float16, int32, int64, bool]}}
  - {op: Gelu, opset: 20+, types: {T: [floats]}}
  - {op: Gemm, opset: 7+, types: {T: [float, float16]}}
  - {op: GlobalAveragePool, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: Greater, opset: 7+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: GreaterOrEqual, opset: 16+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: HardSigmoid, opset: 7+, types: {T: [float, float16]}}
  - {op: HardSwish, opset: 14+, types: {T: [float, float16]}}
  - {op: Identity, opset: 7-13, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Identity, opset: 14+, types: {V: [float, float16, int32, int64, uint32, bool]}}
  - {op: InstanceNormalization, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: IsNaN, opset: 9+, types: {T1: [float, float16], T2: [bool]}}
  - {op: LayerNormalization, opset: 17+, types: {T: [float, float16], U: [float, bfloat16]}}
  - {op: LeakyRelu, opset: 7+, types: {T: [float, float16]}}
  - {op: Less, opset: 7+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: LessOrEqual, opset: 16+, types: {T: [float, float16, int32, int64], T1: [bool]}}
  - {op: Log, opset: 7+, types: {T: [float, float16]}}
  - {op: LogSoftmax, opset: 7+, types: {T: [float, float16]}}
  - {op: MatMul, opset: 7+, types: {T: [float, float16]}}
  - {op: Max, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}}
  - {op: MaxPool, opset: 7+, types: {I: [absent], T: [floats, bfloat16, int8, uint8]}}
  - {op: Min, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}}
  - {op: Mul, opset: 7+, types: {T: [float, float16, int32, int64, uint32]}}
  - {op: Neg, opset: 7+, types: {T: [float, float16]}}
  - {op: Not, opset: 7+, types: {T: [bool]}}
  - {op: Or, opset: 7+, types: {T: [bool], T1: [bool]}}
  - {op: PRelu, opset: 7+, types: {T: [float, float16]}}
  - {op: Pad, opset: 7+, types: {T: [float, float16], Tind: [int32, int64]}}
  - {op: Pow, opset: 7+, types: {T: [float], T1: [float, double]}}
  - {op: Pow, opset: 7+, types: {T: [float16], T1: [float16]}}
  - {op: QLinearConv, opset: 10+, types: {T1: [int8], T2: [int8, uint8], T3: [int8], T4: [int32]}}
  - {op: QLinearConv, opset: 10+, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8], T4: [int32]}}
  - {op: QLinearMatMul, opset: 10+, types: {T1: [int8], T2: [int8, uint8], T3: [int8], TS: [float, float16]}}
  - {op: QLinearMatMul, opset: 10+, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8], TS: [float, float16]}}
  - {op: RMSNormalization, opset: 23+, types: {T: [floats, bfloat16], V: [float, float16, bfloat16]}}
  - {op: RMSNormalization, opset: 23+, types: {T: [float, float16, bfloat16], V: [double]}}
  - {op: Reciprocal, opset: 7+, types: {T: [floats, bfloat16]}}
  - {op: ReduceL2, opset: 7+, types: {T: [float, float16]}}
  - {op: ReduceMax, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: ReduceMean, opset: 7+, types: {T: [float, float16]}}
  - {op: ReduceMin, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: ReduceSum, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Relu, opset: 7+, types: {T: [float, float16]}}
  - {op: Reshape, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Resize, opset: 10, types: {T: [basic]}}
  - {op: Resize, opset: 11-12, types: {T1: [basic], T2: [floats]}}
  - {op: Resize, opset: 13+, types: {T1: [basic], T2: [absent]}}
  - {op: ScatterElements, opset: 11+, types: {T: [float, float16, int32, int64, uint8, uint16], Tind: [int32, int64]}}
  - {op: ScatterND, opset: 11+, types: {T: [float, float16, int32, int64, uint32, bool]}}
  - {op: Sigmoid, opset: 7+, types: {T: [float, float16]}}
  - {op: SimplifiedLayerNormalization, opset: 7+, types: {T: [float], U: [absent], V: [float]}}
  - {op: SimplifiedLayerNormalization, opset: 7+, types: {T: [float16], U: [absent], V: [float16]}}
  - {op: Sin, opset: 7+, types: {T: [float, float16]}}
  - {op: Slice, opset: 7+, types: {T: [float, float16, int32, int64, uint8, bool], Tind: [int32, int64]}}
  - {op: Softmax, opset: 7+, types: {T: [float, float16]}}
  - {op: Split, opset: 7+, types: {T: [float, float16, int32, int64, bool]}}
  - {op: Sqrt, opset: 7+, types: {T: [float, float16]}}
  - {op: Squeeze, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Sub, opset: 7+, types: {T: [float, float16, int32, int64]}}
  - {op: Sum, opset: 7+, types: {T: [float, float16]}}
  - {op: Tanh, opset: 7+, types: {T: [float, float16]}}
  - {op: Tile, opset: 7+, types: {T: [float, float16, int32, int64, bool], T1: [int64]}}
  - {op: TopK, opset: 10+, types: {I: [int64], T: [float, float16, int32, int64]}}
  - {op: Transpose, opset: 7+, types: {T: [float, float16, int32, uint32, bool]}}
  - {op: Unsqueeze, opset: 7+, types: {T: [float, float16, int32, int64, uint8, uint32, bool]}}
  - {op: Where, opset: 9+, types: {B: [bool], T: [float, float16, int32, int64]}}
