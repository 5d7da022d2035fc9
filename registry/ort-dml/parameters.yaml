format: 2
target: ort-dml
parameters:
  - {op: DmlFusedAdd, domain: com.microsoft.dml, forms: ["in A:T, in B:T, out C:T"]}
  - op: DmlFusedBatchNormalization
    domain: com.microsoft.dml
    forms:
      ["in X:T, in scale:T, in B:T, in mean:T, in var:T, out Y:T, out mean:T, out var:T, out saved_mean:T, out saved_var:T"]
  - {op: DmlFusedConv, domain: com.microsoft.dml, forms: ["in X:T, in W:T, in B:T, out Y:T"]}
  - {op: DmlFusedConvTranspose, domain: com.microsoft.dml, forms: ["in X:T, in W:T, in B:T, out Y:T"]}
  - {op: DmlFusedGemm, domain: com.microsoft.dml, forms: ["in A:T, in B:T, in C:T, out Y:T"]}
  - op: DmlFusedInstanceNormalization
    domain: com.microsoft.dml
    forms: ["in input:T, in scale:T, in B:T, out output:T"]
  - {op: DmlFusedMatMul, domain: com.microsoft.dml, forms: ["in A:T, in B:T, out Y:T"]}
  - {op: DmlFusedMeanVarianceNormalization, domain: com.microsoft.dml, forms: ["in input:T, out output:T"]}
  - {op: DmlFusedSum, domain: com.microsoft.dml, forms: ["in data_0:T, out sum:T"]}
