format: 2
target: numpy
kernels:
  - {op: CenterCropPad, opset: 18+}
  - {op: [Crop, DynamicSlice, Pad, Slice], opset: 1+}
  - {op: Trilu, opset: 14+}
