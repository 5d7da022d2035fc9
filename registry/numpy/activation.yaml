format: 2
target: numpy
kernels:
  - {op: Celu, opset: 12+}
  - {op: Elu, opset: 1+}
  - {op: GeGLU, opset: 29+}
  - {op: Gelu, opset: 20+}
  - {op: HardSigmoid, opset: 1+}
  - {op: HardSwish, opset: 14+}
  - {op: Hardmax, opset: 1+}
  - {op: LeakyRelu, opset: 1+}
  - {op: LogSoftmax, opset: 1+}
  - {op: Mish, opset: 18+}
  - {op: PRelu, opset: 1+}
  - {op: ParametricSoftplus, opset: 1+}
  - {op: Relu, opset: 1+}
  - {op: ScaledTanh, opset: 1+}
  - {op: Selu, opset: 1+}
  - {op: Shrink, opset: 9+}
  - {op: Sigmoid, opset: 1+}
  - {op: Softmax, opset: 1+}
  - {op: Softplus, opset: 1+}
  - {op: Softsign, opset: 1+}
  - {op: SwiGLU, opset: 28+}
  - {op: Swish, opset: 24+}
  - {op: ThresholdedRelu, opset: 1+}
