"""A node with the DequantizeLinear nodes before it and the QuantizeLinear after it, which QNN judges as one."""

from collections.abc import Callable, Mapping, Sequence
from math import prod
from typing import NamedTuple

from ....catalog.answer import Answer, Rule
from ....catalog.provider import Provider
from ....catalog.types import FOUR_BITS, element_name
from ....dialects.onnx.operators import DEQUANTIZE, QUANTIZE
from ....graph.scope import NodePlace
from ..quantised import Quantised, Side
from ..sources import Sources

_CONVOLUTIONS = ("Conv", "ConvTranspose")
_PRODUCTS = (*_CONVOLUTIONS, "Gemm", "MatMul")
_WEIGHTED = (*_PRODUCTS, "BatchNormalization", "InstanceNormalization", "LayerNormalization", "RMSNormalization")
_QUANTISED_INPUTS = {"BatchNormalization": 3, "Clip": 1, "Pad": 1, "Resize": 1}  # their later ones may be floats
_MAY_END_IN_FLOATS = ("Einsum", "Gemm", "Reciprocal")
_SIXTEEN_BITS = ("int16", "uint16")
_MIDDLES = {"uint4": 8, "uint8": 128, "uint16": 32768}
_SIGNED = ("int4", "int8", "int16")


class Unit(NamedTuple):
    place: NodePlace
    inputs: Sequence[Side]
    output: Side | None
    members: Sequence[NodePlace]  # the nodes that go where it goes

    @property
    def op(self) -> str:
        return self.place.node.operator.name

    @property
    def type(self) -> str:
        return self.inputs[0].type

    @property
    def rank(self) -> int:
        return len(self.place.scope.shape(self.place.node.inputs[0]) or ())

    @property
    def weights(self) -> Side:
        return self.inputs[min(1, len(self.inputs) - 1)]

    @property
    def activations(self) -> Sequence[Side]:
        return (*self.inputs[: 1 if self.op in _WEIGHTED else None], *filter(None, [self.output]))


class Groups(Quantised):
    def __init__(self, sources: Sources, target: Provider, base: Provider, opset: int) -> None:
        super().__init__(sources, {**base.habits, "keeps-int8": ()}, opset)  # only the CPU's nodes are made unsigned
        self._target = target

    def unit(self, place: NodePlace) -> Unit | None:
        scope, node = place.scope, place.node
        op = node.operator.name

        def floats(names: Sequence[str]) -> list[str]:
            return [name for name in names if "float" in element_name(scope.types.get(name) or "")]

        names = floats(node.inputs[: _QUANTISED_INPUTS.get(op)])
        given = [self._input(scope, name) for name in names]
        if not given or not given[0]:
            return None
        clip, has_no_effect, _ = self._clip_after(place)
        last = clip if clip and has_no_effect else place
        output = self._output(last) or (given[0] if self._is_copied_after(place) else None)
        if output and op in ("Conv", "Gemm") and len(given) > 1:
            given = self._with_weights(place, given)
        inputs = [side for side in given if side]
        readers = [
            reader for name in floats(last.node.outputs) for reader in self._sources.readers_of(last.scope, name)
        ]
        quantisers = [reader for reader in readers if reader and reader.node.operator.name == QUANTIZE.name]
        if op == "Split" and quantisers and len(quantisers) == len(readers) == len(node.outputs):
            output = self.side(quantisers[0])
        may_end = not floats(node.outputs) or (op in _MAY_END_IN_FLOATS and not quantisers)
        if len(inputs) < len(given) or not (output or may_end):
            return None
        makers = (self._sources.of(scope, name).maker for name in names)
        members = [maker for maker in makers if maker and maker.node.operator.name == DEQUANTIZE.name]
        unit = Unit(place, inputs, output, [*members, *quantisers, *[last] * (last != place)])
        converts = op in self._target.habits.get("converts-outputs", ())
        return unit if _types_match(unit._replace(output=None) if converts else unit) else None

    def _is_copied_after(self, place: NodePlace) -> bool:
        maker = self.dequantiser(place.scope, place.node.inputs[0]) if self.propagates(place) else None
        return maker is not None and self.side(maker).is_fixed_scalar

    def refusal(self, unit: Unit) -> Answer | None:
        """Return why the provider does not run a group whose node it would run on floats."""
        habits = self._target.habits
        if "float" in unit.type:
            return _DECLINED(target=self._target, op=unit.op, why=_NOT_OF_TYPE.format(x=unit.type))
        for habit, (is_broken, outcome, words) in _LIMITS.items():
            if unit.op in habits.get(habit, ()) and is_broken(unit):
                fails = outcome == "fails" or (outcome == "invalid" and unit.op in habits.get("changes-layout", ()))
                rule = _FAILS if fails else _DECLINED
                return rule(target=self._target, op=unit.op, why=words.format(x=unit.type, w=unit.weights.type))
        return None


def _types_match(unit: Unit) -> bool:
    """Otherwise there is no group, and each node is judged alone."""
    if len({side.type for side in unit.activations}) > 1:
        return False
    if unit.op not in _WEIGHTED or unit.op == "BatchNormalization":
        return True
    has_plain_bias = all(side.type == "int32" for side in unit.inputs[2:])
    return has_plain_bias and not (unit.op in _PRODUCTS and unit.type == "int8" != unit.weights.type)


def _is_per_axis(side: Side) -> bool:
    return side.size not in (1, None)


def _is_off_axis(unit: Unit) -> bool:
    weights, attributes = unit.weights, unit.place.node.attributes
    rank = len(weights.scope.shape(weights.value) or ()) or 2
    wanted = {"Conv": 0, "ConvTranspose": 1, "Gemm": int(not attributes.get("transB"))}.get(unit.op, rank - 1)
    return _is_per_axis(weights) and weights.attributes.get("axis", 1) % rank != wanted


def _is_along_one_axis(unit: Unit) -> bool:
    return unit.op in _CONVOLUTIONS and unit.rank == 3


def _is_on_last_axis(place: NodePlace) -> bool:
    return place.node.attributes.get("axis", -1) in (-1, len(place.scope.shape(place.node.inputs[0]) or ()) - 1)


def _multiplies_values(unit: Unit) -> bool:
    return unit.op == "MatMul" and unit.weights.type == unit.type and unit.weights.value not in unit.weights.scope.fixed


def _is_symmetric(side: Side) -> bool:
    return set(side.zero_points or ()) <= {_MIDDLES.get(side.type, 0)}


def _has_odd_16_bit_weights(unit: Unit) -> bool:
    if unit.weights.type not in _SIXTEEN_BITS or _is_symmetric(unit.weights) or _multiplies_values(unit):
        return False
    takes_any_uint16 = unit.op == "MatMul" or (unit.op in _CONVOLUTIONS and unit.rank == 4)
    return unit.weights.type == "int16" or not takes_any_uint16


def _broadcasts_signed_values(unit: Unit) -> bool:
    """A scalar is fine, and so is the last input in 8 bits."""
    scope, node = unit.place.scope, unit.place.node
    names = {"int8": node.inputs[1:2], "int16": node.inputs[1:]}.get(unit.type, ())
    shapes = [scope.shape(name) for name in (*node.outputs, *names)]
    sizes = [prod(size or 1 for size in shape or ()) for shape in shapes]
    return any(1 < size < sizes[0] for size in sizes[1:])


def _has_wider_weights(unit: Unit) -> bool:
    return unit.weights.type in _SIXTEEN_BITS and unit.type not in _SIXTEEN_BITS


def _has_unlike_weights(unit: Unit) -> bool:
    if unit.type in _SIXTEEN_BITS:
        return unit.weights.type in ("int4", "int8")
    return (unit.type in _SIGNED) != (unit.weights.type in _SIGNED)


_DECLINED = Rule("quantised-group", "unsupported", "{target} leaves this quantised {op} to the CPU: {why}.")
_FAILS = Rule("quantised-group-fails", "unsupported", "{target} takes this quantised {op}, and the model fails: {why}.")
_NOT_OF_TYPE = "the NPU does not have it for {x}"
_NOT_WITH_WEIGHTS = "the NPU does not have it for {x} with {w} weights"
_ONLY_WEIGHTS = "only weights may have a scale for each channel"
# By habit. What the NPU finds `invalid` is declined, unless the runtime has already changed the node's layout.
_LIMITS: Mapping[str, tuple[Callable[[Unit], bool], str, str]] = {
    "declines-wider-weights": (_has_wider_weights, "declined", _NOT_WITH_WEIGHTS),
    "declines-weights-off-axis": (_is_off_axis, "declined", "its weights must have a scale for each output channel"),
    "declines-signed": (lambda u: u.type in _SIGNED, "declined", _NOT_OF_TYPE),
    "fails-all-per-axis": (
        lambda u: all(map(_is_per_axis, u.activations)) and u.type not in ("int8", "int16"),
        "fails",
        _ONLY_WEIGHTS,
    ),
    "declines-per-axis": (
        lambda u: any(map(_is_per_axis, u.activations)),
        "declined",
        _ONLY_WEIGHTS,
    ),
    "declines-inner-per-axis": (
        lambda u: any(map(_is_per_axis, u.activations)) and not _is_on_last_axis(u.place),
        "declined",
        "with a scale for each channel, it must be along the last axis",
    ),
    "refuses-fed-weights-per-axis": (
        lambda u: _is_per_axis(u.weights) and u.weights.value not in u.weights.scope.fixed,
        "invalid",
        "weights with a scale for each channel must be constant",
    ),
    "refuses-wider-weights": (_has_wider_weights, "invalid", _NOT_WITH_WEIGHTS),
    "refuses-signed": (lambda u: u.type in _SIGNED, "invalid", _NOT_OF_TYPE),
    "refuses-int8": (lambda u: u.type in ("int4", "int8"), "invalid", _NOT_OF_TYPE),
    "refuses-int16": (lambda u: u.type == "int16", "invalid", _NOT_OF_TYPE),
    "refuses-int16-in-groups-or-rank-5": (
        lambda u: u.type == "int16" and (u.rank > 4 or u.place.node.attributes.get("group", 1) != 1),
        "invalid",
        "the NPU does not have it for {x} with groups or three axes",
    ),
    "refuses-uint16": (lambda u: u.type == "uint16", "invalid", _NOT_OF_TYPE),
    "refuses-unlike-weights": (_has_unlike_weights, "invalid", _NOT_WITH_WEIGHTS),
    "needs-narrow-weights-for-int16": (
        lambda u: u.type == "int16" and u.weights.type not in ("int4", "int8") and not _multiplies_values(u),
        "invalid",
        _NOT_WITH_WEIGHTS,
    ),
    "needs-symmetric-16-bit-weights": (_has_odd_16_bit_weights, "invalid", "its {w} weights must be symmetric"),
    "refuses-int16-weights": (lambda u: u.weights.type == "int16", "invalid", _NOT_WITH_WEIGHTS),
    "refuses-16-bit-weights-of-rank-5": (
        lambda u: u.weights.type in _SIXTEEN_BITS and u.rank > 4,
        "invalid",
        "the NPU does not have it for three axes with {w} weights",
    ),
    "needs-symmetric-weights-per-axis": (
        lambda u: _is_per_axis(u.weights) and not _is_symmetric(u.weights),
        "invalid",
        "weights with a scale for each channel must be symmetric",
    ),
    "needs-4-bit-weights-per-axis": (
        lambda u: u.weights.type in FOUR_BITS and not _is_per_axis(u.weights) and len(u.inputs) > 2 and u.rank > 3,
        "invalid",
        "with a bias, its {w} weights must have a scale for each channel",
    ),
    "refuses-4-bit-weights-per-axis": (
        lambda u: u.weights.type in FOUR_BITS and _is_per_axis(u.weights),
        "invalid",
        "its {w} weights must have just one scale",
    ),
    "refuses-unsigned-weights-per-axis": (
        lambda u: u.weights.type in ("uint4", "uint16") and _is_per_axis(u.weights) and not _is_along_one_axis(u),
        "invalid",
        "its {w} weights must have just one scale",
    ),
    "fails-on-16-bits": (lambda u: u.type in _SIXTEEN_BITS, "fails", "the graph cannot be finalised for {x}"),
    "fails-on-4-bits-of-rank-5": (
        lambda u: u.weights.type in FOUR_BITS and u.rank > 4,
        "fails",
        "the graph cannot be finalised for {w} of rank 5",
    ),
    "fails-on-signed-broadcasts": (_broadcasts_signed_values, "fails", "it cannot broadcast a tensor of {x}"),
    "fails-on-weights-per-axis": (lambda u: _is_per_axis(u.weights), "fails", "its weights must have just one scale"),
    "fails-per-axis": (
        lambda u: any(map(_is_per_axis, u.inputs)),
        "fails",
        _ONLY_WEIGHTS,
    ),
}
