format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: [DequantizeLinear, DynamicQuantizeLSTM, DynamicQuantizeMatMul, GatherBlockQuantized, MatMulBnb4], opset: 1+}
  - {op: [MatMulInteger16, MatMulIntegerToFloat, QGemm, QLinearAdd, QLinearAveragePool, QLinearConcat], opset: 1+}
  - op: MatMulNBits
    opset: 1+
    when:
      - id: not-prepacked
        require: attribute weight_prepacked is 0
        reason: The prepacked layouts are private to ONNX Runtime's CUDA kernels.
  - {op: [QLinearConv, QLinearGlobalAveragePool, QLinearLeakyRelu, QLinearMul, QLinearReduceMean], opset: 1+}
  - {op: [QLinearSigmoid, QLinearSoftmax, QLinearWhere, QuantizeLinear], opset: 1+}
