format: 2
target: numpy
kernels:
  - {op: CenterCropPad, opset: 18+}
  - {op: Crop, opset: 1+}
  - {op: DynamicSlice, opset: 1+}
  - {op: Pad, opset: 1+}
  - {op: Slice, opset: 1+}
  - {op: Trilu, opset: 14+}
