format: 2
target: numpy
dialect: onnx
runtime: generic
evidence: listed
title: The NumPy reference for ONNX
label: NumPy
group: Reference
implementation: reference
habits:
  - {id: runs-deprecated, reason: Old models still have them.}
