format: 2
target: litert-xnnpack
wrong_values:
  - id: empty-batch
    ops: [SPACE_TO_DEPTH]
    if: entry 0 of shape of input is 0
    reason: It never sets the output's other dimensions.
    since: "2.4"
    presumed: true
  - id: keeps-codes
    ops: [REDUCE_MAX, REDUCE_MIN]
    if: scale of input is not the same as scale of output
    reason: It copies the codes, and does not rescale them.
    since: "2.4"
    presumed: true
  - &shape
    id: empty-output
    ops: [AVERAGE_POOL_2D, STRIDED_SLICE]
    if: size of output is 0
    only_with: some empty shapes
    reason: The output gets another shape. An end of 0 stands for the whole axis.
    since: "2.4"
    presumed: true
  - {<<: *shape, id: own-output-shape, ops: [TRANSPOSE_CONV], if: transposed output is not consistent, only_with: VALID padding, reason: It works the shape out for itself.}
  - {id: short-permutation, since: "2.4", presumed: true, ops: [TRANSPOSE], if: type of I is int16, reason: It reads the permutation as int32.}
  - {id: fed-codes, ops: [BATCH_MATMUL], if: type of T is float and type of W is qint8 and input2 is not constant, reason: It gives zeros., since: "2.4", presumed: true}
