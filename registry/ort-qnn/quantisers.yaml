format: 2
target: ort-qnn
evidence: run
# The provider takes neither operator alone, so these were run beside another node, and `probe` leaves them as they are.
type_sets:
  qnn-codes: [int4, int8, int16, uint4, uint8, uint16]
kernels:
  - {op: QuantizeLinear, opset: 10-13, types: {T1: [float], T2: [int8, uint8]}}
  - {op: QuantizeLinear, opset: 19-21, types: {T1: [float, float16 since 2.6], T2: [qnn-codes]}}
  - {op: QuantizeLinear, opset: 23+, types: {T1: [float, float16 since 2.6], T2: [float, float16 since 2.6], T3: [qnn-codes]}}
  - {op: DequantizeLinear, opset: 10-13, types: {T: [int8, uint8]}}
  - {op: DequantizeLinear, opset: 19-21, types: {T1: [qnn-codes], T2: [float, float16 since 2.6]}}
  - {op: DequantizeLinear, opset: 23+, types: {T1: [qnn-codes], T2: [float, float16 since 2.6], T3: [float, float16 since 2.6]}}
  - {op: com.microsoft::QuantizeLinear, opset: 1+, types: {T1: [float, float16 since 2.6], T2: [qnn-codes]}}
  - {op: com.microsoft::DequantizeLinear, opset: 1+, types: {T1: [qnn-codes], T2: [float, float16 since 2.6]}}
probed:
  - op: [DequantizeLinear, QuantizeLinear, com.microsoft::DequantizeLinear, com.microsoft::QuantizeLinear]
conditions:
  - id: one-scale
    ops: [DequantizeLinear, QuantizeLinear, com.microsoft::DequantizeLinear, com.microsoft::QuantizeLinear]
    require: size of the second input is 1
    reason: Only the weights of a quantised group may have several.
  - {id: rank-at-most-5, ops: [DequantizeLinear, QuantizeLinear, com.microsoft::DequantizeLinear, com.microsoft::QuantizeLinear], require: rank of the first input is at most 5}
  - id: 4-bit-rank-at-most-4
    ops: [DequantizeLinear, com.microsoft::DequantizeLinear]
    require: rank of x is at most 4
    if: type of x is int4 or uint4 and readers of y are Conv or ConvTranspose and greatest of entries 2 to -1 of shape of x is above 1
    fails: true
    reason: The graph cannot be finalised.
