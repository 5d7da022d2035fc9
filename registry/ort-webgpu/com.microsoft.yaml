format: 2
target: ort-webgpu
domain: com.microsoft
kernels:
  - {op: Attention, opset: 1+, types: {T: [float, float16]}}
  - {op: BiasAdd, opset: 1+, types: {T: [float, float16]}}
  - {op: BiasGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: BiasSplitGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: BranchwiseRMSNorm, opset: 1+, types: {M: [float, float16], T: [float, float16]}}
  - {op: CausalConvWithState, opset: 1+, types: {T: [float, float16]}}
  - {op: DynamicSparseAttention, opset: 1+, types: {M: [int32], T: [float, float16]}}
  - {op: EngramGate, opset: 1+, types: {T: [float, float16]}}
  - {op: FastGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: FusedConv, opset: 1+, types: {T: [float, float16]}}
  - {op: GatedAdd, opset: 1+, types: {T: [float, float16]}}
  - {op: GatedDeltaNet, opset: 1+, types: {T: [float, float16], TI: [int32], TS: [float]}}
  - {op: GatedRMSNorm, opset: 1+, types: {T: [float, float16]}}
  - op: GatherBlockQuantized
    opset: 1+
    types: {T1: [uint8, float8s, float4e2m1, int4, uint4], T2: [float, float16], Tind: [int32, int64]}
  - {op: Gelu, opset: 1+, types: {T: [float, float16]}}
  - {op: GroupNorm, opset: 1+, types: {M: [float, float16], T: [float, float16]}}
  - {op: GroupQueryAttention, opset: 1+, types: {T: [float, float16]}}
  - {op: HyperConnectionPostMix, opset: 1+, types: {M: [float, float16], T: [float, float16]}}
  - {op: HyperConnectionPreMix, opset: 1+, types: {M: [float, float16], T: [float, float16]}}
  - {op: LinearAttention, opset: 1+, types: {T: [float, float16]}}
  - {op: LinearAttentionGate, opset: 1+, types: {T: [float, float16], TF: [float]}}
  - {op: MRotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16]}}
  - {op: MatMulBnb4, opset: 1+, types: {T1: [float, float16], T2: [uint8]}}
  - {op: MatMulNBits, opset: 1+, types: {T1: [float, float16], T2: [uint8], T3: [uint8], T4: [int32]}}
  - {op: MatMulNBitsMlp, opset: 1+, types: {T1: [float, float16], T2: [uint8]}}
  - {op: MatMulNBitsQkv, opset: 1+, types: {T1: [float, float16], T2: [uint8]}}
  - {op: MoE, opset: 1+, types: {T: [float, float16]}}
  - {op: MultiHeadAttention, opset: 1+, types: {T: [float, float16]}}
  - {op: NGramHashMapping, opset: 1+, types: {M: [int32]}}
  - {op: PackedSparseAttentionIndexer, opset: 1+, types: {I: [int64], M: [int32], T: [float, float16]}}
  - {op: PagedAttention, opset: 1+, types: {S: [int32], T: [float16], T_CACHE: [float16], T_KV_SCALE: [float]}}
  - {op: QMoE, opset: 1+, types: {T: [float, float16], T1: [uint8, float8e4m3fn], T2: [float, float16]}}
  - {op: QuickGelu, opset: 1+, types: {T: [float, float16]}}
  - {op: RotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16]}}
  - {op: ScaledSiLU, opset: 1+, types: {M: [float, float16], T: [float, float16]}}
  - {op: SkipGroupNorm, opset: 1+, types: {M: [float, float16], T: [float, float16]}}
  - {op: SkipLayerNormalization, opset: 1+, types: {T: [float, float16]}}
  - {op: SkipSimplifiedLayerNormalization, opset: 1+, types: {T: [float, float16]}}
  - {op: SparseAttentionIndexer, opset: 1+, types: {I: [int64], M: [int32], T: [float, float16], TB: [int64]}}
  - {op: SparsePagedAttention, opset: 1+, types: {S: [int32], T: [float16], T_CACHE: [float16], T_KV_SCALE: [float]}}
  - {op: VarlenCausalConvWithState, opset: 1+, types: {M: [int32], T: [float, float16]}}
  - {op: VarlenNGramHashMapping, opset: 1+, types: {M: [int32], S: [int32]}}
