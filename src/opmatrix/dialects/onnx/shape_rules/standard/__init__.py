"""What the standard operators check when they run, beyond ONNX's own inference."""

MODULES = {
    "attention": "Attention RotaryEmbedding",
    "einsum": "Einsum",
    "elementwise": "ArgMax ArgMin BitShift Clip Compress CumProd CumSum Dropout Gemm Mod PRelu",
    "images": "AffineGrid Crop DepthToSpace GridSample ImageScaler MaxRoiPool NonMaxSuppression Resize RoiAlign "
    "SpaceToDepth Upsample",
    "indexing": "GatherElements GatherND OneHot Pad ReverseSequence Scatter ScatterElements ScatterND SequenceInsert "
    "SplitToSequence TensorScatter Tile TopK Trilu",
    "ml": "ArrayFeatureExtractor CastMap DictVectorizer FeatureVectorizer Imputer LabelEncoder Normalizer Scaler "
    "SVMClassifier SVMRegressor TreeEnsemble TreeEnsembleClassifier TreeEnsembleRegressor ZipMap",
    "normalization": "BatchNormalization GroupNormalization InstanceNormalization LayerNormalization LpNormalization "
    "MeanVarianceNormalization RMSNormalization SimplifiedLayerNormalization",
    "quantization": "DequantizeLinear MatMulInteger QLinearMatMul QuantizeLinear",
    "recurrent": "GRU LSTM RNN",
    "signals": "BlackmanWindow DFT HammingWindow HannWindow MelWeightMatrix STFT",
    "text": "StringNormalizer TfIdfVectorizer",
    "windows": "AveragePool Col2Im Conv ConvInteger ConvTranspose DeformConv GlobalAveragePool GlobalLpPool "
    "GlobalMaxPool LpPool MaxPool MaxUnpool QLinearConv",
}
