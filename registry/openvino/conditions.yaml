format: 2
target: openvino
domain: ai.onnx
evidence: run
conditions:
  - id: coordinate-modes
    ops: [Resize]
    require: attribute coordinate_transformation_mode is not half_pixel_symmetric or tf_crop_and_resize
    reason: The front end has the other five modes.
  - id: no-wrapping
    ops: [Pad]
    require: attribute mode is not wrap
    reason: The front end has no such mode.
  - id: reflects-once
    ops: [Pad]
    require: values of pads are below shape of data
    if: attribute mode is reflect and pads is constant and axes is not present
    presumed: true
    reason: A reflection may not reach past the other end.
  - id: reflects-once-by-attribute
    ops: [Pad]
    require: attribute pads is below shape of data
    if: attribute mode is reflect
    presumed: true
    reason: A reflection may not reach past the other end.
  - {id: pads-no-scalar, ops: [Pad], require: rank of data is at least 1, presumed: true}
  - id: whole-scale
    ops: [LayerNormalization]
    require: size of Scale is the same as product of entries (axis counted from the end of X) to -1 of shape of X
    presumed: true
    reason: It is reshaped to the normalised axes, and not broadcast.
  - id: whole-bias
    ops: [LayerNormalization]
    require: size of B is the same as product of entries (axis counted from the end of X) to -1 of shape of X
    presumed: true
    reason: It is reshaped to the normalised axes, and not broadcast.
  - id: three-activations
    ops: [GRU, LSTM, RNN]
    require: attribute activations is Sigmoid, Tanh or Relu
    reason: Its recurrent cells have no other.
  - id: stored-training-mode
    ops: [Dropout]
    require: training_mode is constant
    reason: The front end reads it.
  - id: inference-dropout
    ops: [Dropout]
    require: values of training_mode are 0
    if: training_mode is constant
    reason: There is no training mode.
  - id: both-zero-points
    ops: [ConvInteger]
    require: x_zero_point is present
    if: w_zero_point is present
    reason: The front end does not allow for an input that is left out before another.
  - id: scalar-scales
    ops: [QLinearMatMul]
    require: size of b_scale is 1
    reason: It has no scale for each column.
  - id: stated-interleaving
    domain: com.microsoft
    ops: [RotaryEmbedding]
    require: attribute interleaved is present
    reason: The front end has no default for it.
  - id: stored-weights
    domain: com.microsoft
    ops: [MatMulNBits]
    require: B is constant
    reason: They are unpacked as the model is read.
  - id: block-sizes
    domain: com.microsoft
    ops: [GatherBlockQuantized, MatMulNBits]
    require: attribute block_size is at least 16
    reason: The front end takes powers of two from 16.
  - {id: bit-widths, domain: com.microsoft, ops: [MatMulNBits], require: "attribute bits is 2, 4 or 8"}
  - id: whole-blocks
    domain: com.microsoft
    ops: [GatherBlockQuantized]
    require: entry (attribute quantize_axis) of shape of data is a multiple of attribute block_size
    if: type of T1 is not uint8
    reason: It has no partial block.
  - id: two-axes
    domain: com.microsoft
    ops: [GatherBlockQuantized]
    require: (attribute gather_axis minus attribute quantize_axis) modulo rank of data is not 0
    reason: It cannot gather along the axis that is quantised.
  - id: mask-before-bias
    domain: com.microsoft
    ops: [Attention]
    require: mask_index is present
    if: attention_bias is present
    uncertain: true
    reason: Such nodes failed to compile.
  - id: image-ranks
    ops: [Resize]
    require: "rank of X is 3, 4 or 5"
    uncertain: true
    reason: At other ranks, some modes and types failed to compile.
  - id: spatial-axes
    ops: [Resize]
    require: entries 0 to 1 of shape of Y is the same as entries 0 to 1 of shape of X
    uncertain: true
    presumed: true
    reason: Most of its kernels resize neither the batch nor the channels.
  - id: padding-below-window
    ops: [AveragePool]
    require: attribute pads is below attribute kernel_shape
    if: attribute count_include_pad is not 1
    uncertain: true
    presumed: true
    reason: It refuses a window that holds nothing but padding.
  - id: gathers-from-something
    ops: [Gather]
    require: size of data is above 0
    presumed: true
    reason: The process crashes on an empty tensor.
  - id: whole-rows
    ops: [GatherElements]
    require: size of indices times entry (attribute axis) of shape of data is the same as size of data times entry (attribute axis) of shape of indices
    presumed: true
    reason: The indices must be as large as the data along every other axis.
  - id: scalar-input-scale
    ops: [QLinearConv]
    require: rank of x_scale is 0
    uncertain: true
    reason: A scale with one axis was taken for one for each channel.
  - id: scalar-weight-scale
    ops: [QLinearConv]
    require: rank of w_scale is 0 or size of w_scale is above 1
    uncertain: true
    reason: A scale with one axis was taken for one for each channel.
  - id: stored-blocks
    domain: com.microsoft
    ops: [GatherBlockQuantized]
    require: data is constant
    uncertain: true
    reason: Only stored weights were seen to run.
  - id: ungrouped
    domain: com.microsoft
    ops: [MatMulNBits]
    require: g_idx is not present
    uncertain: true
    presumed: true
    reason: The process crashed on some such nodes.
  - id: one-input-scale
    ops: [Gemm, MatMul]
    require: scale count of A is at most 1
    if: maker of A is DequantizeLinear
    uncertain: true
    presumed: true
    reason: Some such products failed to compile.
  - id: quantised-matrix
    ops: [MatMul]
    require: rank of B is at most 2
    if: maker of B is DequantizeLinear and B is constant
    uncertain: true
    presumed: true
    reason: Some such products failed to compile.
  - id: some-weights
    ops: [DequantizeLinear]
    require: size of x is above 0
    if: x is constant
    uncertain: true
    presumed: true
    reason: An empty constant loses its shape.
  - id: given-sizes
    ops: [Resize]
    require: sizes is constant or maker of sizes is not nothing
    uncertain: true
    presumed: true
    reason: Sizes that are an input of the model may resize the batch or the channels.
  - id: flat-mask-with-past
    domain: com.microsoft
    ops: [Attention]
    require: rank of mask_index is at most 2
    if: past is present
    uncertain: true
    reason: Such nodes failed to convert.
  - id: padding-below-window
    domain: com.microsoft
    ops: [QLinearAveragePool]
    require: attribute pads is below attribute kernel_shape
    uncertain: true
    presumed: true
    reason: It refuses a window that holds nothing but padding.
  - id: mask-type
    ops: [Attention]
    require: type of U is bool or type of U is the same as type of T1
    reason: The mask is not converted.
  - id: known-reflection
    ops: [Pad]
    require: pads is constant
    if: attribute mode is reflect and maker of pads is nothing
    uncertain: true
    reason: A reflection may not reach past the other end.
  - id: grouped-with-one-scale
    ops: [QLinearConv]
    require: size of w_scale is 1
    if: attribute group is above 1
    uncertain: true
    reason: Some such nodes failed to convert.
  - id: stated-alpha
    domain: com.microsoft
    ops: [QLinearLeakyRelu]
    require: attribute alpha is present
    reason: The front end has no default for it.
  - id: past-or-bias
    domain: com.microsoft
    ops: [Attention]
    require: attention_bias is not present
    if: past is present
    reason: The front end takes one or the other.
  - {id: stored-scales, domain: com.microsoft, ops: [GatherBlockQuantized], require: scales is constant}
  - id: zero-point-for-each-scale
    ops: [QuantizeLinear]
    require: y_zero_point is present
    if: size of y_scale is above 1
    uncertain: true
    until: "2025.4"
    reason: Such nodes failed to convert.
  - id: no-blocks
    ops: [QuantizeLinear, DequantizeLinear]
    require: attribute block_size is 0
    uncertain: true
    until: "2025.4"
    reason: Blocks were taken along some axes only.
