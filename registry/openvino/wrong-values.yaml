format: 2
target: openvino
domain: ai.onnx
evidence: run
wrong_values:
  - id: int64-in-32-bits
    ops: [Abs, Add, Div, Greater, GreaterOrEqual, Less, LessOrEqual, MatMul, Max, Min, Mul, Neg, Pow, ReduceMax, ReduceMin,
          ReduceSum, Sub]
    if: type of the first input is int64 or uint64
    only_with: values that do not fit in 32 bits
    reason: The CPU device computes 64-bit integers in 32 bits.
  - id: double-in-float
    ops: [Cast, Erf, ReduceProd]
    if: type of the first input is double
    only_with: values that a float does not hold exactly
    reason: The CPU device computes doubles as floats.
  - id: saturates
    ops: [Sub]
    if: type of T is uint8
    only_with: differences below 0
    reason: They become 0, and do not wrap around.
  - {id: no-antialias, ops: [Resize], if: attribute antialias is 1, only_with: axes that shrink, reason: Its results differ from the reference's.}
  - id: always-stretches
    ops: [Resize]
    if: attribute keep_aspect_ratio_policy is not stretch and sizes is present
    only_with: sizes of another aspect ratio
    reason: The policy is ignored.
  - {id: no-peepholes, ops: [LSTM], if: P is present, only_with: peepholes other than 0, reason: Its results differ from the reference's.}
  - {id: uncoupled-gates, ops: [LSTM], if: attribute input_forget is 1, reason: Its results differ from the reference's.}
  - {id: keeps-added-axis, ops: [MatMulInteger], if: rank of A is 1, reason: The result has an extra axis of size 1.}
  - {id: bool-mask, ops: [Dropout], if: version is below 10 and mask is present, reason: "The mask is bool, as in later versions."}
