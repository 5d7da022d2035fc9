format: 2
target: ort-cuda
domain: com.microsoft
kernels:
  - {op: Attention, opset: 1+, types: {T: [float, float16]}, until: "1.23"}
  - {op: Attention, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.24"}
  - {op: BeamSearch, opset: 1+, types: {T: [float, float16]}}
  - {op: BiasAdd, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: BiasAdd, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: BiasDropout, opset: 1+, types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [bool]}}
  - {op: BiasGelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: BiasSoftmax, opset: 1+, types: {T: [floats]}}
  - {op: BiasSplitGelu, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: BiasSplitGelu, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - op: BitmaskBiasDropout
    opset: 1+
    types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [bool], T3: [uint32]}
  - {op: BitmaskDropout, opset: 1+, types: {T: [floats, bfloat16], T1: [floats, bfloat16], T2: [bool], T3: [uint32]}}
  - op: BranchwiseRMSNorm
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.32"
  - {op: CausalConvWithState, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - {op: ComplexMul, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: ComplexMul, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: ComplexMulConj, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: ComplexMulConj, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: ConvTransposeWithDynamicPads, opset: 1+, types: {T: [float]}}
  - {op: DecoderAttention, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: DecoderAttention, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: DecoderMaskedMultiHeadAttention, opset: 1+, types: {QK: [float, float16], T: [float, float16]}, until: "1.23"}
  - {op: DecoderMaskedMultiHeadAttention, opset: 1+, each: QK, types: {QK: [float, float16], T: [float]}, since: "1.24"}
  - op: DecoderMaskedMultiHeadAttention
    opset: 1+
    each: QK
    types: {QK: [float, float16], T: [float16]}
    since: "1.24"
  - {op: DecoderMaskedSelfAttention, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: DecoderMaskedSelfAttention, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: DequantizeLinear, opset: 1+, types: {T1: [int8, uint8 until 1.23], T2: [float16]}}
  - {op: DequantizeLinear, opset: 1+, types: {T1: [uint8], T2: [float16]}, since: "1.24"}
  - {op: DequantizeWithOrder, opset: 1+, types: {F: [float, float16], Q: [int8], S: [float]}}
  - op: DynamicSparseAttention
    opset: 1+
    types:
      M: [int32]
      S: [float]
      T: [bfloat16]
      TCache: [float16, bfloat16, int8]
      TQuery: [float16, bfloat16]
      TValue: [float16, bfloat16]
    since: "1.32"
  - op: DynamicSparseAttention
    opset: 1+
    types:
      M: [int32]
      S: [float]
      T: [float]
      TCache: [float, float16, int8]
      TQuery: [float, float16]
      TValue: [float, float16]
    since: "1.32"
  - op: DynamicSparseAttention
    opset: 1+
    types: {M: [int32], S: [float], T: [float16], TCache: [float16, int8], TQuery: [float16], TValue: [float16]}
    since: "1.32"
  - {op: DynamicTimeWarping, opset: 1+, types: {F: [float], I: [int32]}}
  - {op: EmbedLayerNormalization, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: EmbedLayerNormalization, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: EngramGate, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - {op: FastGelu, opset: 1+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: FastGelu, opset: 1+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: FusedConv, opset: 1+, types: {T: [float]}}
  - {op: FusedMatMul, opset: 1+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: FusedMatMul, opset: 1+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: GatedAdd, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - op: GatedDeltaNet
    opset: 1+
    each: T
    types: {T: [float, float16, bfloat16], TG: [float, float16, bfloat16], TI: [int32], TS: [float]}
    since: "1.32"
  - {op: GatedRMSNorm, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - {op: GatedRelativePositionBias, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: GatedRelativePositionBias, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - op: GatherBlockQuantized
    opset: 1+
    types: {T1: [uint8, int4, uint4], T2: [float, float16, bfloat16], Tind: [int32, int64]}
    until: "1.23"
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types: {T1: [uint8, int4, uint4, float8s since 1.32, float4e2m1 since 1.32], T2: [float], Tind: [int32]}
    since: "1.24"
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types: {T1: [uint8, int4, uint4, float8s since 1.32, float4e2m1 since 1.32], T2: [float], Tind: [int64]}
    since: "1.24"
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types: {T1: [uint8, int4, uint4, float8s since 1.32, float4e2m1 since 1.32], T2: [float16], Tind: [int32]}
    since: "1.24"
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types: {T1: [uint8, int4, uint4, float8s since 1.32, float4e2m1 since 1.32], T2: [float16], Tind: [int64]}
    since: "1.24"
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types: {T1: [uint8, int4, uint4, float8s since 1.32, float4e2m1 since 1.32], T2: [bfloat16], Tind: [int32]}
    since: "1.24"
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types: {T1: [uint8, int4, uint4, float8s since 1.32, float4e2m1 since 1.32], T2: [bfloat16], Tind: [int64]}
    since: "1.24"
  - op: GatherPacked
    opset: 1+
    each: T2
    types: {T1: [uint8], T2: [float, float16, bfloat16], Tind: [int32]}
    since: "1.32"
  - op: GatherPacked
    opset: 1+
    each: T2
    types: {T1: [uint8], T2: [float, float16, bfloat16], Tind: [int64]}
    since: "1.32"
  - {op: Gelu, opset: 1+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: Gelu, opset: 1+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - op: GemmFloat8
    opset: 1+
    types:
      TA: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TB: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TR: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TS: [float]
    until: "1.24"
  - op: GemmFloat8
    opset: 1+
    types:
      TA: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TB: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TC: [float, float16, bfloat16]
      TR: [float, float16, bfloat16, float8e4m3fn, float8e5m2]
      TS: [float]
    since: "1.32"
  - {op: GemmaRotaryEmbedding, opset: 1+, types: {T: [float16], U: [float]}}
  - {op: GreedySearch, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: GridSample, opset: 1+, types: {T1: [float], T2: [float]}}
  - {op: GroupNorm, opset: 1+, types: {T: [float, float16]}}
  - {op: GroupQueryAttention, opset: 1+, types: {M: [int32], T: [float16, bfloat16 until 1.23]}, until: "1.24"}
  - op: GroupQueryAttention
    opset: 1+
    each: T_CACHE
    types: {M: [int32], T: [bfloat16], T_CACHE: [bfloat16, int8, uint8, float8e4m3fn], T_KV_SCALE: [float]}
    since: "1.32"
  - op: GroupQueryAttention
    opset: 1+
    each: T_CACHE
    types: {M: [int32], T: [float16], T_CACHE: [float16, int8, uint8, float8e4m3fn], T_KV_SCALE: [float]}
    since: "1.32"
  - {op: GroupQueryAttention, opset: 1+, types: {M: [int32], T: [bfloat16]}, since: "1.24", until: "1.24"}
  - {op: HyperConnectionLowRankMix, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - op: HyperConnectionPostMix
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.32"
  - op: HyperConnectionPreMix
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.32"
  - {op: Inverse, opset: 1+, types: {T: [floats]}}
  - {op: Irfft, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: Irfft, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LinearAttention, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - {op: LinearAttentionGate, opset: 1+, each: T, types: {T: [float, float16, bfloat16], TF: [float]}, since: "1.32"}
  - {op: LongformerAttention, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: LongformerAttention, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: MRotaryEmbedding, opset: 1+, each: T, types: {M: [int64], T: [float, float16, bfloat16]}, since: "1.32"}
  - op: MatMulBlockQuantizedFp4Weight
    opset: 1+
    types: {T: [float16, bfloat16], T1: [uint8], T2: [uint8], T3: [float]}
    since: "1.32"
  - op: MatMulBlockQuantizedFp8Weight
    opset: 1+
    types: {T: [float16, bfloat16], T1: [float8e4m3fn], T2: [float]}
    since: "1.32"
  - {op: MatMulBnb4, opset: 1+, types: {T1: [float, float16, bfloat16], T2: [uint8]}, until: "1.23"}
  - {op: MatMulBnb4, opset: 1+, each: T1, types: {T1: [float, float16, bfloat16], T2: [uint8]}, since: "1.24"}
  - op: MatMulNBits
    opset: 1+
    types:
      T1: [float, float16 until 1.23, bfloat16 until 1.23]
      T2: [uint8]
      T3: [float, uint8, float16 until 1.23, bfloat16 until 1.23]
  - {op: MatMulNBits, opset: 1+, types: {T1: [bfloat16], T2: [uint8], T3: [bfloat16, uint8]}, since: "1.24"}
  - {op: MatMulNBits, opset: 1+, types: {T1: [float16], T2: [uint8], T3: [float16, uint8]}, since: "1.24"}
  - op: MatMulPacked
    opset: 1+
    each: T1
    types: {T1: [float16, bfloat16], T2: [uint8], Tscale: [float]}
    since: "1.32"
  - {op: MoE, opset: 1+, types: {T: [float, float16, bfloat16]}, until: "1.23"}
  - {op: MoE, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.24"}
  - {op: MoEGroupRouter, opset: 1+, each: T, types: {T: [float, float16, bfloat16], TF: [float]}, since: "1.32"}
  - {op: MoEPacked, opset: 1+, each: T, types: {T: [float16, bfloat16], T2: [uint8]}, since: "1.32"}
  - op: MultiHeadAttention
    opset: 1+
    types: {QK: [float, float16], T: [float, float16]}
    until: "1.23"
  - {op: MultiHeadAttention, opset: 1+, each: QK, types: {QK: [float, bfloat16], T: [bfloat16]}, since: "1.24"}
  - {op: MultiHeadAttention, opset: 1+, each: QK, types: {QK: [float, float16], T: [float16]}, since: "1.24"}
  - {op: MultiHeadAttention, opset: 1+, each: QK, types: {QK: [float, float16, bfloat16], T: [float]}, since: "1.24"}
  - {op: NGramHashMapping, opset: 1+, each: M, types: {M: [int32, int64]}, since: "1.32"}
  - {op: NGramRepeatBlock, opset: 1+, types: {T: [float], Tid: [int64]}}
  - {op: NhwcConv, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: NhwcConv, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: PackedAttention, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: PackedAttention, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: PackedMultiHeadAttention, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: PackedMultiHeadAttention, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - op: PackedSparseAttentionIndexer
    opset: 1+
    types: {I: [int64], M: [int32], T: [bfloat16], T_KEY: [bfloat16]}
    since: "1.32"
  - op: PackedSparseAttentionIndexer
    opset: 1+
    each: T
    types: {I: [int64], M: [int32], T: [float, bfloat16], T_KEY: [float]}
    since: "1.32"
  - op: PackedSparseAttentionIndexer
    opset: 1+
    types: {I: [int64], M: [int32], T: [float16], T_KEY: [float16]}
    since: "1.32"
  - {op: PackedSparseAttentionIndexerMerge, opset: 1+, types: {T: [int32]}, since: "1.32"}
  - {op: PagedAttention, opset: 1+, types: {S: [int32], T: [float16, bfloat16 until 1.23]}, until: "1.24"}
  - op: PagedAttention
    opset: 1+
    each: T_CACHE
    types: {S: [int32], T: [bfloat16], T_CACHE: [bfloat16, int8, uint8, float8e4m3fn], T_KV_SCALE: [float]}
    since: "1.32"
  - op: PagedAttention
    opset: 1+
    each: T_CACHE
    types: {S: [int32], T: [float16], T_CACHE: [float16, int8, uint8, float8e4m3fn], T_KV_SCALE: [float]}
    since: "1.32"
  - {op: PagedAttention, opset: 1+, types: {S: [int32], T: [bfloat16]}, since: "1.24", until: "1.24"}
  - {op: QAttention, opset: 1+, types: {T1: [int8], T2: [int8], T3: [float, float16 until 1.23], T4: [int32]}}
  - {op: QAttention, opset: 1+, types: {T1: [int8], T2: [int8], T3: [float16], T4: [int32]}, since: "1.24"}
  - op: QMoE
    opset: 1+
    types: {T: [float16, bfloat16 until 1.23], T1: [uint8], T2: [float16, bfloat16 until 1.23]}
    until: "1.24"
  - op: QMoE
    opset: 1+
    each: T
    types:
      T: [float16, bfloat16]
      T1: [uint8, float8e4m3fn]
      T2: [float, float16, bfloat16, float8e4m3fn, float8e8m0]
      T4: [float]
    since: "1.32"
  - {op: QMoE, opset: 1+, types: {T: [bfloat16], T1: [uint8], T2: [bfloat16]}, since: "1.24", until: "1.24"}
  - {op: QOrderedAttention, opset: 1+, types: {G: [int32], Q: [int8], S: [float]}}
  - {op: QOrderedGelu, opset: 1+, types: {Q: [int8], S: [float]}}
  - {op: QOrderedLayerNormalization, opset: 1+, types: {F: [float, float16], Q: [int8], S: [float]}}
  - {op: QOrderedLongformerAttention, opset: 1+, types: {F: [float16], G: [int32], Q: [int8], S: [float]}}
  - {op: QOrderedMatMul, opset: 1+, types: {Q: [int8], S: [float]}}
  - {op: QuantizeLinear, opset: 1+, types: {T1: [float16], T2: [int8, uint8 until 1.23]}}
  - {op: QuantizeLinear, opset: 1+, types: {T1: [float16], T2: [uint8]}, since: "1.24"}
  - {op: QuantizeWithOrder, opset: 1+, types: {F: [float, float16], Q: [int8], S: [float]}}
  - {op: QuickGelu, opset: 1+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: QuickGelu, opset: 1+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - op: RMSNormRotary
    opset: 1+
    types:
      F: [float]
      I: [int64]
      T: [float16, bfloat16]
      TCos: [float, bfloat16]
      TI: [int32]
      TOut: [float16, bfloat16]
    since: "1.32"
  - {op: RelativePositionBias, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: RelativePositionBias, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: RemovePadding, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: RemovePadding, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: RestorePadding, opset: 1+, types: {T: [float, float16 until 1.23]}}
  - {op: RestorePadding, opset: 1+, types: {T: [float16]}, since: "1.24"}
  - {op: Rfft, opset: 1+, types: {T: [floats]}, until: "1.23"}
  - {op: Rfft, opset: 1+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: RotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16, bfloat16]}, until: "1.23"}
  - {op: RotaryEmbedding, opset: 1+, each: T, types: {M: [int64], T: [float, float16, bfloat16]}, since: "1.24"}
  - {op: RouterGateUpProj, opset: 1+, each: T, types: {T: [float16, bfloat16]}, since: "1.32"}
  - {op: Sampling, opset: 1+, types: {T: [float, float16]}, imported: true}
  - op: ScaledSiLU
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.32"
  - {op: SkipGroupNorm, opset: 1+, types: {T: [float, float16]}}
  - {op: SkipLayerNormalization, opset: 1+, types: {T: [float, float16]}, until: "1.23"}
  - {op: SkipLayerNormalization, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.24"}
  - {op: SkipSimplifiedLayerNormalization, opset: 1+, types: {T: [float, float16, bfloat16]}, until: "1.23"}
  - {op: SkipSimplifiedLayerNormalization, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.24"}
  - {op: SparseAttention, opset: 1+, types: {M: [int32], T: [float16, bfloat16 until 1.23]}}
  - {op: SparseAttention, opset: 1+, types: {M: [int32], T: [bfloat16]}, since: "1.24"}
  - op: SparseAttentionIndexer
    opset: 1+
    each: T
    types: {I: [int64], M: [int32], T: [float, float16, bfloat16], TB: [int64]}
    since: "1.32"
  - op: SparsePagedAttention
    opset: 1+
    each: T_CACHE
    types: {S: [int32], T: [bfloat16], T_CACHE: [bfloat16, int8], T_KV_SCALE: [float]}
    since: "1.32"
  - op: SparsePagedAttention
    opset: 1+
    each: T_CACHE
    types: {S: [int32], T: [float16], T_CACHE: [float16, int8], T_KV_SCALE: [float]}
    since: "1.32"
  - {op: SpeculativePrefixCommit, opset: 1+, types: {I32: [int32], I64: [int64]}, since: "1.32"}
  - {op: SwiGLU, opset: 1+, each: T, types: {T: [float, float16, bfloat16]}, since: "1.32"}
  - {op: TransposeMatMul, opset: 1+, types: {T: [floats, bfloat16]}, until: "1.23"}
  - {op: TransposeMatMul, opset: 1+, each: T, types: {T: [floats, bfloat16]}, since: "1.24"}
  - {op: Trilu, opset: 1+, types: {T: [numbers, bfloat16, bool]}}
  - {op: UnfoldTensor, opset: 1+, types: {T: [basic, bfloat16]}}
  - op: VarlenCausalConvWithState
    opset: 1+
    each: T
    types: {M: [int32], T: [float, float16, bfloat16]}
    since: "1.32"
  - {op: VarlenNGramHashMapping, opset: 1+, each: M, types: {M: [int32, int64], S: [int32]}, since: "1.32"}
  - {op: WhisperBeamSearch, opset: 1+, types: {T: [float, float16]}}
