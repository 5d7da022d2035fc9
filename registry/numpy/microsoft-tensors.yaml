format: 2
target: numpy
domain: com.microsoft
kernels:
  - op: CDist
    opset: 1+
    when:
      - id: euclidean-metrics
        require: attribute metric is euclidean or sqeuclidean
        reason: The operator's documentation names other metrics without defining them.
  - {op: ExpandDims, opset: 1+}
  - {op: GatherND, opset: 1+}
  - {op: Inverse, opset: 1+}
  - {op: MurmurHash3, opset: 1+}
  - {op: Pad, opset: 1+}
  - {op: Range, opset: 1+}
  - {op: SampleOp, opset: 1+}
  - {op: Trilu, opset: 1+}
  - {op: UnfoldTensor, opset: 1+}
  - {op: Unique, opset: 1+}
