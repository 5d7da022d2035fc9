format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: [MatMulNBitsMlp, MatMulNBitsQkv, PagedAttention, SparseAttentionIndexer, SparsePagedAttention], opset: 1+}
  - op: DynamicSparseAttention
    opset: 1+
    when:
      - {id: no-cursor, require: committed_length is not present, reason: The schema does not say how it is validated.}
      - {id: no-status, require: output count is at most 3, reason: The schema does not define its codes.}
  - op: PackedSparseAttentionIndexer
    opset: 1+
    when:
      - {id: no-reuse, require: indexshare_mode is not present, reason: The schema does not describe IndexShare.}
      - {id: own-width, require: attribute max_output_entries is 0, reason: The schema does not describe IndexShare.}
  - op: [BiasDropout, BitmaskBiasDropout, BitmaskDropout, ComplexMul, ComplexMulConj, DecoderAttention,
      DequantizeWithOrder, GatedRelativePositionBias, GemmFloat8, GemmaRotaryEmbedding, HyperConnectionLowRankMix, Irfft,
      LongformerAttention, MatMulBlockQuantizedFp4Weight, MatMulBlockQuantizedFp8Weight, PackedAttention,
      PackedMultiHeadAttention, PackedSparseAttentionIndexerMerge, QOrderedGelu, QOrderedLayerNormalization,
      QOrderedLongformerAttention, QOrderedMatMul, QuantizeWithOrder, RMSNormRotary, RelativePositionBias,
      RemovePadding, RestorePadding, Rfft, RouterGateUpProj, SwiGLU]
    opset: 1+
    note: No runtime has confirmed the NumPy reference.
  - op: QOrderedAttention
    opset: 1+
    note: No runtime has confirmed the NumPy reference.
    when:
      - {id: both-ways, require: attribute unidirectional is 0, reason: CUDA's kernel ignores it.}
      - {id: ends-with-mask, require: input count is 18, reason: CUDA's kernel needs a mask and has no past or bias.}
      - {id: flag-for-each-key, require: rank of mask_index is 2, reason: CUDA's kernel reads every mask so.}
  - op: MatMulPacked
    opset: 1+
    note: No runtime has confirmed the NumPy reference.
    when:
      - &no-codebooks
        id: no-codebooks
        require: attribute packed_type is not 16, 17, 18 or 22
        reason: These formats index GGML's codebooks, which are not bundled.
  - op: MoEPacked
    opset: 1+
    note: No runtime has confirmed the NumPy reference.
    when:
      - {<<: *no-codebooks, id: plain-gate, require: "attribute gate_type is not 16, 17, 18 or 22"}
      - {<<: *no-codebooks, id: plain-up, require: "attribute up_type is not 16, 17, 18 or 22"}
      - {<<: *no-codebooks, id: plain-down, require: "attribute down_type is not 16, 17, 18 or 22"}
