format: 2
target: numpy
kernels:
  - {op: [NegativeLogLikelihoodLoss, SoftmaxCrossEntropyLoss], opset: 12+}
