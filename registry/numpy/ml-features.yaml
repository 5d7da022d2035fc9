format: 2
target: numpy
domain: ai.onnx.ml
kernels:
  - {op: [ArrayFeatureExtractor, Binarizer, FeatureVectorizer, Imputer, Normalizer, Scaler], opset: 1+}
