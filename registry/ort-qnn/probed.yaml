format: 2
target: ort-qnn
domain: ai.onnx
probed:
  - op:
      [Abs, And, ArgMax, ArgMin, Ceil, ConvTranspose, Cos, CumSum, DepthToSpace, Exp, Floor, GatherElements,
       GatherND, Greater, GreaterOrEqual, HardSigmoid, HardSwish, InstanceNormalization, IsNaN, LeakyRelu, Less,
       LessOrEqual, Log, LogSoftmax, Max, Min, Not, Or, PRelu, QLinearConv, Reciprocal, ReduceL2, ReduceMax,
       ReduceMin, ReduceProd, ReduceSum, ScatterElements, ScatterND, Sin, Sum, Tile, TopK]
  - op: [ConstantOfShape, ConvInteger, Dropout, DynamicQuantizeLinear, Erf, MatMulInteger, Trilu]
  - op:
      [Asin, Atan, Attention, Einsum, Elu, GRU, GlobalMaxPool, GridSample, LRN, LSTM, Mean, Mod,
       QLinearMatMul, RMSNormalization, RandomNormal, RandomUniform, Range, RotaryEmbedding, Round,
       SequenceEmpty, Sign, SimplifiedLayerNormalization, SpaceToDepth]
    since: "2.9"
  - op:
      [Acos, Acosh, Affine, AffineGrid, Asinh, Atanh, BitCast, BitShift, BitwiseAnd, BitwiseNot, BitwiseOr,
       BitwiseXor, BlackmanWindow, Celu, Col2Im, Compress, ConcatFromSequence, Cosh, Crop, CumProd, DFT, DeformConv,
       Det, DynamicSlice, EyeLike, GlobalLpPool, HammingWindow, HannWindow, Hardmax, ImageScaler, Loop, MaxUnpool,
       MeanVarianceNormalization, MelWeightMatrix, MemcpyFromHost, MemcpyToHost, Multinomial, Optional,
       OptionalGetElement, OptionalHasElement, ParametricSoftplus, RNN, ReduceL1, ReduceSumSquare, RegexFullMatch,
       ReverseSequence, Scale, ScaledTanh, Scan, SequenceAt, SequenceConstruct, SequenceErase, SequenceInsert,
       SequenceLength, Shrink, Sinh, Size, Softsign, SplitToSequence, StringConcat, StringNormalizer, StringSplit,
       TensorScatter, TfIdfVectorizer, Unique]
    since: "2.6"
  - op:
      [Add, AveragePool, BatchNormalization, Cast, Clip, Concat, Conv, Div, Equal, Expand, Flatten, Gather, Gelu,
       Gemm, GlobalAveragePool, Identity, LayerNormalization, MatMul, MaxPool, Mul, Neg, Pad, Pow, ReduceMean, Relu,
       Reshape, Resize, Shape, Sigmoid, Slice, Softmax, Split, Sqrt, Squeeze, Sub, Tanh, Transpose, Unsqueeze, Where]
  - op: [Selu, Softplus, Tan, Xor]
  - {op: Attention, types: {U: [integers]}, since: "2.9", inconclusive: No probe could judge these types.}
  - op:
      [Bernoulli, CastLike, CenterCropPad, GroupNormalization, If, ImageDecoder, IsInf, LpNormalization, LpPool,
       MaxRoiPool, Mish, NegativeLogLikelihoodLoss, NonMaxSuppression, NonZero, OneHot, RandomNormalLike,
       RandomUniformLike, ReduceLogSum, ReduceLogSumExp, RoiAlign, STFT, Scatter, SequenceMap,
       SoftmaxCrossEntropyLoss, SwiGLU, Swish, ThresholdedRelu, Upsample]
    since: "2.9"
  - {op: Tile, opset: 1-5, inconclusive: Not probed.}
  - {op: Upsample, opset: 1-6, since: "2.9", inconclusive: Not probed.}
  - {op: ArrayFeatureExtractor, domain: ai.onnx.ml, since: "2.9"}
  - op:
      [Binarizer, CastMap, CategoryMapper, DictVectorizer, FeatureVectorizer, Imputer, LabelEncoder,
       LinearClassifier, LinearRegressor, Normalizer, OneHotEncoder, SVMClassifier, SVMRegressor, Scaler,
       TreeEnsemble, ZipMap]
    domain: ai.onnx.ml
    since: "2.6"
  - op:
      [Attention, BiasSplitGelu, FusedMatMul, GatherBlockQuantized, GroupQueryAttention,
       MatMulNBits, QuickGelu, RotaryEmbedding]
    domain: com.microsoft
    since: "2.9"
  - op:
      [AttnLSTM, BeamSearch, BiasAdd, BiasDropout, BiasGelu, BiasSoftmax, BifurcationDetector, BitmaskBiasDropout,
       BitmaskDropout, BranchwiseRMSNorm, CDist, CausalConvWithState, ComplexMul, ComplexMulConj,
       ConvTransposeWithDynamicPads, CropAndResize, DecoderAttention, DecoderMaskedMultiHeadAttention,
       DequantizeWithOrder, DynamicQuantizeLSTM, DynamicQuantizeMatMul, DynamicSparseAttention, DynamicTimeWarping,
       EmbedLayerNormalization, EngramGate, ExpandDims, FastGelu, FusedConv, FusedGemm, GatedAdd, GatedDeltaNet,
       GatedRMSNorm, GatedRelativePositionBias, GatherPacked, GemmFastGelu, GemmFloat8, GemmaRotaryEmbedding,
       GreedySearch, GroupNorm, HyperConnectionLowRankMix, HyperConnectionPostMix, HyperConnectionPreMix, Irfft,
       LinearAttention, LinearAttentionGate, LongformerAttention, MRotaryEmbedding, MatMulBlockQuantizedFp4Weight,
       MatMulBlockQuantizedFp8Weight, MatMulBnb4, MatMulFpQ4, MatMulInteger16, MatMulIntegerToFloat, MatMulNBitsMlp,
       MatMulNBitsQkv, MaxpoolWithMask, MoE, MoEGroupRouter, MultiHeadAttention, MurmurHash3, NGramHashMapping,
       NGramRepeatBlock, NhwcConv, NhwcMaxPool, PackedAttention, PackedMultiHeadAttention,
       PackedSparseAttentionIndexer, PackedSparseAttentionIndexerMerge, PagedAttention, QAttention,
       QEmbedLayerNormalization, QGemm, QLinearAdd, QLinearAveragePool, QLinearConcat, QLinearGlobalAveragePool,
       QLinearLeakyRelu, QLinearMul, QLinearSigmoid, QLinearSoftmax, QLinearWhere, QMoE, QOrderedGelu,
       QOrderedLayerNormalization, QOrderedMatMul, QuantizeWithOrder, RMSNormRotary, RelativePositionBias,
       RemovePadding, RestorePadding, Rfft, RouterGateUpProj, SampleOp, Sampling, ScaledSiLU, SkipGroupNorm,
       SkipLayerNormalization, SkipSimplifiedLayerNormalization, SparseAttention, SparseAttentionIndexer,
       SparsePagedAttention, SwiGLU, Tokenizer, TransposeMatMul, Trilu, UnfoldTensor, Unique,
       VarlenCausalConvWithState, VarlenNGramHashMapping, WhisperBeamSearch, WordConvEmbedding]
    domain: com.microsoft
    since: "2.6"
  - {op: [GatherND, GridSample, Inverse], domain: com.microsoft, since: "2.9"}
  - {op: Gelu, domain: com.microsoft}
