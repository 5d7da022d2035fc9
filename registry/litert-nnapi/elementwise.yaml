format: 2
target: litert-nnapi
kernels:
  - {op: ADD, opset: 1-2, types: {T: [float, any_8bit, any_int32 since 30]}}
  - {op: SUB, opset: 1-3, since: 28, types: {T: [float, any_8bit since 29, any_int32 since 30]}}
  - {op: MUL, opset: 1-2, types: {T: [float, any_8bit, any_int32 since 30]}}
  - op: MUL
    opset: 3
    types: {T: [float, any_8bit, any_int32 since 30]}
    when: [{id: accelerator, require: option accelerator is chosen}]
  - {op: DIV, opset: 1, since: 28, types: {T: float}}
  - op: SQUARED_DIFFERENCE
    opset: 1-2
    since: 28
    types: {T: [float, any_uint8 since 29, any_int8 since 30, any_int32 since 30]}
  - {op: [MAXIMUM, MINIMUM], opset: 1-3, since: 29, types: {T: [float, any_8bit, any_int32]}}
  - {op: [POW, ABS, COS, EXP, LOG, SIN, SQRT], opset: 1, since: 29, types: {T: float}}

  - {op: FLOOR, opset: 1, types: {T: all}}
  - {op: NEG, opset: 1-2, since: 29, types: {T: [float, any_int32]}}
  - {op: RSQRT, opset: 1-2, since: 29, types: {T: [float, any_8bit since 1000007]}}

  - {op: [EQUAL, GREATER, GREATER_EQUAL, LESS], opset: 1-2, since: 29, types: {T: [float, any_8bit, any_int32, bool]}}
  - {op: [LESS_EQUAL, NOT_EQUAL], opset: 1-2, since: 29, types: {T: [float, any_8bit, any_int32, bool]}}
  - {op: [LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR], opset: 1, since: 29, types: {T: bool}}
  - op: SELECT
    opset: 1-2
    since: 29
    types: {T: [float, any_8bit, any_int32]}
    when: [{id: same-shape, require: shape of condition is the same as the shape of x}]

  - op: CAST
    opset: 1
    since: 29
    types:
      T: [float, any_int32, any_uint8, any_int8 since 30]
      O: [float, any_int32, any_uint8, any_int8 since 30]
  - op: QUANTIZE
    opset: 1-2
    since: 29
    types: {T: [float, any_8bit], O: [any_uint8, any_int8 since 30]}
    when:
      - {id: input-scale, if: type of input is not float, require: scale of input is not 0}
      - {id: output-scale, require: scale of output is not 0}
  - op: DEQUANTIZE
    opset: 1-2
    types: {T: [any_uint8, any_int8 since 29]}
    when: [{id: symmetric, since: 29, until: 29, if: type of input is int8 or qint8, require: zero point of input is 0}]
  - op: DEQUANTIZE
    opset: 1+
    since: 30
    types: {T: float16}
    when: [{id: not-constant, require: input is not constant, reason: The readers of a constant take it directly.}]
  - op: DENSIFY
    opset: 1+
    since: 30
    when: [{id: constant-input, require: input is constant}]

conditions:
  - {id: rank, ops: [ADD, DIV, MUL, SQUARED_DIFFERENCE, SUB], require: rank of every input is at most 4}
  - id: int32-activation
    ops: [ADD, MUL, SUB]
    since: 30
    if: type of input1 is int32 or qint32
    require: attribute fused_activation_function is NONE
  - {id: first-scalar, ops: [MAXIMUM, MINIMUM], if: rank of input1 is 0, require: input1 is constant}
  - {id: second-scalar, ops: [MAXIMUM, MINIMUM], if: rank of input2 is 0, require: input2 is constant}
