"""Models that fail on QNN because of a node's neighbours, although it takes or declines each node rightly."""

import math
from collections.abc import Callable, Iterator, Sequence

from ....catalog.answer import Rule
from ....catalog.provider import Provider
from ....dialects.onnx.operators import DEQUANTIZE, QUANTIZE
from ....graph.analysis import Obstacle
from ....graph.scope import NodePlace
from ..sources import Sources
from .shapes import stated_names
from .transposes import Transposes, name_of

DOUBLE, INT64 = "tensor(double)", "tensor(int64)"

_RMS_NORM = Rule(
    "unfinished-graph",
    "unsupported",
    "{target} cannot finalise a float RMS norm that has a Reciprocal and ends in Mul(weights, x). Swap those operands.",
)
_SHARED = Rule("shared-quantiser", "unknown", "{target} may fail to fuse this node with several ConvInteger nodes.")
_STALE = Rule("stale-shape", "unsupported", "{target} compiles for a declared shape that is not the real one.")
_MAYBE_STALE = _STALE._replace(verdict="unknown")
_DOUBLE_AT_THE_EDGE = Rule(
    "double-between-partitions",
    "unsupported",
    "{target} takes this node, and cannot pass its doubles to or from the CPU.",
)
_DOUBLE_MAYBE_AT_THE_EDGE = Rule(
    "double-between-partitions",
    "unknown",
    "{target} takes this node unless a Transpose is moved, and cannot pass its doubles to or from the CPU.",
)
_INT64_TRANSPOSE = Rule(
    "transposed-int64",
    "unsupported",
    "{target} takes this Transpose, and cannot pass its int64 result to the CPU. Cast it to int32 first.",
)
_TRANSPOSED_INDICES = Rule(
    "transposed-int64",
    "unsupported",
    "The runtime moves a Transpose past this node, and {target} cannot pass its int64 result to the CPU. "
    "Cast the result to int32.",
)
_BAD_SCALE = Rule("unusable-scale", "unsupported", "{target} takes this node, and cannot compile the scale {scale}.")
_UNDECLARED = Rule(
    "undeclared-shape",
    "unsupported",
    "{target} takes {op}, and fails unless the model declares the shape of its output. Run shape inference on it.",
)


def neighbours_by_doubles(sources: Sources, place: NodePlace) -> Iterator[NodePlace | None]:
    """Yield what makes or reads a node's doubles, other than constants. None is the graph's edge."""
    scope, node = place.scope, place.node
    for name in (name for name in node.inputs if scope.types.get(name) == DOUBLE and name not in scope.fixed):
        yield sources.of(scope, name).maker
    for name in (name for name in node.outputs if scope.types.get(name) == DOUBLE):
        yield from sources.readers_of(scope, name)


class Failures:
    def __init__(
        self,
        target: Provider,
        sources: Sources,
        transposes: Transposes,
        taken: Sequence[NodePlace],
        is_on_cpu: Callable[[NodePlace], bool],
    ) -> None:
        self._target, self._sources, self._transposes = target, sources, transposes
        self._taken, self._is_on_cpu = dict.fromkeys(taken), is_on_cpu
        self._stated = {scope: stated_names(scope) for scope in {place.scope for place in taken}}
        nodes = (node for scope in self._stated for node in scope.graph.nodes)
        self._has_several_transposes = sum(node.operator.name == "Transpose" for node in nodes) > 1

    def __iter__(self) -> Iterator[Obstacle]:
        for place in self._taken:
            for rule in self._broken_by(place):
                yield Obstacle(rule(target=self._target, op=name_of(place), scale=self._bad_scale(place)), [place])

    def _broken_by(self, place: NodePlace) -> Iterator[Rule]:
        habits, op, outputs = self._target.habits, name_of(place), place.node.outputs
        if outside := list(filter(self._is_outside, neighbours_by_doubles(self._sources, place))):
            may_move = "Transpose" in map(name_of, outside) or (op == "Transpose" and self._has_several_transposes)
            yield _DOUBLE_MAYBE_AT_THE_EDGE if may_move else _DOUBLE_AT_THE_EDGE
        if "fails-on-int64-transposes" in habits and op in ("ArgMax", "ArgMin", "Transpose"):
            yield from self._of_transposed_integers(place)
        if "fails-on-rms-norm" in habits and self._ends_rms_norm(place):
            yield _RMS_NORM
        if op == "DynamicQuantizeLinear" and list(map(name_of, self._sources.readers(place))).count("ConvInteger") > 1:
            yield _SHARED
        if self._bad_scale(place) is not None:
            yield _BAD_SCALE
        if op in habits.get("needs-declared-output", ()) and not self._stated[place.scope].issuperset(outputs):
            yield _UNDECLARED
        if any(name in place.scope.misdeclared for name in outputs):
            yield _STALE if op in habits.get("changes-layout", ()) else _MAYBE_STALE

    def _is_outside(self, place: NodePlace | None) -> bool:
        return place is None or self._is_on_cpu(place)

    def _of_transposed_integers(self, place: NodePlace) -> Iterator[Rule]:
        if not any(map(self._is_outside, self._sources.readers(place))):
            return
        if name_of(place) == "Transpose":
            yield from [_INT64_TRANSPOSE] * (place.scope.types.get(place.node.inputs[0]) == INT64)
        elif self._transposes.ends_up_after(place):
            yield _TRANSPOSED_INDICES

    def _bad_scale(self, place: NodePlace) -> float | None:
        """A calibration that meets an infinite value, as in an attention mask, writes such a scale."""
        if name_of(place) not in (QUANTIZE.name, DEQUANTIZE.name) or len(place.node.inputs) < 2:
            return None
        name = place.node.inputs[1]
        scales = place.scope.values(name) if name in place.scope.fixed else None
        return next((scale for scale in scales or () if isinstance(scale, float) and not 0 <= scale < math.inf), None)

    def _ends_rms_norm(self, place: NodePlace) -> bool:
        if name_of(place) != "Mul" or place.node.inputs[0] not in place.scope.fixed:
            return False
        if place.scope.types.get(place.node.inputs[0]) != "tensor(float)":
            return False
        for op in ("Mul", "Reciprocal", "Sqrt", "Add", "ReduceMean", "Pow"):
            makers = (source.maker for source in self._sources.of_inputs(place))
            maker = next((each for each in makers if each and name_of(each) == op and each in self._taken), None)
            if maker is None:
                return False
            place = maker
        return True
