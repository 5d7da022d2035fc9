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
