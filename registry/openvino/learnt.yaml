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
  - id: shape-w-scale-static
    ops: [QLinearConv]
    require: shape of w_scale is static
    since: "2026.5"
    reason: "In one case: The number of zero point elements '6' must match the input shape dimension '4 pointed to by the axis attribute: 1."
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
wrong_values:
  - id: wrong-if-type-t-string
    ops: [Split]
    if: type of T is string
    since: "2026.5"
    reason: "In one case, output 1[0, 0] is 'b', and the reference gives 'ab' (5 of 6 differ)."
  - id: wrong-if-type-t-float4e2m1
    ops: [Transpose]
    if: type of T is float4e2m1
    since: "2026.5"
    reason: "In one case, output 0[0, 0, 1] is -1, and the reference gives -0.5 (17 of 24 differ)."
  - id: wrong-if-least-size-every-input-0
    ops: [DynamicQuantizeLSTM]
    domain: com.microsoft
    if: least of size of every input is 0
    presumed: true
    since: "2026.5"
    reason: "In one case, output 0[0, 0, 0, 0] is 0.125909, and the reference gives 0.0 (29 of 30 differ)."
  - id: wrong-if-transbatcha-1
    ops: [FusedMatMul]
    domain: com.microsoft
    if: attribute transBatchA is 1
    only_with: some of the nodes that were tried
    since: "2026.5"
    reason: "In one case, output 0[0, 0, 0] is -4.03125, and the reference gives -13.625 (500 of 512 differ)."
