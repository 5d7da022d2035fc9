format: 2
target: openvino
domain: ai.onnx
probed:
  - op:
      [BitCast, CausalConvWithState, CumProd, DequantizePacked, Det, DisentangledAttention_TRT, DynamicSlice,
       EfficientNMS_TRT, Expm1, GRUUnit, GeGLU, GivenTensorFill, GlobalAveragePool, GroupedMatMul, ImageDecoder,
       LinearAttention, Log1p, LogCumSumExp, MelWeightMatrix, MemcpyFromHost, MemcpyToHost,
       MultilevelCropAndResize_TRT, Optional, OptionalGetElement, OptionalHasElement, Pack, ParametricSoftplus,
       PyramidROIAlign_TRT, RMSNormalization, RegexFullMatch, Scale, ScaledTanh, StringConcat, StringNormalizer,
       StringSplit, SwiGLU, Swish, Tanh, TfIdfVectorizer, Unpack]
  - op:
      [Abs, Add, And, ArgMax, AveragePool, BatchNormalization, Bernoulli, Cast, Ceil, Clip, Concat, Constant,
       ConstantOfShape, Conv, ConvInteger, ConvTranspose, Cos, CumSum, DepthToSpace, DequantizeLinear, Div, Dropout,
       DynamicQuantizeLinear, Einsum, Elu, Equal, Erf, Exp, Expand, Flatten, Floor, GRU, Gather, GatherElements,
       GatherND, Gemm, GlobalMaxPool, Greater, GreaterOrEqual, GroupNormalization, HardSigmoid, HardSwish, Identity,
       InstanceNormalization, IsNaN, LRN, LSTM, LayerNormalization, LeakyRelu, Less, LessOrEqual, Log, LogSoftmax,
       MatMul, MatMulInteger, Max, MaxPool, Min, Mul, Neg, Not, Or, PRelu, Pad, Pow, QLinearConv, QLinearMatMul,
       QuantizeLinear, Range, Reciprocal, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare,
       Reshape, Resize, ScatterND, Shape, SimplifiedLayerNormalization, Sin, Slice, Softplus, Split, Sqrt, Squeeze,
       Sub, Tile, TopK, Transpose, Trilu, Unsqueeze, Where]
    since: "2026.5"
  - op:
      [Acos, Acosh, Affine, AffineGrid, ArgMin, Asin, Asinh, Atan, Atanh, BitShift, BitwiseAnd, BitwiseNot,
       BitwiseOr, BitwiseXor, BlackmanWindow, CastLike, Celu, CenterCropPad, Compress, Cosh, Crop, DFT, EyeLike,
       GlobalLpPool, GridSample, HammingWindow, HannWindow, Hardmax, If, ImageScaler, IsInf, Loop, LpNormalization,
       MaxRoiPool, Mean, MeanVarianceNormalization, Mish, Mod, Multinomial, NegativeLogLikelihoodLoss,
       NonMaxSuppression, NonZero, OneHot, RNN, RandomNormal, RandomNormalLike, RandomUniform, RandomUniformLike,
       ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReverseSequence, RoiAlign, Round, STFT, Scan, Scatter,
       ScatterElements, Selu, Shrink, Sign, Sinh, Size, SoftmaxCrossEntropyLoss, Softsign, SpaceToDepth, Sum, Tan,
       ThresholdedRelu, Unique, Upsample, Xor]
    since: "2026.5"
  - op: [Gelu, Relu, Sigmoid, Softmax]
  - {op: [Attention, Col2Im, DeformConv, LpPool, MaxUnpool, RotaryEmbedding, TensorScatter]}
  - {op: Attention, types: {U: [integers]}, since: "2026.5", inconclusive: No probe could judge these types.}
  - op: Identity
    opset: 14+
    types: {V: [seq(basic), seq(complex), optional(seq(basic)), optional(seq(complex))]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
  - op: If
    opset: 13-18
    types:
      B: [bool]
      V:
        [optional(basic), optional(bfloat16), optional(complex), seq(basic), seq(bfloat16), seq(complex),
         optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
    since: "2026.5"
    inconclusive: No probe could judge these types.
  - op: If
    opset: 19+
    types:
      V:
        [optional(basic), optional(bfloat16), optional(complex), optional(float8s), optional(float8e8m0),
         optional(float4e2m1), optional(int4), optional(uint4), optional(int2), optional(uint2), seq(basic),
         seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0), seq(float4e2m1), seq(int4), seq(uint4),
         seq(int2), seq(uint2), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
    since: "2026.5"
    inconclusive: No probe could judge these types.
  - {op: SimplifiedLayerNormalization, until: "2024.6"}
  - {op: Tile, opset: 1-5, since: "2026.5", inconclusive: Not probed.}
  - {op: Upsample, opset: 1-6, since: "2026.5", inconclusive: Not probed.}
  - op:
      [ArrayFeatureExtractor, Binarizer, CastMap, CategoryMapper, DictVectorizer, FeatureVectorizer, Imputer,
       LabelEncoder, LinearClassifier, LinearRegressor, OneHotEncoder, SVMClassifier, SVMRegressor, Scaler,
       TreeEnsemble, TreeEnsembleClassifier, TreeEnsembleRegressor, ZipMap]
    domain: ai.onnx.ml
  - {op: Normalizer, domain: ai.onnx.ml}
  - {op: FlexAttention, domain: ai.onnx.preview}
  - {op: [Adagrad, Adam, Gradient, Momentum], domain: ai.onnx.preview.training}
  - op: GatherBlockQuantized
    domain: com.microsoft
  - op:
      [Attention, FusedMatMul, Gelu, GroupQueryAttention, MatMulNBits, QLinearAdd, QLinearAveragePool,
       QLinearLeakyRelu, QLinearMul, QLinearSigmoid, QLinearWhere, RotaryEmbedding, SkipLayerNormalization]
    domain: com.microsoft
    since: "2026.5"
  - op:
      [AttnLSTM, BeamSearch, BiasDropout, BiasGelu, BiasSoftmax, BiasSplitGelu, BitmaskBiasDropout, BitmaskDropout,
       BranchwiseRMSNorm, CDist, CausalConvWithState, ComplexMul, ComplexMulConj, ConvStateReplay,
       ConvTransposeWithDynamicPads, CropAndResize, DecoderAttention, DecoderMaskedMultiHeadAttention,
       DecoderMaskedSelfAttention, DequantizeBFP, DequantizeWithOrder, DynamicSparseAttention, DynamicTimeWarping,
       EPContext, EngramGate, ExpandDims, FusedMatMulActivation, GatedAdd, GatedDeltaNet, GatedDeltaNetStateReplay,
       GatedRMSNorm, GatedRelativePositionBias, GatherPacked, GemmFastGelu, GemmFloat8, GemmaRotaryEmbedding,
       GreedySearch, GridSample, HyperConnectionLowRankMix, HyperConnectionPostMix, HyperConnectionPreMix, Inverse,
       Irfft, IsAllFinite, LinearAttention, LinearAttentionGate, LongformerAttention, MRotaryEmbedding, Mamba2Verify,
       MatMulBlockQuantizedFp4Weight, MatMulBlockQuantizedFp8Weight, MatMulBnb4, MatMulFpQ4, MatMulInteger16,
       MatMulNBitsMlp, MatMulNBitsQLoRA, MatMulNBitsQkv, MatMulPacked, MaxpoolWithMask, MoE, MoEGroupRouter,
       MoEPacked, MulInteger, MurmurHash3, NGramHashMapping, NGramRepeatBlock, NhwcConv, NhwcFusedConv, NhwcMaxPool,
       PackedAttention, PackedMultiHeadAttention, PackedSparseAttentionIndexer, PackedSparseAttentionIndexerMerge,
       PagedAttention, QAttention, QEmbedLayerNormalization, QGemm, QLinearConv, QLinearGlobalAveragePool, QMoE,
       QOrderedAttention, QOrderedGelu, QOrderedLayerNormalization, QOrderedLongformerAttention, QOrderedMatMul,
       QuantizeBFP, QuantizeWithOrder, QuickGelu, RMSNormRotary, ReduceSumInteger, RelativePositionBias,
       RemovePadding, RestorePadding, Rfft, RouterGateUpProj, SampleOp, Sampling, ScaledSiLU, SkipGroupNorm, Snpe,
       SparseAttention, SparseAttentionIndexer, SparsePagedAttention, SparseToDenseMatMul, SpeculativePrefixCommit,
       SwiGLU, Tokenizer, TorchEmbedding, TransposeMatMul, UnfoldTensor, Unique, VarlenCausalConvWithState,
       VarlenNGramHashMapping, WhisperBeamSearch, WordConvEmbedding]
    domain: com.microsoft
  - op:
      [BiasAdd, DynamicQuantizeMatMul, FastGelu, FusedMatMul, GroupQueryAttention, MatMulIntegerToFloat, QLinearAdd,
       QLinearAveragePool, QLinearConcat, QLinearLeakyRelu, QLinearMul, QLinearReduceMean, QLinearSigmoid,
       QLinearSoftmax, QLinearWhere, Range, RotaryEmbedding, SkipSimplifiedLayerNormalization]
    domain: com.microsoft
    until: "2024.6"
  - op:
      [BiasAdd, DequantizeLinear, DynamicQuantizeMatMul, EmbedLayerNormalization, FastGelu, FusedConv, FusedGemm,
       GatherND, MatMulIntegerToFloat, Pad, QLinearConcat, QLinearSoftmax, QuantizeLinear, Range,
       SkipSimplifiedLayerNormalization, Trilu]
    domain: com.microsoft
    since: "2026.5"
  - op: [BifurcationDetector, DynamicQuantizeLSTM, GroupNorm, MultiHeadAttention]
    domain: com.microsoft
  - op: DynamicQuantizeLSTM
    domain: com.microsoft
    types: {T1: [int32]}
    since: "2026.5"
    inconclusive: No probe could judge these types.
  - op: GroupQueryAttention
    domain: com.microsoft
    types: {T_KV_SCALE: [float]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
  - op: GroupQueryAttention
    domain: com.microsoft
    types: {M: [int32], T: [float, bfloat16], T_CACHE: [float16]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
  - op: GroupQueryAttention
    domain: com.microsoft
    types: {M: [int32], T: [float, float16], T_CACHE: [bfloat16]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
  - op: GroupQueryAttention
    domain: com.microsoft
    types: {M: [int32], T: [float, float16, bfloat16], T_CACHE: [float8e4m3fn]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
  - op: GroupQueryAttention
    domain: com.microsoft
    types: {M: [int32], T: [float16, bfloat16], T_CACHE: [float]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
  - op: MultiHeadAttention
    domain: com.microsoft
    types: {QK: [float16, bfloat16]}
    since: "2026.5"
    inconclusive: No probe could judge these types.
  - op: SkipLayerNormalization
    domain: com.microsoft
    types: {U: [float]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
  - op: SkipSimplifiedLayerNormalization
    domain: com.microsoft
    types: {U: [float]}
    since: "2026.5"
    inconclusive: No probe could judge these types.
  - op:
      [DmlFusedAdd, DmlFusedBatchNormalization, DmlFusedConv, DmlFusedConvTranspose, DmlFusedGemm,
       DmlFusedInstanceNormalization, DmlFusedMatMul, DmlFusedMeanVarianceNormalization, DmlFusedSum]
    domain: com.microsoft.dml
  - op: [AveragePool, Conv, GlobalAveragePool, GlobalMaxPool, MaxPool, ReorderInput, ReorderOutput, Upsample]
    domain: com.microsoft.nchwc
  - op:
      [AveragePool, BatchNormalization, Conv, ConvTranspose, DepthToSpace, GlobalAveragePool, GlobalLpPool,
       GlobalMaxPool, GridSample, InstanceNormalization, LRN, LpPool, MaxPool, MaxUnpool, QLinearAveragePool,
       QLinearConv, QLinearConvTranspose, Resize, SpaceToDepth]
    domain: com.ms.internal.nhwc
  - op: GatherBlockQuantized
    domain: com.microsoft
    types: {T2: [float16, bfloat16]}
    inconclusive: No node of these types had a form that the front end takes.
    since: "2026.5"
