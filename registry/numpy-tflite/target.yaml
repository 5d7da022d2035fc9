format: 2
target: numpy-tflite
dialect: tflite
runtime: generic
evidence: listed
title: The NumPy reference for TFLite
implementation: reference
type_sets:
  tflite_reals: [floats, bfloat16, float8e4m3fn, float8e5m2, quantized]
  tflite_numbers: [tflite_reals, integers, int4, uint4, int2]
