format: 2
target: ort-cpu
# Quantised models that the optimiser rewrites into nodes whose kernels refuse them. Measured on each wheel.
optimiser_faults:
  # Scales that the fused kernel does not take.
  - &fused
    id: quantised-conv-per-axis
    chain: [Conv]
    checks: [quantised, ends-per-axis]
    optimiser: QDQSelectorActionTransformer
    reason: &per-tensor >-
      The optimiser fuses it with the quantisation around it, into a kernel that takes one scale for an activation.
      Quantise activations per tensor.
  - {<<: *fused, id: quantised-gemm-per-axis, chain: [Gemm], checks: [ends-per-axis], until: "1.27"}
  - {<<: *fused, id: quantised-matmul-per-axis, chain: [MatMul], until: "1.31"}
  - {<<: *fused, id: dequantised-matmul-per-axis, chain: [MatMul], checks: [float-output, input-per-axis]}
  - {<<: *fused, id: quantised-unary-per-axis, chain: [{ops: [GlobalAveragePool, LeakyRelu, Sigmoid]}]}
  - {<<: *fused, id: quantised-softmax-per-axis, chain: [Softmax], checks: [input-per-axis, constant-scales]}
  - {<<: *fused, id: quantised-concat-per-axis, chain: [Concat], checks: [lookup-per-axis], until: "1.31"}
  - {<<: *fused, id: quantised-where-per-axis, chain: [Where], checks: [lookup-per-axis]}
  - &scalar
    <<: *fused
    id: quantised-pool-scale-rank
    chain: [AveragePool]
    checks: [scale-not-scalar]
    reason: >-
      The optimiser fuses it with the quantisation around it, into an operator whose scales are scalars, and fails the
      load. Give each scale and zero point rank 0.
  - {<<: *scalar, id: quantised-binary-scale-rank, chain: [{ops: [Add, Mul]}], until: "1.31"}
  - &weights
    <<: *fused
    id: quantised-conv-weight-axis
    chain: [Conv]
    checks: [weights-off-axis]
    reason: >-
      The optimiser fuses it with the quantisation around it, into a kernel that takes one weight scale, or one for each
      output channel. Quantise the weights per tensor, or along that axis.
  - {<<: *weights, id: quantised-gemm-weight-axis, chain: [Gemm], until: "1.27"}
  - &matmul-weights
    <<: *weights
    id: quantised-matmul-weight-axis
    chain: [MatMul]
    checks: [quantised, weights-off-axis]
    reason: >-
      The optimiser fuses it with the quantisation around it, into a kernel that takes one scale for B, or one for each
      column of a matrix. Quantise B per tensor.
    until: "1.31"
  - <<: *fused
    id: dequantised-matmul-weight-axis
    chain: [MatMul]
    checks: [float-output, weights-off-axis]
    reason: >-
      The optimiser fuses it into MatMulIntegerToFloat, which takes one scale for B, or one for each column of a matrix.
      Quantise B per tensor.
  - <<: *fused
    id: quantised-concat-scale-type
    chain: [Concat]
    checks: [quantised]
    require: type of T is float
    reason: The optimiser fuses a Concat of quantised values into QLinearConcat, whose scales are float, and fails the load.
  - <<: *fused
    id: quantised-product-scale-type
    chain: [{ops: [Gemm, MatMul]}]
    checks: [quantised-inputs]
    require: type of T is not float16
    reason: The optimiser fuses a product of quantised values into a kernel that has no float16 scales, and fails the load.
    since: "1.29"
    until: "1.29"

  # Zero points.
  - <<: *fused
    id: quantised-conv-zero-points
    checks: [weight-zero-points-differ]
    reason: >-
      The optimiser fuses it into QLinearConv, which needs the same zero point for every filter. Quantise the weights
      symmetrically, or per tensor.
    until: "1.26"
  - <<: *fused
    id: quantised-gemm-no-zero-points
    chain: [Gemm]
    checks: [weight-zero-points-missing]
    reason: The optimiser fuses it into QGemm, which needs a zero point for each scale of B. Give B its zero points.
    until: "1.27"
  - <<: *fused
    id: int8-output-without-zero-point
    chain: [{ops: [Add, AveragePool, Concat, Gemm, GlobalAveragePool, LeakyRelu, Mul, Sigmoid, Softmax, Where]}]
    checks: [int8-without-zero-point]
    reason: >-
      The optimiser fuses it with the int8 QuantizeLinear after it, makes up a uint8 zero point, and fails the load.
      Give the QuantizeLinear a zero point.
  - <<: *fused
    id: clip-left-behind
    chain:
      - ops: [Add, AveragePool, Concat, Conv, Gemm, GlobalAveragePool, LeakyRelu, MatMul, Mul, Sigmoid, Softmax, Where]
    checks: [leaves-clip]
    reason: >-
      The optimiser fuses it with a QuantizeLinear beyond a Relu or Clip, leaves that node behind, and fails the load.
      Give the QuantizeLinear a zero point.
    since: "1.21"
    until: "1.30"
  - &where
    id: where-scalar-without-zero-point
    chain:
      - &bare {ops: DequantizeLinear, shared_with: anything, where: [x_zero_point is not present]}
      - &picks-scalar
        ops: Where
        where:
          - maker of X is nothing or Constant or maker of Y is nothing or Constant
          - {if: maker of X is nothing or Constant, require: rank of X is 0}
          - {if: maker of Y is nothing or Constant, require: rank of Y is 0}
    before_placement: true
    optimiser: WhereDummyDq
    reason: The optimiser quantises the scalar that it picks, reads a zero point that is not there, and crashes.
    since: "1.24"
    until: "1.25.1"
  - <<: *where
    id: quantised-where-scalar-without-zero-point
    chain: [*bare, *picks-scalar, QuantizeLinear]
    since: "1.26"
    until: "1.29"
  - <<: *where
    id: where-scalar-input
    chain:
      - {ops: DequantizeLinear, shared_with: anything, where: ["type of x is uint8, int8, uint16 or int16"]}
      - ops: Where
        where:
          - maker of X is nothing or maker of Y is nothing
          - {if: maker of X is nothing, require: rank of X is 0}
          - {if: maker of Y is nothing, require: rank of Y is 0}
          - {if: maker of X is nothing, require: X is not constant}
          - {if: maker of Y is nothing, require: Y is not constant}
    reason: The optimiser takes the scalar that it picks for a constant, and crashes.
  - id: int8-output-dtype
    chain: [{ops: QuantizeLinear, where: [version is at least 21, attribute output_dtype is 3]}]
    checks: [turns-unsigned]
    optimiser: QDQS8ToU8Transformer
    reason: >-
      The optimiser makes this int8 value uint8, keeps the attribute output_dtype, and fails the load. Remove the
      attribute, since the zero point gives the type.
  - id: int8-copied-forward
    chain: [{ops: [MaxPool, Reshape, Slice, Squeeze, Transpose, Unsqueeze]}]
    checks: [copies-int8]
    from_opset: 21
    optimiser: QDQS8ToU8Transformer
    reason: >-
      The optimiser quantises its output as int8 like its input, then makes only the zero point uint8, and fails the
      load. Quantise activations as uint8.
    since: "1.27"

  # Types that the fused operator forbids.
  - &typed
    <<: *fused
    id: quantised-4-bit
    chain: [Conv]
    checks: [4-bit]
    reason: >-
      The optimiser has it run on the quantised values, whose type it does not take, and fails the load. Quantise to
      int8 or uint8, or leave this node out.
  - <<: *typed
    id: quantised-4-bit-pool
    chain: [&max-pool {ops: MaxPool, where: [version is at least 12, {require: version is 12, until: "1.27"}]}]
  - {<<: *typed, id: quantised-float8-pool, chain: [*max-pool], checks: [float8]}
  - {<<: *typed, id: quantised-4-bit-reduction, chain: [{ops: [ReduceMax, ReduceMin]}], since: "1.20"}
  - {<<: *typed, id: quantised-int32, chain: [{ops: [Conv, Gemm, MatMul]}], checks: [quantised, int32]}
  - {<<: *typed, id: dequantised-int32, chain: [{ops: [Gemm, MatMul]}], checks: [float-output, int32], until: "1.31"}
  - <<: *typed
    id: quantised-float8
    chain:
      - ops: [Add, ArgMax, AveragePool, Concat, Conv, Gather, Gemm, GlobalAveragePool, LeakyRelu, MatMul, Mul, Sigmoid,
              Softmax, Split, Squeeze, Unsqueeze, Where]
    checks: [float8]
  - <<: *typed
    id: quantised-float8-movement
    chain: [{ops: [Flatten, GatherElements, ReduceMax, ReduceMin, Slice, Tile]}]
    checks: [float8]
    since: "1.20"
  - <<: *typed
    id: quantised-float8-depth
    chain: [DepthToSpace]
    checks: [float8]
    since: "1.21"
  - {<<: *typed, id: quantised-int8-depth, chain: [DepthToSpace], checks: [int8], since: "1.21", until: "1.27"}
  - <<: *typed
    id: quantised-float8-resize
    chain: [{ops: Resize, where: [{require: attribute mode is nearest, since: "1.27"}]}]
    checks: [float8]
  - <<: *typed
    id: quantised-float8-transpose
    chain: [{ops: Transpose, where: [{require: version is at most 13, since: "1.19"}]}]
    checks: [float8]
  - <<: *typed
    id: quantised-float8-reshape
    chain: [{ops: Reshape, where: [version is at most 19]}]
    checks: [float8]
    since: "1.18"
  - id: 4-bit-transpose
    chain: [{ops: Transpose, where: [version is at most 13]}]
    checks: [strands-transpose]
    before_placement: true
    reason: >-
      The optimiser moves it onto 4-bit values, which Transpose takes only from opset 21, and fails the load. Use that
      opset, or turn graph optimisation off.
  - id: float16-bias-scale
    chain: [{ops: [Conv, Gemm]}]
    checks: [bias-in-old-opset]
    require: type of T is not float16
    before_placement: true
    optimiser: WeightBiasQuantization
    reason: >-
      The optimiser quantises its bias with a float16 scale, which DequantizeLinear takes only from opset 19, and fails
      the load. Quantise the bias, or use a later opset.
    since: "1.21"
  - id: clip-into-odd-type
    chain: [Clip]
    checks: [clips-odd-type]
    optimiser: ClipQuantRewrite
    reason: >-
      The optimiser folds a Clip into the QuantizeLinear after it, cannot read a zero point of this type, and fails the
      load. Quantise to 8 or 16 bits.

  # Attributes that the fused kernel lacks.
  - <<: *fused
    id: quantised-pool-dilations
    chain: [{ops: AveragePool, where: [version is at least 19, attribute dilations is present]}]
    checks: [quantised]
    reason: The optimiser fuses it into QLinearAveragePool, which has no attribute dilations, and fails the load.
  - id: quantised-global-pool
    outcome: runs
    chain: [{ops: GlobalAveragePool, where: [rank of X is at least 6]}]
    checks: [quantised]
    reason: The optimiser fuses it into QLinearGlobalAveragePool, which takes any number of spatial axes.
  - <<: *fused
    id: quantised-cubic-resize
    chain: [{ops: Resize, where: [attribute mode is cubic]}]
    checks: [quantised]
    reason: The optimiser has it run on the quantised values, and the cubic mode takes only floats.
    until: "1.26"

  - <<: *fused
    id: outer-4-bit-weights
    chain:
      - ops: DequantizeLinear
        where:
          - type of x is int4 or uint4
          - attribute axis is 0
          - attribute block_size is 16, 32, 64, 128, 256, 512 or 1024
      - MatMul
    checks: [outer-weights]
    reason: >-
      The optimiser fuses it into MatMulNBits, looks for the weights and scales in this subgraph alone, and fails the
      load. Copy them into the subgraph.
    since: "1.19"
    until: "1.24"
  - <<: *fused
    id: dequantised-large-blocks
    chain:
      - ops: DequantizeLinear
        where:
          - type of x is int4, uint4, int8 or uint8
          - attribute axis is 0
          - attribute block_size is 512 or 1024
      - MatMul
    checks: [constant-weights]
    reason: The optimiser fuses it into MatMulNBits, which takes blocks of at most 256. Quantise in smaller blocks.
    since: "1.27"
    until: "1.29"
  - <<: *fused
    id: outer-weights
    chain:
      - ops: DequantizeLinear
        where:
          - type of x is int4, uint4, int8 or uint8
          - {if: rank of x_scale is 1, require: attribute axis is 1 or -1}
          - {if: rank of x_scale is 2, require: attribute axis is 0}
          - {if: rank of x_scale is 2, require: "attribute block_size is 16, 32, 64, 128, 256, 512 or 1024"}
          - {require: attribute block_size is at most 256, since: "1.30", until: "1.31"}
      - MatMul
    checks: [outer-weights]
    reason: >-
      The optimiser fuses it into MatMulNBits, looks for the weights and scales in this subgraph alone, and fails the
      load. Copy them into the subgraph.
    since: "1.25"

  - id: quantiser-fused-away
    chain:
      - DequantizeLinear
      - ops: [Add, AveragePool, Concat, Conv, DepthToSpace, Expand, Flatten, Gather, GatherElements, Gemm,
              GlobalAveragePool, LeakyRelu, MatMul, MaxPool, Mul, ReduceMax, ReduceMin, Reshape, Resize, Sigmoid, Slice,
              Softmax, Split, Squeeze, Tile, Transpose, Unsqueeze, Where]
      - {ops: [Clip, Relu], optional: true}
      - {ops: QuantizeLinear, where: [version is 23]}
    outcome: may-run
    reason: The optimiser may fuse the QuantizeLinear, which has no kernel at this opset, into the node before it.
    since: "1.23"
    until: "1.23.1"
