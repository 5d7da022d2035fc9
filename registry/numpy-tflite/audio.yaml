format: 2
target: numpy-tflite
kernels:
  - {op: RFFT2D, opset: 1+, types: {T: [tflite_reals], O: [complex]}}
  - {op: [AudioSpectrogram, Mfcc], domain: tflite.custom, opset: 1+, types: {T: [tflite_reals]}}
