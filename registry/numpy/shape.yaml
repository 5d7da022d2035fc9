format: 2
target: numpy
kernels:
  - {op: [DepthToSpace, Flatten, Identity, MemcpyFromHost, MemcpyToHost, Reshape, Shape, Size, SpaceToDepth], opset: 1+}
  - {op: Expand, opset: 8+}
  - {op: ReverseSequence, opset: 10+}
  - {op: [Squeeze, Tile, Transpose, Unsqueeze], opset: 1+}
