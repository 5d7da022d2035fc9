format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: DequantizeLinear, opset: 1+}
  - {op: DynamicQuantizeLSTM, opset: 1+}
  - {op: DynamicQuantizeMatMul, opset: 1+}
  - {op: GatherBlockQuantized, opset: 1+}
  - {op: MatMulBnb4, opset: 1+}
  - {op: MatMulInteger16, opset: 1+}
  - {op: MatMulIntegerToFloat, opset: 1+}
  - op: MatMulNBits
    opset: 1+
    when:
      - id: not-prepacked
        require: attribute weight_prepacked is 0
        reason: The prepacked layouts are private to ONNX Runtime's CUDA kernels.
  - {op: QGemm, opset: 1+}
  - {op: QLinearAdd, opset: 1+}
  - {op: QLinearAveragePool, opset: 1+}
  - {op: QLinearConcat, opset: 1+}
  - {op: QLinearConv, opset: 1+}
  - {op: QLinearGlobalAveragePool, opset: 1+}
  - {op: QLinearLeakyRelu, opset: 1+}
  - {op: QLinearMul, opset: 1+}
  - {op: QLinearReduceMean, opset: 1+}
  - {op: QLinearSigmoid, opset: 1+}
  - {op: QLinearSoftmax, opset: 1+}
  - {op: QLinearWhere, opset: 1+}
  - {op: QuantizeLinear, opset: 1+}
