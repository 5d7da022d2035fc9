format: 2
target: openvino
dialect: onnx
runtime: openvino
evidence: run
title: OpenVINO, CPU device
label: OpenVINO
group: Server and PC
habits:
  - {id: runs-deprecated}
  - {id: skips-shape-checks, ops: [InstanceNormalization]}
  - {id: fails-on-inner-scales, since: "2025.4"}
  - {id: fails-on-padded-weights, since: "2025.4"}
  - {id: fails-on-shifted-input, since: "2025.4"}
  - {id: fails-on-other-axes}
  - {id: fails-on-float-bias}
  - {id: fails-on-4-bit-input, since: "2025.4"}
  - {id: fails-to-strip-16-bits, since: "2026.5"}
releases:
  - release: "2024.6"
    patches: ["2024.6.0"]
    source: probes of openvino 2024.6.0
    platform: Linux x86_64
    known_opsets: {ai.onnx: 29}
  - release: "2025.4"
    patches: ["2025.4.1"]
    source: probes of openvino 2025.4.1
    platform: Linux x86_64
    known_opsets: {ai.onnx: 29}
  - release: "2026.5"
    patches: ["2026.5.1"]
    source: probes of openvino 2026.5.1
    platform: Linux x86_64
    known_opsets: {ai.onnx: 29, ai.onnx.ml: 5}
