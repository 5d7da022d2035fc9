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
      - id: no-shared-buffer
        require: attribute past_present_share_buffer is 0
        reason: A buffer shared between past and present is not implemented.
      - id: no-past-length
        require: past_sequence_length is not present
        reason: A buffer shared between past and present is not implemented.
      - id: no-megatron-mask
        require: rank of mask_index is at most 3
        reason: The operator's description does not say how a mask of rank 4 is read.
  - op: GroupQueryAttention
    opset: 1+
    when:
      - id: float-cache
        require: type of T_CACHE is the same as type of T
        reason: A quantised cache is not implemented.
      - id: plain-keys
        require: attribute k_quant_type is NONE
        reason: A quantised cache is not implemented.
      - id: plain-values
        require: attribute v_quant_type is NONE
        reason: A quantised cache is not implemented.
      - id: no-key-scale
        require: k_scale is not present
        reason: A quantised cache is not implemented.
      - id: no-value-scale
        require: v_scale is not present
        reason: A quantised cache is not implemented.
      - id: whole-cache
        require: attribute sliding_window_cache is 0
        reason: A cache that evicts is not implemented.
  - op: MultiHeadAttention
    opset: 1+
    when:
      - id: no-past-length
        require: past_sequence_length is not present
        reason: A buffer shared between past and present is not implemented.
      - id: no-beams
        require: cache_indirection is not present
        reason: A buffer shared between past and present is not implemented.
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
        reason: A buffer shared between past and present is not implemented.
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
