format: 2
target: ort-cuda
domain: ai.onnx.ml
kernels:
  - {op: LabelEncoder, opset: 2-3, each: T1, types: {T1: [float, int64], T2: [float]}, since: "1.32"}
  - {op: LabelEncoder, opset: 2-3, each: T1, types: {T1: [float, int64], T2: [int64]}, since: "1.32"}
  - {op: LabelEncoder, opset: 4+, each: T1, types: {T1: [double, int64], T2: [double]}, since: "1.32"}
  - {op: LabelEncoder, opset: 4+, each: T1, types: {T1: [float, double, int64], T2: [int64]}, since: "1.32"}
  - {op: LabelEncoder, opset: 4+, each: T1, types: {T1: [float, int64], T2: [float]}, since: "1.32"}
