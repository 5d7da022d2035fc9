format: 2
target: ort-cuda
domain: com.ms.internal.nhwc
kernels:
  - {op: AveragePool, opset: 7-9, types: {T: [float, float16 until 1.23]}}
  - {op: AveragePool, opset: 7-9, types: {T: [float16]}, since: "1.24"}
  - {op: AveragePool, opset: 10, types: {T: [float, float16 until 1.23]}}
  - {op: AveragePool, opset: 10, types: {T: [float16]}, since: "1.24"}
  - {op: AveragePool, opset: 11+, types: {T: [float, float16]}, until: "1.23"}
  - {op: AveragePool, opset: 11-18, each: T, types: {T: [float, float16]}, since: "1.24"}
  - {op: AveragePool, opset: 19-21, each: T, types: {T: [float, float16]}, since: "1.24"}
  - {op: AveragePool, opset: 22+, each: T, types: {T: [float, float16]}, since: "1.24", imported: true}
  - {op: BatchNormalization, opset: 7-8, types: {T: [floats]}, until: "1.23"}
  - {op: BatchNormalization, opset: 7-8, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: BatchNormalization, opset: 9-13, types: {T: [floats]}, until: "1.23"}
  - {op: BatchNormalization, opset: 9-13, each: T, types: {T: [floats]}, since: "1.24"}
  - op: BatchNormalization
    opset: 14
    types: {T: [float, double until 1.23, float16 until 1.23], U: [float, double until 1.23, float16 until 1.23]}
  - {op: BatchNormalization, opset: 14, types: {T: [double], U: [double]}, since: "1.24"}
  - {op: BatchNormalization, opset: 14, types: {T: [float16], U: [float16]}, since: "1.24"}
  - op: BatchNormalization
    opset: 15+
    types:
      T: [float, double until 1.23, float16 until 1.23]
      T1: [float, double until 1.23, float16 until 1.23]
      T2: [float, double until 1.23, float16 until 1.23]
  - {op: BatchNormalization, opset: 15+, types: {T: [double], T1: [double], T2: [double]}, since: "1.24"}
  - {op: BatchNormalization, opset: 15+, types: {T: [float16], T1: [float16], T2: [float16]}, since: "1.24"}
  - {op: Conv, opset: 1-10, types: {T: [float, float16 until 1.23]}}
  - {op: Conv, opset: 1-10, types: {T: [float16]}, since: "1.24"}
  - {op: Conv, opset: 11+, types: {T: [float, float16]}, until: "1.23"}
  - {op: Conv, opset: 11-21, each: T, types: {T: [float, float16]}, since: "1.24"}
  - {op: Conv, opset: 22+, each: T, types: {T: [float, float16]}, since: "1.24", imported: true}
  - {op: ConvTranspose, opset: 1-10, types: {T: [float, float16 until 1.23]}}
  - {op: ConvTranspose, opset: 1-10, types: {T: [float16]}, since: "1.24"}
  - {op: ConvTranspose, opset: 11+, types: {T: [float, float16 until 1.23]}, until: "1.24"}
  - {op: ConvTranspose, opset: 11-21, each: T, types: {T: [float, float16]}, since: "1.32"}
  - {op: ConvTranspose, opset: 11+, types: {T: [float16]}, since: "1.24", until: "1.24"}
  - {op: ConvTranspose, opset: 22+, each: T, types: {T: [float, float16]}, since: "1.32", imported: true}
  - {op: DepthToSpace, opset: 1-10, types: {T: [floats]}}
  - {op: DepthToSpace, opset: 11-12, types: {T: [floats]}}
  - {op: DepthToSpace, opset: 13+, types: {T: [floats]}, until: "1.24"}
  - {op: DepthToSpace, opset: 13-27, types: {T: [floats]}, since: "1.32"}
  - {op: DepthToSpace, opset: 28+, types: {T: [floats]}, since: "1.32"}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [float, float16 until 1.23]}, until: "1.24"}
  - {op: GlobalAveragePool, opset: 1-21, each: T, types: {T: [float, float16]}, since: "1.32"}
  - {op: GlobalAveragePool, opset: 1+, types: {T: [float16]}, since: "1.24", until: "1.24"}
  - {op: GlobalAveragePool, opset: 22+, each: T, types: {T: [float, float16]}, since: "1.32", imported: true}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [float, float16 until 1.23]}, until: "1.24"}
  - {op: GlobalMaxPool, opset: 1-21, each: T, types: {T: [float, float16]}, since: "1.32"}
  - {op: GlobalMaxPool, opset: 1+, types: {T: [float16]}, since: "1.24", until: "1.24"}
  - {op: GlobalMaxPool, opset: 22+, each: T, types: {T: [float, float16]}, since: "1.32", imported: true}
  - {op: GridSample, opset: 16+, types: {T1: [float], T2: [float]}, until: "1.24"}
  - {op: GridSample, opset: 16-19, types: {T1: [float], T2: [float]}, since: "1.32"}
  - {op: GridSample, opset: 20-21, types: {T1: [float], T2: [float]}, since: "1.32"}
  - {op: GridSample, opset: 22+, types: {T1: [float], T2: [float]}, since: "1.32", imported: true}
  - {op: LRN, opset: 1-12, types: {T: [floats]}, until: "1.23"}
  - {op: LRN, opset: 1-12, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: LRN, opset: 13+, types: {T: [floats]}, until: "1.23"}
  - {op: LRN, opset: 13+, each: T, types: {T: [floats]}, since: "1.24"}
  - {op: MaxPool, opset: 1-7, types: {T: [float, float16 until 1.23]}}
  - {op: MaxPool, opset: 1-7, types: {T: [float16]}, since: "1.24"}
  - {op: MaxPool, opset: 8-9, types: {I: [int64], T: [float, float16 until 1.23]}}
  - {op: MaxPool, opset: 8-9, types: {I: [int64], T: [float16]}, since: "1.24"}
  - {op: MaxPool, opset: 10, types: {I: [int64], T: [float, float16 until 1.23]}}
  - {op: MaxPool, opset: 10, types: {I: [int64], T: [float16]}, since: "1.24"}
  - {op: MaxPool, opset: 11, types: {I: [int64], T: [float, float16 until 1.23]}}
  - {op: MaxPool, opset: 11, types: {I: [int64], T: [float16]}, since: "1.24"}
  - {op: MaxPool, opset: 12+, types: {I: [int64], T: [float, float16, int8, uint8]}, until: "1.23"}
  - {op: MaxPool, opset: 12+, each: T, types: {I: [int64], T: [float, float16, int8, uint8]}, since: "1.24"}
  - {op: SpaceToDepth, opset: 1-12, types: {T: [floats]}}
  - {op: SpaceToDepth, opset: 13+, types: {T: [floats]}, until: "1.24"}
  - {op: SpaceToDepth, opset: 13-27, types: {T: [floats]}, since: "1.32"}
  - {op: SpaceToDepth, opset: 28+, types: {T: [floats]}, since: "1.32"}
