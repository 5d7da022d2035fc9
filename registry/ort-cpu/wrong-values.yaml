format: 2
target: ort-cpu
# Nodes that run without complaint, and give other values than the specification's. Each was dated on the wheels.
wrong_values:
  - id: drops-strings
    ops: [Gather]
    if: >-
      type of T is string and axis counted from the end of data is below -1 and
      product of entries (axis counted from the end of data plus 1) to -1 of shape of data is above 1
    reason: Of each slice of strings only the first is copied, and the others are left empty.
    instead: Transpose the data, so that it is gathered along the last axis.
  - id: swaps-softmax-and-logistic
    ops: [TreeEnsemble]
    domain: ai.onnx.ml
    if: attribute post_transform is 1 or 2 and attribute n_targets is above 1
    reason: Softmax and logistic are swapped.
    instead: &transform Set post_transform to 0, and add a Softmax or a Sigmoid node.
    since: "1.21"
  - id: skips-transform
    ops: [TreeEnsemble]
    domain: ai.onnx.ml
    if: attribute post_transform is 1, 2 or 3 and attribute n_targets is 1
    reason: With one target, softmax and logistic are not applied.
    instead: *transform
    since: "1.21"
  - id: ignores-zero-points
    ops: [MatMulNBits]
    domain: com.microsoft
    if: >-
      g_idx is present and type of zero_points is uint8 and
      least of values of zero_points is not 136 or greatest of values of zero_points is not 136
    reason: With g_idx, every packed zero point is taken to be 8.
    instead: Store the zero points unpacked, in the type of the scales.
    since: "1.18"

  # Integers
  - id: power-in-double
    ops: [Pow]
    if: type of X is int64 and size of X is 1 or size of Y is above 1 or values of Y are not 2 or 3
    only_with: powers above 2^53
    reason: An int64 power is computed in double, which loses digits.
    cases: [large]
  - id: sum-in-double
    ops: [ReduceL1, ReduceSum]
    if: type of T is int64
    only_with: sums above 2^53
    reason: An int64 sum is computed in double, which loses digits.
    cases: [large]
    since: "1.27"
  - id: truncates-exponentials
    ops: [ReduceLogSumExp]
    if: type of T is int32 or int64
    only_with: several values close to the largest
    reason: On integers the result can be too low. The specification computes in double and converts once.
  - id: compares-low-halves
    ops: [Max, Min, Sign]
    if: type of T is int64
    only_with: magnitudes from 2^31 up
    reason: Comparisons of large int64 values go wrong.
    cases: [large]
    since: "1.21"
    until: "1.31"
  - id: remainder-in-double
    ops: [Mod]
    if: type of T is int64 or uint64 and attribute fmod is 1
    only_with: values above 2^53
    reason: The remainder is computed in double, which loses digits.
    cases: [large]
    until: "1.31"

  # Quantisation
  - &rounding
    id: does-not-round
    ops: [QuantizeLinear]
    if: >-
      type of x is float16 and type of y is int8, uint8, int16 or uint16 and
      version is below 21 or attribute block_size is 0
    reason: A float16 input is not rounded to the nearest integer.
    instead: Cast the input and the scale to float.
    until: "1.29"
  - <<: *rounding
    if: type of x is float16 and type of y is int2, uint2, int4 or uint4 and attribute block_size is 0
    only_with: values that lie between two steps
  - id: does-not-saturate
    ops: [QLinearSoftmax]
    domain: com.microsoft
    if: type of T is int8 and values of y_zero_point are above -128 or values of y_scale are below 0.0039
    only_with: probabilities beyond the output's range
    reason: Large probabilities come out wrong in int8.
    until: "1.28"

  # Reductions
  - &empty-maximum
    id: empty-maximum
    ops: [ReduceMax]
    if: >-
      type of T is int8, int32 or int64 and
      entry (entry 0 of attribute axes) of shape of data is 0 or entry (entry 0 of values of axes) of shape of data is 0
    presumed: true
    reason: An empty set of integers does not give the type's limit.
    until: "1.26"
  - <<: *empty-maximum
    if: type of T is int8, int32 or int64 and size of data is 0
    only_with: &empty an empty axis among those that are reduced
  - &empty-minimum
    <<: *empty-maximum
    id: empty-minimum
    ops: [ReduceMin]
    if: >-
      type of T is int8, uint8, int32 or int64 and
      entry (entry 0 of attribute axes) of shape of data is 0 or entry (entry 0 of values of axes) of shape of data is 0
  - <<: *empty-minimum
    if: type of T is int8, uint8, int32 or int64 and size of data is 0
    only_with: *empty
  - &keeps-axis
    id: keeps-empty-axis
    ops:
      [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd,
       ReduceSum, ReduceSumSquare]
    if: >-
      entry (entry 0 of attribute axes) of shape of data is 0 or entry (entry 0 of values of axes) of shape of data is 0
    presumed: true
    reason: An empty axis is not reduced.
    until: "1.16.2"
  - {<<: *keeps-axis, if: size of data is 0, only_with: *empty}
  - id: ignores-noop
    ops:
      [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd,
       ReduceSumSquare]
    if: &noop attribute noop_with_empty_axes is 1 and axes is not present or size of axes is 0
    reason: With no axes, noop_with_empty_axes is not honoured.
    until: "1.16.2"
  - id: noop-copies
    ops: [ReduceLogSum, ReduceSumSquare]
    if: *noop
    reason: &copied With no axes the input is copied, and the step on each element is left out.
    until: "1.23.1"
  - id: noop-copies
    ops: [ReduceL1, ReduceL2]
    if: *noop
    only_with: negative values
    reason: *copied
    until: "1.23.1"

  # Attention
  - id: scores-before-softcap
    ops: [Attention]
    if: >-
      qk_matmul_output is present and attribute qk_matmul_output_mode is 1 and
      attribute softcap is above 0 or attn_mask is present or attribute is_causal is 1
    reason: The fourth output is taken after the mask and before the softcap. The specification now has the reverse.
    since: "1.23"
    until: "1.26"
  - id: mask-before-softcap
    ops: [Attention]
    if: attribute softcap is above 0 and attn_mask is present or attribute is_causal is 1
    reason: The mask is added before the softcap, which weakens it. The specification now adds it after.
    since: "1.23"
    until: "1.26"
  - id: grouped-heads-in-float16
    ops: [Attention]
    if: type of Q is float16 and rank of Q is 3 and attribute kv_num_heads is below attribute q_num_heads
    reason: Grouped heads are wrong in float16 inputs of rank 3.
    since: "1.23"
    until: "1.24"
  - id: grouped-heads
    ops: [Attention]
    if: rank of Q is 3 and attribute kv_num_heads is below attribute q_num_heads
    reason: &grouped Queries meet the wrong heads of the keys and values.
    since: "1.23.0"
    until: "1.23.0"
  - id: grouped-heads
    ops: [Attention]
    if: rank of Q is 4 and entry 1 of shape of K is above 1 and entry 1 of shape of K is below entry 1 of shape of Q
    reason: *grouped
    since: "1.23.0"
    until: "1.23.0"
  - id: attends-to-padding
    ops: [Attention]
    if: nonpad_kv_seqlen is present
    only_with: keys that are padded
    reason: It does not honour nonpad_kv_seqlen.
    since: "1.23"
    until: "1.24"
  - id: other-local-window
    ops: [GroupQueryAttention]
    domain: com.microsoft
    if: attribute local_window_size is above 0
    only_with: sequences longer than the window
    reason: The local window is not the one that later releases use.
    since: "1.18"
    until: "1.23.1"
  - id: wrong-with-bias
    ops: [SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    if: bias is present
    reason: The bias is not applied as later releases apply it.
    instead: Add the bias in a node of its own.
    since: "1.16.2"
    until: "1.19.0"

  # Windows and signals
  - id: miscounts-padding
    ops: [AveragePool]
    if: >-
      version is at least 19 and attribute count_include_pad is 1 and rank of X is 4 and
      entry 1 of attribute pads is below entry 2 of attribute pads and
      attribute strides is not present or attribute strides is 1
    reason: &miscounted Windows in the padding at the end of an axis are divided by the wrong count.
    instead: Pad in a node of its own.
    since: "1.21"
    until: "1.24"
  - id: miscounts-padding
    ops: [AveragePool]
    if: >-
      version is at least 19 and attribute count_include_pad is 1 and rank of X is at least 4 and
      attribute auto_pad is SAME_UPPER or SAME_LOWER or least of attribute pads is below greatest of attribute pads
    only_with: sizes at which a window reaches uneven padding
    reason: *miscounted
    since: "1.21"
    until: "1.24"
  - id: complex-frames
    ops: [STFT]
    if: >-
      entry -1 of shape of signal is 2 and entry 0 of shape of signal is above 1 or
      entry 1 of shape of signal is at least values of frame_length plus values of frame_step
    reason: Of a complex signal, every frame but the first is wrong.
    until: "1.27"
  - id: complex-window
    ops: [STFT]
    if: entry -1 of shape of signal is 2 and window is present
    reason: The window is misread for a complex signal.
    until: "1.30"
  - &cubic
    id: cubic-beyond-border
    ops: [GridSample]
    if: attribute mode is bicubic and attribute padding_mode is border
    only_with: points beyond the border
    reason: Cubic sampling gives other values there.
    until: "1.16.2"
  - {<<: *cubic, domain: com.microsoft}

  # Others
  - &clips
    id: clips-to-zero
    ops: [Clip]
    if: type of T is float16 and version is at least 12 and max is not present
    reason: A bound that is left out is taken to be 0.
    instead: Give both bounds.
    since: "1.19"
    until: "1.19.0"
  - <<: *clips
    if: type of T is float16 and version is at least 12 and min is not present
    only_with: negative values
  - id: mixes-up-strings
    ops: [SplitToSequence]
    if: type of T is string and split is not present or rank of split is 0 or size of split is above 1
    reason: Strings end up in the wrong pieces.
    since: "1.17.0"
    until: "1.17.0"
  - id: same-pads-ignore-dilation
    ops: [AveragePool, LpPool, MaxPool]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER and greatest of attribute dilations is above 1
    only_with: sizes at which the dilated window needs padding
    reason: The pads are computed for a window that is not dilated, so the output may be too short.
    instead: Give the pads themselves in place of auto_pad.
  - id: no-epsilon
    ops: [MeanVarianceNormalization]
    if: version is at least 9
    only_with: a group whose values are all equal
    reason: Nothing is added to a deviation of 0, so the result is NaN.
