format: 2
target: numpy
kernels:
  - {op: ConvInteger, opset: 10+}
  - {op: DequantizeLinear, opset: 10+}
  - {op: DynamicQuantizeLinear, opset: 11+}
  - {op: MatMulInteger, opset: 10+}
  - {op: QLinearConv, opset: 10+}
  - {op: QLinearMatMul, opset: 10+}
  - {op: QuantizeLinear, opset: 10+}
