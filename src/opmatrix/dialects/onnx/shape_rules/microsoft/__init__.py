"""The shapes of com.microsoft's operators, which ONNX's own inference does not know."""

MODULES: dict[str, str] = {}
