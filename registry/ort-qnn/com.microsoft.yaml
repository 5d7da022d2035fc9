format: 2
target: ort-qnn
domain: com.microsoft
kernels:
  - {op: Gelu, opset: 1+, types: {T: [floats]}}
