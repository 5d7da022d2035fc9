format: 2
target: ort-cpu
evidence: run
# Models whose every node has a way to run, and which the runtime breaks as it rewrites them. Measured on each wheel.
optimiser_faults:
  - id: relu-into-clip
    chain: [Relu, Clip]
    if: min is constant
    require: type of T is float, float16 or bfloat16
    before_placement: true
    optimiser: FuseReluClip
    reason: The optimiser folds a Relu into the Clip after it, cannot read a minimum of this type, and fails the load.

  - id: pad-into-pool
    chain:
      - ops: Pad
        where:
          - {require: version is at most 19, until: "1.24"}
          - input count is at most 3
          - attribute mode is constant
          - attribute value is 0
          - pads is constant
          - constant_value is constant
          - values of constant_value is 0
      - {ops: Cast, optional: true, where: [{require: input is not present, until: "1.18.0"}]}  # that is, from 1.19
      - ops: [AveragePool, MaxPool]
        where:
          - output count is 1
          - attribute auto_pad is NOTSET
          - {require: attribute count_include_pad is not present, until: "1.18.0"}  # that is, MaxPool
          - {require: attribute pads is present, until: "1.19.0"}
          - {if: attribute count_include_pad is 0, require: attribute pads is 0, since: "1.21"}
    checks: [adds-pads]
    require: attribute pads is below attribute kernel_shape
    before_placement: true
    optimiser: Pad_Fusion
    reason: The optimiser folds a Pad into the pool after it, whose pads then reach its kernel's size, and fails the load.
    since: "1.17"
    until: "1.31"

  - id: quick-gelu
    chain: [Sigmoid, Mul]
    checks: [rejoins]
    require: type of T is not double
    optimiser: QuickGeluFusion
    reason: The optimiser fuses x * Sigmoid(x) into QuickGelu, which has no kernel for double, and fails the load.
    until: "1.30"
  - id: scaled-quick-gelu
    chain:
      - ops: Mul
        where:
          - {if: A is constant, require: size of A is 1}
          - {if: A is constant, require: rank of A is at most 1}
          - {if: B is constant, require: size of B is 1}
          - {if: B is constant, require: rank of B is at most 1}
      - Sigmoid
      - Mul
    checks: [rejoins]
    require: type of T is not double
    optimiser: QuickGeluFusion
    reason: The optimiser fuses x * Sigmoid(a * x) into QuickGelu, which has no kernel for double, and fails the load.
    until: "1.30"
  - id: inlined-quick-gelu
    domain: com.microsoft
    chain: [QuickGelu]
    without_kernel: true
    require: type of T is not double
    optimiser: QuickGeluFusion
    reason: There is no kernel for double. The optimiser fuses the inlined body into QuickGelu again, and fails the load.
    until: "1.30"

  - &transposed
    id: transpose-into-matmul
    chain:
      - ops: Transpose
        shared_with: nodes
        where:
          - attribute perm is [1, 0], [0, 2, 1], [0, 1, 3, 2] or [0, 1, 2, 4, 3]
          - {if: attribute perm is not present, require: rank of data is 2}
      - {ops: Cast, optional: true}
      - MatMul
    checks: [keeps-transpose]
    require: type of T is not double
    optimiser: MatmulTransposeFusion
    reason: The optimiser fuses Transpose and MatMul into FusedMatMul, which has no kernel for double, and fails the load.
    until: "1.21"
  - {<<: *transposed, checks: [keeps-transpose, distinct-inputs], since: "1.22", until: "1.25.1"}
  - <<: *transposed
    id: batch-transpose-into-matmul
    until: "1.25.1"
    chain:
      - ops: Transpose
        shared_with: nodes
        where:
          - attribute perm is present
          - attribute perm is [1, 0, 2], [1, 2, 0], [1, 2, 0, 3] or [1, 2, 3, 0]
      - ops: MatMul
        where: [rank of A is at least 3, rank of B is at least 3, rank of A is the same as rank of B]
  - &resized
    id: transposes-around-resize-axes
    chain:
      - &layout
        ops: Transpose
        where: [{require: "attribute perm is [0, 2, 3, 1] or [0, 3, 1, 2]", since: "1.17"}, attribute perm is present]
      - ops: Resize
        where: [version is at least 18, attribute axes is present, length of attribute axes is below rank of X]
    checks: [leads-to-transpose]
    optimiser: TransposeOptimizer_CPUExecutionProvider
    reason: >-
      The optimiser moves the Transpose past the Resize, reorders its scales or sizes as if it had no axes, and fails.
      Give them for every axis.
    since: "1.17"
  - {<<: *resized, id: early-transposes-around-resize-axes, optimiser: TransposeOptimizer, since: "1.16", until: "1.16.2"}
  - <<: *resized
    id: transpose-into-8-bit-resize-axes
    chain:
      - *layout
      - ops: Resize
        where:
          - version is at least 18
          - attribute axes is present
          - length of attribute axes is below 4
          - attribute mode is linear
          - type of X is int8 or uint8
    checks: []
  - &cubic
    id: transposes-around-cubic-resize
    chain:
      - {ops: Transpose, where: [attribute perm is present, "attribute perm is [0, 3, 1, 2]"]}
      - {ops: Resize, where: [attribute mode is cubic, version is at most 13 or attribute antialias is 0]}
    checks: [leads-to-transpose]
    require: type of X is not float
    optimiser: TransposeOptimizer_CPUExecutionProvider
    reason: The optimiser moves the Transpose past the Resize, whose cubic mode then meets channels last, and fails.
    since: "1.17"
    until: "1.21"
  - {<<: *cubic, id: early-transposes-around-cubic-resize, optimiser: TransposeOptimizer, since: "1.16", until: "1.16.2"}
  - id: transposes-mend-cubic-resize
    outcome: may-run
    chain:
      - {ops: Transpose, where: [attribute perm is present, "attribute perm is [0, 2, 3, 1]"]}
      - {ops: Resize, where: [attribute mode is cubic]}
    checks: [leads-to-transpose]
    reason: The optimiser may move the Transpose past the Resize, which then meets channels first.
    until: "1.21"
  - id: gemm-into-activation
    chain: [Gemm, {ops: [Relu, Sigmoid, Tanh]}]
    require: type of T is not double
    optimiser: GemmActivationFusion
    reason: The optimiser fuses Gemm and its activation into FusedGemm, which has no kernel for double, and fails the load.
    until: "1.17.0"

  - id: matmul-integer-to-float
    chain: [MatMulInteger, Cast, {ops: Mul, beside: Mul}]
    require: type of T is float or float16
    optimiser: MatMulIntegerToFloatFusion
    reason: The optimiser fuses a scaled MatMulInteger into MatMulIntegerToFloat, which forbids this type, and fails the load.

  - id: layer-normalization
    outcome: may-run
    chain: [ReduceMean, {ops: Sub, shared_with: nodes}, Pow, ReduceMean, Add, Sqrt, Div, Mul, Add]
    require: type of T is not bfloat16
    from_opset: 17
    before_placement: true
    reason: The optimiser may fuse it into a LayerNormalization, which has a kernel.
    since: "1.30"
  - id: float16-norm
    chain:
      - {ops: Pow, where: [type of X is float16]}
      - &cast {ops: Cast, optional: true}  # those around a node that a converter left as float are removed
      - ReduceMean
      - *cast
      - Add
      - *cast
      - Sqrt
      - *cast
      - Div
      - {ops: Mul, optional: true}
      - *cast
      - Mul
    checks: [cast-exponent, rms-norm]
    optimiser: SimplifiedLayerNormFusion
    reason: The optimiser fuses a float16 norm after casting it, loses the exponent that it shares, and fails the load.
    since: "1.23"
    until: "1.27"
  - id: norm-with-computed-exponent
    chain: [{ops: Pow, where: [Y is not constant, type of X is float or double]}, ReduceMean, Add, Sqrt, Div, Mul]
    checks: [computed-exponent, rms-norm]
    optimiser: SimplifiedLayerNormFusion
    reason: The optimiser fuses this norm, loses the exponent because a node makes it, and fails the load.
    until: "1.27"

  - id: dropout-kept
    chain: [{ops: Dropout, where: [version is at least 22]}]
    without_kernel: true
    require: type of T is float, double or float16
    reason: There is no kernel for this type, and the optimiser does not remove this version of Dropout.
    since: "1.21"
    until: "1.24"
  - id: body-of-an-old-opset
    chain: [{ops: [LayerNormalization, LogSoftmax, Softmax]}]
    without_kernel: true
    from_opset: 18
    reason: There is no kernel for this type. The inlined body gives axes as an attribute, and the model fails to load.
    until: "1.16.2"
  - id: loss-body-of-an-old-opset
    chain: [SoftmaxCrossEntropyLoss]
    without_kernel: true
    from_opset: 18
    require: type of T is not float16
    reason: The LogSoftmax in its body is inlined too, gives axes as an attribute, and the model fails to load.
    until: "1.16.2"
  - id: body-of-mixed-types
    chain: [MeanVarianceNormalization]
    without_kernel: true
    reason: There is no kernel for this type. The inlined body is for float, and the model fails to load.
    until: "1.16.2"
  - id: body-without-axes
    chain: [{ops: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceSumSquare]}]
    without_kernel: true
    require: axes is present
    reason: There is no kernel for this type. The inlined body needs the axes, and fails when it runs.
    until: "1.16.2"
  - id: attention-body-between-casts
    chain: [Attention]
    without_kernel: true
    require: type of T1 is not float16
    reason: >-
      There is no kernel for a mask of this type. The runtime casts the inlined body wrongly, and fails the load. Make the
      mask bool or float16.
    until: "1.30"
  - id: attention-body-mask-type
    chain: [{ops: Attention, where: [attn_mask is present]}]
    without_kernel: true
    require: type of U is bool or float
    reason: There is no kernel for these types. The inlined body adds the mask to floats, and the model fails to load.
    until: "1.23.1"
  - id: attention-body-causal-mask
    chain: [{ops: Attention, where: [attn_mask is present, attribute is_causal is 1]}]
    without_kernel: true
    require: type of U is bool or float
    reason: There is no kernel for these types. The inlined body adds the mask to floats, and the model fails to load.
    since: "1.24"
    until: "1.31"
  - id: sequence-between-casts
    chain: [SplitToSequence]
    require: type of T is not float16
    reason: There is no kernel for float16. The runtime cannot cast the sequence back, and the model fails to load.
    until: "1.16.2"
