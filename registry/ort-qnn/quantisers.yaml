format: 2
target: ort-qnn
evidence: run
# The provider takes neither operator alone, so these were run beside another node, and `probe` leaves them as they are.
kernels:
  - {op: QuantizeLinear, opset: 10-13, types: {T1: [float], T2: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 19-21, types: {T1: &floats [float, float16], T2: &codes [int4, int8, int16, uint4, uint8, uint16]}}
  - {op: QuantizeLinear, opset: 23+, types: {T1: *floats, T2: *floats, T3: *codes}}
  - {op: DequantizeLinear, opset: 10-13, types: {T: [int8, uint8]}}
  - {op: DequantizeLinear, opset: 19-21, types: {T1: *codes, T2: *floats}}
  - {op: DequantizeLinear, opset: 23+, types: {T1: *codes, T2: *floats, T3: *floats}}
  - {op: com.microsoft::QuantizeLinear, opset: 1+, types: {T1: *floats, T2: *codes}}
  - {op: com.microsoft::DequantizeLinear, opset: 1+, types: {T1: *codes, T2: *floats}}
probed:
  - op: &quantisers [DequantizeLinear, QuantizeLinear, com.microsoft::DequantizeLinear, com.microsoft::QuantizeLinear]
conditions:
  - id: one-scale
    ops: *quantisers
    require: size of the second input is 1
    reason: Only the weights of a quantised group may have several.
  - {id: rank-at-most-5, ops: *quantisers, require: rank of the first input is at most 5}
