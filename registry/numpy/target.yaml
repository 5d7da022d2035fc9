format: 1
target: numpy
dialect: onnx
title: The NumPy reference for ONNX
implementation: reference
runs_deprecated: true
