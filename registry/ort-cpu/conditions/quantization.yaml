format: 2
target: ort-cpu
evidence: run
# Quantisation and casts: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: matmul-integer-zero-point
    ops: [MatMulInteger, QLinearMatMul]
    require: size of a_zero_point is 1
    presumed: true
    reason: A zero point per row is not implemented, and fails when it runs.
  - id: quantize-scale-type
    ops: [QuantizeLinear]
    if: version is at least 23
    require: type of y_scale is the same as type of x
    reason: The kernel reads the scale in the input's type, and fails when it runs.
    since: "1.24"
    until: "1.31"
  - id: dequantize-scale-type
    ops: [DequantizeLinear]
    if: version is at least 23
    require: type of y is the same as type of x_scale
    reason: The kernel writes its output in the scale's type, and fails when it runs.
    since: "1.23"
    until: "1.30"
  - id: quantize-blocks
    ops: [QuantizeLinear]
    if: attribute block_size is at least 1
    require: rank of y_scale is at most 1
    reason: Blocks are not implemented, and the kernel fails when it runs.
    since: "1.18"
    until: "1.18.0"
  - id: dequantize-blocks
    ops: [DequantizeLinear]
    if: attribute block_size is at least 1
    require: rank of x_scale is at most 1
    reason: Blocks are not implemented, and the kernel fails when it runs.
    since: "1.18"
    until: "1.18.0"
  - id: quantize-one-block
    ops: [DequantizeLinear, QuantizeLinear]
    if: attribute block_size is not 0
    require: shape of the second input is not [1]
    presumed: true
    reason: The kernel takes one scale as per tensor, and fails when it runs. Set block_size to 0.
    since: "1.19"
  - id: quantize-scalar-block
    ops: [DequantizeLinear, QuantizeLinear]
    if: attribute block_size is not 0
    require: rank of the second input is the same as rank of x
    presumed: true
    reason: The kernel fails when it runs. Set block_size to 0 for one scale, or one for each index of an axis.
    since: "1.19"
  - id: quantize-precision
    ops: [QuantizeLinear]
    require: attribute precision is 0, 1 or 10
    presumed: true
    reason: Only float and float16 are implemented, and the model fails to load.
    since: "1.32"
  - id: dequantize-int32-zero-point
    ops: [DequantizeLinear]
    if: type of x is int32
    require: values of x_zero_point is 0
    presumed: true
    reason: The kernel fails when it runs.
    until: "1.23.1"
  - id: dequantize-float8-zero-point
    ops: [DequantizeLinear]
    if: type of x is float8e4m3fn, float8e4m3fnuz, float8e5m2 or float8e5m2fnuz
    require: values of x_zero_point is 0
    presumed: true
    reason: The kernel fails when it runs.
  - id: matmul-integer-columns
    ops: [MatMulInteger]
    require: B zero point is no finer than per column
    presumed: true
    reason: The kernel fails when it runs.
  - id: qlinear-matmul-zero-point-columns
    ops: [QLinearMatMul]
    require: b zero point is no finer than per column
    presumed: true
    reason: The kernel fails when it runs.
  - id: qlinear-matmul-scale-columns
    ops: [QLinearMatMul]
    require: b scale is no finer than per column
    presumed: true
    reason: The kernel fails when it runs.
  - id: qlinear-matmul-input-scale
    ops: [QLinearMatMul]
    require: size of a_scale is 1
    presumed: true
    reason: A scale per row is not implemented, and fails when it runs.
  - id: qlinear-matmul-output-scale
    ops: [QLinearMatMul]
    require: size of y_scale is 1
    presumed: true
    reason: A scale per row is not implemented, and fails when it runs.
  - id: qlinear-matmul-output-zero-point
    ops: [QLinearMatMul]
    require: size of y_zero_point is 1
    presumed: true
    reason: A zero point per row is not implemented, and fails when it runs.
  - id: cast-saturate
    ops: [Cast]
    if: attribute saturate is 0
    require: type of T2 is float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz or float8e8m0
    presumed: true
    reason: For other types the model fails to load. Leave saturate out.
  - id: cast-round-mode
    ops: [Cast]
    if: attribute round_mode is not up
    require: type of T2 is float8e8m0
    presumed: true
    reason: For other types the model fails to load. Leave round_mode out.
    since: "1.27"
