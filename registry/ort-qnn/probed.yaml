format: 2
target: ort-qnn
domain: ai.onnx
probed:
  - op:
      [Abs, Acos, Acosh, Add, AffineGrid, And, ArgMax, ArgMin, Asin, Asinh, Atan, Atanh, AveragePool,
       BatchNormalization, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, BlackmanWindow, Cast, Ceil, Celu,
       CenterCropPad, Clip, Col2Im, Compress, Concat, ConcatFromSequence, ConstantOfShape, Conv, ConvInteger,
       ConvTranspose, Cos, Cosh, CumSum, DFT, DeformConv, DepthToSpace, Det, Div, Dropout, DynamicQuantizeLinear,
       Equal, Erf, Exp, Expand, EyeLike, Flatten, Floor, Gather, GatherElements, GatherND, Gelu, Gemm,
       GlobalAveragePool, GlobalLpPool, Greater, GreaterOrEqual, HammingWindow, HannWindow, HardSigmoid, HardSwish,
       Hardmax, Identity, ImageDecoder, InstanceNormalization, IsInf, IsNaN, LayerNormalization, LeakyRelu, Less,
       LessOrEqual, Log, LogSoftmax, Loop, MatMul, MatMulInteger, Max, MaxPool, MaxRoiPool, MaxUnpool,
       MeanVarianceNormalization, MelWeightMatrix, MemcpyFromHost, MemcpyToHost, Min, Mish, Mul, Multinomial, Neg,
       NegativeLogLikelihoodLoss, NonZero, Not, Optional, OptionalGetElement, OptionalHasElement, Or, PRelu, Pad, Pow,
       QLinearConv, RNN, RandomNormal, RandomUniform, Reciprocal, ReduceL1, ReduceL2, ReduceLogSum, ReduceMax,
       ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare, RegexFullMatch, Relu, Reshape, Resize,
       ReverseSequence, Scan, ScatterElements, ScatterND, Selu, SequenceAt, SequenceConstruct, SequenceEmpty,
       SequenceErase, SequenceInsert, SequenceLength, SequenceMap, Shape, Shrink, Sigmoid, Sin, Sinh, Size, Slice,
       Softmax, SoftmaxCrossEntropyLoss, Softplus, Softsign, Split, SplitToSequence, Sqrt, Squeeze, StringConcat,
       StringNormalizer, StringSplit, Sub, Sum, Tan, Tanh, TensorScatter, TfIdfVectorizer, Tile, TopK, Transpose,
       Trilu, Unique, Unsqueeze, Where, Xor]
  - op:
      [Affine, Bernoulli, BitCast, CastLike, Crop, CumProd, DynamicSlice, Einsum, Elu, GlobalMaxPool, GridSample,
       ImageScaler, LRN, LpNormalization, LpPool, Mean, Mod, OneHot, ParametricSoftplus, QLinearMatMul, RoiAlign,
       Round, STFT, Scale, ScaledTanh, Sign, SpaceToDepth, SwiGLU, Swish, ThresholdedRelu]
    since: "2.6"
  - op:
      [Attention, GRU, If, LSTM, NonMaxSuppression, RMSNormalization, RandomNormalLike,
       RandomUniformLike, Range, ReduceLogSumExp, RotaryEmbedding, Scatter, SimplifiedLayerNormalization, Upsample]
    since: "2.9"
  - op:
      [ArrayFeatureExtractor, Binarizer, CastMap, CategoryMapper, DictVectorizer, FeatureVectorizer, Imputer,
       LabelEncoder, LinearClassifier, LinearRegressor, Normalizer, OneHotEncoder, SVMClassifier, SVMRegressor,
       Scaler, TreeEnsemble, ZipMap]
    domain: ai.onnx.ml
  - op:
      [Attention, AttnLSTM, BeamSearch, BiasAdd, BiasDropout, BiasGelu, BiasSoftmax, BiasSplitGelu,
       BifurcationDetector, BitmaskBiasDropout, BitmaskDropout, CDist, ComplexMul, ComplexMulConj,
       ConvTransposeWithDynamicPads, CropAndResize, DecoderAttention, DecoderMaskedMultiHeadAttention,
       DequantizeWithOrder, DynamicQuantizeLSTM, DynamicQuantizeMatMul, DynamicTimeWarping, EmbedLayerNormalization,
       ExpandDims, FastGelu, FusedConv, FusedGemm, GatedRelativePositionBias, GatherBlockQuantized, Gelu,
       GemmFastGelu, GemmFloat8, GemmaRotaryEmbedding, GreedySearch, GroupNorm, Irfft, LongformerAttention,
       MatMulBnb4, MatMulFpQ4, MatMulInteger16, MatMulIntegerToFloat, MaxpoolWithMask, MoE, MultiHeadAttention,
       MurmurHash3, NGramRepeatBlock, NhwcConv, NhwcMaxPool, PackedAttention, PackedMultiHeadAttention,
       PagedAttention, QAttention, QEmbedLayerNormalization, QGemm, QLinearAdd, QLinearAveragePool, QLinearConcat,
       QLinearGlobalAveragePool, QLinearLeakyRelu, QLinearMul, QLinearSigmoid, QLinearSoftmax, QLinearWhere, QMoE,
       QOrderedGelu, QOrderedLayerNormalization, QOrderedMatMul, QuantizeWithOrder, RelativePositionBias,
       RemovePadding, RestorePadding, Rfft, SampleOp, Sampling, SkipGroupNorm, SkipLayerNormalization,
       SkipSimplifiedLayerNormalization, SparseAttention, Tokenizer, TransposeMatMul, Trilu, UnfoldTensor, Unique,
       WhisperBeamSearch, WordConvEmbedding]
    domain: com.microsoft
  - op:
      [Pad, QLinearConv]
    domain: com.microsoft
    until: "2.6"
  - op:
      [BranchwiseRMSNorm, CausalConvWithState, DynamicSparseAttention, EngramGate, FusedMatMul, GatedAdd,
       GatedDeltaNet, GatedRMSNorm, GatherND, GatherPacked, GridSample, HyperConnectionLowRankMix,
       HyperConnectionPostMix, HyperConnectionPreMix, Inverse, LinearAttention, LinearAttentionGate, MRotaryEmbedding,
       MatMulBlockQuantizedFp4Weight, MatMulBlockQuantizedFp8Weight, MatMulNBitsMlp, MatMulNBitsQkv, MoEGroupRouter,
       NGramHashMapping, PackedSparseAttentionIndexer, PackedSparseAttentionIndexerMerge, QuickGelu, RMSNormRotary,
       RouterGateUpProj, ScaledSiLU, SparseAttentionIndexer, SparsePagedAttention, SwiGLU, VarlenCausalConvWithState,
       VarlenNGramHashMapping]
    domain: com.microsoft
    since: "2.6"
  - op:
      [GroupQueryAttention, MatMulNBits, RotaryEmbedding]
    domain: com.microsoft
    since: "2.9"
  - {op: GroupNormalization}
  - {op: Attention, types: {U: [integers]}, since: "2.9", inconclusive: No probe could judge these types.}
  - {op: Tile, opset: 1-5, inconclusive: Not probed.}
  - {op: Upsample, opset: 1-6, since: "2.9", inconclusive: Not probed.}
