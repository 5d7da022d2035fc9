format: 2
target: numpy
kernels:
  - {op: [ConvInteger, DequantizeLinear, MatMulInteger, QLinearConv, QLinearMatMul, QuantizeLinear], opset: 10+}
  - {op: DynamicQuantizeLinear, opset: 11+}
