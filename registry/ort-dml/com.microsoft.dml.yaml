format: 2
target: ort-dml
domain: com.microsoft.dml
kernels:
  - {op: DmlFusedAdd, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedBatchNormalization, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedConv, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedConvTranspose, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedGemm, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedInstanceNormalization, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedMatMul, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedMeanVarianceNormalization, opset: 1+, types: {T: [float, float16]}, imported: true}
  - {op: DmlFusedSum, opset: 1+, types: {T: [float, float16]}, imported: true}
