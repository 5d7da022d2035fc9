format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: EmbedLayerNormalization, opset: 1+}
  - {op: GroupNorm, opset: 1+}
  - {op: QEmbedLayerNormalization, opset: 1+}
  - {op: SkipGroupNorm, opset: 1+}
  - {op: SkipLayerNormalization, opset: 1+}
  - {op: SkipSimplifiedLayerNormalization, opset: 1+}
