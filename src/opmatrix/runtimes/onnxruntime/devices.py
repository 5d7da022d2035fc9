"""What a GPU provider leaves on the CPU although it could run it, and the values that are copied between the two."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from math import prod

from ...catalog.judge import Decision
from ...catalog.types import element_name
from ...dialects.onnx.operators import DEQUANTIZE, SHAPE
from ...graph.analysis import Analysis
from ...graph.crossings import Crossing
from ...graph.operands import Basis
from ...graph.scope import NodePlace, Scope
from ..assessment import Group
from .judge import OnnxRuntimeJudge
from .repeats import first_names
from .sources import Sources

_MOST_IN_A_SMALL_CONSTANT = 100
_NARROW_FLOATS = ("float16", "bfloat16", "float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz", "float4e2m1")
_MEASURES = ("Shape", "Size", "SequenceLength")  # their kernels write to the CPU's memory
_AFTER_THE_FIRST = """Col2Im CumSum Dropout Expand OneHot Pad ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax
    ReduceMean ReduceMin ReduceProd ReduceSum ReduceSumSquare Reshape Resize SequenceAt SequenceErase Slice Split
    Squeeze Tile TopK Trilu Unsqueeze Upsample"""
# The inputs that kernels read from the CPU's memory, which are the same in every provider that has the operator.
_READ_ON_THE_CPU: dict[str, Sequence[int]] = dict.fromkeys(_AFTER_THE_FIRST.split(), range(1, 5)) | {
    **dict.fromkeys(["ConstantOfShape", "If", "Range"], range(3)),
    **dict.fromkeys(["MatMulInteger", "MaxUnpool", "NonMaxSuppression", "SequenceInsert"], range(2, 5)),
    **dict.fromkeys(["GRU", "LSTM", "RNN"], range(4, 5)),
    "Loop": range(2),
    "GroupQueryAttention": range(6, 7),
}

Value = tuple[Scope, str]
_Test = Callable[[NodePlace], bool]


class Devices:
    def __init__(self, analysis: Analysis, judge: OnnxRuntimeJudge, groups: Sequence[Group]) -> None:
        self._judge, self._groups = judge, groups
        self._sources = Sources(analysis, judge)

    @cached_property
    def decisions(self) -> Mapping[NodePlace, Decision]:
        """Those of the nodes that are still there after loading."""
        return {
            place: decision
            for kind, decision, places in self._groups
            if decision.kernels and (not kind.is_constant or kind.operator == DEQUANTIZE)
            for place in places
            if not self._sources.is_removed(place)
        }

    def _measures(self) -> list[NodePlace]:
        places = (place for kind, _, places in self._groups if kind.operator.name in _MEASURES for place in places)
        measures = [place for place in places if not place.scope.fixed.issuperset(place.node.outputs)]
        return [place for place in measures if place in self.decisions]

    def folded_late(self) -> set[NodePlace]:
        """Return the nodes that measure a shape itself, whose length the loader knows, and those folded with them."""
        folded = {place for place in self._measures() if _measures_a_shape(place)}
        waiting = list(folded)
        while waiting:
            for _, reader in self._readers(waiting.pop()):
                sources = self._sources.of_inputs(reader) if reader not in folded else ()
                if sources and all(s.maker in folded or self._is_constant(s.scope, s.name) for s in sources):
                    folded.add(reader)
                    waiting.append(reader)
        return folded

    def left_on_cpu(self) -> tuple[set[NodePlace], set[NodePlace]]:
        """Return the arithmetic on shapes, with or without a kernel, and the other nodes that the rule leaves there."""
        measures = self._measures()
        free = [place for place in measures if self._is_on_cpu(place) and not self._reads_the_device(place)]
        free = [place for place in free if any(self._readers(place))]
        taken = [place for place in measures if self._is_on_device(place)]
        of_shapes = {*free, *self._following([*free, *taken], passed=lambda _: False, may_move=lambda _: True)}
        moved = self._following(taken, self._is_on_cpu, self._is_on_device)
        if "takes-shapes-back" in self._judge.target.habits:  # the rule is applied again, to what it has left
            moved = self._following([place for place in taken if place in moved], self._is_on_cpu, moved.__contains__)
        return {place for place in of_shapes if place in moved or self._is_on_cpu(place)}, moved - of_shapes

    def _following(self, measures: Sequence[NodePlace], passed: _Test, may_move: _Test) -> set[NodePlace]:
        """Return the readers of these nodes that need nothing from the device, and their readers in turn.

        A reader that is `passed` is on the CPU whatever else it reads.
        """
        on_cpu, moved, awaited = list(measures), set(), dict[NodePlace, set[Value] | None]()
        while on_cpu:
            for value, reader in self._readers(on_cpu.pop()):
                if reader not in awaited:
                    awaited[reader] = {value} if passed(reader) else self._needs(reader) if may_move(reader) else None
                if (missing := awaited[reader]) and value in missing:
                    missing.remove(value)
                    if not missing:
                        on_cpu.append(reader)
                        moved.add(reader)
        return {place for place in moved if not passed(place)}

    def _readers(self, place: NodePlace) -> Iterator[tuple[Value, NodePlace]]:
        for name in filter(None, place.node.outputs):
            readers = self._sources.readers_of(place.scope, name)
            yield from (((place.scope, name), reader) for reader in readers if reader and reader in self.decisions)

    def _needs(self, place: NodePlace) -> set[Value] | None:
        """Return the values that must be on the CPU for a node to be left there. None if it never is."""
        if self.decisions[place].verdict == "unknown":
            return None
        needed = set()
        for position, name in enumerate(place.node.inputs):
            if not name or element_name(place.scope.types.get(name) or "") in _NARROW_FLOATS:
                return None
            source = self._sources.of(place.scope, name)
            is_fed = source.maker is None and source.name not in source.scope.outer
            if self._is_constant(source.scope, source.name):
                if not _is_small(source.scope, source.name):
                    return None
            elif not (is_fed and self._is_on_device(place)):
                if self._reads_on_cpu(place, position):
                    return None
                needed.add((source.scope, source.name))
        return needed

    def copies(self) -> list[Crossing]:
        """Return them in the order of their first readers. Feeding a model and fetching its results are not counted."""
        if not any(map(self._touches_the_cpu, self._groups)):
            return []
        wanted: dict[Value, dict[bool, None]] = {}  # for each value, whether its readers want it on the device
        for place in sorted(self.decisions, key=lambda place: place.position):
            for position, name in enumerate(place.node.inputs if self.decisions[place].runs_on else ()):
                scope, name, _ = self._sources.of(place.scope, name)
                if not self._is_constant(scope, name):
                    on_device = self._is_on_device(place) and not self._reads_on_cpu(place, position)
                    wanted.setdefault((scope, first_names(scope).get(name, name)), {})[on_device] = None
        found = []
        for (scope, name), sides in wanted.items():
            maker = self._sources.of(scope, name).maker
            if maker is None and len(sides) == 2:
                found.append(Crossing.of(scope, name, "in"))
            elif maker and maker in self.decisions and (not (is_there := self._writes_on_device(maker))) in sides:
                found.append(Crossing.of(scope, name, "out" if is_there else "in"))
        return found

    def _touches_the_cpu(self, group: Group) -> bool:
        name = group.kind.operator.name
        return group.decision.runs_on is self._judge.base or name in _MEASURES or name in _READ_ON_THE_CPU

    def _is_constant(self, scope: Scope, name: str) -> bool:
        maker = scope.maker(name)
        return name in scope.fixed if maker is None else maker not in self.decisions

    def _is_on_device(self, place: NodePlace) -> bool:
        return self.decisions[place].runs_on is self._judge.target

    def _is_on_cpu(self, place: NodePlace) -> bool:
        decision = self.decisions[place]
        return decision.verdict != "unknown" and decision.runs_on is self._judge.base and not decision.is_partial

    def _writes_on_device(self, place: NodePlace) -> bool:
        return self._is_on_device(place) and place.node.operator.name not in _MEASURES

    def _reads_the_device(self, place: NodePlace) -> bool:
        makers = (source.maker for source in self._sources.of_inputs(place))
        return any(maker in self.decisions and self._writes_on_device(maker) for maker in makers if maker)

    def _reads_on_cpu(self, place: NodePlace, position: int) -> bool:
        name = place.node.operator.name
        is_setting = position > 0 and name in self._judge.target.habits.get("reads-settings-on-cpu", ())
        return is_setting or position in _READ_ON_THE_CPU.get(name, ())


def _measures_a_shape(place: NodePlace) -> bool:
    known = place.scope.known.get(place.node.inputs[0]) if place.node.operator == SHAPE else None
    return known is not None and known.values is not None and known.basis <= Basis.RUN


def _is_small(scope: Scope, name: str) -> bool:
    shape = known.shape if (known := scope.known.get(name)) else None
    sizes = [size for size in shape or () if isinstance(size, int)]
    return shape is not None and len(sizes) == len(shape) and prod(sizes) <= _MOST_IN_A_SMALL_CONSTANT
