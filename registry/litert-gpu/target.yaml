format: 2
target: litert-gpu
dialect: tflite
runtime: litert
evidence: run
title: LiteRT's GPU accelerator
fallback: litert
delegation: {built_in: true, max_partitions: 1, float16_weights: true, static_sizes: true}
releases:
  - {release: "2.4", patches: ["2.4.1"], source: probes of the ai-edge-litert 2.4.1 wheel, platform: Linux x86_64}
