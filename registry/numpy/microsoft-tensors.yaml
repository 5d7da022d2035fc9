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
  - {op: [ExpandDims, GatherND, Inverse, MurmurHash3, Pad, Range, SampleOp, Trilu, UnfoldTensor, Unique], opset: 1+}
