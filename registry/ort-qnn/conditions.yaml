format: 2
target: ort-qnn
# Read in the provider's operator builders, and held against the probes of every release.
conditions:
  - id: static-shapes
    ops: &all
      [Abs, Add, And, ArgMax, ArgMin, Atan, Attention, AveragePool, BatchNormalization, Bernoulli, Cast, CastLike,
       Ceil, Clip, Concat, Conv, ConvTranspose, Cos, CumSum, DepthToSpace, DequantizeLinear, Div, Einsum, Elu, Equal,
       Exp, Expand, Flatten, Floor, GRU, Gather, GatherElements, GatherND, Gelu, Gemm, GlobalAveragePool,
       GlobalMaxPool, Greater, GreaterOrEqual, GridSample, GroupNormalization, HardSigmoid, HardSwish, Identity, If,
       InstanceNormalization, IsNaN, LRN, LSTM, LayerNormalization, LeakyRelu, Less, LessOrEqual, Log, LogSoftmax,
       LpNormalization, LpPool, MatMul, Max, MaxPool, Mean, Min, Mod, Mul, Neg, Not, OneHot, Or, PRelu,
       Pad, Pow, QLinearConv, QLinearMatMul, QuantizeLinear, RMSNormalization, RandomNormalLike, RandomUniformLike,
       Range, ReduceL2, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceSum, Relu, Reshape,
       Resize, RotaryEmbedding, Round, STFT, ScatterElements, ScatterND, Selu, Shape, Sigmoid, Sign,
       SimplifiedLayerNormalization, Sin, Slice, Softmax, Softplus, SpaceToDepth, Split, Sqrt, Squeeze, Sub, Sum,
       Swish, Tanh, ThresholdedRelu, Tile, TopK, Transpose, Unsqueeze, Upsample, Where, Xor,
       ai.onnx.ml::ArrayFeatureExtractor, com.microsoft::DequantizeLinear, com.microsoft::FusedMatMul,
       com.microsoft::GatherND, com.microsoft::Gelu, com.microsoft::GridSample, com.microsoft::Inverse,
       com.microsoft::MatMulNBits, com.microsoft::QuantizeLinear, com.microsoft::QuickGelu]
    require: shape of every input is static
    reason: The NPU compiles a graph for fixed sizes.
  - id: static-output
    ops: *all
    require: shape of the first output is static
    presumed: true
    reason: The NPU compiles a graph for fixed sizes.

  # Operands that become parameters of the compiled graph.
  - &constant
    id: constant-operand
    ops: [BatchNormalization]
    require: scale is constant
    reason: It becomes a parameter of the compiled graph.
  - {<<: *constant, id: constant-bias, require: B is constant}
  - {<<: *constant, id: constant-mean, require: the fourth input is constant}
  - {<<: *constant, id: constant-variance, require: the fifth input is constant}
  - {<<: *constant, ops: [Clip], require: min is constant}
  - {<<: *constant, id: constant-max, ops: [Clip], require: max is constant}
  - <<: *constant
    ops: [CumSum, Expand, Pad, ReduceL2, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceSum, Slice, Split,
          Squeeze, Tile, TopK, Unsqueeze]
    require: the second input is constant
  - {<<: *constant, id: constant-ends, ops: [Slice], require: ends is constant}
  - {<<: *constant, id: constant-axes, ops: [Slice], require: axes is constant}
  - {<<: *constant, id: constant-steps, ops: [Slice], require: steps is constant}
  - {<<: *constant, id: constant-value, ops: [Pad], require: constant_value is constant}
  - {<<: *constant, ops: [Range], require: every input is constant}
  - <<: *constant
    ops: &quantisers [DequantizeLinear, QuantizeLinear, com.microsoft::DequantizeLinear, com.microsoft::QuantizeLinear]
    require: the second input is constant
  - {<<: *constant, id: constant-zero-point, ops: *quantisers, require: the third input is constant}

  - {id: first-index, ops: [ArgMax, ArgMin], require: attribute select_last_index is 0}
  - {id: rank-at-most-4, ops: [BatchNormalization, LRN], require: rank of the first input is at most 4}
  - {id: rank-at-least-3, ops: [GroupNormalization, InstanceNormalization, LRN, Resize], require: rank of the first input is at least 3}
  - {id: has-channels, ops: [BatchNormalization], require: rank of X is at least 2, presumed: true}
  - {id: no-3d-max-pool, ops: [GlobalMaxPool, MaxPool], require: rank of X is at most 4, reason: The NPU has no max pool of three axes.}
  - {id: one-output, ops: [BatchNormalization, LayerNormalization, MaxPool, SimplifiedLayerNormalization], require: output count is 1}
  - {id: no-dilations, ops: [AveragePool, MaxPool], require: attribute dilations is 1}
  - {id: inclusive, ops: [CumSum], require: attribute exclusive is 0}
  - {id: forwards, ops: [CumSum], require: attribute reverse is 0}
  - {id: alpha-1, ops: [Gemm], require: attribute alpha is 1, reason: It becomes a fully connected layer.}
  - {id: beta-0-or-1, ops: [Gemm], require: attribute beta is 0 or 1, reason: It becomes a fully connected layer.}
  - {id: two-inputs, ops: [Einsum, Max, Mean, Min, Sum], require: input count is at least 2}
  - {id: odd-size, ops: [LRN], require: attribute size is not a multiple of 2}
  - {id: euclidean, ops: [LpNormalization], require: attribute p is 2}
  - {id: no-cubic, ops: [GridSample], require: attribute mode is not cubic or bicubic}
  - {id: no-antialias, ops: [Resize], require: attribute antialias is 0}
  - {id: no-crop, ops: [Resize], require: attribute coordinate_transformation_mode is not tf_crop_and_resize}
  - id: spatial-only
    ops: [Resize]
    require: entries 0 to 1 of shape of Y is the same as entries 0 to 1 of shape of X
    presumed: true
    reason: Only the spatial axes may change.
  - id: nearest-mode
    ops: [Resize]
    require: attribute nearest_mode is floor or round_prefer_ceil
    if: attribute mode is nearest and rank of X is not 4
  - id: nearest-corners
    ops: [Resize]
    require: attribute coordinate_transformation_mode is align_corners
    if: attribute mode is nearest and rank of X is not 4 and attribute nearest_mode is round_prefer_ceil
  - {id: reductions, ops: [ScatterND], require: "attribute reduction is none, add or mul"}
  - {id: reductions, ops: [ScatterElements], require: attribute reduction is not min}
  - {id: average, ops: [RoiAlign], require: attribute mode is avg}
  - {id: matrices-2-by-2, ops: [com.microsoft::Inverse], require: entries -2 to -1 of shape of X is 2}
  - {id: whole-blocks, ops: [com.microsoft::MatMulNBits], require: attribute K is a multiple of attribute block_size}
  - {id: no-wrap, ops: [Pad], require: attribute mode is not wrap}
  - {id: matrix-product, ops: [Einsum], require: contraction is a matrix product, reason: "It knows a few patterns, such as bij,bjk->bik and bid,bjd->bij."}
  - {id: no-axes, ops: [Pad], require: axes is not present}
  - {id: reflects-outwards, ops: [Pad], require: values of pads are at least 0, if: attribute mode is reflect}
  - {id: has-axes, ops: [ReduceL2, ReduceMax, ReduceMean, ReduceMin, ReduceSum], require: attribute noop_with_empty_axes is 0, if: axes is not present}
  - id: nearest-asymmetric
    ops: [Resize]
    require: attribute nearest_mode is floor or round_prefer_ceil
    if: attribute mode is nearest and attribute coordinate_transformation_mode is asymmetric

  # Run. The NPU's own checks have no source, and give no reasons.
  - {id: rank-at-most-5, ops: *all, require: rank of every input is at most 5, presumed: true, evidence: run}
  - {id: output-rank-at-most-5, ops: *all, require: rank of the first output is at most 5, presumed: true, evidence: run}
  - &empty
    id: not-empty
    ops: [Abs, ArgMax, ArgMin, Atan, AveragePool, Cast, Ceil, Clip, Conv, Cos, CumSum, Elu, Equal, Exp, Flatten, Floor, Gather,
          Gelu, Gemm, GlobalAveragePool, GlobalMaxPool, Greater, HardSigmoid, HardSwish, Identity, IsNaN, LayerNormalization,
          LeakyRelu, Less, Log, LogSoftmax, MaxPool, Neg, PRelu, Pad, Reciprocal, ReduceL2, ReduceMax, ReduceMean, ReduceMin,
          ReduceSum, Relu, Round, Sigmoid, Sign, Sin, Softmax, Softplus, Sqrt, Tan, Tanh, Tile, Unsqueeze]
    require: size of the first input is above 0
    presumed: true
    fails: true
    evidence: run
    reason: The compiler fails or crashes.
  - {<<: *empty, id: has-indices, ops: [Gather], require: size of indices is above 0}
  - {<<: *empty, ops: [MatMul], require: entry -1 of shape of A is above 0}
  - {<<: *empty, ops: [Concat], require: size of every input is above 0, uncertain: true, if: every input is not constant and size of the first output is above 0}
  - <<: *empty
    ops: [Add, Div, Max, Min, Mul, Pow, Sub]
    if: shape of the first input is the same as shape of the second input
  - &declined {id: has-a-result, ops: [Expand, Reshape, Where], require: size of the first output is above 0, presumed: true, evidence: run}
  - {<<: *declined, ops: [Add, Div, Max, Min, Mul, Pow, Sub], if: shape of the first input is not the same as shape of the second input}
  - <<: *empty
    id: may-be-empty
    ops: [And, Attention, BatchNormalization, Concat, ConvTranspose, DepthToSpace, DequantizeLinear, Einsum,
          GRU, GatherElements, GatherND, GreaterOrEqual, GridSample, GroupNormalization, InstanceNormalization, LRN, LSTM,
          LessOrEqual, LpNormalization, LpPool, MatMul, Mean, Mod, Not, OneHot, Or, QLinearConv,
          QLinearMatMul, QuantizeLinear, RMSNormalization, ReduceLogSumExp, Resize, RoiAlign, RotaryEmbedding, STFT,
          ScatterElements, ScatterND, Selu, SimplifiedLayerNormalization, SpaceToDepth, Split, Squeeze, Sum, Swish,
          ThresholdedRelu, TopK, Transpose, Upsample, Xor, Bernoulli, CastLike, MaxRoiPool, RandomNormalLike, RandomUniformLike,
          ai.onnx.ml::ArrayFeatureExtractor, com.microsoft::DequantizeLinear, com.microsoft::FusedMatMul,
          com.microsoft::GatherND, com.microsoft::Gelu, com.microsoft::GridSample, com.microsoft::Inverse,
          com.microsoft::MatMulNBits, com.microsoft::QuantizeLinear, com.microsoft::QuickGelu]
    require: size of the first output is above 0
    uncertain: true
    reason: Some empty nodes are declined, and others fail or crash.
