"""Where QNN's nodes run once their neighbours count: static shapes, quantised groups, fusions and partitions."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ....catalog.answer import Answer, Rule
from ....catalog.judge import Decision
from ....dialects.onnx.operators import DEQUANTIZE, QUANTIZE, SHAPE
from ....graph.analysis import Analysis, NodeKind, Obstacle
from ....graph.order import reads, run_order
from ....graph.scope import NodePlace, Scope
from ....graph.view import GraphNode
from ...assessment import Assessment, Group, decide_all
from ..judge import OnnxRuntimeJudge
from ..reshapes import gone_with_reshapes
from ..sources import Sources
from .groups import Groups, Unit
from .shapes import as_loaded

_DYNAMIC = Rule(
    "dynamic-shape",
    "unsupported",
    "{target} takes {op} only if its shapes are static as the model loads. Fix the input sizes in the model.",
)
_IN_A_GROUP = Rule("", "supported", "{target} runs it as part of a quantised group.")
_FUSED = Rule("", "supported", "{target} fuses it with its neighbours.")
_AT_THE_EDGE = Rule("", "unsupported", "The CPU converts a model's inputs and outputs.")
_RESOLVED = Rule("folded", "fallback", "The runtime resolves it at load.")
_ALONE = Rule("lone-quantiser", "unsupported", "{target} takes no partition of just one {op}.")
_NO_INPUTS = Rule(
    "partition-without-inputs",
    "unsupported",
    "{target} makes a partition of these nodes, which read only constants, and then cannot compile it.",
)
_RMS_NORM = Rule(
    "unfinished-graph",
    "unsupported",
    "{target} cannot finalise a float RMS norm that has a Reciprocal and ends in Mul(weights, x). Swap those operands.",
)
_SHARED = Rule("shared-quantiser", "unknown", "{target} may fail to fuse this node with several ConvInteger nodes.")
_STALE = Rule("stale-shape", "unsupported", "{target} compiles for a declared shape that is not the real one.")
_MAYBE_STALE = _STALE._replace(verdict="unknown")
_AS_FLOAT = Rule("", "supported", "{target} computes its doubles as floats.")
_DOUBLE_AT_THE_EDGE = Rule(
    "double-between-partitions",
    "unsupported",
    "{target} takes this node, and cannot pass its doubles to or from the CPU.",
)
_FLOAT, _DOUBLE = "tensor(float)", "tensor(double)"
_QUANTISERS = (QUANTIZE.name, DEQUANTIZE.name)


def placed(analysis: Analysis, assessment: Assessment) -> tuple[list[Group], list[Obstacle]]:
    plan = _Plan(analysis, assessment)
    for scope in analysis.scopes:
        plan.place_nodes(scope)
    obstacles = [*plan.check_partitions(analysis.main), *plan.faults()]
    return list(plan.groups()), obstacles


class _Plan:
    def __init__(self, analysis: Analysis, assessment: Assessment) -> None:
        judge = assessment.judge
        assert isinstance(judge, OnnxRuntimeJudge), "its targets name this runtime"
        self._assessment, self._target, self._base = assessment, judge.target, judge.base
        self._sources = Sources(analysis, judge)
        opset = assessment.loaded_opsets.get(self._base.default_domain, 0)
        self._quantised = Groups(self._sources, self._target, self._base, opset)
        self._kinds = {place: kind for kind, _, places in assessment.groups for place in places}
        self._decisions = {place: decision for _, decision, places in assessment.groups for place in places}
        self._owners: dict[NodePlace, list[NodePlace]] = {}  # for a member, the nodes whose groups it is in
        self._on_cpu: dict[int, dict[NodePlace, Decision]] = {}  # by kind
        self._changed: dict[tuple[object, ...], tuple[Decision, Decision]] = {}

    @cached_property
    def _cpu(self) -> OnnxRuntimeJudge:
        return OnnxRuntimeJudge(self._assessment.judge.providers[1:])

    def groups(self) -> Iterator[Group]:
        for kind, _, places in self._assessment.groups:
            parts: dict[int, list[NodePlace]] = {}
            for place in places:
                parts.setdefault(id(self._decisions[place]), []).append(place)
            yield from (Group(kind, self._decisions[part[0]], part) for part in parts.values())

    def _is_present(self, place: NodePlace) -> bool:
        """Say whether the provider is asked about a node, which loading has not done away with."""
        if place not in self._decisions or self._decisions[place].is_invalid:
            return False
        decision, is_folded = self._decisions[place], self._kinds[place].is_constant
        is_gone = (decision.verdict == "supported" and not decision.kernels) or self._sources.is_removed(place)
        return not is_gone and (not is_folded or place.node.operator.name == DEQUANTIZE.name)

    def _is_taken(self, place: NodePlace) -> bool:
        return self._decisions[place].runs_on is self._target

    def place_nodes(self, scope: Scope) -> None:
        places = [place for n in run_order(scope.graph, scope.label) if self._is_present(place := NodePlace(scope, n))]
        dynamic, folded = as_loaded(scope)
        folded |= gone_with_reshapes(scope)
        for place in (place for place in folded.intersection(places) if self._decisions[place].runs is not False):
            self._change(place, _RESOLVED(), verdict="supported", cause=None, runs_on=None, kernels=())
        places = [place for place in places if place not in folded]
        for place in dynamic.intersection(places):
            if self._might_move(place):
                self._decline(place, _DYNAMIC(target=self._target, op=_name(place)))
        grouped = self._target.habits.get("groups-quantised", ())
        for place in places:
            if place.node.operator.name in grouped and (unit := self._quantised.unit(place)):
                self._place_unit(unit)
            elif place not in dynamic and self._is_fused(place):
                self._take(place, _FUSED(target=self._target))
            elif place not in dynamic and self._has_inner_doubles(place):
                self._take(place, _AS_FLOAT(target=self._target))
            elif place not in dynamic and _name(place) in self._target.habits.get("changes-layout", ()):
                self._doubt_if_not_probed(place)
        for place in places:
            if place.node.operator.name in _QUANTISERS:
                self._place_quantiser(place, place in dynamic)

    def _might_move(self, place: NodePlace) -> bool:
        """Say whether static shapes may be all that keeps a node on the CPU."""
        decision = self._decisions[place]
        if _name(place) in self._target.habits.get("takes-dynamic-shapes", ()):
            return False
        is_spared = place.node.operator == SHAPE or self._is_fused(place)
        return not decision.is_refused or decision.own.rule == "condition" or is_spared

    def _place_unit(self, unit: Unit) -> None:
        for member in unit.members:
            self._owners.setdefault(member, []).append(unit.place)
        if self._is_taken(unit.place) and (refusal := self._quantised.refusal(unit)) is not None:
            if refusal.rule == "quantised-group":
                self._decline(unit.place, refusal)
            else:
                self._change(unit.place, refusal, verdict="unsupported", cause=refusal)

    def _place_quantiser(self, place: NodePlace, is_dynamic: bool) -> None:
        """The runtime gives each reader of a DequantizeLinear a copy, and it counts as on the CPU if any copy is."""
        owners, node = self._owners.get(place, []), place.node
        readers = self._sources.readers(place)
        is_quantize = node.operator.name == QUANTIZE.name
        left = next((self._decisions[owner] for owner in owners if self._decisions[owner].verdict == "fallback"), None)
        if left and left.cause is not None:
            if not is_dynamic:
                self._decline(place, left.cause)
        elif owners and (is_quantize or len(owners) >= len(readers)):
            self._take(place, _IN_A_GROUP(target=self._target))
        elif self._assessment.judge.options.get("offload_graph_io_quantization") == "1" and not is_dynamic:
            source = self._sources.of(place.scope, node.inputs[0])
            is_fed = source.maker is None and source.name not in source.scope.fixed
            if (is_fed if is_quantize else None in readers) and self._decisions[place].runs:
                self._change(place, _AT_THE_EDGE(), verdict="supported", cause=None, runs_on=self._base)

    def _is_fused(self, place: NodePlace) -> bool:
        op, fused = place.node.operator.name, self._target.habits.get("fuses-with-neighbours", ())
        if op not in fused or self._kinds[place].inputs[0] == _DOUBLE:
            return False
        makers = [_name(source.maker) for source in self._sources.of_inputs(place)]
        readers = [_name(reader) for reader in self._sources.readers(place)]
        if op == "Erf":
            return makers[0] == "Div" and readers == ["Add"] and not self._is_halved_too_early(place)
        if op == "DynamicQuantizeLinear":
            return all(reader and self._is_fused(reader) for reader in self._sources.readers(place))
        has_weights = len(makers) > 1 and place.node.inputs[1] in place.scope.fixed
        return makers[0] == "DynamicQuantizeLinear" and has_weights and readers == ["Cast"]

    def _doubt_if_not_probed(self, place: NodePlace) -> None:
        """The CPU is no safe way out for a node that may be refused after its layout is changed."""
        if (decision := self._decisions[place]).verdict == "unknown" and not decision.own.conditions:
            self._change(place, decision.own, verdict="unknown")

    def _has_inner_doubles(self, place: NodePlace) -> bool:
        """The provider takes a double for a float, unless it is an input or an output of the graph."""
        kind, scope = self._kinds[place], place.scope
        if _DOUBLE not in (*kind.inputs, *kind.outputs) or self._decisions[place].verdict != "fallback":
            return False
        if "takes-inner-doubles" not in self._target.habits or None in self._neighbours_by_doubles(place):
            return False
        inputs, outputs = (tuple(_FLOAT if t == _DOUBLE else t for t in side) for side in (kind.inputs, kind.outputs))
        as_floats = GraphNode(kind._replace(inputs=inputs, outputs=outputs), place, self._assessment.loaded_opsets)
        return scope.owner is None and self._assessment.judge.decide(as_floats).own.verdict == "supported"

    def _neighbours_by_doubles(self, place: NodePlace) -> Iterator[NodePlace | None]:
        """Yield what makes or reads a node's doubles, other than constants. None is the graph's edge."""
        scope, node = place.scope, place.node
        for name in (name for name in node.inputs if scope.types.get(name) == _DOUBLE and name not in scope.fixed):
            yield self._sources.of(scope, name).maker
        for name in (name for name in node.outputs if scope.types.get(name) == _DOUBLE):
            yield from self._sources.readers_of(scope, name)

    def _is_halved_too_early(self, erf: NodePlace) -> bool:
        if "misses-gelu-halved-first" not in self._target.habits:
            return False
        after = (mul for add in filter(None, self._sources.readers(erf)) for mul in self._sources.readers(add))
        return any(mul and not mul.scope.fixed.isdisjoint(mul.node.inputs) for mul in after)

    def _take(self, place: NodePlace, why: Answer) -> None:
        self._change(place, why, verdict="supported", cause=None, runs_on=self._target, kernels=(place.node.operator,))

    def _decline(self, place: NodePlace, cause: Answer) -> None:
        on_cpu = self._decided_on_cpu(self._kinds[place], place)
        if on_cpu.cause is None:
            self._change(place, cause, verdict="fallback", cause=cause, runs_on=self._base, kernels=on_cpu.kernels)
        else:
            self._decisions[place] = on_cpu._replace(own=cause, cause=cause.then(on_cpu.cause))

    def _decided_on_cpu(self, kind: NodeKind, place: NodePlace) -> Decision:
        if id(kind) not in self._on_cpu:
            groups = decide_all(self._cpu, kind, kind.places, self._assessment.loaded_opsets)
            self._on_cpu[id(kind)] = {each: decision for _, decision, places in groups for each in places}
        return self._on_cpu[id(kind)][place]

    def _change(self, place: NodePlace, own: Answer, **fields: Any) -> None:
        """Nodes that were alike, and are changed alike, stay one group."""
        before = self._decisions[place]
        key = id(before), own.reason, fields["verdict"]
        if key not in self._changed:  # it holds on to the first, so that the id is not used again
            self._changed[key] = before, before._replace(own=own, runs_somewhere=False, is_partial=False, **fields)
        self._decisions[place] = self._changed[key][1]

    def check_partitions(self, scope: Scope) -> Iterator[Obstacle]:
        if any(decision.verdict in ("unknown", "unsupported") for decision in self._decisions.values()):
            return
        for partition in self._partitions(scope):
            op, readers = _name(partition[0]), self._sources.readers(partition[0])
            made = {name for place in partition for name in place.node.outputs}
            if len(partition) == 1 and (op == QUANTIZE.name or (op == DEQUANTIZE.name and len(readers) == 1)):
                self._decline(partition[0], _ALONE(target=self._target, op=op))
            elif all(name in made or name in scope.fixed for place in partition for name in place.node.inputs):
                yield Obstacle(_NO_INPUTS(target=self._target), partition)

    def faults(self) -> Iterator[Obstacle]:
        habits = self._target.habits
        stale = {(scope, name) for scope in {place.scope for place in self._kinds} for name in scope.misdeclared}
        for place in filter(self._is_taken, filter(self._is_present, self._decisions)):
            neighbours = filter(None, self._neighbours_by_doubles(place))
            if any(self._is_present(other) and not self._is_taken(other) for other in neighbours):
                yield Obstacle(_DOUBLE_AT_THE_EDGE(target=self._target), [place])
            if "fails-on-rms-norm" in habits and self._ends_rms_norm(place):
                yield Obstacle(_RMS_NORM(target=self._target), [place])
            if (
                _name(place) == "DynamicQuantizeLinear"
                and list(map(_name, self._sources.readers(place))).count("ConvInteger") > 1
            ):
                yield Obstacle(_SHARED(target=self._target), [place])
            if stale and any((place.scope, name) in stale for name in place.node.outputs):
                is_certain = _name(place) in habits.get("changes-layout", ())
                yield Obstacle((_STALE if is_certain else _MAYBE_STALE)(target=self._target), [place])

    def _ends_rms_norm(self, place: NodePlace) -> bool:
        if _name(place) != "Mul" or place.node.inputs[0] not in place.scope.fixed:
            return False
        if self._kinds[place].inputs[0] != _FLOAT:
            return False
        for op in ("Mul", "Reciprocal", "Sqrt", "Add", "ReduceMean", "Pow"):
            makers = (source.maker for source in self._sources.of_inputs(place))
            maker = next((each for each in makers if each and _name(each) == op and self._is_taken(each)), None)
            if maker is None:
                return False
            place = maker
        return True

    def _partitions(self, scope: Scope) -> Iterator[list[NodePlace]]:
        """A partition grows until only nodes that wait for the CPU are left. A group's members go with its node."""
        rounds: dict[NodePlace, int] = {}
        for position in run_order(scope.graph, scope.label):
            if self._is_present(place := NodePlace(scope, position)):
                makers = (self._sources.of(scope, name).maker for name in reads(place.node) if name)
                waits = not self._is_taken(place)
                before = (rounds[m] + (waits and self._is_taken(m)) for m in makers if m and m in rounds)
                rounds[place] = max(before, default=0)
        partitions: dict[int, list[NodePlace]] = {}
        for place in filter(self._is_taken, rounds):
            owner = self._owners.get(place, [place])[0]
            partitions.setdefault(rounds.get(owner, 0), []).append(place)
        yield from partitions.values()


def _name(place: NodePlace | None) -> str:
    return place.node.operator.name if place else ""
