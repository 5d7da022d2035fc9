format: 2
target: ort-cpu
# Failures that `opmatrix verify` finds, and that queries and scans do not report: wrong values, and the few refusals
# that conditions cannot state.
waivers:
  - rule: refusal
    ops: [ReduceMax]
    cases: ["[empty"]
    reason: An empty set is refused.
    since: "1.17"
    until: "1.20"
  - rule: refusal
    ops: [MemcpyFromHost, MemcpyToHost]
    cases: ["T=seq("]
    reason: A sequence fails on the CPU, where the runtime has no reason to put these nodes.
    since: "1.23"
  - rule: refusal
    ops: [RotaryEmbedding]
    cases: ["rotary_embedding_dim=4"]
    reason: With rotary_embedding_dim it needs num_heads, even for an input of rank 4.
    since: "1.23"
    until: "1.23.1"
  - rule: refusal
    ops: [MatMulNBits]
    domain: com.microsoft
    cases: ["bits=8"]
    reason: Only the packed path, which depends on the processor, has 8 bits.
    since: "1.22"
    until: "1.22"
  - rule: refusal
    ops: [MatMulNBits]
    domain: com.microsoft
    cases: ["T1=float16 T2=uint8 [with B, bits=2", "T1=float16 T2=uint8 [constant weights, with B, bits=2"]
    reason: The general path has no 2-bit weights for float16.
    since: "1.24"
    until: "1.27"
  - rule: wrong-value
    ops: [Gather]
    cases: ["T=string"]
    reason: Of each slice of strings, only the first is copied.
  - rule: wrong-value
    ops: [Pow]
    cases: ["large"]
    reason: An int64 power is computed in double, which loses digits above 2^53.
  - rule: wrong-value
    ops: [ReduceL1, ReduceSum]
    cases: ["large"]
    reason: An int64 sum is computed in double, which loses digits above 2^53.
    since: "1.27"
  - rule: wrong-value
    ops: [ReduceLogSumExp]
    cases: ["T=int"]
    reason: On integers the result can be 1 too low. The specification computes in double and converts once.
  - rule: wrong-value
    ops: [TreeEnsemble]
    domain: ai.onnx.ml
    cases: ["post_transform=1", "post_transform=2"]
    reason: Softmax and logistic are swapped.
    since: "1.21"
  - rule: wrong-value
    ops: [MatMulNBits]
    domain: com.microsoft
    cases: ["T3=uint8 T4=int32"]
    reason: With g_idx, packed zero points are ignored.
    since: "1.23"
  - rule: wrong-value
    ops: [Max, Min, Sign]
    cases: ["large"]
    reason: Comparisons of int64 go wrong from 2^31 up.
    since: "1.21"
    until: "1.31"
  - rule: wrong-value
    ops: [Mod]
    cases: ["large, fmod=1"]
    reason: With fmod, 64-bit integers lose digits above 2^53.
    until: "1.31"
  - rule: wrong-value
    ops: [QuantizeLinear]
    cases: ["T1=float16"]
    reason: A float16 input is not rounded to the nearest integer.
    until: "1.29"
  - rule: wrong-value
    ops: [QLinearSoftmax]
    domain: com.microsoft
    cases: ["T=int8"]
    reason: Large probabilities come out wrong in int8.
    until: "1.28"
  - rule: wrong-value
    ops: [STFT]
    cases: ["complex"]
    reason: The frames of a complex signal are wrong.
    until: "1.27"
  - rule: wrong-value
    ops: [ReduceMax, ReduceMin]
    cases: ["[empty"]
    reason: An empty set of integers does not give the type's limit.
    until: "1.26"
  - rule: wrong-value
    ops: [Attention]
    cases: ["qk_matmul_output_mode=1"]
    reason: The fourth output is taken before the softcap, and the specification now takes it after.
    since: "1.23"
    until: "1.26"
  - rule: wrong-value
    ops: [Attention]
    cases: ["T2=float16 [q_num_heads=4", "with nonpad_kv_seqlen"]
    reason: Grouped heads of rank 3 in float16, and nonpad_kv_seqlen, give wrong values.
    since: "1.23"
    until: "1.24"
  - rule: wrong-value
    ops: [GroupQueryAttention]
    domain: com.microsoft
    cases: ["local_window_size"]
    reason: The local window is not the one that later releases use.
    since: "1.18"
    until: "1.23.1"
  - rule: wrong-value
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    cases: ["with bias"]
    reason: With a bias, the values are wrong.
    since: "1.16.2"
    until: "1.19.0"
  - rule: wrong-value
    ops: [AveragePool]
    cases: ["count_include_pad=1"]
    reason: From version 19, some padded windows are divided by the wrong count.
    since: "1.21"
    until: "1.24"
  - rule: wrong-value
    ops: [Clip]
    cases: ["T=float16"]
    reason: The output is all zeros.
    since: "1.19"
    until: "1.19.0"
  - rule: wrong-value
    ops: [GridSample]
    cases: ["mode=bicubic, padding_mode=border"]
    reason: Cubic sampling is wrong beyond the border.
    until: "1.16.2"
  - rule: wrong-value
    ops: [GridSample]
    domain: com.microsoft
    cases: ["mode=bicubic, padding_mode=border"]
    reason: Cubic sampling is wrong beyond the border.
    until: "1.16.2"
  - rule: wrong-value
    ops:
      [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd,
       ReduceSum, ReduceSumSquare]
    cases: ["[empty", "noop_with_empty_axes=1"]
    reason: An empty axis is not reduced, and noop_with_empty_axes gives wrong values.
    until: "1.16.2"
  - rule: wrong-value
    ops: [SplitToSequence]
    cases: ["T=string"]
    reason: Strings end up in the wrong pieces.
    since: "1.17.0"
    until: "1.17.0"
  - rule: wrong-value
    ops: [Attention]
    cases: ["#2", "kv_num_heads=2"]
    reason: With fewer heads for keys and values than for queries, the values are wrong.
    since: "1.23.0"
    until: "1.23.0"
