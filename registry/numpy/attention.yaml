format: 2
target: numpy
kernels:
  - {op: Attention, opset: 23+}
  - {op: CausalConvWithState, opset: 27+}
  - {op: FlexAttention, domain: ai.onnx.preview, opset: 1+}
  - {op: LinearAttention, opset: 27+}
  - {op: RotaryEmbedding, opset: 23+}
