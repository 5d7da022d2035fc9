# Written by opmatrix probe, which keeps your reasons and comments. Put conditions of your own in another file.
format: 2
target: openvino
domain: ai.onnx
evidence: run
conditions:
  - id: value-string-not-present
    ops: [Constant]
    require: attribute value_string is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: value-strings-not-present
    ops: [Constant]
    require: attribute value_strings is not present
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: dtype-1
    ops: [RandomUniform]
    require: attribute dtype is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: stash-type-1
    ops: [Range]
    require: attribute stash_type is 1
    presumed: true
    uncertain: true
    reason: Not probed.
  - id: min-ngram-size-1
    ops: [BifurcationDetector]
    domain: com.microsoft
    require: attribute min_ngram_size is 1
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: activations-not-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: attribute activations is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: p-not-present
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    require: P is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2026.5'
  - id: k-norm-weight-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: k_norm_weight is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: k-quant-type-none
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute k_quant_type is NONE
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: k-scale-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: k_scale is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: output-qk-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: output_qk is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: q-norm-weight-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: q_norm_weight is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: qk-output-0
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute qk_output is 0
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: query-seqlens-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: query_seqlens is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: v-quant-type-none
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: attribute v_quant_type is NONE
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: v-scale-not-present
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: v_scale is not present
    presumed: true
    uncertain: true
    reason: Not probed.
    since: '2025.4'
  - id: weight-prepacked-0
    ops: [MatMulNBits]
    domain: com.microsoft
    require: attribute weight_prepacked is 0
    presumed: true
    uncertain: true
    reason: Not probed.
