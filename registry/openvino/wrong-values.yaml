format: 2
target: openvino
domain: ai.onnx
evidence: run
wrong_values:
  # The types that the CPU device computes in.
  - id: int64-in-32-bits
    ops: [Abs, Add, BitwiseAnd, BitwiseOr, BitwiseXor, Div, Greater, GreaterOrEqual, Less, LessOrEqual, MatMul, Max, Min, Mod,
          Mul, Neg, Pow, ReduceL1, ReduceMax, ReduceMin, ReduceProd, ReduceSum, Sign, Sub]
    if: type of the first input is int64 or uint64
    only_with: values that do not fit in 32 bits
    reason: The CPU device computes 64-bit integers in 32 bits.
  - &double
    id: double-in-float
    ops: [Cast, CastLike, Erf, IsInf, LayerNormalization, ReduceProd, RNN, Selu, SimplifiedLayerNormalization]
    if: type of the first input is double
    only_with: values that a float does not hold exactly
    reason: The CPU device computes doubles as floats.
  - {<<: *double, domain: com.microsoft, ops: [FusedConv]}
  - {id: saturates, ops: [Shrink, Sub], if: type of T is uint8, only_with: differences below 0, reason: "They become 0, and do not wrap around."}
  - id: rounds-integers
    ops: [Erf, GridSample, ReduceLogSum, ReduceLogSumExp]
    if: type of the first input is not float, double, float16 or bfloat16
    only_with: results that are not whole
    reason: They are rounded, and not cut.
  - {id: no-saturation, ops: [Cast, CastLike], if: type of T2 is float8e4m3fn or float8e5m2, only_with: values beyond the type's range, reason: They do not saturate.}
  - {id: nearest-power, ops: [Cast, CastLike], if: type of T2 is float8e8m0, only_with: values between two powers, reason: The rounding mode is ignored.}
  - {id: float8-steps, ops: [QLinearMatMul, QuantizeLinear], if: type of y is float8e4m3fn or float8e5m2, only_with: values between two of the type's, reason: They are rounded to other steps.}
  - {id: cuts-peak, ops: [BlackmanWindow], if: "type of T2 is not float, double, float16 or bfloat16", only_with: a peak of 1, reason: It comes out as 0.}
  - {id: cuts-fractions, ops: [CastLike], if: type of T2 is int4 or uint4, only_with: values that are not whole, reason: "They are cut, and not rounded."}
  - {id: other-ties, ops: [QuantizeLinear], if: size of y_scale is above 1, only_with: quotients halfway between two integers, reason: They are not always rounded to the even one.}
  - {id: cubic-wraps, ops: [Resize], if: attribute mode is cubic and rank of X is above 4 and type of X is int8 or uint8, only_with: results beyond the type's range, reason: They wrap around.}
  - {id: loses-text, ops: [Col2Im, DepthToSpace, SpaceToDepth], if: type of T is string, reason: The strings come out empty.}
  - {id: mixes-nibbles, ops: [ConstantOfShape, Loop], if: "type of the first output is float4e2m1, float8e8m0, optional(float4e2m1) or optional(float8e8m0)", only_with: some values, reason: Its results differ from the reference's.}

  # Attributes and inputs that the front end ignores.
  - {id: no-antialias, ops: [Resize], if: attribute antialias is 1, only_with: axes that shrink, reason: &ignored The front end ignores that.}
  - {id: includes-outside, ops: [Resize], if: attribute exclude_outside is 1 and attribute mode is cubic, reason: *ignored}
  - id: always-stretches
    ops: [Resize]
    if: attribute keep_aspect_ratio_policy is not stretch and sizes is present
    only_with: sizes of another aspect ratio
    reason: *ignored
  - {id: no-peepholes, ops: [LSTM], if: P is present, only_with: peepholes other than 0, reason: *ignored}
  - {id: uncoupled-gates, ops: [LSTM], if: attribute input_forget is 1, reason: *ignored}
  - {id: uncoupled-gates, domain: com.microsoft, ops: [DynamicQuantizeLSTM], if: attribute input_forget is 1, reason: *ignored}
  - {id: no-clip-at-0, ops: [GRU, LSTM, RNN], if: attribute clip is at most 0, reason: It is taken for no clipping.}
  - {id: no-clip-at-0, domain: com.microsoft, ops: [DynamicQuantizeLSTM], if: attribute clip is at most 0, reason: It is taken for no clipping.}
  - {id: zero-is-default, ops: [HardSigmoid], if: attribute alpha is 0 or attribute beta is 0, reason: &zero The default is used in place of 0.}
  - {id: zero-is-default, ops: [Selu], if: attribute alpha is 0 or attribute gamma is 0, reason: *zero}
  - {id: zero-is-default, ops: [Attention], if: attribute scale is 0, reason: *zero}
  - {id: no-window, ops: [Attention], if: attribute left_window_size is at least 0 or attribute right_window_size is at least 0, reason: *ignored}
  - {id: no-scale, domain: com.microsoft, ops: [Attention], if: attribute scale is present, only_with: a scale other than the usual one, reason: *ignored}
  - {id: own-mask-value, domain: com.microsoft, ops: [Attention], if: mask_index is present, only_with: "a mask_filter_value near 0, or a row that is all masked", reason: Masked scores get another value.}
  - {id: always-inference, ops: [BatchNormalization], if: attribute is_test is 0, reason: *ignored}
  - {id: depth-first, ops: [SpaceToDepth], if: attribute mode is CRD, reason: *ignored}
  - {id: plain-no-op, ops: [ReduceL1, ReduceL2, ReduceLogSum], if: attribute noop_with_empty_axes is 1 and axes is not present, reason: The input is passed on unchanged.}
  - {id: only-relu, domain: com.microsoft, ops: [FusedGemm], if: attribute activation is not present or attribute activation is not Relu or LeakyRelu, reason: It applies a Relu or a LeakyRelu whatever the activation.}
  - {id: channels-first, domain: com.microsoft, ops: [QLinearAveragePool], if: attribute channels_last is 1, reason: *ignored}
  - {id: unquantised-input, domain: com.microsoft, ops: [DynamicQuantizeMatMul], only_with: values between two quantised ones, reason: It multiplies the floats without quantising them.}
  - id: wraps-around
    domain: com.microsoft
    ops: [QLinearAdd, QLinearAveragePool, QLinearLeakyRelu, QLinearSoftmax, QLinearWhere]
    only_with: values below a zero point or beyond the type's range
    reason: The integers wrap around.

  # Other results.
  - {id: causal-from-the-start, ops: [Attention], if: attribute is_causal is 1 and past_key is present, reason: &differs Its results differ from the reference's.}
  - {id: same-padding, ops: [ConvTranspose], if: attribute auto_pad is SAME_UPPER or SAME_LOWER, only_with: a dynamic size or a window below the stride, reason: The result has another size.}
  - {id: open-output-shape, ops: [ConvTranspose], if: attribute output_shape is present and shape of every input is not static, reason: *differs}
  - {id: other-axis, ops: [DFT], only_with: "a one-sided result, a dynamic size, or an axis that is not an attribute above 0", reason: The result has another shape or axis.}
  - {id: hamming-constant, ops: [HammingWindow], reason: It uses 25/46 for alpha.}
  - {id: even-window, ops: [LRN], if: attribute size is a multiple of 2, reason: *differs}
  - {id: partial-window, ops: [LpPool], if: attribute ceil_mode is 1, only_with: a window past the end, reason: *differs}
  - {id: window-in-padding, ops: [MaxPool], if: attribute ceil_mode is 1 and greatest of attribute pads is above 0, only_with: a last window that starts in the padding, reason: That window is kept.}
  - {id: transposed-indices, ops: [MaxPool], if: attribute storage_order is 1 and Indices is present, reason: The tensor of indices is transposed.}
  - {id: per-sample, ops: [MeanVarianceNormalization], if: version is below 9, reason: *differs}
  - {id: default-overlap, ops: [NonMaxSuppression], if: iou_threshold is not present, reason: *differs}
  - {id: other-samples, ops: [RoiAlign], if: attribute mode is max or attribute sampling_ratio is below 1 or attribute spatial_scale is at most 0, reason: *differs}
  - {id: runs-past-the-end, ops: [GRU, LSTM], if: sequence_lens is present and shape of X is not static, only_with: sequences shorter than the input, reason: The steps past the end are not 0.}
  - {id: keeps-added-axis, ops: [MatMulInteger], if: rank of A is 1, reason: The result has an extra axis of size 1.}
  - {id: adds-an-axis, ops: [BitShift, NonZero, RandomNormalLike], if: rank of the first input is 0, presumed: true, reason: The result has another shape.}
  - {id: bool-mask, ops: [Dropout], if: version is below 10 and mask is present, reason: "The mask is bool, as in later versions."}
  - {id: statistics, domain: com.microsoft, ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization], if: mean is present, reason: The mean and the deviation have other values or types.}
  - {id: open-parts, ops: [Split], if: attribute num_outputs is present and entry (attribute axis) of shape of input is not static, reason: &open A result is empty.}
  - {id: open-integers, ops: [Resize, Upsample], if: type of X is int32 or int64 and shape of X is not static, only_with: a change of the batch or the channels, reason: *open}
  - {id: sliding-cache, domain: com.microsoft, ops: [GroupQueryAttention], if: attribute sliding_window_cache is not 0, reason: *differs}
  - {id: open-scale, ops: [LayerNormalization], if: shape of Scale is not static or shape of B is not static, presumed: true, reason: *open}
  - {id: open-heads, ops: [Attention], if: rank of K is 4 and entry 1 of shape of K is not static, presumed: true, reason: *open}
  - {id: open-heads, domain: com.microsoft, ops: [GroupQueryAttention], if: shape of past_key is not static, only_with: a dynamic number of heads or size of the cache, presumed: true, reason: *open}
  - {id: one-length, domain: com.microsoft, ops: [GroupQueryAttention], only_with: sequences of different lengths in one batch, reason: *differs}
  - {id: outer-cubic, ops: [Resize], if: attribute mode is cubic and rank of X is below 4, only_with: "integers, or three axes that change", reason: *differs}
  - {id: other-half-pixels, ops: [Resize], if: attribute coordinate_transformation_mode is tf_half_pixel_for_nn and attribute mode is not nearest, reason: *differs}
  - {id: fixed-epsilon, ops: [MeanVarianceNormalization], if: attribute epsilon is above 0.001, reason: *ignored}
  - {id: window-of-1, ops: [LRN], if: attribute size is 1, only_with: a dynamic size, reason: *differs}
  - &narrow
    id: narrow-quotient
    ops: [QuantizeLinear]
    if: type of x is float16 or bfloat16
    only_with: quotients near a half
    reason: It divides in the input's type.
  - {<<: *narrow, domain: com.microsoft}
  - {id: integer-factors, domain: com.microsoft, ops: [FusedGemm], if: "type of T is int32, int64, uint32 or uint64", only_with: factors that are not whole, reason: They are cut to integers.}
  - {id: fed-value, domain: com.microsoft, ops: [Pad], if: value is not constant, reason: It pads with 0.}
  - {id: reused-state, ops: [Scan], only_with: a body that gives out a state unchanged, reason: The output is overwritten by the next state.}
  - id: empty-tensor
    ops: [Div, DynamicQuantizeLinear, GridSample, MaxRoiPool, Mod, ReduceMax, ReduceMin, Squeeze, Unsqueeze]
    if: least of size of every input is 0
    presumed: true
    reason: *differs
  - {id: empty-result, ops: [Expand], if: least of values of shape is 0, presumed: true, reason: A size of 0 is taken for 1.}

  # What later releases have mended.
  - {id: no-layout, ops: [GRU, LSTM, RNN], if: attribute layout is 1, until: "2025.4", reason: *ignored}
  - {id: no-output-type, ops: [DequantizeLinear], if: type of y is not the same as type of x_scale, until: "2025.4", reason: The result has the scale's type.}
  - {id: no-zero-sizes, ops: [Reshape], if: attribute allowzero is 1, only_with: a size of 0, until: "2025.4", reason: *ignored}
  - {id: no-alpha, ops: [Swish], if: attribute alpha is not 1, until: "2025.4", reason: *ignored}
  - {id: one-axis, ops: [Softmax], if: version is 11 and axis counted from the end of input is below -1, until: "2025.4", reason: The later axes are not merged with it.}
  - {id: other-padding, ops: [ConvTranspose], if: attribute output_shape is present, only_with: a shape that cuts the result, until: "2025.4", reason: *differs}
  - {id: nibbles, ops: [Cast, CastLike, Constant, ConstantOfShape, If], if: type of the first output is int4 or uint4, only_with: some values, until: "2025.4", reason: *differs}
  - {id: all-axes, ops: [ReduceL1], if: attribute axes is present, since: "2025.4", until: "2025.4", only_with: some versions, reason: Every axis is reduced.}
  - {id: no-groups, domain: com.microsoft, ops: [MatMulNBits], if: g_idx is present, reason: *ignored}
  - {id: other-rounding, domain: com.microsoft, ops: [QLinearConcat, QLinearMul, QLinearSigmoid], until: "2025.4", only_with: zero points other than 0, reason: *differs}
  - {id: other-pairs, domain: com.microsoft, ops: [RotaryEmbedding], if: attribute interleaved is 1, until: "2025.4", reason: *differs}
  - {id: third-axis, domain: com.microsoft, ops: [SkipLayerNormalization], if: rank of input is above 3, until: "2025.4", reason: "It normalises axis 2, and not the last."}
  - {id: no-dilations, ops: [AveragePool], if: greatest of attribute dilations is above 1, until: "2024.6", reason: *ignored}
  - {id: negative-indices, ops: [GatherElements, GatherND], only_with: negative indices, until: "2024.6", reason: *differs}
waivers:
  - {rule: wrong-value, ops: [BitShift, GatherElements, SimplifiedLayerNormalization], reason: "A few nodes with a dynamic size or an axis of 1 differ, for no cause that is known."}
  - {rule: wrong-value, domain: com.microsoft, ops: [BifurcationDetector, GatherBlockQuantized], reason: "Some nodes differ, for no cause that is known."}
