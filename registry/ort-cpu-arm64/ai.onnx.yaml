format: 2
target: ort-cpu-arm64
domain: ai.onnx
kernels:
  - {op: Add, opset: 14+, types: {T: [float16]}}
  - {op: AveragePool, opset: 11-18, types: {T: [float16]}}
  - {op: AveragePool, opset: 19-21, types: {T: [float16]}}
  - {op: AveragePool, opset: 22+, types: {T: [float16]}}
  - {op: Conv, opset: 11-21, types: {T: [float16]}}
  - {op: Conv, opset: 22+, types: {T: [float16]}}
  - {op: Div, opset: 14+, types: {T: [float16]}}
  - {op: Erf, opset: 13+, types: {T: [float16]}}
  - {op: Gelu, opset: 20+, types: {T: [float16]}, since: "1.30"}
  - {op: Gemm, opset: 7-8, types: {T: [float16]}, since: "1.30"}
  - {op: Gemm, opset: 9-10, types: {T: [float16]}, since: "1.30"}
  - {op: Gemm, opset: 11-12, types: {T: [float16]}, since: "1.30"}
  - {op: Gemm, opset: 13+, types: {T: [float16]}, since: "1.30"}
  - {op: GlobalAveragePool, opset: 1-21, types: {T: [float16]}}
  - {op: GlobalAveragePool, opset: 22+, types: {T: [float16]}}
  - {op: LeakyRelu, opset: 6-15, types: {T: [float16]}}
  - {op: LeakyRelu, opset: 16+, types: {T: [float16]}}
  - {op: MatMul, opset: 1-8, types: {T: [float16]}, since: "1.30"}
  - {op: MatMul, opset: 9-12, types: {T: [float16]}, since: "1.30"}
  - {op: MatMul, opset: 13+, types: {T: [float16]}, since: "1.30"}
  - {op: MaxPool, opset: 8-11, types: {T: [float16]}}
  - {op: MaxPool, opset: 12-21, types: {T: [float16]}}
  - {op: MaxPool, opset: 22+, types: {T: [float16]}}
  - {op: Mul, opset: 14+, types: {T: [float16]}}
  - {op: Relu, opset: 6-12, types: {T: [float16]}}
  - {op: Relu, opset: 13, types: {T: [float16]}}
  - {op: Relu, opset: 14+, types: {T: [float16]}}
  - {op: Sub, opset: 14+, types: {T: [float16]}}
