"""ONNX Runtime and its providers, with default session options."""
