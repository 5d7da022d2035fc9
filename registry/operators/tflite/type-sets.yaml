# LiteRT has no signatures of its own: each kernel decides which types it takes. Those here name the arguments, and
# say which of them share a type. Beyond that they allow nearly everything, so that a target's kernels decide.
format: 2
type_sets:
  quantized: [qint8, quint8, qint16, quint16, qint32, qint64, qint4, quint4, qint2]
  int16_to_64: [int16, int32, int64]
  tflite_tensors: [basic, bfloat16, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quantized]
  tflite_values: [tflite_tensors, resource, variant]
  # The delegates look at how an integer is stored, whether or not it is quantised.
  any_int8: [int8, qint8]
  any_uint8: [uint8, quint8]
  any_8bit: [any_int8, any_uint8]
  any_int32: [int32, qint32]
  any_int64: [int64, qint64]
