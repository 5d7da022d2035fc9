format: 2
target: numpy-tflite
dialect: tflite
runtime: generic
evidence: listed
title: The NumPy reference for TFLite
label: NumPy
group: Reference
implementation: reference
type_sets:
  tflite_reals: [floats, bfloat16, float8e4m3fn, float8e5m2, quantized]
  tflite_numbers: [tflite_reals, integers, int4, uint4, int2]
waivers:
  - rule: no-reference
    domain: tflite.custom
    ops: [Convolution2DTransposeBias, MaxPoolingWithArgmax2D, MaxUnpooling2D]
    reason: These are MediaPipe's, and no builtin kernel exists to check a reference against.
