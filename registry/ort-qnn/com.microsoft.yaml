format: 2
target: ort-qnn
domain: com.microsoft
kernels:
  - {op: FusedMatMul, opset: 1+, types: {T: [float, float16]}, since: "2.9"}
  - {op: Gelu, opset: 1+, types: {T: [floats]}}
  - {op: QuickGelu, opset: 1+, types: {T: [floats]}, since: "2.9"}
