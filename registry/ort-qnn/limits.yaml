format: 2
target: ort-qnn
evidence: run
kernels:
  # No probe had the rank and the constants that it needs.
  - op: com.microsoft::MatMulNBits
    opset: 1+
    since: "2.9"
    types: {T1: [float, float16]}
    when:
      - {id: rank-3, require: rank of A is 3}
      - {id: constant-weights, require: B is constant}
      - {id: constant-scales, require: scales is constant}
      - {id: constant-zero-points, require: zero_points is constant}
      - {id: packed-zero-points, require: type of T3 is uint8, uncertain: true}
      - {id: no-groups, require: g_idx is not present}
      - {id: no-bias, require: bias is not present}
# What probes found, put in words by hand.
conditions:
  - id: rank-at-most-4
    ops: [And, ArgMax, ArgMin, Atan, Ceil, Cos, CumSum, Elu, Floor, HardSwish, Log, LpNormalization,
          LpPool, Mod, Neg, Not, Or, ReduceL2, ReduceMax, ReduceMin, Round, Selu, Sin, Softplus, Sqrt, TopK, Xor]
    require: rank of the first input is at most 4
    presumed: true
  - {id: rank-at-most-4, ops: [GridSample], require: rank of X is at most 4, presumed: true, since: "2.9"}
  - {id: rank-at-most-4, ops: [LogSoftmax], require: rank of input is at most 4, if: version is at least 13, presumed: true}
  - {id: rank-at-most-4, ops: [HardSigmoid], require: rank of X is at most 4, if: maker of X is not DequantizeLinear, presumed: true}
  - {id: rank-at-most-4, ops: [LayerNormalization], require: rank of X is at most 4, if: axis counted from the end of X is -1, presumed: true}
  - {id: mirrored-rank-at-most-4, ops: [Pad], require: rank of data is at most 4, if: attribute mode is not constant and maker of data is not DequantizeLinear, presumed: true}
  - {id: floats-rank-at-most-4, ops: [GatherND, com.microsoft::GatherND, Max, Min], require: rank of every input is at most 4, if: type of T is float or float16, presumed: true}
  - {id: integers-rank-at-most-4, ops: [Tile, Transpose], require: rank of the first input is at most 4, if: "type of T is int32, int64 or uint32", presumed: true}
  - {id: bool-rank-at-most-4, ops: [Expand, Tile], require: rank of the first output is at most 4, if: type of T is bool, presumed: true}
  - &unfinished
    id: int64-rank-at-most-4
    ops: [Abs, Add, Clip, Concat, Div, Equal, Expand, Flatten, Gather, Greater, GreaterOrEqual, Less, LessOrEqual, Max, Min, Mul,
          ReduceSum, Reshape, ScatterND, Slice, Split, Squeeze, Sub, Unsqueeze, Where]
    require: rank of every input is at most 4
    if: type of T is int64
    presumed: true
    fails: true
    reason: The graph cannot be finalised.
  - {<<: *unfinished, ops: [ai.onnx.ml::ArrayFeatureExtractor, com.microsoft::GatherND], uncertain: true}
  - {<<: *unfinished, id: rank-at-most-4, ops: [Bernoulli, ReduceLogSumExp], if: input count is at least 1}
  - {<<: *unfinished, id: quantised-rank-at-most-4, ops: [Pad], if: attribute mode is not constant and maker of data is DequantizeLinear}
  - <<: *unfinished
    id: whole-batch
    ops: [PRelu, Pow]
    require: size of the second input is 1 or shape of the second input is the same as shape of the first output
    if: rank of the first output is 5 and entry 0 of shape of the first output is above 1
    uncertain: true
  - <<: *unfinished
    id: whole-batch
    ops: [Where]
    require: shape of condition is the same as shape of output
    if: rank of output is 5 and entry 0 of shape of output is above 1
    uncertain: true
  - {<<: *unfinished, ops: [Cast], if: type of T1 is bool or int64}
  - {<<: *unfinished, id: gathered-rank-at-most-4, ops: [Gather], require: rank of output is at most 4, if: rank of indices is at least 2 and rank of data is at least 3}
  - <<: *unfinished
    id: outer-batch
    ops: [MatMul]
    require: entry 0 of shape of B is above 1
    if: rank of A is 5 and rank of B is 5 and entry 0 of shape of A is above 1
  - {id: static-shapes, ops: [Reciprocal, Tan], require: shape of the first input is static, fails: true, reason: The provider takes it without looking at its shape.}
  - id: floats-only
    ops: [Attention, GRU, Gelu, LSTM, RMSNormalization, Reciprocal, RotaryEmbedding, com.microsoft::Gelu, com.microsoft::QuickGelu]
    require: type of the first input is float or float16
    fails: true
  - {id: one-type, ops: [Attention, GridSample], require: type of T1 is the same as type of T2, fails: true}
  - {id: float-mask, ops: [Attention], require: type of U is not bool, reason: Give the mask as a bias to add.}
  - &plain {id: mask-of-its-type, ops: [Attention], require: type of U is the same as type of T1, fails: true, uncertain: true}
  - {<<: *plain, id: one-output, require: output count is 1}
  - {<<: *plain, id: no-cache, require: input count is at most 4}
  - {<<: *plain, id: default-precision, require: attribute softmax_precision is not present}
  - {<<: *plain, id: narrow-types, ops: [Mod], require: type of T is not double or uint64}
  - {<<: *plain, id: float-only, ops: [Mean], require: type of T is float}
  - {<<: *plain, id: rank-at-most-2, ops: [Mean], require: rank of every input is at most 2}
  - {<<: *plain, id: rank-at-most-4, ops: [Sign, Tan], require: rank of input is at most 4, presumed: true}
  - {<<: *plain, id: hidden-size, ops: [GRU, LSTM], require: attribute hidden_size is present}
  - {id: default-activations, ops: [GRU, LSTM], require: attribute activations is not present}
  - {id: no-clip, ops: [GRU, LSTM], require: attribute clip is not present}
  - {id: time-first, ops: [GRU, LSTM], require: attribute layout is 0}
  - {id: constant-lengths, ops: [GRU, LSTM], require: sequence_lens is constant}
  - {id: no-lengths, ops: [GRU, LSTM], require: sequence_lens is not present, uncertain: true}
  - {<<: *plain, id: rank-at-most-4, ops: [MatMul], require: rank of every input is at most 4, presumed: true, until: "2.6"}
  - {id: rank-at-most-4, ops: [InstanceNormalization], require: rank of input is at most 4, presumed: true, until: "2.6"}
  - {id: no-scalar-bias, ops: [Gemm], require: rank of C is at least 1, presumed: true, until: "2.6"}
  - {id: integer-mod, ops: [Mod], require: attribute fmod is 0}
  - {id: positive-alpha, ops: [LRN], require: attribute alpha is above 0}
  - {id: positive-beta, ops: [LRN], require: attribute beta is above 0}
  - {id: matrices, ops: [com.microsoft::FusedMatMul], require: rank of every input is at least 2}
  - {id: flat-scale, ops: [RMSNormalization], require: rank of scale is 1, if: type of T is float16, presumed: true}
  - {id: no-maximum, ops: [ScatterElements], require: attribute reduction is not max, if: type of T is uint16}
  - {id: one-type, ops: [RMSNormalization], require: type of T is the same as type of V, fails: true}
  - {id: last-axis, ops: [SimplifiedLayerNormalization], require: axis counted from the end of X is -1, if: type of T is float16}
  - {id: listed-indices, ops: [ScatterND], require: rank of indices is at least 2, presumed: true}
  - {id: no-batches, ops: [GatherND], require: attribute batch_dims is 0}
  - {id: positive-epsilon, ops: [InstanceNormalization], require: attribute epsilon is above 0}
  - {id: no-reduction, ops: [ScatterElements], require: attribute reduction is none, if: type of T is float or float16}
  - {id: no-dilations, ops: [ConvTranspose], require: attribute dilations is 1}
  - &constant {id: constant-scales, ops: [QLinearConv, QLinearMatMul], require: the second input is constant}
  - {<<: *constant, id: constant-zero-point, require: the third input is constant}
  - {<<: *constant, id: constant-weight-scale, require: the fifth input is constant}
  - {<<: *constant, id: constant-output-scale, require: y_scale is constant}
  - {<<: *constant, id: constant-output-zero-point, require: y_zero_point is constant}
  - {<<: *constant, id: constant-weights, ops: [QLinearConv], require: w is constant}
  - {id: constant-weight-zero-point, ops: [QLinearMatMul], require: b_zero_point is constant}
  - {id: one-scale, ops: [QLinearMatMul], require: size of a_scale is 1}
  - {id: one-weight-scale, ops: [QLinearMatMul], require: size of b_scale is 1}
  - {id: one-weight-scale, ops: [QLinearConv], require: size of w_scale is 1, if: type of T2 is uint8}
  - {<<: *unfinished, id: rank-at-most-4, ops: [QLinearMatMul], require: rank of a is at most 4, if: rank of b is at least 1, uncertain: true}
  - {id: has-sizes, ops: [Expand], require: size of shape is above 0, presumed: true}
  - {id: not-empty-slice, ops: [Slice], require: size of output is above 0, presumed: true}
  - id: wide-window
    ops: [MaxPool]
    require: attribute kernel_shape is above 1
    if: attribute ceil_mode is 1 and greatest of attribute kernel_shape is above 1
    fails: true
    uncertain: true
    reason: A window of 2 by 1 crashes the compiler.
  - id: covering-windows
    ops: [AveragePool, MaxPool]
    require: attribute kernel_shape is above (entries 2 to -1 of shape of X minus 1) modulo attribute strides
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER
    presumed: true
    fails: true
    uncertain: true
    reason: A stride that makes the padding negative crashes it.
  - id: whole-scale
    ops: [LayerNormalization]
    require: size of Scale is the same as product of entries (attribute axis) to -1 of shape of X
    presumed: true
    reason: It flattens the normalised axes into one, and cannot broadcast the scale.
  - {id: flat-scale, ops: [LayerNormalization], require: rank of Scale is 1, if: axis counted from the end of X is -1, presumed: true}
  - {id: constant-exponent, ops: [Pow], require: Y is constant, if: type of T1 is double}
  - {id: known-coordinates, ops: [Resize], require: attribute coordinate_transformation_mode is not half_pixel_symmetric}
  - id: exact-cubic
    ops: [Resize]
    require: (values of scales times shape of X) modulo 1 is 0
    if: attribute mode is cubic
    uncertain: true
    reason: Its scales must be the exact ratios of the sizes.
  - id: nearest-coordinates
    ops: [Resize]
    require: attribute coordinate_transformation_mode is not pytorch_half_pixel
    if: attribute mode is nearest and rank of X is not 4
  - {id: listed-indices, ops: [GatherND], require: rank of indices is at least 2, presumed: true}
  - {id: has-channels, ops: [LpPool, Upsample], require: rank of X is at least 3, presumed: true}
  - {id: rounds-down, ops: [LpPool], require: attribute ceil_mode is 0}
  - {id: no-dilations, ops: [LpPool], require: attribute dilations is 1}
  - {id: p-1-or-2, ops: [LpPool], require: attribute p is 1 or 2}
  - {id: scale-for-each-channel, ops: [GroupNormalization], require: entry 1 of shape of X is the same as size of scale}
  - {id: constant-regions, ops: [MaxRoiPool], require: rois is constant}
  - {id: constant-depth, ops: [OneHot], require: depth is constant}
  - {id: constant-values, ops: [OneHot], require: values is constant}
  - {id: flat-scale, ops: [BatchNormalization], require: rank of scale is 1, presumed: true}
  - id: same-batch
    ops: [Einsum]
    require: entry 0 of shape of the first input is the same as entry 0 of shape of the second input
    if: rank of the first input is at least 3 and rank of the second input is the same as rank of the first input
    presumed: true
    uncertain: true
  - {id: has-a-length, ops: [STFT], require: window is present or frame_length is present, presumed: true}
  - {id: constant-step, ops: [STFT], require: frame_step is constant}
  - {id: constant-length, ops: [STFT], require: frame_length is constant}
  - {id: real-signal, ops: [STFT], require: entry -1 of shape of signal is 1, uncertain: true}
  - {id: constant-window, ops: [STFT], require: window is constant, fails: true, reason: The graph cannot be finalised.}
  - {id: float-window, ops: [STFT], require: type of T1 is float, uncertain: true}
  - {id: has-axes, ops: [ReduceLogSumExp], require: attribute noop_with_empty_axes is 0, fails: true, uncertain: true}
  - {id: no-cubic, ops: [com.microsoft::GridSample], require: attribute mode is not bicubic}
  - id: not-emulated
    ops: [RandomNormalLike, RandomUniformLike]
    require: input count is 0
    fails: true
    uncertain: true
    reason: It compiles, and fails as it runs, which may be the emulator's own fault.
  - {id: spatial-only, ops: [Upsample], require: entries 0 to 1 of shape of Y is the same as entries 0 to 1 of shape of X, presumed: true}
  - {id: matrices, ops: [ai.onnx.ml::ArrayFeatureExtractor], require: rank of X is at least 2, fails: true, presumed: true}
  - {id: plain-branches, ops: [If], require: input count is 0, uncertain: true, reason: It takes an If only with all that its branches hold.}

  # The provider takes these, the runtime moves their channels last, and only then does the NPU see and refuse them.
  - &too-late
    id: floats-only
    ops: [AveragePool, Conv, ConvTranspose, DepthToSpace, GlobalAveragePool, GlobalMaxPool, GridSample,
          GroupNormalization, InstanceNormalization, LRN, LpPool, MaxPool, Resize, RoiAlign, SpaceToDepth, Upsample,
          com.microsoft::GridSample]
    require: type of the first input is float or float16
    fails: true
    reason: The NPU refuses it after the runtime has changed its layout, so the model does not load.
  - {<<: *too-late, id: float-variance, ops: [BatchNormalization], require: type of the fifth input is not double}
  - {<<: *too-late, id: undilated-3d, ops: [Conv], require: attribute dilations is 1, if: rank of X is 5}
  - <<: *too-late
    id: undilated-depthwise
    ops: [Conv]
    require: attribute dilations is 1
    if: greatest of attribute strides is above 1 and entry 1 of shape of W is 1 and entry 0 of shape of W is the same as attribute group
  - {<<: *too-late, id: flat-output-padding, ops: [ConvTranspose], require: attribute output_padding is 0, if: rank of X is 5, uncertain: true}
  - {<<: *too-late, id: flat-output-shape, ops: [ConvTranspose], require: attribute output_shape is not present, if: rank of X is 5, uncertain: true}
  - {<<: *too-late, id: rank-at-most-4, ops: [GroupNormalization], require: rank of X is at most 4, presumed: true}
  - {<<: *too-late, id: constant-scales, ops: [Upsample], require: scales is constant}
  - {<<: *too-late, id: unnamed-bias, ops: [Conv, ConvTranspose], require: B is present, if: input count is 3, presumed: true}
  - {<<: *too-late, id: rank-at-most-4, ops: [GridSample], require: rank of X is at most 4, presumed: true, until: "2.6"}
  - {<<: *too-late, id: static-shapes, ops: [MaxRoiPool, RoiAlign], require: shape of every input is static, uncertain: true}
  - {<<: *too-late, id: float-scales, ops: [Conv], require: maker of X is not DequantizeLinear, if: type of T is float16, presumed: true, until: "2.3"}
  - {<<: *too-late, id: rank-at-least-4, ops: [GridSample], require: rank of X is at least 4, presumed: true}
  - {<<: *too-late, id: has-a-scale, ops: [RoiAlign], require: attribute spatial_scale is not 0, presumed: true}
  - {<<: *too-late, id: has-a-window, ops: [AveragePool, LpPool], require: size of Y is above 0, presumed: true}
  - {<<: *too-late, id: float-only, ops: [MaxRoiPool], require: type of T is float}
  - {<<: *too-late, id: nearest-rank-4, ops: [Upsample], require: rank of X is 4, if: attribute mode is nearest}
  - <<: *too-late
    id: nearest-corners-rank-4
    ops: [Resize]
    require: rank of X is 4
    if: attribute mode is nearest and attribute nearest_mode is floor and attribute coordinate_transformation_mode is align_corners
  - {<<: *too-late, id: cubic-rank-at-most-4, ops: [Resize], require: rank of X is at most 4, if: attribute mode is cubic}
wrong_values:
  - id: low-32-bits
    ops: [Abs, Add, Div, Max, Min, Mod, Mul, ReduceMax, ReduceMin, ReduceSum, Sign, Sub]
    if: type of T is int64
    only_with: values beyond 32 bits
    reason: The NPU computes with the low 32 bits.
  - {id: infinite-is-nan, ops: [IsNaN], only_with: values that are infinite as float16, reason: It is true for them too.}
  - {id: negative-indices, ops: [GatherElements], if: indices is not constant, only_with: negative indices, reason: It gives 0 for them.}
  - {id: ignores-mode, ops: [SpaceToDepth], if: attribute mode is CRD, reason: The order of the channels is wrong.}
  - {id: ignores-coupling, ops: [LSTM], if: attribute input_forget is 1, reason: The outputs differ from the reference's.}
  - {id: wrong-at-rank-5, ops: [com.microsoft::FusedMatMul], if: rank of A is above 4, presumed: true, reason: The outputs differ from the reference's.}
  - {id: coarse, ops: [Softplus], only_with: a need for more than two digits, reason: It is off by up to about 1%.}
  - id: one-entry
    ops: [LogSoftmax]
    if: version is at least 13 and entry (attribute axis) of shape of input is 1
    presumed: true
    reason: Along an axis of one entry, it does not give 0.
  - {id: edge, ops: [Pad], if: attribute mode is edge, only_with: padding of the last axes, reason: The border is not the edge's values.}
  - id: uneven-padding
    ops: [AveragePool]
    if: rank of X is 4 and entries 0 to 1 of attribute pads is not the same as entries -2 to -1 of attribute pads
    only_with: windows that reach the padding
    reason: It divides by another count at the border.
  - id: even-window
    ops: [AveragePool]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER and least of (attribute kernel_shape modulo 2) is 0
    only_with: padding that differs between the ends of an axis
    reason: It divides by another count at the border.
  - id: overhanging-window
    ops: [AveragePool]
    if: attribute ceil_mode is 1
    only_with: a last window that overhangs the input
    reason: It divides by another count there.
  - id: uncounted-padding
    ops: [AveragePool]
    if: rank of X is not 4 and attribute count_include_pad is 1 and greatest of attribute pads is above 0
    only_with: padding at the start of an axis
    reason: It divides by another count at the border.
  - id: inexact-scales
    ops: [Resize]
    if: attribute coordinate_transformation_mode is not align_corners and greatest of ((values of scales times shape of X) modulo 1) is above 0.001
    only_with: scales that do not give a whole size
    presumed: true
    reason: It samples by the ratio of the sizes.
    instead: Give sizes in place of scales.
  - id: nearest-rounding
    ops: [Resize]
    if: attribute mode is nearest and attribute nearest_mode is floor or ceil and attribute coordinate_transformation_mode is not asymmetric
    only_with: most scales
    reason: It picks another neighbour.
    instead: Use floor with asymmetric coordinates.
  - id: nearest-ties
    ops: [Resize]
    if: attribute mode is nearest and attribute nearest_mode is round_prefer_floor or round_prefer_ceil and greatest of (shape of Y modulo shape of X) is above 0
    only_with: a sample halfway between two neighbours
    presumed: true
    reason: It may pick the other one.
  - {id: linear-volumes, ops: [Resize, Upsample], if: attribute mode is linear and rank of X is 5 and maker of X is not DequantizeLinear, presumed: true, reason: The outputs differ from the reference's.}
  - {id: old-coordinates, ops: [RoiAlign], if: version is below 16, reason: The outputs differ from the reference's., instead: Convert the model to opset 16 or later.}
  - {id: some-windows, ops: [LpPool], only_with: some windows and paddings, reason: The outputs differ from the reference's.}
  - {id: negative-indices, ops: [Gather], if: indices is not constant and type of T is not float or float16, only_with: negative indices, reason: It gives 0 for them.}
  - {id: bytes, ops: [Mod], if: type of T is int8 or uint8, reason: The outputs differ from the reference's.}
  - {id: bytes, ops: [ScatterElements], if: type of T is uint8 and attribute reduction is add, reason: The outputs differ from the reference's.}
  - {id: ignores-value, ops: [Pad], if: version is below 11 and attribute value is not 0, reason: It pads with 0., instead: Convert the model to opset 11 or later.}
  - {id: later-batches, ops: [RMSNormalization], if: rank of X is 3 and entry 0 of shape of X is above 1, only_with: some longer sequences, presumed: true, reason: The batches after the first are zeros.}
  - {id: ignores-window, ops: [Attention], if: attribute left_window_size is at least 0, presumed: true, reason: The outputs differ from the reference's.}
  - {id: integers-at-rank-5, ops: [ReduceSum], if: type of T is int32 and rank of data is 5, only_with: some axes, presumed: true, reason: The outputs differ from the reference's.}
  - {id: only-padding, ops: [AveragePool], if: greatest of attribute pads is at least least of attribute kernel_shape, only_with: a window that holds only padding, presumed: true, reason: It gives a huge negative number there.}
  - id: ignores-bounds
    ops: [Clip]
    if: version is below 11
    only_with: values beyond the bounds
    reason: The attributes min and max have no effect.
    instead: Convert the model to opset 11 or later.
