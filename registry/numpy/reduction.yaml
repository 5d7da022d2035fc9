format: 2
target: numpy
kernels:
  - {op: [ArgMax, ArgMin, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean], opset: 1+}
  - {op: CumProd, opset: 26+}
  - {op: CumSum, opset: 11+}
  - {op: LogCumSumExp, opset: 29+}
  - {op: [ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare, TopK], opset: 1+}
