"""Finds the values that are sized at run time. One is enough to stop a delegate that needs static sizes."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..catalog.answer import Answer
from ..catalog.conditions import Missing
from ..catalog.profile import DynamicOutput
from ..catalog.signature import Signature
from ..graph.inference import Inference, signature_at
from ..graph.scope import Scope, Site
from .node_facts import fact_at, values_for
from .placement import Runtime

DYNAMIC_SIZE = "dynamic-size"
_UNSIZED = ("tensor(string)", "tensor(variant)")


class _Cause(NamedTuple):
    is_certain: bool
    words: str


def dynamic_sizes(inference: Inference, runtime: Runtime) -> Iterator[tuple[Answer, Site]]:
    base, scope = runtime.base, inference.main
    varying: set[str] | None = None
    for kind in inference.kinds:
        rules = [rule for rule in base.profile.dynamic_outputs if kind.operator.name in rule.operators]
        signature = signature_at(base.declarations.view, kind.operator, kind.opset) if rules else None
        is_unsized = any(type_ in _UNSIZED for type_ in kind.outputs)
        for site in (site for site in kind.sites if site.scope is scope) if signature or is_unsized else ():
            varying = _varying(scope, runtime) if varying is None else varying
            causes = [cause for rule in rules if signature for cause in _causes(rule, site, signature, varying)]
            if is_unsized:
                causes.append(_Cause(True, "its type has no fixed size"))
            if causes:
                yield _answer(max(causes), site, runtime), site


def _answer(cause: _Cause, site: Site, runtime: Runtime) -> Answer:
    subject = f"The output of {site.node.label()}"
    if cause.is_certain:
        reason = f"{subject} is sized at run time, because {cause.words}. So {runtime.target} takes no node at all."
        return Answer("fallback", DYNAMIC_SIZE, reason)
    reason = f"{subject} may be sized at run time, because {cause.words}. If so, {runtime.target} takes no node at all."
    return Answer("unknown", "dynamic-size-not-decided", reason)


def _causes(rule: DynamicOutput, site: Site, signature: Signature, varying: set[str]) -> Iterator[_Cause]:
    guards = [guard.evaluate(partial(fact_at, site, signature)) for guard in rule.guards]
    if False in guards or Missing.ABSENT in guards:
        return
    is_certain = not rule.perhaps and Missing.UNKNOWN not in guards
    if not (rule.sized_by or rule.resizable):
        yield _Cause(is_certain, "that depends on the values that it computes")
    for argument in rule.sized_by:
        for name in values_for(site, signature, argument)[0]:
            if name in varying:
                yield _Cause(is_certain, f"its {argument} is not constant")
            elif name not in site.scope.fixed:
                yield _Cause(False, f"its {argument} is computed from shapes or constants, perhaps not before the run")
    for name in values_for(site, signature, rule.resizable)[0] if rule.resizable else ():
        if name in site.scope.graph.resizable or None in (site.scope.shape(name) or ()):
            yield _Cause(is_certain, f"its {rule.resizable} has a dynamic dimension")


def _varying(scope: Scope, runtime: Runtime) -> set[str]:
    """Return the values that depend on more than constants and shapes."""
    graph = scope.graph
    varying = {value.name for value in graph.inputs} | {value.name for value in graph.declared if value.variable}
    for node in graph.nodes:
        if not varying.isdisjoint(node.inputs) and node.operator.name not in runtime.base.profile.reads_only_shapes:
            varying.update(filter(None, node.outputs))
    return varying
