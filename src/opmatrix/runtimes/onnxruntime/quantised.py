"""What the optimiser makes of the QuantizeLinear and DequantizeLinear nodes around a node."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import prod
from typing import Any, NamedTuple

from ...catalog.node import Shape
from ...catalog.types import FOUR_BITS, element_name
from ...dialects.onnx.operators import DEQUANTIZE, QUANTIZE
from ...graph.scope import NodePlace, Scope
from .sources import Sources

RANGES = {"uint8": (0, 255), "int8": (-128, 127), "uint16": (0, 65535), "int16": (-32768, 32767)}
_SIXTEEN_BITS = ("int16", "uint16")
_CLIPS = ("Relu", "Clip")
PRODUCTS = ("Conv", "Gemm", "MatMul")
_ALL_INPUTS = ("Add", "Concat", "Mul", *PRODUCTS)
_REQUANTISING = (*_ALL_INPUTS, "AveragePool", "GlobalAveragePool", "LeakyRelu", "Sigmoid", "Softmax", "Where")
_ON_FOUR_BITS = ("Conv", "MaxPool", "ReduceMax", "ReduceMin")
_FURTHEST = 32  # nodes that a scale is followed through, which keeps the cost linear


class Side(NamedTuple):
    """How an input or an output is quantised. One without names is the optimiser's own."""

    type: str
    scope: Scope
    scale: str = ""
    zero_point: str = ""
    shape: Shape | None = ()  # of the scale
    attributes: Mapping[str, Any] = {}
    value: str = ""  # what it converts
    shift: int = 0  # what the optimiser has added to the zero point

    @property
    def size(self) -> int | None:
        return None if self.shape is None or None in self.shape else prod(size or 0 for size in self.shape)

    @property
    def scales(self) -> Any:
        return self.scope.values(self.scale) if self.scale in self.scope.fixed else None

    @property
    def zero_points(self) -> Any:
        if not self.zero_point:
            return [0]
        return self.scope.values(self.zero_point) if self.zero_point in self.scope.fixed else None

    @property
    def is_fixed_scalar(self) -> bool:
        return self.shape in ((), (1,)) and self.scale in self.scope.fixed and self.zero_point in self.scope.fixed

    @property
    def may_turn_unsigned(self) -> bool:
        return self.type == "int8" and bool(self.zero_point) and self.zero_point in self.scope.fixed and self.size == 1

    def turned_unsigned(self) -> "Side":
        return self._replace(type="uint8", shift=128) if self.may_turn_unsigned else self

    def is_like(self, other: "Side") -> bool:
        if not (self.zero_point and other.zero_point and self.is_fixed_scalar and other.is_fixed_scalar):
            return False
        own, others = ([point + side.shift for point in side.zero_points or ()] for side in (self, other))
        return self is other or (self.scales, own) == (other.scales, others)


class Fusion(NamedTuple):
    """A node that the optimiser runs on quantised values."""

    place: NodePlace
    inputs: Sequence[Side]  # without a bias
    output: Side | None  # None if it stays a float
    leaves_clip: bool = False  # a Relu or Clip that has no effect is still between the node and its QuantizeLinear

    @property
    def sides(self) -> Sequence[Side]:
        return (*self.inputs, self.output) if self.output else self.inputs


class Quantised:
    def __init__(self, sources: Sources, habits: Mapping[str, Sequence[str]], opset: int) -> None:
        self._sources = sources
        self._habits = habits
        self._opset = opset
        self._keeps_int8 = "keeps-int8" in habits
        self._sides: dict[NodePlace, Side] = {}
        self._fusions: dict[NodePlace, Fusion | None] = {}

    def side(self, place: NodePlace) -> Side:
        """Return what a QuantizeLinear or a DequantizeLinear states."""
        if (side := self._sides.get(place)) is None:
            scope, node = place.scope, place.node
            value, scale, zero_point = (*node.inputs, "", "", "")[:3]
            type_ = scope.types.get(node.outputs[0] if _is(place, QUANTIZE.name) and node.outputs else value)
            side = Side(element_name(type_ or ""), scope, scale, zero_point, scope.shape(scale), node.attributes, value)
            self._sides[place] = side
        return side

    def propagates(self, place: NodePlace | None) -> bool:
        """Say whether the optimiser copies a QuantizeLinear and DequantizeLinear to the other side of a node."""
        if place is None or not place.node.inputs:
            return False
        name = place.node.operator.name
        if name not in self._habits.get("propagates-quantisation", ()) or (name == "MaxPool" and self._opset < 12):
            return False
        is_new = self._opset >= (22 if name == "MaxPool" else 23) and name not in ("Slice", "Transpose")
        return not is_new or "propagates-through-new-versions" in self._habits

    def dequantiser(self, scope: Scope, name: str) -> NodePlace | None:
        """Return the DequantizeLinear that makes a value, or that is copied forward to make it."""
        is_direct = True  # a Transpose changes places even with a node that has several scales
        for _ in range(_FURTHEST):
            maker = self._sources.of(scope, name).maker
            if maker and _is(maker, DEQUANTIZE.name):
                return maker if is_direct or self.side(maker).is_fixed_scalar else None
            if maker is None or not self.propagates(maker):
                break
            readers = self._sources.readers(maker)
            if any(_is(reader, QUANTIZE.name) for reader in readers):
                break
            scope, name = maker.scope, maker.node.inputs[0]
            is_direct = is_direct and _is(maker, "Transpose") and len(readers) == 1
        return None

    def quantiser(self, place: NodePlace) -> NodePlace | None:
        """Return the QuantizeLinear that alone reads a node, or that is copied back to do so."""
        is_direct = True
        for _ in range(_FURTHEST):
            reader = self._only_reader(place)
            if reader and _is(reader, QUANTIZE.name):
                return reader if is_direct or self.side(reader).is_fixed_scalar else None
            if reader is None or not self.propagates(reader):
                break
            place, is_direct = reader, is_direct and _is(reader, "Transpose")
        return None

    def _only_reader(self, place: NodePlace) -> NodePlace | None:
        readers = self._sources.readers(place)
        return readers[0] if len(readers) == 1 else None

    def turns_unsigned(self, quantiser: NodePlace) -> bool:
        """Say whether an int8 pair becomes uint8. A DequantizeLinear with several readers is no pair's."""
        side = self.side(quantiser)
        reader = self._only_reader(quantiser) if side.may_turn_unsigned and not self._keeps_int8 else None
        if reader is None or not _is(reader, DEQUANTIZE.name) or len(self._sources.readers(reader)) > 1:
            return False
        scope, node = quantiser.scope, quantiser.node
        beside = (scope.graph.nodes[n] for n in islice(scope.readers.get(side.value, ()), _FURTHEST) if n >= 0)
        if any(each is not node and (each.operator, each.inputs) == (node.operator, node.inputs) for each in beside):
            return False  # equal nodes are merged first, which gives it several readers
        other = self.side(reader)
        return other.may_turn_unsigned and (side[1:4] == other[1:4] or side.zero_points == other.zero_points)

    def _input(self, scope: Scope, name: str) -> Side | None:
        dequantiser = self.dequantiser(scope, name)
        if dequantiser is None:
            return None
        side, source = self.side(dequantiser), self._sources.of(scope, name)
        if side.type != "int8" or self._keeps_int8:
            return side
        if source.maker != dequantiser:
            return side.turned_unsigned() if source.sharing == 0 else side
        maker = self._sources.of_inputs(dequantiser)[0].maker
        is_pair = maker and _is(maker, QUANTIZE.name) and not maker.scope.fixed.issuperset(maker.node.inputs)
        return side.turned_unsigned() if maker and is_pair and self.turns_unsigned(maker) else side

    def _output(self, place: NodePlace) -> Side | None:
        quantiser = self.quantiser(place)
        if quantiser is None:
            return None
        side = self.side(quantiser)
        is_copy = side.type == "int8" and not self._keeps_int8 and quantiser != self._only_reader(place)
        return side.turned_unsigned() if is_copy or self.turns_unsigned(quantiser) else side

    def fusion(self, place: NodePlace) -> Fusion | None:
        if place not in self._fusions:
            self._fusions[place] = self._fusion(place)
        return self._fusions[place]

    def _fusion(self, place: NodePlace) -> Fusion | None:
        op, scope, names = place.node.operator.name, place.scope, place.node.inputs
        names = names[1:] if op == "Where" else names if op in _ALL_INPUTS else names[:1]
        inputs = [self._input(scope, name) for name in names if name]
        if op not in _REQUANTISING:
            return self._without_pair(place, inputs[0] if inputs else None)
        if not any(inputs) or (op in PRODUCTS and len(inputs) < 2):
            return None
        clip, has_no_effect, is_removed = self._clip_after(place)
        output = self._output(clip or place)
        if output and op in ("Conv", "Gemm") and (clip is None or "quantises-past-clips" in self._habits):
            inputs = self._with_weights(place, inputs)
        leaves_clip = clip is not None and not is_removed
        if clip and leaves_clip:
            if "looks-past-clips" in self._habits and not has_no_effect and self._only_reader(clip):
                return None
            output = output if has_no_effect and "looks-past-clips" in self._habits else None
        sides = [side for side in inputs if side]
        if len(sides) < len(inputs) or (output is None and not self._may_stay_float(place)):
            return None
        if op in PRODUCTS and len(sides) > 2 and not self._takes_bias(place, *sides[:3]):
            return None
        fusion = Fusion(place, sides[:2] if op in PRODUCTS else sides, output, leaves_clip and output is not None)
        return fusion if self._is_taken(fusion) else None

    def _clip_after(self, place: NodePlace) -> tuple[NodePlace | None, bool, bool]:
        """Return the Relu or Clip that alone reads a node, whether it has no effect, and whether it is removed."""
        clip = self._only_reader(place)
        if clip is None or clip.node.operator.name not in _CLIPS:
            return None, False, False
        quantiser = self.quantiser(clip)
        if quantiser is None or not _has_no_effect(clip, self.side(quantiser)):
            return clip, False, False
        return clip, True, bool(self.side(quantiser).zero_point)

    def _is_taken(self, fusion: Fusion) -> bool:
        if not _types_agree(fusion, self._keeps_int8):
            return False
        if "leaves-float8" in self._habits and any(side.type.startswith("float8") for side in fusion.inputs):
            return False
        op = fusion.place.node.operator.name
        is_bare = any(side.scale and not side.zero_point for side in fusion.inputs)
        if is_bare and op in self._habits.get("needs-zero-points", ()):
            return False
        is_checked = fusion.output and op in self._habits.get("leaves-per-axis", ())
        return not (is_checked and (fusion.inputs[0].size != 1 or fusion.sides[-1].size != 1))

    def _may_stay_float(self, place: NodePlace) -> bool:
        is_product = place.node.operator.name in ("Gemm", "MatMul")
        return is_product and not any(_is(reader, QUANTIZE.name) for reader in self._sources.readers(place))

    def _without_pair(self, place: NodePlace, given: Side | None) -> Fusion | None:
        """A node that only moves or picks values runs on the quantised ones, where both sides are alike."""
        clip, _, is_removed = self._clip_after(place)
        output = self._output(clip if clip and is_removed else place)
        if self.propagates(place) and self.is_copied_before(place):
            given = output
        elif place.node.operator.name == "ArgMax" or (
            self.propagates(place) and not any(_is(reader, QUANTIZE.name) for reader in self._sources.readers(place))
        ):
            output = given
        if given is None or output is None or not given.is_like(output):
            return None
        fusion = Fusion(place, [given], output)
        return fusion if self._is_taken(fusion) else None

    def is_copied_before(self, place: NodePlace) -> bool:
        """Say whether the QuantizeLinear after a node that propagates it is copied to the node's input."""
        quantiser, source = self.quantiser(place), self._sources.of(place.scope, place.node.inputs[0])
        is_free = source.sharing == 0 and not _is(source.maker, DEQUANTIZE.name)
        return quantiser is not None and self.side(quantiser).is_fixed_scalar and is_free

    def _with_weights(self, place: NodePlace, inputs: list[Side | None]) -> list[Side | None]:
        """The optimiser quantises constant weights and biases that the model left as floats."""
        scope, (_, weights, *bias) = place.scope, [name for name in place.node.inputs if name]
        if "quantises-weights" not in self._habits or not (inputs[0] and inputs[0].size == 1):
            return inputs
        if inputs[1] is None and (weights not in scope.fixed or scope.types.get(weights) != "tensor(float)"):
            return inputs
        side = inputs[1] or Side("int8", scope)
        if not bias:
            return [inputs[0], side]
        shape = scope.shape(bias[0])
        if inputs[2] or bias[0] not in scope.fixed or shape is None or len(shape) != 1:
            return inputs
        rank, attributes = len(side.scope.shape(side.value) or ()) or 2, place.node.attributes
        axis = int(place.node.operator.name == "Gemm" and not attributes.get("transB"))
        is_by_channel = side.shape == shape and side.attributes.get("axis", 1) % rank == axis
        return [inputs[0], side, Side("int32", scope)] if side.size == 1 or is_by_channel else inputs

    def quantises_bias(self, place: NodePlace) -> bool:
        inputs = [self._input(place.scope, name) for name in place.node.inputs if name]
        if len(inputs) < 3 or inputs[2]:
            return False
        return self.quantiser(self._clip_after(place)[0] or place) is not None and all(
            self._with_weights(place, inputs)
        )

    def _takes_bias(self, place: NodePlace, given: Side, weights: Side, bias: Side) -> bool:
        if bias.type != "int32" or place.node.attributes.get("beta", 1) != 1:
            return False
        if place.node.operator.name not in self._habits.get("checks-bias-scales", ()) or not bias.scale:
            return True
        scale, of_weights, of_bias = given.scales, weights.scales, bias.scales
        if not (scale and of_weights and of_bias) or len(scale) > 1 or set(bias.zero_points or [1]) != {0}:
            return False
        count = max(len(of_weights), len(of_bias))
        if {len(of_weights), len(of_bias)} - {1, count}:
            return False
        pairs = ((scale[0] * of_weights[n % len(of_weights)], of_bias[n % len(of_bias)]) for n in range(count))
        return all(abs(stated - wanted) <= 1e-6 + 0.01 * abs(wanted) for wanted, stated in pairs)


def _is(place: NodePlace | None, name: str) -> bool:
    """By name alone, since com.microsoft has both operators too."""
    return place is not None and place.node.operator.name == name


def _types_agree(fusion: Fusion, keeps_int8: bool) -> bool:
    op, types = fusion.place.node.operator.name, [side.type for side in fusion.sides]
    first, weights = types[:2]
    if first in _SIXTEEN_BITS or weights in _SIXTEEN_BITS or (first in FOUR_BITS and op not in _ON_FOUR_BITS):
        return False
    if op not in PRODUCTS:
        return len(set(types)) == 1
    if weights in FOUR_BITS or (first == "int8" and (weights != "int8" or not (op == "Gemm" or keeps_int8))):
        return False
    return fusion.output is None or fusion.output.type == first


def _has_no_effect(clip: NodePlace, side: Side) -> bool:
    """Say whether the optimiser finds that quantising cuts off all that a Relu or a Clip does."""
    zero_points = side.zero_points if side.size == 1 else None
    if side.type not in RANGES:
        return _is(clip, "Relu") and side.size == 1 and bool(side.zero_point) and side.zero_point in side.scope.fixed
    lowest, highest = RANGES[side.type]
    if not zero_points or _is(clip, "Relu"):
        return zero_points == [lowest] and (bool(side.zero_point) or side.shape == ())
    bounds, scales = clip_bounds(clip), side.scales if side.shape == () else None
    if not (bounds and scales) or side.scope.types.get(side.scale) != "tensor(float)":
        return False
    least, most = ((end - zero_points[0]) * scales[0] for end in (lowest, highest))
    return bool(bounds[0] - least <= 1e-7 and most - bounds[1] <= 1e-7)


def clip_bounds(clip: NodePlace) -> list[Any] | None:
    """Return the minimum and the maximum of a Clip, if they are constant."""
    scope, node, bounds = clip.scope, clip.node, []
    names = (*node.inputs, "", "")[1:3]
    for name, key, default in zip(names, ("min", "max"), ("-inf", "inf"), strict=False):
        values = scope.values(name) if name else [node.attributes.get(key, float(default))]
        if name not in scope.fixed or not values:
            return None
        bounds.append(values[0])
    return bounds
