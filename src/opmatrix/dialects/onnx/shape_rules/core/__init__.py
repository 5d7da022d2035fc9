"""The operators that carry symbolic sizes and small values. These rules take the place of ONNX's own inference."""

MODULES = {"arithmetic": "MatMul Softmax LogSoftmax Hardmax"}
