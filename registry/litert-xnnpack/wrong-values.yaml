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
