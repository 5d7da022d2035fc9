format: 2
target: numpy
kernels:
  - {op: Bernoulli, opset: 15+}
  - {op: [Dropout, RandomNormal, RandomNormalLike, RandomUniform, RandomUniformLike], opset: 1+}
  - {op: Multinomial, opset: 7+}
