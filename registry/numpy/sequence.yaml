format: 2
target: numpy
kernels:
  - {op: [ConcatFromSequence, SequenceAt, SequenceConstruct, SequenceEmpty, SequenceErase, SequenceInsert], opset: 11+}
  - {op: SequenceLength, opset: 11+}
  - {op: SequenceMap, opset: 17+}
  - {op: SplitToSequence, opset: 11-23, types: {T: [numbers, bool, string, complex]}}
  - {op: SplitToSequence, opset: 24+}
