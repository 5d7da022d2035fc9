format: 2
target: numpy
kernels:
  - {op: NegativeLogLikelihoodLoss, opset: 12+}
  - {op: SoftmaxCrossEntropyLoss, opset: 12+}
