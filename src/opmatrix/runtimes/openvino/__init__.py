"""OpenVINO, reading an ONNX model and running it on the CPU."""

READS: dict[str, list[str]] = {}
