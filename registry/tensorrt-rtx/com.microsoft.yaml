format: 2
target: tensorrt-rtx
domain: com.microsoft
kernels:
  - {op: DequantizeLinear, opset: 1+, types: {T1: [int8, uint8, int4], T2: [float, float16]}}
  - {op: GatherND, opset: 1+, types: {T: [floats, int8, int32, int64, bool], Tind: [int32, int64]}}
  - {op: Gelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: GridSample, opset: 1+, types: {T1: [floats], T2: [floats]}}
  - {op: MultiHeadAttention, opset: 1+, types: {M: [absent], QK: [absent], T: [float, float16, bfloat16]}}
  - {op: Pad, opset: 1+, types: {T: [floats]}}
  - {op: QuantizeLinear, opset: 1+, types: {T1: [float, float16], T2: [int8, uint8, int4]}}
  - {op: Range, opset: 1+, types: {T: [int32, int64]}}
  - {op: RotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16, bfloat16]}}
  - {op: SkipSimplifiedLayerNormalization, opset: 1+, types: {T: [float, float16, bfloat16], U: [absent]}}
  - {op: Trilu, opset: 1+, types: {T: [floats, bfloat16, int8, int32, int64, bool]}}
