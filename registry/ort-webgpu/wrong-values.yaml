format: 2
target: ort-webgpu
# Nodes that run without complaint, and give other values than the specification's, on a software Vulkan driver.
wrong_values:
  - id: skips-elementwise-step
    ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceSumSquare]
    if: attribute noop_with_empty_axes is 1 and axes is not present or size of axes is 0
    reason: With no axis to reduce, the input is returned without its absolute value, logarithm or square.
    instead: Use Abs, Log or Mul.
  - id: rounds-integer-power
    ops: [Pow]
    if: type of T is int32 and type of T1 is float or float16
    only_with: an exponent that is no whole number
    reason: The result is rounded, where the CPU truncates it.
  - id: bfloat16-statistics
    ops: [LayerNormalization]
    if: type of U is bfloat16 and output count is above 1
    reason: The mean and the deviation are written as float into tensors of bfloat16.
    instead: Leave stash_type at float.
  - id: wrong-deviation
    ops: [SimplifiedLayerNormalization]
    if: output count is above 1
    reason: The second output does not hold the inverse deviation.
  - id: keeps-first-epsilon
    ops: [InstanceNormalization]
    if: attribute epsilon is above 0.001
    only_with: a node of another epsilon that ran before it in the same process
    reason: &epsilon The shader is cached without its epsilon, so the first one is used again.
  - id: keeps-first-epsilon
    domain: com.ms.internal.nhwc
    ops: [InstanceNormalization]
    if: attribute epsilon is above 0.001
    only_with: a node of another epsilon that ran before it in the same process
    reason: *epsilon
  - id: keeps-first-broadcast
    ops: [And]
    if: rank of A is at least 1 and rank of B is at least 1 and shape of A is not the same as shape of B
    presumed: true
    only_with: another And of the same ranks in the process, where only one of the two repeats along its last axis
    reason: The shader is cached without the way in which it broadcasts, so the first one is used again.
    instead: Expand both inputs to the output's shape.
  - id: ignores-softcap
    domain: com.microsoft
    ops: [GroupQueryAttention]
    if: attribute softcap is above 0
    reason: The scores are not capped.
  - id: float16-gates
    domain: com.microsoft
    ops: [GatedDeltaNet]
    if: type of TG is float16
    reason: With float16 gates the results are not those of the CPU.
    instead: Give decay and beta as float.
  - id: 8-bit-experts
    domain: com.microsoft
    ops: [QMoE]
    if: attribute expert_weight_bits is 8
    only_with: some shapes and settings, of which one is known
    reason: Most results were not those of the CPU, where 4 bits agreed.
waivers:
  - rule: refusal
    domain: com.microsoft
    ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization]
    cases: [statistics]
    reason: The kernel does not write those outputs. Its conditions ask who reads them, which only a scan shows.
  - rule: wrong-value
    domain: com.microsoft
    ops: [QMoE]
    cases: [T=float16]
    reason: Sums are kept in float16, and a rare result is off by a few percent.
  - rule: wrong-value
    ops: [Erf]
    cases: [T=float16]
    reason: The polynomial is evaluated in float16, and loses about 0.003 near zero.
  - rule: wrong-value
    domain: com.microsoft
    ops: [FusedConv]
    cases: [T=float16]
    reason: Sums are kept in float16, so their error shows beside the small results of an activation.
