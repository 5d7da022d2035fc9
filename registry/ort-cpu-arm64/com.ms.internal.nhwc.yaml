format: 2
target: ort-cpu-arm64
domain: com.ms.internal.nhwc
kernels:
  - {op: AveragePool, opset: 11+, types: {T: [float16]}}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [float16]}}
  - {op: MaxPool, opset: 12+, types: {T: [float16]}}
