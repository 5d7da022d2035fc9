format: 2
target: ort-cuda
# Nodes that the provider has a kernel for and declines, as its source for 1.24 has them.
conditions:
  - {id: cudnn-clip, ops: [GRU, LSTM, RNN], require: attribute clip is not present, reason: cuDNN cannot clip.}
  - {id: cudnn-alpha, ops: [GRU, LSTM, RNN], require: attribute activation_alpha is not present}
  - {id: cudnn-beta, ops: [GRU, LSTM, RNN], require: attribute activation_beta is not present}
  - {id: cudnn-layout, ops: [GRU, LSTM, RNN], require: attribute layout is 0}
  - {id: cudnn-linear-before-reset, ops: [GRU], require: attribute linear_before_reset is 1}
  - {id: cudnn-input-forget, ops: [LSTM], require: attribute input_forget is 0}
  - {id: cudnn-peepholes, ops: [LSTM], require: P is not present, reason: cuDNN has no peepholes.}
  - {id: cudnn-rnn-activation, ops: [RNN], require: attribute activations is Tanh or tanh}
  - {id: cudnn-gate, ops: [GRU, LSTM], require: entry 0 of attribute activations is Sigmoid or sigmoid}
  - {id: cudnn-gru-cell, ops: [GRU], require: entry 1 of attribute activations is Tanh or tanh}
  - {id: cudnn-gru-reverse-gate, ops: [GRU], require: entry 2 of attribute activations is Sigmoid or sigmoid}
  - {id: cudnn-gru-reverse-cell, ops: [GRU], require: entry 3 of attribute activations is Tanh or tanh}
  - {id: cudnn-lstm-cell, ops: [LSTM], require: entries 1 to 2 of attribute activations is Tanh or tanh}
  - {id: cudnn-lstm-reverse-gate, ops: [LSTM], require: entry 3 of attribute activations is Sigmoid or sigmoid}
  - {id: cudnn-lstm-reverse-cell, ops: [LSTM], require: entries 4 to 5 of attribute activations is Tanh or tanh}

  - {id: transpose-auto-pad, ops: [ConvTranspose], require: attribute auto_pad is not SAME_UPPER or SAME_LOWER}
  - id: transpose-symmetric-1d
    ops: [ConvTranspose]
    if: length of attribute pads is 2
    require: entry 0 of attribute pads is the same as entry 1 of attribute pads
  - id: transpose-symmetric-2d
    ops: [ConvTranspose]
    if: length of attribute pads is 4
    require: entries 0 to 1 of attribute pads is the same as entries 2 to 3 of attribute pads
  - id: transpose-symmetric-3d
    ops: [ConvTranspose]
    if: length of attribute pads is 6
    require: entries 0 to 2 of attribute pads is the same as entries 3 to 5 of attribute pads

  - {id: first-index, ops: [ArgMax, ArgMin], require: attribute select_last_index is 0}
  - {id: cast-to-string, ops: [Cast], require: type of T2 is not string}
  - {id: constant-weights, domain: com.microsoft, ops: [NhwcConv], require: W is constant}

  # Nodes that it takes, and then fails on. Its kernels share the checks of windows and resizing with the CPU's.
  - id: conv-same-dilated
    ops: [Conv]
    if: attribute auto_pad is SAME_UPPER or SAME_LOWER
    require: attribute dilations is 1
    fails: true
    presumed: true
    reason: Give the pads themselves in place of auto_pad.
  - id: pool-pads
    ops: [AveragePool, MaxPool]
    require: attribute pads is below attribute kernel_shape
    fails: true
    presumed: true
    reason: Each pad must be smaller than the kernel.
  - id: pool-empty
    ops: [AveragePool, GlobalAveragePool, GlobalMaxPool, MaxPool]
    if: entry 0 of shape of X is not 0
    require: entries 1 to -1 of shape of X is not 0
    fails: true
    presumed: true
    reason: Only the batch may be empty.
  - id: resize-nearest-antialias
    ops: [Resize]
    if: attribute antialias is not 0
    require: attribute mode is not nearest
    fails: true
    presumed: true
    reason: Antialiasing needs interpolation.
  - id: resize-exclude-outside
    ops: [Resize]
    if: attribute exclude_outside is not 0 and attribute antialias is not present or attribute antialias is 0
    require: attribute mode is cubic
    fails: true
    presumed: true
    reason: Set exclude_outside to 0.
  - id: resize-cubic-rank
    ops: [Resize]
    if: attribute mode is cubic
    require: rank of X is 2 or 4
    fails: true
    presumed: true
    reason: Cubic interpolation is implemented for images only.
  - id: resize-linear-rank
    ops: [Resize, Upsample]
    if: attribute mode is linear
    require: rank of X is 2, 3, 4 or 5
    fails: true
    presumed: true
    reason: Linear interpolation is implemented for images and volumes only.
  - id: resize-scales
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present
    require: change of scale is spatial
    fails: true
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: upsample-scales
    ops: [Upsample]
    if: attribute mode is linear
    require: change of scale is spatial
    fails: true
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: resize-sizes
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is not present
      and attribute keep_aspect_ratio_policy is not present or attribute keep_aspect_ratio_policy is stretch
    require: change of sizes is spatial
    fails: true
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: resize-axes
    ops: [Resize]
    if: attribute mode is not nearest and attribute axes is at least 0
    require: change of the axes is spatial
    fails: true
    presumed: true
    reason: Interpolation across the batch or the channels is not implemented.
  - id: antialias-scales-channels-first
    ops: [Resize]
    if: attribute antialias is not 0 and attribute axes is not present and length of values of scales is 4
    require: entry 1 of values of scales is 1
    fails: true
    presumed: true
    reason: Antialiasing takes the channels first.
  - id: antialias-sizes-channels-first
    ops: [Resize]
    if: attribute antialias is not 0 and attribute axes is not present and rank of X is 4
      and attribute keep_aspect_ratio_policy is stretch
    require: entry 1 of size ratios is 1
    fails: true
    presumed: true
    reason: Antialiasing takes the channels first.
  - id: antialias-axes-channels-first
    ops: [Resize]
    if: attribute antialias is not 0 and attribute axes is at least 0 and rank of X is 4
    require: entry 1 of scale factors is 1
    fails: true
    presumed: true
    reason: Antialiasing takes the channels first.
  - id: batch-normalization-training
    ops: [BatchNormalization]
    require: attribute training_mode is not 1
    fails: true
    presumed: true
    reason: Training is not implemented.
  - id: lrn-even-size
    ops: [LRN]
    require: attribute size modulo 2 is 1
    fails: true
    presumed: true
    reason: The kernel takes odd sizes only.
  - id: lrn-alpha
    ops: [LRN]
    require: attribute alpha is above 0
    fails: true
    presumed: true
    reason: The kernel refuses the others.
  - id: lrn-beta
    ops: [LRN]
    require: attribute beta is above 0
    fails: true
    presumed: true
    reason: The kernel refuses the others.
  - id: lrn-rank
    ops: [LRN]
    require: rank of X is 4 or 5
    fails: true
    presumed: true
    reason: cuDNN takes images and volumes only.
  - id: matmul-integer-row-zero-point
    ops: [MatMulInteger]
    require: size of a_zero_point is 1
    fails: true
    presumed: true
    reason: A zero point per row is not implemented.
  - id: matmul-integer-column-zero-point
    ops: [MatMulInteger]
    require: size of b_zero_point is 1
    fails: true
    presumed: true
    reason: A zero point per column is not implemented.
  - id: quantize-vector
    ops: [DequantizeLinear, QuantizeLinear]
    if: rank of x is 1 and attribute block_size is not present or attribute block_size is 0
    require: size of the second input is 1
    fails: true
    presumed: true
    reason: Quantisation per axis needs at least two axes.
  - id: scatter-nd-reduction-types
    ops: [ScatterND]
    if: attribute reduction is not none
    require: type of T is float or float16
    fails: true
    presumed: true
    reason: Reductions are implemented for no other type.
  - id: grid-sample-rank
    ops: [GridSample]
    require: rank of X is 4
    fails: true
    presumed: true
    reason: Only images are implemented.
    until: "1.24"
  - id: eight-axes
    ops: [NonZero, Pad, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd,
      ReduceSum, ReduceSumSquare, Resize, TopK, Upsample]
    require: rank of the first input is at most 8
    fails: true
    presumed: true
    reason: The kernel has room for eight axes.
