format: 2
target: ort-cpu
evidence: run
# Arithmetic, reductions, signals and random numbers: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: mod-floats
    ops: [Mod]
    if: version is at most 13 and type of T is float, double or float16
    require: attribute fmod is 1
    presumed: true
    reason: Before opset 28, the other remainder is for integers only, and the kernel fails when it runs.
  - id: reduce-no-axes
    ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSumSquare]
    if: attribute noop_with_empty_axes is 1 and size of data is at least 2
    require: input count is 2
    reason: Without an input for the axes, the kernel fails when it runs. An empty tensor of axes works.
    since: "1.17"
    until: "1.23.1"
  - id: reduce-sum-no-axes
    ops: [ReduceSum]
    if: attribute noop_with_empty_axes is 1 and size of data is at least 2
    require: input count is 2
    reason: Without an input for the axes, the kernel fails when it runs. An empty tensor of axes works.
    until: "1.23.1"
  - id: empty-bool-reduction
    ops: [ReduceMax, ReduceMin]
    if: type of T is bool
    require: size of data is not 0
    presumed: true
    reason: An empty set of bools is refused when it runs, although the specification gives its result.
    since: "1.17"
  - id: clip-crossed
    ops: [Clip]
    require: attribute min is at most attribute max
    presumed: true
    reason: The model fails to load otherwise.
  - id: integer-division-by-zero
    ops: [Div, Mod]
    if: type of T is not float, double, float16 or bfloat16 and B is constant and shape of A is not 0
    require: values of B is not 0
    presumed: true
    reason: The model fails to load, or the process crashes.
  - id: old-variadic-shapes
    ops: [Max, Mean, Min, Sum]
    if: version is below 8
    require: shape of the second input is the same as shape of the first input
    presumed: true
    reason: Before opset 8 the inputs do not broadcast, and the kernel fails when it runs.
  - id: cumulative-sum-flags
    ops: [CumSum]
    require: attribute exclusive is 0 or 1
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.27"
  - id: cumulative-sum-direction
    ops: [CumSum]
    require: attribute reverse is 0 or 1
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.27"
  - id: cumulative-sum-axis
    ops: [CumSum]
    if: size of axis is not 1 and shape of x is not 0
    require: size of axis is 1
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.26"
  - id: gelu-approximation
    ops: [Gelu]
    require: attribute approximate is none or tanh
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.18"
  - id: gemm-empty-inner
    ops: [Gemm]
    if: attribute transA is 0
    require: entry 1 of shape of A is not 0
    presumed: true
    reason: The kernel fails when it runs.
    until: "1.19.0"
  - id: einsum-sums-ellipsis
    ops: [Einsum]
    require: ellipsis is kept in the output
    presumed: true
    reason: Summing over it is not implemented, and fails when it runs. Write a letter for each axis.
  - id: einsum-empty
    ops: [Einsum]
    if: input count is above 1
    require: shape of the first input is not 0
    presumed: true
    reason: The kernel fails when it runs, or the process crashes.
    until: "1.24"
  - id: arg-reduction-empty
    ops: [ArgMax, ArgMin]
    require: entry (attribute axis) of shape of data is not 0
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.17"
  - id: reduce-unnamed-axes
    ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
      ReduceSumSquare]
    if: input count is 2
    require: axes is present
    presumed: true
    reason: An input with an empty name fails when it runs. Leave it out.
    until: "1.16.2"
  - id: reduce-max-empty-axis
    ops: [ReduceMax]
    require: lengths of the given axes is not 0
    presumed: true
    reason: An empty set is refused when it runs.
    since: "1.17"
    until: "1.20"
  - id: reduce-max-empty-stated-axis
    ops: [ReduceMax]
    require: lengths of the stated axes is not 0
    presumed: true
    reason: An empty set is refused when it runs.
    since: "1.17"
    until: "1.20"
  - id: reduce-max-empty
    ops: [ReduceMax]
    if: axes is not present and attribute axes is not present
      and attribute noop_with_empty_axes is not present or attribute noop_with_empty_axes is 0
    require: shape of data is not 0
    presumed: true
    reason: An empty set is refused when it runs.
    since: "1.17"
    until: "1.20"
  - id: reduce-drops-empty-axis
    ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
      ReduceSumSquare]
    if: attribute keepdims is 0
    require: lengths of the given axes is not 0
    presumed: true
    reason: The kernel fails when it runs. Keep the axis, and squeeze it afterwards.
    until: "1.16.2"
  - id: reduce-drops-empty-stated-axis
    ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum,
      ReduceSumSquare]
    if: attribute keepdims is 0
    require: lengths of the stated axes is not 0
    presumed: true
    reason: The kernel fails when it runs. Keep the axis, and squeeze it afterwards.
    until: "1.16.2"
  - id: multinomial-empty
    ops: [Multinomial]
    require: shape of input is not 0
    presumed: true
    reason: An empty input is refused when it runs.
  - id: multinomial-samples
    ops: [Multinomial]
    require: attribute sample_size is at least 1
    presumed: true
    reason: The kernel fails when it runs.
  - id: random-normal-scale
    ops: [RandomNormal, RandomNormalLike]
    require: attribute scale is above 0
    presumed: true
    reason: The process crashes otherwise.
  - id: random-uniform-range
    ops: [RandomUniform, RandomUniformLike]
    require: attribute low is at most attribute high
    presumed: true
    reason: The process crashes otherwise.
  - id: dft-inverse-onesided
    ops: [DFT]
    if: attribute inverse is 1
    require: attribute onesided is 0
    presumed: true
    reason: The inverse of a one-sided transform is not implemented, and the model fails to load.
    until: "1.24"
  - id: dft-onesided-real
    ops: [DFT]
    if: attribute onesided is 1 and attribute inverse is 0
    require: entry -1 of shape of input is 1
    presumed: true
    reason: A one-sided transform takes real values only, and the model fails to load.
    since: "1.25"
  - id: dft-empty
    ops: [DFT]
    if: version is below 20
    require: entry (attribute axis) of shape of input is not 0
    presumed: true
    reason: An empty signal fails when it runs, or the process crashes.
    until: "1.30"
  - id: stft-frame-length
    ops: [STFT]
    if: window is not present
    require: frame_length is present
    presumed: true
    reason: The kernel has no default, and fails when it runs.
  - id: activation-alpha
    ops: [ParametricSoftplus, ScaledTanh]
    require: attribute alpha is present
    presumed: true
    reason: The model fails to load otherwise.
  - id: activation-beta
    ops: [ParametricSoftplus, ScaledTanh]
    require: attribute beta is present
    presumed: true
    reason: The model fails to load otherwise.
