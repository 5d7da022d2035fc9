format: 2
target: ort-webgpu
dialect: onnx
runtime: onnxruntime
evidence: listed
title: ONNX Runtime, WebGPU provider
label: WebGPU
group: Browser
provider: WebGpuExecutionProvider
open_ranges: one-version
fallback: ort-cpu
without_kernel: {function_bodies: true, folded: [Constant]}
refused_types: [complex64, complex128]
options: {enableInt64: ["0", "1"]}
habits:
  - {id: leaves-shapes, reason: The CPU is quicker at arithmetic on shapes.}
  - {id: takes-shapes-back, reason: "It is asked again after the change of layout, and then takes all that it can."}
  - {id: reads-settings-on-cpu, ops: [Clip]}
  - id: takes-int64-by-option
    ops: [Add, Cast, Clip, Concat, Div, Equal, Expand, Gather, Greater, GreaterOrEqual, Less, LessOrEqual, Max, Min, Mul,
          Range, ReduceSum, Reshape, Sub, Tile, Unsqueeze, Where]
    reason: Every operator with a kernel was run on int64 with the option and without.
  - id: skips-shape-checks
    ops: [Clip, Conv, CumSum, DepthToSpace, DequantizeLinear, Einsum, FastGelu, FusedConv, Gather, GatherElements,
          GatherND, Gemm, GridSample, LSTM, LinearAttention, LpNormalization, MultiHeadAttention, Range, RotaryEmbedding,
          ScatterElements, ScatterND, SkipLayerNormalization, Slice]
    reason: Their kernels were seen to run on operands that do not fit.
  - {id: needs-opset-7, reason: "The runtime cannot change the layout of an older model, and gives all of it to the CPU."}
  - {id: fuses-reshapes, reason: A Reshape's shape becomes a constant where 0 and -1 can stand for the dynamic sizes.}
releases:
  - release: "0.5"
    patches: ["0.5.0"]
    source: a kernel list read from onnxruntime-ep-webgpu 0.5.0 on onnxruntime 1.32.0, nearest to onnxruntime-web 1.31
    platform: "Linux x86-64, lavapipe software Vulkan driver"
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
