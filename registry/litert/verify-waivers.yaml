format: 2
target: litert
# Wrong values that `opmatrix verify` finds in nodes which LiteRT runs without complaint.
waivers:
  - rule: wrong-value
    cases: ["another output scale"]
    reason: Most kernels only move or compare the codes. Converters give such a node one scale throughout.
  - rule: wrong-value
    ops: [GREATER, GREATER_EQUAL, LESS, LESS_EQUAL]
    cases: ["T=qint16 [two scales]", "T=qint32 [two scales]", "T=qint64 [two scales]"]
    reason: Beyond 8 bits, the codes are compared as they are.
  - rule: wrong-value
    cases: ["zero points"]
    reason: The 16-bit kernels assume that there is no zero point, as the quantisation specification says.
  - rule: wrong-value
    ops: [GATHER]
    cases: ["int4 [axis=-1]"]
    reason: Packed values are copied by the byte, so each slice must have an even number.
  - rule: wrong-value
    ops: [REDUCE_WINDOW]
    cases: ["reduce_function=ADD", "reduce_function=MUL"]
    reason: The codes of quantised values are added or multiplied as they are.
  - rule: wrong-value
    ops: [MUL]
    cases: ["O=uint32 T=int32 [fused", "O=uint32 T=uint32 [fused_activation_function=RELU_N1_TO_1"]
    reason: The activation's limits are taken in the output's unsigned type.
