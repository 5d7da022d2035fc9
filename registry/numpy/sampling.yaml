format: 2
target: numpy
kernels:
  - {op: AffineGrid, opset: 20+}
  - {op: DeformConv, opset: 19+}
  - op: GridSample
    opset: 16+
    when:
      - id: strings-nearest
        if: type of X is string
        require: attribute mode is nearest
        reason: There is no value between two strings.
