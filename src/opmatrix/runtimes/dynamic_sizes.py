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
from ..graph.dimensions import UNKNOWN
from ..graph.operands import Basis, Known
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
_FAILS = Rule(
    "dynamic-size",
    "unsupported",
    "The output of {node} is sized at run time, because {cause}. {target} needs static sizes, so the model fails to "
    "compile. Convert it with fixed input shapes.",
)
_MAY_FAIL = _MAYBE_DYNAMIC._replace(
    words="The output of {node} may be sized at run time, because {cause}. If so, it fails to compile for {target}."
)
_UNSIZED = ("tensor(string)", "tensor(variant)")


class _Cause(NamedTuple):
    is_certain: bool
    words: str


def dynamic_sizes(analysis: Analysis, judge: Judge) -> list[Obstacle]:
    """Return the nodes that certainly stop the target or, with none, those that may."""
    delegation, base = judge.target.profile.delegation, judge.base
    if not (delegation and delegation.static_sizes):
        return []
    fails = delegation.built_in  # LiteRT's CompiledModel gives up, and does so for any subgraph
    values = {scope: _Values.of(scope, base) for scope in analysis.scopes if fails or _is_inline(scope, analysis)}
    certain, possible = (_FAILS, _MAY_FAIL) if fails else (DYNAMIC_SIZE, _MAYBE_DYNAMIC)
    found = []
    for kind in analysis.kinds:
        rules = [rule for rule in base.profile.dynamic_outputs if kind.operator.name in rule.operators]
        signature = base.declarations.view.at(kind.operator, kind.opset) if rules else None
        by_type = [_Cause(True, "its type has no fixed size") for type_ in kind.outputs if type_ in _UNSIZED]
        for place in (place for place in kind.places if place.scope in values) if signature or by_type else ():
            causes = list(by_type)
            if signature and not _keeps_sizes(place):
                binding = bind(signature, GraphNode(kind, place, {}))
                causes += [cause for rule in rules for cause in _causes(rule, place, binding, values[place.scope])]
            if causes:
                rule = certain if max(causes).is_certain else possible
                answer = rule(node=place.node.label(), cause=max(causes).words, target=judge.target)
                found.append(Obstacle(answer, [place], runs_somewhere=not fails))
    return [obstacle for obstacle in found if obstacle.answer.verdict != "unknown"] or found


def _is_inline(scope: Scope, analysis: Analysis) -> bool:
    """A value sized at run time in a branch or a loop makes their outputs so too."""
    while scope.owner and scope.owner.node.operator.name in ("IF", "WHILE"):
        scope = scope.owner.scope
    return scope is analysis.main


def _keeps_sizes(place: NodePlace) -> bool:
    """Say whether inference finds that a loop keeps its shapes, or that both branches give the same."""
    outputs = (place.scope.known.get(name, Known()) for name in place.node.outputs)
    is_kept = all(each.shape is not None and UNKNOWN not in each.shape and each.basis <= Basis.RUN for each in outputs)
    return is_kept and place.node.operator.name in ("IF", "WHILE")


def _causes(rule: DynamicOutput, place: NodePlace, binding: Binding, values: "_Values") -> Iterator[_Cause]:
    scope = place.scope
    guards = [guard.evaluate(facts_of(binding)) for guard in rule.guards]
    is_declared = all(scope.shape(name) and name not in scope.graph.resizable for name in place.node.outputs)
    if False in guards or Missing.ABSENT in guards or (rule.unless_declared and is_declared):
        return
    is_certain = not rule.perhaps and Missing.UNKNOWN not in guards
    if not (rule.sized_by or rule.resizable):
        yield _Cause(is_certain, "that depends on the values that it computes")
    for argument in rule.sized_by:
        for name in values_for(place, binding.signature, argument):
            if name in values.varying:
                yield _Cause(is_certain, f"its {argument} is not constant")
            elif values.at_load is None and name not in scope.fixed:
                yield _Cause(False, f"its {argument} is computed from shapes or constants, perhaps not before the run")
            elif values.at_load is not None and name not in values.at_load:
                yield _Cause(is_certain, f"its {argument} is computed only as the model runs")
    for name in values_for(place, binding.signature, rule.resizable) if rule.resizable else ():
        if name in scope.graph.resizable:
            yield _Cause(is_certain, f"its {rule.resizable} has a dynamic dimension")


class _Values(NamedTuple):
    varying: set[str]  # they depend on more than constants and shapes
    at_load: set[str] | None  # they are known before a run. None if the target does not record which those are.

    @classmethod
    def of(cls, scope: Scope, base: Provider) -> "_Values":
        graph, early = scope.graph, base.habits.get("computes-at-load")
        varying = {value.name for value in graph.inputs} | {value.name for value in graph.declared if value.variable}
        at_load = {"", *graph.constants}
        for node in graph.nodes:
            is_about_shapes = node.operator.name in base.habits.get("reads-only-shapes", ())
            if not is_about_shapes and not varying.isdisjoint(node.inputs):
                varying.update(filter(None, node.outputs))
            elif is_about_shapes or (early and node.operator.name in early and at_load.issuperset(node.inputs)):
                at_load.update(node.outputs)
        return cls(varying, at_load if early else None)
