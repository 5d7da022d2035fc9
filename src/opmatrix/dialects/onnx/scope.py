"""ONNX states quantisation in nodes, and not on values."""

from typing import Any

from ...graph.model import Quantization
from ...graph.scope import NodePlace, Scope
from .operators import DEQUANTIZE, QUANTIZE

_NAMES = (QUANTIZE.name, DEQUANTIZE.name)  # com.microsoft has them too


class OnnxScope(Scope):
    def quantization(self, name: str) -> Quantization | None:
        """A value has that of the QuantizeLinear or DequantizeLinear which makes it, or else of one which reads it."""
        readers = (NodePlace(self, position) for position in self.readers.get(name, ()) if position >= 0)
        for place in (self.maker(name), *(reader for reader in readers if reader.node.inputs[:1] == (name,))):
            if place and place.node.operator.name in _NAMES and len(place.node.inputs) > 1:
                _, scale, zero_point = (*place.node.inputs, "")[:3]
                scales: Any = place.scope.values(scale)
                zero_points: Any = place.scope.values(zero_point) if zero_point else [0] * len(scales or ())
                return None if None in (scales, zero_points) else Quantization(tuple(scales), tuple(zero_points))
        return Quantization((), ())
