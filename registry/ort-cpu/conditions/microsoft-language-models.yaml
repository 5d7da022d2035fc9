format: 2
target: ort-cpu
# What the kernels of language models' layers and of generation loops refuse, measured on each release's wheel.
conditions:
  - id: attention-lstm-double
    ops: [AttnLSTM]
    domain: com.microsoft
    require: type of T is float
    reason: The kernel for double is registered and not implemented, and fails when it runs.
  - id: linear-attention-state-type
    ops: [LinearAttention]
    domain: com.microsoft
    require: type of S is float
    reason: The kernel fails when it runs.
  - id: beam-search-least-length
    ops: [BeamSearch, WhisperBeamSearch]
    domain: com.microsoft
    require: min_length is present
    presumed: true
    reason: The kernel fails when it runs, and says that max_length is missing. Give it 0.
  - id: beam-search-length-penalty
    ops: [BeamSearch, WhisperBeamSearch]
    domain: com.microsoft
    require: length_penalty is present
    presumed: true
    reason: The model fails otherwise. Give it 1.
  - id: grouped-attention-float-cache
    ops: [GroupQueryAttention]
    domain: com.microsoft
    require: type of past_key is the same as type of query
    presumed: true
    reason: A quantised cache is not implemented, and fails when it runs.
    since: "1.25"
    until: "1.26"
  - id: grouped-attention-half-codes
    ops: [GroupQueryAttention]
    domain: com.microsoft
    if: type of T is float16
    require: attribute k_quant_type is NONE
    presumed: true
    reason: A quantised cache is implemented for float queries only, and fails when it runs.
    since: "1.27"
    until: "1.28"
  - id: quantized-experts-swiglu-only
    ops: [QMoE]
    domain: com.microsoft
    require: attribute activation_type is swiglu
    reason: Other activations are not implemented, and fail when they run.
    since: "1.23"
    until: "1.23.1"
  - id: quantized-experts-two-bits
    ops: [QMoE]
    domain: com.microsoft
    require: attribute expert_weight_bits is not 2
    presumed: true
    reason: The model fails to load otherwise.
    since: "1.23"
    until: "1.26"
  - id: quantized-experts-widths
    ops: [QMoE]
    domain: com.microsoft
    require: attribute expert_weight_bits is 2, 3, 4 or 8
    presumed: true
    reason: Other widths are not implemented.
    since: "1.32"
  - &one-width
    id: quantized-experts-fc1-width
    ops: [QMoE]
    domain: com.microsoft
    if: attribute fc1_expert_weight_bits is present
    require: attribute fc1_expert_weight_bits is the same as attribute expert_weight_bits
    presumed: true
    reason: Mixed widths are not implemented.
    since: "1.31"
  - <<: *one-width
    id: quantized-experts-fc2-width
    if: attribute fc2_expert_weight_bits is present
    require: attribute fc2_expert_weight_bits is the same as attribute expert_weight_bits
  - id: quantized-experts-bfloat16
    ops: [QMoE]
    domain: com.microsoft
    if: type of T is bfloat16
    require: attribute weights_prepacked is 1 or attribute expert_weight_bits is 3
    reason: Only the layouts that it shares with CUDA are implemented for bfloat16, and the model fails to load.
    since: "1.32"
  - id: quantized-experts-float4
    ops: [QMoE]
    domain: com.microsoft
    if: attribute quant_type is fp4 or nvfp4
    require: attribute weights_prepacked is 1
    presumed: true
    reason: Floats of 4 bits must be packed along their rows, or the kernel fails when it runs.
    since: "1.32"
