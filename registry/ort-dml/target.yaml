format: 2
target: ort-dml
dialect: onnx
runtime: onnxruntime
evidence: read
title: ONNX Runtime, DirectML provider
label: DirectML
group: Server and PC
provider: DmlExecutionProvider
open_ranges: one-version
fallback: ort-cpu
without_kernel: {function_bodies: true, folded: [Constant]}
refused_types: [complex64, complex128]
habits:
  - {id: leaves-shapes, reason: The CPU is quicker at arithmetic on shapes.}
  - {id: fuses-reshapes, reason: A Reshape's shape becomes a constant where 0 and -1 can stand for the dynamic sizes.}
  - {id: reads-settings-on-cpu, ops: [Clip]}
releases:
  - release: "1.23"
    source: the OperatorKernels.md published with ONNX Runtime 1.23, whose rows are each one kernel
    signatures: onnxruntime@1.23
    ir_version: 11
    opsets:
      ai.onnx: 23
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 23
  - release: "1.24"
    source: the OperatorKernels.md published with ONNX Runtime 1.24, whose rows are each one kernel
    signatures: onnxruntime@1.24
    ir_version: 13
    opsets:
      ai.onnx: 25
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 25
