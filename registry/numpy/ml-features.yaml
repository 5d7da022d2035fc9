format: 2
target: numpy
domain: ai.onnx.ml
kernels:
  - {op: ArrayFeatureExtractor, opset: 1+}
  - {op: Binarizer, opset: 1+}
  - {op: FeatureVectorizer, opset: 1+}
  - {op: Imputer, opset: 1+}
  - {op: Normalizer, opset: 1+}
  - {op: Scaler, opset: 1+}
