"""The dialect itself, and the operators that inference treats apart."""

from ...catalog.dialects import DIALECTS
from ...catalog.signature import Operator

TFLITE = DIALECTS["tflite"]
DEQUANTIZE = Operator(TFLITE.default_domain, "DEQUANTIZE")
RESHAPE = Operator(TFLITE.default_domain, "RESHAPE")
