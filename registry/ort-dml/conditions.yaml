format: 2
target: ort-dml
# Nodes that the provider has a kernel for and declines, as its source has them. That did not change from 1.21 to 1.24.
conditions:
  - {id: batch-normalization-training, ops: [BatchNormalization], require: attribute training_mode is 0}
  - id: batch-normalization-scale-type
    ops: [BatchNormalization]
    require: type of scale is the same as type of X
  - id: batch-normalization-mean-type
    ops: [BatchNormalization]
    require: type of the fourth input is the same as type of X
  - {id: norm-statistics, ops: [LayerNormalization, SimplifiedLayerNormalization], require: output count is 1}
  - {id: recurrent-layout, ops: [GRU, LSTM, RNN], require: attribute layout is 0}
  - {id: max-pool-storage-order, ops: [MaxPool], require: attribute storage_order is 0}
  - {id: pad-crops, ops: [Pad], require: attribute pads is at least 0}
  - {id: scatter-reduction, ops: [ScatterElements, ScatterND], require: attribute reduction is none}
  - {id: resize-cubic, ops: [Resize], if: version is at least 11, require: attribute mode is not cubic}
  - {id: resize-exclude-outside, ops: [Resize], require: attribute exclude_outside is 0}
  - {id: resize-extrapolation, ops: [Resize], require: attribute extrapolation_value is 0}
  - {id: einsum-inputs, ops: [Einsum], require: input count is at most 2}
  - {id: einsum-ellipsis, ops: [Einsum], require: equation is free of an ellipsis, presumed: true}
  - {id: branch-type, ops: [If], require: type of V is not bfloat16 or string, reason: DirectML has no such tensors.}
---
format: 2
target: ort-dml
domain: com.microsoft
conditions:
  - {id: attention-past, ops: [Attention], require: past is not present}
  - {id: attention-past-length, ops: [Attention], require: past_sequence_length is not present}
  - {id: attention-present, ops: [Attention], require: present is not present}
  - {id: attention-causal, ops: [Attention], require: attribute unidirectional is 0}
  - {id: attention-rotary, ops: [Attention, QAttention], require: attribute do_rotary is 0}
  - {id: attention-shared-buffer, ops: [Attention, QAttention], require: attribute past_present_share_buffer is 0}
  - {id: skip-norm-mean, ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization], require: mean is not present}
  - {id: skip-norm-deviation, ops: [SkipLayerNormalization, SkipSimplifiedLayerNormalization], require: inv_std_var is not present}
  - {id: matmul-nbits-bits, ops: [MatMulNBits], require: attribute bits is 4 or 8}
  - {id: matmul-nbits-blocks, ops: [MatMulNBits], require: attribute K is a multiple of attribute block_size}
  - {id: sigmoid-zero-point, ops: [QLinearSigmoid], require: input count is 5}
  - {id: attention-causal-mask, ops: [QAttention], if: mask_index is present, require: attribute unidirectional is 0}
