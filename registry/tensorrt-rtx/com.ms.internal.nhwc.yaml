format: 2
target: tensorrt-rtx
domain: com.ms.internal.nhwc
kernels:
  - {op: SpaceToDepth, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64]}}
