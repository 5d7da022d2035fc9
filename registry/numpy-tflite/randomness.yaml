format: 2
target: numpy-tflite
kernels:
  - {op: MULTINOMIAL, opset: 1+, types: {T: [tflite_reals]}}
  - {op: [RANDOM_STANDARD_NORMAL, RANDOM_UNIFORM], opset: 1+, types: {T: [float]}}
  - {op: STABLEHLO_RNG_BIT_GENERATOR, opset: 1+, types: {T: [int32, int64, uint32, uint64]}}
