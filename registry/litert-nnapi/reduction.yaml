format: 2
target: litert-nnapi
kernels:
  - {op: ARG_MAX, opset: 1-2, since: 29, types: {T: [float, float16, any_8bit, any_int32], I: [int32, int64]}}
  - {op: ARG_MIN, opset: 1-2, since: 29, types: {T: [float, float16, any_8bit, any_int32], I: [int32, int64]}}
  - op: MEAN
    opset: 1-2
    since: 28
    types: {T: [float, any_8bit since 29]}
    when: [{id: rank, require: rank of input is at most 4}]
  - {op: REDUCE_ANY, opset: 1-2, since: 29, types: {T: all}}
  - {op: [REDUCE_MAX, REDUCE_MIN], opset: 1-2, since: 29, types: {T: [float, any_8bit]}}
  - {op: [REDUCE_PROD, SUM], opset: 1, since: 29, types: {T: float}}
  - op: TOPK_V2
    opset: 1-2
    since: 29
    types: {T: [float, any_8bit, any_int32], I: int32}
    when: [{id: constant-k, require: k is constant}]

conditions:
  - {id: int32-output, ops: [ARG_MAX, ARG_MIN], require: attribute output_type is INT32}
  - {id: constant-axis, ops: [ARG_MAX, ARG_MIN], if: type of axis is int64, require: axis is constant}
  - id: highest-axis
    ops: [ARG_MAX, ARG_MIN]
    if: type of axis is int64
    require: values of axis are at most 2147483647
  - id: lowest-axis
    ops: [ARG_MAX, ARG_MIN]
    if: type of axis is int64
    require: values of axis are at least -2147483648
  - {id: no-scalar-output, ops: [MEAN, REDUCE_ANY, REDUCE_PROD, SUM], require: rank of output is at least 1}
  - {id: no-scalar-input, ops: [REDUCE_MAX, REDUCE_MIN], require: rank of input is at least 1}
