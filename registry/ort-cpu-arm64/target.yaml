format: 2
target: ort-cpu-arm64
dialect: onnx
runtime: onnxruntime
evidence: listed
title: ONNX Runtime, CPU provider on Arm64
label: Arm64 CPU
group: Phone
open_ranges: one-version
differs_from: ort-cpu
free_of: [global-pool-axes, int8-copied-forward, int8-output-dtype, pool-axes]
habits:
  - {id: keeps-int8, reason: "Arm has int8 kernels, so the optimiser fuses int8 as it is, and makes none of it uint8."}
releases:
  - release: "1.24"
    patches: ["1.24.4"]
    source: the onnxruntime 1.24.4 wheel
    platform: linux-aarch64
    signatures: onnxruntime@1.24
    ir_version: 13
    opsets: {ai.onnx: 25, ai.onnx.ml: 5, ai.onnx.preview.training: 1, com.microsoft: 1, com.ms.internal.nhwc: 25}
    lacks: [com.microsoft.nchwc]
  - release: "1.30"
    patches: ["1.30.0"]
    source: the onnxruntime 1.30.0 wheel
    platform: linux-aarch64
    signatures: onnxruntime@1.30
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.ms.internal.nhwc: 26
    lacks: [com.microsoft.nchwc]
  - release: "1.32"
    patches: ["1.32.0"]
    source: the onnxruntime 1.32.0 wheel
    platform: linux-aarch64
    signatures: onnxruntime@1.32
    ir_version: 14
    opsets:
      ai.onnx: 28
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.ms.internal.nhwc: 28
    lacks: [com.microsoft.nchwc]
optimiser_faults:
  - &fused
    id: quantised-float16-scale
    chain: [{ops: [Add, AveragePool, Conv, GlobalAveragePool, LeakyRelu, Mul]}]
    checks: [quantised]
    require: type of T is not float16
    optimiser: QDQSelectorActionTransformer
    reason: >-
      It has a float16 kernel here, so the optimiser fuses it with the quantisation around it, into an operator whose
      scales are float, and fails the load. Quantise the float model.
  - {<<: *fused, id: quantised-gemm-float16-scale, chain: [Gemm], checks: [quantised-inputs], since: "1.30", until: "1.30"}
  - &channels-last
    id: channels-last-average-pool
    chain: [AveragePool]
    if: version is at least 19
    require: type of T is not float16
    optimiser: NhwcTransformer
    reason: The optimiser moves the channels last, where this version has no float16 kernel, and fails the load.
  - {<<: *channels-last, id: channels-last-max-pool, chain: [MaxPool], if: "version is 8, 10 or 11"}
conditions:
  - id: packed-fpq4
    domain: com.microsoft
    ops: [MatMulFpQ4]
    require: attribute blk_quant_type is not 0 or 1
    evidence: run
    reason: It has code only for some x86-64 processors, and fails when it runs.
  - id: float-pool-axes
    ops: [AveragePool, GlobalAveragePool, GlobalLpPool, GlobalMaxPool, LpPool, MaxPool]
    if: type of T is not float16
    require: rank of X is at most 5
    presumed: true
    evidence: run
    reason: A pool takes at most three spatial axes, and fails when it runs.
wrong_values:
  - id: omits-indices
    ops: [MaxPool]
    if: type of T is float16 and Indices is present
    reason: The float16 kernel does not write the indices.
    instead: Cast the input to float.
waivers:
  - rule: wrong-value
    ops: [Erf]
    cases: [T=float16]
    reason: The polynomial is evaluated in float16, and loses about 0.002 near zero.
  - rule: wrong-value
    domain: com.microsoft
    ops: [FusedConv]
    cases: [T=float16]
    reason: Sums are kept in float16, so their error shows beside the small results of an activation.
