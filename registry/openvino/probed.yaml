format: 2
target: openvino
domain: ai.onnx
probed:
  - op:
      [Abs, Attention, BitCast, Col2Im, Cos, CumProd, DeformConv, Det, DynamicSlice, Elu, Exp, Expm1, GeGLU,
       GlobalAveragePool, Greater, GreaterOrEqual, HardSigmoid, HardSwish, ImageDecoder, InstanceNormalization, Less,
       LessOrEqual, LinearAttention, Log, Log1p, LogCumSumExp, LpPool, Max, MaxUnpool, MelWeightMatrix,
       MemcpyFromHost, MemcpyToHost, Min, MultilevelCropAndResize_TRT, Not, Optional, OptionalGetElement,
       OptionalHasElement, PRelu, Pack, ParametricSoftplus, PyramidROIAlign_TRT, RMSNormalization, ReduceSum,
       RegexFullMatch, RotaryEmbedding, Scale, ScaledTanh, SimplifiedLayerNormalization, Sin, Squeeze, StringConcat,
       StringNormalizer, StringSplit, SwiGLU, Swish, Tanh, TensorScatter, TfIdfVectorizer, Tile, Trilu, Unpack]
  - op:
      [Acos, Acosh, Affine, AffineGrid, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, Bernoulli, BitShift, BitwiseAnd,
       BitwiseNot, BitwiseOr, BitwiseXor, BlackmanWindow, CastLike, Ceil, Celu, CenterCropPad, Compress, ConvInteger,
       Cosh, Crop, CumSum, DFT, DepthToSpace, Dropout, Einsum, EyeLike, Floor, GRU, GatherElements, GlobalLpPool,
       GlobalMaxPool, GridSample, GroupNormalization, HammingWindow, HannWindow, Hardmax, If, ImageScaler, IsInf,
       LRN, LSTM, LogSoftmax, Loop, LpNormalization, MaxRoiPool, Mean, MeanVarianceNormalization, Mish, Mod,
       Multinomial, NegativeLogLikelihoodLoss, NonMaxSuppression, NonZero, OneHot, Or, Pad, QLinearConv,
       QLinearMatMul, RNN, RandomNormal, RandomNormalLike, RandomUniform, RandomUniformLike, Reciprocal, ReduceL1,
       ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMin, ReduceProd, ReduceSumSquare, Resize, ReverseSequence,
       RoiAlign, Round, STFT, Scan, Scatter, ScatterElements, ScatterND, Selu, Shrink, Sign, Sinh, Size,
       SoftmaxCrossEntropyLoss, Softplus, Softsign, SpaceToDepth, Sum, Tan, ThresholdedRelu, TopK, Unique, Upsample,
       Xor]
  - op:
      [Add, And, AveragePool, BatchNormalization, Cast, Clip, Concat, Constant, ConstantOfShape, Conv, ConvTranspose,
       DequantizeLinear, Div, DynamicQuantizeLinear, Equal, Erf, Expand, Flatten, Gather, GatherND, Gelu, Gemm,
       Identity, IsNaN, LayerNormalization, LeakyRelu, MatMul, MatMulInteger, MaxPool, Mul, Neg, Pow, QuantizeLinear,
       Range, ReduceMax, ReduceMean, Relu, Reshape, Shape, Sigmoid, Slice, Softmax, Split, Sqrt, Sub, Transpose,
       Unsqueeze, Where]
  - {op: AffineGrid, opset: 20+, until: "2024.6", inconclusive: Not probed.}
  - {op: Attention, types: {U: [integers]}, since: "2026.5", inconclusive: No probe could judge these types.}
  - {op: Bernoulli, opset: 15+, until: "2025.4", inconclusive: Not probed.}
  - op:
      [CausalConvWithState, DequantizePacked, DisentangledAttention_TRT, EfficientNMS_TRT, GRUUnit, GivenTensorFill,
       GroupedMatMul]
  - op: Identity
    opset: 14+
    types: {V: [seq(basic), seq(complex), optional(seq(basic)), optional(seq(complex))]}
    inconclusive: No probe could judge these types.
  - op: If
    opset: 13-18
    types:
      B: [bool]
      V:
        [optional(basic), optional(bfloat16), optional(complex), seq(basic), seq(bfloat16), seq(complex),
         optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
    inconclusive: No probe could judge these types.
  - op: If
    opset: 19+
    types:
      V:
        [optional(basic), optional(bfloat16), optional(complex), optional(float8s), optional(float8e8m0),
         optional(float4e2m1), optional(int4), optional(uint4), optional(int2), optional(uint2), seq(basic),
         seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0), seq(float4e2m1), seq(int4), seq(uint4),
         seq(int2), seq(uint2), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
    inconclusive: No probe could judge these types.
  - op: Loop
    opset: 13-18
    types:
      B: [bool]
      I: [int64]
      V:
        [seq(basic), seq(bfloat16), seq(complex), optional(seq(basic)), optional(seq(bfloat16)),
         optional(seq(complex))]
    inconclusive: No probe could judge these types.
  - op: Loop
    opset: 19+
    types:
      V:
        [seq(basic), seq(bfloat16), seq(complex), seq(float8s), seq(float8e8m0), seq(float4e2m1), seq(int4),
         seq(uint4), seq(int2), seq(uint2), optional(seq(basic)), optional(seq(bfloat16)), optional(seq(complex))]
    inconclusive: No probe could judge these types.
  - {op: STFT, opset: 17+, until: "2025.4", inconclusive: Not probed.}
  - {op: Scan, opset: 8+, until: "2024.6", inconclusive: Not probed.}
  - {op: Tile, opset: 1-5, inconclusive: Not probed.}
  - {op: Upsample, opset: 1-6, inconclusive: Not probed.}
  - op:
      [ArrayFeatureExtractor, Binarizer, CastMap, CategoryMapper, DictVectorizer, FeatureVectorizer, Imputer,
       LabelEncoder, LinearClassifier, LinearRegressor, Normalizer, OneHotEncoder, SVMClassifier, SVMRegressor,
       Scaler, TreeEnsemble, TreeEnsembleClassifier, TreeEnsembleRegressor, ZipMap]
    domain: ai.onnx.ml
  - {op: FlexAttention, domain: ai.onnx.preview}
  - {op: [Adagrad, Adam, Gradient, Momentum], domain: ai.onnx.preview.training}
  - op: [GatherBlockQuantized, QLinearAdd]
    domain: com.microsoft
  - op:
      [Attention, DequantizeLinear, EmbedLayerNormalization, FusedConv, FusedGemm, GatherND, MatMulNBits, Pad,
       QuantizeLinear, Trilu]
    domain: com.microsoft
  - op:
      [AttnLSTM, BeamSearch, BiasDropout, BiasGelu, BiasSoftmax, BiasSplitGelu, BifurcationDetector,
       BitmaskBiasDropout, BitmaskDropout, BranchwiseRMSNorm, CDist, CausalConvWithState, ComplexMul, ComplexMulConj,
       ConvStateReplay, ConvTransposeWithDynamicPads, CropAndResize, DecoderAttention,
       DecoderMaskedMultiHeadAttention, DecoderMaskedSelfAttention, DequantizeBFP, DequantizeWithOrder,
       DynamicQuantizeLSTM, DynamicSparseAttention, DynamicTimeWarping, EPContext, EngramGate, ExpandDims, FastGelu,
       FusedMatMul, FusedMatMulActivation, GatedAdd, GatedDeltaNet, GatedDeltaNetStateReplay, GatedRMSNorm,
       GatedRelativePositionBias, GatherPacked, Gelu, GemmFastGelu, GemmFloat8, GemmaRotaryEmbedding, GreedySearch,
       GridSample, GroupNorm, HyperConnectionLowRankMix, HyperConnectionPostMix, HyperConnectionPreMix, Inverse,
       Irfft, IsAllFinite, LinearAttention, LinearAttentionGate, LongformerAttention, MRotaryEmbedding, Mamba2Verify,
       MatMulBlockQuantizedFp4Weight, MatMulBlockQuantizedFp8Weight, MatMulBnb4, MatMulFpQ4, MatMulInteger16,
       MatMulNBitsMlp, MatMulNBitsQLoRA, MatMulNBitsQkv, MatMulPacked, MaxpoolWithMask, MoE, MoEGroupRouter,
       MoEPacked, MulInteger, MultiHeadAttention, MurmurHash3, NGramHashMapping, NGramRepeatBlock, NhwcConv,
       NhwcFusedConv, NhwcMaxPool, PackedAttention, PackedMultiHeadAttention, PackedSparseAttentionIndexer,
       PackedSparseAttentionIndexerMerge, PagedAttention, QAttention, QEmbedLayerNormalization, QGemm, QLinearConv,
       QLinearGlobalAveragePool, QMoE, QOrderedAttention, QOrderedGelu, QOrderedLayerNormalization,
       QOrderedLongformerAttention, QOrderedMatMul, QuantizeBFP, QuantizeWithOrder, QuickGelu, RMSNormRotary,
       ReduceSumInteger, RelativePositionBias, RemovePadding, RestorePadding, Rfft, RouterGateUpProj, SampleOp,
       Sampling, ScaledSiLU, SkipGroupNorm, SkipLayerNormalization, Snpe, SparseAttention, SparseAttentionIndexer,
       SparsePagedAttention, SparseToDenseMatMul, SpeculativePrefixCommit, SwiGLU, Tokenizer, TorchEmbedding,
       TransposeMatMul, UnfoldTensor, Unique, VarlenCausalConvWithState, VarlenNGramHashMapping, WhisperBeamSearch,
       WordConvEmbedding]
    domain: com.microsoft
  - op: QLinearReduceMean
    domain: com.microsoft
    until: "2024.6"
  - op:
      [BiasAdd, DynamicQuantizeMatMul, GroupQueryAttention, MatMulIntegerToFloat, QLinearAveragePool, QLinearConcat,
       QLinearLeakyRelu, QLinearMul, QLinearSigmoid, QLinearSoftmax, QLinearWhere, Range, RotaryEmbedding,
       SkipSimplifiedLayerNormalization]
    domain: com.microsoft
  - op: BiasAdd
    domain: com.microsoft
    opset: 1+
    inconclusive: Not probed.
    since: "2025.4"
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
  - op: GroupQueryAttention
    domain: com.microsoft
    opset: 1+
    since: "2025.4"
    until: "2025.4"
    inconclusive: Not probed.
  - op: MatMulNBits
    domain: com.microsoft
    types: {T3: [bfloat16, float until 2024.6, float16 until 2024.6, uint8 until 2024.6]}
    until: "2025.4"
    inconclusive: No probe could judge these types.
  - op: MatMulNBits
    domain: com.microsoft
    types: {T4: [int32]}
    until: "2024.6"
    inconclusive: No probe could judge these types.
  - op: MultiHeadAttention
    domain: com.microsoft
    types: {QK: [float16, bfloat16]}
    inconclusive: No probe could judge these types.
    since: "2026.5"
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
