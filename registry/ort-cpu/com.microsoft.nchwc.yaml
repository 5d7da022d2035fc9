format: 2
target: ort-cpu
domain: com.microsoft.nchwc
kernels:
  - {op: AveragePool, opset: 1+, types: {T: [float]}}
  - {op: Conv, opset: 1+, types: {T: [float]}}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [float]}}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [float]}}
  - {op: MaxPool, opset: 1+, types: {T: [float]}}
  - {op: ReorderInput, opset: 1+, types: {T: [float]}}
  - {op: ReorderOutput, opset: 1+, types: {T: [float]}}
  - {op: Upsample, opset: 1+, types: {T: [float]}}
