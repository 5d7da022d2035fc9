format: 2
target: ort-webgpu
evidence: run
# Nodes that the provider takes and then fails on, measured on 0.5.0 with a software Vulkan driver.
conditions:
  # Convolutions and pools.
  - id: conv-axes
    ops: [Conv, ConvTranspose]
    require: rank of X is at most 5
    fails: true
    presumed: true
    reason: At most three spatial axes are implemented.
  - id: conv-volume-groups
    ops: [Conv]
    if: attribute group is not 1
    require: rank of X is not 5
    fails: true
    presumed: true
    reason: Groups are not implemented for three spatial axes.
  - id: conv-same-dilated
    ops: [Conv]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER
    require: attribute dilations is 1
    fails: true
    presumed: true
    reason: The kernel fails when it runs. Give the pads themselves in place of auto_pad.
  - id: conv-transpose-bias-shape
    ops: [ConvTranspose]
    require: shape of B is the same as entry 1 of shape of W times attribute group
    fails: true
    presumed: true
    reason: It needs one value for each output channel, and fails when it runs.
  - id: conv-transpose-padding-below-stride
    ops: [ConvTranspose]
    if: attribute output_shape is not present
    require: attribute output_padding is below attribute strides
    fails: true
    presumed: true
    reason: Whatever the dilation, the kernel fails when it runs. Pad the output with a Pad node.
  - id: conv-transpose-padding-without-stride
    ops: [ConvTranspose]
    if: attribute strides is not present and attribute output_shape is not present or attribute dilations is not present
    require: attribute output_padding is 0
    fails: true
    presumed: true
    reason: It must be below the stride, or the kernel fails when it runs. Pad the output with a Pad node.
  - id: conv-transpose-spatial-shape
    ops: [ConvTranspose]
    require: length of attribute output_shape is the same as rank of X minus 2
    fails: true
    presumed: true
    reason: The model fails to load otherwise. Leave the batch and the channels out.
  - id: conv-transpose-output-shape
    ops: [ConvTranspose]
    if: length of attribute output_shape is the same as rank of X minus 2 and attribute dilations is not present or
      attribute dilations is 1
    require: attribute output_shape is below entries 2 to -1 of shape of X times attribute strides plus entries 2 to -1
      of shape of W
    fails: true
    presumed: true
    reason: A larger output would not convolve back to the input, and the kernel fails when it runs.
  - id: conv-transpose-output-shape-without-stride
    ops: [ConvTranspose]
    if: attribute strides is not present and length of attribute output_shape is the same as rank of X minus 2 and
      attribute dilations is not present or attribute dilations is 1
    require: attribute output_shape is below entries 2 to -1 of shape of X plus entries 2 to -1 of shape of W
    fails: true
    presumed: true
    reason: A larger output would not convolve back to the input, and the kernel fails when it runs.
  - id: pool-pads
    ops: [AveragePool, MaxPool]
    require: attribute pads is below attribute kernel_shape
    fails: true
    presumed: true
    reason: Each pad must be smaller than the kernel, or the model fails to load.
  - id: unnamed-bias
    ops: [Conv, ConvTranspose, LayerNormalization]
    if: input count is 3
    require: B is present
    fails: true
    presumed: true
    reason: The process crashes on an empty name. Leave the input out.
  - id: max-pool-indices
    ops: [MaxPool]
    require: output count is 1
    fails: true
    presumed: true
    reason: The indices are not implemented. Remove that output.
  - id: max-pool-storage-order
    ops: [MaxPool]
    require: attribute storage_order is 0
    fails: true
    presumed: true
    reason: Column-major order is not implemented.

  # Normalisations.
  - id: batch-normalization-training
    ops: [BatchNormalization]
    require: attribute training_mode is 0
    fails: true
    presumed: true
    reason: Training is not implemented. Export the model for inference.
  - id: batch-normalization-old-training
    ops: [BatchNormalization]
    if: version is below 14
    require: length of readers of the second output is 0
    fails: true
    presumed: true
    reason: Training is not implemented. Export the model for inference.
  - id: batch-normalization-vector
    ops: [BatchNormalization]
    require: rank of X is at least 2
    fails: true
    presumed: true
    reason: The kernel needs an axis of channels.
  - id: batch-normalization-scale-type
    ops: [BatchNormalization]
    require: type of scale is the same as type of X
    fails: true
    presumed: true
    reason: The shader has one type. Cast the scale and the bias.
  - id: batch-normalization-mean-type
    ops: [BatchNormalization]
    require: type of the fourth input is the same as type of X
    fails: true
    presumed: true
    reason: The shader has one type. Cast the mean and the variance.
  - id: layer-normalization-whole-scale
    ops: [LayerNormalization, RMSNormalization, SimplifiedLayerNormalization]
    require: size of the second input is the same as product of entries (attribute axis) to -1 of shape of X
    fails: true
    presumed: true
    reason: The scale is not broadcast. Give it the shape of the normalised axes.
  - id: layer-normalization-whole-bias
    ops: [LayerNormalization]
    require: size of B is the same as product of entries (attribute axis) to -1 of shape of X
    fails: true
    presumed: true
    reason: The bias is not broadcast. Give it the shape of the normalised axes.

  # Resizing and sampling.
  - id: resize-antialias
    ops: [Resize]
    require: attribute antialias is 0
    fails: true
    presumed: true
    reason: Antialiasing is not implemented.
  - id: resize-rank
    ops: [Resize]
    if: shape of X is not static or shape of X is not 0
    require: rank of X is 2, 3, 4 or 5
    fails: true
    presumed: true
    reason: That holds in every mode. Reshape the input.
  - id: resize-cubic-type
    ops: [Resize]
    if: attribute mode is cubic
    require: type of X is float
    fails: true
    presumed: true
    reason: The cubic shader compiles for no other type. Cast the input.
  - id: resize-roi-type
    ops: [Resize]
    if: attribute coordinate_transformation_mode is tf_crop_and_resize
    require: type of roi is float
    fails: true
    presumed: true
    reason: The kernel reads the region as float, and fails when it runs.
  - id: resize-cubic-rank
    ops: [Resize]
    if: attribute mode is cubic
    require: rank of X is 2 or 4
    fails: true
    presumed: true
    reason: Cubic interpolation is implemented for images only.
  - id: resize-exclude-outside
    ops: [Resize]
    if: attribute exclude_outside is not 0 and attribute antialias is not present or attribute antialias is 0
    require: attribute mode is cubic
    fails: true
    presumed: true
    reason: The model fails to load otherwise. Set exclude_outside to 0.
  - id: resize-batch
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present and length of values of scales is at least 4
    require: entry 0 of values of scales is 1
    fails: true
    presumed: true
    reason: Interpolation across the batch is not implemented.
  - id: resize-image-channels
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present and length of values of scales is 4 and entry 1
      of values of scales is not 1
    require: entry 3 of values of scales is 1
    fails: true
    presumed: true
    reason: Interpolation across the channels of an image, first or last, is not implemented.
  - id: resize-volume-channels
    ops: [Resize]
    if: attribute mode is linear and attribute axes is not present and length of values of scales is 5
    require: entry 1 of values of scales is 1
    fails: true
    presumed: true
    reason: Interpolation across the channels of a volume is not implemented.
  - id: resize-cubic-shrinks-channels-last
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is not present or attribute antialias is 0 and attribute axes is
      not present and length of values of scales is 4 and entry 1 of values of scales is not 1
    require: values of scales is at least 1
    fails: true
    presumed: true
    reason: Without antialias, cubic interpolation only enlarges an image whose channels are last.
  - id: resize-sizes
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present and attribute keep_aspect_ratio_policy is not
      present or attribute keep_aspect_ratio_policy is stretch
    require: change of sizes is spatial
    fails: true
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented. Give those the input's sizes.
  - id: resize-axes
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is at least 0 or sizes is not present
    require: change of the axes is spatial
    fails: true
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: resize-cubic-sizes-shrink
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is not present or attribute antialias is 0 and attribute axes is
      not present and rank of X is 4 and attribute keep_aspect_ratio_policy is not present or attribute
      keep_aspect_ratio_policy is stretch
    require: entry 1 of size ratios is 1 or size ratios is at least 1
    fails: true
    presumed: true
    reason: Without antialias, cubic interpolation only enlarges an image whose channels are last.
  - id: resize-cubic-axes-shrink
    ops: [Resize]
    if: attribute mode is cubic and attribute antialias is 0 and rank of X is 4 and attribute axes is at least 0
    require: entry 1 of scale factors is 1 or scale factors is at least 1
    fails: true
    presumed: true
    reason: Without antialias, cubic interpolation only enlarges an image whose channels are last.
  - id: resize-negative-axes-by-sizes
    ops: [Resize]
    if: attribute mode is not nearest and least of attribute axes is below 0 and sizes is present
    require: change of the axes is spatial
    fails: true
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: grid-sample-empty
    ops: [GridSample]
    require: entries 2 to -1 of shape of X is not 0
    fails: true
    presumed: true
    reason: An empty image is refused when it runs.
  - id: grid-sample-rank
    ops: [GridSample]
    require: rank of X is 4
    fails: true
    presumed: true
    reason: Only images are implemented.

  # Recurrent networks.
  - id: recurrent-activations
    ops: [GRU, LSTM]
    require: attribute activations is Relu, Sigmoid, Tanh, relu, sigmoid, tanh, RELU, SIGMOID or TANH
    fails: true
    presumed: true
    reason: No other activation is implemented.
  - id: recurrent-hidden-size
    ops: [GRU, LSTM]
    require: attribute hidden_size is present
    fails: true
    presumed: true
    reason: The kernel does not take it from the weights, and the model fails to load.
  - id: recurrent-no-cells
    ops: [GRU, LSTM]
    require: attribute hidden_size is above 0
    fails: true
    presumed: true
    reason: The model fails to load otherwise.
  - id: recurrent-empty-batch
    ops: [GRU, LSTM]
    require: entry 1 of shape of X is not 0
    fails: true
    presumed: true
    reason: The process crashes otherwise.
  - id: lstm-directions
    ops: [LSTM]
    if: attribute direction is bidirectional
    require: entry 0 of shape of W is 2
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: lstm-gates
    ops: [LSTM]
    require: entry 1 of shape of W is the same as attribute hidden_size times 4
    fails: true
    presumed: true
    reason: It needs rows for four gates, and fails when it runs.
  - id: lstm-input-size
    ops: [LSTM]
    require: entry 2 of shape of W is the same as entry 2 of shape of X
    fails: true
    presumed: true
    reason: The weights do not fit the input, and the kernel fails when it runs.
  - id: lstm-recurrence-rows
    ops: [LSTM]
    require: entries 0 to 1 of shape of R is the same as entries 0 to 1 of shape of W
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: lstm-recurrence-size
    ops: [LSTM]
    require: entry 2 of shape of R is the same as attribute hidden_size
    fails: true
    presumed: true
    reason: The kernel fails when it runs.

  # Arithmetic and indexing.
  - id: einsum-sums-ellipsis
    ops: [Einsum]
    require: inputs' ellipsis is named in the output
    fails: true
    presumed: true
    reason: Sum over those axes with a ReduceSum.
  - id: einsum-broadcast
    ops: [Einsum]
    require: ellipsis's shape is alike in every input
    fails: true
    presumed: true
    reason: An ellipsis is not broadcast. Expand the inputs first.
  - id: einsum-plain-term
    ops: [Einsum]
    require: ellipsis's rank is one before any plain matrix
    fails: true
    presumed: true
    reason: The shader does not compile. Put the inputs without an ellipsis first.
  - id: thresholded-relu-type
    ops: [ThresholdedRelu]
    require: type of T is float
    fails: true
    presumed: true
    reason: The shader compiles for no other type. Cast the input.
  - id: dequantize-output-type
    ops: [DequantizeLinear]
    require: type of y is the same as type of x_scale
    fails: true
    presumed: true
    reason: The shader has one type. Cast the output, in place of output_dtype.
  - id: dequantize-computed-4-bits
    ops: [DequantizeLinear]
    if: type of x is int4 or uint4 and x is not constant
    require: maker of x is not QuantizeLinear
    fails: true
    presumed: true
    reason: The CPU makes the value, and 4-bit values cannot be copied to the device. Quantise to 8 bits.
  - id: scatter-nd-reduction-type
    ops: [ScatterND]
    if: attribute reduction is not none
    require: type of T is not float16
    fails: true
    presumed: true
    reason: Reductions need a type of 32 bits. Cast the data.
  - id: gather-nd-batches
    ops: [GatherND]
    if: attribute batch_dims is above 0
    require: entries 0 to (attribute batch_dims minus 1) of shape of indices is the same as entries 0 to (attribute
      batch_dims minus 1) of shape of data
    fails: true
    presumed: true
    reason: The batch is not broadcast.
  - id: split-buffers
    ops: [Split]
    require: output count is at most 15
    fails: true
    presumed: true
    reason: Each output takes one of a shader's 16 buffers, and some adapters have fewer. Split in two steps.
  - id: split-last-part
    ops: [Split]
    if: attribute num_outputs is the same as output count
    require: last part is longer than 0
    fails: true
    presumed: true
    reason: The other parts leave nothing for it. Give the lengths in split.
  - id: softmax-pairs
    ops: [Softmax]
    if: version is below 13 and product of entries (attribute axis) to -1 of shape of input is a multiple of 2
    require: entry -1 of shape of input is a multiple of 2
    fails: true
    presumed: true
    reason: The shader reads vectors along the last axis. Flatten the input first.
  - id: softmax-fours
    ops: [Softmax]
    if: version is below 13 and product of entries (attribute axis) to -1 of shape of input is a multiple of 4
    require: entry -1 of shape of input is a multiple of 4
    fails: true
    presumed: true
    reason: The shader reads vectors along the last axis. Flatten the input first.
  - id: squeeze-unnamed-axes
    ops: [Squeeze]
    if: input count is 2
    require: axes is present
    fails: true
    presumed: true
    reason: Leave the input out, in place of an empty name.
  - id: unsqueeze-no-axes
    ops: [Unsqueeze]
    require: size of axes is not 0
    fails: true
    presumed: true
    reason: Remove the node, which does nothing.
  - id: dft-onesided-real
    ops: [DFT]
    if: attribute onesided is 1 and attribute inverse is 0
    require: entry -1 of shape of input is 1
    fails: true
    presumed: true
    reason: A one-sided transform takes real values only, and the model fails to load.
  - id: quantize-scalar-block
    ops: [DequantizeLinear]
    if: attribute block_size is not 0
    require: rank of the second input is the same as rank of x
    fails: true
    presumed: true
    reason: The kernel fails when it runs. Set block_size to 0 for one scale, or one for each index of an axis.
  - id: scalar
    ops: [Pad, Slice, Tile]
    require: rank of the first input is at least 1
    fails: true
    presumed: true
    reason: The shader needs an axis.

  - id: pow-broadcast-exponent
    ops: [Pow]
    if: entry -1 of shape of X is a multiple of 4 and size of X is not 0 and rank of Y is at least 2
    require: entry -1 of shape of Y is not 1
    fails: true
    presumed: true
    reason: The shader reads four values at a time, and cannot repeat one. Expand the exponent first.
  - id: pow-broadcast-base
    ops: [Pow]
    if: entry -1 of shape of Y is a multiple of 4 and size of Y is not 0 and rank of X is at least 2
    require: entry -1 of shape of X is not 1
    fails: true
    presumed: true
    reason: The shader reads four values at a time, and cannot repeat one. Expand the base first.
  - id: if-one-condition
    ops: [If]
    require: size of cond is 1
    fails: true
    presumed: true
    reason: The kernel fails when it runs.
  - id: pool-no-window
    ops: [AveragePool, MaxPool]
    require: shape of the first output is not 0
    fails: true
    presumed: true
    reason: The kernel cannot make an empty output.
  - id: where-bool-condition
    ops: [Where]
    if: type of T is bool
    require: shape of condition is the same as shape of X
    fails: true
    presumed: true
    reason: The shader cannot broadcast with these values. Expand the inputs first, or use And and Or.
  - id: where-bool-values
    ops: [Where]
    if: type of T is bool
    require: shape of Y is the same as shape of X
    fails: true
    presumed: true
    reason: The shader cannot broadcast with these values. Expand the inputs first, or use And and Or.
  - id: prelu-broadcast-input
    ops: [PRelu]
    if: entry -1 of shape of slope is a multiple of 4 and size of slope is not 0 and rank of X is at least 2
    require: entry -1 of shape of X is not 1
    fails: true
    presumed: true
    reason: The input is not broadcast to the slope. Expand it first.
  # Empty tensors.
  - id: empty-windows
    ops: [AveragePool, Conv, GlobalAveragePool, GlobalMaxPool, MaxPool]
    require: entry 0 of shape of X is not 0
    fails: true
    presumed: true
    reason: The kernel does not take an empty batch.
  - id: arg-reduction-empty
    ops: [ArgMax, ArgMin]
    if: rank of data is 2 and sum of shape of data is not 0
    require: entry (attribute axis) of shape of data is not 0
    fails: true
    presumed: true
    reason: An empty axis has no index.
  - id: pool-empty
    ops: [AveragePool, GlobalAveragePool, GlobalMaxPool, MaxPool]
    if: entry 0 of shape of X is not 0
    require: entries 1 to -1 of shape of X is not 0
    fails: true
    presumed: true
    reason: Only the batch may be empty.
  - id: empty-input
    ops: [DequantizeLinear, ReduceMax, ReduceMin, Softmax]
    require: shape of the first input is not 0
    fails: true
    presumed: true
    reason: The kernel does not take an empty tensor.
  - id: top-k-empty
    ops: [TopK]
    if: entry (attribute axis) of shape of X is not 0 and values of K is above 0
    require: shape of X is not 0
    fails: true
    presumed: true
    reason: The kernel does not take an empty batch.
  - id: empty-product
    ops: [MatMul]
    if: entries 0 to -2 of shape of A is not 0 and entry -1 of shape of B is not 0
    require: entry -1 of shape of A is not 0
    fails: true
    presumed: true
    reason: The process crashes on a sum of nothing.
