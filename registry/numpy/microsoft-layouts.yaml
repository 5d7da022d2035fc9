format: 2
target: numpy
kernels:
  - op: [AveragePool, Conv, GlobalAveragePool, GlobalMaxPool, MaxPool, ReorderInput, ReorderOutput, Upsample]
    domain: com.microsoft.nchwc
    opset: 1+
    note: The NumPy reference takes the size of a block from the processor, as ONNX Runtime does.
  - {op: [Conv, ConvTranspose, DepthToSpace, GlobalAveragePool, GlobalMaxPool], domain: com.ms.internal.nhwc, opset: 1+}
  - {op: InstanceNormalization, domain: com.ms.internal.nhwc, opset: 6+}
  - {op: [AveragePool, BatchNormalization], domain: com.ms.internal.nhwc, opset: 7+}
  - op: MaxPool
    domain: com.ms.internal.nhwc
    opset: 1+
    when:
      - {id: no-indices, require: output count is 1, reason: The signature does not say which layout they count in.}
  - {op: [LRN, SpaceToDepth], domain: com.ms.internal.nhwc, opset: 1+, note: No runtime has confirmed the NumPy reference.}
  - {op: GridSample, domain: com.ms.internal.nhwc, opset: 16+, note: No runtime has confirmed the NumPy reference.}
  - op: [DmlFusedAdd, DmlFusedConv, DmlFusedConvTranspose, DmlFusedGemm, DmlFusedInstanceNormalization, DmlFusedMatMul,
      DmlFusedMeanVarianceNormalization, DmlFusedSum]
    domain: com.microsoft.dml
    opset: 1+
    note: No runtime has confirmed the NumPy reference.
  - op: DmlFusedBatchNormalization
    domain: com.microsoft.dml
    opset: 1+
    note: No runtime has confirmed the NumPy reference.
    when:
      - {id: no-training, require: attribute training_mode is 0, reason: DirectML fuses only inference.}
      - {id: no-statistics, require: output count is 1, reason: DirectML fuses only inference.}
