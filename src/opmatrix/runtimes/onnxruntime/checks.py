"""What a fault asks of its chain, where conditions cannot say it. The registry's manual lists the names."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from math import prod
from typing import Any

from ...catalog.types import ABSENT, FOUR_BITS, element_name
from ...dialects.onnx.operators import CAST, DEQUANTIZE, QUANTIZE
from ...graph.analysis import Analysis
from ...graph.model import Node, Shape
from ...graph.scope import NodePlace
from ..assessment import Group
from .judge import OnnxRuntimeJudge
from .quantised import PRODUCTS, RANGES, Fusion, Quantised, Side, clip_bounds
from .sources import Source, Sources

Chain = Sequence[NodePlace]
_HALF = "tensor(float16)"
_FURTHEST = 16
_LAYOUT_FREE = ("Add", "DequantizeLinear", "Div", "Erf", "Mul", "Pow", "QuantizeLinear", "ReduceMean", "Relu", "Sub")
_MOST_SHARED = 8  # the optimiser merges equal constants up to this size


class Loaded:
    """A model as the optimiser meets it."""

    def __init__(self, analysis: Analysis, judge: OnnxRuntimeJudge, opset: int, groups: Sequence[Group]) -> None:
        self.judge = judge
        self.opset = opset
        self.groups = groups
        self.inlines_first = bool(analysis.model.functions) and not judge.inlines_late  # operators' bodies too
        self.sources = Sources(analysis, judge)
        self.quantised = Quantised(self.sources, judge.base.habits, opset)

    def may_pass(self, checks: Sequence[str]) -> bool:
        """Rule out checks for the whole model, which is far cheaper than following each node's quantisation."""
        if checks and self._is_malformed:
            return False
        if _OF_ANY_QUANTISATION.isdisjoint(checks) and _OF_ODD_QUANTISATION.isdisjoint(checks):
            return True
        return bool(self._converters) and (_OF_ODD_QUANTISATION.isdisjoint(checks) or not self._is_ordinary)

    @cached_property
    def _is_malformed(self) -> bool:
        """The optimiser never meets such a model, and the checks take it that each node fits its signature."""
        refused = (group.decision.binding for group in self.groups if group.decision.verdict == "unsupported")
        return any(binding is None or binding.misfits for binding in refused)

    @cached_property
    def _converters(self) -> list[Group]:
        return [group for group in self.groups if group.kind.operator.name in (QUANTIZE.name, DEQUANTIZE.name)]

    @cached_property
    def _is_ordinary(self) -> bool:
        """Whether it has 8 or 16 bits, zero points and scalar scales, but for biases and for weights per channel."""
        for kind, _, places in self._converters:
            types = kind.outputs if kind.operator.name == QUANTIZE.name else kind.inputs
            element = element_name(types[0] or "") if types else ""
            if element == "int32":
                is_ordinary = all(map(_is_bias, places))
            elif element in RANGES and len(kind.inputs) == 3 and kind.inputs[2] != ABSENT:
                several = (place for place in places if place.scope.shape(place.node.inputs[1]) != ())
                is_ordinary = all(_is_per_channel(place, self.quantised.side(place)) for place in several)
            else:
                is_ordinary = False
            if not is_ordinary:
                return False
        return True

    @cached_property
    def between_casts(self) -> set[NodePlace]:
        """The float16 nodes that run as float."""
        cast = (group for group in self.groups if group.kind.operator != CAST and not group.kind.is_constant)
        return {
            place
            for kind, decision, places in cast
            if tuple(decision.kernels) == (kind.operator, CAST)
            for place in places
        }

    @cached_property
    def cast_constants(self) -> Mapping[object, int]:
        """How many of those nodes read each constant."""
        counts: dict[object, int] = {}
        for place in self.between_casts:
            scope = place.scope
            for name in {name for name in place.node.inputs if name in scope.fixed and scope.types[name] == _HALF}:
                key = self.merged(place, name)
                counts[key] = counts.get(key, 0) + 1
        return counts

    def merged(self, place: NodePlace, name: str) -> object:
        """Return what a constant has in common with those that the optimiser merges it with."""
        source = self.sources.of(place.scope, name)
        scope, name, _ = _before_cast(self, source)
        shape = scope.shape(name) if scope.constant(name) is not None else None
        if shape is None or prod(size or 0 for size in shape) > _MOST_SHARED or not (values := scope.values(name)):
            return scope.home(name)
        while scope.owner and scope.is_call:
            scope = scope.owner.scope
        return scope, shape, tuple(values), name == source.name  # they are merged before a Cast is folded


def _before_cast(loaded: Loaded, source: Source) -> Source:
    """A converter puts a Cast on each side of a node that it leaves as float. The runtime removes one, but not two."""
    maker = source.maker
    if maker and maker.node.operator == CAST and maker.node.inputs:
        return loaded.sources.of(maker.scope, maker.node.inputs[0])
    return source


def _is_per_axis(side: Side | None) -> bool:
    return side is not None and side.size not in (1, None)


def _nodes_reading(place: NodePlace) -> list[Node]:
    scope = place.scope
    return [scope.graph.nodes[n] for name in place.node.outputs for n in scope.readers.get(name, ())]


def _is_bias(place: NodePlace) -> bool:
    return all(node.inputs[2:] == place.node.outputs for node in _nodes_reading(place))


def _is_per_channel(place: NodePlace, side: Side) -> bool:
    readers, shape = _nodes_reading(place), place.scope.shape(side.value)
    if len(readers) != 1 or readers[0].operator.name not in PRODUCTS or readers[0].inputs[1:2] != place.node.outputs:
        return False
    is_conv = readers[0].operator.name == "Conv"
    return bool(shape) and not _is_off_axis(readers[0], side, shape) and not (is_conv and _zero_points_differ(side))


def _is_off_axis(node: Node, side: Side, shape: Shape | None) -> bool:
    """The fused kernel takes one scale for each output channel, and only counts them."""
    if not (shape and _is_per_axis(side)):
        return False
    if node.operator.name == "MatMul" and len(shape) != 2:
        wanted = (*shape[:-2], 1, shape[-1]) if len(shape) > 2 else ()
    else:
        wanted = (shape[0 if node.operator.name == "Conv" or node.attributes.get("transB") else -1],)
    return None not in wanted and side.shape != wanted and (len(shape) != 2 or side.shape != (1, shape[1]))


def _weights_off_axis(fusion: Fusion) -> bool:
    place, side = fusion.place, fusion.inputs[-1]
    shape = place.scope.shape(place.node.inputs[len(fusion.inputs) - 1]) or side.scope.shape(side.value)
    return _is_off_axis(place.node, side, shape)


def _lookup_per_axis(fusion: Fusion) -> bool:
    """An input is copied, and needs no table, if its first scale and zero point are the output's."""

    def first(side: Side) -> object:
        return (side.scales or [side.scale])[0], (side.zero_points or [side.zero_point])[0]

    output = fusion.output
    tables = (side for side in fusion.inputs if _is_per_axis(side) or _is_per_axis(output))
    return output is not None and any(first(side) != first(output) for side in tables)


def _zero_points_differ(side: Side) -> bool:
    return _is_per_axis(side) and len(set(side.zero_points or ())) > 1


OF_A_FUSION: dict[str, Callable[[Fusion], bool]] = {
    "quantised": lambda fusion: fusion.output is not None,
    "quantised-inputs": lambda fusion: True,
    "float-output": lambda fusion: fusion.output is None,
    "leaves-clip": lambda fusion: fusion.leaves_clip,
    "constant-scales": lambda fusion: all(side.scale in side.scope.fixed for side in fusion.sides),
    "input-per-axis": lambda fusion: _is_per_axis(fusion.inputs[0]),
    "ends-per-axis": lambda fusion: _is_per_axis(fusion.inputs[0]) or _is_per_axis(fusion.output),
    "lookup-per-axis": _lookup_per_axis,
    "scale-not-scalar": lambda fusion: any(side.shape for side in fusion.sides),
    "weights-off-axis": _weights_off_axis,
    "weight-zero-points-differ": lambda fusion: _zero_points_differ(fusion.inputs[-1]),
    "weight-zero-points-missing": lambda fusion: _is_per_axis(fusion.inputs[-1]) and not fusion.inputs[-1].zero_point,
    "int8-without-zero-point": lambda f: f.output is not None and f.output.type == "int8" and not f.output.zero_point,
    "4-bit": lambda fusion: fusion.inputs[0].type in FOUR_BITS,
    "float8": lambda fusion: any(side.type.startswith("float8") for side in fusion.inputs),
    "int8": lambda fusion: fusion.inputs[0].type == "int8",
    "int32": lambda fusion: any(side.type == "int32" for side in fusion.inputs),
}
"""Each also asks that the last node is fused with the DequantizeLinear nodes before it."""


def _rejoins(loaded: Loaded, chain: Chain) -> bool:
    inputs = loaded.sources.of_inputs
    varying = [source[:2] for source in inputs(chain[0]) if source.name not in source.scope.fixed]
    return len(varying) == 1 and varying[0] in [source[:2] for source in inputs(chain[-1])]


def _keeps_transpose(loaded: Loaded, chain: Chain) -> bool:
    """The chain's first node is not undone by a Transpose before it."""
    before = loaded.sources.of_inputs(chain[0])[0].maker
    perms: Any = [place and place.node.attributes.get("perm") for place in (before, chain[0])]
    if None in perms or sorted(perms[0]) != [*range(len(perms[1]))]:
        return True
    return any(perms[1][axis] != position for position, axis in enumerate(perms[0]))


def _reach_transpose(loaded: Loaded, readers: Sequence[NodePlace | None]) -> bool:
    """The optimiser pushes a Transpose towards another, past nodes that work in any layout."""
    for _ in range(_FURTHEST):
        if any(reader and reader.node.operator.name == "Transpose" for reader in readers):
            return True
        passed = (reader for reader in readers if reader and reader.node.operator.name in _LAYOUT_FREE)
        readers = list({after: None for reader in passed for after in loaded.sources.readers(reader)})[:_FURTHEST]
    return False


def _strands_transpose(loaded: Loaded, chain: Chain) -> bool:
    """A Transpose is pushed through a 4-bit QuantizeLinear, and stops where the value is shared."""
    quantiser = loaded.quantised.quantiser(chain[-1])
    if quantiser is None or loaded.quantised.side(quantiser).type not in FOUR_BITS:
        return False
    if loaded.quantised.dequantiser(chain[-1].scope, chain[-1].node.inputs[0]):
        return False
    readers = [
        after for reader in loaded.sources.readers(quantiser) if reader for after in loaded.sources.readers(reader)
    ]
    return len(readers) > 1 and _reach_transpose(loaded, readers)


def _turns_unsigned(loaded: Loaded, chain: Chain) -> bool:
    """The QuantizeLinear, or a copy that is put before the node that it reads."""
    place, quantised = chain[-1], loaded.quantised
    if quantised.turns_unsigned(place):
        return True
    maker = loaded.sources.of_inputs(place)[0].maker
    is_copied = maker is not None and quantised.propagates(maker) and quantised.is_copied_before(maker)
    return is_copied and quantised.side(place).may_turn_unsigned


def _copies_int8(loaded: Loaded, chain: Chain) -> bool:
    place, quantised = chain[-1], loaded.quantised
    if not place.node.outputs or len(loaded.sources.readers(place)) != 1:
        return False
    dequantiser = quantised.dequantiser(place.scope, place.node.outputs[0])
    if dequantiser is None or dequantiser.node.operator != DEQUANTIZE:  # that of com.microsoft has no output_dtype
        return False
    return quantised.side(dequantiser).may_turn_unsigned and not quantised.quantiser(place)


def _clips_odd_type(loaded: Loaded, chain: Chain) -> bool:
    quantiser = loaded.quantised.quantiser(chain[-1])
    side = loaded.quantised.side(quantiser) if quantiser else None
    if side is None or side.type in RANGES or not (side.zero_point and side.is_fixed_scalar and side.shape == ()):
        return False
    return side.scope.types.get(side.scale) == "tensor(float)" and clip_bounds(chain[-1]) is not None


def _constant_weights(loaded: Loaded, chain: Chain) -> bool:
    """The chain is a DequantizeLinear of constant weights and a MatMul that is otherwise not quantised."""
    dequantiser, product = chain[0], chain[-1]
    scope, names = dequantiser.scope, dequantiser.node.inputs
    given, weights = loaded.sources.of_inputs(product)
    if weights.maker != dequantiser or not scope.fixed.issuperset(names) or len(scope.shape(names[0]) or ()) != 2:
        return False
    is_shared = any(len(loaded.sources.readers_of(scope, name)) > 1 for name in names[:2])
    if is_shared and "keeps-shared-weights" in loaded.judge.base.habits:
        return False
    return not (loaded.quantised.dequantiser(given.scope, given.name) or loaded.quantised.quantiser(product))


def _outer_weights(loaded: Loaded, chain: Chain) -> bool:
    """Its subgraph lacks those constants."""
    sources = loaded.sources.of_inputs(chain[0])[:2]
    return _constant_weights(loaded, chain) and any(source.name in source.scope.outer for source in sources)


def _rms_norm(loaded: Loaded, chain: Chain) -> bool:
    """The chain is x / Sqrt(...) * w or x * (1 / Sqrt(...)) * w, and no part of a LayerNormalization that is fused."""
    nodes = [place for place in chain if place.node.operator != CAST]
    power, mean, _, _, division, *_, product = nodes
    base, numerator = (_before_cast(loaded, loaded.sources.of_inputs(place)[0]) for place in (power, division))
    axes = mean.node.attributes.get("axes") or mean.scope.values((*mean.node.inputs, "")[1])
    last = len(mean.scope.shape(mean.node.inputs[0]) or ()) - 1
    if nodes[-2] == division:
        is_divided = base[:2] == numerator[:2]
    else:
        factors = [_before_cast(loaded, source)[:2] for source in loaded.sources.of_inputs(nodes[-2])]
        is_divided = numerator.scope.values(numerator.name) == [1] and base[:2] in factors
    if not is_divided or axes not in ([-1], (-1,), [last or -1], (last or -1,)):
        return False
    is_centred = base.maker is not None and base.maker.node.operator.name == "Sub"
    has_bias = [reader and reader.node.operator.name for reader in loaded.sources.readers(product)] == ["Add"]
    if (
        is_centred
        and has_bias
        and len(nodes) == len(chain)
        and (loaded.opset >= 17 or power not in loaded.between_casts)
    ):
        return False
    return any(len(product.scope.shape(name) or ()) == 1 for name in product.node.inputs)


def _computed_exponent(loaded: Loaded, chain: Chain) -> bool:
    exponent = loaded.sources.of_inputs(chain[0])[-1]
    return exponent.maker is not None and exponent.name not in exponent.scope.fixed


def _cast_exponent(loaded: Loaded, chain: Chain) -> bool:
    """A Cast that several nodes read stays a node. The optimiser only looks again if it has folded another."""
    power, counts = chain[0], loaded.cast_constants
    if power not in loaded.between_casts or power.node.inputs[-1] not in power.scope.fixed:
        return False
    return counts.get(loaded.merged(power, power.node.inputs[-1]), 0) > 1 and 1 in counts.values()


OF_A_CHAIN: dict[str, Callable[[Loaded, Chain], bool]] = {
    "rejoins": _rejoins,
    "distinct-inputs": lambda loaded, chain: len({each[:2] for each in loaded.sources.of_inputs(chain[-1])}) > 1,
    "keeps-transpose": _keeps_transpose,
    "leads-to-transpose": lambda loaded, chain: _reach_transpose(loaded, loaded.sources.readers(chain[-1])),
    "strands-transpose": _strands_transpose,
    "turns-unsigned": _turns_unsigned,
    "copies-int8": _copies_int8,
    "clips-odd-type": _clips_odd_type,
    "constant-weights": _constant_weights,
    "outer-weights": _outer_weights,
    "bias-in-old-opset": lambda loaded, chain: loaded.opset < 19 and loaded.quantised.quantises_bias(chain[-1]),
    "rms-norm": _rms_norm,
    "computed-exponent": _computed_exponent,
    "cast-exponent": _cast_exponent,
}
_OF_ANY_QUANTISATION = {"bias-in-old-opset", "copies-int8", "float-output", "int8", "quantised", "quantised-inputs"}
_OF_ODD_QUANTISATION = {*OF_A_FUSION, "clips-odd-type", "strands-transpose"} - _OF_ANY_QUANTISATION
