format: 2
target: numpy
domain: ai.onnx.ml
kernels:
  - {op: TreeEnsemble, opset: 5+}
  - {op: [TreeEnsembleClassifier, TreeEnsembleRegressor], opset: 1+}
