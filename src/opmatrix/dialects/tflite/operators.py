"""The dialect itself, and the operators that inference treats apart."""

from ...catalog.dialects import DIALECTS
from ...catalog.signature import Operator

TFLITE = DIALECTS["tflite"]
DEQUANTIZE = Operator(TFLITE.default_domain, "DEQUANTIZE")
QUANTIZE = Operator(TFLITE.default_domain, "QUANTIZE")
RESHAPE = Operator(TFLITE.default_domain, "RESHAPE")
IF = Operator(TFLITE.default_domain, "IF")
WHILE = Operator(TFLITE.default_domain, "WHILE")
