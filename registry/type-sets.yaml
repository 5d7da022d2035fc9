# Names for common sets of types. Stored registries rely on them, so a name's meaning never changes.
# A set also works inside a container: seq(floats), optional(seq(basic)).
format: 2
type_sets:
  floats: [float, double, float16]
  signed: [int8, int16, int32, int64]
  unsigned: [uint8, uint16, uint32, uint64]
  integers: [signed, unsigned]
  numbers: [floats, integers]
  basic: [numbers, bool, string]
  complex: [complex64, complex128]
  float8s: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
