format: 2
target: litert-xnnpack
dialect: tflite
runtime: litert
evidence: run
title: LiteRT's XNNPACK delegate
label: XNNPACK
group: Phone
fallback: litert
delegation: {built_in: true, follows_readers: true}
releases:
  - {release: "1.0", patches: ["1.0.0", "1.0.1"], source: probes of the ai-edge-litert 1.0.1 wheel, platform: Linux x86_64}
  - {release: "1.1", patches: ["1.1.0", "1.1.1", "1.1.2"], source: probes of the ai-edge-litert 1.1.2 wheel, platform: Linux x86_64}
  - {release: "1.2", patches: ["1.2.0"], source: probes of the ai-edge-litert 1.2.0 wheel, platform: Linux x86_64}
  - {release: "1.3", patches: ["1.3.0"], source: probes of the ai-edge-litert 1.3.0 wheel, platform: Linux x86_64}
  - {release: "1.4", patches: ["1.4.0"], source: probes of the ai-edge-litert 1.4.0 wheel, platform: Linux x86_64}
  - {release: "2.0", patches: ["2.0.2", "2.0.3"], source: probes of the ai-edge-litert 2.0.3 wheel, platform: Linux x86_64}
  - {release: "2.1", patches: ["2.1.0"], source: probes of the ai-edge-litert 2.1.0 wheel, platform: Linux x86_64}
  - {release: "2.1.1", source: probes of the ai-edge-litert 2.1.1 wheel, platform: Linux x86_64}
  - {release: "2.1.2", source: probes of the ai-edge-litert 2.1.2 wheel, platform: Linux x86_64}
  - {release: "2.1.3", source: probes of the ai-edge-litert 2.1.3 wheel, platform: Linux x86_64}
  - {release: "2.1.4", source: probes of the ai-edge-litert 2.1.4 wheel, platform: Linux x86_64}
  - {release: "2.1.5", source: probes of the ai-edge-litert 2.1.5 wheel, platform: Linux x86_64}
  - {release: "2.1.6", source: probes of the ai-edge-litert 2.1.6 wheel, platform: Linux x86_64}
  - {release: "2.2", patches: ["2.2.0"], source: probes of the ai-edge-litert 2.2.0 wheel, platform: Linux x86_64}
  - {release: "2.3", patches: ["2.3.0"], source: probes of the ai-edge-litert 2.3.0 wheel, platform: Linux x86_64}
  - {release: "2.4", patches: ["2.4.1"], source: probes of the ai-edge-litert 2.4.1 wheel, platform: Linux x86_64}
waivers:
  - {rule: wrong-value, ops: [DEPTHWISE_CONV_2D, FULLY_CONNECTED], cases: [T=float16], reason: It keeps its sums in float16.}
  - {rule: opset-gap, ops: [FULLY_CONNECTED], reason: Version 8 has sparse weights.}
