"""Finds the values that are sized at run time. One is enough to stop a delegate that needs static sizes."""

from collections.abc import Iterator
from typing import NamedTuple

from ..catalog.answer import Rule
from ..catalog.binding import Binding, bind
from ..catalog.facts import Missing
from ..catalog.judge import Judge
from ..catalog.profile import DynamicOutput
from ..catalog.provider import Provider
from ..catalog.reading import facts_of
from ..graph.analysis import Analysis, Obstacle
from ..graph.scope import NodePlace, Scope
from ..graph.view import GraphNode, values_for

DYNAMIC_SIZE = Rule(
    "dynamic-size",
    "fallback",
    "The output of {node} is sized at run time, because {cause}. So {target} takes no node at all.",
)
_MAYBE_DYNAMIC = Rule(
    "dynamic-size-not-decided",
    "unknown",
    "The output of {node} may be sized at run time, because {cause}. If so, {target} takes no node at all.",
)
_UNSIZED = ("tensor(string)", "tensor(variant)")


class _Cause(NamedTuple):
    is_certain: bool
    words: str


def dynamic_sizes(analysis: Analysis, judge: Judge) -> list[Obstacle]:
    """Return the nodes that certainly stop the target or, with none, those that may."""
    delegation, base, scope = judge.target.profile.delegation, judge.base, analysis.main
    if not (delegation and delegation.static_sizes):
        return []
    varying, found = _varying(scope, base), []
    for kind in analysis.kinds:
        rules = [rule for rule in base.profile.dynamic_outputs if kind.operator.name in rule.operators]
        signature = base.declarations.view.at(kind.operator, kind.opset) if rules else None
        by_type = [_Cause(True, "its type has no fixed size") for type_ in kind.outputs if type_ in _UNSIZED]
        for place in (place for place in kind.places if place.scope is scope) if signature or by_type else ():
            causes = list(by_type)
            if signature:
                binding = bind(signature, GraphNode(kind, place, {}))
                causes += [cause for rule in rules for cause in _causes(rule, place, binding, varying)]
            if causes:
                rule = DYNAMIC_SIZE if max(causes).is_certain else _MAYBE_DYNAMIC
                answer = rule(node=place.node.label(), cause=max(causes).words, target=judge.target)
                found.append(Obstacle(answer, [place], runs_somewhere=True))
    return [obstacle for obstacle in found if obstacle.answer.verdict == "fallback"] or found


def _causes(rule: DynamicOutput, place: NodePlace, binding: Binding, varying: set[str]) -> Iterator[_Cause]:
    guards = [guard.evaluate(facts_of(binding)) for guard in rule.guards]
    if False in guards or Missing.ABSENT in guards:
        return
    is_certain = not rule.perhaps and Missing.UNKNOWN not in guards
    if not (rule.sized_by or rule.resizable):
        yield _Cause(is_certain, "that depends on the values that it computes")
    for argument in rule.sized_by:
        for name in values_for(place, binding.signature, argument):
            if name in varying:
                yield _Cause(is_certain, f"its {argument} is not constant")
            elif name not in place.scope.fixed:
                yield _Cause(False, f"its {argument} is computed from shapes or constants, perhaps not before the run")
    for name in values_for(place, binding.signature, rule.resizable) if rule.resizable else ():
        if name in place.scope.graph.resizable:
            yield _Cause(is_certain, f"its {rule.resizable} has a dynamic dimension")


def _varying(scope: Scope, base: Provider) -> set[str]:
    """Return the values that depend on more than constants and shapes."""
    graph = scope.graph
    varying = {value.name for value in graph.inputs} | {value.name for value in graph.declared if value.variable}
    for node in graph.nodes:
        if not varying.isdisjoint(node.inputs) and node.operator.name not in base.habits.get("reads-only-shapes", ()):
            varying.update(filter(None, node.outputs))
    return varying
