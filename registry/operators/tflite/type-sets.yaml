# LiteRT has no signatures of its own: each kernel decides which types it takes. Those here name the arguments, and
# say which of them share a type. Beyond that they allow nearly everything, so that a target's kernels decide.
format: 1
type_sets:
  quantized: [qint8, quint8, qint16, quint16, qint32, qint64, qint4, quint4, qint2]
  tflite_indices: [int16, int32, int64]
  tflite_tensors: [basic, bfloat16, complex, float8e4m3fn, float8e5m2, int4, uint4, int2, quantized]
  tflite_values: [tflite_tensors, resource, variant]
