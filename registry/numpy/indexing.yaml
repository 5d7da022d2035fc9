format: 2
target: numpy
kernels:
  - {op: Compress, opset: 9+}
  - {op: Gather, opset: 1+}
  - {op: GatherElements, opset: 11+}
  - {op: GatherND, opset: 11+}
  - {op: NonZero, opset: 9+}
  - {op: Scatter, opset: 9+}
  - {op: ScatterElements, opset: 11+}
  - {op: ScatterND, opset: 11+}
  - {op: TensorScatter, opset: 24+}
  - {op: Unique, opset: 11+}
