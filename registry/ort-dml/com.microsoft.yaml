format: 2
target: ort-dml
domain: com.microsoft
kernels:
  - {op: Attention, opset: 1+, types: {M: [int32], T: [float, float16]}}
  - {op: BiasAdd, opset: 1+, types: {T: [float, float16]}}
  - {op: BiasGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: BiasSplitGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: ConvTransposeWithDynamicPads, opset: 1+, types: {T: [float, float16]}}
  - {op: DequantizeLinear, opset: 1+, types: {T1: [int8, int32, uint8], T2: [float, float16]}}
  - {op: DynamicQuantizeMatMul, opset: 1+, types: {T1: [float], T2: [int8, uint8]}}
  - {op: EmbedLayerNormalization, opset: 1+, types: {T: [float, float16]}}
  - {op: FastGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: FusedMatMul, opset: 1+, types: {T: [float, float16]}}
  - {op: FusedMatMulActivation, opset: 1+, types: {T: [float, float16]}}
  - {op: Gelu, opset: 1+, types: {T: [float, float16]}}
  - {op: GroupNorm, opset: 1+, types: {M: [float, float16], T: [float, float16]}}
  - {op: GroupQueryAttention, opset: 1+, types: {M: [int32], T: [float, float16]}}
  - {op: MatMulIntegerToFloat, opset: 1+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [float, float16]}}
  - {op: MatMulNBits, opset: 1+, types: {T1: [float, float16], T2: [uint8]}}
  - {op: MultiHeadAttention, opset: 1+, types: {M: [int32], T: [float, float16]}}
  - {op: NhwcConv, opset: 1+, types: {T: [float, float16]}}
  - {op: QAttention, opset: 1+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [float, float16], T4: [int32]}}
  - {op: QLinearAdd, opset: 1+, types: {T: [int8, uint8]}}
  - {op: QLinearAveragePool, opset: 1+, types: {T: [int8, uint8]}}
  - {op: QLinearConcat, opset: 1+, types: {T8: [int8, uint8], TF: [float], TV: [float, int8, uint8]}}
  - {op: QLinearGlobalAveragePool, opset: 1+, types: {T: [int8, uint8]}}
  - {op: QLinearSigmoid, opset: 1+, types: {T: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 1+, types: {T1: [float, float16, int32], T2: [int8, uint8]}, imported: true}
  - {op: QuickGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: RotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16]}}
  - {op: SkipLayerNormalization, opset: 1+, types: {T: [float, float16]}}
  - {op: SkipSimplifiedLayerNormalization, opset: 1+, types: {T: [float, float16]}}
