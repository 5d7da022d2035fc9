format: 2
target: numpy
domain: com.microsoft
kernels:
  - {op: [ConvTransposeWithDynamicPads, CropAndResize, FusedConv, NhwcConv, NhwcMaxPool], opset: 1+}
  # The output has the input's type, and must be a float.
  - {op: GridSample, opset: 1+, types: {T1: [float], T2: [float]}}
  - {op: GridSample, opset: 1+, types: {T1: [double], T2: [double]}}
  - {op: GridSample, opset: 1+, types: {T1: [float16], T2: [float16]}}
