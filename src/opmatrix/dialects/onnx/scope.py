"""ONNX has its shapes inferred, and states quantisation in nodes and not on values."""

from typing import Any

from ...graph.dimensions import Symbolic
from ...graph.model import Quantization, Shape
from ...graph.operands import Basis, Known
from ...graph.scope import NodePlace, Scope
from .operators import DEQUANTIZE, QUANTIZE

_NAMES = (QUANTIZE.name, DEQUANTIZE.name)  # com.microsoft has them too


class OnnxScope(Scope):
    def shape(self, name: str) -> Shape | None:
        shape = self.known.get(name, Known()).shape
        return None if shape is None else tuple(size if isinstance(size, int) else None for size in shape)

    def is_static(self, name: str) -> bool | None:
        return self.known.get(name, Known()).is_static

    def values(self, name: str) -> list[object] | None:
        _, values, basis, _ = self.known.get(name, Known())
        if values is None or basis == Basis.DECLARED:
            return super().values(name)
        return None if any(isinstance(value, Symbolic) for value in values) else list(values)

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
