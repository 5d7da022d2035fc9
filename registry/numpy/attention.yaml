format: 2
target: numpy
kernels:
  - {op: [Attention, RotaryEmbedding], opset: 23+}
  - {op: [CausalConvWithState, LinearAttention], opset: 27+}
  - {op: FlexAttention, domain: ai.onnx.preview, opset: 1+}
