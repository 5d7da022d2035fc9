format: 2
target: ort-qnn
dialect: onnx
runtime: onnxruntime
evidence: run
title: ONNX Runtime, QNN provider on Qualcomm's NPU
label: Qualcomm NPU
group: Phone
provider: QNNExecutionProvider
fallback: ort-cpu
without_kernel: {function_bodies: true, folded: [Constant]}
refused_types: [complex64, complex128]
releases:
  - release: "2.3"
    patches: ["2.3.0"]
    source: probes of onnxruntime-qnn 2.3.0 on onnxruntime 1.24.4
    platform: Linux x86_64
    signatures: onnxruntime@1.24
    ir_version: 13
    opsets: {ai.onnx: 25, ai.onnx.ml: 5, ai.onnx.preview.training: 1, com.microsoft: 1, com.ms.internal.nhwc: 25}
  - release: "2.6"
    patches: ["2.6.0"]
    source: probes of onnxruntime-qnn 2.6.0 on onnxruntime 1.32.0
    platform: Linux x86_64
    signatures: onnxruntime@1.32
    ir_version: 14
    opsets:
      ai.onnx: 28
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.ms.internal.nhwc: 28
  - release: "2.9"
    patches: ["2.9.0"]
    source: probes of onnxruntime-qnn 2.9.0 on onnxruntime 1.32.0
    platform: Linux x86_64
    signatures: onnxruntime@1.32
    ir_version: 14
    opsets:
      ai.onnx: 28
      ai.onnx.ml: 5
      ai.onnx.preview: 1
      ai.onnx.preview.training: 1
      com.microsoft: 1
      com.ms.internal.nhwc: 28
waivers:
  - rule: refusal
    ops: [GroupNormalization, Reshape, Resize, Slice]
    cases: [GroupNormalization, Reshape, Resize, Slice-1]
    reason: The provider needs the shape of the output, which the runtime cannot infer and these cases do not declare.
  - {rule: wrong-value, ops: [Cast, CastLike], cases: [T1=bool, T1=float16], reason: "A float that was a float16 is off in its last bit, as 1.0000001 for 1."}
  - {rule: wrong-value, ops: [MatMul], cases: [vector], reason: "Its sums nearly cancel, so float16's rounding is much of the result."}
