"""TensorRT-RTX, parsing an ONNX model and building an engine."""

READS: dict[str, list[str]] = {}
