format: 2
target: numpy-tflite
kernels:
  - {op: [NON_MAX_SUPPRESSION_V4, NON_MAX_SUPPRESSION_V5], opset: 1+, types: {T: [tflite_reals]}}
  - op: TFLite_Detection_PostProcess
    domain: tflite.custom
    opset: 1+
    types:
      T: [tflite_reals]
      S: [tflite_reals]
      A: [tflite_reals]
