"""What makes ONNX Runtime refuse a model as a whole, although each node has a way to run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...catalog.answer import Rule
from ...catalog.judge import Decision
from ...catalog.profile import OptimiserFault
from ...catalog.provider import Provider
from ...catalog.types import element_name
from ...dialects.onnx.operators import CONSTANT
from ...graph.analysis import Analysis, NodeKind, Obstacle
from ...graph.order import reads
from ...graph.scope import NodePlace, Scope
from ..assessment import Assessment, Group, decide_all, split
from ..external_data import unusable_data
from .chains import broken_chains
from .devices import Devices
from .external_data import habits_of
from .faults import MENDING, fault_answer
from .judge import FOLDED, OnnxRuntimeJudge
from .misfits import as_loaded
from .reshapes import gone_with_reshapes
from .web.loader import refusals

_DUPLICATE_NAME = Rule("duplicate-node-name", "unsupported", "Several nodes are named '{name}'.")
_RETURNS_OUTER = Rule(
    "returns-outer-value",
    "unsupported",
    "The value '{name}' comes from outside, and is returned as it is. Put an Identity between.",
)
_NOT_IMPORTED = Rule("domain-not-imported", "unsupported", "The model calls {operator}, and does not import {domain}.")
_UNSORTED = Rule(
    "nodes-out-of-order",
    "unsupported",
    "The value '{name}' is read before the node that makes it. Only the main graph may be unsorted.",
)
_NO_ELEMENT = Rule("no-element-type", "unsupported", "The value '{name}' is declared as a tensor of element type 0.")
_FOLLOWS_THE_CPU = Rule(
    "follows-the-cpu",
    "unsupported",
    "{target} has a kernel for it, and leaves it because it follows from a shape and reads only what is on the CPU.",
)
_TYPE_REFUSED = Rule("type-refused", "unsupported", "{target} cannot hold a value of type {element}.")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    judge, groups = assessment.judge, _without_overriding(analysis, assessment)
    assert isinstance(judge, OnnxRuntimeJudge), "its targets name this runtime"
    obstacles = [*assessment.obstacles, *as_loaded(analysis, judge, groups), *refused_types(analysis, judge.base)]
    obstacles += [*unusable_data(analysis, habits_of(judge.base)), *refusals(analysis, judge.base)]
    obstacles += [obstacle for scope in analysis.scopes for obstacle in _bad_names(analysis, scope, judge.base)]
    obstacles += [obstacle for scope in analysis.scopes for obstacle in _out_of_order(scope, judge.base)]
    if "groups-quantised" in judge.target.habits and judge.target is not judge.base:
        from .qnn.loader import placed

        groups, of_partitions = placed(analysis, assessment._replace(groups=groups))
        obstacles += of_partitions
    for fault, is_certain, chains in broken_chains(analysis, judge, assessment.loaded_opsets, groups):
        if fault.outcome in MENDING:
            groups = list(_spared(groups, {place for chain in chains for place in chain}, fault, is_certain))
        else:
            obstacles.append(Obstacle(fault_answer(fault, is_certain), [chain[-1] for chain in chains]))
    if "fuses-reshapes" in judge.target.habits:
        fused = {place for scope in analysis.scopes for place in gone_with_reshapes(scope)}
        groups = _without(groups, fused, judge.target)
    if "leaves-shapes" in judge.target.habits and judge.target is not judge.base:
        groups = list(_with_shapes_left(analysis, groups, judge))
    return assessment._replace(groups=groups, obstacles=obstacles)


def _without(groups: Sequence[Group], gone: set[NodePlace], target: Provider) -> list[Group]:
    """Return the groups with the nodes that loading does away with set apart. A node that fails is not spared."""

    def folded(group: Group) -> Decision:
        return Decision(FOLDED(operator=group.kind.operator, target=target), "supported")

    return [part for g in groups for part in (split(g, gone, folded(g)) if g.decision.runs else [g])]


def _with_shapes_left(analysis: Analysis, groups: Sequence[Group], judge: OnnxRuntimeJudge) -> Iterator[Group]:
    devices, cause = Devices(analysis, judge, groups), _FOLLOWS_THE_CPU(target=judge.target)
    if folded := devices.folded_late():
        groups = _without(groups, folded, judge.target)
        devices = Devices(analysis, judge, groups)
    of_shapes, others = devices.left_on_cpu()
    for group in groups:
        left = group.decision._replace(verdict="supported", cause=None, runs_on=judge.base)
        for part in split(group, of_shapes, left):
            yield from split(part, others, left._replace(own=cause, verdict="fallback", cause=cause))


def _without_overriding(analysis: Analysis, assessment: Assessment) -> list[Group]:
    """The runtime ignores a model's function that is in the default domain, or is named like one of its operators."""
    judge, opsets = assessment.judge, assessment.loaded_opsets
    ignored: set[Scope] = set()
    calls: list[Group] = []
    for scope in analysis.scopes:  # each comes after the one around it
        if scope.owner and scope.owner.scope in ignored:
            ignored.add(scope)
        elif scope.owner and scope.is_call:
            node, types = scope.owner.node, scope.owner.scope.types
            if node.operator.domain == judge.base.default_domain or judge.base.signatures(node.operator):
                ignored.add(scope)
                inputs, outputs = (tuple(map(types.get, names)) for names in (node.inputs, node.outputs))
                opset = opsets.get(node.operator.domain)
                kind = NodeKind(node.operator, opset, inputs, outputs, node.attributes, runs=scope.runs)
                calls += decide_all(judge, kind._replace(places=[scope.owner]), [scope.owner], opsets)
    if not ignored:
        return assessment.groups
    kept = (g._replace(places=[place for place in g.places if place.scope not in ignored]) for g in assessment.groups)
    return [*(group for group in kept if group.places), *calls]


def _out_of_order(scope: Scope, base: Provider) -> Iterator[Obstacle]:
    nodes = scope.graph.nodes if scope.owner else ()
    is_lax = "takes-late-constants" in base.habits and not scope.is_call
    for position, node in enumerate(nodes):
        for name in reads(node):
            maker = scope.makers.get(name, -1)
            if maker > position and not (is_lax and nodes[maker].operator == CONSTANT):
                yield Obstacle(_UNSORTED(name=name), [NodePlace(scope, position)])


def _spared(groups: Sequence[Group], fused: set[NodePlace], fault: OptimiserFault, is_certain: bool) -> Iterator[Group]:
    def mended(decision: Decision) -> Decision:
        if is_certain and fault.outcome == "runs":
            return decision._replace(verdict="supported", cause=None)
        return decision.in_doubt(fault_answer(fault, True))

    for group in groups:
        if group.decision.verdict == "unsupported" and not group.decision.is_invalid:
            yield from split(group, fused, mended(group.decision))
        else:
            yield group


def _bad_names(analysis: Analysis, scope: Scope, base: Provider) -> Iterator[Obstacle]:
    graph, owner = scope.graph, [scope.owner] if scope.owner else []
    counts = Counter(node.name for node in graph.nodes if node.name and node.operator != CONSTANT)
    for position, node in enumerate(graph.nodes if len(counts) < counts.total() else ()):
        if counts[node.name] > 1:
            yield Obstacle(_DUPLICATE_NAME(name=node.name), [NodePlace(scope, position)])
    for name in (value.name for value in graph.outputs if value.name in scope.outer):
        yield Obstacle(_RETURNS_OUTER(name=name), owner)
    for value in (*graph.inputs, *graph.outputs, *graph.declared):
        if value.lacks_element and (value.name in scope.makers or value.name in scope.readers):
            yield Obstacle(_NO_ELEMENT(name=value.name), owner)
    if scope.is_call:
        operator = owner[0].node.operator
        if operator.domain not in analysis.model.opsets and base.newest_opset(operator.domain) is None:
            yield Obstacle(_NOT_IMPORTED(operator=operator, domain=operator.domain), owner)


def refused_types(analysis: Analysis, base: Provider) -> Iterator[Obstacle]:
    def holds(scope: Scope, element: str) -> bool:
        types = {type_ for type_ in set(scope.types.values()) if type_ and element_name(type_) == element}
        names = (name for name, type_ in scope.types.items() if type_ in types) if types else ()
        return any(name in scope.readers or name not in scope.graph.constants for name in names)  # unused ones go

    for element in base.profile.refused_types:
        if any(holds(scope, element) for scope in analysis.scopes):
            kinds = [
                k for k in analysis.kinds if any(t and element_name(t) == element for t in (*k.inputs, *k.outputs))
            ]
            places = [place for kind in kinds for place in kind.places]
            yield Obstacle(_TYPE_REFUSED(target=base, element=element), places, element)
