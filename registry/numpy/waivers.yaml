format: 2
target: numpy
waivers:
  - rule: no-reference
    domain: com.microsoft.dml
    ops: [DmlFusedAdd, DmlFusedBatchNormalization, DmlFusedConv, DmlFusedConvTranspose, DmlFusedGemm,
      DmlFusedInstanceNormalization, DmlFusedMatMul, DmlFusedMeanVarianceNormalization, DmlFusedSum]
    reason: The DirectML provider makes these while it loads a model, from a standard operator and an activation.
  - rule: no-reference
    ops: [GroupNorm]
    reason: DirectML lists this name in the default domain, where no signature defines it.
  - rule: no-reference
    domain: com.microsoft.nchwc
    ops: [AveragePool, Conv, GlobalAveragePool, GlobalMaxPool, MaxPool, ReorderInput, ReorderOutput, Upsample]
    reason: Only ONNX Runtime's optimiser makes these, in a layout whose block size depends on the processor.
  - rule: no-reference
    domain: com.ms.internal.nhwc
    ops: [AveragePool, BatchNormalization, Conv, ConvTranspose, DepthToSpace, GlobalAveragePool, GlobalMaxPool,
      GridSample, InstanceNormalization, LRN, MaxPool, SpaceToDepth]
    reason: These are standard operators with the channels last. ONNX Runtime makes them while it loads a model.
  - rule: no-reference
    domain: com.microsoft
    ops: [BeamSearch, GreedySearch, Sampling, WhisperBeamSearch]
    reason: These are whole text-generation loops, which drive a subgraph by conventions that the signature omits.
  - rule: no-reference
    domain: com.microsoft
    ops: [BifurcationDetector, DecoderMaskedMultiHeadAttention, DecoderMaskedSelfAttention, DynamicTimeWarping,
      NGramRepeatBlock, SpeculativePrefixCommit]
    reason: These are parts of a text-generation loop, and the reference has none of those loops.
  - rule: no-reference
    domain: com.microsoft
    ops: [DequantizeWithOrder, QOrderedAttention, QOrderedGelu, QOrderedLayerNormalization,
      QOrderedLongformerAttention, QOrderedMatMul, QuantizeWithOrder]
    reason: Their tensors are in cuBLASLt's layouts, and no CPU kernel exists to check a reference against.
  - rule: no-reference
    domain: com.microsoft
    ops: [MatMulFpQ4]
    reason: Its weights are a blob that ONNX Runtime's matrix library packs in a layout of its own.
  - rule: no-reference
    domain: com.microsoft
    ops: [BiasDropout, BitmaskBiasDropout, BitmaskDropout]
    reason: These are fusions of Dropout for training, and no CPU kernel exists to check a reference against.
  - rule: no-reference
    domain: com.microsoft
    ops: [ComplexMul, ComplexMulConj, MaxpoolWithMask, SparseToDenseMatMul]
    reason: Their schemas do not say what they compute.
  - rule: no-reference
    domain: com.microsoft
    ops: [DecoderAttention, DynamicSparseAttention, GatedRelativePositionBias, GemmFloat8, GemmaRotaryEmbedding,
      HyperConnectionLowRankMix, Irfft, LongformerAttention, MatMulBlockQuantizedFp4Weight,
      MatMulBlockQuantizedFp8Weight, MatMulNBitsMlp, MatMulNBitsQkv, MatMulPacked, MoEPacked, PackedAttention,
      PackedMultiHeadAttention, PackedSparseAttentionIndexer, PackedSparseAttentionIndexerMerge, PagedAttention,
      RMSNormRotary, RelativePositionBias, RemovePadding, RestorePadding, Rfft, RouterGateUpProj,
      SparseAttentionIndexer, SparsePagedAttention, SwiGLU]
    reason: Only GPU providers have these, so no CPU kernel exists to check a reference against.
  - rule: no-reference
    domain: com.microsoft
    ops: [BranchwiseRMSNorm, CausalConvWithState, EngramGate, GatedAdd, GatedDeltaNet, GatedRMSNorm,
      HyperConnectionPostMix, HyperConnectionPreMix, LinearAttention, LinearAttentionGate, MRotaryEmbedding, MoE,
      MoEGroupRouter, NGramHashMapping, QMoE, ScaledSiLU, SparseAttention, VarlenCausalConvWithState,
      VarlenNGramHashMapping]
    reason: These are layers of particular language models, outside the general fusions that the reference covers.
  - rule: no-reference
    domain: com.microsoft
    ops: [GatherPacked]
    reason: It knows its weight formats by numbers that its schema does not define.
  - rule: no-reference
    domain: com.microsoft
    ops: [AttnLSTM, Tokenizer, WordConvEmbedding]
    reason: ONNX Runtime's optimiser, quantiser and transformer tools do not put these into models.
  - rule: missing-types
    domain: com.microsoft
    ops: [GridSample]
    reason: The output has the input's type, and the signature allows only floats there.
  - rule: missing-types
    domain: com.microsoft
    ops: [GroupQueryAttention]
    reason: A quantised cache is not implemented.
