"""The shapes of com.microsoft's operators, which ONNX's own inference does not know."""

MODULES = {
    "attention": "Attention DecoderMaskedMultiHeadAttention GroupQueryAttention MRotaryEmbedding MultiHeadAttention "
    "QAttention RotaryEmbedding SparseAttention",
    "layers": "BiasGelu EmbedLayerNormalization FastGelu Gelu QEmbedLayerNormalization QuickGelu "
    "SkipLayerNormalization SkipSimplifiedLayerNormalization",
    "products": "DynamicQuantizeMatMul FusedGemm FusedMatMul GatherBlockQuantized MatMulBnb4 MatMulInteger16 "
    "MatMulIntegerToFloat MatMulNBits MoE QGemm QMoE TransposeMatMul",
    "quantized": "DequantizeLinear DynamicQuantizeLSTM QLinearAdd QLinearConcat QLinearLeakyRelu QLinearMul "
    "QLinearSigmoid QLinearSoftmax QLinearWhere QuantizeLinear",
    "states": "BranchwiseRMSNorm CausalConvWithState EngramGate GatedAdd GatedRMSNorm HyperConnectionPostMix "
    "LinearAttention LinearAttentionGate ScaledSiLU",
    "tensors": "BifurcationDetector CDist CropAndResize DynamicTimeWarping ExpandDims GatherND GridSample Inverse "
    "MurmurHash3 NGramRepeatBlock Pad Range SampleOp Tokenizer Trilu UnfoldTensor Unique WordConvEmbedding",
    "windows": "ConvTransposeWithDynamicPads FusedConv MaxpoolWithMask NhwcMaxPool QLinearAveragePool QLinearConv "
    "QLinearGlobalAveragePool",
}
