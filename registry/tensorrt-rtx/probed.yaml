format: 2
target: tensorrt-rtx
domain: ai.onnx
probed:
  - op:
      [Abs, ArgMax, ArgMin, Ceil, Cos, CumSum, Dropout, Elu, Exp, Floor, GRU, GlobalAveragePool, GlobalMaxPool,
       Greater, GreaterOrEqual, GroupNormalization, HardSigmoid, HardSwish, InstanceNormalization, Less, LessOrEqual,
       Log, LogSoftmax, Max, Min, Not, Or, PRelu, Reciprocal, ReduceMin, ReduceSum, ScatterElements, ScatterND, Sin,
       Softplus, Squeeze, Sum, Tanh, Tile, TopK, Trilu]
  - op:
      [Acos, Acosh, Asin, Asinh, Atan, Atanh, BlackmanWindow, Celu, Cosh, DeformConv, EyeLike, GlobalLpPool,
       HammingWindow, HannWindow, Hardmax, ImageScaler, IsInf, LpNormalization, LpPool, Mean,
       MeanVarianceNormalization, Mish, NonMaxSuppression, OneHot, ParametricSoftplus, RNN, RandomNormal,
       RandomNormalLike, RandomUniform, RandomUniformLike, ReduceL1, ReduceLogSum, ReduceLogSumExp, ReverseSequence,
       RoiAlign, RotaryEmbedding, STFT, ScaledTanh, Scan, Scatter, Selu, Shrink, Sinh, Softsign, Swish, Tan,
       TensorScatter, ThresholdedRelu, Upsample, Xor]
  - op:
      [Add, And, AveragePool, BatchNormalization, Cast, Clip, Concat, Constant, ConstantOfShape, Conv, ConvInteger,
       ConvTranspose, DequantizeLinear, Div, DynamicQuantizeLinear, Equal, Erf, Expand, Flatten, Gather,
       GatherElements, GatherND, Gelu, Gemm, Identity, IsNaN, LSTM, LayerNormalization, LeakyRelu, MatMul,
       MatMulInteger, MaxPool, Mul, Neg, Pad, Pow, QLinearConv, QuantizeLinear, Range, ReduceMax, ReduceMean, Relu,
       Reshape, Resize, Shape, Sigmoid, Slice, Softmax, Split, Sqrt, Sub, Transpose, Unsqueeze, Where]
  - op:
      [Affine, AffineGrid, Attention, Bernoulli, BitCast, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor,
       CastLike, CenterCropPad, Col2Im, Compress, ConcatFromSequence, Crop, CumProd, DFT, DepthToSpace,
       DequantizePacked, Det, DisentangledAttention_TRT, DynamicSlice, EfficientNMS_TRT, Einsum, Expm1, GRUUnit,
       GeGLU, GivenTensorFill, GridSample, GroupedMatMul, If, ImageDecoder, LRN, Log1p, LogCumSumExp, Loop,
       MaxRoiPool, MaxUnpool, MelWeightMatrix, MemcpyFromHost, MemcpyToHost, Mod, MultilevelCropAndResize_TRT,
       Multinomial, NegativeLogLikelihoodLoss, NonZero, Optional, OptionalGetElement, OptionalHasElement, Pack,
       PyramidROIAlign_TRT, QLinearMatMul, RMSNormalization, ReduceL2, ReduceProd, ReduceSumSquare, RegexFullMatch,
       Round, Scale, SequenceAt, SequenceConstruct, SequenceEmpty, SequenceErase, SequenceInsert, SequenceLength,
       SequenceMap, Sign, SimplifiedLayerNormalization, Size, SoftmaxCrossEntropyLoss, SpaceToDepth, SplitToSequence,
       StringConcat, StringNormalizer, StringSplit, SwiGLU, TfIdfVectorizer, Unique, Unpack]
  - op: Attention
    types: {T1: [float], T2: [float]}
    inconclusive: Most float nodes fail to build for lack of a fused kernel, and some build.
  - {op: Attention, types: {U: [integers]}, inconclusive: No probe could judge these types.}
  - op: DequantizeLinear
    opset: 23+
    types: {T1: [int8, int4], T2: [float, bfloat16], T3: [float16]}
    inconclusive: No probe could judge these types.
  - op: DequantizeLinear
    opset: 23+
    types: {T1: [int8, int4], T2: [float, float16], T3: [bfloat16]}
    inconclusive: No probe could judge these types.
  - op: DequantizeLinear
    opset: 23+
    types: {T1: [int8, int4], T2: [float16, bfloat16], T3: [float]}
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
  - {op: NonMaxSuppression, opset: 10+, inconclusive: No probe of this operator ran.}
  - {op: Tile, opset: 1-5, inconclusive: Not probed.}
  - {op: Upsample, opset: 1-6, inconclusive: Not probed.}
  - op:
      [ArrayFeatureExtractor, Binarizer, CastMap, CategoryMapper, DictVectorizer, FeatureVectorizer, Imputer,
       LabelEncoder, LinearClassifier, LinearRegressor, Normalizer, OneHotEncoder, SVMClassifier, SVMRegressor,
       Scaler, TreeEnsemble, TreeEnsembleClassifier, TreeEnsembleRegressor, ZipMap]
    domain: ai.onnx.ml
  - {op: FlexAttention, domain: ai.onnx.preview}
  - {op: [Adagrad, Adam, Gradient, Momentum], domain: ai.onnx.preview.training}
  - op: [Attention, GatherBlockQuantized, GroupQueryAttention, MatMulNBits, QLinearAdd, RotaryEmbedding]
    domain: com.microsoft
  - op:
      [AttnLSTM, BeamSearch, BiasAdd, BiasDropout, BiasGelu, BiasSoftmax, BiasSplitGelu, BifurcationDetector,
       BitmaskBiasDropout, BitmaskDropout, BranchwiseRMSNorm, CDist, ComplexMul, ComplexMulConj, ConvStateReplay,
       ConvTransposeWithDynamicPads, CropAndResize, DecoderAttention, DecoderMaskedMultiHeadAttention,
       DecoderMaskedSelfAttention, DequantizeBFP, DequantizeWithOrder, DynamicQuantizeLSTM, DynamicQuantizeMatMul,
       DynamicSparseAttention, DynamicTimeWarping, EPContext, EmbedLayerNormalization, EngramGate, ExpandDims,
       FastGelu, FusedConv, FusedGemm, FusedMatMul, FusedMatMulActivation, GatedAdd, GatedDeltaNet,
       GatedDeltaNetStateReplay, GatedRMSNorm, GatedRelativePositionBias, GatherPacked, Gelu, GemmFastGelu,
       GemmFloat8, GemmaRotaryEmbedding, GreedySearch, GroupNorm, HyperConnectionLowRankMix, HyperConnectionPostMix,
       HyperConnectionPreMix, Inverse, Irfft, IsAllFinite, LinearAttentionGate, LongformerAttention,
       MRotaryEmbedding, Mamba2Verify, MatMulBlockQuantizedFp4Weight, MatMulBlockQuantizedFp8Weight, MatMulBnb4,
       MatMulFpQ4, MatMulInteger16, MatMulIntegerToFloat, MatMulNBitsMlp, MatMulNBitsQLoRA, MatMulNBitsQkv,
       MatMulPacked, MaxpoolWithMask, MoE, MoEGroupRouter, MoEPacked, MulInteger, MurmurHash3, NGramHashMapping,
       NGramRepeatBlock, NhwcConv, NhwcFusedConv, NhwcMaxPool, PackedAttention, PackedMultiHeadAttention,
       PackedSparseAttentionIndexer, PackedSparseAttentionIndexerMerge, PagedAttention, QAttention,
       QEmbedLayerNormalization, QGemm, QLinearAveragePool, QLinearConcat, QLinearConv, QLinearGlobalAveragePool,
       QLinearLeakyRelu, QLinearMul, QLinearReduceMean, QLinearSigmoid, QLinearSoftmax, QLinearWhere,
       QOrderedAttention, QOrderedGelu, QOrderedLayerNormalization, QOrderedLongformerAttention, QOrderedMatMul,
       QuantizeBFP, QuantizeWithOrder, QuickGelu, RMSNormRotary, ReduceSumInteger, RelativePositionBias,
       RemovePadding, RestorePadding, Rfft, RouterGateUpProj, SampleOp, Sampling, ScaledSiLU, SkipGroupNorm,
       SkipLayerNormalization, Snpe, SparseAttention, SparseAttentionIndexer, SparsePagedAttention,
       SparseToDenseMatMul, SpeculativePrefixCommit, SwiGLU, Tokenizer, TorchEmbedding, TransposeMatMul,
       UnfoldTensor, Unique, VarlenCausalConvWithState, VarlenNGramHashMapping, WhisperBeamSearch, WordConvEmbedding]
    domain: com.microsoft
  - op:
      [DequantizeLinear, GatherND, GridSample, MultiHeadAttention, Pad, QMoE, QuantizeLinear, Range,
       SkipSimplifiedLayerNormalization, Trilu]
    domain: com.microsoft
  - {op: QMoE, domain: com.microsoft, opset: 1+, inconclusive: No probe of this operator ran.}
  - op: MultiHeadAttention
    domain: com.microsoft
    types: {QK: [float16, bfloat16]}
    inconclusive: No probe could judge these types.
  - op: SkipSimplifiedLayerNormalization
    domain: com.microsoft
    types: {U: [float]}
    inconclusive: No probe could judge these types.
  - op:
      [DmlFusedAdd, DmlFusedBatchNormalization, DmlFusedConv, DmlFusedConvTranspose, DmlFusedGemm,
       DmlFusedInstanceNormalization, DmlFusedMatMul, DmlFusedMeanVarianceNormalization, DmlFusedSum]
    domain: com.microsoft.dml
  - {op: [ReorderInput, ReorderOutput], domain: com.microsoft.nchwc}
  - {op: [MaxUnpool, QLinearAveragePool, QLinearConv, QLinearConvTranspose], domain: com.ms.internal.nhwc}
  - {op: SpaceToDepth, domain: com.ms.internal.nhwc}
