"""Finds the chains of nodes that a runtime's optimiser breaks."""

from collections.abc import Collection, Iterator, Mapping

from ..catalog.conditions import Fact, Missing
from ..catalog.profile import Fault
from ..catalog.signature import Operator, Signature
from ..graph.inference import Inference, Kind, signature_at
from ..graph.scope import Site
from .node_facts import fact_at
from .placement import Runtime
from .validity import bind


def strikes(
    inference: Inference, runtime: Runtime, opsets: Mapping[str, int], on_base: Collection[Kind]
) -> Iterator[tuple[Fault, list[Site]]]:
    """Yield each fault that the model has, with the last node of each chain."""
    base = runtime.base
    build = (base.release.signatures or "").partition("@")[2] or base.release.name
    for fault in (fault for fault in base.profile.faults if fault.releases.holds(build)):
        last = Operator(base.default_domain, fault.chain[-1])
        sites = []
        for kind in inference.kinds:
            if kind.operator == last and kind.runs is not False and (fault.before_placement or kind in on_base):
                signature = signature_at(base.declarations.view, last, opsets.get(last.domain))
                if signature and _breaks(fault, kind, signature, None) is not False:
                    sites += [s for s in kind.sites if _ends_chain(fault, s) and _breaks(fault, kind, signature, s)]
        if sites:
            yield fault, sites


def _breaks(fault: Fault, kind: Kind, signature: Signature, site: Site | None) -> bool | None:
    types, _ = bind(signature, kind.inputs, kind.outputs)

    def facts(fact: Fact) -> object:
        if fact.kind in ("type", "version"):
            return (
                types.get(signature.key_of(fact.subject) or "", Missing.ABSENT) if fact.subject else signature.version
            )
        if fact.kind == "attribute" and fact.subject not in signature.attributes:
            return Missing.ABSENT
        return fact_at(site, signature, fact) if site else Missing.UNKNOWN

    holds = fault.condition.evaluate(facts)
    return None if holds is None else not holds


def _ends_chain(fault: Fault, last: Site) -> bool:
    scope = last.scope
    ends = [last]
    for name in reversed(fault.chain[:-1]):
        fed = [
            value for site in ends for value in site.node.inputs[: 2 if fault.rejoins else 1] if value in scope.makers
        ]
        makers = [Site(scope, scope.makers[value]) for value in fed if len(scope.readers[value]) == 1]
        ends = [site for site in makers if site.node.operator == last.node.operator._replace(name=name)]
    return any(not fault.rejoins or _rejoins(first, last) for first in ends)


def _rejoins(first: Site, last: Site) -> bool:
    """The chain's one varying input must also go straight to its last node."""
    varying = [name for name in first.node.inputs if name not in first.scope.fixed]
    return len(varying) == 1 and varying[0] in last.node.inputs
