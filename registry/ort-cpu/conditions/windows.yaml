format: 2
target: ort-cpu
evidence: run
# Convolutions and pools: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: conv-integer-zero-point
    ops: [ConvInteger]
    require: size of w_zero_point is 1
    reason: A zero point per channel is not implemented, and fails when it runs.
  - id: conv-integer-lone-zero-point
    ops: [ConvInteger]
    if: w_zero_point is present
    require: x_zero_point is present
    reason: The process crashes otherwise.
    until: "1.21"
  - id: pool-axes
    ops: [AveragePool, LpPool, MaxPool]
    require: length of attribute kernel_shape is at most 3
    presumed: true
    reason: A pool takes at most three spatial axes, and fails when it runs.
  - id: pool-pads
    ops: [AveragePool, LpPool, MaxPool]
    require: attribute pads is below attribute kernel_shape
    presumed: true
    reason: Each pad must be smaller than the kernel, or the model fails to load.
  - id: global-pool-axes
    ops: [GlobalAveragePool, GlobalLpPool, GlobalMaxPool]
    require: rank of X is at most 5
    presumed: true
    reason: A pool takes at most three spatial axes, and fails when it runs.
  - id: two-spatial-axes
    ops: [DeformConv, LRN]
    require: rank of X is 4
    presumed: true
    reason: Only two spatial axes are implemented.
  - id: conv-same-dilated
    ops: [Conv, ConvInteger, QLinearConv]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER
    require: attribute dilations is 1
    presumed: true
    reason: The kernel fails when it runs. Give the pads themselves in place of auto_pad.
  - id: conv-bias-shape
    ops: [Conv]
    require: shape of B is the same as entry 0 of shape of W
    presumed: true
    reason: It needs one value for each filter, and fails when it runs.
    since: "1.30"
  - id: qlinear-conv-bias-shape
    ops: [QLinearConv]
    require: shape of B is the same as entry 0 of shape of w
    presumed: true
    reason: It needs one value for each filter, and fails when it runs.
    since: "1.29"
  - id: qlinear-conv-zero-points
    ops: [QLinearConv]
    if: size of w_zero_point is at least 2
    require: least of values of w_zero_point is the same as greatest of values of w_zero_point
    presumed: true
    reason: The filters must share one zero point, or the kernel fails when it runs. Quantise the weights symmetrically.
    until: "1.26"
  - id: conv-transpose-bias-shape
    ops: [ConvTranspose]
    require: shape of B is the same as entry 1 of shape of W times attribute group
    presumed: true
    reason: It needs one value for each output channel, and fails when it runs.
    since: "1.25"
  - id: conv-transpose-output-padding
    ops: [ConvTranspose]
    if: attribute dilations is not present or attribute dilations is 1
    require: attribute output_padding is below attribute strides
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.27"
    until: "1.27"
  - id: conv-transpose-padding-below-stride
    ops: [ConvTranspose]
    if: attribute output_shape is not present
    require: attribute output_padding is below attribute strides
    presumed: true
    reason: Whatever the dilation, the kernel fails when it runs. Pad the output with a Pad node.
    since: "1.28"
  - id: conv-transpose-padding-without-stride
    ops: [ConvTranspose]
    if: attribute strides is not present and attribute output_shape is not present or attribute dilations is not present
    require: attribute output_padding is 0
    presumed: true
    reason: It must be below the stride, or the kernel fails when it runs. Pad the output with a Pad node.
    since: "1.28"
  - id: conv-transpose-spatial-shape
    ops: [ConvTranspose]
    require: length of attribute output_shape is the same as rank of X minus 2
    presumed: true
    reason: The model fails to load otherwise. Leave the batch and the channels out.
    since: "1.28"
  - id: conv-transpose-padding-alone
    ops: [ConvTranspose]
    if: attribute strides is not present and attribute dilations is not present or attribute dilations is 1
    require: attribute output_padding is 0
    presumed: true
    reason: It must be below the stride, or the kernel fails when it runs.
    since: "1.27"
    until: "1.27"
  - id: conv-transpose-output-shape
    ops: [ConvTranspose]
    if: length of attribute output_shape is the same as rank of X minus 2
      and attribute dilations is not present or attribute dilations is 1
    require: attribute output_shape is below entries 2 to -1 of shape of X times attribute strides plus entries 2 to -1
      of shape of W
    presumed: true
    reason: A larger output would not convolve back to the input, and the kernel fails when it runs.
    since: "1.28"
  - id: conv-transpose-output-shape-without-stride
    ops: [ConvTranspose]
    if: attribute strides is not present and length of attribute output_shape is the same as rank of X minus 2
      and attribute dilations is not present or attribute dilations is 1
    require: attribute output_shape is below entries 2 to -1 of shape of X plus entries 2 to -1 of shape of W
    presumed: true
    reason: A larger output would not convolve back to the input, and the kernel fails when it runs.
    since: "1.28"
  - id: pool-empty
    ops: [AveragePool, GlobalAveragePool, GlobalLpPool, GlobalMaxPool, LpPool, MaxPool]
    if: entry 0 of shape of X is not 0
    require: entries 1 to -1 of shape of X is not 0
    presumed: true
    reason: Only the batch may be empty.
  - id: max-pool-same-pads
    ops: [MaxPool]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER and output count is 1 and type of X is float or float16
      and attribute storage_order is not present or attribute storage_order is 0
      and entry 1 of shape of X is not a multiple of 8 or rank of X is not 4
      and attribute dilations is not present or attribute dilations is 1
    require: (entries 2 to -1 of shape of X minus 1) modulo attribute strides is below attribute kernel_shape
    presumed: true
    reason: The padding comes out negative, and the kernel fails when it runs. Use auto_pad VALID.
    since: "1.30"
  - id: average-pool-same-pads
    ops: [AveragePool]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER and version is below 19
      and entry 1 of shape of X is not a multiple of 8 or rank of X is not 4
    require: (entries 2 to -1 of shape of X minus 1) modulo attribute strides is below attribute kernel_shape
    presumed: true
    reason: The padding comes out negative, and the kernel fails when it runs. Use auto_pad VALID.
    since: "1.30"
  - id: max-pool-storage-order
    ops: [MaxPool]
    require: attribute storage_order is 0 or 1
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.29"
  - id: unpool-axes
    ops: [MaxUnpool]
    require: length of attribute kernel_shape is at most 3
    presumed: true
    reason: It takes at most three spatial axes, and fails when it runs.
  - id: unpool-pads
    ops: [MaxUnpool]
    require: attribute pads is below attribute kernel_shape
    presumed: true
    reason: Each pad must be smaller than the kernel, or the model fails to load.
  - id: col2im-dilations
    ops: [Col2Im]
    require: attribute dilations is above 0
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.26"
  - id: col2im-blocks
    ops: [Col2Im]
    require: entry 1 of shape of input is a multiple of product of values of block_shape
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.28"
  - id: unpool-unnamed-shape
    ops: [MaxUnpool]
    if: input count is 3
    require: output_shape is present
    presumed: true
    reason: An input with an empty name fails when it runs. Leave it out.
