"""The ai.onnx.ml operators, for classical machine learning. A map is held as a dict."""
