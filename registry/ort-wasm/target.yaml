format: 2
target: ort-wasm
dialect: onnx
runtime: onnxruntime
evidence: run
title: ONNX Runtime Web, WebAssembly backend
label: WebAssembly
group: Browser
open_ranges: one-version
differs_from: ort-cpu
free_of: [qlinear-last-input, random-normal-scale, random-uniform-range]
habits:
  - {id: passes-plain-tensors, reason: "JavaScript has no sequences or maps, and few narrow types."}
  - {id: refuses-stale-shapes, reason: The build does not catch the exception that makes a conflict of shapes a warning.}
releases:
  - release: "1.22"
    patches: ["1.22.0"]
    source: "onnxruntime-web 1.22.0 under Node.js, loading a node for each kernel of ort-cpu@1.22 that has a case"
    platform: wasm32
    signatures: onnxruntime@1.22
    ir_version: 10
    opsets:
      ai.onnx: 22
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 22
    lacks: [com.microsoft.nchwc]
  - release: "1.24"
    patches: ["1.24.3"]
    source: "onnxruntime-web 1.24.3 under Node.js, loading a node for each kernel of ort-cpu@1.24 that has a case"
    platform: wasm32
    signatures: onnxruntime@1.24
    ir_version: 13
    opsets:
      ai.onnx: 25
      ai.onnx.ml: 5
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.microsoft.nchwc: 1
      com.ms.internal.nhwc: 25
    lacks: [com.microsoft.nchwc]
  - release: "1.30"
    patches: ["1.30.0"]
    source: "onnxruntime-web 1.30.0 under Node.js, loading a node for each kernel of ort-cpu@1.30 that has a case"
    platform: wasm32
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
    lacks: [com.microsoft.nchwc]
  - release: "1.31"
    patches: ["1.31.1"]
    source: "onnxruntime-web 1.31.1 under Node.js, loading a node for each kernel of ort-cpu@1.31 that has a case"
    platform: wasm32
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
    lacks: [com.microsoft.nchwc]
conditions:
  - id: packed-fpq4
    domain: com.microsoft
    ops: [MatMulFpQ4]
    require: attribute blk_quant_type is not 0 or 1
    reason: It has code only for some x86-64 processors, and fails when it runs.
