format: 1
target: ort-cpu
# Nodes that a registered kernel refuses, measured on each release's wheel with graph optimisation off.
conditions:
  - id: recurrent-layout
    ops: [GRU, LSTM, RNN]
    require: attribute layout is 0
    reason: The batch-first layout is not implemented, and the model fails to load.
  - id: recurrent-double
    ops: [GRU, LSTM]
    require: type of T is not double
    reason: The kernel is registered for double, and fails when it runs.

  - id: constant-of-shape-float8
    ops: [ConstantOfShape]
    require: type of T2 is not float8e4m3fn, float8e4m3fnuz, float8e5m2 or float8e5m2fnuz
    reason: The kernel cannot read such a value, and the model fails to load.
    since: "1.17"
  - id: constant-of-shape-bfloat16
    ops: [ConstantOfShape]
    require: type of T2 is not bfloat16
    reason: The kernel cannot read such a value, and the model fails to load.
    since: "1.17"
    until: "1.17"

  - id: resize-roi-type
    ops: [Resize]
    if: attribute coordinate_transformation_mode is tf_crop_and_resize
    require: type of roi is float
    reason: The kernel reads the region as float, and fails when it runs.
  - id: resize-cubic-integers
    ops: [Resize]
    if: attribute mode is cubic and version is at most 13
    require: type of X is not int8, uint8 or int32
    reason: Cubic interpolation reads its input as float, and fails when it runs.
  - id: resize-cubic-integers-without-antialias
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is 0
    require: type of X is not int8, uint8 or int32
    reason: Cubic interpolation reads its input as float, and fails when it runs.

  - id: scatter-add-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is add
    require: type of T is not float16 or bfloat16
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-mul-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is mul
    require: type of T is not float16, bfloat16 or string
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-min-max-types
    ops: [ScatterElements, ScatterND]
    if: attribute reduction is min or max
    require: type of T is not bfloat16, bool or string
    reason: The reduction is not implemented for them, and fails when it runs.
  - id: scatter-nd-min-max-float16
    ops: [ScatterND]
    if: attribute reduction is min or max
    require: type of T is not float16
    reason: The reduction is not implemented for it, and fails when it runs.
  - id: scatter-elements-min-max-float16
    ops: [ScatterElements]
    if: attribute reduction is min or max
    require: type of T is not float16
    reason: The reduction is not implemented for it, and fails when it runs.
    until: "1.17"

  - id: conv-integer-zero-point
    ops: [ConvInteger]
    require: size of w_zero_point is 1
    reason: A zero point per channel is not implemented, and fails when it runs.
