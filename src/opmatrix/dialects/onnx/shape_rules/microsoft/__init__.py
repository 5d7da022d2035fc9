"""The shapes of com.microsoft's operators, which ONNX's own inference does not know."""

MODULES = {
    "attention": "Attention DecoderMaskedMultiHeadAttention GroupQueryAttention MRotaryEmbedding MultiHeadAttention "
    "QAttention RotaryEmbedding SparseAttention",
    "generation": "AttnLSTM BeamSearch GreedySearch Sampling WhisperBeamSearch",
    "layers": "BiasGelu EmbedLayerNormalization FastGelu Gelu QEmbedLayerNormalization QuickGelu "
    "SkipLayerNormalization SkipSimplifiedLayerNormalization",
    "products": "DynamicQuantizeMatMul FusedGemm FusedMatMul GatherBlockQuantized MatMulBnb4 MatMulFpQ4 "
    "MatMulInteger16 MatMulIntegerToFloat MatMulNBits MoE QGemm QMoE TransposeMatMul",
    "quantized": "DequantizeLinear DynamicQuantizeLSTM QLinearAdd QLinearConcat QLinearLeakyRelu QLinearMul "
    "QLinearSigmoid QLinearSoftmax QLinearWhere QuantizeLinear",
    "states": "BranchwiseRMSNorm CausalConvWithState EngramGate GatedAdd GatedDeltaNet GatedRMSNorm "
    "HyperConnectionPostMix LinearAttention LinearAttentionGate NGramHashMapping ScaledSiLU "
    "VarlenCausalConvWithState VarlenNGramHashMapping",
    "tensors": "BifurcationDetector CDist CropAndResize DynamicTimeWarping ExpandDims GatherND GridSample Inverse "
    "MurmurHash3 NGramRepeatBlock Pad Range SampleOp Tokenizer Trilu UnfoldTensor Unique WordConvEmbedding",
    "windows": "ConvTransposeWithDynamicPads FusedConv MaxpoolWithMask NhwcMaxPool QLinearAveragePool QLinearConv "
    "QLinearGlobalAveragePool",
}
