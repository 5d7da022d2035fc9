format: 2
target: litert
domain: tflite.custom
kernels:
  - {op: AudioSpectrogram, opset: 1, types: {T: [float]}}
  - {op: Mfcc, opset: 1, types: {T: [float]}}
  - {op: NumericVerify, opset: 1, types: {T: [float16, qint8, quint8, qint16]}}
  - {op: TFLite_Detection_PostProcess, opset: 1, types: {A: [float], S: [float, quint8], T: [float]}}
  - {op: TFLite_Detection_PostProcess, opset: 1, types: {A: [quint8], S: [float, quint8], T: [quint8]}}
  - op: TFLite_Detection_PostProcess
    opset: 1
    types:
      A:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: TFLite_Detection_PostProcess
    opset: 1
    types:
      S:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - op: TFLite_Detection_PostProcess
    opset: 1
    types:
      T:
        [double, bfloat16, integers, bool, string, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quint16,
         qint32, qint64, qint4, quint4, qint2]
    unknown: Not probed.
  - {op: aeq.hadamard_rotation, opset: 1, types: {T: [float]}, since: "1.3"}
  - {op: aeq.hadamard_rotation, opset: 1, types: {T: [int32]}, since: "1.3", unknown: No probe could judge these types.}
