"""What the standard operators check when they run, beyond ONNX's own inference."""

MODULES: dict[str, str] = {}
