format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: [EmbedLayerNormalization, GroupNorm, QEmbedLayerNormalization, SkipGroupNorm], opset: 1+}
  - {op: [SkipLayerNormalization, SkipSimplifiedLayerNormalization], opset: 1+}
