format: 2
target: ort-qnn
domain: com.microsoft
kernels:
  - {op: FusedMatMul, opset: 1+, types: {T: [float, float16]}, since: "2.6"}
  - op: GatherND
    opset: 1+
    types: {T: [float, float16, int32, int64 since 2.9, bool since 2.9], Tind: [int64]}
    since: "2.6"
  - {op: Gelu, opset: 1+, types: {T: [floats]}}
  - {op: GridSample, opset: 1+, types: {T1: [floats], T2: [floats]}, since: "2.6"}
  - {op: Inverse, opset: 1+, types: {T: [float]}, since: "2.6"}
  - {op: QuickGelu, opset: 1+, types: {T: [floats]}, since: "2.6"}
