format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: AttnLSTM, opset: 1+}
  - {op: BeamSearch, opset: 1+}
  - {op: BifurcationDetector, opset: 1+}
  - {op: BranchwiseRMSNorm, opset: 1+}
  - {op: CausalConvWithState, opset: 1+}
  - {op: DecoderMaskedMultiHeadAttention, opset: 1+}
  - {op: DecoderMaskedSelfAttention, opset: 1+}
  - {op: DynamicTimeWarping, opset: 1+}
  - {op: EngramGate, opset: 1+}
  - {op: GatedAdd, opset: 1+}
  - {op: GatedDeltaNet, opset: 1+}
  - {op: GatedRMSNorm, opset: 1+}
  - {op: GatherPacked, opset: 1+}
  - {op: GreedySearch, opset: 1+}
  - {op: HyperConnectionPostMix, opset: 1+}
  - {op: HyperConnectionPreMix, opset: 1+}
  - {op: LinearAttention, opset: 1+}
  - {op: LinearAttentionGate, opset: 1+}
  - {op: MRotaryEmbedding, opset: 1+}
  - {op: MatMulFpQ4, opset: 1+}
  - {op: MaxpoolWithMask, opset: 1+}
  - {op: MoE, opset: 1+}
  - {op: MoEGroupRouter, opset: 1+}
  - {op: NGramHashMapping, opset: 1+}
  - {op: NGramRepeatBlock, opset: 1+}
  - {op: QMoE, opset: 1+}
  - {op: Sampling, opset: 1+}
  - {op: ScaledSiLU, opset: 1+}
  - {op: SparseAttention, opset: 1+}
  - {op: SparseToDenseMatMul, opset: 1+}
  - {op: Tokenizer, opset: 1+}
  - {op: VarlenCausalConvWithState, opset: 1+}
  - {op: VarlenNGramHashMapping, opset: 1+}
  - {op: WhisperBeamSearch, opset: 1+}
  - {op: WordConvEmbedding, opset: 1+}
conditions:
  - id: no-sparse-mixer
    ops: [MoE, QMoE]
    require: attribute use_sparse_mixer is 0
    reason: The operator's description does not say what the mixer computes.
  - id: plain-experts
    ops: [QMoE]
    if: attribute quant_type is int
    require: attribute weights_prepacked is not 1
    reason: The layouts are private to the CUDA kernels.
  - id: float-activations
    ops: [QMoE]
    require: attribute quant_type is not wfp4afp8
    reason: The operator's description does not say how activations are rounded.
  - id: no-codebooks
    ops: [GatherPacked]
    require: attribute packed_type is not 16, 17, 18 or 22
    reason: These formats index GGML's codebooks, which are not bundled.
  - id: one-dimension
    ops: [CausalConvWithState]
    require: attribute ndim is 1
    reason: The operator's description does not say how the other axes are padded.
  - id: no-rotary
    ops: [DecoderMaskedSelfAttention]
    require: attribute do_rotary is 0
    reason: The operator's description does not give the angles.
  - id: not-packed
    ops: [MRotaryEmbedding]
    require: attribute is_packed_batching is 0
    reason: The operator's description does not give the layout of a ragged batch.
  - id: one-mask
    ops: [MaxpoolWithMask]
    require: entries 0 to 1 of shape of M is 1
    reason: The operator has no description, and ONNX Runtime reads a mask for several channels out of step.
  - id: no-filtered-logits
    ops: [Sampling]
    require: output count is 1
    reason: The operator's description does not say of which step the filtered logits are.
  - id: no-alignments
    ops: [WhisperBeamSearch]
    require: output count is at most 3
    reason: Only CUDA gives cross_qk and non_speech_probs, and they are not implemented.
  - id: no-cross-attention-scores
    ops: [WhisperBeamSearch]
    require: attribute decoder_output_cross_qk is 0
    reason: Only CUDA gives cross_qk, and it is not implemented.
  - id: no-extra-ids
    ops: [WhisperBeamSearch]
    require: extra_decoding_ids is not present
    reason: Only CUDA reads them, and they are not implemented.
