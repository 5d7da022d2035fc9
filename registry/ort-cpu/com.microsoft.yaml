format: 2
target: ort-cpu
domain: com.microsoft
kernels:
  - {op: Attention, opset: 1+, types: {T: [float]}}
  - {op: AttnLSTM, opset: 1+, types: {T: [float, double], T1: [int32]}}
  - {op: BeamSearch, opset: 1+, types: {T: [float]}}
  - {op: BiasGelu, opset: 1+, types: {T: [float]}}
  - {op: BifurcationDetector, opset: 1+, types: {T: [int64]}}
  - op: BranchwiseRMSNorm
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.31"
  - {op: CDist, opset: 1+, each: T, types: {T: [float, double]}}
  - {op: CausalConvWithState, opset: 1+, types: {T: [float]}, since: "1.25.1"}
  - {op: ConvTransposeWithDynamicPads, opset: 1+, types: {T: [float]}}
  - {op: CropAndResize, opset: 1+, types: {T1: [float], T2: [int32]}}
  - {op: DecoderMaskedMultiHeadAttention, opset: 1+, types: {T: [float]}, since: "1.20"}
  - op: DequantizeLinear
    opset: 1+
    each: T1
    types:
      T1: [int8, uint8, int16 since 1.17, int32 since 1.17, uint16 since 1.17, int4 since 1.19, uint4 since 1.19]
      T2: [float]
  - {op: DynamicQuantizeLSTM, opset: 1+, types: {T: [float], T1: [int32], T2: [int8, uint8]}}
  - {op: DynamicQuantizeMatMul, opset: 1+, types: {T1: [float], T2: [int8, uint8]}}
  - {op: DynamicTimeWarping, opset: 1+, types: {F: [float], I: [int32]}, since: "1.20"}
  - {op: EmbedLayerNormalization, opset: 1+, types: {T: [float]}}
  - {op: EngramGate, opset: 1+, each: T, types: {T: [float, float16]}, since: "1.30"}
  - {op: ExpandDims, opset: 1+, types: {T: [basic, bfloat16], axis: [int32]}, imported: true}
  - {op: FastGelu, opset: 1+, types: {T: [float]}}
  - {op: FusedConv, opset: 1+, types: {T: [float]}}
  - {op: FusedGemm, opset: 1+, types: {T: [float]}}
  - {op: FusedMatMul, opset: 1+, each: T, types: {T: [float, double since 1.26]}}
  - {op: GatedAdd, opset: 1+, each: T, types: {T: [float, float16]}, since: "1.30"}
  - op: GatedDeltaNet
    opset: 1+
    each: T
    types: {T: [float, float16, bfloat16], TG: [float, float16, bfloat16], TI: [int32], TS: [float]}
    since: "1.32"
  - {op: GatedRMSNorm, opset: 1+, each: T, types: {T: [float, float16, bfloat16 since 1.32]}, since: "1.30"}
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types:
      T1: [int4, uint4, uint8 since 1.22, float8s since 1.31, float4e2m1 since 1.31]
      T2: [float, float16]
      Tind: [int32]
    since: "1.20"
  - op: GatherBlockQuantized
    opset: 1+
    each: T1
    types:
      T1: [int4, uint4, uint8 since 1.22, float8s since 1.31, float4e2m1 since 1.31]
      T2: [float, float16]
      Tind: [int64]
    since: "1.20"
  - {op: GatherND, opset: 1+, types: {T: [basic, bfloat16], Tind: [int32, int64]}, imported: true}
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
  - {op: Gelu, opset: 1+, types: {T: [float]}}
  - {op: GreedySearch, opset: 1+, types: {T: [float]}}
  - {op: GridSample, opset: 1+, types: {T1: [float], T2: [float]}}
  - op: GroupQueryAttention
    opset: 1+
    each: T
    types: {M: [int32], T: [float, float16 since 1.20]}
    since: "1.18"
    until: "1.26"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float], T_CACHE: [float, int8, uint8], T_KV_SCALE: [float]}
    since: "1.27"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float16], T_CACHE: [float16, int8, uint8], T_KV_SCALE: [float]}
    since: "1.27"
  - op: HyperConnectionPostMix
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.31"
  - op: HyperConnectionPreMix
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.31"
  - {op: Inverse, opset: 1+, types: {T: [floats]}}
  - {op: LinearAttention, opset: 1+, types: {T: [float]}, since: "1.25.1"}
  - op: LinearAttentionGate
    opset: 1+
    each: T
    types: {T: [float, float16, bfloat16 since 1.32], TF: [float]}
    since: "1.30"
  - {op: MRotaryEmbedding, opset: 1+, each: T, types: {M: [int64], T: [float, float16]}, since: "1.29"}
  - {op: MatMulBnb4, opset: 1+, types: {T1: [float], T2: [uint8]}, since: "1.16.2"}
  - {op: MatMulFpQ4, opset: 1+, types: {T1: [float], T2: [uint8], T3: [int64]}}
  - {op: MatMulInteger16, opset: 1+, types: {T1: [int16], T2: [int16], T3: [int32]}}
  - {op: MatMulIntegerToFloat, opset: 1+, types: {T1: [int8], T2: [int8], T3: [float]}}
  - {op: MatMulIntegerToFloat, opset: 1+, types: {T1: [uint8], T2: [int8, uint8], T3: [float]}}
  - {op: MatMulNBits, opset: 1+, types: {T1: [float], T2: [uint8]}, since: "1.16.2", until: "1.17.0"}
  - op: MatMulNBits
    opset: 1+
    types: {T1: [float], T2: [uint8], T3: [float, uint8, float16 since 1.20 until 1.22], T4: [int32]}
    since: "1.18"
  - op: MatMulNBits
    opset: 1+
    types: {T1: [float16], T2: [uint8], T3: [float16, uint8, float until 1.22], T4: [int32]}
    since: "1.20"
  - {op: MaxpoolWithMask, opset: 1+, types: {T: [float]}}
  - {op: MoE, opset: 1+, types: {T: [float]}, since: "1.23", until: "1.23"}
  - {op: MoE, opset: 1+, types: {T: [float]}, since: "1.23.1"}
  - {op: MoEGroupRouter, opset: 1+, each: T, types: {T: [float, float16, bfloat16], TF: [float]}, since: "1.32"}
  - {op: MultiHeadAttention, opset: 1+, types: {T: [float]}}
  - op: MurmurHash3
    opset: 1+
    types: {T1: [float, double, int32, int64, uint32, uint64, string], T2: [int32, uint32]}
  - {op: NGramHashMapping, opset: 1+, each: M, types: {M: [int32, int64]}, since: "1.30"}
  - {op: NGramRepeatBlock, opset: 1+, types: {T: [float], Tid: [int64]}}
  - {op: NhwcMaxPool, opset: 1+, each: T, types: {T: [int8, uint8]}}
  - {op: Pad, opset: 1+, types: {T: [float]}}
  - {op: QAttention, opset: 1+, types: {T1: [uint8], T2: [int8, uint8], T3: [float], T4: [int32]}}
  - {op: QEmbedLayerNormalization, opset: 1+, types: {T: [float]}}
  - {op: QGemm, opset: 1+, types: {T: [float], TA: [int8], TB: [int8], TC: [int32], TY: [float, int8], TYZ: [int8]}}
  - op: QGemm
    opset: 1+
    types: {T: [float], TA: [uint8], TB: [int8, uint8], TC: [int32], TY: [float, uint8], TYZ: [uint8]}
  - {op: QLinearAdd, opset: 1+, each: T, types: {T: [int8, uint8]}}
  - {op: QLinearAveragePool, opset: 1+}
  - {op: QLinearConcat, opset: 1+}
  - {op: QLinearConv, opset: 1+, types: {T1: [int8], T2: [int8], T3: [int8], T4: [int32]}}
  - {op: QLinearConv, opset: 1+, types: {T1: [uint8], T2: [int8, uint8], T3: [uint8], T4: [int32]}}
  - {op: QLinearGlobalAveragePool, opset: 1+}
  - {op: QLinearLeakyRelu, opset: 1+, each: T, types: {T: [int8, uint8]}}
  - {op: QLinearMul, opset: 1+, each: T, types: {T: [int8, uint8]}}
  - {op: QLinearSigmoid, opset: 1+, each: T, types: {T: [int8, uint8]}}
  - {op: QLinearSoftmax, opset: 1+, types: {T: [int8, uint8]}}
  - {op: QLinearWhere, opset: 1+, types: {T: [int8, uint8]}}
  - {op: QMoE, opset: 1+, types: {T: [float], T1: [uint8], T2: [float]}, since: "1.23", until: "1.31"}
  - {op: QMoE, opset: 1+, types: {T: [float16], T1: [uint8], T2: [float16]}, since: "1.23", until: "1.31"}
  - op: QMoE
    opset: 1+
    types: {T: [bfloat16], T1: [uint8], T2: [bfloat16, float8e4m3fn, float8e8m0], T4: [float]}
    since: "1.32"
  - op: QMoE
    opset: 1+
    types: {T: [float], T1: [uint8], T2: [float, float8e4m3fn, float8e8m0], T4: [float]}
    since: "1.32"
  - op: QMoE
    opset: 1+
    types: {T: [float16], T1: [uint8], T2: [float16, float8e4m3fn, float8e8m0], T4: [float]}
    since: "1.32"
  - op: QuantizeLinear
    opset: 1+
    each: T2
    types: {T1: [float], T2: [int8, uint8, int16 since 1.17, uint16 since 1.17, int4 since 1.19, uint4 since 1.19]}
  - {op: QuickGelu, opset: 1+, types: {T: [float]}}
  - {op: Range, opset: 1+, types: {T: [float, double, int16, int32, int64]}}
  - {op: RotaryEmbedding, opset: 1+, each: T, types: {M: [int64], T: [float, float16 since 1.20]}, since: "1.16.2"}
  - {op: SampleOp, opset: 1+, types: {T: [float]}}
  - {op: Sampling, opset: 1+, types: {T: [float]}}
  - op: ScaledSiLU
    opset: 1+
    each: T
    types: {M: [float, float16, bfloat16], T: [float, float16, bfloat16]}
    since: "1.31"
  - op: SkipLayerNormalization
    opset: 1+
    each: T
    types: {T: [float, double, float16 since 1.20, bfloat16 since 1.30]}
    imported: true
  - op: SkipSimplifiedLayerNormalization
    opset: 1+
    each: T
    types: {T: [float, double, float16 since 1.20, bfloat16 since 1.30]}
    since: "1.16.2"
    imported: true
  - {op: SparseAttention, opset: 1+, each: T, types: {M: [int32], T: [float, float16 since 1.22]}, since: "1.19"}
  - op: SparseToDenseMatMul
    opset: 1+
    types:
      T:
        [sparse_tensor(float), sparse_tensor(double), sparse_tensor(int32), sparse_tensor(int64),
         sparse_tensor(uint32), sparse_tensor(uint64)]
      T1: [float, double, int32, int64, uint32, uint64]
  - {op: Tokenizer, opset: 1+, types: {T: [string]}}
  - {op: TransposeMatMul, opset: 1+, types: {T: [float]}}
  - {op: Trilu, opset: 1+, types: {T: [float, double, int64]}}
  - {op: UnfoldTensor, opset: 1+, types: {T: [basic, bfloat16]}, since: "1.20"}
  - {op: Unique, opset: 1+, types: {T: [float]}}
  - op: VarlenCausalConvWithState
    opset: 1+
    each: T
    types: {M: [int32], T: [float, float16, bfloat16]}
    since: "1.32"
  - {op: VarlenNGramHashMapping, opset: 1+, each: M, types: {M: [int32, int64], S: [int32]}, since: "1.31"}
  - {op: WhisperBeamSearch, opset: 1+, types: {T: [float]}, since: "1.17"}
  - {op: WordConvEmbedding, opset: 1+, types: {T: [int32], T1: [float]}}
