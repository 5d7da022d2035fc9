format: 2
target: litert
domain: tflite.custom
kernels:
  - {op: AudioSpectrogram, opset: 1, types: {T: [float]}}
  - {op: Mfcc, opset: 1, types: {T: [float]}}
  - {op: NumericVerify, opset: 1, types: {T: [float16, qint8, quint8, qint16]}}
  - {op: TFLite_Detection_PostProcess, opset: 1, types: {A: [float], S: [float, quint8], T: [float]}}
  - {op: TFLite_Detection_PostProcess, opset: 1, types: {A: [quint8], S: [float, quint8], T: [quint8]}}
  - {op: aeq.hadamard_rotation, opset: 1, types: {T: [float]}, since: "1.3"}
