format: 2
target: numpy
kernels:
  - op: Resize
    opset: 10+
    when:
      - id: strings-nearest
        if: type of X is string
        require: attribute mode is nearest
        reason: There is no value between two strings.
  - {op: Upsample, opset: 1-6}
  - op: Upsample
    opset: 7+
    when:
      - id: strings-nearest
        if: type of X is string
        require: attribute mode is nearest
        reason: There is no value between two strings.
