format: 2
target: litert-nnapi
kernels:
  - op: RESHAPE
    opset: 1
    types: {T: [float, any_8bit, any_int32 since 1000006]}
    when:
      - {id: input-rank, require: rank of input is at most 4}
      - {id: output-rank, require: rank of output is at most 4}
      - {id: constant-shape, require: shape is constant}
      - {id: new-shape, if: input count is 1, require: length of attribute new_shape is at least 1}
      - id: no-scalar-output
        if: input count is 1 and length of attribute new_shape is 1
        require: attribute new_shape is not 0
  - op: SQUEEZE
    opset: 1
    since: 28
    when: [{id: explicit-axes, until: 28, require: length of attribute squeeze_dims is at least 1}]
  - op: EXPAND_DIMS
    opset: 1
    since: 29
    types: {T: [float, float16, any_8bit, any_int32], I: int32}
  - op: TRANSPOSE
    opset: 1-2
    since: 28
    when: [{id: constant-permutation, require: permutation is constant}]
  - {op: DEPTH_TO_SPACE, opset: 1+, types: {T: [float, any_8bit]}}
  - {op: SPACE_TO_DEPTH, opset: 1-2, types: {T: [float, any_8bit]}}
  - {op: SPACE_TO_BATCH_ND, opset: 1-2, since: 28, types: {T: all}}
  - op: BATCH_TO_SPACE_ND
    opset: 1-2
    since: 28
    when:
      - {id: constant-crops, require: crops is constant}
      - {id: two-axes, require: every entry of the shape of crops is 2}
      - {id: four-crops, if: own type of crops is int32, require: size of crops is 4}
      - {id: two-wide-crops, if: own type of crops is int64, require: size of crops is 2}
      - {id: no-crops, require: values of crops are 0}
  - op: REVERSE_V2
    opset: 1-3
    since: 1000007
    types: {T: [float, any_8bit, any_int32]}

  - op: CONCATENATION
    opset: 1-2
    types: {T: [float, float16, any_8bit]}
    when:
      - {id: no-activation, require: attribute fused_activation_function is NONE}
      - {id: rank, require: rank of the first input is at most 4}
      - id: same-scale
        until: 28
        if: type of T is uint8 or quint8
        require: scale of every input is the same as the scale of the first input
      - id: same-zero-point
        until: 28
        if: type of T is uint8 or quint8
        require: zero point of every input is the same as the zero point of the first input
  - op: PACK
    opset: 1-2
    since: 30
    types: {T: [float, any_int8, any_uint8 since 1000006, any_int32 since 1000006]}
    when: [{id: not-last-axis, until: 31, require: axis counted from the end of output is not -1}]
  - op: UNPACK
    opset: 1-2
    since: 30
    types: {T: [float, any_8bit]}
    when:
      - {id: rank, require: "rank of input is 2, 3 or 4"}
      - {id: not-last-axis, require: axis counted from the end of input is not -1}
  - {op: SPLIT, opset: 1-3, since: 29, types: {T: [float, any_uint8, any_int32, any_int8 since 30], I: int32}}
  - op: SPLIT_V
    opset: 1-2
    since: 30
    types: {T: [float, any_8bit, any_int32], I: int32, J: int32}
    when:
      - {id: sizes-vector, require: rank of size_splits is 1}
      - {id: constant-sizes, require: size_splits is constant}
      - {id: no-empty-part, require: values of size_splits are not 0}
      - id: no-empty-rest
        require: inferred split size is not 0
        reason: That is the size of the part given as -1.
  - op: SLICE
    opset: 1-2
    since: 29
    types: {T: [float, any_8bit, any_int32], I: int32}
    when: [{id: int32-size, require: own type of size is int32 or qint32}]
  - {op: STRIDED_SLICE, opset: 1-2, since: 28, types: {T: [float, any_8bit]}}

  - {op: [PAD, PADV2], opset: 1-2, since: 28, types: {T: [float, any_8bit since 29]}}
  - {op: MIRROR_PAD, opset: 1-2, since: 1000007, types: {T: [float, any_8bit, any_int32]}}
  - {op: TILE, opset: 1, since: 29, types: {T: [float, any_8bit, any_int32], I: int32}}
  - op: FILL
    opset: 1
    since: 30
    types: {T: [float, any_int32, any_int64], I: [int32, int64]}
    when:
      - {id: constant-shape, require: shape is constant}
      - {id: no-scalar-output, require: size of shape is not 0}
      - {id: largest-dimension, require: values of shape are at most 2147483647}
      - {id: smallest-dimension, require: values of shape are at least -2147483648}
      - id: highest-value
        if: type of value is int64 or qint64 and value is constant
        require: values of value are at most 2147483647
      - id: lowest-value
        if: type of value is int64 or qint64 and value is constant
        require: values of value are at least -2147483648

  - op: GATHER
    opset: 1-2
    since: 29
    types: {T: [float, float16, any_8bit, any_int32], I: int32}
    when: [{id: no-scalar-indices, require: rank of indices is at least 1}]
  - {op: EMBEDDING_LOOKUP, opset: 1, types: {T: float}}
  - op: HASHTABLE_LOOKUP
    opset: 1
    when: [{id: float-output, require: own type of output is float}]
  - op: LSH_PROJECTION
    opset: 1
    when:
      - {id: not-sparse, until: 28, require: attribute type is not SPARSE}
      - {id: unweighted, since: 29, if: attribute type is SPARSE, require: input count is 2}

conditions:
  - {id: constant-axis, ops: [EXPAND_DIMS, SPLIT, SPLIT_V], require: axis is constant}
  - {id: not-empty, ops: [MIRROR_PAD, PAD, PADV2], require: size of input is not 0}
  - {id: paddings-input, ops: [PAD, PADV2], require: input count is at least 2}
  - {id: pads-with-zero, ops: [PAD, PADV2], until: 28, require: input count is not 3}
  - {id: input-count, ops: [MIRROR_PAD, REVERSE_V2], require: input count is 2}
