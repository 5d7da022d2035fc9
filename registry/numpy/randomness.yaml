format: 2
target: numpy
kernels:
  - {op: Bernoulli, opset: 15+}
  - {op: Dropout, opset: 1+}
  - {op: Multinomial, opset: 7+}
  - {op: RandomNormal, opset: 1+}
  - {op: RandomNormalLike, opset: 1+}
  - {op: RandomUniform, opset: 1+}
  - {op: RandomUniformLike, opset: 1+}
