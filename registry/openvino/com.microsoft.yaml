format: 2
target: openvino
domain: com.microsoft
kernels:
  - op: GatherBlockQuantized
    opset: 1+
    types: {T1: [uint8, int4, uint4], T2: [float], Tind: [int32, int64]}
    since: "2026.5"
  - {op: Attention, opset: 1+, types: {M: [int32], T: [float, float16, bfloat16]}, since: "2026.5"}
  - {op: BiasGelu, opset: 1+, types: {T: [floats, bfloat16]}}
  - {op: FusedMatMul, opset: 1+, types: {T: [floats, bfloat16]}, since: "2026.5"}
  - {op: Gelu, opset: 1+, types: {T: [floats, bfloat16]}, since: "2026.5"}
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [bfloat16], T_CACHE: [bfloat16], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float], T_CACHE: [float], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float, float16, bfloat16], T_CACHE: [int8, uint8], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: GroupQueryAttention
    opset: 1+
    types: {M: [int32], T: [float16], T_CACHE: [float16], T_KV_SCALE: [absent]}
    since: "2026.5"
  - op: MatMulNBits
    opset: 1+
    types: {T1: [float, float16, bfloat16], T2: [uint8], T3: [float, float16, bfloat16, uint8], T4: [int32]}
    since: "2026.5"
  - {op: QLinearAdd, opset: 1+, types: {T: [int8, uint8]}, since: "2026.5"}
  - {op: QLinearAveragePool, opset: 1+, types: {T: [int8, uint8]}, since: "2026.5"}
  - {op: QLinearLeakyRelu, opset: 1+, types: {T: [int8, uint8]}, since: "2026.5"}
  - {op: QLinearMul, opset: 1+, types: {T: [int8, uint8]}, since: "2026.5"}
  - {op: QLinearSigmoid, opset: 1+, types: {T: [int8, uint8]}, since: "2026.5"}
  - {op: QLinearWhere, opset: 1+, types: {B: [bool], T: [int8, uint8], TF: [float]}, since: "2026.5"}
  - {op: QuickGelu, opset: 1+, types: {T: [float]}}
  - {op: RotaryEmbedding, opset: 1+, types: {M: [int64], T: [float, float16, bfloat16]}, since: "2026.5"}
  - {op: SkipLayerNormalization, opset: 1+, types: {T: [float, float16, bfloat16], U: [absent]}, since: "2026.5"}
