format: 2
target: numpy
kernels:
  - {op: Celu, opset: 12+}
  - {op: [Elu, HardSigmoid, Hardmax, LeakyRelu, LogSoftmax, PRelu, ParametricSoftplus, Relu, ScaledTanh], opset: 1+}
  - {op: GeGLU, opset: 29+}
  - {op: Gelu, opset: 20+}
  - {op: HardSwish, opset: 14+}
  - {op: Mish, opset: 18+}
  - {op: [Selu, Sigmoid, Softmax, Softplus, Softsign, ThresholdedRelu], opset: 1+}
  - {op: Shrink, opset: 9+}
  - {op: SwiGLU, opset: 28+}
  - {op: Swish, opset: 24+}
