format: 2
target: ort-cpu-arm64
domain: com.microsoft
kernels:
  - {op: FusedConv, opset: 1+, types: {T: [float16]}}
  - {op: NhwcFusedConv, opset: 1+, each: T, types: {T: [float16, float since 1.30]}}
