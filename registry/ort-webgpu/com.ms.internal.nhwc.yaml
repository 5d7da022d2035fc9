format: 2
target: ort-webgpu
domain: com.ms.internal.nhwc
kernels:
  - {op: AveragePool, opset: 7-9, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 10, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 11-18, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 19-21, types: {T: [float, float16]}}
  - {op: AveragePool, opset: 22+, types: {T: [float, float16]}, imported: true}
  - {op: BatchNormalization, opset: 7-8, types: {T: [float, float16]}}
  - {op: BatchNormalization, opset: 9-13, types: {T: [float, float16]}}
  - {op: BatchNormalization, opset: 14, types: {T: [float, float16]}}
  - {op: BatchNormalization, opset: 15+, types: {T: [float, float16]}}
  - {op: Conv, opset: 1-10, types: {T: [float, float16]}}
  - {op: Conv, opset: 11-21, types: {T: [float, float16]}}
  - {op: Conv, opset: 22+, types: {T: [float, float16]}, imported: true}
  - {op: ConvTranspose, opset: 1-10, types: {T: [float, float16]}}
  - {op: ConvTranspose, opset: 11+, types: {T: [float, float16]}}
  - {op: DepthToSpace, opset: 11-12, types: {T: [float, float16]}}
  - {op: DepthToSpace, opset: 13+, types: {T: [float, float16]}}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [float, float16]}}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [float, float16]}}
  - {op: InstanceNormalization, opset: 1-5, types: {T: [float, float16]}, imported: true}
  - {op: InstanceNormalization, opset: 6-21, types: {T: [float, float16]}}
  - {op: InstanceNormalization, opset: 22+, types: {T: [float, float16]}, imported: true}
  - {op: MaxPool, opset: 1-7, types: {T: [float, float16]}}
  - {op: MaxPool, opset: 8-9, types: {I: [int64], T: [float, float16]}}
  - {op: MaxPool, opset: 10, types: {I: [int64], T: [float, float16]}}
  - {op: MaxPool, opset: 11, types: {I: [int64], T: [float, float16]}}
  - {op: MaxPool, opset: 12+, types: {I: [int64], T: [float, float16]}}
