format: 2
target: numpy
domain: ai.onnx.ml
kernels:
  - {op: [LinearClassifier, LinearRegressor, SVMClassifier, SVMRegressor], opset: 1+}
