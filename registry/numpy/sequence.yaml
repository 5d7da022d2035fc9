format: 2
target: numpy
kernels:
  - {op: ConcatFromSequence, opset: 11+}
  - {op: SequenceAt, opset: 11+}
  - {op: SequenceConstruct, opset: 11+}
  - {op: SequenceEmpty, opset: 11+}
  - {op: SequenceErase, opset: 11+}
  - {op: SequenceInsert, opset: 11+}
  - {op: SequenceLength, opset: 11+}
  - {op: SequenceMap, opset: 17+}
  - {op: SplitToSequence, opset: 11-23, types: {T: [numbers, bool, string, complex]}}
  - {op: SplitToSequence, opset: 24+}
