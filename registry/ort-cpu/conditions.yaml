format: 2
target: ort-cpu
evidence: run
# Nodes that a registered kernel refuses, measured on each release's wheel with graph optimisation off.
conditions:
  - id: qlinear-first-zero-point
    ops: [QLinearAdd, QLinearMul]
    domain: com.microsoft
    require: A_zero_point is present
    presumed: true
    reason: Type inference needs it, and the model fails to load.
  - id: qlinear-second-zero-point
    ops: [QLinearAdd, QLinearMul]
    domain: com.microsoft
    require: B_zero_point is present
    presumed: true
    reason: Type inference needs it, and the model fails to load.
  - id: qlinear-last-input
    ops: [QLinearLeakyRelu, QLinearSigmoid]
    domain: com.microsoft
    require: input count is 5
    presumed: true
    reason: The process crashes otherwise. The last input may have an empty name.
  - id: unfold-tensor-types
    ops: [UnfoldTensor]
    domain: com.microsoft
    require: type of T is float, double, int32 or int64
    reason: The kernel is registered for every type, and fails on the others when it runs.
    since: "1.20"
  - id: attention-rotary
    ops: [Attention]
    domain: com.microsoft
    require: attribute do_rotary is not 1
    reason: Rotary embedding is not implemented, and fails when it runs.
    since: "1.17"
  - id: attention-bias
    ops: [Attention]
    domain: com.microsoft
    require: bias is present
    presumed: true
    reason: The process crashes otherwise.
    until: "1.31"
  - id: multi-head-attention-packed
    ops: [MultiHeadAttention]
    domain: com.microsoft
    require: value is present
    presumed: true
    reason: Packed QKV and packed KV are not implemented, and fail when they run.
  - id: rotary-embedding-rank
    ops: [RotaryEmbedding]
    domain: com.microsoft
    require: rank of input is 3
    presumed: true
    reason: An input with an axis for the heads is refused when it runs.
    since: "1.16.2"
    until: "1.16.2"
  - id: matmul-nbits-widths
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute bits is 2, 4 or 8
    presumed: true
    reason: Other widths are not implemented.
    since: "1.16.2"
  - id: matmul-nbits-8-bits-accuracy
    ops: [MatMulNBits]
    domain: com.microsoft
    if: attribute bits is 8
    require: attribute accuracy_level is 4
    presumed: true
    reason: That width is implemented with int8 arithmetic only, and fails when it runs.
    since: "1.22"
    until: "1.22"
  - id: matmul-nbits-2-bits-float16
    ops: [MatMulNBits]
    domain: com.microsoft
    if: type of A is float16
    require: attribute bits is not 2
    presumed: true
    reason: That width is implemented for float only, and fails when it runs.
    since: "1.24"
    until: "1.27"
  - id: matmul-nbits-8-bits
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute bits is not 8
    presumed: true
    reason: That width is not implemented.
    since: "1.16.2"
    until: "1.21"
  - id: matmul-nbits-2-bits
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute bits is not 2
    presumed: true
    reason: That width is not implemented.
    since: "1.16.2"
    until: "1.23.1"
