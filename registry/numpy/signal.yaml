format: 2
target: numpy
kernels:
  - {op: BlackmanWindow, opset: 17+}
  - {op: DFT, opset: 17+}
  - {op: HammingWindow, opset: 17+}
  - {op: HannWindow, opset: 17+}
  - {op: MelWeightMatrix, opset: 17+}
  - {op: STFT, opset: 17+}
