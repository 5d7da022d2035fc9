format: 2
target: ort-cpu
domain: com.microsoft.nchwc
conditions:
  - id: blocked-layout-rank
    ops: [AveragePool, Conv, GlobalAveragePool, GlobalMaxPool, MaxPool, ReorderInput, ReorderOutput, Upsample]
    require: rank of X is 4
    presumed: true
    reason: The blocked layout is implemented for images only.
