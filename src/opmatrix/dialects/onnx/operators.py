"""The operators that inference and the loaders treat apart."""

from ...catalog.signature import Operator

CAST = Operator("ai.onnx", "Cast")
CONSTANT = Operator("ai.onnx", "Constant")
SHAPE = Operator("ai.onnx", "Shape")
QUANTIZE = Operator("ai.onnx", "QuantizeLinear")
DEQUANTIZE = Operator("ai.onnx", "DequantizeLinear")
