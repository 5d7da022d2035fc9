format: 2
target: numpy
kernels:
  - {op: DepthToSpace, opset: 1+}
  - {op: Expand, opset: 8+}
  - {op: Flatten, opset: 1+}
  - {op: Identity, opset: 1+}
  - {op: MemcpyFromHost, opset: 1+}
  - {op: MemcpyToHost, opset: 1+}
  - {op: Reshape, opset: 1+}
  - {op: ReverseSequence, opset: 10+}
  - {op: Shape, opset: 1+}
  - {op: Size, opset: 1+}
  - {op: SpaceToDepth, opset: 1+}
  - {op: Squeeze, opset: 1+}
  - {op: Tile, opset: 1+}
  - {op: Transpose, opset: 1+}
  - {op: Unsqueeze, opset: 1+}
