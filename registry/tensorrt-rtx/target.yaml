format: 2
target: tensorrt-rtx
dialect: onnx
runtime: tensorrt
evidence: run
title: TensorRT-RTX, building for compute capability 8.9
label: TensorRT-RTX
group: Server and PC
refused_types: [int16, uint16, uint32, uint64, uint4, string, complex64, complex128, float8e4m3fnuz, float8e5m2]
habits:
  - {id: runs-deprecated}
releases:
  - release: "1.7"
    patches: ["1.7.1.116"]
    source: probes of tensorrt-rtx 1.7.1.116
    platform: Linux x86_64
    known_opsets: {ai.onnx: 29, com.ms.internal.nhwc: 28}
