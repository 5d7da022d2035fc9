format: 2
target: numpy-tflite
kernels:
  - op: BIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1+
    types:
      T: [tflite_reals]
      W: [tflite_reals]
      P: [tflite_reals]
      B: [tflite_reals]
  - {op: [BIDIRECTIONAL_SEQUENCE_RNN, RNN], opset: 1+, types: {T: [tflite_reals], W: [tflite_reals]}}
  - op: LSTM
    opset: 1+
    types:
      T: [tflite_reals]
      W: [tflite_reals]
      P: [tflite_reals]
      B: [tflite_reals]
      C: [tflite_reals]
      N: [tflite_reals]
      S: [tflite_reals]
  - op: SVDF
    opset: 1+
    types:
      T: [tflite_reals]
      W: [tflite_reals]
      V: [tflite_reals]
      B: [tflite_numbers]
      S: [tflite_reals]
  - op: UNIDIRECTIONAL_SEQUENCE_LSTM
    opset: 1+
    types:
      T: [tflite_reals]
      W: [tflite_reals]
      P: [tflite_reals]
      B: [tflite_reals]
      C: [tflite_reals]
      N: [tflite_reals]
  - {op: UNIDIRECTIONAL_SEQUENCE_RNN, opset: 1+, types: {T: [tflite_reals], W: [tflite_reals]}}
