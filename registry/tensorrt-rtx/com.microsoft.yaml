format: 2
target: tensorrt-rtx
domain: com.microsoft
kernels:
  - {op: Gelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: RotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16, bfloat16]}}
