format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: BiasAdd, opset: 1+}
  - {op: BiasGelu, opset: 1+}
  - {op: BiasSoftmax, opset: 1+}
  - {op: BiasSplitGelu, opset: 1+}
  - {op: FastGelu, opset: 1+}
  - {op: FusedGemm, opset: 1+}
  - {op: FusedMatMul, opset: 1+}
  - {op: FusedMatMulActivation, opset: 1+}
  - {op: Gelu, opset: 1+}
  - {op: GemmFastGelu, opset: 1+}
  - {op: QuickGelu, opset: 1+}
  - {op: TransposeMatMul, opset: 1+}
