format: 2
target: ort-cpu
# What the optimiser gets wrong about the node before a QuantizeLinear. Each was dated on the wheels.
optimiser_faults:
  - id: transpose-into-float16-quantiser
    domain: com.microsoft
    outcome: may-fail
    chain: [{ops: QuantizeLinear, where: [type of x is float16, maker of x is Transpose]}]
    reason: >-
      The optimiser may move the Transpose on, and add a float16 QuantizeLinear after it has cast the others. That has no
      kernel, and fails the load. Quantise the float model.
    evidence: run
    until: "1.29"
wrong_values:
  - &relu
    id: drops-relu
    ops: [QuantizeLinear]
    if: >-
      type of y is int4 and maker of x is Relu and readers of x is QuantizeLinear and size of y_zero_point is 1 and
      y_zero_point is constant and values of y_zero_point is not -8
    presumed: true
    reason: The optimiser removes the Relu before it, although the zero point leaves room for negative values.
    since: "1.19"
  - &unsigned
    <<: *relu
    if: >-
      type of y is uint4 and maker of x is Relu and readers of x is QuantizeLinear and size of y_zero_point is 1 and
      y_zero_point is constant and values of y_zero_point is not 0
  - {<<: *relu, domain: com.microsoft}
  - {<<: *unsigned, domain: com.microsoft}
