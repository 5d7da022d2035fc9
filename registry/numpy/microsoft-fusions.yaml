format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: [BiasAdd, BiasGelu, BiasSoftmax, BiasSplitGelu, FastGelu, FusedGemm, FusedMatMul], opset: 1+}
  - {op: [FusedMatMulActivation, Gelu, GemmFastGelu, QuickGelu, TransposeMatMul], opset: 1+}
