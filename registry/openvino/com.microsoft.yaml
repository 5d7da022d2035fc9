format: 2
target: openvino
domain: com.microsoft
kernels:
  - op: GatherBlockQuantized
    opset: 1+
    types: {T1: [uint8, int4, uint4], T2: [float, float16, bfloat16], Tind: [int32, int64]}
    since: "2026.5"
  - {op: Attention, opset: 1+, types: {M: [int32], T: [float, float16, bfloat16]}}
  - {op: BiasGelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: BifurcationDetector, opset: 1+, types: {T: [int64]}, since: "2026.5"}
  - op: DequantizeLinear
    opset: 1+
    types: {T1: [qnn-codes, int32], T2: [float, float16 since 2025.4]}
  - {op: DynamicQuantizeLSTM, opset: 1+, types: {T: [float], T1: [int32], T2: [int8, uint8]}, since: "2026.5"}
  - {op: DynamicQuantizeMatMul, opset: 1+, types: {T1: [float], T2: [int8, uint8]}, since: "2025.4"}
  - {op: EmbedLayerNormalization, opset: 1+, types: {T: [float, float16], T1: [int32]}}
  - {op: FastGelu, opset: 1+, types: {T: [float, float16, bfloat16]}, since: "2025.4"}
  - {op: FusedConv, opset: 1+, types: {T: [floats]}}
  - {op: FusedGemm, opset: 1+, types: {T: [floats, int32, int64, uint32, uint64]}}
  - {op: FusedMatMul, opset: 1+, types: {T: [floats, bfloat16]}, since: "2025.4"}
  - {op: GatherND, opset: 1+, types: {T: [numbers, bool], Tind: [int32, int64]}}
  - {op: Gelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GroupNorm, opset: 1+, types: {M: [float, float16], T: [float, float16]}, since: "2026.5"}
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [bfloat16], T_CACHE: [bfloat16], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float], T_CACHE: [float], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float, float16, bfloat16], T_CACHE: [int8, uint8], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float16], T_CACHE: [float16], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: MatMulIntegerToFloat
    opset: 1+
    types: {T1: [int8, uint8 since 2026.5], T2: [int8, uint8 since 2026.5], T3: [float, float16]}
    since: "2025.4"
  - op: MatMulIntegerToFloat
    opset: 1+
    types: {T1: [uint8], T2: [uint8], T3: [float, float16]}
    since: "2025.4"
    until: "2025.4"
  - op: MatMulNBits
    opset: 1+
    types:
      T1: [float, float16, bfloat16 since 2026.5]
      T2: [uint8]
      T3: [float, float16, uint8, bfloat16 since 2026.5]
      T4: [int32]
    since: "2025.4"
  - op: MatMulNBits
    opset: 1+
    types: {T1: [float, float16], T2: [uint8], T3: [absent], T4: [absent]}
    until: "2024.6"
  - op: MultiHeadAttention
    opset: 1+
    types: {M: [int32], QK: [float], T: [float, float16, bfloat16]}
    since: "2026.5"
  - {op: Pad, opset: 1+, types: {T: [floats]}}
  - {op: QLinearAdd, opset: 1+, types: {T: [int8, uint8]}, since: "2025.4"}
  - {op: QLinearAveragePool, opset: 1+, types: {T: [int8, uint8]}, since: "2025.4"}
  - {op: QLinearConcat, opset: 1+, types: {T8: [int8, uint8], TF: [float], TV: [int8, uint8]}, since: "2025.4"}
  - {op: QLinearLeakyRelu, opset: 1+, types: {T: [int8, uint8]}, since: "2025.4"}
  - {op: QLinearMul, opset: 1+, types: {T: [int8, uint8]}, since: "2025.4"}
  - {op: QLinearSigmoid, opset: 1+, types: {T: [int8, uint8]}, since: "2025.4"}
  - {op: QLinearSoftmax, opset: 1+, types: {T: [int8, uint8]}, since: "2025.4"}
  - {op: QLinearWhere, opset: 1+, types: {B: [bool], T: [int8, uint8], TF: [float]}, since: "2025.4"}
  - op: QuantizeLinear
    opset: 1+
    types: {T1: [float, float16], T2: [int8, int16, uint8, uint16, int4 since 2025.4, uint4 since 2025.4]}
  - {op: QuickGelu, opset: 1+, types: {T: [float]}}
  - {op: Range, opset: 1+, types: {T: [float, double, int16_to_64]}, since: "2025.4"}
  - {op: RotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16, bfloat16]}, since: "2025.4"}
  - {op: SkipLayerNormalization, opset: 1+, types: {T: [float, float16, bfloat16], U: [absent]}, until: "2025.4"}
  - {op: SkipLayerNormalization, opset: 1+, types: {T: [float, float16, bfloat16], U: [float]}, since: "2026.5"}
  - op: SkipSimplifiedLayerNormalization
    opset: 1+
    types: {T: [float, float16, bfloat16], U: [float]}
    since: "2026.5"
  - op: SkipSimplifiedLayerNormalization
    opset: 1+
    types: {T: [float, float16, bfloat16], U: [float]}
    since: "2025.4"
    until: "2025.4"
  - {op: Trilu, opset: 1+, types: {T: [numbers, bfloat16, bool]}}
