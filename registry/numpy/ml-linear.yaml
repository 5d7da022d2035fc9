format: 2
target: numpy
domain: ai.onnx.ml
kernels:
  - {op: LinearClassifier, opset: 1+}
  - {op: LinearRegressor, opset: 1+}
  - {op: SVMClassifier, opset: 1+}
  - {op: SVMRegressor, opset: 1+}
