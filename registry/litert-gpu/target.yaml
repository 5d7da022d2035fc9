format: 2
target: litert-gpu
dialect: tflite
runtime: litert
evidence: run
title: LiteRT's GPU accelerator
label: LiteRT GPU
group: Phone
fallback: litert
delegation: {built_in: true, max_partitions: 1, float16_weights: true, static_sizes: true}
releases:
  - {release: "2.4", patches: ["2.4.1"], source: probes of the ai-edge-litert 2.4.1 wheel, platform: Linux x86_64}
waivers:
  - {rule: refusal, ops: [ATAN2, DIV, RESHAPE], cases: ["[broadcast", T=int8, T=uint8, T=qint4], reason: "The builtin kernel prepares the node first, and refuses it."}
  - {rule: refusal, ops: [SPLIT], cases: [fed axis], reason: "Its outputs are sized at run time, which a scan finds in the model."}
  - rule: refusal
    cases: [zero points, another output scale]
    reason: The builtin kernel prepares the node first, and refuses these scales.
  - rule: wrong-value
    cases: [another output scale, two scales]
    reason: It computes on real numbers and rescales, where the reference copies codes as the builtin kernels do.
