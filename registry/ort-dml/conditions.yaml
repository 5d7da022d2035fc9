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
