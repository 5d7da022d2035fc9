format: 2
target: ort-cuda
dialect: onnx
runtime: onnxruntime
evidence: read
title: ONNX Runtime, CUDA provider
label: CUDA
group: Server and PC
provider: CUDAExecutionProvider
open_ranges: one-version
fallback: ort-cpu
without_kernel: {function_bodies: true, folded: [Constant]}
refused_types: [complex64, complex128]
habits:
  - {id: leaves-shapes, reason: The CPU is quicker at arithmetic on shapes.}
  - {id: fuses-reshapes, reason: A Reshape's shape becomes a constant where 0 and -1 can stand for the dynamic sizes.}
releases:
  - release: "1.23"
    source: the OperatorKernels.md published with ONNX Runtime 1.23
    signatures: onnxruntime@1.23
    ir_version: 11
    opsets:
      ai.onnx: 23
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 23
    upper_bound: true
  - release: "1.24"
    source: a kernel list read from onnxruntime-gpu 1.24.4
    signatures: onnxruntime@1.24
    ir_version: 13
    opsets:
      ai.onnx: 25
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 25
    patches: ["1.24.4"]
    platform: "Linux x86-64, listed with no GPU"
    evidence: listed
  - release: "1.32"
    patches: ["1.32.0"]
    source: a kernel list read from onnxruntime-gpu 1.32.0
    evidence: listed
    platform: "Linux x86-64, NVIDIA H100, CUDA 13"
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
