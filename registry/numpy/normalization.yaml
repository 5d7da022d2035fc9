format: 2
target: numpy
kernels:
  - {op: BatchNormalization, opset: 1+}
  - {op: GroupNormalization, opset: 18+}
  - {op: InstanceNormalization, opset: 1+}
  - {op: LRN, opset: 1+}
  - {op: LayerNormalization, opset: 1+}
  - {op: LpNormalization, opset: 1+}
  - {op: MeanVarianceNormalization, opset: 1+}
  - {op: RMSNormalization, opset: 23+}
  - {op: SimplifiedLayerNormalization, opset: 1+}
