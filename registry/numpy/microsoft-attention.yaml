format: 2
target: numpy
domain: com.microsoft
kernels:
  - op: Attention
    opset: 1+
    when:
      - id: no-rotary
        require: attribute do_rotary is 0
        reason: The operator's description does not give the angles.
      - id: no-megatron-mask
        require: rank of mask_index is at most 3
        reason: The operator's description does not say how a mask of rank 4 is read.
  - {op: GroupQueryAttention, opset: 1+}
  - op: MultiHeadAttention
    opset: 1+
    when:
      - id: float-scores
        require: type of T is float
        if: output count is 4
        reason: The inputs do not determine the type of qk.
  - op: QAttention
    opset: 1+
    when:
      - id: no-rotary
        require: attribute do_rotary is 0
        reason: The operator's description does not give the angles.
      - id: no-shared-buffer
        require: attribute past_present_share_buffer is 0
        reason: The operator has no input that says how much of a shared buffer is filled.
      - id: no-megatron-mask
        require: rank of mask_index is at most 3
        reason: The operator's description does not say how a mask of rank 4 is read.
  - op: RotaryEmbedding
    opset: 1+
    when:
      - id: not-packed
        require: attribute is_packed_batching is 0
        reason: The operator's description does not give the layout of a ragged batch.
      - id: unscaled
        require: attribute scale is 1
        reason: The operator's description does not say what is scaled.
