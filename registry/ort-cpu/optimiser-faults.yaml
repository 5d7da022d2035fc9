format: 1
target: ort-cpu
# Models whose every node has a kernel, and which the graph optimiser then breaks.
optimiser_faults:
  - id: relu-into-clip
    chain: [Relu, Clip]
    if: min is constant
    require: type of T is float, float16 or bfloat16
    before_placement: true
    optimiser: FuseReluClip
    reason: The optimiser folds a Relu into the Clip after it, cannot read a minimum of this type, and fails the load.
  - id: quick-gelu
    chain: [Sigmoid, Mul]
    rejoins: true
    require: type of T is not double
    optimiser: QuickGeluFusion
    reason: The optimiser fuses x * Sigmoid(x) into QuickGelu, which has no kernel for double, and fails the load.
    until: "1.30"
  - id: scaled-quick-gelu
    chain: [Mul, Sigmoid, Mul]
    rejoins: true
    require: type of T is not double
    optimiser: QuickGeluFusion
    reason: The optimiser fuses x * Sigmoid(a * x) into QuickGelu, which has no kernel for double, and fails the load.
    until: "1.30"
