format: 2
target: numpy-tflite
kernels:
  - op: BITCAST
    opset: 1+
    types:
      T: [numbers, bfloat16, complex, bool, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
      O: [numbers, bfloat16, complex, bool, float8e4m3fn, float8e5m2, qint8, quint8, qint16, quint16, qint32, qint64]
  - {op: CAST, opset: 1+, types: {T: [tflite_numbers, complex, bool], O: [tflite_numbers, complex, bool]}}
  - {op: DENSIFY, opset: 1+}
  - {op: [DEQUANTIZE, QUANTIZE], opset: 1+, types: {T: [tflite_numbers], O: [tflite_reals]}}
  - {op: FAKE_QUANT, opset: 1+, types: {T: [tflite_reals]}}
  - {op: NumericVerify, domain: tflite.custom, opset: 1+, types: {T: [tflite_numbers]}}
