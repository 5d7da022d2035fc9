format: 2
target: ort-cpu
evidence: run
# Attention: nodes that a registered kernel refuses, measured on each release's wheel.
conditions:
  - id: attention-scale
    ops: [Attention]
    require: attribute scale is above 0
    presumed: true
    reason: The model fails to load otherwise. Leave scale out for the default.
  - id: attention-output-mode
    ops: [Attention]
    if: qk_matmul_output is present
    require: attribute qk_matmul_output_mode is at most 3
    presumed: true
    reason: The model fails to load otherwise.
  - id: attention-empty
    ops: [Attention]
    require: shape of Q is not 0
    presumed: true
    reason: Empty queries are refused when it runs.
  - id: attention-no-keys
    ops: [Attention]
    require: shape of K is not 0
    presumed: true
    reason: Empty keys are refused when it runs.
  - id: attention-mask-rank
    ops: [Attention]
    require: rank of attn_mask is at least 2
    presumed: true
    reason: The kernel fails when it runs. Expand the mask to one row for each query.
  - id: attention-mask-rows
    ops: [Attention]
    if: rank of Q is 4
    require: entry -2 of shape of attn_mask is the same as entry 2 of shape of Q
    presumed: true
    reason: A padding mask is not broadcast, and the kernel fails when it runs. Expand it to one row for each query.
  - id: attention-mask-rows-3d
    ops: [Attention]
    if: rank of Q is 3
    require: entry -2 of shape of attn_mask is the same as entry 1 of shape of Q
    presumed: true
    reason: A padding mask is not broadcast, and the kernel fails when it runs. Expand it to one row for each query.
    since: "1.25"
  - id: attention-mask-columns
    ops: [Attention]
    if: past_key is not present
    require: entry -1 of shape of attn_mask is the same as entry -2 of shape of K
    presumed: true
    reason: The kernel fails when it runs. Give the mask one column for each key.
  - id: attention-mask-past-columns
    ops: [Attention]
    require: entry -1 of shape of attn_mask is the same as entry -2 of shape of K plus entry 2 of shape of past_key
    presumed: true
    reason: The kernel fails when it runs. Give the mask one column for each key, past ones included.
  - id: attention-mask-key-heads
    ops: [Attention]
    if: rank of Q is 4
    require: entry -3 of shape of attn_mask is 1 or entry -3 of shape of attn_mask is the same as entry 1 of shape of K
    presumed: true
    reason: The kernel counts the heads of the keys, and fails when it runs.
    until: "1.24"
  - id: attention-mask-heads
    ops: [Attention]
    if: rank of Q is 4
    require: entry -3 of shape of attn_mask is 1 or entry -3 of shape of attn_mask is the same as entry 1 of shape of Q
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.25"
  - id: attention-mask-heads-3d
    ops: [Attention]
    if: rank of Q is 3
    require: entry -3 of shape of attn_mask is 1 or entry -3 of shape of attn_mask is the same as attribute q_num_heads
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.25"
  - id: attention-present-key
    ops: [Attention]
    if: past_key is present
    require: present_key is present
    presumed: true
    reason: The kernel fails when it runs. Name the output, even if nothing reads it.
  - id: attention-present-value
    ops: [Attention]
    if: past_value is present
    require: present_value is present
    presumed: true
    reason: The kernel fails when it runs. Name the output, even if nothing reads it.
  - id: attention-past
    ops: [Attention]
    if: present_key is present
    require: past_key is present
    presumed: true
    reason: The kernel fails when it runs. Give an empty past.
    since: "1.23"
    until: "1.23.1"
  - id: attention-two-caches
    ops: [Attention]
    if: nonpad_kv_seqlen is present
    require: past_key is not present
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.25"
  - id: attention-key-counts
    ops: [Attention]
    require: shape of nonpad_kv_seqlen is the same as entry 0 of shape of Q
    presumed: true
    reason: It needs one for each sample, and fails when it runs.
    since: "1.25"
  - id: attention-key-count-range
    ops: [Attention]
    require: values of nonpad_kv_seqlen is at most entry -2 of shape of K
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.25"
  - id: attention-key-size
    ops: [Attention]
    if: rank of Q is 3
    require: entry 2 of shape of K times attribute q_num_heads is the same as entry 2 of shape of Q times attribute
      kv_num_heads
    presumed: true
    reason: Queries and keys need heads of one size, and the kernel fails when it runs.
    since: "1.29"
  - id: attention-value-length
    ops: [Attention]
    if: rank of Q is 3
    require: entry 1 of shape of V is the same as entry 1 of shape of K
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.29"
  - id: rotary-embedding-heads
    ops: [RotaryEmbedding]
    if: attribute rotary_embedding_dim is above 0
    require: attribute num_heads is present
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.23"
    until: "1.23.1"
  - id: rotary-embedding-negative-size
    ops: [RotaryEmbedding]
    require: attribute rotary_embedding_dim is at least 0
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.26"
  - id: rotary-embedding-whole-heads
    ops: [RotaryEmbedding]
    if: rank of X is 3
    require: entry 2 of shape of X is a multiple of attribute num_heads
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.26"
  - id: rotary-embedding-short-cache
    ops: [RotaryEmbedding]
    if: position_ids is present
    require: entry 0 of shape of cos_cache is at least entry -2 of shape of X
    presumed: true
    reason: The kernel cannot extend the cache, and fails when it runs.
  - id: rotary-embedding-negative-positions
    ops: [RotaryEmbedding]
    require: values of position_ids is at least 0
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.25"
  - id: rotary-embedding-positions
    ops: [RotaryEmbedding]
    require: values of position_ids is below entry 0 of shape of cos_cache
    presumed: true
    reason: The kernel fails when it runs.
    since: "1.25"
  - id: rotary-embedding-negative-heads
    ops: [RotaryEmbedding]
    require: attribute num_heads is at least 0
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.26"
