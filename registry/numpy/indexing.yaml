format: 2
target: numpy
kernels:
  - {op: [Compress, NonZero, Scatter], opset: 9+}
  - {op: Gather, opset: 1+}
  - {op: [GatherElements, GatherND, ScatterElements, ScatterND, Unique], opset: 11+}
  - {op: TensorScatter, opset: 24+}
