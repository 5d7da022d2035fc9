"""Where QNN's nodes run once their neighbours count: static shapes, quantised groups, fusions and partitions."""

from collections.abc import Container, Iterator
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
from .bodies import Bodies
from .failures import DOUBLE, INT64, Failures, neighbours_by_doubles
from .groups import Groups, Unit
from .shapes import as_loaded
from .transposes import Transposes, name_of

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
_SHARED_CONSTANT = Rule(
    "partition-without-inputs",
    "unsupported",
    "The runtime reorders a constant of this node's for another reader, and adds nodes that put it back. "
    "{target} takes only those, and cannot compile them. Fix the input sizes in the model.",
)
_NARROWED = Rule("", "supported", "{target} computes it in 32 bits.")
_FLOAT, _HALF = "tensor(float)", "tensor(float16)"
_FIRST_OPSET_WITH_GELU = 20
_QUANTISERS = (QUANTIZE.name, DEQUANTIZE.name)


def placed(analysis: Analysis, assessment: Assessment) -> tuple[list[Group], list[Obstacle]]:
    plan = _Plan(analysis, assessment)
    for scope in analysis.scopes:
        plan.place_nodes(scope)
    obstacles = [*plan.check_partitions(analysis.main), *plan.inlined, *plan.failures()]
    return list(plan.groups()), obstacles


class _Plan:
    def __init__(self, analysis: Analysis, assessment: Assessment) -> None:
        judge = assessment.judge
        assert isinstance(judge, OnnxRuntimeJudge), "its targets name this runtime"
        self._assessment, self._target, self._base = assessment, judge.target, judge.base
        self._sources = Sources(analysis, judge)
        self._transposes = Transposes(self._sources, self._changes_layout)
        self._opset = assessment.loaded_opsets.get(self._base.default_domain, 0)
        self._bodies = Bodies(self._target, self._base, self._opset)
        self._quantised = Groups(self._sources, self._target, self._base, self._opset)
        self._kinds = {place: kind for kind, _, places in assessment.groups for place in places}
        self._decisions = {place: decision for _, decision, places in assessment.groups for place in places}
        self._owners: dict[NodePlace, list[NodePlace]] = {}  # for a member, the nodes whose groups it is in
        self._on_cpu: dict[int, dict[NodePlace, Decision]] = {}  # by kind
        self._changed: dict[tuple[object, ...], tuple[Decision, Decision]] = {}
        self.inlined: list[Obstacle] = []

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

    def _changes_layout(self, place: NodePlace | None) -> bool:
        is_sensitive = name_of(place) in (*self._target.habits.get("changes-layout", ()), "QLinearConv")
        return is_sensitive and place in self._decisions and self._is_taken(place)

    def place_nodes(self, scope: Scope) -> None:
        every = [NodePlace(scope, position) for position in run_order(scope.graph, scope.label)]
        places = list(filter(self._is_present, every))
        dynamic, folded = as_loaded(scope, self._opset)
        folded |= gone_with_reshapes(scope)
        gone = (p for p in every if p in self._decisions and self._is_taken(p) and not self._is_present(p))
        for place in [*gone, *(p for p in folded.intersection(places) if self._decisions[p].runs is not False)]:
            self._resolve(place)
        places = [place for place in places if place not in folded]
        for place in dynamic.intersection(places):
            if self._might_move(place):
                self._decline(place, _DYNAMIC(target=self._target, op=name_of(place)))
        faults = ((place, self._fault_of_body(place, place in dynamic)) for place in places)
        self.inlined += [Obstacle(fault, [place]) for place, fault in faults if fault is not None]
        grouped = self._target.habits.get("groups-quantised", ())
        for place in places:
            if place.node.operator.name in grouped and (unit := self._quantised.unit(place)):
                self._place_unit(unit)
            elif place not in dynamic and self._is_fused(place):
                self._take(place, _FUSED(target=self._target))
            elif place not in dynamic and (self._has_inner_doubles(place) or self._transposes_inner_int64(place)):
                self._take(place, _NARROWED(target=self._target))
            elif place not in dynamic and name_of(place) in self._target.habits.get("changes-layout", ()):
                self._doubt_if_not_probed(place)
        for place in places:
            if place.node.operator.name in _QUANTISERS:
                self._place_quantiser(place, place in dynamic)
            elif name_of(place) == "Transpose" and self._is_cancelled(place):
                self._resolve(place)

    def _is_cancelled(self, transpose: NodePlace) -> bool:
        return self._decisions[transpose].verdict == "fallback" and self._transposes.cancels(transpose)

    def _resolve(self, place: NodePlace) -> None:
        self._change(place, _RESOLVED(), verdict="supported", cause=None, runs_on=None, kernels=())

    def _fault_of_body(self, place: NodePlace, is_dynamic: bool) -> Answer | None:
        kind = self._kinds[place]
        if kind.inputs[:1] == (DOUBLE,) and "takes-inner-doubles" in self._target.habits:
            return self._bodies.of_doubles(kind.operator, self._decided_on_cpu(kind, place))
        if kind.inputs[:1] != (_HALF,) or not is_dynamic:
            return None
        if name_of(place) == "Erf" and self._opset >= _FIRST_OPSET_WITH_GELU and self._is_fused(place):
            return self._bodies.of_cast_constants("Gelu")  # which the optimiser makes of it and its neighbours
        return self._bodies.of_dynamic_halves(kind.operator, self._decided_on_cpu(kind, place))

    def _might_move(self, place: NodePlace) -> bool:
        """Say whether static shapes may be all that keeps a node on the CPU."""
        decision = self._decisions[place]
        if name_of(place) in self._target.habits.get("takes-dynamic-shapes", ()):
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
        if op not in fused or self._kinds[place].inputs[0] == DOUBLE:
            return False
        makers = [name_of(source.maker) for source in self._sources.of_inputs(place)]
        readers = [name_of(reader) for reader in self._sources.readers(place)]
        if op == "Erf":
            return makers[0] == "Div" and readers == ["Add"] and not self._is_odd_gelu(place)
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
        if DOUBLE not in (*kind.inputs, *kind.outputs) or self._decisions[place].verdict != "fallback":
            return False
        if name_of(place) == "Clip" and any(place.node.inputs[1:]):  # it reads the bounds itself
            return False
        neighbours = list(neighbours_by_doubles(self._sources, place))
        checked = neighbours[:1] if name_of(place) == "Transpose" else neighbours  # its output takes its input's type
        if "takes-inner-doubles" not in self._target.habits or None in checked:
            return False
        inputs, outputs = (tuple(_FLOAT if t == DOUBLE else t for t in side) for side in (kind.inputs, kind.outputs))
        as_floats = GraphNode(kind._replace(inputs=inputs, outputs=outputs), place, self._assessment.loaded_opsets)
        return scope.owner is None and self._assessment.judge.decide(as_floats).own.verdict == "supported"

    def _transposes_inner_int64(self, place: NodePlace) -> bool:
        """Only one that goes from an input of the graph straight to an output is declined."""
        if name_of(place) != "Transpose" or self._kinds[place].inputs != (INT64,):
            return False
        is_inner = self._sources.of_inputs(place)[0].maker or None not in self._sources.readers(place)
        has_few_axes = len(place.scope.shape(place.node.inputs[0]) or ()) <= 4
        return bool(is_inner) and has_few_axes and "fails-on-int64-transposes" in self._target.habits

    def _is_odd_gelu(self, erf: NodePlace) -> bool:
        division = self._sources.of_inputs(erf)[0].maker
        if division and division.node.inputs and self._quantised.dequantiser(division.scope, division.node.inputs[0]):
            return True  # each reader gets a copy, so the Div and the Mul no longer read one value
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
        present = (place for place in self._decisions if place.scope is scope and self._is_present(place))
        sharing = set(filter(self._is_on_cpu, self._transposes.sharing_reordered_constants(present, self._opset)))
        if sharing and min(self._partitions(scope, sharing), default=0) > 0:  # the new nodes are alone in the first
            yield Obstacle(_SHARED_CONSTANT(target=self._target), sorted(sharing, key=lambda place: place.position))
        for partition in self._partitions(scope).values():
            op, readers = name_of(partition[0]), self._sources.readers(partition[0])
            made = {name for place in partition for name in place.node.outputs}
            if len(partition) == 1 and (op == QUANTIZE.name or (op == DEQUANTIZE.name and len(readers) == 1)):
                self._decline(partition[0], _ALONE(target=self._target, op=op))
            elif all(name in made or name in scope.fixed for place in partition for name in place.node.inputs):
                yield Obstacle(_NO_INPUTS(target=self._target), partition)

    def failures(self) -> Failures:
        taken = [place for place in self._decisions if self._is_taken(place) and self._is_present(place)]
        return Failures(self._target, self._sources, self._transposes, taken, self._is_on_cpu)

    def _is_on_cpu(self, place: NodePlace) -> bool:
        return self._is_present(place) and not self._is_taken(place)

    def _partitions(self, scope: Scope, delayed: Container[NodePlace] = ()) -> dict[int, list[NodePlace]]:
        """A partition grows until only nodes that wait for the CPU are left. A group's members go with its node."""
        rounds: dict[NodePlace, int] = {}
        for position in run_order(scope.graph, scope.label):
            if self._is_present(place := NodePlace(scope, position)):
                makers = (self._sources.of(scope, name).maker for name in reads(place.node) if name)
                waits = not self._is_taken(place)
                before = (rounds[m] + (waits and self._is_taken(m)) for m in makers if m and m in rounds)
                rounds[place] = max([int(place in delayed), *before])
        partitions: dict[int, list[NodePlace]] = {}
        for place in filter(self._is_taken, rounds):
            owner = self._owners.get(place, [place])[0]
            partitions.setdefault(rounds.get(owner, 0), []).append(place)
        return partitions
