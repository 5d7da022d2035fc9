format: 2
target: numpy
kernels:
  - {op: [BlackmanWindow, DFT, HammingWindow, HannWindow, MelWeightMatrix, STFT], opset: 17+}
