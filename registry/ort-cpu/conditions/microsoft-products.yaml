format: 2
target: ort-cpu
domain: com.microsoft
# What the kernels of products, experts and weights in blocks refuse, measured on each release's wheel.
conditions:
  - id: matmul-nbits-widths
    ops: [MatMulNBits]
    require: attribute bits is 2, 4 or 8
    presumed: true
    reason: Other widths are not implemented.
    since: "1.16.2"
  - id: matmul-nbits-8-bits
    ops: [MatMulNBits]
    require: attribute bits is not 8
    presumed: true
    reason: That width is not implemented.
    since: "1.16.2"
    until: "1.21"
  - id: matmul-nbits-2-bits
    ops: [MatMulNBits]
    require: attribute bits is not 2
    presumed: true
    reason: That width is not implemented.
    since: "1.16.2"
    until: "1.23.1"
  - id: matmul-nbits-8-bits-accuracy
    ops: [MatMulNBits]
    if: attribute bits is 8
    require: attribute accuracy_level is 4
    presumed: true
    reason: That width is implemented with int8 arithmetic only, and fails when it runs.
    since: "1.22"
    until: "1.22"
  - id: matmul-nbits-8-bits-constant
    ops: [MatMulNBits]
    if: attribute bits is 8
    require: B is constant
    presumed: true
    reason: That width is implemented for weights that are packed at load only.
    since: "1.22"
    until: "1.22"
  - id: matmul-nbits-8-bits-order
    ops: [MatMulNBits]
    if: attribute bits is 8
    require: g_idx is not present
    presumed: true
    reason: That width cannot be reordered, and fails when it runs.
    since: "1.22"
  - id: matmul-nbits-8-bits-zero-points
    ops: [MatMulNBits]
    if: attribute bits is 8 and zero_points is present
    require: type of zero_points is uint8
    presumed: true
    reason: That width takes packed zero points only.
    since: "1.22"
  - id: matmul-nbits-2-bits-float16
    ops: [MatMulNBits]
    if: type of A is float16 and g_idx is not present and zero_points is not present or type of zero_points is uint8
    require: attribute bits is not 2
    presumed: true
    reason: That width is implemented for float only, and fails when it runs.
    since: "1.24"
    until: "1.27"
  - id: matmul-nbits-2-bits-order
    ops: [MatMulNBits]
    if: attribute bits is 2
    require: g_idx is not present
    presumed: true
    reason: That width cannot be reordered, and fails when it runs.
    since: "1.24"
    until: "1.26"
  - id: matmul-nbits-2-bits-order-zero-points
    ops: [MatMulNBits]
    if: attribute bits is 2 and g_idx is present and zero_points is present
    require: type of zero_points is uint8
    presumed: true
    reason: When reordered, that width takes packed zero points only.
    since: "1.27"
  - id: matmul-nbits-2-bits-zero-points
    ops: [MatMulNBits]
    if: attribute bits is 2 and zero_points is present
    require: type of zero_points is uint8
    presumed: true
    reason: That width takes packed zero points only.
    since: "1.24"
    until: "1.26"
  - id: matmul-nbits-2-bits-block-size
    ops: [MatMulNBits]
    if: attribute bits is 2
    require: attribute block_size is at most 256
    presumed: true
    reason: Quantise in smaller blocks, or the model fails to load.
    since: "1.32"
  - id: matmul-nbits-large-blocks
    ops: [MatMulNBits]
    require: attribute block_size is at most 256
    presumed: true
    reason: Quantise in smaller blocks, or the model fails to load.
    since: "1.27"
    until: "1.31"
  - id: matmul-nbits-block-size
    ops: [MatMulNBits]
    if: attribute block_size is at most 1024
    require: attribute block_size is 16, 32, 64, 128, 256, 512 or 1024
    presumed: true
    reason: Quantise in blocks whose size is a power of 2, from 16 up.
    since: "1.23"
  - id: matmul-nbits-weights
    ops: [MatMulNBits]
    if: B is not constant
    require: packed weight is laid out as the attributes say
    presumed: true
    reason: It must have the shape [N, blocks, block_size * bits / 8], where blocks is K / block_size, rounded up.
    since: "1.23"
    until: "1.27"
  - id: matmul-nbits-any-weights
    ops: [MatMulNBits]
    if: attribute weight_prepacked is not present or attribute weight_prepacked is 0
    require: packed weight is laid out as the attributes say
    presumed: true
    reason: It must have the shape [N, blocks, block_size * bits / 8], where blocks is K / block_size, rounded up.
    since: "1.28"
  - id: matmul-nbits-scales
    ops: [MatMulNBits]
    require: block scale is laid out as the attributes say
    presumed: true
    reason: It must have the shape [N, blocks] or [N * blocks], where blocks is K / block_size, rounded up.
    since: "1.23"
  - id: matmul-nbits-zero-points
    ops: [MatMulNBits]
    require: block zero point is laid out as the attributes say
    presumed: true
    reason: It must be shaped like the scales, with each row packed if it is uint8.
    since: "1.23"
  - id: matmul-nbits-order
    ops: [MatMulNBits]
    require: group index is laid out as the attributes say
    presumed: true
    reason: It needs one entry for each of the K rows, which may be padded to whole blocks.
    since: "1.23"

  - id: matmul-bnb4-block-size
    ops: [MatMulBnb4]
    require: attribute block_size is 16, 32, 64, 128 or 256
    presumed: true
    reason: Other sizes are not implemented, and fail when they run.
    since: "1.16.2"
  - id: matmul-bnb4-weights
    ops: [MatMulBnb4]
    require: size of B times 2 is at least attribute K times attribute N
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.26"
  - id: matmul-bnb4-scales
    ops: [MatMulBnb4]
    require: size of absmax times attribute block_size is at least attribute K times attribute N
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.26"

  - id: gather-blocks-size
    ops: [GatherBlockQuantized]
    if: type of data is int4, uint4 or uint8 and attribute block_size is at most 1024
    require: attribute block_size is 16, 32, 64, 128, 256, 512 or 1024
    presumed: true
    reason: Quantise in blocks whose size is a power of 2, from 16 up.
    since: "1.20"
  - id: gather-blocks-uint8-zero-points
    ops: [GatherBlockQuantized]
    if: type of data is uint8
    require: zero_points is not present
    presumed: true
    reason: They are not implemented for uint8 data.
    since: "1.22"
    until: "1.22"
  - id: gather-blocks-uint8-axis
    ops: [GatherBlockQuantized]
    if: type of data is uint8
    require: attribute quantize_axis is -1 or attribute quantize_axis is the same as rank of data minus 1
    presumed: true
    reason: Packed data is quantised along its last axis, or the kernel fails when it runs.
    since: "1.23"
  - id: gather-blocks-packed-zero-points
    ops: [GatherBlockQuantized]
    if: type of data is uint8
    require: gathered zero point is packed like the data
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.23"
  - id: gather-blocks-4-or-8-bits
    ops: [GatherBlockQuantized]
    require: attribute bits is 4 or 8
    presumed: true
    reason: Other widths are not implemented, and the model fails to load.
    since: "1.23"
    until: "1.26"
  - id: gather-blocks-uint8-bits
    ops: [GatherBlockQuantized]
    if: type of data is uint8
    require: attribute bits is 2, 4 or 8
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.27"
  - id: gather-blocks-int4-bits
    ops: [GatherBlockQuantized]
    if: type of data is int4 or uint4
    require: attribute bits is 4
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.27"

  - id: integer-product-row-zero-points
    ops: [MatMulIntegerToFloat]
    require: size of a_zero_point is 1
    presumed: true
    reason: A zero point per row is not implemented, and fails when it runs.
  - id: integer-product-zero-points
    ops: [DynamicQuantizeMatMul, MatMulIntegerToFloat]
    require: B zero point is no finer than per column
    presumed: true
    reason: The kernel fails when it runs.
  - id: integer-product-bias
    ops: [DynamicQuantizeMatMul, MatMulIntegerToFloat]
    if: rank of B is at least 2
    require: size of bias is the same as entry -1 of shape of B
    presumed: true
    reason: It needs one value for each column, and fails when it runs.
    since: "1.27"

  - id: fused-gemm-activation
    ops: [FusedGemm]
    require: attribute activation is Celu, Elu, HardSigmoid, LeakyRelu, ParametricSoftplus, Relu, ScaledTanh, Selu,
      Sigmoid, Softplus, Softsign, Tanh or ThresholdedRelu
    presumed: true
    reason: No other can be fused, and the model fails to load.
  - id: fused-gemm-without-activation
    ops: [FusedGemm]
    require: attribute activation is present
    presumed: true
    reason: The model fails to load otherwise. Use Gemm.
  - id: fused-gemm-alpha
    ops: [FusedGemm]
    if: attribute activation is Celu, Elu, HardSigmoid, LeakyRelu, ParametricSoftplus, ScaledTanh, Selu or
      ThresholdedRelu
    require: attribute activation_alpha is present
    presumed: true
    reason: It has no default, and the model fails to load.
  - id: fused-gemm-beta
    ops: [FusedGemm]
    if: attribute activation is HardSigmoid, ParametricSoftplus or ScaledTanh
    require: attribute activation_beta is present
    presumed: true
    reason: It has no default, and the model fails to load.
  - id: fused-gemm-gamma
    ops: [FusedGemm]
    if: attribute activation is Selu
    require: attribute activation_gamma is present
    presumed: true
    reason: It has no default, and the model fails to load.
  - id: distance-metric
    ops: [CDist]
    require: attribute metric is euclidean or sqeuclidean
    presumed: true
    reason: Other metrics are not implemented, and the model fails to load.

  - id: experts-third-layer
    ops: [MoE, QMoE]
    require: fc3_experts_weights is not present
    presumed: true
    reason: A separate gate is not implemented, and fails when it runs. Fuse it into fc1, with swiglu_fusion 1.
    since: "1.23"
  - id: experts-swiglu
    ops: [MoE]
    if: attribute activation_type is swiglu
    require: attribute swiglu_fusion is 1
    presumed: true
    reason: Only the interleaved layout is implemented.
    since: "1.23"
  - id: quantized-experts-swiglu
    ops: [QMoE]
    if: attribute activation_type is swiglu
    require: attribute swiglu_fusion is 1
    presumed: true
    reason: Only the interleaved layout is implemented.
    since: "1.25"
  - id: experts-at-least-one
    ops: [MoE, QMoE]
    require: attribute k is at least 1
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.29"
  - id: quantized-experts-fc1-scales
    ops: [QMoE]
    if: attribute quant_type is not present or attribute quant_type is int
    require: fc1_scales is present
    presumed: true
    reason: The process crashes otherwise.
    since: "1.27"
  - id: quantized-experts-fc2-scales
    ops: [QMoE]
    if: attribute quant_type is not present or attribute quant_type is int
    require: fc2_scales is present
    presumed: true
    reason: The process crashes otherwise.
    since: "1.27"
  - id: quantized-experts-bits
    ops: [QMoE]
    require: attribute expert_weight_bits is 2, 4 or 8
    presumed: true
    reason: Other widths are not implemented.
    since: "1.23"
    until: "1.31"
  - id: quantized-experts-block-size
    ops: [QMoE]
    if: attribute block_size is at most 1024
    require: attribute block_size is 0, 16, 32, 64, 128, 256, 512 or 1024
    presumed: true
    reason: Quantise in blocks whose size is a power of 2, from 16 up.
    since: "1.23"
