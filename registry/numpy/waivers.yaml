format: 2
target: numpy
waivers:
  - rule: no-reference
    ops: [GroupNorm]
    reason: DirectML lists this name in the default domain, where no signature defines it.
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
    ops: [MatMulFpQ4]
    reason: Its weights are a blob that ONNX Runtime's matrix library packs in a layout of its own.
  - rule: no-reference
    domain: com.microsoft
    ops: [MaxpoolWithMask, SparseToDenseMatMul]
    reason: Their schemas do not say what they compute.
  - rule: no-reference
    domain: com.microsoft
    ops: [MatMulPacked, MoEPacked]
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
