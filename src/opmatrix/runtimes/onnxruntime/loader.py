"""What makes ONNX Runtime refuse a model as a whole, although each node has a way to run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...catalog.answer import Answer, Rule
from ...catalog.provider import Provider
from ...catalog.types import element_name
from ...dialects.onnx.operators import CONSTANT
from ...graph.analysis import Analysis, Obstacle
from ...graph.scope import NodePlace, Scope
from ..assessment import Assessment, Group
from ..external_data import unusable_data
from .chains import broken_chains
from .external_data import habits_of
from .faults import fault_answer
from .judge import OnnxRuntimeJudge
from .misfits import as_loaded

_DUPLICATE_NAME = Rule("duplicate-node-name", "unsupported", "Several nodes are named '{name}'.")
_RETURNS_OUTER = Rule(
    "returns-outer-value",
    "unsupported",
    "The value '{name}' comes from outside, and is returned as it is. Put an Identity between.",
)
_NOT_IMPORTED = Rule("domain-not-imported", "unsupported", "The model calls {operator}, and does not import {domain}.")
_TYPE_REFUSED = Rule("type-refused", "unsupported", "{target} cannot hold a value of type {element}.")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    judge, groups = assessment.judge, assessment.groups
    assert isinstance(judge, OnnxRuntimeJudge), "its targets name this runtime"
    obstacles = [*assessment.obstacles, *as_loaded(analysis, judge.build), *_refused_types(analysis, judge.base)]
    obstacles += unusable_data(analysis, habits_of(judge.base))
    obstacles += [obstacle for scope in analysis.scopes for obstacle in _bad_names(analysis, scope, judge.base)]
    for fault, is_certain, chains in broken_chains(analysis, judge, assessment.loaded_opsets, groups):
        if fault.outcome == "may-run":
            groups = list(_spared(groups, {place for chain in chains for place in chain}, fault_answer(fault, True)))
        else:
            obstacles.append(Obstacle(fault_answer(fault, is_certain), [chain[-1] for chain in chains]))
    return assessment._replace(groups=groups, obstacles=obstacles)


def _spared(groups: Sequence[Group], fused: set[NodePlace], why: Answer) -> Iterator[Group]:
    for kind, decision, places in groups:
        parts: dict[bool, list[NodePlace]] = {}
        for place in places:
            parts.setdefault(
                place in fused and decision.verdict == "unsupported" and not decision.is_invalid, []
            ).append(place)
        yield from (Group(kind, decision.in_doubt(why) if spared else decision, part) for spared, part in parts.items())


def _bad_names(analysis: Analysis, scope: Scope, base: Provider) -> Iterator[Obstacle]:
    graph, owner = scope.graph, [scope.owner] if scope.owner else []
    counts = Counter(node.name for node in graph.nodes if node.name and node.operator != CONSTANT)
    for position, node in enumerate(graph.nodes if len(counts) < counts.total() else ()):
        if counts[node.name] > 1:
            yield Obstacle(_DUPLICATE_NAME(name=node.name), [NodePlace(scope, position)])
    for name in (value.name for value in graph.outputs if value.name in scope.outer):
        yield Obstacle(_RETURNS_OUTER(name=name), owner)
    if scope.is_call:
        operator = owner[0].node.operator
        if operator.domain not in analysis.model.opsets and base.newest_opset(operator.domain) is None:
            yield Obstacle(_NOT_IMPORTED(operator=operator, domain=operator.domain), owner)


def _refused_types(analysis: Analysis, base: Provider) -> Iterator[Obstacle]:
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
