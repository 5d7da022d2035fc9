format: 2
target: numpy
kernels:
  - {op: [BatchNormalization, InstanceNormalization, LRN, LayerNormalization, LpNormalization], opset: 1+}
  - {op: GroupNormalization, opset: 18+}
  - {op: [MeanVarianceNormalization, SimplifiedLayerNormalization], opset: 1+}
  - {op: RMSNormalization, opset: 23+}
