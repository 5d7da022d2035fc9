format: 2
target: numpy
kernels:
  - {op: ArgMax, opset: 1+}
  - {op: ArgMin, opset: 1+}
  - {op: CumProd, opset: 26+}
  - {op: CumSum, opset: 11+}
  - {op: LogCumSumExp, opset: 29+}
  - {op: ReduceL1, opset: 1+}
  - {op: ReduceL2, opset: 1+}
  - {op: ReduceLogSum, opset: 1+}
  - {op: ReduceLogSumExp, opset: 1+}
  - {op: ReduceMax, opset: 1+}
  - {op: ReduceMean, opset: 1+}
  - {op: ReduceMin, opset: 1+}
  - {op: ReduceProd, opset: 1+}
  - {op: ReduceSum, opset: 1+}
  - {op: ReduceSumSquare, opset: 1+}
  - {op: TopK, opset: 1+}
