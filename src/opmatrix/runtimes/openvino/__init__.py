"""OpenVINO, reading an ONNX model and running it on the CPU."""

READS = {
    "habit": [
        *("fails-on-4-bit-input", "fails-on-float-bias", "fails-on-inner-scales", "fails-on-other-axes"),
        *("fails-on-padded-weights", "fails-on-shifted-input", "fails-to-strip-16-bits", "skips-shape-checks"),
    ]
}
