"""What makes ONNX Runtime refuse a model as a whole, although each node has a way to run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...catalog.answer import Answer, Rule
from ...catalog.provider import Provider
from ...catalog.types import element_name
from ...graph.inference import Inference, Obstacle
from ...graph.scope import CONSTANT, Scope, Site
from ..assessment import Assessment, Group
from ..external_data import unusable_data
from .chains import broken_chains
from .external_data import habits_of
from .faults import fault_answer
from .judge import OnnxRuntimeJudge

_DUPLICATE_NAME = Rule("duplicate-node-name", "unsupported", "Several nodes are named '{name}'.")
_RETURNS_OUTER = Rule(
    "returns-outer-value",
    "unsupported",
    "The value '{name}' comes from outside, and is returned as it is. Put an Identity between.",
)
_NOT_IMPORTED = Rule("domain-not-imported", "unsupported", "The model calls {operator}, and does not import {domain}.")
_TYPE_REFUSED = Rule("type-refused", "unsupported", "{target} cannot hold a value of type {element}.")


def review(inference: Inference, assessment: Assessment) -> Assessment:
    judge, groups = assessment.judge, assessment.groups
    assert isinstance(judge, OnnxRuntimeJudge), "its targets name this runtime"
    obstacles = [*assessment.obstacles, *inference.obstacles, *_refused_types(inference, judge.base)]
    obstacles += unusable_data(inference, habits_of(judge.base))
    obstacles += [obstacle for scope in inference.scopes for obstacle in _bad_names(inference, scope, judge.base)]
    for fault, is_certain, chains in broken_chains(inference, judge, assessment.loaded_opsets, groups):
        if fault.mends:
            groups = list(_spared(groups, {site for chain in chains for site in chain}, fault_answer(fault, True)))
        else:
            obstacles.append(Obstacle(fault_answer(fault, is_certain), [chain[-1] for chain in chains]))
    return assessment._replace(groups=groups, obstacles=obstacles)


def _spared(groups: Sequence[Group], fused: set[Site], why: Answer) -> Iterator[Group]:
    for kind, decision, sites in groups:
        parts: dict[bool, list[Site]] = {}
        for site in sites:
            parts.setdefault(
                site in fused and decision.verdict == "unsupported" and not decision.is_invalid, []
            ).append(site)
        yield from (Group(kind, decision.in_doubt(why) if spared else decision, part) for spared, part in parts.items())


def _bad_names(inference: Inference, scope: Scope, base: Provider) -> Iterator[Obstacle]:
    graph, owner = scope.graph, [scope.owner] if scope.owner else []
    counts = Counter(node.name for node in graph.nodes if node.name and node.operator != CONSTANT)
    for position, node in enumerate(graph.nodes if len(counts) < counts.total() else ()):
        if counts[node.name] > 1:
            yield Obstacle(_DUPLICATE_NAME(name=node.name), [Site(scope, position)])
    for name in (value.name for value in graph.outputs if value.name in scope.outer):
        yield Obstacle(_RETURNS_OUTER(name=name), owner)
    if scope.is_call:
        operator = owner[0].node.operator
        if operator.domain not in inference.model.opsets and base.newest_opset(operator.domain) is None:
            yield Obstacle(_NOT_IMPORTED(operator=operator, domain=operator.domain), owner)


def _refused_types(inference: Inference, base: Provider) -> Iterator[Obstacle]:
    def holds(scope: Scope, element: str) -> bool:
        types = {type_ for type_ in set(scope.types.values()) if type_ and element_name(type_) == element}
        names = (name for name, type_ in scope.types.items() if type_ in types) if types else ()
        return any(name in scope.readers or name not in scope.graph.constants for name in names)  # unused ones go

    for element in base.profile.refused_types:
        if any(holds(scope, element) for scope in inference.scopes):
            kinds = [
                k for k in inference.kinds if any(t and element_name(t) == element for t in (*k.inputs, *k.outputs))
            ]
            sites = [site for kind in kinds for site in kind.sites]
            yield Obstacle(_TYPE_REFUSED(target=base, element=element), sites, element)
