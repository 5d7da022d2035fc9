format: 2
target: ort-cpu
dialect: onnx
runtime: onnxruntime
evidence: listed
title: ONNX Runtime, CPU provider
label: CPU
group: Server and PC
provider: CPUExecutionProvider
open_ranges: one-version  # 13+ is version 13 alone: a kernel cannot vouch for versions that came after it
without_kernel:
  function_bodies: true
  casts: {float16: float}
  folded: [Constant]
  removed: [Cast, Dropout, Identity]
refused_types: [complex64, complex128]
optimiser_adds:  # found by comparing models with what the basic level of optimisation saves for them
  MatMul and Add: [Gemm, Reshape]
  MatMul and BatchNormalization: [Gemm]
  Erf and Add and Mul: [Gelu]
  ReduceMean and Sub and Pow and Sqrt and Div: [LayerNormalization]
  Transpose: [Gather, Identity, Unsqueeze]
  DequantizeLinear: [QuantizeLinear]
  QuantizeLinear: [DequantizeLinear]
habits:
  - {id: folds-constants, reason: A node with constant inputs is computed at load.}
  - {id: inlines-late, until: "1.16.2", reason: "It inlines after optimising, with the version's first body."}
  - {id: keeps-both-branches, until: "1.16.2", reason: Both branches of a constant If need kernels.}
  - id: ignores-unknown-attributes
    ops: [BiasDropout, BitmaskBiasDropout, BitmaskDropout, EPContext, LayerNormalization, QOrderedLayerNormalization,
          RMSNormalization, ShrunkenGather, SimplifiedLayerNormalization, Snpe]
    reason: Their schemas allow any attribute.
  - {id: takes-late-constants, until: "1.17.0", reason: A Constant in a subgraph may come after its readers.}
  - {id: reads-data-anywhere, until: "1.23.1", reason: A data file may lie outside the model's folder.}
  - {id: refuses-nested-links, since: "1.25", reason: The data of a tensor in a subgraph or attribute may be no link.}
  - {id: refuses-external-fill-value, until: "1.27", reason: The value of a ConstantOfShape must be in the model.}
  - {id: refuses-two-locations, since: "1.30", reason: A tensor may name only one data file.}
  - {id: refuses-late-types-in-ort, since: "1.28", reason: An .ort file may store no tensor of a type newer than float8.}
  - {id: takes-next-opset-in-ort, since: "1.28", until: "1.31", reason: An .ort file may have the opset that was not yet released.}
  - id: propagates-quantisation
    ops: [MaxPool, Reshape, Squeeze, Transpose, Unsqueeze]
    reason: A QuantizeLinear and DequantizeLinear are copied to the other side of these.
  - {id: propagates-quantisation, ops: [Slice], since: "1.19"}
  - {id: propagates-through-new-versions, since: "1.25", reason: That includes their versions from opset 22 on.}
  - {id: keeps-shared-weights, since: "1.27", reason: A MatMul whose weights or scales have another reader is not fused.}
  - {id: quantises-weights, since: "1.21", reason: Float weights between quantised values are quantised at load.}
  - {id: quantises-past-clips, since: "1.21", until: "1.21", reason: Even with a Relu or a Clip after the node.}
  - {id: quantises-past-clips, since: "1.23"}
  - {id: looks-past-clips, since: "1.21", reason: A Relu or a Clip before a QuantizeLinear is judged with the node.}
  - {id: checks-bias-scales, ops: [Conv], since: "1.27", reason: A bias must have the product of the other scales.}
  - {id: leaves-per-axis, ops: [Gemm], since: "1.28", reason: It is not fused if an activation has several scales.}
  - {id: leaves-per-axis, ops: [Add, Concat, MatMul, Mul, Softmax], since: "1.32"}
  - {id: needs-zero-points, ops: [Gemm], since: "1.28", reason: It is not fused if an input has no zero point.}
  - {id: leaves-float8, since: "1.32", reason: No node is fused with float8 quantisation.}
varies_by_platform:
  - domain: com.microsoft.nchwc
    reason: The blocked layout exists only where the processor has kernels for it.
  - domain: com.ms.internal.nhwc
    reason: Channels-last pooling is registered on Arm.
  - {domain: com.microsoft, ops: [NhwcFusedConv], reason: Channels-last convolution is registered on Arm.}
  - {type: float16, reason: Many are registered only where the processor has float16 arithmetic.}
# A patch is recorded apart if its kernels, signatures or limits differ from those of the wheel that has the short name.
# It is listed after that one even if it came out before, so what holds throughout 1.23 holds until 1.23.1.
releases:
  - release: "1.16"
    patches: ["1.16.0", "1.16.1"]
    source: the onnxruntime 1.16.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.16
    ir_version: 9
    opsets:
      ai.onnx: 19
      ai.onnx.ml: 3
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 19
  - release: "1.16.2"
    patches: ["1.16.3"]
    source: the onnxruntime 1.16.2 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.16.2
    ir_version: 9
    opsets:
      ai.onnx: 19
      ai.onnx.ml: 3
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 19
  - release: "1.17"
    patches: ["1.17.1", "1.17.3"]
    source: the onnxruntime 1.17.3 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.17
    ir_version: 9
    opsets:
      ai.onnx: 20
      ai.onnx.ml: 4
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 20
  - release: "1.17.0"
    source: the onnxruntime 1.17.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.17.0
    ir_version: 9
    opsets:
      ai.onnx: 20
      ai.onnx.ml: 4
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 20
  - release: "1.18"
    patches: ["1.18.1"]
    source: the onnxruntime 1.18.1 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.18
    ir_version: 10
    opsets:
      ai.onnx: 21
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 21
  - release: "1.18.0"
    source: the onnxruntime 1.18.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.18.0
    ir_version: 10
    opsets:
      ai.onnx: 21
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 21
  - release: "1.19"
    patches: ["1.19.2"]
    source: the onnxruntime 1.19.2 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.19
    ir_version: 10
    opsets:
      ai.onnx: 21
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 21
  - release: "1.19.0"
    source: the onnxruntime 1.19.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.19.0
    ir_version: 10
    opsets:
      ai.onnx: 21
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 21
  - release: "1.20"
    patches: ["1.20.0", "1.20.1"]
    source: the onnxruntime 1.20.1 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.20
    ir_version: 10
    opsets:
      ai.onnx: 21
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 21
  - release: "1.21"
    patches: ["1.21.0", "1.21.1"]
    source: the onnxruntime 1.21.1 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.21
    ir_version: 10
    opsets:
      ai.onnx: 22
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 22
  - release: "1.22"
    patches: ["1.22.0", "1.22.1"]
    source: the onnxruntime 1.22.1 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.22
    ir_version: 10
    opsets:
      ai.onnx: 22
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 22
  - release: "1.23"
    patches: ["1.23.2"]
    source: the onnxruntime 1.23.2 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.23
    ir_version: 11
    opsets:
      ai.onnx: 23
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 23
  - release: "1.23.0"
    source: the onnxruntime 1.23.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.23.0
    ir_version: 11
    opsets:
      ai.onnx: 23
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 23
  - release: "1.23.1"
    source: the onnxruntime 1.23.1 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.23.1
    ir_version: 11
    opsets:
      ai.onnx: 23
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 23
  - release: "1.24"
    patches: ["1.24.1", "1.24.2", "1.24.3", "1.24.4"]
    source: the onnxruntime 1.24.4 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.24
    ir_version: 13
    opsets:
      ai.onnx: 25
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 25
  - release: "1.25"
    patches: ["1.25.0"]
    source: the onnxruntime 1.25.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.25
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.25.1"
    source: the onnxruntime 1.25.1 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.25.1
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.26"
    patches: ["1.26.0"]
    source: the onnxruntime 1.26.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.26
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.27"
    patches: ["1.27.0"]
    source: the onnxruntime 1.27.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.27
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.28"
    patches: ["1.28.0"]
    source: the onnxruntime 1.28.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.28
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.29"
    patches: ["1.29.0"]
    source: the onnxruntime 1.29.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.29
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.30"
    patches: ["1.30.0"]
    source: the onnxruntime 1.30.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.30
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.31"
    patches: ["1.31.0", "1.31.1"]
    source: the onnxruntime 1.31.1 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.31
    ir_version: 13
    opsets:
      ai.onnx: 26
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 26
  - release: "1.32"
    patches: ["1.32.0"]
    source: the onnxruntime 1.32.0 wheel
    platform: linux-x86_64
    signatures: onnxruntime@1.32
    ir_version: 14
    opsets:
      ai.onnx: 28
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 28
